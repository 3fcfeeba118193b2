//! Comments: escaped as by JavaScript's `escape`, then packed four characters to a number.

use super::digits::{Part, Reader, Writer};
use crate::Message;
use crate::TextError;

/// The most characters that a comment has once it is escaped.
pub(super) const MOST_CHARACTERS: usize = 4095;
/// One more than there are printable ASCII characters.
const RADIX: usize = 96;

pub(super) fn read(reader: &mut Reader<'_>) -> Result<String, TextError> {
    let length = reader.number(2, Part::Comment)?;
    let mut escaped = Vec::with_capacity(length);
    while escaped.len() < length {
        let number = reader.number(5, Part::Comment)?;
        let group = [0, 1, 2, 3].map(|place| b' ' + (number / RADIX.pow(place) % RADIX) as u8);
        let used = &group[..group.len().min(length - escaped.len())];
        if number >= RADIX.pow(4) || used.iter().any(u8::is_ascii_control) {
            return Err(reader.damaged(Message::new(
                "fumen-comment",
                "a character of the comment is out of range",
            )));
        }
        escaped.extend(used);
    }
    Ok(unescape(&escaped))
}

/// The comment must have been [cut](cut_to_fit).
pub(super) fn write(comment: &str, writer: &mut Writer) {
    let escaped: String = comment.chars().map(escape).collect();
    writer.number(escaped.len(), 2);
    for group in escaped.as_bytes().chunks(4) {
        let number =
            group.iter().rfold(0, |number, byte| number * RADIX + usize::from(byte - b' '));
        writer.number(number, 5);
    }
}

/// As many whole characters of the comment as a page has room for.
pub(super) fn cut_to_fit(comment: &str) -> &str {
    let mut length = 0;
    let overflow = comment.find(|character| {
        length += escape(character).len();
        length > MOST_CHARACTERS
    });
    &comment[..overflow.unwrap_or(comment.len())]
}

fn escape(character: char) -> String {
    if character.is_ascii_alphanumeric() || "@*_+-./".contains(character) {
        return character.into();
    }
    let escape_unit = |unit: &u16| match unit {
        ..=0xff => format!("%{unit:02X}"),
        _ => format!("%u{unit:04X}"),
    };
    character.encode_utf16(&mut [0; 2]).iter().map(escape_unit).collect()
}

/// A broken escape stays as it is: editors cut long comments in the middle of one.
fn unescape(mut escaped: &[u8]) -> String {
    let mut units = Vec::new();
    while let [first, rest @ ..] = escaped {
        let decoded = match escaped {
            [b'%', b'u', digits @ ..] => split_hexadecimal(digits, 4),
            [b'%', digits @ ..] => split_hexadecimal(digits, 2),
            _ => None,
        };
        let (unit, rest) = decoded.unwrap_or((u16::from(*first), rest));
        units.push(unit);
        escaped = rest;
    }
    String::from_utf16_lossy(&units)
}

fn split_hexadecimal(text: &[u8], length: usize) -> Option<(u16, &[u8])> {
    let (digits, rest) = text.split_at_checked(length)?;
    let append = |unit: u16, &digit: &u8| Some(unit << 4 | char::from(digit).to_digit(16)? as u16);
    Some((digits.iter().try_fold(0, append)?, rest))
}
