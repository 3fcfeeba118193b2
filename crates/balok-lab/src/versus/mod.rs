//! Games under modern rules: a player alone, or two with garbage between them.

mod player;
mod referee;
mod solo;
mod tally;

pub use self::player::{Forfeit, Player, Timed};
pub use self::referee::{Bout, Ending, Match, take_turn};
pub(crate) use self::solo::Solo;
pub use self::tally::Tally;
