//! How an error becomes a message and an exit status.

use std::io::{self, Write};

use balok_core::Message;
use balok_requests::Refusal;

/// As a shell reports Ctrl-C, so that a job array does not take half a run for a whole one.
pub(crate) const INTERRUPTED: u8 = 130;

/// A fault in the flags or the input, which the user can mend. It exits with status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct BadInput(pub(crate) Message);

/// A [`BadInput`] error that can be translated.
pub(crate) fn refusal(message: impl Into<Message>) -> anyhow::Error {
    BadInput(message.into()).into()
}

/// A [`refusal`] of what a file or a flag holds.
pub(crate) fn in_file(file: &str, cause: impl Into<Message>) -> anyhow::Error {
    refusal(
        Message::new("in-file", "{file}: {cause}").with("file", file).with_message("cause", cause),
    )
}

/// A bot has left its game. That is no fault in the input, so it exits with status 1.
pub(crate) fn forfeit(bot: &str, cause: impl Into<Message>) -> anyhow::Error {
    forfeit_message((bot, cause.into())).into()
}

/// The same for any number of bots, one under another.
pub(crate) fn forfeits<'a>(
    bots: impl IntoIterator<Item = (&'a str, Message)>,
) -> Option<anyhow::Error> {
    let both = |first, next| {
        let message = Message::new("forfeit-and-another", "{first}\n\n{next}");
        message.with_message("first", first).with_message("next", next)
    };
    bots.into_iter().map(forfeit_message).reduce(both).map(Into::into)
}

fn forfeit_message((bot, cause): (&str, Message)) -> Message {
    let message = Message::new("program-forfeit", "`{bot}` cannot go on: {cause}");
    message.with("bot", bot).with_message("cause", cause)
}

/// A check has found a fault, and has said so already. It exits with status 1.
#[derive(Debug, thiserror::Error)]
#[error("the check has failed")]
pub(crate) struct CheckFailed;

/// The work was stopped by a signal, and has said what there was to say.
#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub(crate) struct Interrupted;

/// Makes a [`refusal`] of a message's name, its English, and `blank = value` for each blank.
macro_rules! bad_input {
    ($name:literal, $english:literal $(, $blank:ident = $value:expr)* $(,)?) => {{
        let new = balok_core::Message::new;
        $crate::failure::refusal(new($name, $english)$(.with(stringify!($blank), &$value))*)
    }};
}
pub(crate) use bad_input;

/// `message` is the error in the user's language.
pub(crate) fn report(error: &anyhow::Error, message: String) -> u8 {
    let is_closed_pipe = |cause: &io::Error| cause.kind() == io::ErrorKind::BrokenPipe;
    if error.chain().filter_map(|cause| cause.downcast_ref()).any(is_closed_pipe) {
        return 0;
    }
    if error.is::<Interrupted>() {
        return INTERRUPTED;
    }
    if error.is::<CheckFailed>() {
        return 1;
    }
    let style = anstyle::AnsiColor::Red.on_default().bold();
    let message = crate::print::plain_lines(message);
    let _ = writeln!(anstream::stderr(), "{style}error:{style:#} {message}");
    if error.is::<BadInput>() || error.is::<Refusal>() { 2 } else { 1 }
}
