//! Finding a fumen in what was pasted: a link or a sentence, quoted, wrapped or percent-encoded.

use crate::Message;
use crate::notation::block::is_board_row;
use crate::notation::read_rows;
use crate::notation::text::{Source, TextError, is_blank, words};

const SITES: [&str; 3] =
    ["fumen.zui.jp/", "harddrop.com/fumen/", "knewjade.github.io/fumen-for-mobile/"];
/// What ends a fumen in a link, in quotes or in brackets.
const ENDS: &str = "&#\"'`<>‘’“”«»)]";

/// A character that is not blank, and how it was written.
#[derive(Clone, Copy)]
pub(super) struct Symbol {
    pub(super) value: char,
    pub(super) offset: usize,
    pub(super) follows_blank: bool,
    /// Whether it is on a line that starts with `#`, or after a `//`.
    is_commented: bool,
}

/// A fumen without what comes before it.
pub(super) struct Paste {
    /// The offset of the version, such as `v115@`.
    pub(super) start: usize,
    /// The rows that this version has above the garbage row.
    pub(super) height: usize,
    /// A fumen may be wrapped, so only reading it tells its data from the words that follow.
    pub(super) data: Vec<Symbol>,
    /// The offset just after the data.
    pub(super) end: usize,
}

/// Whether the text is meant as a fumen, even a damaged one or one of an unknown version.
///
/// A board that cites a fumen in a title or a comment is not one, nor is a file name.
pub fn is_fumen(text: &str) -> bool {
    let source = Source::new(text);
    if !source.text.contains(['@', '%', '/']) {
        return false;
    }
    let symbols = symbols(source.text);
    let Some(&start) = starts(&symbols).first() else {
        return links_to_a_site(&symbols) && !source.text.split(['\n', '\r']).any(is_board_row);
    };
    let Symbol { offset, is_commented, .. } = symbols[start];
    let (before, after) = source.text.split_at(offset);
    // solution-finder's files draw the board in comments.
    let is_row_above = |line: &str| {
        is_board_row(line) && (is_commented || line.rfind('#').is_none_or(|at| at > 0))
    };
    let is_row_below =
        |line: &str| is_board_row(line) && !matches!(words(line)[..], ["#", _drawing]);
    let has_rows = before.split(['\n', '\r']).any(is_row_above)
        || after.split(['\n', '\r']).skip(1).any(is_row_below);
    // A line of wrapped data may be all marks, but not beneath a title.
    let follows_words = symbols[1..=start].iter().zip(&symbols).any(|(symbol, previous)| {
        symbol.follows_blank && !previous.is_commented && previous.value != '`'
    });
    let is_cited = follows_words || is_commented || before.contains(['{', '[']);
    // Rows that can be read in two ways are rows all the same.
    let reads = || read_rows(&source, None).err().is_none_or(|error| !error.options.is_empty());
    let is_board = has_rows || (is_cited && reads());
    !is_board
}

pub(super) fn unwrap(source: &Source<'_>) -> Result<Paste, TextError> {
    let symbols = symbols(source.text);
    let starts = starts(&symbols);
    let Some(&first) = starts.first() else {
        let place = symbols.iter().find(|symbol| !symbol.is_commented).map_or(0, |s| s.offset);
        let cause = Message::new("fumen-none", "there is no fumen here; one starts with `v115@`");
        return Err(TextError::saying(source.text, place, cause));
    };
    // A link may show its own address, which is then there twice.
    let data_at = |at: usize| {
        let word = word(&symbols[at..]).iter().map(|symbol| symbol.value);
        word.skip_while(|&c| c != '@').skip(1).filter(|&c| c != '?').take_while(|&c| is_digit(c))
    };
    let first_data: String = data_at(first).collect();
    if let Some(&other) = starts[1..].iter().find(|&&at| !data_at(at).eq(first_data.chars())) {
        let cause = Message::new("fumen-second", "a second fumen starts here; keep only one");
        return Err(TextError::saying(source.text, symbols[other].offset, cause));
    }
    let start = symbols[first].offset;
    let version: String =
        symbols[first..].iter().map(|s| s.value).take_while(|&c| c != '@').collect();
    let height = match &version[1..] {
        "115" => super::HEIGHT,
        "110" => 21,
        _ => {
            let cause = Message::new(
                "fumen-version",
                "unknown fumen version `{version}`; v115 and v110 can be read",
            )
            .with("version", &version);
            return Err(TextError::saying(source.text, start, cause));
        }
    };
    let rest = &symbols[first + version.len() + 1..];
    let length = rest.iter().take_while(|symbol| !ENDS.contains(symbol.value)).count();
    let mut data: Vec<Symbol> = Vec::new();
    let mut follows_blank = false;
    // Editors put a `?` after every 47 characters, which is no data.
    for symbol in &rest[..length] {
        follows_blank |= symbol.follows_blank;
        if symbol.value != '?' {
            data.push(Symbol { follows_blank: std::mem::take(&mut follows_blank), ..*symbol });
        }
    }
    let end = rest.get(length).map_or(source.text.trim_end_matches(is_blank).len(), |s| s.offset);
    Ok(Paste { start, height, data, end })
}

