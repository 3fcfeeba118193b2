//! Boards written as a JSON, Python, NumPy or C matrix, or as a list of strings.

use super::mark::{QUOTES, Row, unquoted};
use super::text::{Source, TextError, characters, is_blank};

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

/// The rows of the matrix in the text, or `None` if the text holds no matrix.
pub(super) fn rows<'a>(source: &Source<'a>) -> Result<Option<Vec<Row<'a>>>, TextError> {
    let tokens: Vec<&str> = source.lines().flat_map(tokens).collect();
    let Some(start) = (0..tokens.len()).find(|&at| opens_matrix(&tokens[at..])) else {
        return Ok(None);
    };
    let unclosed = || source.error(tokens[start], "this bracket is never closed");
    let mut rest = tokens[start + 1..].iter().copied();
    let mut rows = Vec::new();
    loop {
        let token = rest.next().ok_or_else(unclosed)?;
        if token.starts_with(CLOSERS) {
            break;
        }
        let cells = if token.starts_with(OPENERS) {
            let mut cells = Vec::new();
            loop {
                match rest.next().ok_or_else(unclosed)? {
                    end if end.starts_with(CLOSERS) => break cells,
                    cell => cells.push(cell),
                }
            }
        } else if let Some(string) = unquoted(token) {
            characters(string).collect()
        } else {
            return Err(source.error(token, "expected a row in brackets or quotes here"));
        };
        rows.push(Row { text: token, cells });
    }
    match rest.find(|token| token.starts_with(OPENERS)) {
        Some(more) => Err(source.error(more, "more follows the matrix; keep one board a file")),
        None => Ok(Some(rows)),
    }
}

/// Whether the tokens start with a bracket around rows, unlike `board[5][10]`, the `(` of
/// `array([[`, or a row of quoted cells.
fn opens_matrix(tokens: &[&str]) -> bool {
    let [outer, first, second, ..] = tokens else { return false };
    let row_in_brackets = first.starts_with(OPENERS)
        && !second.starts_with(OPENERS)
        && !is_row_string(second)
        && !second.starts_with(CLOSERS);
    let row_in_quotes = is_row_string(first) && !second.starts_with(':');
    outer.starts_with(OPENERS) && (row_in_brackets || row_in_quotes)
}

fn is_row_string(token: &str) -> bool {
    unquoted(token).is_some_and(|string| characters(string).count() >= 4)
}

/// Brackets, quoted strings and words, without the separators between them.
fn tokens(mut line: &str) -> impl Iterator<Item = &str> {
    let separates = |c: char| is_blank(c) || c == ',' || c == ';';
    let is_bracket = |c: char| OPENERS.contains(&c) || CLOSERS.contains(&c);
    // In Python, `#` starts a comment. Inside a row it is a cell.
    let mut is_between_rows = true;
    std::iter::from_fn(move || {
        line = line.trim_start_matches(separates);
        while let Some((_, rest)) =
            line.strip_prefix("/*").and_then(|comment| comment.split_once("*/"))
        {
            line = rest.trim_start_matches(separates);
        }
        if is_between_rows && line.starts_with('#') {
            return None;
        }
        is_between_rows = line.starts_with(CLOSERS) || line.starts_with(QUOTES);
        let mut after_first = line.char_indices();
        let (_, first) = after_first.next()?;
        let end = if is_bracket(first) {
            Some(1)
        } else if QUOTES.contains(&first) {
            after_first.find(|(_, c)| QUOTES.contains(c)).map(|(at, c)| at + c.len_utf8())
        } else {
            line.find(|c| separates(c) || is_bracket(c))
        };
        let (token, rest) = line.split_at(end.unwrap_or(line.len()));
        line = rest;
        Some(token)
    })
}
