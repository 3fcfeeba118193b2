//! A program outside Balok as a player. What is here serves both protocols: the line protocol in
//! `plain`, and the Tetris Bot Protocol in [`tbp`](crate::tbp).

mod family;
pub(crate) mod fault;
pub(crate) mod lines;
pub(crate) mod plain;
pub(crate) mod process;
mod proxy;

use std::path::Path;
use std::time::Duration;

use balok_bots::{Decision, Player};
use balok_core::{Landing, Position, Rules, printable};

pub use self::proxy::Proxy;
use crate::tbp;

/// A program may take this many times its usual limit to start: `java Bot.java` compiles first.
const STARTING: u32 = 5;

/// The most characters that are shown of a program's reason for a move.
const LONGEST_REMARK: usize = 500;

/// A command that plays as a bot, and its time.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Program {
    /// The program, then its arguments.
    pub words: Vec<String>,
    /// Under the Tetris Bot Protocol, how long it thinks before it is asked for a move.
    pub think: Duration,
    /// How long it may take to answer.
    pub patience: Duration,
    /// Is given each line of its standard error at once, made printable. Without this, the last few
    /// are kept for the report of a forfeit.
    pub on_error_line: Option<fn(&str)>,
}

impl Program {
    /// A program and its arguments, with 50 ms to think and two seconds to answer.
    ///
    /// # Panics
    /// If there is no word.
    pub fn new(words: Vec<String>) -> Self {
        assert!(!words.is_empty(), "a command names a program");
        let (think, patience) = (Duration::from_millis(50), Duration::from_secs(2));
        Self { words, think, patience, on_error_line: None }
    }

    /// Whether a protocol can tell of a game under these rules. The line protocol has straight drops
    /// on any board. The other has no word for other turns, another board, or a game without a hold.
    pub fn can_play(rules: Rules) -> bool {
        rules.drops_only()
            || (rules.turns_both_ways()
                && rules.has_hold()
                && rules.field() == Rules::VERSUS.field())
    }

    /// The command without its folders.
    pub fn name(&self) -> String {
        let short = |word: &String| {
            Path::new(word).file_name().map_or(word.clone(), |name| name.to_string_lossy().into())
        };
        printable(&self.words.iter().map(short).collect::<Vec<_>>().join(" "))
    }

    /// A player by the protocol for these rules, which it must [be able to play](Self::can_play). It is
    /// shown the whole queue of a position.
    ///
    /// The program is started when first asked for a move, and again after a forfeit. It is ended, with
    /// all that it has started, when the player is dropped.
    pub fn player(&self, rules: Rules) -> Box<dyn Player> {
        match rules.drops_only() {
            true => Box::new(plain::Client::new(self.clone())),
            false => Box::new(tbp::Client::new(self.clone())),
        }
    }

    pub(crate) fn time_to_start(&self) -> Duration {
        STARTING * self.patience
    }

    /// Its moves, best first, with the reason that it gave.
    pub(crate) fn decision(
        &self,
        position: &Position,
        moves: &[Landing],
        reason: &str,
    ) -> Decision {
        Decision::suggested(&self.name(), position, moves, lines::excerpt(reason, LONGEST_REMARK))
    }
}
