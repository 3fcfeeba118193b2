//! A program's text as brackets, separators, quoted strings and words.

use super::mark::QUOTES;
use super::text::is_blank;

pub(super) const OPENERS: [char; 3] = ['[', '{', '('];
pub(super) const CLOSERS: [char; 3] = [']', '}', ')'];
const SEPARATORS: [char; 2] = [',', ';'];

pub(super) fn is_separator(token: &str) -> bool {
    token.starts_with(SEPARATORS)
}

/// The tokens of one line, without its comments.
pub(super) fn tokens(mut line: &str) -> impl Iterator<Item = &str> {
    let stands_alone =
        |c: char| [&OPENERS[..], &CLOSERS, &SEPARATORS].iter().any(|s| s.contains(&c));
    // In Python, `#` starts a comment. Inside a row it is a cell.
    let mut is_between_rows = true;
    // A search for `*/` that fails would fail again at every later `/*`, and take long over it.
    let mut may_close = true;
    std::iter::from_fn(move || {
        line = line.trim_start_matches(is_blank);
        while let Some(comment) = line.strip_prefix("/*").filter(|_| may_close) {
            match comment.split_once("*/") {
                Some((_, rest)) => line = rest.trim_start_matches(is_blank),
                None => may_close = false,
            }
        }
        // In MATLAB, `%` does.
        if (is_between_rows && line.starts_with('#')) || line.starts_with('%') {
            return None;
        }
        if !is_separator(line) {
            is_between_rows = line.starts_with(CLOSERS) || line.starts_with(QUOTES);
        }
        let mut after_first = line.char_indices();
        let (_, first) = after_first.next()?;
        let end = if stands_alone(first) {
            Some(1)
        } else if QUOTES.contains(&first) {
            after_first.find(|(_, c)| QUOTES.contains(c)).map(|(at, c)| at + c.len_utf8())
        } else {
            line.find(|c| is_blank(c) || stands_alone(c))
        };
        let (token, rest) = line.split_at(end.unwrap_or(line.len()));
        line = rest;
        Some(token)
    })
}
