//! The least that a placement can cost a weighted bot, for a vector of placements at once.
//!
//! A placement that completes no row changes the features only around itself, and mostly for the
//! worse. Each change is estimated from the surface of the stack, never too high, and priced in
//! one byte, rounded down. A placement whose bound exceeds the true cost of another cannot win, and
//! is never scored.

use balok_core::{Piece, Rotation, Shape};
use fearless_simd::prelude::*;

use super::bits::{look_up_in, ones_where};
use super::cells_in_row;
use crate::fast::SCORE_PER_UNIT;
use crate::fast::Weights;
use crate::greedy::Feature;

/// Costs are counted in this part of a score times a power of two. It divides a whole weight, so
/// whole weights lose nothing to rounding, and placements that merely tie are cut too.
const LEAST_UNIT: i64 = SCORE_PER_UNIT / 256;

/// The byte for a cost of nothing. A placement that fills a well can cost less.
const FREE: u8 = 96;

/// The byte of a placement that does not fit. No other has it.
pub(super) const NEVER: u8 = u8::MAX;

/// About what a completed row is worth, as found by trial. It bears only on the speed.
const LINE_BONUS_BOUND: u8 = 16;

/// The price of 0 to 15 of something.
type Table = [u8; 16];

/// Room for every [`form`], as a power of two.
pub(super) const FORMS: usize = 32;

/// One number for a piece in a rotation.
pub(super) fn form(piece: Piece, rotation: Rotation) -> u8 {
    (4 * piece as usize + rotation.turns()) as u8
}

#[derive(Clone, Debug)]
pub(super) struct Prices {
    unit_shift: u32,
    /// The most that `diversity` can add to a score.
    pub(super) best_diversity: i64,
    /// What each row of landing height adds to it.
    pub(super) per_row: i64,
    /// What a move on the floor adds to it, by its [`form`] and the rows that it completes.
    on_floor: [[i64; 16]; FORMS],
    /// The price of each shape wherever it lands, plus [`FREE`].
    shapes: [[u8; 4]; 7],
    landing: Table,
    open_sides: Table,
    /// Of so many empty cells covered in one column, and the refund if the bot likes holes.
    gap: Table,
    hole_refund: Option<Table>,
    /// Of a well that is so deep, rounded down and up.
    well: Table,
    pub(super) well_refund: Table,
    hole_depth: Table,
    pub(super) row_with_holes: u8,
    pub(super) weighs_hole_shape: bool,
}

/// How some placements lie on their stacks.
pub(super) struct Footing<V, const COLUMNS: usize> {
    /// See [`Prices::of_shape`].
    pub(super) shape_price: V,
    /// The landing height, or less, up to 15.
    pub(super) y: V,
    pub(super) columns: [Beneath<V>; COLUMNS],
    pub(super) sides: [Beside<V>; 2],
    /// All ones where it fits, and where it surely completes no row.
    pub(super) fits: V,
    pub(super) completes_none: V,
}

/// One column of a piece and the stack beneath it. All is 0 where the piece has no such column.
#[derive(Clone, Copy)]
pub(super) struct Beneath<V> {
    /// The empty cells between them, and how many of those the piece can flank.
    pub(super) gap: V,
    pub(super) flanked: V,
    /// The price of the well in that column, which the piece may fill.
    pub(super) refund: V,
}

/// The same, for a bot that weighs the shape of holes.
#[derive(Clone, Copy)]
pub(super) struct Holes<V> {
    /// The piece's cells in the column.
    pub(super) cells: V,
    /// All ones if the column has a hole.
    pub(super) has_hole: V,
    /// The price of a hole just above the column, if that row has none yet.
    pub(super) first_hole: V,
}

/// The piece's left or right edge, and the column next to it.
#[derive(Clone, Copy)]
pub(super) struct Beside<V> {
    /// How far the edge's top is above that column, and the edge's length.
    pub(super) rise: V,
    pub(super) length: V,
    /// How far the next column out rises unbroken above that one, up to 15.
    pub(super) cliff: V,
}

pub(super) struct Bound<V> {
    /// A placement that may complete a row gets 0, which always passes.
    pub(super) least: V,
    /// What it is likely to cost. Trying the best first keeps most others from being tried.
    pub(super) guess: V,
}

