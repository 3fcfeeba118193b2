//! Players: on a clock, on a thread of their own, or against each other with garbage between them.

mod background;
mod budget;
mod referee;
mod tally;

use balok_bots::{NoMove, Player};
use balok_core::{Landing, Message, Position};

pub use self::background::Background;
pub use self::budget::{Budget, Timed};
pub use self::referee::{Bout, Ending, Match};
pub use self::tally::Tally;

/// A player's move in a position that has one, and the placements that it tried.
pub(crate) fn ask(
    player: &mut dyn Player,
    position: &Position,
    should_stop: &mut dyn FnMut() -> bool,
) -> Result<(Landing, u64), NoMove> {
    let decision = player.decide(position, should_stop)?;
    match decision.landing().filter(|_| decision.board() == position.board()) {
        Some(landing) => Ok((landing, decision.placements_tried())),
        None => {
            Err(NoMove::Forfeit(Message::new("player-no-move", "it gave no move for the position")))
        }
    }
}
