//! Formulas as a list of steps, each of which makes some rows of a sheet from others.

use std::ops::Range;

use super::numbers::Number;
use super::{Layout, Row};
use crate::evaluator::{Node, Operator};
use crate::greedy::Feature;

/// Evenly spaced rows, with how far from 0 they can be if they are whole.
#[derive(Clone, Copy, Debug)]
struct Rows {
    first: usize,
    /// It is 0 for a single row, which so goes with every item of a list.
    stride: isize,
    count: usize,
    reach: f64,
}

/// Item `n` of one operand goes with item `n` of the other.
#[derive(Clone, Copy, Debug)]
struct Step {
    operator: Operator,
    operands: [Rows; 2],
    count: usize,
    into: usize,
    results: Results,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Results {
    /// Each gets a row, from `into` on.
    Listed,
    /// They are added up, from the first on, and never stored.
    Summed,
    /// Each takes the place of the first operand for the next.
    Folded,
}

#[derive(Debug)]
pub(super) struct Program {
    steps: Vec<Step>,
    /// Rows that hold one number in every lane.
    pub(super) constants: Vec<(usize, f64)>,
    /// For each measured row, whether a formula reads it.
    pub(super) reads: Vec<bool>,
    /// Whether every number on the way is whole and fits 16 bits.
    pub(super) is_whole: bool,
    /// The rows that a sheet needs.
    pub(super) rows: usize,
    layout: Layout,
    own_reaches: Vec<f64>,
    /// Rows for results on the way that no later step needs, which the next formula can use again.
    spare: Vec<Range<usize>>,
    in_use: Vec<Range<usize>>,
}

impl Rows {
    fn from(first: usize, count: usize, reach: f64) -> Self {
        Self { first, stride: (count > 1).into(), count, reach }
    }

    #[inline(always)]
    fn item(self, index: usize) -> usize {
        self.first.wrapping_add_signed(self.stride * index as isize)
    }
}

impl Program {
    /// Formula `n` goes into the row of own feature `n`.
    pub(super) fn new(layout: Layout, formulas: &[Node]) -> Self {
        let mut program = Self {
            steps: Vec::new(),
            constants: Vec::new(),
            reads: vec![false; layout.own(0)],
            is_whole: true,
            rows: layout.own(formulas.len()),
            layout,
            own_reaches: Vec::new(),
            spare: Vec::new(),
            in_use: Vec::new(),
        };
        for (number, formula) in formulas.iter().enumerate() {
            let (result, into) = (program.compile(formula), layout.own(number));
            program.own_reaches.push(result.reach);
            match program.steps.last_mut() {
                Some(last) if matches!(formula, Node::Operation(..) | Node::Fold(..)) => {
                    last.into = into
                }
                // The greater of a number and itself is a copy of it.
                _ => {
                    let (operator, operands) = (Operator::Max, [result; 2]);
                    program.steps.push(Step {
                        operator,
                        operands,
                        count: 1,
                        into,
                        results: Results::Listed,
                    });
                }
            }
            program.spare.append(&mut program.in_use);
        }
        program
    }

    fn compile(&mut self, node: &Node) -> Rows {
        let rows = match node {
            &Node::Number(number) => {
                self.constants.push((self.rows, number));
                self.rows += 1;
                let reach = if number.fract() == 0.0 { number.abs() } else { f64::INFINITY };
                Rows::from(self.rows - 1, 1, reach)
            }
            &Node::Input(input) => {
                let rows = self.layout.input(input);
                let reach = match rows.start.checked_sub(self.layout.own(0)) {
                    Some(own) => self.own_reaches[own],
                    None if rows.start == self.layout.feature(Feature::LandingHeight) => {
                        f64::INFINITY
                    }
                    None => self.layout.reach(rows.start),
                };
                self.reads.iter_mut().take(rows.end).skip(rows.start).for_each(|it| *it = true);
                Rows::from(rows.start, rows.len(), reach)
            }
            Node::Items(list, items) => {
                let list = self.compile(list);
                let spacing = if let [a, b, ..] = items[..] { b as isize - a as isize } else { 0 };
                let first = list.item(items.first().copied().unwrap_or(0));
                Rows { first, stride: list.stride * spacing, count: items.len(), ..list }
            }
            Node::Operation(operator, pair) => {
                let (a, b) = (self.compile(&pair[0]), self.compile(&pair[1]));
                let count = if a.count == 1 { b.count } else { a.count };
                let into = self.room_for(count);
                self.steps.push(Step {
                    operator: *operator,
                    operands: [a, b],
                    count,
                    into,
                    results: Results::Listed,
                });
                Rows::from(into, count, operator.reach(a.reach, b.reach))
            }
            &Node::Fold(operator, ref node) => {
                let (list, into) = (self.compile(node), self.room_for(1));
                let (rest, count) = (Rows { first: list.item(1), ..list }, list.count - 1);
                let is_a_sum_of_results =
                    operator == Operator::Add && matches!(**node, Node::Operation(..));
                match self.steps.last_mut().filter(|_| is_a_sum_of_results) {
                    Some(last) => (last.into, last.results) = (into, Results::Summed),
                    None => self.steps.push(Step {
                        operator,
                        operands: [list, rest],
                        count,
                        into,
                        results: Results::Folded,
                    }),
                }
                Rows::from(
                    into,
                    1,
                    (0..count).fold(list.reach, |all, _| operator.reach(all, list.reach)),
                )
            }
        };
        self.is_whole &= rows.reach <= i16::MAX.into();
        rows
    }

    fn room_for(&mut self, count: usize) -> usize {
        let rows = match self.spare.iter().position(|rows| rows.len() == count) {
            Some(at) => self.spare.swap_remove(at),
            None => {
                self.rows += count;
                self.rows - count..self.rows
            }
        };
        self.in_use.push(rows.clone());
        rows.start
    }

    #[inline(always)]
    pub(super) fn run<N: Number>(&self, rows: &mut [Row<N>]) {
        for step in &self.steps {
            // The operator is settled outside the loops, which then have no branch.
            macro_rules! with_each_of {
                ($($name:ident)*) => {
                    match step.operator { $(Operator::$name => step.run(Operator::$name, rows),)* }
                };
            }
            with_each_of!(Add Subtract Multiply Divide DivideDown Less AtMost More AtLeast Equal Unequal Min Max Distance);
        }
    }
}

impl Step {
    #[inline(always)]
    fn run<N: Number>(&self, operator: Operator, rows: &mut [Row<N>]) {
        let [a, b] = self.operands;
        if self.results == Results::Folded
            && matches!(operator, Operator::Add | Operator::Min | Operator::Max)
        {
            let mut so_far = rows[a.first];
            for item in 0..self.count {
                so_far = combined(operator, &so_far, &rows[b.item(item)]);
            }
            rows[self.into] = so_far;
        } else if self.results == Results::Summed {
            let mut sum = combined(operator, &rows[a.first], &rows[b.first]);
            for item in 1..self.count {
                sum = combined(
                    Operator::Add,
                    &sum,
                    &combined(operator, &rows[a.item(item)], &rows[b.item(item)]),
                );
            }
            rows[self.into] = sum;
        } else {
            for item in 0..self.count {
                rows[self.into + item] =
                    combined(operator, &rows[a.item(item)], &rows[b.item(item)]);
            }
        }
    }
}

#[inline(always)]
fn combined<N: Number>(operator: Operator, a: &Row<N>, b: &Row<N>) -> Row<N> {
    let mut result = *a;
    for (a, &b) in result.0.iter_mut().zip(&b.0) {
        *a = N::apply(operator, *a, b);
    }
    result
}
