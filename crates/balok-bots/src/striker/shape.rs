//! The aspects of the board at the end of a plan.

use std::array::from_fn;

use balok_core::Piece;

use super::aspect::{Aspect, Counter};
use super::slot::{self, Heights};
use super::state::{Columns, HEIGHT, State, WIDTH, height_of, stack_height};

const SLOTS: [Aspect; 4] =
    [Aspect::OpenSlots, Aspect::SingleSlots, Aspect::DoubleSlots, Aspect::TripleSlots];

/// A stack with what is worked out of it first.
struct Surface {
    columns: Columns,
    heights: Heights,
    /// The cells beneath each column's top, and the empty ones of those.
    beneath: Columns,
    holes: Columns,
}

/// `until_t` is the number of pieces that come before the next T, the reserve apart.
#[inline(always)]
pub(super) fn measure(state: &State, until_t: i32, counter: &mut impl Counter) {
    let holds_t = state.reserve == Some(Piece::T);
    counter.add(Aspect::BackToBack, state.streak.back_to_back.into());
    counter.add(Aspect::HeldT, holds_t.into());
    counter.add(Aspect::HeldI, (state.reserve == Some(Piece::I)).into());
    counter.add(Aspect::Height, stack_height(&state.columns) as i32);
    let middle = height_of(state.columns[3..7].iter().fold(0, |all, column| all | column));
    counter.add(Aspect::Danger, middle.saturating_sub(HEIGHT / 2).pow(2) as i32);

    let mut shape = Surface::of(state.columns);
    for earlier in 0..2 {
        let Some((filled, rows)) = slot::best(&shape.columns, &shape.heights, &shape.holes) else {
            break;
        };
        counter.add(SLOTS[rows.min(3) as usize], 1);
        counter.add(Aspect::SlotWait, if holds_t || earlier > 0 { 0 } else { until_t });
        if rows < 2 {
            break;
        }
        shape = Surface::of(filled);
    }
    shape.measure_holes(counter);
    shape.measure_surface(counter);
}

/// The bits set in all columns, counted two columns at a time.
#[inline(always)]
fn count(columns: Columns) -> i32 {
    let pair = |&[low, high]: &[u32; 2]| (u64::from(low) | u64::from(high) << 32).count_ones();
    columns.as_chunks().0.iter().map(pair).sum::<u32>() as i32
}

impl Surface {
    #[inline(always)]
    fn of(columns: Columns) -> Self {
        let heights: Heights = from_fn(
            #[inline(always)]
            |x| height_of(columns[x]),
        );
        let beneath: Columns = from_fn(
            #[inline(always)]
            |x| !(u32::MAX << (heights[x] & 31)),
        );
        Self {
            columns,
            heights,
            beneath,
            holes: from_fn(
                #[inline(always)]
                |x| beneath[x] ^ columns[x],
            ),
        }
    }

    #[inline(always)]
    fn measure_holes(&self, counter: &mut impl Counter) {
        let Self { columns, heights, beneath, holes } = self;
        let hole_rows = holes.iter().fold(0, |rows, holes| rows | holes);
        if hole_rows == 0 {
            return;
        }
        // A piece needs two open columns beside a hole to get in.
        let open = |x: usize| beneath.get(x).map_or(0, |beneath| !beneath);
        let way_in = |x: usize| {
            open(x + 1) & open(x + 2) | open(x.wrapping_sub(1)) & open(x.wrapping_sub(2))
        };
        let overhangs = count(from_fn(
            #[inline(always)]
            |x| holes[x] & way_in(x),
        ));
        counter.add(Aspect::Overhangs, overhangs);
        counter.add(Aspect::Cavities, count(*holes) - overhangs);
        counter.add(Aspect::HoleRows, hole_rows.count_ones() as i32);
        counter.add(
            Aspect::Roofs,
            count(from_fn(
                #[inline(always)]
                |x| holes[x] & columns[x] >> 1,
            )),
        );
        let (top, mut cover, mut top_cover) = (height_of(hole_rows), 0, 0);
        for x in 0..WIDTH {
            let hole = height_of(holes[x]);
            cover += if hole == 0 { 0 } else { (heights[x] - hole).min(6) };
            top_cover += if hole == top { heights[x] - hole } else { 0 };
        }
        counter.add(Aspect::Cover, cover as i32);
        counter.add(Aspect::TopCover, top_cover as i32);
    }

    #[inline(always)]
    fn measure_surface(&self, counter: &mut impl Counter) {
        let Self { columns, heights, .. } = self;
        let left = |x: usize| columns.get(x.wrapping_sub(1)).copied().unwrap_or(u32::MAX);
        // Each run of empty cells begins once, and every row has one run.
        let runs = count(from_fn(
            #[inline(always)]
            |x| left(x) & !columns[x],
        )) - u32::BITS as i32;
        counter.add(Aspect::RowChanges, 2 * runs);
        let chessboard = |x: usize| 0x5555_5555 << (x % 2);
        let dark = count(from_fn(
            #[inline(always)]
            |x| columns[x] & chessboard(x),
        ));
        counter.add(Aspect::Parity, (2 * dark - count(*columns)).abs());

        let lowest = (0..WIDTH).fold(u32::MAX, |lowest, x| lowest.min(heights[x] << 4 | x as u32));
        let (well, floor) = (lowest as usize & 15, lowest >> 4);
        let from_wall = well.min(WIDTH - 1 - well);
        counter.add(Aspect::WellAtWall, (from_wall == 0).into());
        counter.add(Aspect::WellNearWall, (from_wall == 1).into());
        let others =
            (0..WIDTH).fold(u32::MAX, |all, x| all & if x == well { u32::MAX } else { columns[x] });
        counter.add(Aspect::ReadyRows, (others >> floor).trailing_ones().min(4) as i32);

        let rest: [i32; WIDTH - 1] = from_fn(
            #[inline(always)]
            |x| if x < well { heights[x] } else { heights[x + 1] } as i32,
        );
        let (mut bumps, mut cliffs, mut crevices, mut drop_in) = (0, 0, 0, HEIGHT as i32);
        for x in 0..WIDTH - 2 {
            let step = rest[x + 1] - rest[x];
            (bumps, cliffs) = (bumps + step.abs(), cliffs + step * step);
            crevices += (drop_in.min(step) - 1).max(0);
            drop_in = -step;
        }
        counter.add(Aspect::Bumps, bumps);
        counter.add(Aspect::Cliffs, cliffs);
        counter.add(Aspect::Crevices, crevices + (drop_in - 1).max(0));
    }
}
