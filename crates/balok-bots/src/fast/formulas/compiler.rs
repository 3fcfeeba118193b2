//! From formulas to steps.
//!
//! A step works in 16-bit whole numbers if no result of it can overflow, and else in real ones.
//!
//! A piece changes only a few items of a list. So the formulas can first be worked out for the board as it
//! stands, and then for each place of the piece, with only those steps that have an operand that is new.

use std::collections::HashMap;
use std::ops::Range;

use super::program::{Step, Work};
use super::{Layout, Sheet};
use crate::evaluator::{Input, List, Node, Operator};
use crate::fast::row::{LANES, Row};
use crate::greedy::Feature;

/// A row of a sheet.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    pub(super) row: usize,
    /// No number in a whole row is further from 0 than this. For a real row it is infinite.
    pub(super) reach: f64,
    /// The value that 1 in the row stands for. It is a half for the landing height.
    pub(super) unit: f64,
}

/// What a block of a sheet is for.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Block {
    /// The board after a move, counted in full.
    Whole,
    /// The board as it stands, before any move.
    Standing,
    /// That board with a piece in these columns. The other items of its lists are the standing block's.
    Columns(Range<usize>),
}

#[derive(Debug)]
pub(super) struct Compiler {
    layout: Layout,
    moves: usize,
    /// The whole and the real rows of one block, and of the sheet so far.
    stride: [usize; 2],
    rows: [usize; 2],
    constants: Vec<(Place, f64)>,
    /// The lists that are read.
    pub(super) lists: Vec<List>,
    /// Where the first block has the value of each formula.
    pub(super) own: Vec<Place>,
    /// The results on the standing board, by operator, kind of number and operands. A conversion has no operator.
    known: HashMap<(Option<Operator>, bool, [usize; 2]), usize>,
    /// Rows for results on the way, and how many of them the formula in hand has taken.
    spare: [(Vec<usize>, usize); 2],
    block: (usize, Block),
    standing: usize,
    steps: Vec<Step>,
}

impl Place {
    fn new(row: usize, reach: f64) -> Self {
        Self { row, reach: if reach <= i16::MAX.into() { reach } else { f64::INFINITY }, unit: 1.0 }
    }

    pub(super) fn is_real(self) -> bool {
        self.reach.is_infinite()
    }

    pub(super) fn feature(self) -> Option<Feature> {
        Feature::ALL.get(self.row).copied().filter(|_| !self.is_real())
    }

    /// The reach of the values that it stands for, if those are whole.
    fn whole_reach(self) -> f64 {
        if self.unit == 1.0 { self.reach } else { f64::INFINITY }
    }
}

/// A sum of real numbers is rounded as it goes, so another order could give another result.
fn must_go_in_order(operator: Operator, kind: Place) -> bool {
    operator == Operator::Add && kind.is_real()
}

impl Compiler {
    /// For a sheet of so many blocks. Each has the features and lists of the layout, and then the formulas.
    pub(super) fn new(layout: Layout, moves: usize, formulas: usize, blocks: usize) -> Self {
        let measured =
            if formulas == 0 { Feature::ALL.len() } else { layout.list(List::Fills).end };
        let (stride, (constants, lists, own, known, spare, steps)) =
            ([measured + formulas, formulas], Default::default());
        let (rows, block, standing) =
            (stride.map(|rows| rows * blocks), (0, Block::Whole), blocks - 1);
        Self {
            layout,
            moves,
            stride,
            rows,
            constants,
            lists,
            own,
            known,
            spare,
            block,
            standing,
            steps,
        }
    }

    pub(super) fn blank_sheet(&self) -> Sheet {
        let (whole, real) = (vec![Row::zero(); self.rows[0]], vec![Row::zero(); self.rows[1]]);
        let mut sheet = Sheet { whole, real, stride: self.stride };
        for &(place, number) in &self.constants {
            match place.is_real() {
                true => sheet.real[place.row] = Row([number; LANES]),
                false => sheet.whole[place.row] = Row([number as i16; LANES]),
            }
        }
        sheet
    }

    pub(super) fn feature(&self, feature: Feature) -> Place {
        let (reach, halves) =
            (self.layout.reach(feature, self.moves), Layout::halves_a_unit(feature));
        Place { row: feature as usize, reach, unit: f64::from(halves) / 2.0 }
    }

