//! Every place that a piece can reach, by flooding whole bitboards.
//!
//! For each rotation, one map marks where the piece's bottom left corner fits, and another where it
//! has got to. A shift, a fall or a kick moves all of those at once.
//!
//! Everything is `#[inline(always)]`, so that it is compiled for the caller's instruction set.

use super::Lane;
use crate::falling::entry_column;
use crate::rules::Turning;
use crate::srs::{self, Direction, LONGEST_KICK};
use crate::{Piece, Rotation, Spin};

/// Blocked columns on each side of a map, so that no kick needs a test for the wall.
pub(super) const MARGIN: usize = LONGEST_KICK;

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

pub(super) struct Flood<L, const N: usize> {
    pub(super) piece: Piece,
    pub(super) turning: Turning,
    pub(super) fits: [[L; N]; 4],
    pub(super) reached: [[L; N]; 4],
    pub(super) zero: L,
}

/// Tells `found` the rotation, column, spin and rows of every resting place, each set of cells once
/// for each spin. `N` is the [`map_width`].
///
/// The lanes must have three rows to spare above the stack and the entry.
#[inline(always)]
pub fn flood<L: Lane, const N: usize>(
    columns: &[L],
    piece: Piece,
    source: Source,
    turning: Turning,
    mut found: impl FnMut(Rotation, usize, Spin, L),
) {
    let zero = columns[0] & !columns[0];
    let mut flood = Flood { piece, turning, fits: [[zero; N]; 4], reached: [[zero; N]; 4], zero };
    flood.begin(columns, source);
    let when_stuck = turning.spins.when_stuck(piece);
    let entry = (source != Source::Sky).then_some(flood.reached[0]);
    // A piece could be stuck just where it enters, and has not turned then.
    let may_enter_stuck = when_stuck != Spin::None && entry.is_some();
    if turning.spins.counts_corners(piece) || may_enter_stuck {
        let corners = flood.corners(columns);
        if may_enter_stuck || flood.has_cornered_rest(&corners) {
            // The way into a place matters now, so the flood cannot stop once all are reached.
            flood.spread(false);
            return flood.report_spins(&corners, entry.as_ref(), found);
        }
    }
    flood.spread(true);
    for rotation in piece.rotations() {
        let [own, twin] = flood.twins(rotation);
        for at in MARGIN..N - MARGIN {
            let rests =
                (flood.reached[own][at] | flood.reached[twin][at]) & resting(flood.fits[own][at]);
            if when_stuck == Spin::None {
                found(rotation, at - MARGIN, Spin::None, rests);
            } else {
                // Nothing but a turn leads to where a piece is stuck.
                let stuck = flood.stuck(own, at);
                found(rotation, at - MARGIN, Spin::None, rests & !stuck);
                found(rotation, at - MARGIN, when_stuck, rests & stuck);
            }
        }
    }
}

#[inline(always)]
pub(super) fn resting<L: Lane>(fits: L) -> L {
    fits & !(fits << 1)
}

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

    /// Two rotations of I, S and Z give each shape. For other pieces both are the same.
    #[inline(always)]
    pub(super) fn twins(&self, rotation: Rotation) -> [usize; 2] {
        let has_twins = self.piece.rotations().len() == 2;
        [rotation.turns(), (rotation.turns() + if has_twins { 2 } else { 0 }) % 4]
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
            if self.piece == Piece::O {
                return;
            }
            let from = Rotation::new(turns);
            for direction in Direction::BOTH {
                let kicks = srs::kicks(self.turning.system, self.piece, from, direction);
                changed |= self.turn_all(turns, direction.applied_to(from).turns(), kicks);
            }
            if self.turning.has_half_turn {
                changed |= self.turn_all(turns, (turns + 2) % 4, srs::half_kicks(self.piece, from));
            }
        }
    }

    /// Turns all that one rotation has reached. It gives the bit of the other, if that gains a place.
    #[inline(always)]
    fn turn_all(&mut self, from: usize, to: usize, kicks: &[srs::Shift]) -> u32 {
        let (waiting, mut gained, reached) = (self.reached[from], self.zero, &mut self.reached[to]);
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
        u32::from(!gained.is_zero()) << to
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
}

/// Turns every `waiting` position, and tells `arrive` each kick's number, column and new rows.
#[inline(always)]
pub(super) fn turn<L: Lane, const N: usize>(
    mut waiting: [L; N],
    kicks: &[srs::Shift],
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
