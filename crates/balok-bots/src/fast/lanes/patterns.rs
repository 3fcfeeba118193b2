//! The features that depend on single cells beside the piece. They are counted again in just the columns
//! that it can change.

use fearless_simd::prelude::*;

use super::stacks::{Stacks, WALLS};
use super::survey::transitions;
use crate::fast::bits::well_depths;
use crate::fast::boards::{Bits, Columns};
use crate::fast::formulas::{Needs, Sheet};
use crate::fast::moves::covered;
use crate::fast::row::Row;
use crate::greedy::Feature::{self, *};

pub(super) const PATTERNS: &[Feature] = &[RowTransitions, Wells, RowsWithHoles];

/// Each game's packed shape in one pass, of up to `span` columns, and its landing height in each column.
pub(super) struct Landings<'a> {
    pub(super) shape: &'a Row<i16>,
    pub(super) span: usize,
    pub(super) y: &'a [Row<i16>],
}

/// Fills in a block for each column. The transitions and wells are those of the changed columns alone.
#[inline(always)]
pub(super) fn count<S: Simd, B: Bits>(
    simd: S,
    needs: &Needs,
    stacks: &Stacks<B>,
    landings: &Landings<'_>,
    sheet: &mut Sheet,
) {
    let (zero, one, low_four, span) =
        (B::all(simd, 0), B::all(simd, 1), B::all(simd, 15), landings.span);
    for part in Columns::<S, B>::covering(simd, stacks.games) {
        let shape = B::read(part, landings.shape);
        let cells = [shape & low_four, shape >> 4 & low_four, shape >> 8 & low_four, shape >> 12];
        for (x, (rows, y)) in sheet.blocks().zip(landings.y).enumerate() {
            // The piece's columns are the third to the sixth.
            let (lift, around) = (one << B::read(part, y), &stacks.walled[WALLS + x - 2..][..8]);
            let mut columns = [zero; 8];
            for at in 0..8 {
                columns[at] = part.of(&around[at]);
            }
            let (mut hole_rows, mut of_rows, mut wells) = (part.of(&stacks.hole_rows), zero, zero);
            for at in (0..4).take_while(|&at| at < 2 || at < span) {
                columns[2 + at] |= cells[at] * lift;
                if needs.any(&[RowsWithHoles]) {
                    hole_rows |= covered(cells[at] * lift, part.of(&stacks.surfaces[x + at]), one);
                }
            }
            if needs.any(&[RowsWithHoles]) {
                B::write(part, hole_rows.count_ones(), &mut rows[RowsWithHoles as usize]);
            }
            if needs.any(&[RowTransitions]) {
                for at in (0..5).take_while(|&at| at < 3 || at <= span) {
                    of_rows += transitions(columns[1 + at], columns[2 + at]);
                }
                B::write(part, of_rows, &mut rows[RowTransitions as usize]);
            }
            if needs.any(&[Wells]) {
                for three in { columns }.windows(3).take(span + 2) {
                    wells += well_depths(three[0] & three[2] & !three[1], three[1]);
                }
                B::write(part, wells, &mut rows[Wells as usize]);
            }
        }
    }
}
