//! Reading lines that may be of any length.

use std::io::{self, BufRead, Read};

use balok_core::printable;

/// The most bytes in a line.
const LIMIT: u64 = 1 << 20;

pub(crate) enum Line {
    Text(String),
    /// It is past the limit of 1 MiB, and the rest of it has not been read.
    TooLong,
}

/// The next line, or `None` at the end of the input.
pub(crate) fn read(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    if input.take(LIMIT + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() as u64 > LIMIT && !bytes.ends_with(b"\n") {
        return Ok(Some(Line::TooLong));
    }
    let text = String::from_utf8_lossy(&bytes);
    Ok(Some(Line::Text(text.trim_start_matches('\u{feff}').trim_end().to_owned())))
}

/// The start of what another program wrote, safe for a terminal.
pub(crate) fn excerpt(text: &str, most: usize) -> String {
    let start: String = text.chars().take(most).collect();
    let dots = if start.len() < text.len() { "..." } else { "" };
    printable(&start.replace(char::is_whitespace, " ")) + dots
}
