//! The `priority` bot on all placements at once: each priority keeps only its best lanes.

use balok_core::{Piece, Placement};
use fearless_simd::prelude::*;
use fearless_simd::u8x32;

use super::Mover;
use super::columns::{Columns, ones_where};
use super::lanes::{BLOCK, Block, Drops, LandingRows, Lanes, PieceLanes};
use super::stack::{Stack, fullest_row};
use crate::{Priorities, Priority};

/// One byte for each lane, of which more is better and 0 is kept for lanes that are out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Key {
    Lines,
    NearFull,
    NewHoles,
    Depth,
    FullestRow,
    FullestRowCount,
}

type Keys<S> = [u8x32<S>; 6];

#[derive(Debug)]
pub(super) struct Tables {
    order: Vec<Key>,
    all_rows: bool,
}

impl Tables {
    pub(super) fn new(order: &Priorities) -> Self {
        let keys = |priority: &Priority| -> &[Key] {
            match priority {
                Priority::Lines => &[Key::Lines],
                Priority::NearFull => &[Key::NearFull],
                Priority::NewHoles => &[Key::NewHoles],
                Priority::Depth => &[Key::Depth],
                Priority::FullestRow => &[Key::FullestRow, Key::FullestRowCount],
            }
        };
        let order: Vec<Key> = order.as_slice().iter().flat_map(keys).copied().collect();
        Self { all_rows: order.contains(&Key::FullestRow), order }
    }

    #[inline(always)]
    pub(super) fn best<S: Simd, C: Columns<S>>(
        &self,
        lanes: &PieceLanes,
        stack: &Stack<S, C>,
    ) -> Option<Placement> {
        let mut drops = Drops::default();
        let lane = self.best_lane(lanes, stack, &mut drops)?;
        Some(drops.placement(lanes, lane))
    }

    #[inline(always)]
    fn best_lane<S: Simd, C: Columns<S>>(
        &self,
        lanes: &PieceLanes,
        stack: &Stack<S, C>,
        drops: &mut Drops,
    ) -> Option<usize> {
        match lanes.blocks.len() {
            1 => self.choose::<S, C, 1>(lanes, stack, drops),
            _ => self.choose::<S, C, 2>(lanes, stack, drops),
        }
    }

    /// The best lane of `N` blocks.
    #[inline(always)]
    fn choose<S: Simd, C: Columns<S>, const N: usize>(
        &self,
        lanes: &PieceLanes,
        stack: &Stack<S, C>,
        drops: &mut Drops,
    ) -> Option<usize> {
        let zero = u8x32::splat(stack.simd, 0);
        let (mut keys, mut alive) = ([[zero; 6]; N], [zero; N]);
        for index in 0..N {
            let block = &lanes.blocks[index];
            let landing = block.land(stack);
            drops.keep(index, &landing);
            let touched = fill_keys(block, &landing, &mut keys[index]);
            if self.all_rows {
                fill_all_rows_keys(stack, touched, &mut keys[index]);
                let mut clearing = (landing.full_rows() & landing.fits).simd_ne(0).to_bitmask();
                while clearing != 0 {
                    // A completed row may have been the fullest, so these lanes are counted anew.
                    let lane = clearing.trailing_zeros() as usize;
                    let (most, rows) =
                        fullest_row(stack.fills_after(drops.get(lanes, index * BLOCK + lane)));
                    keys[index][Key::FullestRow as usize][lane] = most + 1;
                    keys[index][Key::FullestRowCount as usize][lane] = rows + 1;
                    clearing &= clearing - 1;
                }
            }
            alive[index] = landing.fits;
        }
        for &key in &self.order {
            let (mut values, mut best) = ([zero; N], zero);
            for index in 0..N {
                values[index] = keys[index][key as usize] & alive[index];
                best = best.max(values[index]);
            }
            let best = u8x32::splat(stack.simd, best.reduce_max());
            for index in 0..N {
                alive[index] &= ones_where(values[index].simd_eq(best));
            }
        }
        let mut winners = 0;
        for (index, alive) in alive.into_iter().enumerate() {
            winners |= alive.simd_eq(0xff).to_bitmask() << (index * BLOCK);
        }
        (winners != 0).then_some(winners.trailing_zeros() as usize)
    }
}

/// Works out the four usual keys, and gives `near_full` and `near_full_rows`.
#[inline(always)]
fn fill_keys<S: Simd>(
    block: &Block,
    landing: &LandingRows<S>,
    keys: &mut Keys<S>,
) -> [u8x32<S>; 2] {
    let simd = landing.y.token();
    let zero = u8x32::splat(simd, 0);
    let (mut unfinished, mut near_full, mut lines) = ([zero; 4], zero, zero);
    for (row, unfinished) in unfinished.iter_mut().enumerate() {
        let cells = block.row_cells[row].load(simd);
        let left_out = landing.completes[row] | ones_where(cells.simd_eq(0));
        *unfinished = (landing.fills[row] + cells) & !left_out;
        near_full = near_full.max(*unfinished);
        lines -= landing.completes[row];
    }
    let mut rows = zero;
    for fill in unfinished {
        rows -= ones_where(fill.simd_eq(near_full.max(1)));
    }
    let [_, second, third, fourth] = &block.row_cells;
    let upper = third.load(simd) + fourth.load(simd);
    let cell_heights = landing.y * 4 + second.load(simd) + upper + upper + fourth.load(simd);
    keys[Key::Lines as usize] = lines + 1;
    keys[Key::NearFull as usize] = near_full * 8 + rows + 1;
    keys[Key::NewHoles as usize] = !landing.new_holes();
    keys[Key::Depth as usize] = !cell_heights;
    [near_full, rows]
}

/// The two keys of `fullest_row`, for the lanes that complete no row.
#[inline(always)]
fn fill_all_rows_keys<S: Simd, C: Columns<S>>(
    stack: &Stack<S, C>,
    [near_full, near_full_rows]: [u8x32<S>; 2],
    keys: &mut Keys<S>,
) {
    let (most, rows) = fullest_row(stack.fills);
    let fullest = near_full.max(most);
    let touched = ones_where(fullest.simd_eq(near_full)) & near_full_rows;
    let untouched = ones_where(fullest.simd_eq(most)) & rows;
    keys[Key::FullestRow as usize] = fullest + 1;
    keys[Key::FullestRowCount as usize] = touched + untouched + 1;
}

impl<S: Simd, C: Columns<S>> Mover<S, C> for Tables {
    type Memory = Drops;

    #[inline(always)]
    fn start(&self, _: &Stack<S, C>) -> Drops {
        Drops::default()
    }

    #[inline(always)]
    fn play(
        &self,
        lanes: &Lanes,
        stack: &mut Stack<S, C>,
        drops: &mut Drops,
        piece: Piece,
    ) -> Option<u32> {
        let lanes = &lanes.pieces[piece as usize];
        let lane = self.best_lane(lanes, stack, drops)?;
        let drop = drops.get(lanes, lane);
        stack.play(drop);
        Some(drop.full_rows.count_ones())
    }
}
