//! Slots that a T can spin into, found by their pattern in many boards at once.
//!
//! Both patterns have a roof with an empty cell beneath, and open to one side of it. A search gives
//! the bit of the slot's bottom row, or 0.

use fearless_simd::prelude::*;

use super::boards::{Boards, Lanes, all, where_any};
use super::state::WIDTH;

/// Each lane's slot that clears the most.
pub(super) struct Slots<S: Simd> {
    /// One more than the rows that it clears, or 0 if there is none.
    pub(super) worth: Lanes<S>,
    /// The cells of a T in it.
    pub(super) cells: Boards<S>,
}

/// `beneath` has the cells at and below each column's top.
#[inline(always)]
pub(super) fn best<S: Simd>(columns: &Boards<S>, beneath: &Boards<S>) -> Slots<S> {
    let zero = all(columns[0].token(), 0);
    let mut best = Slots::<S> { worth: zero, cells: [zero; WIDTH] };
    for roof in 0..WIDTH {
        for step in [1, -1] {
            let (middle, far) =
                (roof.wrapping_add_signed(step), roof.wrapping_add_signed(2 * step));
            if far >= WIDTH {
                continue;
            }
            let flat = flat::<S>(columns, beneath, [roof, middle, far]);
            let upright = upright::<S>(columns, beneath, [roof, middle, far]);
            if (flat | upright).simd_eq(0).all_true() {
                continue;
            }
            let has_way_in = way_in::<S>(columns, [roof, middle, far], step);
            let upright = upright & has_way_in & !where_any::<S>(flat);
            let mut cells = [zero; WIDTH];
            cells[roof] = flat << 1 | upright | upright << 1 | upright << 2;
            cells[middle] = flat | (flat | upright) << 1;
            cells[far] = flat << 1;
            best.take_better(columns, &cells, where_any::<S>(flat | upright));
        }
    }
    best
}

impl<S: Simd> Slots<S> {
    #[inline(always)]
    fn take_better(&mut self, columns: &Boards<S>, cells: &Boards<S>, is_slot: Lanes<S>) {
        let mut full = is_slot;
        for x in 0..WIDTH {
            full &= columns[x] | cells[x];
        }
        let worth = (full.count_ones() + 1) & is_slot;
        let is_better = worth.simd_gt(self.worth);
        self.worth = self.worth.max(worth);
        for (own, &cells) in self.cells.iter_mut().zip(cells) {
            *own = is_better.select(cells, *own);
        }
    }
}

#[inline(always)]
fn top<S: Simd>(beneath: Lanes<S>) -> Lanes<S> {
    beneath ^ beneath >> 1
}

/// ```text
/// #..
/// TTT
/// #T#
/// ```
#[inline(always)]
fn flat<S: Simd>(
    columns: &Boards<S>,
    beneath: &Boards<S>,
    [roof, middle, far]: [usize; 3],
) -> Lanes<S> {
    let roof = columns[roof];
    roof & !(roof >> 1) & roof >> 2 & !beneath[middle] & top::<S>(beneath[far])
}

/// The T slides in flat beneath the roof, and the last kick takes it down.
///
/// ```text
/// .#..
/// ....
/// #T#?
/// ?TT?
/// #T#?
/// ```
#[inline(always)]
fn upright<S: Simd>(
    columns: &Boards<S>,
    beneath: &Boards<S>,
    [roof, middle, far]: [usize; 3],
) -> Lanes<S> {
    let roof = columns[roof];
    let shaft = roof >> 4 & !(roof | roof >> 1 | roof >> 2 | roof >> 3);
    shaft & top::<S>(beneath[middle]) >> 2 & !(columns[middle] >> 1 | beneath[far] >> 3)
}

/// The bottom rows from which an upright T has its corners, and can get in.
#[inline(always)]
fn way_in<S: Simd>(columns: &Boards<S>, [roof, middle, far]: [usize; 3], step: isize) -> Lanes<S> {
    let wall = all(columns[0].token(), u32::MAX);
    let behind = *columns.get(roof.wrapping_add_signed(-step)).unwrap_or(&wall);
    let beyond = *columns.get(far.wrapping_add_signed(step)).unwrap_or(&wall);
    let two_corners = behind & behind >> 2 | columns[middle] & (behind | behind >> 2);
    // Beyond the far column it needs room to slide in from, or a wall to be kicked off.
    two_corners & !(beyond >> 3 ^ beyond >> 4)
}
