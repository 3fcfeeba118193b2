//! Games under modern rules: a player alone, or two with garbage between them.

mod background;
mod player;
mod referee;
mod solo;
mod tally;

pub use self::background::Background;
pub use self::player::{Budget, Forfeit, NoMove, Player, Timed};
pub use self::referee::{Bout, Ending, Match, take_turn};
pub(crate) use self::solo::Solo;
pub use self::tally::Tally;
