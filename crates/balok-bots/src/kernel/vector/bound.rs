//! The least that a placement can cost, for all placements at once.
//!
//! A placement that completes no row changes the features only around itself, and mostly for the
//! worse. Each change is estimated from the surface of the stack, never too high, and priced in
//! one byte, rounded down. A lane whose bound exceeds the true cost of another cannot win.

use balok_core::{Piece, Placement, Shape};
use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u16x16};

use super::columns::{Columns, column_table, look_up, ones_where, table};
use super::exact::Scored;
use super::lanes::{BLOCK, Drops, Lanes, PerLane, PieceLanes};
use super::stack::Stack;
use crate::weights::SCORE_PER_UNIT;
use crate::{Feature, Weights};

/// Costs are counted in this part of a score times a power of two. It divides a whole weight, so
/// whole weights lose nothing to rounding, and lanes that merely tie are cut too.
const LEAST_UNIT: i64 = SCORE_PER_UNIT / 256;

/// The byte for a cost of nothing. A placement that fills a well can cost less.
const FREE: u8 = 96;

/// The byte of a lane that does not fit. No other lane has it.
pub(super) const NEVER: u8 = u8::MAX;

/// The price of 0 to 15 of something.
type Prices = [u8; 16];

#[derive(Debug)]
pub(super) struct Bounder {
    unit_shift: u32,
    /// The most that `diversity` can add to a score.
    best_diversity: i64,
    landing: Prices,
    open_sides: Prices,
    covers: Prices,
    holes: Prices,
    hole_refund: Prices,
    /// The price of a well that is so deep, and the refund for so much of `wells`.
    well: Prices,
    well_refund: Prices,
    hole_depth: Prices,
    row_with_holes: u8,
    weighs_hole_shape: bool,
    pieces: [Vec<Outline>; 7],
}

/// What the bound needs to know about the shapes of a block of placements.
#[derive(Debug)]
struct Outline {
    /// The price of the shape wherever it lands, plus [`FREE`].
    base: PerLane,
    /// For each of the piece's columns: its cells, and how many cells under them the piece flanks.
    cells: [PerLane; 4],
    flanked: [PerLane; 4],
    sides: [Side; 2],
}

/// The piece's left or right edge.
#[derive(Debug)]
struct Side {
    neighbour: PerLane,
    /// The height of the edge's top within the piece's box.
    top: PerLane,
    /// The edge's length, or 0 against a wall.
    length: PerLane,
}

/// What the bound needs to know about a board, as look-up tables by column.
#[derive(Clone, Copy)]
pub(super) struct Surface<S: Simd> {
    /// The lowest column's height. Every placement pays for landing that high.
    floor: u8,
    /// The refund for the wells above the column, which a piece in it may fill.
    refund: u8x32<S>,
    /// How far the neighbour on the left, and on the right, rises unbroken above the column.
    cliffs: [u8x32<S>; 2],
    /// All ones if the column has a hole.
    has_hole: u8x32<S>,
    /// The price of a hole just above the column, if that row has none yet.
    first_hole: u8x32<S>,
}

impl Bounder {
    /// Gives `None` for weights that reward what the bound takes to be a cost.
    pub(super) fn new(weights: &Weights, lanes: &Lanes) -> Option<Self> {
        use Feature::*;
        let cost = |feature| -weights.per_count(feature);
        let is_bounded = |feature| match feature {
            Lines | ErodedCells | Holes | Diversity => true,
            LandingHeight | RowTransitions | ColumnTransitions | Wells | HoleDepth
            | RowsWithHoles => cost(feature) > 0,
            _ => false,
        };
        if !weights.features().all(is_bounded) {
            return None;
        }
        let typical = cost(LandingHeight)
            + cost(RowTransitions)
            + cost(Wells)
            + cost(ColumnTransitions) / 2
            + cost(Holes).abs() / 4;
        let unit_shift = (typical / 16 / LEAST_UNIT).max(1).ilog2();
        let unit = LEAST_UNIT << unit_shift;
        let price = |cost: i64| (cost / unit).clamp(0, 255) as u8;
        let prices = |each: i64| std::array::from_fn(|count| price(each * count as i64));
        // The last entry stands for 15 or more, so a refund there has no limit.
        let refunds = |each: i64| {
            std::array::from_fn(|count| match count {
                15 if each > 0 => u8::MAX,
                _ => price(each * count as i64 + unit - 1),
            })
        };
        let base = |shape: &Shape| {
            let rows = shape.height() as i64;
            let cost = cost(LandingHeight) / 2 * (rows - 1)
                + 2 * cost(RowTransitions) * (always_open_sides(shape) - rows);
            (i64::from(FREE) + cost.div_euclid(unit))
                .try_into()
                .ok()
                .filter(|&base: &u8| base < NEVER)
        };
        let shapes = lanes.pieces.iter().flat_map(|piece| &piece.placements).map(|p| p.shape());
        if shapes.into_iter().any(|shape| base(shape).is_none()) {
            return None;
        }
        let outlines = |placements: &[Placement]| {
            let base = PerLane::of(placements, |p| base(p.shape()).map_or(0, usize::from));
            Outline::new(placements, lanes.size.width(), base)
        };
        Some(Self {
            unit_shift,
            best_diversity: (5 * weights.per_count(Diversity)).max(0),
            landing: prices(cost(LandingHeight)),
            open_sides: prices(2 * cost(RowTransitions)),
            covers: prices(2 * cost(ColumnTransitions)),
            holes: prices(cost(Holes)),
            hole_refund: refunds(-cost(Holes)),
            well: std::array::from_fn(|depth| {
                price(cost(Wells) * (depth * (depth + 1) / 2) as i64)
            }),
            well_refund: refunds(cost(Wells)),
            hole_depth: prices(cost(HoleDepth)),
            row_with_holes: price(cost(RowsWithHoles)),
            weighs_hole_shape: weights.uses(HoleDepth) || weights.uses(RowsWithHoles),
            pieces: lanes
                .pieces
                .each_ref()
                .map(|piece| piece.placements.chunks(BLOCK).map(outlines).collect()),
        })
    }

