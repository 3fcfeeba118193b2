//! One next piece: the board after each first move gets a lane, as if it were a game of its own.

use balok_core::{Board, Piece, Placement};

use super::passes::spot_of;
use super::round::GameLanes;
use crate::fast::instruction_set::with_simd;
use crate::fast::per_lane::LANES;

impl GameLanes<'_> {
    /// The first move of the best plan for two pieces, and how many first moves there are. It is `None`
    /// too if one of them outgrows the lanes.
    pub(in crate::fast) fn choose_ahead(
        &mut self,
        board: &Board,
        [piece, next]: [Piece; 2],
    ) -> Option<(Placement, u64)> {
        let mut firsts = Vec::with_capacity(4 * board.size().width());
        board.placements(piece).for_each(|placement| firsts.push(placement));
        let mut best = None;
        for firsts in firsts.chunks(LANES) {
            self.seat_copies(board, firsts.len());
            self.deal(std::iter::repeat(piece));
            for (lane, &placement) in firsts.iter().enumerate() {
                (self.moves.spot.0[lane], self.moves.y.0[lane]) =
                    (spot_of(placement), placement.y() as u8);
            }
            let (scores, of_moves) = with_simd!(self.kernel.set, simd => self.play_given(simd))?;
            self.deal(std::iter::repeat(next));
            with_simd!(self.kernel.set, simd => self.choose(simd));
            for (lane, second) in self.best_scores().enumerate() {
                // A plan that places both pieces beats any that does not.
                let worth = second.map_or((false, scores[lane]), |it| (true, of_moves[lane] + it));
                if best.is_none_or(|(most, _)| worth > most) {
                    best = Some((worth, firsts[lane]));
                }
            }
        }
        best.map(|(_, placement)| (placement, firsts.len() as u64))
    }
}
