//! Which of a flood's resting places are spins. `Falling::judged` is the reference implementation.

use std::array;

use super::Lane;
use super::flood::{Flood, MARGIN, resting, turn};
use crate::srs::{self, Direction};
use crate::{Piece, Rotation, Spin};

/// For each position of a T: whether three corners are solid, and whether both by its point are.
type Corners<L, const N: usize> = [[(L, L); N]; 4];

impl<L: Lane, const N: usize> Flood<L, N> {
    /// The rows from which the piece can move neither sideways nor up.
    #[inline(always)]
    pub(super) fn stuck(&self, turns: usize, at: usize) -> L {
        let fits = &self.fits[turns];
        !(fits[at - 1] | fits[at + 1] | fits[at] >> 1)
    }

    /// None are solid for a piece that is not judged by them.
    #[inline(always)]
    pub(super) fn corners(&self, columns: &[L]) -> Corners<L, N> {
        let mut walled = [!self.zero; N];
        walled[MARGIN..MARGIN + columns.len()].copy_from_slice(columns);
        let mut corners = [[(self.zero, self.zero); N]; 4];
        if self.piece != Piece::T {
            return corners;
        }
        for (turns, corners) in corners.iter_mut().enumerate() {
            let (left, bottom) = srs::corner(Piece::T, Rotation::new(turns));
            for at in MARGIN..N - MARGIN {
                let solid: [L; 4] = array::from_fn(
                    #[inline(always)]
                    |corner| {
                        let (dx, dy) = srs::CORNERS[(turns + corner) % 4];
                        let column = walled[at.wrapping_add_signed(dx - left)];
                        // Beneath row 0 is the floor.
                        if dy < bottom { !(!column << 1) } else { column >> (dy - bottom) as u32 }
                    },
                );
                let (front, back) = (solid[0] & solid[1], solid[2] & solid[3]);
                corners[at] = (front & (solid[2] | solid[3]) | back & (solid[0] | solid[1]), front);
            }
        }
        corners
    }

    #[inline(always)]
    pub(super) fn has_cornered_rest(&self, corners: &Corners<L, N>) -> bool {
        let mut cornered = self.zero;
        for (fits, corners) in self.fits.iter().zip(corners) {
            for at in MARGIN..N - MARGIN {
                cornered = cornered | resting(fits[at]) & corners[at].0;
            }
        }
        !cornered.is_zero()
    }

    /// Where turns into a rotation arrive: by any kick, and by one that makes a spin full.
    #[inline(always)]
    fn arrivals(&self, to: usize, by_turn: &mut [L; N], by_full_kick: &mut [L; N]) {
        let last_kick_is_full = self.turning.spins.last_kick_is_full(Rotation::new(to));
        for (from, direction) in [(to + 3, Direction::Clockwise), (to + 1, Direction::Back)] {
            turn(
                self.reached[from % 4],
                srs::kicks(self.turning.system, self.piece, Rotation::new(from), direction),
                &self.fits[to],
                #[inline(always)]
                |kick, at, landed| {
                    let is_full = kick == srs::LAST_KICK && last_kick_is_full;
                    let map = if is_full { &mut *by_full_kick } else { &mut *by_turn };
                    map[at] = map[at] | landed;
                },
            );
        }
        if self.turning.has_half_turn {
            turn(
                self.reached[(to + 2) % 4],
                srs::half_kicks(self.piece, Rotation::new(to + 2)),
                &self.fits[to],
                #[inline(always)]
                |_, at, landed| by_turn[at] = by_turn[at] | landed,
            );
        }
    }

    /// Reports each resting place once for each spin that some way into it gives.
    #[inline(always)]
    pub(super) fn report_spins(
        &self,
        corners: &Corners<L, N>,
        entry: Option<&[L; N]>,
        mut found: impl FnMut(Rotation, usize, Spin, L),
    ) {
        let when_stuck = self.turning.spins.when_stuck(self.piece);
        let all_if = |is_so: bool| if is_so { !self.zero } else { self.zero };
        let (stuck_is_mini, stuck_is_full) =
            (all_if(when_stuck == Spin::Mini), all_if(when_stuck == Spin::Full));
        for rotation in self.piece.rotations() {
            let [own, twin] = self.twins(rotation);
            let (mut by_turn, mut by_full_kick) = ([self.zero; N], [self.zero; N]);
            for to in (own..=twin).step_by(2) {
                self.arrivals(to, &mut by_turn, &mut by_full_kick);
            }
            let reached = |at: usize| self.reached[own][at] | self.reached[twin][at];
            for at in MARGIN..N - MARGIN {
                let (rests, (three, front)) =
                    (reached(at) & resting(self.fits[own][at]), corners[own][at]);
                let entered = entry.filter(|_| own == 0).map_or(self.zero, |entry| entry[at]);
                let unturned = reached(at - 1) | reached(at + 1) | reached(at) >> 1 | entered;
                let stuck = self.stuck(own, at) & !three & (stuck_is_mini | stuck_is_full);
                let turned_stuck = stuck & (by_turn[at] | by_full_kick[at]);
                let mini = three & by_turn[at] & !front | turned_stuck & stuck_is_mini;
                let full =
                    three & (by_turn[at] & front | by_full_kick[at]) | turned_stuck & stuck_is_full;
                found(rotation, at - MARGIN, Spin::None, rests & (!(three | stuck) | unturned));
                found(rotation, at - MARGIN, Spin::Mini, rests & mini);
                found(rotation, at - MARGIN, Spin::Full, rests & full);
            }
        }
    }
}
