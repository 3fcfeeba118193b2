//! Players: on a clock, on a thread of their own, or against each other with garbage between them.

mod background;
mod budget;
mod referee;
mod tally;

use balok_bots::{NoMove, Player};
use balok_core::{Landing, Position};

pub use self::background::Background;
pub use self::budget::{Budget, Timed};
pub use self::referee::{Bout, Ending, Match};
pub use self::tally::Tally;

/// A player's move in a position that has one.
pub(crate) fn ask(
    player: &mut dyn Player,
    position: &Position,
    should_stop: &mut dyn FnMut() -> bool,
) -> Result<Landing, NoMove> {
    let decision = player.decide(position, should_stop)?;
    let landing = decision.landing().filter(|_| decision.board() == position.board());
    landing.ok_or_else(|| NoMove::Forfeit("it gave no move for the position".into()))
}
