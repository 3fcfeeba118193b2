//! Choosing with one next piece in view, which is always searched in full.

use balok_core::{Board, Piece, Placement};

use super::batched::{self, BatchedKernel, GameLanes};
use super::sweep::{RatedDrops, Sweeper};
use crate::search::tries;

/// It is kept from move to move, so that none allocates.
pub(crate) struct Planner<'a> {
    batched: Option<GameLanes<'a>>,
    sweeper: &'a Sweeper,
    rated: [RatedDrops; 2],
}

impl<'a> Planner<'a> {
    pub(super) fn new(sweeper: &'a Sweeper, kernel: Option<&'a BatchedKernel>) -> Self {
        Self {
            batched: kernel.map(GameLanes::new),
            sweeper,
            rated: [sweeper.blank(), sweeper.blank()],
        }
    }

    /// The first move of the best plan for two pieces, and the placements of the second that it tried.
    pub(crate) fn choose(&mut self, board: &Board, pieces: [Piece; 2]) -> Option<(Placement, u64)> {
        let batched = self.batched.as_mut().filter(|_| batched::holds(board));
        let (placement, first_moves) = (batched
            .and_then(|batched| batched.choose_ahead(board, pieces)))
        .or_else(|| self.sweeper.choose_ahead(board, pieces, &mut self.rated))?;
        Some((placement, first_moves * tries::to_sweep(&pieces[1..], board.size().width())))
    }
}
