//! Every place that a piece can reach, by flooding whole bitboards.
//!
//! For each rotation, one map marks where the piece's bottom left corner fits, and another where it
//! has got to. A shift, a fall or a kick moves all of those at once.
//!
//! Everything is `#[inline(always)]`, so that it is compiled for the caller's instruction set.

use std::array;

use super::Lane;
use crate::falling::entry_column;
use crate::srs::{self, Direction, LONGEST_KICK};
use crate::{Piece, Rotation, Spin};

/// Blocked columns on each side of a map, so that no kick needs a test for the wall.
const MARGIN: usize = LONGEST_KICK;

/// The columns of the maps for boards up to this wide.
pub const fn map_width(board_width: usize) -> usize {
    board_width + 2 * MARGIN
}

/// Where a flood begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// Everywhere above the stack.
    Sky,
    /// Unturned in the middle, in this row. If it does not fit there, it gets nowhere.
    Entry(u32),
}

impl Source {
    /// The quickest start for a piece that enters in row `entry`, above a stack this high.
    #[inline(always)]
    pub fn for_stack(height: u32, entry: u32) -> Self {
        // With this much room, it can reach every spot from which a kick leads into the stack.
        if height + 4 <= entry { Self::Sky } else { Self::Entry(entry) }
    }
}

struct Flood<L, const N: usize> {
    piece: Piece,
    fits: [[L; N]; 4],
    reached: [[L; N]; 4],
    zero: L,
}

/// Tells `found` the rotation, column, spin and rows of every resting place, each set of cells once
/// for each spin. Without `spins`, all are called plain. `N` is the [`map_width`].
///
/// The lanes must have three rows to spare above the stack and the entry.
#[inline(always)]
pub fn flood<L: Lane, const N: usize>(
    columns: &[L],
    piece: Piece,
    source: Source,
    spins: bool,
    mut found: impl FnMut(Rotation, usize, Spin, L),
) {
    let zero = columns[0] & !columns[0];
    let mut flood = Flood { piece, fits: [[zero; N]; 4], reached: [[zero; N]; 4], zero };
    flood.begin(columns, source);
    if spins && piece == Piece::T {
        let corners = flood.corners(columns);
        if flood.has_cornered_rest(&corners) {
            // The way into a place matters now, so the flood cannot stop once all are reached.
            let entry = (source != Source::Sky).then_some(flood.reached[0]);
            flood.spread(false);
            return flood.report_spins(&corners, entry.as_ref(), found);
        }
    }
    flood.spread(true);
    let shapes = piece.rotations().len();
    for rotation in piece.rotations() {
        // Two rotations of I, S and Z give each shape.
        let (own, twin) = (rotation.turns(), rotation.turns() + if shapes == 2 { 2 } else { 0 });
        for at in MARGIN..N - MARGIN {
            let reached = flood.reached[own][at] | flood.reached[twin % 4][at];
            found(rotation, at - MARGIN, Spin::None, reached & resting(flood.fits[own][at]));
        }
    }
}

#[inline(always)]
fn resting<L: Lane>(fits: L) -> L {
    fits & !(fits << 1)
}

/// For each position of a T: whether three corners are solid, and whether both by its point are.
type Corners<L, const N: usize> = [[(L, L); N]; 4];

impl<L: Lane, const N: usize> Flood<L, N> {
    #[inline(always)]
    fn begin(&mut self, columns: &[L], source: Source) {
        for turns in 0..self.rotations() {
            let shape = self.piece.shape(Rotation::new(turns));
            let (cells, places) = (shape.cells(), columns.len() + 1 - shape.width());
            let [a, b, c, d] = [0, 1, 2, 3].map(|cell| cells[cell].1 as u32);
            let under = |cell: usize| &columns[cells[cell].0..][..places];
            let (under_a, under_b, under_c, under_d) = (under(0), under(1), under(2), under(3));
            for x in 0..places {
                let blocked = under_a[x] >> a | under_b[x] >> b | under_c[x] >> c | under_d[x] >> d;
                self.fits[turns][MARGIN + x] = !blocked;
                if source == Source::Sky {
                    self.reached[turns][MARGIN + x] = blocked.above();
                }
            }
        }
        if let Source::Entry(y) = source {
            let at = MARGIN + entry_column(self.piece, columns.len());
            self.reached[0][at] = self.fits[0][at] & (!self.zero >> (L::ROWS - 1)) << y;
        }
    }

    #[inline(always)]
    fn rotations(&self) -> usize {
        if self.piece == Piece::O { 1 } else { 4 }
    }

    /// Moves on until nothing new is reached or, if it `may_stop`, every resting place is.
    #[inline(always)]
    fn spread(&mut self, may_stop: bool) {
        let (mut changed, mut turns) = ((1 << self.rotations()) - 1, 0);
        while changed != 0 && !(may_stop && self.has_reached_every_rest()) {
            while changed & 1 << turns == 0 {
                turns = (turns + 1) % 4;
            }
            changed &= !(1 << turns);
            self.slide(turns);
            for direction in Direction::BOTH.into_iter().take(self.rotations() - 1) {
                let to = direction.applied_to(Rotation::new(turns)).turns();
                let (waiting, mut gained) = (self.reached[turns], self.zero);
                let (kicks, reached) = (
                    srs::kicks(self.piece, Rotation::new(turns), direction),
                    &mut self.reached[to],
                );
                turn(
                    waiting,
                    kicks,
                    &self.fits[to],
                    #[inline(always)]
                    |_, at, landed| {
                        gained = gained | landed & !reached[at];
                        reached[at] = reached[at] | landed;
                    },
                );
                changed |= u32::from(!gained.is_zero()) << to;
            }
        }
    }

