//! The move by bit operations on whole columns, for any size and processor.

use balok_core::{Board, Piece, Placement};

use super::{Choice, Rule};
use crate::measure::{after, fullest};
use crate::sheet::{Judge, Layout, List, Sheet};
use crate::{Feature, Features, Priority};

/// Rates every straight drop.
pub(super) fn choices(rule: &Rule, board: &Board, piece: Piece) -> impl Iterator<Item = Choice> {
    let rows = RowFills::of(board);
    let all_rows = match rule {
        Rule::Priorities(order) => order.as_slice().contains(&Priority::FullestRow),
        Rule::Weights(weights) => {
            weights.uses(Feature::FullestRow) || weights.uses(Feature::FullestRowCount)
        }
    };
    board.placements(piece).map(move |placement| {
        let mut features = rows.measure_move(board, placement, all_rows);
        if matches!(rule, Rule::Weights(_)) {
            measure_board(&after(board, placement), &mut features);
        }
        rule.rate(placement, &features)
    })
}

/// Every feature of a legal placement, which may lie under an overhang.
pub(crate) fn features(board: &Board, placement: Placement) -> Features {
    let mut features = RowFills::of(board).measure_move(board, placement, true);
    measure_board(&after(board, placement), &mut features);
    features
}

/// Fills in a sheet one lane at a time, for any legal placements. The board may have hidden rows
/// above those of the judge's size.
pub(crate) struct LaneMeasurer<'a> {
    judge: &'a Judge,
    board: &'a Board,
    row_fills: RowFills,
}

impl<'a> LaneMeasurer<'a> {
    pub(crate) fn new(judge: &'a Judge, board: &'a Board) -> Self {
        Self { judge, board, row_fills: RowFills::of(board) }
    }

    pub(crate) fn fill(&self, placement: Placement, sheet: &mut Sheet, lane: usize) {
        let (board, layout) = (self.board, self.judge.layout);
        let mut features = self.row_fills.measure_move(board, placement, true);
        let mut columns = board.columns().to_vec();
        match self.judge.before_clearing {
            true => placement.coordinates().into_iter().for_each(|(x, y)| columns[x] |= 1 << y),
            false => columns.copy_from_slice(after(board, placement).columns()),
        }
        measure_columns(&columns, board.size().height(), &mut features);
        let full_rows = features.get(Feature::Lines) as usize;
        if self.judge.before_clearing && full_rows > 0 {
            features.set(Feature::FullestRow, columns.len());
            features.set(Feature::FullestRowCount, full_rows);
        }
        let features = features.without_top_rows(board.size().height() - layout.0.height());

        let mut set = |row: usize, value: i32| sheet.whole[row].0[lane] = value as i16;
        let [heights, holes, steps, fills] = List::ALL.map(|(_, list)| layout.list(list));
        for &feature in Feature::ALL {
            set(
                layout.feature(feature),
                features.halves(feature) / Layout::halves_a_unit(feature) as i32,
            );
        }
        for (x, &column) in columns.iter().enumerate() {
            let height = height_of(column) as i32;
            set(heights.start + x, height);
            set(holes.start + x, height - column.count_ones() as i32);
            if let Some(&right) = columns.get(x + 1) {
                set(steps.start + x, height_of(right) as i32 - height);
            }
        }
        // Row 0 is on top, and `y` counts from the floor.
        for (y, row) in fills.rev().enumerate() {
            set(row, columns.iter().filter(|&column| column >> y & 1 == 1).count() as i32);
        }
    }
}

/// The number of filled cells in each row, from the floor up.
struct RowFills([u8; 64]);

impl RowFills {
    #[inline]
    fn of(board: &Board) -> Self {
        let mut fills = [0; 64];
        for (y, fill) in fills[..board.stack_height()].iter_mut().enumerate() {
            *fill = board.columns().iter().map(|column| (column >> y & 1) as u8).sum();
        }
        Self(fills)
    }