/// Whether a character is one of the 64 in which the data is written.
pub(super) fn is_digit(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '+' || c == '/'
}

/// The characters that are not blank, with percent-encoding undone however often it was applied.
fn symbols(text: &str) -> Vec<Symbol> {
    let mut symbols = Vec::new();
    let (mut follows_blank, mut starts_line, mut is_commented) = (false, true, false);
    for (offset, value) in text.char_indices() {
        if matches!(value, '\n' | '\r') {
            (starts_line, is_commented) = (true, false);
        } else if !is_blank(value) {
            let is_slashes = (starts_line || follows_blank) && text[offset..].starts_with("//");
            is_commented |= is_slashes || (starts_line && value == '#');
            starts_line = false;
        }
        symbols.push(Symbol { value, offset, follows_blank, is_commented });
        while let Some(decoded) = symbols.last_chunk().and_then(percent_decoded) {
            symbols.truncate(symbols.len() - 3);
            symbols.push(decoded);
        }
        follows_blank = symbols.pop_if(|last| is_blank(last.value)).is_some();
    }
    symbols
}

fn percent_decoded([percent, high, low]: &[Symbol; 3]) -> Option<Symbol> {
    let value = char::from_u32(high.value.to_digit(16)? * 16 + low.value.to_digit(16)?)?;
    (percent.value == '%' && value.is_ascii()).then_some(Symbol { value, ..*percent })
}

/// Where fumens start. Those in comments count only if there is no other.
fn starts(symbols: &[Symbol]) -> Vec<usize> {
    let is_start = |&at: &usize| {
        let is_joined = at > 0 && !symbols[at].follows_blank;
        let continues_name =
            is_joined && (is_digit(symbols[at - 1].value) || symbols[at - 1].value == '\\');
        !continues_name && is_version(&symbols[at..]) && !is_file_name(word(&symbols[at..]))
    };
    let (commented, plain): (Vec<usize>, _) =
        (0..symbols.len()).filter(is_start).partition(|&at| symbols[at].is_commented);
    if plain.is_empty() { commented } else { plain }
}

/// Whether the symbols start with a version such as `v115@`.
fn is_version(symbols: &[Symbol]) -> bool {
    let Some((_, rest)) = symbols.split_first().filter(|(first, _)| "vmdVMD".contains(first.value))
    else {
        return false;
    };
    let digits = rest.iter().take_while(|symbol| symbol.value.is_ascii_digit()).count();
    (2..=4).contains(&digits) && rest.get(digits).is_some_and(|symbol| symbol.value == '@')
}

/// The symbols up to a blank, the end of a link or another fumen.
fn word(symbols: &[Symbol]) -> &[Symbol] {
    let is_end = |&at: &usize| {
        symbols[at].follows_blank || ENDS.contains(symbols[at].value) || is_version(&symbols[at..])
    };
    &symbols[..(1..symbols.len()).find(is_end).unwrap_or(symbols.len())]
}

fn is_file_name(word: &[Symbol]) -> bool {
    let word: String = word.iter().map(|symbol| symbol.value).collect();
    let is_extension = |ending: &str| {
        let is_lower_case = ending.len() >= 2 && ending.bytes().all(|b| b.is_ascii_lowercase());
        is_lower_case || ["TXT", "CSV", "JSON"].contains(&ending)
    };
    word.rsplit_once('.').is_some_and(|(_, ending)| is_extension(ending))
}

/// Whether the text starts with the address of a fumen editor.
fn links_to_a_site(symbols: &[Symbol]) -> bool {
    let written = symbols.iter().filter(|symbol| !symbol.is_commented).map(|symbol| symbol.value);
    let plain: String = written.skip_while(|&c| ENDS.contains(c)).collect();
    let is_web = |scheme: &str| ["http", "https"].iter().any(|s| scheme.eq_ignore_ascii_case(s));
    let address =
        plain.split_once("://").filter(|(scheme, _)| is_web(scheme)).map(|(_, rest)| rest);
    // Without a scheme or a query, it may as well be a path to a file.
    (address.is_some() || plain.contains('?'))
        && SITES
            .iter()
            .any(|site| address.unwrap_or(&plain).trim_start_matches("www.").starts_with(site))
}
