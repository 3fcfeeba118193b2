//! The parts of the report of a program's forfeit.

use balok_core::Message;

/// One message under another, with an empty line between them.
pub(crate) fn stacked(above: Message, below: Message) -> Message {
    let both = Message::new("program-stacked", "{above}\n\n{below}");
    both.with_message("above", above).with_message("below", below)
}

/// Lines that are quoted in a report. They must be printable.
pub(crate) fn indented<'a>(lines: impl IntoIterator<Item = &'a str>) -> String {
    lines.into_iter().map(|line| format!("    {line}")).collect::<Vec<_>>().join("\n")
}

/// A report with the lines that the program was last sent. They go just beneath its first part, so that
/// the advice and the program's own words are what stays on a small screen.
pub(crate) fn in_position(report: Message, sent: &str) -> Message {
    if let [("above", above), ("below", below)] = report.values() {
        return stacked(in_position(above.clone(), sent), below.clone());
    }
    let position = Message::new("program-position", "It had been sent this position:\n{lines}");
    stacked(report, position.with_message("lines", indented(sent.lines())))
}