    #[inline(always)]
    pub(super) fn survey<S: Simd, C: Columns<S>>(
        &self,
        stack: &Stack<S, C>,
        board: &Scored<S, C>,
    ) -> Surface<S> {
        let simd = stack.simd;
        let solid = stack.columns | stack.wall;
        let surface = board.surface | stack.wall;
        let (left, right) = (solid.left(), solid.right());
        let covered_wells = (left & right & surface & !solid).counts();
        let open_wells = column_table((board.wells - covered_wells).min(15));
        let zero = u8x32::splat(simd, 0);
        let mut surveyed = Surface {
            floor: if C::ROWS > 16 { surface.counts().reduce_min() as u8 } else { 0 },
            refund: look_up(table(simd, &self.well_refund), open_wells),
            cliffs: [cliff(left, surface), cliff(right, surface)],
            has_hole: zero,
            first_hole: zero,
        };
        if self.weighs_hole_shape {
            let just_above = (surface + C::lane(1)) & !C::lane(board.rows_with_holes);
            let all_ones_if_any = |cells: u16x16<S>| zero - column_table(cells).min(1);
            surveyed.has_hole = all_ones_if_any((surface & !solid).counts());
            surveyed.first_hole = all_ones_if_any(just_above.counts()) & self.row_with_holes;
        }
        surveyed
    }

    /// Drops one block of placements, and gives each lane's bound. A lane that completes a row
    /// gets 0, which always passes.
    #[inline(always)]
    pub(super) fn bound<S: Simd, C: Columns<S>>(
        &self,
        (lanes, piece): (&PieceLanes, Piece),
        index: usize,
        stack: &Stack<S, C>,
        surface: &Surface<S>,
        drops: &mut Drops,
    ) -> u8x32<S> {
        let (simd, heights) = (stack.simd, stack.heights);
        let (block, outline) = (&lanes.blocks[index], &self.pieces[piece as usize][index]);
        let landing = block.land(stack);
        drops.keep(index, &landing);
        let zero = u8x32::splat(simd, 0);
        let (mut open_sides, mut covers, mut refund) = (zero, zero, zero);
        for (column, gap) in landing.gaps.into_iter().enumerate() {
            open_sides += gap.min(outline.flanked[column].load(simd));
            covers += gap.min(1);
            let own = look_up(surface.refund, block.column[column].load(simd));
            refund = refund.saturating_add(own & block.real[column].load(simd));
        }
        let mut cost = outline.base.load(simd);
        for (side, cliffs) in outline.sides.iter().zip(surface.cliffs) {
            let neighbour = side.neighbour.load(simd);
            let rise =
                (landing.y + side.top.load(simd)).saturating_sub(look_up(heights, neighbour));
            let open = rise.min(side.length.load(simd));
            open_sides += open;
            // An open side walls in the neighbour's cells, as far up as its other side is closed.
            // Both prices are rounded down, so their difference can be one too high.
            let cliff = look_up(cliffs, neighbour);
            let (top, bottom) = (rise.min(cliff), (rise - open).min(cliff));
            let below = look_up(table(simd, &self.well), bottom).saturating_add(bottom.min(1));
            cost = cost.saturating_add(look_up(table(simd, &self.well), top).saturating_sub(below));
        }
        let holes = landing.new_holes().min(15);
        let counts = [
            (&self.landing, (landing.y - surface.floor).min(15)),
            (&self.open_sides, open_sides),
            (&self.covers, covers),
            (&self.holes, holes),
        ];
        for (prices, count) in counts {
            cost = cost.saturating_add(look_up(table(simd, prices), count));
        }
        if self.weighs_hole_shape {
            let (mut over_holes, mut first_hole) = (zero, zero);
            for (column, gap) in landing.gaps.into_iter().enumerate() {
                let at = block.column[column].load(simd);
                let covering = !ones_where(gap.simd_eq(0));
                over_holes +=
                    (covering | look_up(surface.has_hole, at)) & outline.cells[column].load(simd);
                first_hole |= covering & look_up(surface.first_hole, at);
            }
            cost = cost.saturating_add(first_hole);
            cost = cost.saturating_add(look_up(table(simd, &self.hole_depth), over_holes));
        }
        refund = refund.saturating_add(look_up(table(simd, &self.hole_refund), holes));
        let completes_none = ones_where(landing.full_rows().simd_eq(0));
        cost.saturating_sub(refund).min(completes_none & (NEVER - 1)) | !landing.fits
    }