    /// The steps that work out every formula in one block. The standing block has the last number,
    /// but is compiled first, since the others use its results.
    pub(super) fn steps(&mut self, formulas: &[Node], number: usize, block: Block) -> Vec<Step> {
        (self.block, self.own) = ((number, block), Vec::new());
        for formula in formulas {
            self.spare.iter_mut().for_each(|(_, taken)| *taken = 0);
            let result = self.compile(formula)[0];
            let row = self.stride[usize::from(result.is_real())] - formulas.len() + self.own.len();
            self.own.push(Place { row, ..result });
            let own = self.in_block(Place { row, ..result });
            match self.steps.last_mut().filter(|_| matches!(formula, Node::Fold(Operator::Add, _)))
            {
                Some(Step::Apply { work: Work::Sum { into, .. }, .. }) => *into = own.row,
                // The greater of a number and itself is a copy of it.
                _ => self.push(
                    Operator::Max,
                    own,
                    Work::Each(vec![[result.row, result.row, own.row]]),
                ),
            }
        }
        std::mem::take(&mut self.steps)
    }

    fn in_block(&self, place: Place) -> Place {
        Place { row: place.row + self.block.0 * self.stride[usize::from(place.is_real())], ..place }
    }

    fn compile(&mut self, node: &Node) -> Vec<Place> {
        match node {
            &Node::Number(number) => {
                vec![self.constant(
                    number,
                    if number.fract() == 0.0 { number.abs() } else { f64::INFINITY },
                )]
            }
            &Node::Input(Input::Feature(feature)) => vec![self.in_block(self.feature(feature))],
            &Node::Input(Input::Own(number)) => vec![self.in_block(self.own[number])],
            // The kernels play classic rules, which have no attack and no hold.
            Node::Input(Input::Effect(_)) => vec![self.constant(0.0, 0.0)],
            &Node::Input(Input::List(list)) => self.list(list),
            Node::Items(list, items) => {
                let list = self.compile(list);
                items.iter().map(|&item| list[item]).collect()
            }
            Node::Operation(operator, pair) => {
                let (pairs, kind) = self.operands(*operator, pair);
                self.each(*operator, kind, pairs)
            }
            &Node::Fold(operator, ref list) => vec![self.fold(operator, list)],
        }
    }

    fn list(&mut self, list: List) -> Vec<Place> {
        self.lists.extend((!self.lists.contains(&list)).then_some(list));
        let (rows, size) = (self.layout.list(list), self.layout.0);
        let is_own = |item: usize| match (&self.block.1, list) {
            (Block::Columns(changed), List::Steps) => {
                changed.contains(&item) || changed.start == item + 1
            }
            (Block::Columns(changed), List::Heights | List::ColumnHoles) => changed.contains(&item),
            _ => true,
        };
        let block = |item| if is_own(item) { self.block.0 } else { self.standing };
        let reach = if list == List::Fills { size.width() } else { size.height() } as f64;
        rows.enumerate()
            .map(|(item, row)| Place::new(row + block(item) * self.stride[0], reach))
            .collect()
    }

    /// The rows of each item's two operands, and a place of the kind that the results need.
    fn operands(&mut self, operator: Operator, [a, b]: &[Node; 2]) -> (Vec<[usize; 2]>, Place) {
        let (a, b) = (self.compile(a), self.compile(b));
        let reach = |list: &[Place]| list.first().map_or(0.0, |it| it.whole_reach());
        let kind = Place::new(0, operator.reach(reach(&a), reach(&b)));
        let count = if a.len() == 1 { b.len() } else { a.len() };
        let (a, b) = (self.like(kind, a), self.like(kind, b));
        ((0..count).map(|item| [a[item % a.len()], b[item % b.len()]]).collect(), kind)
    }

    /// Works out those results that are not known already.
    fn each(&mut self, operator: Operator, kind: Place, pairs: Vec<[usize; 2]>) -> Vec<Place> {
        let mut items = Vec::new();
        let result = |[a, b]: [usize; 2]| {
            let (row, is_new) = self.result(Some(operator), kind, [a, b]);
            items.extend(is_new.then_some([a, b, row]));
            Place { row, ..kind }
        };
        let results = pairs.into_iter().map(result).collect();
        if !items.is_empty() {
            self.push(operator, kind, Work::Each(items));
        }
        results
    }

    fn fold(&mut self, operator: Operator, node: &Node) -> Place {
        let kind_of_all = |item: Place, count| {
            Place::new(0, (1..count).fold(item.reach, |all, _| operator.reach(all, item.reach)))
        };
        let is_a_sum = operator == Operator::Add && self.block.1 != Block::Standing;
        let list = if let Node::Operation(inner, pair) = node {
            let (pairs, item) = self.operands(*inner, pair);
            let kind = kind_of_all(item, pairs.len());
            if is_a_sum && kind.is_real() == item.is_real() {
                return self.sum(kind, Vec::new(), *inner, pairs);
            }
            self.each(*inner, item, pairs)
        } else {
            self.compile(node)
        };
        let kind = kind_of_all(list[0], list.len());
        let rows = self.like(kind, list);
        if is_a_sum {
            return self.sum(kind, rows, operator, Vec::new());
        }
        let (rows, is_standing) =
            (self.shortened(operator, kind, rows), self.block.1 == Block::Standing);
        let mut join = |a, b| self.each(operator, kind, vec![[a, b]])[0].row;
        // The standing board is folded from both ends, so that other blocks find each start and each end known.
        if is_standing && !must_go_in_order(operator, kind) {
            rows.iter().copied().rev().reduce(|end, item| join(item, end));
        }
        Place { row: rows.into_iter().reduce(join).expect("no list is empty"), ..kind }
    }

