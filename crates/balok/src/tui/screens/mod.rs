//! The screens.

mod menu;
mod play;
mod review;
mod scores;
mod stage;
mod watch;

pub(crate) use menu::Menu;
pub(crate) use play::{Play, PlaySetup};
pub(crate) use review::Review;
pub(crate) use watch::{PACES, Watch, WatchSetup};

/// A seed for a game that was given none. It is short, so that it can be read off and typed in.
pub(crate) fn fresh_seed() -> u64 {
    use std::hash::BuildHasher;
    std::hash::RandomState::new().hash_one(std::time::SystemTime::now()) % 1_000_000_000
}
