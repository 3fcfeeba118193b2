//! The bound of every spot in every game, with a byte for each game.

use fearless_simd::prelude::*;

use super::passes::{FAR_ABOVE, Pass, SPOTS_A_PASS};
use super::round::{GameLanes, Spot};
use crate::fast::bits::{filled_down, look_up_in, ones_where};
use crate::fast::bound::{Beneath, Beside, Footing, Holes, NEVER, Prices, cliff};
use crate::fast::per_lane::{Part, PerLane};

/// What the bound needs to know about one column, or about a wall.
#[derive(Clone, Copy)]
pub(super) struct Top {
    height: PerLane,
    /// The lowest height among this column and all to its left, and the same to its right.
    lowest: [PerLane; 2],
    /// Those of the neighbour on the left, and on the right.
    cliffs: [PerLane; 2],
    refund: PerLane,
    has_hole: PerLane,
    first_hole: PerLane,
}

impl Top {
    pub(super) const WALL: Self = Self {
        height: PerLane([FAR_ABOVE; _]),
        lowest: [PerLane([FAR_ABOVE; _]); 2],
        cliffs: [PerLane::ZERO; 2],
        refund: PerLane::ZERO,
        has_hole: PerLane::ZERO,
        first_hole: PerLane::ZERO,
    };
}

/// One part of the games, while its spots are being bounded.
struct Bounding<'a, S: Simd> {
    part: Part<S>,
    prices: &'a Prices,
    /// Entry `1 + x` is column `x`.
    tops: &'a [Top],
    spots: &'a mut [Spot],
    pieces: S::u8s,
    /// The lowest row that has no hole, and so can be completed.
    first_open_row: S::u8s,
    lowest_guess: S::u8s,
    /// The spot of that guess, and its landing height.
    favourite: [S::u8s; 2],
}

impl GameLanes<'_> {
    /// Bounds every spot of some games, and chooses each one's first spot of the lowest guess.
    #[inline(always)]
    pub(super) fn bound<S: Simd>(&mut self, part: Part<S>) {
        let first_open_row = self.survey(part);
        let mut bounding = Bounding {
            part,
            prices: &self.kernel.prices,
            tops: &self.tops,
            spots: &mut self.spots,
            pieces: part.of(&self.moves.piece),
            first_open_row,
            lowest_guess: part.splat(NEVER),
            favourite: [part.splat(NEVER); 2],
        };
        let (passes, width) = (&self.kernel.passes, self.kernel.size.width());
        bounding.pass::<4, true>(0, &passes[0], width);
        bounding.pass::<2, true>(1, &passes[1], width);
        bounding.pass::<3, false>(2, &passes[2], width);
        bounding.pass::<2, false>(3, &passes[3], width);
        part.keep(bounding.favourite[0], &mut self.moves.spot);
        part.keep(bounding.favourite[1], &mut self.moves.y);
    }

    /// Fills in the tops, and gives the lowest row that has no hole.
    #[inline(always)]
    fn survey<S: Simd>(&mut self, part: Part<S>) -> S::u8s {
        let (prices, width) = (&self.kernel.prices, self.kernel.size.width());
        let (zero, one) = (S::u16s::splat(part.simd, 0), S::u16s::splat(part.simd, 1));
        // Bytes are twice as many to a vector, so columns come as two halves.
        let (mut left, mut column, mut hole_rows) =
            ([!zero; 2], self.columns[0].halves(part), [zero; 2]);
        for x in 0..width {
            let right = if x + 1 < width { self.columns[x + 1].halves(part) } else { [!zero; 2] };
            let surface = [filled_down(column[0], 16), filled_down(column[1], 16)];
            let top = &mut self.tops[1 + x];
            part.keep(
                surface[0].count_ones().relaxed_narrow(surface[1].count_ones()),
                &mut top.height,
            );
            for (beside, cliffs) in [left, right].into_iter().zip(&mut top.cliffs) {
                let cliff = cliff(beside[0], surface[0], one)
                    .relaxed_narrow(cliff(beside[1], surface[1], one));
                part.keep(cliff.min(15), cliffs);
            }
            let holes = [surface[0] ^ column[0], surface[1] ^ column[1]];
            hole_rows = [hole_rows[0] | holes[0], hole_rows[1] | holes[1]];
            if prices.weighs_hole_shape {
                part.keep(ones_where_any::<S>(holes), &mut top.has_hole);
            }
            (left, column) = (column, right);
        }
        if prices.weighs_hole_shape {
            for (column, top) in self.columns[..width].iter().zip(&mut self.tops[1..]) {
                let mut just_above = column.halves(part);
                for (cell, hole_rows) in just_above.iter_mut().zip(hole_rows) {
                    *cell = (filled_down(*cell, 16) + one) & !hole_rows;
                }
                part.keep(
                    ones_where_any::<S>(just_above) & prices.row_with_holes,
                    &mut top.first_hole,
                );
            }
        }
        self.survey_heights(part);
        cliff(hole_rows[0], zero, one).relaxed_narrow(cliff(hole_rows[1], zero, one))
    }

    #[inline(always)]
    fn survey_heights<S: Simd>(&mut self, part: Part<S>) {
        let width = self.kernel.size.width();
        let (tops, mut lowest) = (&mut self.tops[..width + 2], [part.splat(FAR_ABOVE); 2]);
        for x in 1..=width {
            let rim = part.of(&tops[x - 1].height).min(part.of(&tops[x + 1].height));
            let well = rim.saturating_sub(part.of(&tops[x].height)).min(15);
            part.keep(look_up_in(&self.kernel.prices.well_refund, well), &mut tops[x].refund);
            for (side, x) in [x, width + 1 - x].into_iter().enumerate() {
                lowest[side] = lowest[side].min(part.of(&tops[x].height));
                part.keep(lowest[side], &mut tops[x].lowest[side]);
            }
        }
    }
}

