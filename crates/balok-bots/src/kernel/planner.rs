//! Choosing with one next piece in view, which is always searched in full.

use balok_core::{Board, Piece, Placement};

use super::crowd::{self, Crowd, CrowdKernel};
use super::sweep::{Rated, Sweeper};
use crate::tries;

/// It is kept from move to move, so that none allocates.
pub(crate) struct Planner<'a> {
    crowd: Option<Crowd<'a>>,
    sweeper: &'a Sweeper,
    rated: [Rated; 2],
}

impl<'a> Planner<'a> {
    pub(crate) fn of_sweeper(sweeper: &'a Sweeper) -> Self {
        Self { crowd: None, sweeper, rated: [sweeper.blank(), sweeper.blank()] }
    }

    pub(super) fn with_crowd(self, kernel: Option<&'a CrowdKernel>) -> Self {
        Self { crowd: kernel.map(Crowd::new), ..self }
    }

    /// The first move of the best plan for two pieces, and the placements of the second that it tried.
    pub(crate) fn choose(&mut self, board: &Board, pieces: [Piece; 2]) -> Option<(Placement, u64)> {
        let crowd = self.crowd.as_mut().filter(|_| crowd::IS_BUILT && crowd::holds(board));
        let (placement, first_moves) = (crowd.and_then(|crowd| crowd.choose_ahead(board, pieces)))
            .or_else(|| self.sweeper.choose_ahead(board, pieces, &mut self.rated))?;
        Some((placement, first_moves * tries::to_sweep(&pieces[1..], board.size().width())))
    }
}
