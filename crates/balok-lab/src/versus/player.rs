//! Whoever makes the moves.

use std::time::{Duration, Instant};

use balok_bots::{Bot, Decision};
use balok_core::{Landing, Position};

/// Why a player cannot go on, such as a program that hangs or plays an illegal move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Forfeit(pub String);

/// Something that chooses moves under modern rules. Every [`Bot`] is one.
pub trait Player: Send {
    /// Decides in a position that has a move. It need not follow from the one before.
    fn decide(&mut self, position: &Position) -> Result<Decision, Forfeit>;

    /// Its move, or `None` where every move tops out, and it is not asked.
    fn choose(&mut self, position: &Position) -> Result<Option<Landing>, Forfeit> {
        if position.moves().is_empty() {
            return Ok(None);
        }
        let decision = self.decide(position)?;
        let landing = decision.landing().filter(|_| decision.position() == position);
        landing.map(Some).ok_or_else(|| Forfeit("it gave no move for the position".into()))
    }
}

impl Player for Bot {
    fn decide(&mut self, position: &Position) -> Result<Decision, Forfeit> {
        Ok(self.decide_in(position))
    }
}

/// A bot that searches for some time a move, and not to its budget of placements.
#[derive(Clone, Debug)]
pub struct Timed(pub Bot, pub Duration);

impl Player for Timed {
    fn decide(&mut self, position: &Position) -> Result<Decision, Forfeit> {
        let start = Instant::now();
        Ok(self.0.decide_while(position, || start.elapsed() < self.1))
    }
}
