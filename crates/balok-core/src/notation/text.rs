//! Text from a file: its encoding, its lines, and errors that point into it.

use std::cell::OnceCell;
use std::fmt;

use unicode_width::UnicodeWidthStr;

use crate::{Message, Size};

/// A fault at a place in some text. It displays as the cause, then the line with a caret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextError {
    line: usize,
    column: usize,
    cause: Box<Message>,
    before: String,
    after: String,
    /// If the fault is only a doubt, the choices that would each settle it, as a user types them.
    pub(super) options: Vec<String>,
    /// What is shown beneath the line.
    pub(super) advice: Option<Box<Message>>,
}

impl TextError {
    /// An error at a byte offset into `text`.
    pub fn at(text: &str, offset: usize, cause: impl Into<String>) -> Self {
        Self::saying(text, offset, cause.into().chars().map(harmless).collect::<String>().into())
    }

    /// The same, with a cause that can be translated.
    pub fn saying(text: &str, offset: usize, cause: Message) -> Self {
        const CONTEXT: usize = 70;
        let offset = (0..=offset.min(text.len())).rfind(|&at| text.is_char_boundary(at));
        let (head, tail) = text.split_at(offset.unwrap_or(0));
        let before = head.rsplit(LINE_ENDS).next().unwrap_or("").trim_start_matches(BOM);
        let after = tail.split(LINE_ENDS).next().unwrap_or("");
        let passed = before.chars().count();
        Self {
            line: line_number(head),
            column: passed + 1,
            cause: Box::new(cause),
            before: before.chars().skip(passed.saturating_sub(CONTEXT)).map(harmless).collect(),
            after: after.chars().take(CONTEXT).map(harmless).collect(),
            options: Vec::new(),
            advice: None,
        }
    }

    pub(super) fn settled_by(self, options: impl IntoIterator<Item = String>) -> Self {
        Self { options: options.into_iter().collect(), ..self }
    }

    /// The line of the fault, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The character of the fault within its line, from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// What is wrong, without the place.
    pub fn cause(&self) -> &Message {
        &self.cause
    }
}

impl From<TextError> for Message {
    fn from(TextError { line, column, cause, before, after, advice, .. }: TextError) -> Self {
        let excerpt = match before.is_empty() && after.is_empty() {
            true => String::new(),
            false => format!("\n{line:>5} | {before}{after}\n      | {:1$}^", "", before.width()),
        };
        Message::new("at-place", "line {line}, column {column}: {cause}{excerpt}{advice}")
            .with("line", line)
            .with("column", column)
            .with_message("cause", *cause)
            .with_message("excerpt", excerpt)
            .with_message("advice", advice.map_or("".into(), |advice| *advice))
    }
}

impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Message::from(self.clone()).fmt(f)
    }
}

/// Control characters from a file must not reach the terminal.
fn harmless(character: char) -> char {
    if character.is_control() { ' ' } else { character }
}

impl std::error::Error for TextError {}

const BOM: char = '\u{feff}';
const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// The line on which `head` ends, whether lines end in LF, CRLF or CR.
fn line_number(head: &str) -> usize {
    1 + head.matches(LINE_ENDS).count() - head.matches("\r\n").count()
}

/// Decodes a file as UTF-8, or as UTF-16 if its byte order mark says so. A byte that is neither
/// becomes U+FFFD.
pub fn decode_text(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// The text being read. Every part cut from it is a slice, which is how errors find their place.
pub(super) struct Source<'a> {
    pub(super) text: &'a str,
    /// Where each line ends, so that many notes do not each count the lines again.
    line_ends: OnceCell<Vec<usize>>,
}

impl<'a> Source<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        // DOS tools end a file with Ctrl-Z.
        let text = text.trim_start_matches(BOM).trim_end_matches('\u{1a}');
        Self { text, line_ends: OnceCell::new() }
    }

    /// The lines. Empty ones are left out, as within a CRLF.
    pub(super) fn lines(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.text.split(LINE_ENDS).filter(|line| !line.is_empty())
    }

    pub(super) fn offset(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }

    pub(super) fn line_of(&self, part: &str) -> usize {
        let ends = self.line_ends.get_or_init(|| {
            let all = self.text.match_indices(LINE_ENDS).map(|(at, _)| at);
            all.filter(|&at| !self.text[at..].starts_with("\r\n")).collect()
        });
        1 + ends.partition_point(|&end| end < self.offset(part))
    }

    pub(super) fn error(&self, part: &str, cause: impl Into<Message>) -> TextError {
        TextError::saying(self.text, self.offset(part), cause.into())
    }
}

pub(super) fn at_odds_with(size: Size, found: Message) -> Message {
    Message::new(
        "board-other-size",
        "{found}, but the size is {size}; change the size, or leave it out",
    )
    .with_message("found", found)
    .with("size", size)
}

pub(super) const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];

/// What stands between a pair of quotes, if the text is quoted.
pub(super) fn unquoted(text: &str) -> Option<&str> {
    text.strip_prefix(QUOTES)?.strip_suffix(QUOTES)
}

/// A line up to its `//` comment.
pub(super) fn uncommented(line: &str) -> &str {
    line.split("//").next().unwrap_or(line)
}

/// Characters that take no room: chats put them after emoji and between words.
pub(super) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{fe0e}' | '\u{fe0f}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | BOM)
}

pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}

/// Each visible character or blank, as a slice of `text`.
pub(super) fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.matches(|c| !is_invisible(c))
}

/// The stretches between blanks.
pub(super) fn words(text: &str) -> Vec<&str> {
    text.split(char::is_whitespace).filter(|word| !word.chars().all(is_blank)).collect()
}

/// The first `count` characters of a text, or all of a shorter one, and the rest.
pub(super) fn split_after(text: &str, count: usize) -> (&str, &str) {
    text.split_at(text.char_indices().nth(count).map_or(text.len(), |(at, _)| at))
}

/// A piece of the user's text, fit to stand in a message.
pub(super) fn quoted(text: &str) -> String {
    let shown = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.into() };
    format!("`{}`", text.chars().take(20).map(shown).collect::<String>())
}
