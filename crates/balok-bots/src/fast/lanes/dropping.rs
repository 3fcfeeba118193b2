//! Dropping each game's shape in every column, which gives the features of the move.

use fearless_simd::prelude::*;

use super::passes::Pass;
use super::survey::Survey;
use crate::fast::bits::look_up_in;
use crate::fast::formulas::Needs;
use crate::fast::row::{Part, PerLane};
use crate::greedy::Feature::{self, *};

/// How each game's piece lies in one column.
#[derive(Clone, Copy)]
pub(super) struct Lie {
    pub(super) y: PerLane,
    /// The empty cells beneath each of its columns.
    pub(super) gaps: [PerLane; 4],
    /// The features of the move, each at its number.
    pub(super) counts: [PerLane; OF_MOVE],
}

/// The features of a move come first.
pub(super) const OF_MOVE: usize = ErodedCells as usize + 1;

impl Lie {
    #[inline(always)]
    pub(super) fn get<S: Simd>(&self, part: Part<S>, feature: Feature) -> S::u8s {
        part.of(&self.counts[feature as usize])
    }
}

/// Each game's entry in as many tables as `found` has room for.
#[inline(always)]
pub(super) fn each_of<S: Simd, V, const N: usize>(
    tables: &[[u8; 16]],
    pieces: V,
    mut found: [V; N],
) -> [V; N]
where
    V: SimdBase<S, Element = u8, Block = fearless_simd::u8x16<S>, ByteVector = V>,
{
    for at in 0..N {
        found[at] = look_up_in(&tables[at], pieces);
    }
    found
}

/// Fills in a lie for each column, for shapes of up to `SPAN` columns and `ROWS` rows. Each column also gets
/// a bit for each game where the piece fits, and where it completes a row.
#[inline(always)]
pub(super) fn drop_all<S: Simd, const SPAN: usize, const ROWS: usize>(
    part: Part<S>,
    (needs, pass, pieces): (&Needs, &Pass, S::u8s),
    survey: &Survey,
    lies: &mut [Lie],
    [fitting, clearing]: [&mut [u64]; 2],
) {
    let (zero, size) = (part.splat(0), needs.layout.0);
    let (underside, cells) = (
        each_of(&pass.underside, pieces, [zero; SPAN]),
        each_of(&pass.row_cells, pieces, [zero; ROWS]),
    );
    let [too_high, too_far, is_wide, depth] =
        each_of(&[pass.too_high, pass.too_far, pass.is_wide, pass.depth], pieces, [zero; 4]);
    let columns = lies.iter_mut().zip(survey.tops[1..].windows(SPAN));
    let bits = fitting.iter_mut().zip(clearing);
    for (x, ((lie, tops), (fitting, clearing))) in (0_u8..).zip(columns.zip(bits)) {
        // 1. The piece rests on whichever column holds it up highest.
        let (mut y, mut new_holes) = (zero, zero);
        for at in 0..SPAN {
            y = y.max(part.of(&tops[at].height).saturating_sub(underside[at]));
        }
        for at in 0..SPAN {
            // Only the last column can be one that the shape lacks.
            let gap = (y + underside[at] - part.of(&tops[at].height))
                & if at + 1 == SPAN { is_wide } else { !zero };
            new_holes += gap;
            if needs.are_of_the_board() {
                part.keep(gap, &mut lie.gaps[at]);
            }
        }
        part.keep(y, &mut lie.y);
        *fitting |= part.lanes(y.simd_lt(too_high) & too_far.simd_gt(x));

        // 2. It adds its cells to the rows that it lands in.
        let (mut fills, mut lines, mut in_lines) =
            (survey.fills.rows_from::<S, ROWS>(part, y, size.height()), zero, zero);
        for (fill, cells) in fills.iter_mut().zip(cells) {
            let is_full = (*fill + cells).simd_eq(size.width() as u8);
            (lines, in_lines) =
                (is_full.select(lines + 1, lines), is_full.select(in_lines + cells, in_lines));
            *fill = (is_full | cells.simd_eq(0)).select(zero, *fill + cells);
        }
        *clearing |= part.lanes(lines.simd_ne(0));

        // 3. The features follow from those two.
        let counts = &mut lie.counts;
        part.keep(lines, &mut counts[Lines as usize]);
        part.keep(new_holes, &mut counts[NewHoles as usize]);
        if needs.any(&[Depth]) {
            part.keep(depth - (y << 2), &mut counts[Depth as usize]);
        }
        if needs.any(&[LandingHeight, ErodedCells]) {
            part.keep(y + y + size.height() as u8 - too_high, &mut counts[LandingHeight as usize]);
            part.keep(lines * in_lines, &mut counts[ErodedCells as usize]);
        }
        if needs.any(&[NearFull, NearFullRows, FullestRow, FullestRowCount]) {
            let (mut most, mut rows) = (zero, zero);
            for fill in fills {
                most = most.max(fill);
            }
            for fill in fills {
                rows = fill.simd_eq(most.max(1)).select(rows + 1, rows);
            }
            part.keep(most, &mut counts[NearFull as usize]);
            part.keep(rows, &mut counts[NearFullRows as usize]);
        }
    }
}
