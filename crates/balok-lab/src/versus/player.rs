//! Whoever makes the moves.

use std::time::Duration;

use balok_bots::{Bot, Decision};
use balok_core::{Landing, Position};

use crate::stopwatch::Stopwatch;

/// Why a player cannot go on, such as a program that hangs or plays an illegal move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Forfeit(pub String);

/// Why a player gave no move in a position that has one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoMove {
    /// It gave up the game.
    Resigned,
    /// It broke the rules.
    Forfeit(Forfeit),
    /// Its move was no longer wanted.
    Stopped,
}

/// How long a bot that searches does so for a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    /// As the bot or the command has it.
    Usual,
    /// About so many placements.
    Nodes(u64),
    /// So much time.
    Time(Duration),
}

impl Budget {
    /// The bot with this budget, if it is one of nodes.
    pub fn given_to(self, bot: Bot) -> Bot {
        if let Self::Nodes(nodes) = self { bot.with_nodes(nodes) } else { bot }
    }
}

/// Something that chooses moves under modern rules. Every [`Bot`] is one.
pub trait Player: Send {
    /// Decides in a position that has a move. It need not follow from the one before.
    ///
    /// While it thinks it asks `should_stop` many times a second, and hurries once that says yes.
    fn decide(
        &mut self,
        position: &Position,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Result<Decision, NoMove>;

    /// It will not be asked for a while, and should do no work until it is.
    fn rest(&mut self) {}

    /// Its move, or `None` where every move tops out, and it is not asked.
    fn choose(
        &mut self,
        position: &Position,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Result<Option<Landing>, NoMove> {
        if position.moves().is_empty() {
            return Ok(None);
        }
        let decision = self.decide(position, should_stop)?;
        // A search that was cut short would pass for the bot's own move.
        if should_stop() {
            return Err(NoMove::Stopped);
        }
        let landing = decision.landing().filter(|_| decision.position() == position);
        landing.map(Some).ok_or_else(|| NoMove::forfeit("it gave no move for the position"))
    }
}

impl NoMove {
    pub(crate) fn forfeit(cause: impl Into<String>) -> Self {
        Self::Forfeit(Forfeit(cause.into()))
    }
}

impl Player for Bot {
    fn decide(
        &mut self,
        position: &Position,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Result<Decision, NoMove> {
        Ok(self.decide_unless(position, should_stop))
    }
}

/// A bot that searches for some time a move, and not to its budget of placements.
#[derive(Clone, Debug)]
pub struct Timed(pub Bot, pub Duration);

impl Player for Timed {
    fn decide(
        &mut self,
        position: &Position,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Result<Decision, NoMove> {
        let mut stopwatch = Stopwatch::start();
        Ok(self.0.decide_while(position, || stopwatch.elapsed() < self.1 && !should_stop()))
    }
}
