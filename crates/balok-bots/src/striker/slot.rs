//! Slots that a T can spin into, found by their pattern.

use balok_core::bitboards::clear_rows;

use super::state::{Columns, WIDTH};

pub(super) type Heights = [u32; WIDTH];

/// The board after a T has filled the slot that clears the most, and the rows that it clears.
#[inline(always)]
pub(super) fn best(
    columns: &Columns,
    heights: &Heights,
    holes: &Columns,
) -> Option<(Columns, u32)> {
    let mut best: Option<(Columns, u32)> = None;
    // Both patterns have a roof with an empty cell beneath, and open to one side of it.
    for (roof, &holes) in holes.iter().enumerate() {
        if holes == 0 {
            continue;
        }
        for step in [1, -1] {
            let [middle, far] = [1, 2].map(|steps| roof.wrapping_add_signed(steps * step));
            if far >= WIDTH {
                continue;
            }
            let at = [roof, middle, far];
            let Some(cells) =
                flat(columns, heights, at).or_else(|| upright(columns, heights, at, step))
            else {
                continue;
            };
            let mut filled = *columns;
            for (x, cells) in at.into_iter().zip(cells) {
                filled[x] |= cells;
            }
            let rows = clear_rows(&mut filled);
            if best.is_none_or(|(_, most)| rows > most) {
                best = Some((filled, rows));
            }
        }
    }
    best
}

/// ```text
/// #..
/// TTT
/// #T#
/// ```
#[inline(always)]
fn flat(columns: &Columns, heights: &Heights, [roof, middle, far]: [usize; 3]) -> Option<[u32; 3]> {
    let bottom = heights[far].checked_sub(1)?;
    let is_slot = heights[middle] <= bottom && columns[roof] >> bottom & 0b111 == 0b101;
    is_slot.then_some([0b10 << bottom, 0b11 << bottom, 0b10 << bottom])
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
fn upright(
    columns: &Columns,
    heights: &Heights,
    [roof, middle, far]: [usize; 3],
    step: isize,
) -> Option<[u32; 3]> {
    let entry = heights[middle];
    let bottom = entry.checked_sub(3)?;
    if columns[roof] >> bottom & 0b11111 != 0b10000
        || columns[middle] >> bottom & 0b10 != 0
        || heights[far] > entry
    {
        return None;
    }
    let column = |x: usize| columns.get(x).copied().unwrap_or(u32::MAX);
    let (behind, beyond) =
        (column(roof.wrapping_add_signed(-step)), column(far.wrapping_add_signed(step)));
    let corners = (behind >> bottom & 0b101).count_ones() + (columns[middle] >> bottom & 1);
    // Beyond the far column it needs room to slide in from, or a wall to be kicked off.
    let has_way_in = matches!(beyond >> entry & 0b11, 0b00 | 0b11);
    (corners >= 2 && has_way_in).then_some([0b111 << bottom, 0b10 << bottom, 0])
}
