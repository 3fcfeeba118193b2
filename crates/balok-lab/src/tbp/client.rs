//! Balok as the game: a program outside, as a player.

use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

use balok_bots::{Decision, NoMove, Player};
use balok_core::{Position, Rules, printable};
use serde_json::Value;

use super::conversation::Conversation;
use super::lines::excerpt;
use super::message::{FromBot, Letter, Start, ToBot};
use super::suggestion::{Accepted, accept};
use crate::stopwatch::Stopwatch;
use crate::suspension::{self, TICK, Thinking};

/// A program may take this many times its usual limit to start.
const STARTING: u32 = 3;

/// Some bots answer with no move when they are asked too early.
const ASK_AGAIN_AFTER: Duration = Duration::from_millis(2);

/// A command that speaks the protocol, and its time.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Program {
    /// The program, then its arguments.
    pub words: Vec<String>,
    /// How long it thinks before it is asked for a move.
    pub think: Duration,
    /// How long it may then take to answer.
    pub patience: Duration,
}

impl Program {
    /// A program and its arguments, with 50 ms to think and two seconds to answer.
    ///
    /// # Panics
    /// If there is no word.
    pub fn new(words: Vec<String>) -> Self {
        assert!(!words.is_empty(), "a command names a program");
        Self { words, think: Duration::from_millis(50), patience: Duration::from_secs(2) }
    }

    /// Whether the protocol can tell of a game under these rules. It has no word for other turns,
    /// another board, or a game without a hold.
    pub fn can_play(rules: Rules) -> bool {
        rules.turns_both_ways() && rules.has_hold() && rules.field() == Rules::VERSUS.field()
    }

    /// The command without its folders.
    pub fn name(&self) -> String {
        let short = |word: &String| {
            Path::new(word).file_name().map_or(word.clone(), |name| name.to_string_lossy().into())
        };
        printable(&self.words.iter().map(short).collect::<Vec<_>>().join(" "))
    }
}

/// A program as a [`Player`]. It is started when first asked for a move, and again after a forfeit.
pub struct Client {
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
}

impl Client {
    /// A client whose program has not been started yet.
    pub fn new(program: Program) -> Self {
        Self { program, running: None }
    }
}

impl Player for Client {
    fn decide(
        &mut self,
        position: &Position,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Result<Decision, NoMove> {
        let Program { words, think, patience } = &self.program;
        // After any failure the program is dropped, since a late answer may be on its way.
        let mut running = match self.running.take() {
            Some(running) => running,
            None => Running {
                conversation: Conversation::open(words, STARTING * *patience, should_stop)?,
                thinking: None,
                expected: None,
            },
        };
        running.think(position, *think, should_stop)?;
        let (moves, info) = running.suggestion(*patience, should_stop)?;
        let Accepted { landings, own_words } = accept(&moves, position).map_err(NoMove::Forfeit)?;
        let mut after = *position;
        running.expected = after.play(landings[0]).ok().map(|_| (own_words, after));
        self.running = Some(running);
        let remark = excerpt(info["extra"].as_str().unwrap_or_default(), 500);
        Ok(Decision::suggested(&self.program.name(), position, &landings, remark))
    }

    fn rest(&mut self) {
        if let Some(running) = &mut self.running {
            running.stop();
        }
    }
}

impl Running {
    fn stop(&mut self) {
        if self.thinking.is_some() {
            self.conversation.send(&ToBot::Stop);
        }
        (self.thinking, self.expected) = (None, None);
    }

    /// Goes on from its last move if the position follows from that, so that it keeps its search.
    fn show(&mut self, position: &Position) {
        if let Some((own_words, mut expected)) = self.expected.take() {
            let new = position.queue().get(expected.queue().len()..).unwrap_or_default();
            new.iter().for_each(|&piece| expected.reveal(piece));
            if expected == *position {
                self.conversation.send(&ToBot::Play { r#move: own_words });
                for &piece in new {
                    self.conversation.send(&ToBot::NewPiece { piece: Letter(piece) });
                }
                return;
            }
        }
        self.stop();
        self.thinking = Some(Thinking::begin());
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
