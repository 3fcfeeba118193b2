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

/// A fault, with the lines that the program was last sent.
pub(crate) fn in_position(fault: Message, sent: &str) -> Message {
    let position = Message::new("program-position", "It had been sent this position:\n{lines}");
    stacked(fault, position.with_message("lines", indented(sent.lines())))
}
