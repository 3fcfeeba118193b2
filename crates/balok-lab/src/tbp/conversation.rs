//! Messages to and from a running program, with a limit on how long it may take.

use std::time::Duration;

use balok_bots::NoMove;
use balok_core::Message;

use super::message::{FromBot, ToBot, to_line, type_of};
use crate::Program;
use crate::program::fault::stacked;
use crate::program::lines::excerpt;
use crate::program::process::{Process, Silence};
use crate::stopwatch::Stopwatch;

/// The most lines that a program may write besides the answer that is waited for.
const MOST_STRAY_LINES: usize = 1000;

/// The program is told to quit, and then ended, when this is dropped.
pub(super) struct Conversation(Process);

impl Conversation {
    /// Starts a program, and waits until it is ready to play.
    pub(super) fn open(
        program: &Program,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Result<Self, NoMove> {
        let mut conversation = Self(Process::start(program).map_err(NoMove::Forfeit)?);
        let greeting = conversation.wait_for("info", program.time_to_start(), should_stop);
        greeting.map_err(with_the_protocol_named)?;
        conversation.send(&ToBot::Rules { randomizer: "seven_bag".into() });
        conversation.wait_for("ready", program.time_to_start(), should_stop)?;
        Ok(conversation)
    }

    pub(super) fn send(&self, message: &ToBot) {
        self.0.send(to_line(message));
    }

    /// A forfeit for this fault, with the program's standard error.
    pub(super) fn forfeit(&self, fault: Message) -> NoMove {
        NoMove::Forfeit(self.0.with_errors(fault))
    }

    /// Waits for the message of this type, and passes over any other.
    pub(super) fn wait_for(
        &mut self,
        wanted: &str,
        patience: Duration,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Result<FromBot, NoMove> {
        let (mut waited, mut unread) = (Stopwatch::start(), None);
        for _ in 0..=MOST_STRAY_LINES {
            let text = match self.0.receive(&mut waited, patience, should_stop) {
                Ok(text) => text,
                Err(Silence::Stopped) => return Err(NoMove::Stopped),
                Err(Silence::Overdue) => return Err(self.forfeit(hung(wanted, patience, unread))),
                Err(Silence::Broken(fate)) => return Err(self.forfeit(fate)),
            };
            match serde_json::from_str(&text) {
                Ok(FromBot::Error { reason }) => {
                    let reason = excerpt(reason.as_str().unwrap_or_default(), 100);
                    let fault = Message::new("tbp-refused", "it refused the rules: {reason}");
                    return Err(self.forfeit(fault.with("reason", reason)));
                }
                Ok(message) if type_of(&text) == wanted => return Ok(message),
                Ok(_) => {}
                Err(cause) if type_of(&text) == wanted => {
                    let fault =
                        Message::new("tbp-malformed", "its `{message}` is malformed: {cause}");
                    let cause = excerpt(&cause.to_string(), 200);
                    return Err(self.forfeit(fault.with("message", wanted).with("cause", cause)));
                }
                Err(cause) => unread = Some((excerpt(&text, 60), excerpt(&cause.to_string(), 200))),
            }
            if waited.elapsed() > patience {
                return Err(self.forfeit(hung(wanted, patience, unread)));
            }
        }
        let fault = Message::new(
            "tbp-flooded",
            "it flooded its output with over {lines} lines and no `{message}`",
        );
        Err(self.forfeit(fault.with("lines", MOST_STRAY_LINES).with("message", wanted)))
    }
}

/// `unread` is the last line that was no message, and what is wrong with it.
fn hung(wanted: &str, patience: Duration, unread: Option<(String, String)>) -> Message {
    let fault = Message::new("tbp-hung", "it hung: no `{message}` came within {seconds} s");
    let fault = fault.with("message", wanted).with("seconds", patience.as_secs_f64());
    let Some((line, cause)) = unread else { return fault };
    Message::new("tbp-unread", "{fault}; it wrote \"{line}\", which is no message ({cause})")
        .with_message("fault", fault)
        .with("line", line)
        .with("cause", cause)
}

/// A program that does not greet was most likely written for the line protocol.
fn with_the_protocol_named(no_move: NoMove) -> NoMove {
    let NoMove::Forfeit(fault) = no_move else { return no_move };
    let advice = Message::new(
        "tbp-no-greeting",
        "Under modern rules a program speaks the Tetris Bot Protocol: it begins with an `info` message in JSON, and flushes each line. One that answers `ROTATION COLUMN` plays classic rules.",
    );
    NoMove::Forfeit(stacked(fault, advice))
}

impl Drop for Conversation {
    fn drop(&mut self) {
        self.send(&ToBot::Quit);
    }
}