impl Prices {
    /// Gives `None` for weights that reward what the bound takes to be a cost.
    pub(super) fn new(weights: &Weights) -> Option<Self> {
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
        let table = |cost: &dyn Fn(i64) -> i64| -> Table {
            std::array::from_fn(|count| (cost(count as i64) / unit).clamp(0, 255) as u8)
        };
        // The last entry stands for 15 or more, so a refund there has no limit.
        let refunds = |cost: &dyn Fn(i64) -> i64| {
            table(&|count| {
                if count == 15 && cost(1) > 0 { i64::MAX } else { cost(count) + unit - 1 }
            })
        };
        let of_well = |depth: i64| cost(Wells) * depth * (depth + 1) / 2;
        let mut shapes = [[0; 4]; 7];
        for (index, price) in shapes.as_flattened_mut().iter_mut().enumerate() {
            let shape = Piece::ALL[index / 4].shape(Rotation::new(index % 4));
            let rows = shape.height() as i64;
            let cost = cost(LandingHeight) / 2 * (rows - 1)
                + 2 * cost(RowTransitions) * (always_open_sides(shape) - rows);
            *price = u8::try_from(i64::from(FREE) + cost.div_euclid(unit))
                .ok()
                .filter(|&it| it < NEVER)?;
        }
        Some(Self {
            unit_shift,
            best_diversity: (5 * weights.per_count(Diversity)).max(0),
            per_row: weights.per_count(LandingHeight),
            on_floor: on_floor(weights),
            shapes,
            landing: table(&|rows| cost(LandingHeight) * rows),
            open_sides: table(&|sides| 2 * cost(RowTransitions) * sides),
            gap: table(&|cells| {
                2 * cost(ColumnTransitions) * cells.min(1) + cost(Holes).max(0) * cells
            }),
            hole_refund: (cost(Holes) < 0).then(|| refunds(&|cells| -cost(Holes) * cells)),
            well: table(&of_well),
            well_refund: refunds(&of_well),
            hole_depth: table(&|cells| cost(HoleDepth) * cells),
            row_with_holes: table(&|_| cost(RowsWithHoles))[0],
            weighs_hole_shape: weights.uses(HoleDepth) || weights.uses(RowsWithHoles),
        })
    }

    /// The part of a bound that depends on the shape alone.
    pub(super) fn of_shape(&self, piece: Piece, rotation: Rotation) -> u8 {
        self.shapes[piece as usize][rotation.turns()]
    }

    /// The exact part of a score that is not about the board. `full_rows` has a bit for each of the
    /// piece's own rows that it completes.
    #[inline(always)]
    pub(super) fn of_move(&self, form: usize, y: u32, full_rows: u32) -> i64 {
        self.on_floor[form % FORMS][full_rows as usize % 16] + self.per_row * i64::from(y)
    }

    /// `holes` is asked about each column, if the bot cares.
    #[inline(always)]
    pub(super) fn bound<S: Simd, const COLUMNS: usize>(
        &self,
        footing: &Footing<S::u8s, COLUMNS>,
        holes: impl Fn(usize) -> Holes<S::u8s>,
    ) -> Bound<S::u8s> {
        let zero = S::u8s::splat(footing.y.token(), 0);
        let mut cost = footing.shape_price.saturating_add(look_up_in(&self.landing, footing.y));
        let [mut open_sides, mut of_gaps, mut gaps, mut refund] = [zero; 4];
        for column in &footing.columns {
            open_sides += column.gap.min(column.flanked);
            of_gaps = of_gaps.saturating_add(look_up_in(&self.gap, column.gap.min(15)));
            gaps += column.gap;
            refund = refund.saturating_add(column.refund);
        }
        for side in &footing.sides {
            let open = side.rise.min(side.length);
            open_sides += open;
            // An open side walls in the neighbour's cells, as far up as its other side is closed.
            let (top, bottom) = (side.rise.min(side.cliff), (side.rise - open).min(side.cliff));
            let well =
                look_up_in(&self.well, top).saturating_sub(look_up_in(&self.well_refund, bottom));
            cost = cost.saturating_add(well);
        }
        cost =
            cost.saturating_add(of_gaps.saturating_add(look_up_in(&self.open_sides, open_sides)));
        if self.weighs_hole_shape {
            let (mut over_holes, mut first_hole) = (zero, zero);
            for (index, column) in footing.columns.iter().enumerate() {
                let (holes, covering) = (holes(index), !ones_where::<S>(column.gap.simd_eq(0)));
                over_holes += (covering | holes.has_hole) & holes.cells;
                first_hole |= covering & holes.first_hole;
            }
            cost = cost.saturating_add(
                first_hole.saturating_add(look_up_in(&self.hole_depth, over_holes)),
            );
        }
        if let Some(table) = &self.hole_refund {
            refund = refund.saturating_add(look_up_in(table, gaps.min(15)));
        }
        let least = cost.saturating_sub(refund).min(footing.completes_none & (NEVER - 1));
        let line_bonus = !footing.completes_none & LINE_BONUS_BOUND;
        Bound {
            least: least | !footing.fits,
            guess: cost.saturating_sub(line_bonus).min(NEVER - 1) | !footing.fits,
        }
    }

