//! The move by bit operations on whole columns, for any size and processor.

use balok_core::{Board, Landing, Piece, Placement, Position, Size};

use super::{COUNTED, Choice, Rule};
use crate::greedy::{Feature, Features, Trial, after};

/// Rates every straight drop.
pub(super) fn choices(rule: &Rule, board: &Board, piece: Piece) -> impl Iterator<Item = Choice> {
    let rows = RowFills::of(board);
    let uses = |feature: Feature| match rule {
        Rule::Priorities(order) => order.iter().any(|it| it.features().contains(&feature)),
        Rule::Weights(weights) => weights.uses(feature),
    };
    let of_all_rows = [Feature::FullestRow, Feature::FullestRowCount];
    let all_rows = of_all_rows.into_iter().any(uses);
    let of_board =
        COUNTED.into_iter().any(|it| !it.is_of_move() && !of_all_rows.contains(&it) && uses(it));
    board.placements(piece).map(move |placement| {
        let mut features = rows.measure_move(board, placement, all_rows);
        if of_board {
            measure_board(&after(board, placement), &mut features);
        }
        rule.rate(placement, &features)
    })
}

/// Every feature of a legal placement, which may lie under an overhang. The board may have hidden rows
/// above those of the size.
pub(crate) fn features(board: &Board, placement: Placement, size: Size) -> Features {
    let mut features = RowFills::of(board).measure_move(board, placement, true);
    measure_board(&after(board, placement), &mut features);
    leave_out_hidden_rows(&mut features, board, size, 4);
    if COUNTED.len() < Feature::ALL.len() {
        let others: Vec<_> =
            Feature::ALL.iter().copied().filter(|it| !COUNTED.contains(it)).collect();
        features = features.and_counted(&Trial::new(board, placement, size), &others);
    }
    features
}

impl Features {
    /// Like [`of`](Self::of) for a legal move, but by bit operations, which is far quicker.
    pub fn of_legal(position: &Position, landing: Landing) -> Self {
        features(position.board(), landing.placement, position.rules().size())
    }
}

/// Those of a board as it stands. The features of a move are 0.
pub(super) fn features_of_board(board: &Board, size: Size) -> Features {
    let mut features = Features::default();
    let (fullest_row, count) = fullest(RowFills::of(board).0.into_iter().map(usize::from));
    features.set(Feature::FullestRow, fullest_row);
    features.set(Feature::FullestRowCount, count);
    measure_board(board, &mut features);
    leave_out_hidden_rows(&mut features, board, size, 0);
    features
}

/// Each hidden row has made the piece's cells one deeper, and has two transitions at its walls.
fn leave_out_hidden_rows(features: &mut Features, board: &Board, size: Size, cells: i32) {
    let hidden_rows = (board.size().height() - size.height()) as i32;
    for (feature, a_row) in [(Feature::Depth, cells), (Feature::RowTransitions, 2)] {
        features.set_halves(feature, features.halves(feature) - 2 * a_row * hidden_rows);
    }
}

/// The features of a line of straight drops, as those of one long move.
pub(crate) fn features_of_line(start: &Board, line: &[Placement]) -> Features {
    let (mut board, mut so_far) = (*start, Features::default());
    for &placement in line {
        so_far = so_far.followed_by(&features(&board, placement, board.size()));
        board = after(&board, placement);
    }
    so_far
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
        features.set_halves(Feature::LandingHeight, (2 * bottom + shape.height() - 1) as i32);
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
pub(crate) fn height_of(column: u64) -> usize {
    (u64::BITS - column.leading_zeros()) as usize
}

/// The features of a board, but for the two of `fullest_row`.
#[inline]
fn measure_board(board: &Board, features: &mut Features) {
    let (columns, height) = (board.columns(), board.size().height());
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

/// The greatest of some rows' fills and how many rows have it, or two zeros if all are empty.
#[inline]
fn fullest(fills: impl Iterator<Item = usize>) -> (usize, usize) {
    fills.filter(|&fill| fill > 0).fold((0, 0), |(most, rows), fill| match fill.cmp(&most) {
        std::cmp::Ordering::Greater => (fill, 1),
        std::cmp::Ordering::Equal => (most, rows + 1),
        std::cmp::Ordering::Less => (most, rows),
    })
}
