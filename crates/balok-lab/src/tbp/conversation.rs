//! Messages to and from a running program, with a limit on how long it may take.

use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

use balok_bots::NoMove;

use super::lines::{Line, excerpt};
use super::message::{FromBot, ToBot, to_line, type_of};
use super::process::Process;
use crate::stopwatch::Stopwatch;
use crate::suspension::TICK;

/// The most lines that a program may write besides the answer that is waited for.
const MOST_STRAY_LINES: usize = 1000;

/// The program is told to quit, and then ended, when this is dropped.
pub(super) struct Conversation(Process);

impl Conversation {
    /// Starts a program, and waits until it is ready to play.
    pub(super) fn open(
        words: &[String],
        patience: Duration,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Result<Self, NoMove> {
        let cannot_start = |cause| NoMove::Forfeit(format!("it cannot be started: {cause}"));
        let mut conversation = Self(Process::start(words).map_err(cannot_start)?);
        conversation.wait_for("info", patience, should_stop)?;
        conversation.send(&ToBot::Rules { randomizer: "seven_bag".into() });
        conversation.wait_for("ready", patience, should_stop)?;
        Ok(conversation)
    }

    pub(super) fn send(&self, message: &ToBot) {
        self.0.send(to_line(message));
    }

    /// Waits for the message of this type, and passes over any other.
    pub(super) fn wait_for(
        &mut self,
        wanted: &str,
        patience: Duration,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Result<FromBot, NoMove> {
        let (mut waited, mut strays, mut unread) = (Stopwatch::start(), 0, String::new());
        let cause = loop {
            if should_stop() {
                return Err(NoMove::Stopped);
            }
            // Read before the time is checked, so that an answer that has come is never too late.
            match self.0.receive(TICK.min(patience)) {
                Ok(Line::Text(text)) => match serde_json::from_str(&text) {
                    Ok(FromBot::Error { reason }) => {
                        let reason = excerpt(reason.as_str().unwrap_or_default(), 100);
                        break format!("it refused the rules: {reason}");
                    }
                    Ok(message) if type_of(&text) == wanted => return Ok(message),
                    Ok(_) => strays += 1,
                    Err(cause) => {
                        let cause = excerpt(&cause.to_string(), 200);
                        if type_of(&text) == wanted {
                            break format!("its `{wanted}` is malformed: {cause}");
                        }
                        let text = excerpt(&text, 60);
                        unread = format!("; it wrote \"{text}\", which is no message ({cause})");
                        strays += 1;
                    }
                },
                Ok(Line::TooLong) => {
                    break "it flooded its output with a line over the limit of 1 MiB".into();
                }
                Err(RecvTimeoutError::Disconnected) => break self.0.fate(),
                Err(RecvTimeoutError::Timeout) => {}
            }
            if strays > MOST_STRAY_LINES {
                break format!(
                    "it flooded its output with over {MOST_STRAY_LINES} lines and no `{wanted}`"
                );
            }
            if waited.elapsed() > patience {
                // A child of the program can keep its output open after it has gone.
                break match self.0.has_gone() {
                    true => self.0.fate(),
                    false => format!("it hung: no `{wanted}` came within {patience:?}{unread}"),
                };
            }
        };
        Err(NoMove::Forfeit(cause))
    }
}

impl Drop for Conversation {
    fn drop(&mut self) {
        self.send(&ToBot::Quit);
    }
}
