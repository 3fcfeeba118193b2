//! Balok as the game: a program outside, as a player.

use std::thread::sleep;
use std::time::Duration;

use balok_bots::{Decision, NoMove, Player};
use balok_core::{Piece, Position};
use serde_json::Value;

use super::conversation::Conversation;
use super::message::{FromBot, Letter, Start, ToBot};
use super::suggestion::{Accepted, accept};
use crate::Program;
use crate::program::fault;
use crate::stopwatch::Stopwatch;
use crate::suspension::{self, TICK, Thinking};

/// Some bots answer with no move when they are asked too early.
const ASK_AGAIN_AFTER: Duration = Duration::from_millis(2);

/// See [`Program::player`].
pub(crate) struct Client {
    program: Program,
    running: Option<Running>,
}

/// A program that has been started, and what it knows.
struct Running {
    conversation: Conversation,
    /// From `start` until `stop`.
    thinking: Option<Thinking>,
    /// The move that it chose last, and the position after it, with no new piece yet.
    expected: Option<(Value, Position)>,
    /// The rows of garbage that it was last told are on their way.
    incoming: u32,
}

impl Client {
    pub(crate) fn new(program: Program) -> Self {
        Self { program, running: None }
    }
}

impl Player for Client {
    fn decide(
        &mut self,
        position: &Position,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Result<Decision, NoMove> {
        if position.moves().is_empty() {
            return Ok(self.program.decision(position, &[], ""));
        }
        // After any failure the program is dropped, since a late answer may be on its way.
        let mut running = match self.running.take() {
            Some(running) => running,
            None => Running {
                conversation: Conversation::open(&self.program, should_stop)?,
                thinking: None,
                expected: None,
                incoming: 0,
            },
        };
        let located = |no_move| match no_move {
            NoMove::Forfeit(cause) => NoMove::Forfeit(fault::in_position(cause, &sketch(position))),
            other => other,
        };
        running.think(position, self.program.think, should_stop)?;
        let (moves, info) =
            running.suggestion(self.program.patience, should_stop).map_err(located)?;
        let Accepted { landings, own_words } = accept(&moves, position)
            .map_err(|cause| located(running.conversation.forfeit(cause)))?;
        let mut after = *position;
        running.expected = after.play(landings[0]).ok().and(own_words).map(|words| (words, after));
        self.running = Some(running);
        Ok(self.program.decision(position, &landings, info["extra"].as_str().unwrap_or_default()))
    }

    fn rest(&mut self) {
        if let Some(running) = &mut self.running {
            running.stop();
        }
    }
}

/// A position in a few lines, with the protocol's own names for its parts.
fn sketch(position: &Position) -> String {
    let (queue, hold) =
        (Piece::letters(position.queue()), position.hold().map_or('-', Piece::letter));
    format!("queue {queue}, hold {hold}\n{}", position.board().stack_rows().join("\n"))
}

impl Running {
    fn stop(&mut self) {
        if self.thinking.is_some() {
            self.conversation.send(&ToBot::Stop);
        }
        (self.thinking, self.expected) = (None, None);
    }

    fn show(&mut self, position: &Position) {
        self.show_board(position);
        // Programs that were written for modern rules get no message that the protocol lacks.
        if position.rules().counts_runs() && position.incoming() != self.incoming {
            self.incoming = position.incoming();
            self.conversation.send(&ToBot::Incoming { rows: self.incoming });
        }
    }

    /// Goes on from its last move if the position follows from that, so that it keeps its search.
    fn show_board(&mut self, position: &Position) {
        if let Some((own_words, mut expected)) = self.expected.take() {
            let new = position.queue().get(expected.queue().len()..).unwrap_or_default();
            new.iter().for_each(|&piece| expected.reveal(piece));
            let now = expected.with_incoming(position.incoming());
            if now.with_time(position.late_time().into()) == *position {
                self.conversation.send(&ToBot::Play { r#move: own_words });
                for &piece in new {
                    self.conversation.send(&ToBot::NewPiece { piece: Letter(piece) });
                }
                return;
            }
        }
        self.stop();
        (self.thinking, self.incoming) = (Some(Thinking::begin()), 0);
        self.conversation.send(&ToBot::Start(Start::of(position)));
    }

    /// Shows it a position for so long. After a suspension it gets the whole time again.
    fn think(
        &mut self,
        position: &Position,
        time: Duration,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Result<(), NoMove> {
        let mut since_shown = None;
        while !should_stop() {
            if suspension::is_requested() {
                self.stop();
                since_shown = None;
                sleep(TICK);
                continue;
            }
            let stopwatch = since_shown.get_or_insert_with(|| {
                self.show(position);
                Stopwatch::start()
            });
            match time.saturating_sub(stopwatch.elapsed()) {
                Duration::ZERO => return Ok(()),
                left => sleep(left.min(TICK)),
            }
        }
        Err(NoMove::Stopped)
    }

    /// Its moves and what it says of them. One that has none for all its time has resigned.
    fn suggestion(
        &mut self,
        patience: Duration,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Result<(Vec<Value>, Value), NoMove> {
        let mut stopwatch = Stopwatch::start();
        while stopwatch.elapsed() <= patience {
            self.conversation.send(&ToBot::Suggest);
            let answer = self.conversation.wait_for("suggestion", patience, &mut || {
                // Looking at the stopwatch tells it that the process is still running.
                stopwatch.elapsed();
                should_stop()
            })?;
            match answer {
                FromBot::Suggestion { moves, move_info } if !moves.is_empty() => {
                    return Ok((moves, move_info));
                }
                _ => sleep(ASK_AGAIN_AFTER),
            }
        }
        self.stop();
        Err(NoMove::Resigned)
    }
}
