//! Asking any bot for its moves in many positions at once.

use std::sync::{Arc, Mutex, PoisonError};

use balok_bots::{NoMove, Player};
use balok_core::{Landing, Position, Randomizer, Rules, UntimedGame};
use balok_lab::{Outcome, Simulation};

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

    /// The games of a simulation under modern rules, of which many make each move together.
    pub(crate) fn play(
        &self,
        rules: Rules,
        simulation: &Simulation,
        watch: &Watch,
    ) -> Vec<Outcome> {
        let (limit, mut outcomes) = (simulation.max_pieces.unwrap_or(u64::MAX), Vec::new());
        let mut numbers = simulation.first_game..simulation.first_game + simulation.games;
        while !numbers.is_empty() && !watch.has_failed() {
            let game =
                |number| UntimedGame::new(rules, Randomizer::under(rules, simulation.seed, number));
            let mut games: Vec<_> = numbers.by_ref().take(self.games_at_once()).map(game).collect();
            let mut playing: Vec<&mut UntimedGame> = games.iter_mut().collect();
            while !playing.is_empty() && !watch.has_failed() {
                let moves = self.moves(&Vec::from_iter(playing.iter().map(|it| *it.position())));
                for (game, landing) in playing.iter_mut().zip(moves) {
                    if landing.is_none_or(|it| game.step(it).is_err()) {
                        game.resign();
                    }
                }
                playing.retain(|game| !game.is_over() && game.pieces() < limit);
            }
            outcomes.extend(games.iter().map(|game| Outcome::of(game, limit)));
            watch.set_done(outcomes.len() as u64);
        }
        outcomes
    }
}