    #[inline(always)]
    fn has_reached_every_rest(&self) -> bool {
        let mut missing = self.zero;
        for (fits, reached) in self.fits.iter().zip(&self.reached) {
            for at in MARGIN..N - MARGIN {
                missing = missing | resting(fits[at]) & !reached[at];
            }
        }
        missing.is_zero()
    }

    /// Shifts and falls within one rotation, as far as they go.
    #[inline(always)]
    fn slide(&mut self, turns: usize) {
        let (fits, reached) = (&self.fits[turns], &mut self.reached[turns]);
        loop {
            for at in MARGIN + 1..N - MARGIN {
                reached[at] = reached[at] | reached[at - 1] & fits[at];
            }
            let mut can_fall = self.zero;
            for at in (MARGIN..N - MARGIN).rev() {
                reached[at] = reached[at] | reached[at + 1] & fits[at];
                can_fall = can_fall | reached[at] >> 1 & fits[at] & !reached[at];
            }
            if can_fall.is_zero() {
                return;
            }
            for at in MARGIN..N - MARGIN {
                // Falls of 1, 2, 4 and more rows add up to any distance.
                let (mut open, mut rows) = (fits[at], 1);
                while rows < L::ROWS {
                    reached[at] = reached[at] | reached[at] >> rows & open;
                    (open, rows) = (open & open >> rows, 2 * rows);
                }
            }
        }
    }

    #[inline(always)]
    fn corners(&self, columns: &[L]) -> Corners<L, N> {
        let mut walled = [!self.zero; N];
        walled[MARGIN..MARGIN + columns.len()].copy_from_slice(columns);
        let mut corners = [[(self.zero, self.zero); N]; 4];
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
    fn has_cornered_rest(&self, corners: &Corners<L, N>) -> bool {
        let mut cornered = self.zero;
        for (fits, corners) in self.fits.iter().zip(corners) {
            for at in MARGIN..N - MARGIN {
                cornered = cornered | resting(fits[at]) & corners[at].0;
            }
        }
        !cornered.is_zero()
    }

    #[inline(always)]
    fn report_spins(
        &self,
        corners: &Corners<L, N>,
        entry: Option<&[L; N]>,
        mut found: impl FnMut(Rotation, usize, Spin, L),
    ) {
        for (turns, reached) in self.reached.iter().enumerate() {
            let (mut by_turn, mut by_last_kick) = ([self.zero; N], [self.zero; N]);
            for (from, direction) in
                [(turns + 3, Direction::Clockwise), (turns + 1, Direction::Back)]
            {
                let kicks = srs::kicks(Piece::T, Rotation::new(from), direction);
                turn(
                    self.reached[from % 4],
                    kicks,
                    &self.fits[turns],
                    #[inline(always)]
                    |kick, at, landed| {
                        let map =
                            if kick == srs::LAST_KICK { &mut by_last_kick } else { &mut by_turn };
                        map[at] = map[at] | landed;
                    },
                );
            }
            for at in MARGIN..N - MARGIN {
                let (rests, (three, front)) =
                    (reached[at] & resting(self.fits[turns][at]), corners[turns][at]);
                let entered = entry.filter(|_| turns == 0).map_or(self.zero, |entry| entry[at]);
                let unturned = reached[at - 1] | reached[at + 1] | reached[at] >> 1 | entered;
                let (rotation, x) = (Rotation::new(turns), at - MARGIN);
                found(rotation, x, Spin::None, rests & (!three | unturned));
                found(rotation, x, Spin::Mini, rests & three & by_turn[at] & !front);
                found(
                    rotation,
                    x,
                    Spin::Full,
                    rests & three & (by_turn[at] & front | by_last_kick[at]),
                );
            }
        }
    }
}

/// Turns every `waiting` position, and tells `arrive` each kick's number, column and new rows.
#[inline(always)]
fn turn<L: Lane, const N: usize>(
    mut waiting: [L; N],
    kicks: &[srs::Shift; 5],
    fits: &[L; N],
    mut arrive: impl FnMut(usize, usize, L),
) {
    for (kick, &(dx, dy)) in kicks.iter().enumerate() {
        // The `min` changes nothing, but shows the compiler that no index is out of bounds.
        let offset = MARGIN.wrapping_add_signed(dx).min(2 * MARGIN);
        let rows = dy.unsigned_abs() as u32;
        if dy >= 0 {
            for x in 0..N - 2 * MARGIN {
                let moved = waiting[MARGIN + x] << rows;
                arrive(kick, offset + x, moved & fits[offset + x]);
                // What leaves the lane at the top has found room, and tries no further kick.
                waiting[MARGIN + x] = (moved & !fits[offset + x]) >> rows;
            }
        } else {
            for x in 0..N - 2 * MARGIN {
                let landed = waiting[MARGIN + x] >> rows & fits[offset + x];
                arrive(kick, offset + x, landed);
                waiting[MARGIN + x] = waiting[MARGIN + x] ^ landed << rows;
            }
        }
    }
}