    /// The features of a move, and with `all_rows` the two of `fullest_row` too.
    #[inline]
    fn measure_move(&self, board: &Board, placement: Placement, all_rows: bool) -> Features {
        let (width, height) = (board.size().width(), board.size().height());
        let (shape, bottom, cells) = (placement.shape(), placement.y(), placement.coordinates());
        let mut fills = self.0;
        cells.iter().for_each(|&(_, y)| fills[y] += 1);
        let fill = |y: usize| usize::from(fills[y]);
        let unfinished = |rows: std::ops::Range<usize>| rows.map(fill).filter(|&fill| fill < width);
        let touched = bottom..bottom + shape.height();
        let lines = touched.clone().filter(|&y| fill(y) == width).count();
        let gap = |(x, cells): (usize, &u8)| {
            let lowest = bottom + cells.trailing_zeros() as usize;
            let beneath = board.columns()[placement.column() + x] & ((1 << lowest) - 1);
            lowest - height_of(beneath)
        };

        let mut features = Features::default();
        let (near_full, near_full_rows) = fullest(unfinished(touched));
        features.set(Feature::Lines, lines);
        features.set(Feature::NearFull, near_full);
        features.set(Feature::NearFullRows, near_full_rows);
        features.set(Feature::NewHoles, shape.columns().iter().enumerate().map(gap).sum());
        features.set(Feature::Depth, cells.iter().map(|&(_, y)| height - 1 - y).sum());
        features.set_halves(Feature::LandingHeight, 2 * bottom + shape.height() - 1);
        let in_lines = cells.iter().filter(|&&(_, y)| fill(y) == width).count();
        features.set(Feature::ErodedCells, lines * in_lines);
        if all_rows {
            let (fullest_row, count) = fullest(unfinished(0..height));
            features.set(Feature::FullestRow, fullest_row);
            features.set(Feature::FullestRowCount, count);
        }
        features
    }
}

#[inline]
fn measure_board(board: &Board, features: &mut Features) {
    measure_columns(board.columns(), board.size().height(), features);
}

#[inline]
pub(crate) fn height_of(column: u64) -> usize {
    (u64::BITS - column.leading_zeros()) as usize
}

/// The features of a board, but for the two of `fullest_row`. Its columns may still have full rows.
#[inline]
fn measure_columns(columns: &[u64], height: usize, features: &mut Features) {
    let wall = (1_u64 << height) - 1;
    let ones = |mask: u64| mask.count_ones() as usize;
    let (mut along_rows, mut along_columns, mut holes, mut wells, mut hole_depth) = (0, 0, 0, 0, 0);
    let (mut rows_with_holes, mut steps) = (0, 0_u64);
    let (mut all_heights, mut bumpiness, mut tallest) = (0, 0, 0);
    for (x, &column) in columns.iter().enumerate() {
        let left = if x == 0 { wall } else { columns[x - 1] };
        let right = columns.get(x + 1).copied().unwrap_or(wall);
        let covered = !column & ((1 << height_of(column)) - 1);
        along_rows += 2 * ones(left & !column);
        along_columns += ones(column ^ (column << 1 | 1));
        holes += ones(covered);
        rows_with_holes |= covered;
        hole_depth += ones(column & (column + 1));
        let mut well = left & right & !column;
        while well != 0 {
            wells += ones(well);
            well = well >> 1 & !column;
        }
        all_heights += height_of(column);
        tallest = tallest.max(height_of(column));
        if x > 0 {
            let step = (height_of(column) + 2).wrapping_sub(height_of(left));
            steps |= 1 << step.min(5);
            bumpiness += height_of(column).abs_diff(height_of(left));
        }
    }
    features.set(Feature::RowTransitions, along_rows);
    features.set(Feature::ColumnTransitions, along_columns);
    features.set(Feature::Holes, holes);
    features.set(Feature::Wells, wells);
    features.set(Feature::HoleDepth, hole_depth);
    features.set(Feature::RowsWithHoles, ones(rows_with_holes));
    features.set(Feature::Diversity, ones(steps & 0b11111));
    features.set(Feature::AggregateHeight, all_heights);
    features.set(Feature::Bumpiness, bumpiness);
    features.set(Feature::MaxHeight, tallest);
}