    /// The score of a placement that costs nothing.
    #[inline(always)]
    pub(super) fn free_score<S: Simd, C>(
        &self,
        board: &Scored<S, C>,
        surface: &Surface<S>,
        per_row: i64,
    ) -> i64 {
        board.score + self.best_diversity + per_row * i64::from(surface.floor)
    }

    /// The highest bound that a lane can have and yet cost no more than this.
    #[inline(always)]
    pub(super) fn limit(&self, cost: i64) -> u8 {
        // A bound of 0 stands for any cost however low, so it always passes.
        let biased = (cost + i64::from(FREE) * (LEAST_UNIT << self.unit_shift)).max(0) as u64;
        ((biased / LEAST_UNIT as u64) >> self.unit_shift).min(u64::from(NEVER - 1)) as u8
    }
}

#[inline(always)]
fn cliff<S: Simd, C: Columns<S>>(neighbour: C, surface: C) -> u8x32<S> {
    column_table(((neighbour | surface).run_from_floor() & !surface).counts()).min(15)
}

/// The sides of a shape's rows that face the air above another of its columns.
fn always_open_sides(shape: &Shape) -> i64 {
    let over =
        |cells: u8, other: u8| i64::from((cells >> (8 - other.leading_zeros())).count_ones());
    shape.columns().windows(2).map(|pair| over(pair[0], pair[1]) + over(pair[1], pair[0])).sum()
}

impl Outline {
    fn new(placements: &[Placement], width: usize, base: PerLane) -> Self {
        let cells =
            |p: Placement, column: usize| p.shape().columns().get(column).copied().unwrap_or(0);
        let flanked = |p: Placement, column: usize| {
            let (own, beside) =
                (cells(p, column), cells(p, column + 1) | cells(p, column.wrapping_sub(1)));
            if own == 0 { 0 } else { (beside & !own & (own - 1)).count_ones() as usize }
        };
        let side = |edge: &dyn Fn(Placement) -> usize, outside: &dyn Fn(Placement) -> usize| Side {
            neighbour: PerLane::of(placements, |p| outside(p).min(width - 1)),
            top: PerLane::of(placements, |p| 8 - cells(p, edge(p)).leading_zeros() as usize),
            length: PerLane::of(placements, |p| match outside(p) < width {
                true => cells(p, edge(p)).count_ones() as usize,
                false => 0,
            }),
        };
        Self {
            base,
            cells: [0, 1, 2, 3]
                .map(|x| PerLane::of(placements, |p| cells(p, x).count_ones() as usize)),
            flanked: [0, 1, 2, 3].map(|x| PerLane::of(placements, |p| flanked(p, x))),
            sides: [
                side(&|_| 0, &|p| p.column().wrapping_sub(1)),
                side(&|p| p.shape().width() - 1, &|p| p.column() + p.shape().width()),
            ],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Bot, Method};

    /// Without a bound the moves would be the same, so no other test would notice.
    #[test]
    fn every_published_bot_has_a_bound() {
        let lanes = Lanes::new(balok_core::Size::CLASSIC);
        for name in Bot::built_in_names() {
            if let Method::Weights(weights) = Bot::built_in(name).unwrap().method() {
                assert!(Bounder::new(weights, &lanes).is_some(), "{name}");
            }
        }
    }
}
