//! Results for standard output, and notes and progress for standard error.

use std::fmt::Display;
use std::io::{IsTerminal, Write};

use anstyle::Style;
use anyhow::{Context, Result};
use balok_core::printable;
use indicatif::{ProgressBar, ProgressStyle};
use unicode_width::UnicodeWidthStr;

pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const DIM: Style = Style::new().dimmed();

/// Prints a result. Colours are dropped unless a terminal wants them.
pub(crate) fn text(text: &str) -> Result<()> {
    let mut output = anstream::stdout().lock();
    writeln!(output, "{}", text.trim_end()).context("cannot write to standard output")
}

pub(crate) fn json(value: &serde_json::Value) -> Result<()> {
    text(&escaped(&value.to_string()))
}

/// JSON or TOML with the same meaning and no control character but line ends. Their writers escape
/// only those of ASCII, and some terminals obey the others too.
pub(crate) fn escaped(data: &str) -> String {
    let mut escaped = String::with_capacity(data.len());
    for character in data.chars() {
        match character {
            '\u{7f}'..='\u{9f}' => escaped += &format!("\\u{:04x}", u32::from(character)),
            _ => escaped.push(character),
        }
    }
    escaped
}

/// A note or an error, which may quote a user's file or its name, as nothing but lines of text.
pub(crate) fn plain_lines(message: impl Display) -> String {
    message.to_string().lines().map(printable).collect::<Vec<_>>().join("\n")
}

/// The terminal's columns and rows. A serial line or a container may report none, and gets the usual.
pub(crate) fn terminal_size() -> (u16, u16) {
    let reported = crossterm::terminal::size().ok();
    reported.filter(|&(columns, rows)| columns > 0 && rows > 0).unwrap_or((80, 24))
}

pub(crate) fn note(message: impl Display) {
    // With standard error closed there is nobody to tell.
    let _ = writeln!(anstream::stderr(), "{BOLD}note:{BOLD:#} {}", plain_lines(message));
}

/// Passes on a printable line from a program's standard error.
pub(crate) fn aside(line: &str) {
    let _ = writeln!(anstream::stderr(), "{line}");
}

/// Breaks text only at blanks, so that `4.8e-13` and `--max-pieces` stay whole.
pub(crate) fn wrap(text: &str, width: usize) -> Vec<std::borrow::Cow<'_, str>> {
    let options = textwrap::Options::new(width.max(1));
    textwrap::wrap(text, options.word_splitter(textwrap::WordSplitter::NoHyphenation))
}

/// Sentences broken into lines for a terminal, and left whole for a file or another program.
pub(crate) fn paragraph(text: &str) -> String {
    let width = usize::from(terminal_size().0).clamp(40, 100);
    if std::io::stdout().is_terminal() { wrap(text, width - 1).join("\n") } else { text.to_owned() }
}

/// A bar that shows only on a terminal.
pub(crate) fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:24} {percent:>3}% {elapsed:>3} {wide_msg}");
    ProgressBar::new(length).with_style(style.expect("the template is valid"))
}

pub(crate) fn visible_width(text: &str) -> usize {
    anstream::adapter::strip_str(text).map(UnicodeWidthStr::width).sum()
}

/// Lines up rows in columns. `alignment` has `<` or `>` for each; the first row is the heading.
pub(crate) fn table(alignment: &str, rows: &[Vec<String>]) -> String {
    let width =
        |column: usize| rows.iter().map(|row| visible_width(&row[column])).max().unwrap_or(0);
    let widths: Vec<usize> = (0..alignment.len()).map(width).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).zip(alignment.chars()).map(|((cell, width), side)| {
            let padding = " ".repeat(width - visible_width(cell));
            if side == '<' { format!("{cell}{padding}") } else { format!("{padding}{cell}") }
        });
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    let mut lines: Vec<String> = rows.iter().map(line).collect();
    lines[0] = format!("{BOLD}{}{BOLD:#}", lines[0]);
    lines.join("\n")
}
