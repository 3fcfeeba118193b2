//! A text as lines that hold one row at most, without what consoles, chats and programs add.

use super::row::{has_word, is_board_row};
use super::{Message, Source, TextError, code};
use crate::notation::choices::Choices;
use crate::notation::marks::mark_of;
use crate::notation::text::{QUOTES, is_blank, uncommented};

/// What is left of a line that is all comment.
pub(super) const COMMENTS: [&str; 2] = ["//", "/*"];
/// The largest board takes some 2,000 lines as indented JSON, and 48 KB from NumPy's `savetxt`.
const MOST_LINES: usize = 2_500;
const MOST_BYTES: usize = 100_000;

pub(super) fn of<'a>(source: &Source<'a>) -> Result<Vec<&'a str>, TextError> {
    let is_written = |line: &&str| line.contains('\t') || !line.chars().all(is_blank);
    let is_text = |line: &&str| Choices::default().and(line).is_none();
    let all = || source.lines().filter(is_written).filter(is_text);
    // A field file of solution-finder has a height, rows in `X` and `_`, and comments after `#`.
    let plain = || all().filter(|line| !line.starts_with('#'));
    let is_field_file = plain().any(|line| line.trim().parse::<u8>().is_ok())
        && plain().any(|line| line.contains('_') && line.contains('X'))
        && !plain().any(|line| line.contains('#'));
    let is_console = source.text.contains(">>>");
    let lines: Vec<&str> = all().map(|line| content(line, is_field_file, is_console)).collect();
    check_length(source, &lines)?;
    let lines = code::unwrap(source, lines).into_iter().flat_map(code::split);
    let lines: Vec<&str> = lines.flat_map(split_rows).collect();
    check_length(source, &lines).map(|()| lines)
}

fn check_length(source: &Source<'_>, lines: &[&str]) -> Result<(), TextError> {
    let bytes: usize = lines.iter().map(|line| line.len()).sum();
    let cause = Message::new(
        "board-too-long",
        "this is too much text for one board; keep to 2,500 lines and 100 KB",
    );
    let fits = lines.len() <= MOST_LINES && bytes <= MOST_BYTES;
    if fits { Ok(()) } else { Err(source.error(source.text, cause)) }
}

/// A line without a prompt before it or a comment after it.
fn content(line: &str, is_field_file: bool, is_console: bool) -> &str {
    let text = line.trim_matches(is_blank);
    if text.starts_with("//") || (text.starts_with("/*") && text.ends_with("*/")) {
        return &text[..2];
    } else if is_field_file && text.starts_with('#') {
        return &text[..1];
    }
    let quoted = text.starts_with('>').then(|| text.trim_start_matches(['>', ' ']));
    let continued = line.strip_prefix("...").filter(|it| it.is_empty() || it.starts_with(' '));
    // A chat puts `[10:31] Name: `, `[10.31] Name: ` or `12/03/24 10.31 - Name: ` before a message.
    let is_time = |it: &str| it.contains([':', '.']) && it.contains(|c: char| c.is_ascii_digit());
    let stamp = text.split_once("] ").filter(|it| it.0.starts_with('[') && is_time(it.0));
    let stamp = stamp.or(text.split_once(" - ").filter(|it| it.0.contains('/') && is_time(it.0)));
    let message = stamp.and_then(|(_, rest)| Some(rest.split_once(": ")?.1));
    let line = uncommented(quoted.or(continued.filter(|_| is_console)).or(message).unwrap_or(line));
    let before = |sign: &str| {
        let (row, remark) = line.rsplit_once(sign).filter(|it| !it.1.contains(['|', '│']))?;
        // After `# . .`, one more `#` is a cell.
        let may_be_cell = sign == " # " && row.contains("# ") && !row.ends_with(' ');
        let is_remark = has_word(remark) || ![" # ", " % ", " ("].contains(&sign);
        (is_remark && !may_be_cell && !row.trim().is_empty()).then_some(row)
    };
    [" <-", " ←", "\\\\", " /*", " # ", " % ", " ("].into_iter().find_map(before).unwrap_or(line)
}

/// The rows on a line. There are several where `;` or a written `\n` stands between whole rows.
fn split_rows(line: &str) -> Vec<&str> {
    let is_row = |part: &&str| mark_of(part).is_none() && is_board_row(part.trim_matches(QUOTES));
    match [";", "\\n"].into_iter().find(|&end| line.split(end).filter(is_row).nth(1).is_some()) {
        Some(end) => line.split(end).filter(|part| !part.chars().all(is_blank)).collect(),
        None => vec![line],
    }
}

/// Whether a line could be a horizontal border, or a Markdown fence.
pub(super) fn is_rule(line: &str) -> bool {
    let is_stroke = |c: char| "-_=~‾─━═".contains(c);
    let is_joint = |c: char| is_blank(c) || "+|:,;<!>".contains(c) || ('─'..='╿').contains(&c);
    let is_fence = line.trim().trim_end_matches(char::is_alphabetic) == "```";
    is_fence || (line.contains(is_stroke) && line.chars().all(|c| is_stroke(c) || is_joint(c)))
}
