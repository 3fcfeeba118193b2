//! What the author of a program is told when it breaks the line protocol. They may be in their
//! first year, so each fault comes with what to change.

use std::time::Duration;

use balok_core::Message;

use super::Answer;
use crate::program::fault::stacked;
use crate::program::lines::excerpt;

const LONGEST_QUOTE: usize = 80;

pub(super) fn hung(patience: Duration) -> Message {
    let fault = Message::new("program-no-answer", "it hung: no answer came within {seconds} s");
    let advice = Message::new(
        "program-no-answer-advice",
        "It may be in an endless loop, or be waiting for more input: a position is one line, and then one for each row. It must flush its output after each answer. If it is only slow, raise --timeout-ms.",
    );
    stacked(fault.with("seconds", patience.as_secs_f64()), advice)
}

/// A buffer is emptied when its program ends, which gives the fault away.
pub(super) fn unflushed(line: &str) -> Message {
    let fault = Message::new(
        "program-unflushed",
        "it did not flush its output in time: `{line}` came only after its input was closed",
    );
    let advice = Message::new(
        "program-unflushed-advice",
        "Answer each position as soon as it is read, end the line, and flush: `print(rotation, column, flush=True)` in Python, `System.out.flush()` in Java, `fflush(stdout)` in C. If it is only slow, raise --timeout-ms.",
    );
    stacked(fault.with("line", excerpt(line, LONGEST_QUOTE)), advice)
}

pub(super) fn quit(fate: Message) -> Message {
    let advice = Message::new(
        "program-quit-advice",
        "It is started once and asked many times, so it must read positions in a loop until its input ends.",
    );
    stacked(fate, advice)
}

pub(super) fn no_move(line: &str) -> Message {
    let fault = Message::new("program-no-move", "it printed `{line}`, which is not a move");
    stacked(fault.with("line", excerpt(line, LONGEST_QUOTE)), only_answers())
}

pub(super) fn unasked(line: &str) -> Message {
    let fault =
        Message::new("program-unasked", "it printed one more line, `{line}`, after its move");
    stacked(fault.with("line", excerpt(line, LONGEST_QUOTE)), only_answers())
}

pub(super) fn illegal(answer: &Answer, cause: Message) -> Message {
    let fault = Message::new(
        "program-illegal",
        "it answered rotation {rotation}, column {column}, which is an illegal move: {cause}",
    );
    let fault = fault.with("rotation", answer.rotation).with("column", answer.column);
    let advice = Message::new(
        "program-illegal-advice",
        "The rotation comes first, in quarter turns clockwise. The column is that of the piece's leftmost cell. Both count from 0. Any line on standard output is taken for the answer.",
    );
    stacked(fault.with_message("cause", cause), advice)
}

fn only_answers() -> Message {
    Message::new(
        "program-only-answers",
        "For each position, print one line with the rotation and the column, such as `1 4`. Print anything else on standard error: `print(..., file=sys.stderr)` in Python, `System.err.println(...)` in Java, `fprintf(stderr, ...)` in C.",
    )
}