    /// The highest bound that a placement can have and yet cost no more than this, and less than this.
    #[inline(always)]
    pub(super) fn limits(&self, cost: i64) -> (u8, u8) {
        // A bound of 0 stands for any cost however low, so it always passes.
        let unit = LEAST_UNIT << self.unit_shift;
        let biased = (cost + i64::from(FREE) * unit).max(1) as u64;
        let units = (biased / LEAST_UNIT as u64) >> self.unit_shift;
        let is_whole = units * unit as u64 == biased;
        let most = u64::from(NEVER - 1);
        (units.min(most) as u8, (units - u64::from(is_whole)).min(most) as u8)
    }

    /// The same in real numbers, which vectors can divide. The cost must be a whole one.
    #[inline(always)]
    pub(super) fn real_limits(&self, cost: f64) -> (u8, u8) {
        // Adding this leaves a whole number in the low bits, which vectorises as a cast does not.
        const SHIFT: f64 = (1_u64 << 52) as f64;
        let unit = (LEAST_UNIT << self.unit_shift) as f64;
        let units = ((cost + f64::from(FREE) * unit) / unit).clamp(0.5, f64::from(NEVER) - 0.5);
        ((units.floor() + SHIFT).to_bits() as u8, (units.ceil() - 1.0 + SHIFT).to_bits() as u8)
    }
}

fn on_floor(weights: &Weights) -> [[i64; 16]; FORMS] {
    let mut on_floor = [[0; 16]; FORMS];
    for (index, worth) in on_floor[..4 * 7].as_flattened_mut().iter_mut().enumerate() {
        let (shape, full_rows) =
            (Piece::ALL[index / 64].shape(Rotation::new(index / 16 % 4)), index % 16);
        let rows = (0..4).filter(|row| full_rows >> row & 1 == 1);
        let lines = i64::from(full_rows.count_ones());
        let eroded = lines * rows.map(|row| cells_in_row(shape, row) as i64).sum::<i64>();
        *worth = weights.per_count(Feature::LandingHeight) / 2 * (shape.height() as i64 - 1)
            + weights.per_count(Feature::Lines) * lines
            + weights.per_count(Feature::ErodedCells) * eroded;
    }
    on_floor
}

/// The sides of a shape's rows that face the air above another of its columns.
fn always_open_sides(shape: &Shape) -> i64 {
    let over = |cells: u8, other: u8| i64::from((cells >> top_of(other)).count_ones());
    shape.columns().windows(2).map(|pair| over(pair[0], pair[1]) + over(pair[1], pair[0])).sum()
}

/// The cells of one of a shape's columns, or none.
pub(super) fn cells_of(shape: &Shape, column: usize) -> u8 {
    shape.columns().get(column).copied().unwrap_or(0)
}

pub(super) fn top_of(cells: u8) -> usize {
    (u8::BITS - cells.leading_zeros()) as usize
}

/// See [`Beneath::flanked`].
pub(super) fn flanked(shape: &Shape, column: usize) -> usize {
    let own = cells_of(shape, column);
    let beside = cells_of(shape, column + 1) | cells_of(shape, column.wrapping_sub(1));
    if own == 0 { 0 } else { (beside & !own & (own - 1)).count_ones() as usize }
}

/// The cells that a neighbour has in an unbroken run above a column, whose `surface` is all the cells
/// up to its top. `one` is 1 in every lane.
#[inline(always)]
pub(super) fn cliff<S: Simd, V: SimdInt<S>>(neighbour: V, surface: V, one: V) -> V {
    let solid = neighbour | surface;
    (solid & !(solid + one) & !surface).count_ones()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::evaluator::published::*;
    use crate::fast::Rule;

    /// Without a bound the moves would be the same, so no other test would notice.
    #[test]
    fn every_published_bot_of_weights_has_a_bound() {
        for table in [DELLACHERIE, EL_TETRIS, BCTS, DT10, DT20, RV_CE] {
            let Some(Rule::Weights(weights)) = Rule::of(&evaluator(table, false)) else { panic!() };
            assert!(Prices::new(&weights).is_some(), "{table:?}");
        }
    }
}
