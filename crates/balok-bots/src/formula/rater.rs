//! Ranking placements by a bot's formulas.

use std::cmp::Reverse;

use balok_core::{Board, Placement, Size};

use super::fitting::Scope;
use super::{Formulas, Mistake, Subject, Wish};
use crate::Features;
use crate::kernel::portable::{self, LaneMeasurer};
use crate::kernel::sweep::{self, Sweeper};
use crate::lookahead::{Fork, Rated};
use crate::measure::after;
use crate::scorer::as_whole_number;
use crate::sheet::{Judge, Keys, LANES, Layout, MOST_KEYS, Sheet, Term};
use crate::short_sort::ShortSort;
use crate::weights::STEPS_PER_UNIT;

/// Numbers that are compared in order, and of which more is better. A weighted bot has only one.
pub(crate) type Rating = [i64; MOST_KEYS];

/// An error has the number of the feature at fault.
///
/// Weights are whole numbers of steps. So with whole features a sum is exact, and a tie is a tie.
pub(super) fn judge(bot: &Formulas, size: Size) -> Result<Judge, (usize, Mistake)> {
    let (mut scope, layout, mut formulas) = (Scope::new(size), Layout(size), Vec::new());
    for (number, it) in bot.definitions.iter().enumerate() {
        formulas.push(scope.define(&it.name, number, &it.formula).map_err(|it| (number, it))?);
    }
    let mut terms = Vec::new();
    for aim in &bot.aims {
        let (row, factor) = (aim.subject.row(layout), if aim.wants_more() { 1.0 } else { -1.0 });
        match aim.wish {
            Wish::Weight(steps) => terms.push(Term { row, factor: steps as f64 }),
            Wish::More | Wish::Less => terms.push(Term { row, factor }),
            Wish::Usual(priority) => terms.extend(
                priority.features().iter().map(|&it| Term { row: layout.feature(it), factor }),
            ),
        }
    }
    Ok(Judge::new(layout, &formulas, terms, bot.is_weighted()).with_measure(bot.before_clearing))
}

/// Rates any legal placements by the plain arithmetic, for a decision to show.
pub(crate) struct Rater(Judge);

/// Some placements, with every number that the bot goes by.
pub(crate) struct Measured<'a> {
    judge: &'a Judge,
    sheets: Vec<Sheet>,
}

impl Rater {
    pub(super) fn new(judge: Judge) -> Self {
        Self(judge.in_real_numbers())
    }

    /// Measures some placements that could follow a line of moves from a board.
    pub(crate) fn measure(
        &self,
        start: &Board,
        line: &[Placement],
        placements: &[Placement],
    ) -> Measured<'_> {
        let (board, earlier) = follow(start, line);
        self.measure_after(&board, &earlier, placements)
    }

    /// The same, given the board that the line leaves and the features of its moves.
    pub(crate) fn measure_after(
        &self,
        board: &Board,
        earlier: &Features,
        placements: &[Placement],
    ) -> Measured<'_> {
        let (judge, measurer) = (&self.0, LaneMeasurer::new(&self.0, board));
        let sheet = |placements: &[Placement]| {
            let mut sheet = judge.blank_sheet();
            (0..).zip(placements).for_each(|(lane, &it)| measurer.fill(it, &mut sheet, lane));
            sheet.add_earlier(earlier);
            judge.rate_anywhere(&mut sheet);
            sheet
        };
        Measured { judge, sheets: placements.chunks(LANES).map(sheet).collect() }
    }
}

/// The board after a line of moves, and their features.
fn follow(start: &Board, line: &[Placement]) -> (Board, Features) {
    let (mut board, mut features) = (*start, Features::default());
    for &placement in line {
        features = features.followed_by(&portable::features(&board, placement));
        board = after(&board, placement);
    }
    (board, features)
}

/// Lists a fork's drops, best first. `start` is the board that its line began on.
pub(crate) fn list(
    (sweeper, rated): (&Sweeper, &mut sweep::Rated),
    start: &Board,
    fork: Fork<'_>,
    listed: &mut Vec<(Placement, Rating)>,
) {
    sweeper.rate(fork.board, fork.piece, Some(&follow(start, &(fork.line)()).1), rated);
    listed.clear();
    listed.extend(sweeper.placements(rated).map(|(lane, it)| (it, rating_of(rated.keys(lane)))));
    listed.short_sort_by_key(|&(_, rating)| Reverse(rating));
    listed.truncate(fork.wanted.most);
}

fn rating_of(keys: Keys) -> Rating {
    keys.map(as_whole_number)
}

impl Measured<'_> {
    pub(crate) fn value(&self, subject: Subject, lane: usize) -> f64 {
        self.judge.value(&self.sheets[lane / LANES], subject.row(self.judge.layout), lane % LANES)
    }

    pub(crate) fn rating(&self, lane: usize) -> Rating {
        rating_of(self.sheets[lane / LANES].keys_of(lane % LANES))
    }

    /// The weighted sum, if it is a weighted bot.
    pub(crate) fn score(&self, lane: usize) -> Option<f64> {
        let sum = self.sheets[lane / LANES].keys_of(lane % LANES)[0];
        self.judge.is_weighted.then_some(sum / STEPS_PER_UNIT as f64)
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

impl Subject {
    #[inline]
    pub(crate) fn row(self, layout: Layout) -> usize {
        match self {
            Self::Feature(feature) => layout.feature(feature),
            Self::Own(number) => layout.own(number),
        }
    }
}
