//! Whoever makes the moves of a whole game: a bot, or something that can also fail to.

use balok_core::{Message, Position};

use super::Decision;
use crate::bot::Bot;
use crate::method::Limits;

/// Something that chooses moves. Every [`Bot`] is one, and so is a program outside Balok.
pub trait Player: Send {
    /// Decides in a position that has a move. It need not follow from the one before.
    ///
    /// While it thinks it asks `should_stop` many times a second, and gives up once that says yes.
    fn decide(
        &mut self,
        position: &Position,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Result<Decision, NoMove>;

    /// It will not be asked for a while, and should do no work until it is.
    fn rest(&mut self) {}
}

/// Why a player gave no move in a position that has one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoMove {
    /// It gave up the game.
    #[error("it resigned")]
    Resigned,
    /// It broke the rules in this way, such as by hanging or by an illegal move. The first line
    /// says what happened, and any others help to find out why.
    #[error("{0}")]
    Forfeit(Message),
    /// Its move was no longer wanted.
    #[error("it was stopped")]
    Stopped,
}

impl From<NoMove> for Message {
    fn from(no_move: NoMove) -> Self {
        match no_move {
            NoMove::Forfeit(cause) => cause,
            NoMove::Resigned => Message::new("player-resigned", "it resigned"),
            NoMove::Stopped => Message::new("player-stopped", "it was stopped"),
        }
    }
}

impl Player for Bot {
    fn decide(
        &mut self,
        position: &Position,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Result<Decision, NoMove> {
        let limits = Limits::default().in_bulk();
        let decision = self.think(position, limits.only_while(&mut || !should_stop()));
        // A search that was cut short would pass for the bot's own move.
        if should_stop() { Err(NoMove::Stopped) } else { Ok(decision) }
    }
}
