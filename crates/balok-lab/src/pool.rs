//! Players that are kept between games, since a program can take seconds to start.

use std::sync::{Mutex, PoisonError};

use balok_bots::Player;

use crate::Contender;

/// It grows to one player for each thread that borrows from it.
#[derive(Default)]
pub(crate) struct Pool(Mutex<Vec<Box<dyn Player>>>);

impl Pool {
    pub(crate) fn lend<T>(
        &self,
        contender: &Contender,
        work: impl FnOnce(&mut dyn Player) -> T,
    ) -> T {
        let idle = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = idle().pop();
        let mut player = kept.unwrap_or_else(|| contender.player());
        let result = work(&mut *player);
        player.rest();
        idle().push(player);
        result
    }
}
