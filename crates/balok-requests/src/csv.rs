//! Rows for a spreadsheet.

use serde::Serialize;

/// One line of a CSV file, from a tuple or a list of plain values.
pub fn row(cells: impl Serialize) -> String {
    let mut writer = ::csv::WriterBuilder::new().buffer_capacity(128).from_writer(Vec::new());
    writer.serialize(cells).expect("a row has plain columns");
    let bytes = writer.into_inner().expect("memory takes all that is written");
    String::from_utf8(bytes).expect("only text was written")
}

/// A user's text as a cell. A spreadsheet runs one that starts like a formula, unless an apostrophe
/// comes first.
pub fn text_cell(text: &str) -> String {
    let starts_formula =
        text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if starts_formula { format!("'{text}") } else { text.into() }
}
