//! The screens.

mod layout;
mod menu;
mod play;
mod reading;
mod report;
mod review;
mod rounds;
mod scores;
mod watch;

use balok_bots::NoMove;
use balok_core::{Piece, Position};
pub(crate) use menu::Menu;
pub(crate) use play::{OpponentSetup, Play, PlaySetup};
pub(crate) use report::ReportScreen;
pub(crate) use review::Review;
pub(crate) use rounds::Rounds;
pub(crate) use watch::{Watch, WatchSetup};

use crate::words::{Words, say};

/// A seed for a game that was given none. It is short, so that it can be read off and typed in.
pub(crate) fn fresh_seed() -> u64 {
    use std::hash::BuildHasher;
    std::hash::RandomState::new().hash_one(std::time::SystemTime::now()) % 1_000_000_000
}

/// The hold and the next pieces, in one line.
fn pieces_in_view(position: &Position, words: &Words) -> String {
    let next = Piece::letters(position.queue().get(1..).unwrap_or_default());
    let next = format!("{}: {next}", say!(words, "label-next"));
    if !position.rules().has_hold() {
        return next;
    }
    let hold = position.hold().map_or('-', |piece| piece.letter());
    format!("{}: {hold}  {next}", say!(words, "label-hold"))
}

/// Why a bot has left its game.
fn departure(bot: &str, no_move: &NoMove, words: &Words) -> String {
    match no_move {
        NoMove::Forfeit(cause) => {
            let forfeit = say!(words, "forfeit", bot = bot, cause = words.headline(cause));
            format!("{forfeit} {}", say!(words, "forfeit-more"))
        }
        _ => say!(words, "resigns", bot = bot),
    }
}