    /// Adds up some rows, or the results of an operator on some pairs, in one step.
    fn sum(
        &mut self,
        kind: Place,
        mut rows: Vec<usize>,
        operator: Operator,
        mut pairs: Vec<[usize; 2]>,
    ) -> Place {
        while let Some(row) = pairs.first().and_then(|pair| self.known(operator, kind, pair)) {
            pairs.remove(0);
            rows.push(row);
        }
        let start = rows.len();
        while let Some(row) = pairs.last().and_then(|pair| self.known(operator, kind, pair))
            && !must_go_in_order(Operator::Add, kind)
        {
            pairs.pop();
            rows.insert(start, row);
        }
        let (rows, into) = (self.shortened(Operator::Add, kind, rows), self.spare_row(kind));
        self.push(operator, kind, Work::Sum { rows, pairs, into });
        Place { row: into, ..kind }
    }

    /// The rows of a fold, with its known start as one of them, and its known end as another.
    fn shortened(&self, operator: Operator, kind: Place, mut rows: Vec<usize>) -> Vec<usize> {
        while let Some(both) = rows.first_chunk().and_then(|pair| self.known(operator, kind, pair))
        {
            rows.splice(..2, [both]);
        }
        while let Some(both) = rows.last_chunk().and_then(|pair| self.known(operator, kind, pair))
            && !must_go_in_order(operator, kind)
        {
            rows.splice(rows.len() - 2.., [both]);
        }
        rows
    }

    fn known(&self, operator: Operator, kind: Place, pair: &[usize; 2]) -> Option<usize> {
        self.known.get(&(Some(operator), kind.is_real(), *pair)).copied()
    }

    fn push(&mut self, operator: Operator, kind: Place, work: Work) {
        self.steps.push(Step::Apply { operator, is_real: kind.is_real(), work });
    }

    /// The rows of some values, in a kind of number.
    fn like(&mut self, kind: Place, values: Vec<Place>) -> Vec<usize> {
        let row = |value: Place| {
            if value.is_real() == kind.is_real() {
                return value.row;
            }
            if let Some(&(_, number)) =
                self.constants.iter().find(|it| !it.0.is_real() && it.0.row == value.row)
            {
                return self.constant(number, f64::INFINITY).row;
            }
            let (row, is_new) = self.result(None, kind, [value.row; 2]);
            self.steps.extend(is_new.then_some(Step::Convert(value.unit, [value.row, row])));
            row
        };
        values.into_iter().map(row).collect()
    }

    fn constant(&mut self, number: f64, reach: f64) -> Place {
        let kind = Place::new(0, reach);
        if let Some(&(place, _)) =
            self.constants.iter().find(|it| it.1 == number && it.0.is_real() == kind.is_real())
        {
            return place;
        }
        let place = Place { row: self.new_row(kind), ..kind };
        self.constants.push((place, number));
        place
    }

    /// The row for a result, and whether that is yet to be worked out.
    fn result(
        &mut self,
        operator: Option<Operator>,
        kind: Place,
        operands: [usize; 2],
    ) -> (usize, bool) {
        let key = (operator, kind.is_real(), operands);
        if let Some(&row) = self.known.get(&key) {
            return (row, false);
        }
        if self.block.1 == Block::Standing {
            let row = self.new_row(kind);
            self.known.insert(key, row);
            return (row, true);
        }
        (self.spare_row(kind), true)
    }

    /// A row that is free again once the formula in hand has its value.
    fn spare_row(&mut self, kind: Place) -> usize {
        let side = usize::from(kind.is_real());
        if self.spare[side].1 == self.spare[side].0.len() {
            let row = self.new_row(kind);
            self.spare[side].0.push(row);
        }
        self.spare[side].1 += 1;
        self.spare[side].0[self.spare[side].1 - 1]
    }

    fn new_row(&mut self, kind: Place) -> usize {
        let rows = &mut self.rows[usize::from(kind.is_real())];
        std::mem::replace(rows, *rows + 1)
    }
}
