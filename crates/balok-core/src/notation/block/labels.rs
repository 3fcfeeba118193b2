//! What a table calls its rows and columns.

use std::ops::Range;

use super::Block;
use super::layout::{Layout, Spacing, WALLS};
use super::lines::is_rule;
use super::row::{Cell, FEWEST_CELLS};
use crate::notation::marks::{BLANK, mark_of};
use crate::notation::text::{QUOTES, is_blank};

/// The number in a row's label: `7`, `"7"`, `7:`, `[7,]` or `Row 7`.
pub(super) fn row_number(label: &str) -> Option<i32> {
    let label = label.trim_matches(|c| is_blank(c) || QUOTES.contains(&c) || "[](),:*".contains(c));
    let label = label.strip_suffix('.').unwrap_or(label);
    let number = label.trim_start_matches(char::is_alphabetic);
    let name = &label[..label.len() - number.len()];
    let is_row = ["", "r", "y", "row", "baris"].contains(&&*name.to_ascii_lowercase());
    // A table of fractions has them in its labels too: `7.0` or `7E+00`.
    let number = number.trim_start_matches([' ', '=', '_']);
    let digits = number.trim_start_matches('-').bytes().take_while(u8::is_ascii_digit).count();
    let value: f64 = number.parse().ok().filter(|_| is_row && (1..=2).contains(&digits))?;
    (value.fract() == 0.0 && value.abs() < 100.0).then_some(value as i32)
}

/// Whether the numbers go up or down by one.
pub(super) fn count_by_one(numbers: &Option<Vec<i32>>) -> bool {
    let steps_by = |step| numbers.as_ref().is_some_and(|it| it.is_sorted_by(|a, b| b - a == step));
    steps_by(1) || steps_by(-1)
}

/// The number in a column's label: `7`, `V7`, `[,7]`, `col_7`, or `G` as in a spreadsheet.
fn column_number(label: &str) -> Option<usize> {
    let label = label.trim_matches(|c| is_blank(c) || QUOTES.contains(&c));
    let letter = |letter: &u8| usize::from(letter.to_ascii_uppercase() - b'A') + 1;
    match label.as_bytes() {
        [only] if only.is_ascii_alphabetic() => Some(letter(only)),
        [b'A', second] if second.is_ascii_uppercase() => Some(26 + letter(second)),
        _ => label.trim_matches(|c: char| !c.is_ascii_digit()).parse::<u8>().ok().map(usize::from),
    }
}

/// How many labels count up from `first`, perhaps by their last digits only.
fn run_from(first: usize, labels: &[Cell<'_>]) -> usize {
    let is_due = |(label, due): &(&Cell<'_>, usize)| {
        column_number(label.text).is_some_and(|found| found == *due || found == due % 10)
    };
    labels.iter().zip(first..).take_while(is_due).count()
}

/// A line that labels the columns: `0 1 2 3`, `,A,B,C,D` or `row V1 V2 V3 V4 total`.
pub(super) struct Header<'a> {
    pub(super) text: &'a str,
    pub(super) fields: Vec<Cell<'a>>,
    /// Which of the fields are labels.
    pub(super) labels: Range<usize>,
}

impl<'a> Header<'a> {
    /// A header need not be laid out like the rows beneath it.
    pub(super) fn of(line: &'a str, layout: Layout) -> Option<Self> {
        let unwalled = line.trim_matches(|c| is_blank(c) || WALLS.contains(&c));
        let own = (layout.spacing, if layout.hides_numbers() { line } else { unwalled });
        let ways = [own, (Spacing::Blanks, unwalled), (Spacing::Joined, unwalled)];
        ways.into_iter().find_map(|(spacing, text)| {
            let fields = spacing.cells(text);
            let first = |it: &Cell<'_>| column_number(it.text).filter(|&number| number <= 1);
            let start =
                fields.iter().position(|it| first(it).is_some() && !it.text.contains(':'))?;
            let end = start + run_from(first(&fields[start])?, &fields[start..]);
            // Beside the labels there may be blanks and names, but no cells.
            let is_cell = |text: &str| mark_of(text.trim_matches([',', ';'])).is_some();
            let is_name = |it: &Cell<'_>| matches!(it.mark, Some(BLANK | '#')) || !is_cell(it.text);
            let room = if spacing == Spacing::Joined { 0 } else { 2 };
            let is_clear = |side: &[Cell<'_>]| side.len() <= room && side.iter().all(is_name);
            let is_header = is_clear(&fields[..start]) && is_clear(&fields[end..]);
            let header = Self { text: line, fields, labels: start..end };
            (is_header && end - start >= FEWEST_CELLS).then_some(header)
        })
    }

    /// Whether a line goes on with the labels, as when a table is too wide for its window.
    pub(super) fn goes_on_in(&self, line: &str) -> bool {
        let first = column_number(self.fields[self.labels.start].text).unwrap_or(0);
        let labels = Spacing::Blanks.cells(line.trim_end_matches('\\'));
        line.starts_with(is_blank) && run_from(first + self.labels.len(), &labels) == labels.len()
    }
}

impl Block<'_> {
    /// Takes off the lines that a table has besides its rows.
    pub(super) fn take_off_header(&mut self) {
        let (rows, others, layout) = (&mut self.rows, &mut self.others, self.layout);
        // Markdown needs a rule on a table's second line.
        if layout.spacing == Spacing::Table && rows.get(1).is_some_and(|row| is_rule(row.text)) {
            rows.remove(1);
        }
        let mut written = rows.iter().filter(|row| !row.is_blank()).map(|row| row.text);
        let (first, last) = (written.next().unwrap_or(rows[0].text), written.next_back());
        let text = || others.iter().copied().filter(|line| line.len() > 2 && !is_rule(line));
        let above = text().rfind(|line| line.as_ptr() < first.as_ptr());
        let beneath = text().find(|line| line.as_ptr() > first.as_ptr());
        let own = Some(first).filter(|_| rows.len() > 1);
        let mut lines = [above, own, beneath, last].into_iter().flatten();
        self.header = lines.find_map(|line| Header::of(line, layout));
        // A header may stand both above and beneath the rows, or head a second board too.
        let header = self.header.as_ref().map(|header| header.text);
        if rows.iter().any(|row| Some(row.text) != header) {
            others.extend(rows.extract_if(.., |row| Some(row.text) == header).map(|row| row.text));
            others.sort_by_key(|line| line.as_ptr());
        }
        // A spreadsheet may have blank rows above its title or header, and beneath the board.
        if matches!(layout.spacing, Spacing::Fields(_)) && rows.iter().any(|row| !row.is_blank()) {
            let title = others.iter().rfind(|line| line.as_ptr() <= first.as_ptr());
            rows.retain(|row| title.is_none_or(|title| row.text.as_ptr() > title.as_ptr()));
            while rows.pop_if(|row| row.is_blank()).is_some() {}
        }
    }
}
