//! Finding a fumen in what was pasted: a link, quoted, wrapped or percent-encoded.

use crate::notation::mark::Mark;
use crate::notation::text::{Source, TextError, characters, is_blank};

const SITES: [&str; 3] =
    ["fumen.zui.jp/", "harddrop.com/fumen/", "knewjade.github.io/fumen-for-mobile/"];
const WRAPPERS: &str = "\"'`<>‘’“”«»";

/// A character of the fumen, and the offset at which it was written.
#[derive(Clone, Copy)]
pub(super) struct Symbol {
    pub(super) value: char,
    pub(super) offset: usize,
}

/// A fumen without what surrounds it.
pub(super) struct Paste {
    /// The offset of the version, such as `v115@`.
    pub(super) start: usize,
    /// The rows that this version has above the garbage row.
    pub(super) height: usize,
    pub(super) data: Vec<Symbol>,
    /// The offset just after the data.
    pub(super) end: usize,
}

/// Whether the text is meant as a fumen, even a damaged one or one of an unknown version.
///
/// A board that cites a fumen in a title or a comment is not one, nor is a file name.
pub fn is_fumen(text: &str) -> bool {
    let body = body(&Source::new(text));
    let plain: String = symbols(body, 0).iter().map(|symbol| symbol.value).collect();
    let has_the_form = match find_version(&plain) {
        Some((0, _)) => !has_file_extension(&plain),
        Some(_) => true,
        None => names_a_site(&plain),
    };
    has_the_form && !body.split(['\n', '\r']).skip(1).any(is_board_row)
}

pub(super) fn unwrap(source: &Source<'_>) -> Result<Paste, TextError> {
    let body = body(source);
    let symbols = symbols(body, source.offset(body));
    let plain: String = symbols.iter().map(|symbol| symbol.value).collect();
    let Some((at, version)) = find_version(&plain) else {
        return Err(source.error(body, "there is no fumen here; one starts with `v115@`"));
    };
    let symbols = &symbols[plain[..at].chars().count()..];
    let start = symbols[0].offset;
    let height = match &version[1..] {
        "115" => super::HEIGHT,
        "110" => 21,
        _ => {
            let cause = format!("unknown fumen version `{version}`; v115 and v110 can be read");
            return Err(TextError::at(source.text, start, cause));
        }
    };
    let rest = &symbols[version.len() + 1..];
    let length = rest.iter().take_while(|symbol| !matches!(symbol.value, '&' | '#')).count();
    let data = rest[..length].iter().copied().filter(|symbol| symbol.value != '?').collect();
    let end = match rest.get(length) {
        Some(terminator) => terminator.offset,
        None => source.offset(body) + body.len(),
    };
    Ok(Paste { start, height, data, end })
}

/// The text without the comments and code fence above it and the quotes around it.
fn body<'a>(source: &Source<'a>) -> &'a str {
    let mut text = source.text.trim_start_matches(is_blank);
    while let Some((line, rest)) = text.split_once(['\n', '\r']) {
        let language = line.trim_end().strip_prefix("```");
        let is_fence = language.is_some_and(|name| name.chars().all(char::is_alphabetic));
        if !is_fence && !line.starts_with("//") {
            break;
        }
        text = rest.trim_start_matches(is_blank);
    }
    text.trim_matches(|c| is_blank(c) || WRAPPERS.contains(c))
}

/// The characters that are not blank, with percent-encoding undone however often it was applied.
fn symbols(text: &str, base: usize) -> Vec<Symbol> {
    let mut symbols = Vec::new();
    for (at, value) in text.char_indices() {
        symbols.push(Symbol { value, offset: base + at });
        while let Some(decoded) = symbols.last_chunk().and_then(percent_decoded) {
            symbols.truncate(symbols.len() - 3);
            symbols.push(decoded);
        }
        symbols.pop_if(|last| is_blank(last.value));
    }
    symbols
}

fn percent_decoded([percent, high, low]: &[Symbol; 3]) -> Option<Symbol> {
    let value = char::from_u32(high.value.to_digit(16)? * 16 + low.value.to_digit(16)?)?;
    (percent.value == '%' && value.is_ascii()).then_some(Symbol { value, ..*percent })
}

/// A version such as `v115` and its offset: at the start, or as a parameter of a link.
fn find_version(plain: &str) -> Option<(usize, &str)> {
    let is_link = after_scheme(plain).is_some() || names_a_site(plain);
    let parameters = plain.match_indices(['?', '=', '#']).take_while(|_| is_link);
    std::iter::once(0).chain(parameters.map(|(at, _)| at + 1)).find_map(|at| {
        let number = plain[at..].strip_prefix(['v', 'm', 'd', 'V', 'M', 'D'])?;
        let digits = number.bytes().take_while(u8::is_ascii_digit).count();
        let is_version = (2..=4).contains(&digits) && number[digits..].starts_with('@');
        is_version.then(|| (at, &plain[at..=at + digits]))
    })
}

fn after_scheme(plain: &str) -> Option<&str> {
    let (scheme, rest) = plain.split_once("://")?;
    ["http", "https"].iter().any(|known| scheme.eq_ignore_ascii_case(known)).then_some(rest)
}

fn names_a_site(plain: &str) -> bool {
    let address = after_scheme(plain);
    // Without a scheme or a query, it may as well be a path to a file.
    (address.is_some() || plain.contains('?'))
        && SITES
            .iter()
            .any(|site| address.unwrap_or(plain).trim_start_matches("www.").starts_with(site))
}

fn has_file_extension(plain: &str) -> bool {
    let is_extension = |ending: &str| {
        let is_lower_case = ending.len() >= 2 && ending.bytes().all(|b| b.is_ascii_lowercase());
        is_lower_case || ["TXT", "CSV", "JSON"].contains(&ending)
    };
    !plain.contains(['#', '&']) && plain.rsplit_once('.').is_some_and(|(_, end)| is_extension(end))
}

/// Whether a line is a row of a board, which the wrapped data of a fumen could not be.
fn is_board_row(line: &str) -> bool {
    let line = line.split("//").next().unwrap_or(line);
    let cells =
        || characters(line).filter(|c| !c.starts_with(|c| is_blank(c) || ",;|".contains(c)));
    let is_binary = cells().all(|cell| "01xoXO".contains(cell));
    let is_drawn = cells().any(|cell| !cell.starts_with(|c: char| c.is_ascii_alphanumeric()));
    cells().count() >= 4 && cells().all(|cell| Mark::of(cell).is_some()) && (is_binary || is_drawn)
}
