//! The line that a user adds to a text to say how it is meant, such as `empty: ⬜, columns: 2-11`.
//!
//! It is part of the text, and not a flag, so that it works wherever a board can be given.

use std::collections::BTreeSet;
use std::ops::Range;

use super::marks::mark_of;
use super::text::{QUOTES, is_blank, words};

/// The name of a cell with nothing in it.
pub(super) const BLANK_NAME: &str = "blank";

/// Rows and columns count from 0 here, and from 1 as they are typed.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Choices {
    pub(super) rows: Option<Range<usize>>,
    pub(super) columns: Option<Range<usize>>,
    pub(super) width: Option<usize>,
    pub(super) empty: BTreeSet<char>,
    pub(super) is_top_row_first: Option<bool>,
}

impl Choices {
    /// These choices and those of one more line, or `None` if anything else is on that line.
    pub(super) fn and(&self, line: &str) -> Option<Self> {
        let is_wrapping = |c: char| is_blank(c) || QUOTES.contains(&c) || ",;/".contains(c);
        let mut choices = self.clone();
        for part in line.trim_matches(is_wrapping).split(',') {
            let (name, value) = part.split_once(':')?;
            let number = |text: &str| text.trim().parse::<usize>().ok();
            let range = || {
                let (first, last) = value.split_once(['-', '–'])?;
                Some(number(first)?.checked_sub(1)?..number(last)?)
            };
            let mark = |word| mark_of(if word == BLANK_NAME { "" } else { word });
            let marks = || words(value).into_iter().map(mark).collect::<Option<_>>();
            match (&*name.trim().to_ascii_lowercase(), value.trim()) {
                ("rows", _) => choices.rows = Some(range()?),
                ("columns", _) => choices.columns = Some(range()?),
                ("width", _) => choices.width = Some(number(value)?),
                ("empty", _) => choices.empty = marks()?,
                ("top row", end @ ("first" | "last")) => {
                    choices.is_top_row_first = Some(end == "first")
                }
                _ => return None,
            }
        }
        Some(choices)
    }
}

/// What to type to choose a range of rows or columns.
pub(super) fn typed(name: &str, range: &Range<usize>) -> String {
    format!("{name}: {}-{}", range.start + 1, range.end)
}