#[inline(always)]
fn ones_where_any<S: Simd>([low, high]: [S::u16s; 2]) -> S::u8s {
    !ones_where::<S>(low.min(1).relaxed_narrow(high.min(1)).simd_eq(0))
}

impl<S: Simd> Bounding<'_, S> {
    /// With `IS_MIXED`, some shapes lack the last column of the span.
    #[inline(always)]
    fn pass<const SPAN: usize, const IS_MIXED: bool>(
        &mut self,
        number: usize,
        pass: &Pass,
        width: usize,
    ) {
        let (part, pieces, zero) = (self.part, self.pieces, self.part.splat(0));
        let is_wide = if IS_MIXED { look_up_in(&pass.is_wide, pieces) } else { !zero };
        let [mut underside, mut flanked, mut cells] = [[zero; SPAN]; 3];
        for at in 0..SPAN {
            underside[at] = look_up_in(&pass.underside[at], pieces);
            flanked[at] = look_up_in(&pass.flanked[at], pieces);
            cells[at] = look_up_in(&pass.cell_count[at], pieces);
        }
        let mut edges = [[zero; 2]; 2];
        for (edge, table) in edges.as_flattened_mut().iter_mut().zip(pass.edges.as_flattened()) {
            *edge = look_up_in(table, pieces);
        }
        let (shape_price, lowest_top) =
            (look_up_in(&pass.shape_price, pieces), look_up_in(&pass.lowest_top, pieces));
        let (too_high, too_far) =
            (look_up_in(&pass.too_high, pieces), look_up_in(&pass.too_far, pieces));

        for x in 0..width + 1 + usize::from(IS_MIXED) - SPAN {
            let tops = &self.tops[x..][..SPAN + 2];
            let (left, last, beyond) = (&tops[0], &tops[SPAN], &tops[SPAN + 1]);
            let mut y = zero;
            for at in 0..SPAN {
                y = y.max(part.of(&tops[1 + at].height).saturating_sub(underside[at]));
            }
            let mut columns = [Beneath { gap: zero, flanked: zero, refund: zero }; SPAN];
            let mut lowest_row = y.max(self.first_open_row);
            for (at, column) in columns.iter_mut().enumerate() {
                let (top, real) = (&tops[1 + at], if at + 1 == SPAN { is_wide } else { !zero });
                let gap = (y + underside[at] - part.of(&top.height)) & real;
                // A column that is no higher than the piece's bottom is empty up to the piece's cells.
                let is_low = ones_where::<S>(part.of(&top.height).simd_le(y)) & real;
                lowest_row = lowest_row.max((y + underside[at]) & is_low);
                *column =
                    Beneath { gap, flanked: flanked[at], refund: part.of(&top.refund) & real };
            }
            let right_height = part.of(&beyond.height) & is_wide | part.of(&last.height) & !is_wide;
            let right_cliff =
                part.of(&beyond.cliffs[1]) & is_wide | part.of(&last.cliffs[1]) & !is_wide;
            let right_lowest =
                part.of(&beyond.lowest[1]) & is_wide | part.of(&last.lowest[1]) & !is_wide;
            // A completed row has no hole, is among the piece's rows, and is below every column's top.
            let lowest_after = part.of(&left.lowest[0]).min(right_lowest).min(y + lowest_top);
            let [[left_top, left_length], [right_top, right_length]] = edges;
            let footing = Footing {
                shape_price,
                y: y & 15,
                columns,
                sides: [
                    Beside {
                        rise: (y + left_top).saturating_sub(part.of(&left.height)),
                        length: left_length,
                        cliff: part.of(&left.cliffs[0]),
                    },
                    Beside {
                        rise: (y + right_top).saturating_sub(right_height),
                        length: right_length,
                        cliff: right_cliff,
                    },
                ],
                fits: ones_where::<S>(y.simd_lt(too_high) & too_far.simd_gt(x as u8)),
                completes_none: ones_where::<S>(lowest_after.simd_le(lowest_row)),
            };
            let bound = self.prices.bound::<S, SPAN>(
                &footing,
                #[inline(always)]
                |at| Holes {
                    cells: cells[at],
                    has_hole: part.of(&tops[1 + at].has_hole),
                    first_hole: part.of(&tops[1 + at].first_hole),
                },
            );
            let spot = number * SPOTS_A_PASS + x;
            part.keep(bound.least, &mut self.spots[spot].bound);
            part.keep(y, &mut self.spots[spot].y);
            let (is_better, [own, own_y]) =
                (bound.guess.simd_lt(self.lowest_guess), self.favourite);
            self.favourite =
                [is_better.select(part.splat(spot as u8), own), is_better.select(y, own_y)];
            self.lowest_guess = self.lowest_guess.min(bound.guess);
        }
    }
}
