//! Asking any bot for its moves in many positions at once.

use std::sync::{Arc, Mutex, PoisonError};

use balok_bots::{NoMove, Player};
use balok_core::{Landing, Position};

use crate::function_bots::{ArrayScorer, GAMES_AT_ONCE};
use crate::values::forfeit;
use crate::watch::Watch;

pub(crate) enum Mover {
    /// Under modern rules, where it has no preview to plan over. It is called once for all.
    Scorer(ArrayScorer),
    /// It is asked for one position after another.
    Player(String, Mutex<Box<dyn Player>>, Arc<Watch>),
}

impl Mover {
    pub(crate) fn games_at_once(&self) -> usize {
        if let Self::Scorer(_) = self { GAMES_AT_ONCE } else { 1 }
    }

    /// An exception or a forfeit goes to the bot's watch, and the moves are then of no use.
    pub(crate) fn moves(&self, positions: &[Position]) -> Vec<Option<Landing>> {
        let (name, player, watch) = match self {
            Self::Scorer(scorer) => return scorer.choose_in_each(positions),
            Self::Player(name, player, watch) => (name, player, watch),
        };
        let mut player = player.lock().unwrap_or_else(PoisonError::into_inner);
        let ask = |position| {
            let answer = (!watch.has_failed())
                .then(|| player.decide(position, &mut || watch.has_failed()))?;
            if let Err(NoMove::Forfeit(cause)) = &answer {
                watch.fail(forfeit(name, cause));
            }
            answer.ok()?.landing()
        };
        positions.iter().map(ask).collect()
    }
}
