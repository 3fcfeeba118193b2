//! Working formulas out for all of a move's placements at once.
//!
//! What is measured stands in a table, with a row for each number that a formula can name and a lane
//! for each placement. Every step of a formula then runs along whole rows.

use std::borrow::Cow;
use std::ops::Range;

use balok_core::{Board, Placement, Size};

use super::arithmetic::Operator;
use crate::feature::FEATURE_COUNT;
use crate::kernel::portable::{RowFills, height_of, measure_columns};
use crate::measure::after;
use crate::{Feature, Features};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum List {
    Heights,
    ColumnHoles,
    Steps,
    Fills,
}

impl List {
    pub(super) const ALL: [(&str, Self); 4] = [
        ("heights", Self::Heights),
        ("column_holes", Self::ColumnHoles),
        ("steps", Self::Steps),
        ("fills", Self::Fills),
    ];
}

/// Which rows of the table hold what: the features, then the lists, and then a bot's own features.
#[derive(Clone, Copy, Debug)]
pub(super) struct Layout(pub(super) Size);

impl Layout {
    pub(super) fn feature(self, feature: Feature) -> usize {
        feature as usize
    }

    pub(super) fn list(self, list: List) -> Range<usize> {
        let lengths = [self.0.width(), self.0.width(), self.0.width() - 1, self.0.height()];
        let start = FEATURE_COUNT + lengths[..list as usize].iter().sum::<usize>();
        start..start + lengths[list as usize]
    }

    pub(super) fn own(self, number: usize) -> usize {
        self.list(List::Fills).end + number
    }
}

/// A step of a fitted formula. It gives one row for a number, and a row an item for a list.
#[derive(Debug)]
pub(super) enum Node {
    Number(f64),
    Rows(Range<usize>),
    Items(Box<Node>, Vec<usize>),
    Operation(Operator, Box<[Node; 2]>),
    /// The items of a list that is not empty, combined from the first on.
    Fold(Operator, Box<Node>),
}

impl Node {
    pub(super) fn row(row: usize) -> Self {
        Self::Rows(row..row + 1)
    }

    /// Whether it reads any of these rows.
    pub(super) fn reads(&self, rows: &Range<usize>) -> bool {
        match self {
            Self::Number(_) => false,
            Self::Rows(own) => own.start < rows.end && rows.start < own.end,
            Self::Items(list, _) | Self::Fold(_, list) => list.reads(rows),
            Self::Operation(_, pair) => pair.iter().any(|it| it.reads(rows)),
        }
    }
}

/// How to measure a placement.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gauge {
    /// Of the board in view.
    pub(super) layout: Layout,
    pub(super) before_clearing: bool,
    /// Counting every row is slow, so it is left out unless a formula needs it.
    pub(super) counts_rows: bool,
}

pub(super) struct Table {
    lanes: usize,
    numbers: Vec<f64>,
}

impl Table {
    /// Measures legal placements, of which there is at least one. `earlier` are the features of the
    /// moves that led to the board, in a plan.
    pub(super) fn measure(
        gauge: Gauge,
        board: &Board,
        placements: &[Placement],
        earlier: &Features,
    ) -> Self {
        let (lanes, layout, row_fills) = (placements.len(), gauge.layout, RowFills::of(board));
        let mut table = Self { lanes, numbers: vec![0.0; lanes * layout.own(0)] };
        let hidden_rows = board.size().height() - layout.0.height();
        let mut columns = board.columns().to_vec();
        for (lane, &placement) in placements.iter().enumerate() {
            let mut features = row_fills.measure_move(board, placement, gauge.counts_rows);
            if gauge.before_clearing || features.halves(Feature::Lines) == 0 {
                columns.copy_from_slice(board.columns());
                placement.coordinates().into_iter().for_each(|(x, y)| columns[x] |= 1 << y);
            } else {
                columns.copy_from_slice(after(board, placement).columns());
            }
            measure_columns(&columns, board.size().height(), &mut features);
            let features = earlier.followed_by(&features.without_top_rows(hidden_rows));
            table.fill_lane(lane, gauge, &features, &columns);
        }
        table
    }

    fn fill_lane(&mut self, lane: usize, gauge: Gauge, features: &Features, columns: &[u64]) {
        let mut set = |row: usize, value: f64| self.numbers[row * self.lanes + lane] = value;
        let [heights, holes, steps, fills] = List::ALL.map(|(_, list)| gauge.layout.list(list));
        for &feature in Feature::ALL {
            set(gauge.layout.feature(feature), features.get(feature));
        }
        for (x, &column) in columns.iter().enumerate() {
            let height = height_of(column) as i32;
            set(heights.start + x, height.into());
            set(holes.start + x, (height - column.count_ones() as i32).into());
            if let Some(&right) = columns.get(x + 1) {
                set(steps.start + x, (height_of(right) as i32 - height).into());
            }
        }
        let stack = if gauge.counts_rows { features.get(Feature::MaxHeight) as usize } else { 0 };
        // Row 0 is on top, and `y` counts from the floor.
        for (y, row) in fills.rev().take(stack).enumerate() {
            set(row, columns.iter().filter(|&column| column >> y & 1 == 1).count() as f64);
        }
    }

    pub(super) fn row(&self, row: usize) -> &[f64] {
        &self.numbers[row * self.lanes..][..self.lanes]
    }

    /// Works out a formula, and adds it as the last row.
    pub(super) fn add_row(&mut self, formula: &Node) {
        let row = self.work_out(formula).into_owned();
        self.numbers.extend(row);
    }

    fn work_out(&self, node: &Node) -> Cow<'_, [f64]> {
        let lanes = self.lanes;
        match node {
            &Node::Number(number) => vec![number; lanes].into(),
            Node::Rows(rows) => self.numbers[rows.start * lanes..rows.end * lanes].into(),
            Node::Items(list, items) => {
                let list = self.work_out(list);
                items.iter().flat_map(|item| &list[item * lanes..][..lanes]).copied().collect()
            }
            Node::Operation(operator, pair) => {
                let (a, b) = (self.work_out(&pair[0]), self.work_out(&pair[1]));
                // A single row goes with each row of the other.
                let length = if a.len() == lanes { b.len() } else { a.len() };
                let pairs = a.iter().cycle().zip(b.iter().cycle()).take(length);
                pairs.map(|(&a, &b)| operator.apply(a, b)).collect()
            }
            Node::Fold(operator, list) => {
                let list = self.work_out(list);
                let mut total = list[..lanes].to_vec();
                for row in list[lanes..].chunks_exact(lanes) {
                    total.iter_mut().zip(row).for_each(|(a, &b)| *a = operator.apply(*a, b));
                }
                total.into()
            }
        }
    }
}
