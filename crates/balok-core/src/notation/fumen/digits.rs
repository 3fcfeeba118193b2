//! Fumen's numbers: digits of base 64, the least significant first.

use super::paste::{Paste, Symbol, is_digit};
use crate::Message;
use crate::notation::text::{TextError, quoted};

const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
pub(super) const BASE: usize = ALPHABET.len();

/// Takes numbers from a fumen's data, and knows where in the text the last one stood.
pub(super) struct Reader<'a> {
    text: &'a str,
    paste: &'a Paste,
    taken: usize,
    last_offset: usize,
}

impl<'a> Reader<'a> {
    pub(super) fn new(text: &'a str, paste: &'a Paste) -> Self {
        Self { text, paste, taken: 0, last_offset: paste.start }
    }

    pub(super) fn is_done(&self) -> bool {
        self.taken == self.paste.data.len()
    }

    /// Whether a word of a sentence could end here: before a blank, or before punctuation.
    pub(super) fn is_between_words(&self) -> bool {
        let is_inside = |symbol: &Symbol| is_digit(symbol.value) && !symbol.follows_blank;
        // One stray character between digits is damage, and not the end of a sentence.
        match &self.paste.data[self.taken..] {
            [next, ..] if next.follows_blank => true,
            rest => !rest.iter().take(2).any(is_inside),
        }
    }

    /// The next number of `length` digits.
    pub(super) fn number(&mut self, length: usize, part: Part) -> Result<usize, TextError> {
        let rest = &self.paste.data[self.taken..];
        let mut number = 0;
        for (symbol, place) in rest.iter().take(length).zip(0..) {
            let Some(digit) = ALPHABET.find(symbol.value) else {
                let cause = Message::new("fumen-symbol", "{symbol} cannot be part of a fumen, which is written in letters, digits, `+` and `/`").with("symbol", quoted(&symbol.value.to_string()));
                return Err(TextError::saying(self.text, symbol.offset, cause));
            };
            number += digit * BASE.pow(place);
        }
        if rest.len() < length {
            let cause = Message::new(
                "fumen-cut",
                "the fumen is cut short in a page's {part}; copy all of it",
            )
            .with_message("part", part);
            return Err(TextError::saying(self.text, self.paste.end, cause));
        }
        self.last_offset = rest[0].offset;
        self.taken += length;
        Ok(number)
    }

    /// An error at the last number taken.
    pub(super) fn error(&self, cause: Message) -> TextError {
        TextError::saying(self.text, self.last_offset, cause)
    }

    /// An error at the last number taken, which no editor would have written.
    pub(super) fn damaged(&self, fault: Message) -> TextError {
        self.error(
            Message::new("fumen-damaged", "the fumen is damaged here or earlier: {fault}")
                .with_message("fault", fault),
        )
    }
}

#[derive(Default)]
pub(super) struct Writer {
    digits: Vec<u8>,
}

impl Writer {
    pub(super) fn number(&mut self, mut number: usize, length: usize) {
        for _ in 0..length {
            self.digits.push((number % BASE) as u8);
            number /= BASE;
        }
    }

    /// The whole fumen, with the `?` that editors put after every 47 characters.
    pub(super) fn finish(self) -> String {
        let data = self.digits.iter().map(|&digit| ALPHABET.as_bytes()[usize::from(digit)]);
        let mut fumen = String::new();
        for (index, byte) in "v115@".bytes().chain(data).enumerate() {
            if index > 0 && index % 47 == 0 {
                fumen.push('?');
            }
            fumen.push(byte.into());
        }
        fumen
    }
}

/// What a number belongs to.
#[derive(Clone, Copy)]
pub(super) enum Part {
    Comment,
    Field,
    Piece,
}

impl From<Part> for Message {
    fn from(part: Part) -> Self {
        match part {
            Part::Comment => Message::new("fumen-part-comment", "comment"),
            Part::Field => Message::new("fumen-part-field", "field"),
            Part::Piece => Message::new("fumen-part-piece", "piece"),
        }
    }
}
