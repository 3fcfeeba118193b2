//! Ranking placements by a bot's formulas.

use std::cmp::Reverse;

use balok_core::{Board, Piece, Placement, Size};

use super::fitting::Scope;
use super::table::{Gauge, Layout, List, Node, Table};
use super::{Formulas, MOST_PRIORITIES, Mistake, Subject, Wish};
use crate::kernel::{first_best, portable};
use crate::lookahead::{Fork, Rated};
use crate::measure::after;
use crate::scorer::as_whole_number;
use crate::short_sort::ShortSort;
use crate::weights::STEPS_PER_UNIT;
use crate::{Feature, Features};

/// Two of the usual priorities compare two features each.
const MOST_COMPARED: usize = MOST_PRIORITIES + 2;

/// Numbers that are compared in order, and of which more is better. A weighted bot has only one.
pub(crate) type Rating = [i64; MOST_COMPARED];

/// A bot of formulas, made ready for one size.
#[derive(Debug)]
pub(crate) struct Rater {
    gauge: Gauge,
    formulas: Vec<Node>,
    /// The rows of the table that it compares or adds up, each with its sign or its weight in steps.
    factors: Vec<(usize, f64)>,
    is_weighted: bool,
}

/// Some placements, with every number that the bot knows of them.
pub(crate) struct Measured<'a> {
    rater: &'a Rater,
    table: Table,
}

impl Rater {
    /// An error has the number of the feature at fault.
    pub(super) fn new(bot: &Formulas, size: Size) -> Result<Self, (usize, Mistake)> {
        let (mut scope, layout, mut formulas) = (Scope::new(size), Layout(size), Vec::new());
        for (number, it) in bot.definitions.iter().enumerate() {
            formulas.push(scope.define(&it.name, number, &it.formula).map_err(|it| (number, it))?);
        }
        let mut factors = Vec::new();
        for aim in &bot.aims {
            let sign = if aim.wants_more() { 1.0 } else { -1.0 };
            match aim.wish {
                Wish::Weight(steps) => factors.push((row_of(aim.subject, layout), steps as f64)),
                Wish::More | Wish::Less => factors.push((row_of(aim.subject, layout), sign)),
                Wish::Usual(priority) => {
                    factors.extend(priority.features().iter().map(|&it| (layout.feature(it), sign)))
                }
            }
        }
        let fullest =
            layout.feature(Feature::FullestRow)..layout.feature(Feature::FullestRowCount) + 1;
        let counts_rows = factors.iter().any(|(row, _)| fullest.contains(row))
            || formulas.iter().any(|it| it.reads(&fullest) || it.reads(&layout.list(List::Fills)));
        let gauge = Gauge { layout, before_clearing: bot.before_clearing, counts_rows };
        Ok(Self { gauge, formulas, factors, is_weighted: bot.is_weighted() })
    }

    /// Measures some placements, at least one, that could follow a line of moves from a board.
    pub(crate) fn measure(
        &self,
        start: &Board,
        line: &[Placement],
        placements: &[Placement],
    ) -> Measured<'_> {
        let (mut board, mut earlier) = (*start, Features::default());
        for &placement in line {
            earlier = earlier.followed_by(&portable::features(&board, placement));
            board = after(&board, placement);
        }
        let mut table = Table::measure(self.gauge, &board, placements, &earlier);
        self.formulas.iter().for_each(|formula| table.add_row(formula));
        Measured { rater: self, table }
    }

    /// The drop that the bot plays.
    pub(crate) fn choose(&self, board: &Board, piece: Piece) -> Option<Placement> {
        let drops: Vec<Placement> = board.placements(piece).collect();
        let measured = (!drops.is_empty()).then(|| self.measure(board, &[], &drops))?;
        first_best(0..drops.len(), |&lane| measured.rating(lane)).map(|lane| drops[lane])
    }

    /// Lists a fork's drops, best first. `start` is the board that its line began on.
    pub(crate) fn list(&self, start: &Board, fork: Fork<'_>, rated: &mut Vec<(Placement, Rating)>) {
        rated.clear();
        let drops: Vec<Placement> = fork.board.placements(fork.piece).collect();
        if !drops.is_empty() {
            let measured = self.measure(start, &(fork.line)(), &drops);
            rated.extend(drops.iter().enumerate().map(|(lane, &it)| (it, measured.rating(lane))));
            rated.short_sort_by_key(|&(_, rating)| Reverse(rating));
            rated.truncate(fork.wanted.most);
        }
    }
}

impl Measured<'_> {
    pub(crate) fn value(&self, subject: Subject, lane: usize) -> f64 {
        self.table.row(row_of(subject, self.rater.gauge.layout))[lane]
    }

    pub(crate) fn rating(&self, lane: usize) -> Rating {
        let mut rating = Rating::default();
        match self.rater.is_weighted {
            true => rating[0] = as_whole_number(self.terms(lane).sum()),
            false => rating
                .iter_mut()
                .zip(self.terms(lane))
                .for_each(|(it, term)| *it = as_whole_number(term)),
        }
        rating
    }

    /// The weighted sum, if it is a weighted bot.
    pub(crate) fn score(&self, lane: usize) -> Option<f64> {
        self.rater.is_weighted.then(|| self.terms(lane).sum::<f64>() / STEPS_PER_UNIT as f64)
    }

    /// Weights are whole numbers of steps. So with whole features a sum is exact, and a tie is a tie.
    fn terms(&self, lane: usize) -> impl Iterator<Item = f64> {
        self.rater.factors.iter().map(move |&(row, factor)| factor * self.table.row(row)[lane])
    }
}

/// A rating is of the whole line already.
impl Rated for (Placement, Rating) {
    type Worth = Rating;

    fn placement(&self) -> Placement {
        self.0
    }

    fn worth(&self) -> Rating {
        self.1
    }

    fn following(self, _: &Self) -> Self {
        self
    }
}

fn row_of(subject: Subject, layout: Layout) -> usize {
    match subject {
        Subject::Feature(feature) => layout.feature(feature),
        Subject::Own(number) => layout.own(number),
    }
}
