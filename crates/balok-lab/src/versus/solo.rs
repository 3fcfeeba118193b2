//! A game with no keys and no clock: just positions and moves.

use std::ops::ControlFlow;

use balok_core::{Board, Piece, Position, Randomizer, Rules};

use super::{Forfeit, NoMove, Player};
use crate::Outcome;

pub(crate) struct Solo<I> {
    pub(crate) position: Position,
    pieces: I,
}

impl Solo<Randomizer> {
    pub(crate) fn seeded(rules: Rules, seed: u64, game: u64) -> Self {
        let position = Position::new(rules, &Board::empty(rules.size()), &[]).with_bag([]);
        Self { position, pieces: Randomizer::bag(seed, game) }
    }
}

impl<I: Iterator<Item = Piece>> Solo<I> {
    /// Shows as many next pieces as the rules do.
    pub(crate) fn fill_queue(&mut self) {
        let missing =
            (1 + self.position.rules().previews()).saturating_sub(self.position.queue().len());
        self.pieces.by_ref().take(missing).for_each(|piece| self.position.reveal(piece));
    }

    /// Plays at most `limit` pieces. `between` hears of each one, and can stop the game.
    pub(crate) fn play(
        &mut self,
        player: &mut dyn Player,
        limit: u64,
        mut between: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<Outcome, Forfeit> {
        let mut outcome = Outcome::default();
        loop {
            self.fill_queue();
            if outcome.pieces == limit || self.position.queue().is_empty() {
                return Ok(Outcome { capped: true, ..outcome });
            }
            let landing = match player.choose(&self.position, &mut || between(0).is_break()) {
                Ok(Some(landing)) => landing,
                Ok(None) | Err(NoMove::Resigned) => return Ok(outcome),
                Err(NoMove::Stopped) => return Ok(Outcome { capped: true, ..outcome }),
                Err(NoMove::Forfeit(forfeit)) => return Err(forfeit),
            };
            let Ok(clear) = self.position.play(landing) else { return Ok(outcome) };
            outcome.pieces += 1;
            outcome.lines += clear.lines as u64;
            outcome.attack += u64::from(clear.attack());
            if between(1).is_break() {
                return Ok(Outcome { capped: true, ..outcome });
            }
        }
    }
}

impl Outcome {
    /// Has a player go on from a position under modern rules, until it tops out, `pieces` run out,
    /// it has placed `limit` or `should_stop` says so. The position is left as the game ends.
    #[doc(hidden)]
    pub fn of_player(
        player: &mut dyn Player,
        position: &mut Position,
        pieces: impl IntoIterator<Item = Piece>,
        limit: u64,
        should_stop: impl Fn() -> bool,
    ) -> Result<Self, Forfeit> {
        let mut solo = Solo { position: *position, pieces: pieces.into_iter() };
        let outcome = solo.play(player, limit, |_| match should_stop() {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        });
        *position = solo.position;
        outcome
    }
}
