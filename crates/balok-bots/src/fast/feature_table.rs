//! Every feature of every placement as plain numbers, for programs that learn.

use balok_core::{Board, Landing, Piece, Placement, Position, Size, TextError};

use super::formulas::Judge;
use super::instruction_set::InstructionSet;
use super::sweep::{RatedDrops, Sweeper};
use super::{Kernel, portable};
use crate::evaluator::{Assessment, Effects, Evaluator, Rater};
use crate::greedy::{Features, Grid, after};
use crate::search::LONGEST_PREVIEW;

/// Four rotations on the widest board.
const MOST_DROPS: usize = 4 * 32;

/// The straight drops of a piece on a board.
#[derive(Clone, Copy, Debug)]
pub struct Drops<'a> {
    /// The board.
    pub board: &'a Board,
    /// The piece, and then any next ones in view.
    pub queue: &'a [Piece],
    /// In a plan, the features of the moves that led to the board.
    pub earlier: Option<&'a Features>,
}

/// Measures some features, built in or by formula, on boards of one size.
///
/// ```
/// use balok_bots::FeatureTable;
/// use balok_core::{Board, Piece, Position, Rules, Size};
///
/// let wanted = [("max_height", None), ("left", Some("heights[0]"))];
/// let table = FeatureTable::new(&wanted, Size::MODERN)?;
/// let position = Position::new(Rules::classic(Size::MODERN), &Board::empty(Size::MODERN), &[Piece::O]);
/// assert_eq!(table.of_moves(&position, &position.moves()[..2]), [2.0, 2.0, 2.0, 0.0]);
/// # Ok::<(), balok_core::TextError>(())
/// ```
pub struct FeatureTable {
    /// It has a term for each column.
    pub(crate) evaluator: Evaluator,
    size: Size,
    /// Unless the processor has no vectors, or no kernel counts one of the features.
    kernel: Option<(Sweeper, RatedDrops)>,
    /// For each term, its value in each lane.
    values: Vec<[f32; MOST_DROPS]>,
}

impl FeatureTable {
    pub(crate) fn of_terms(evaluator: Evaluator, size: Size) -> Result<Self, TextError> {
        let judge = Judge::of(&evaluator.rater(size)?, 1 + LONGEST_PREVIEW);
        let set = InstructionSet::for_kernel(Kernel::Auto);
        let sweeper = judge.zip(set).map(|(judge, set)| Sweeper::new(judge, set));
        let kernel =
            sweeper.map(|sweeper| (sweeper.blank(), sweeper)).map(|(rated, it)| (it, rated));
        Ok(Self { values: vec![[0.0; _]; evaluator.terms().len()], evaluator, size, kernel })
    }

    /// Tells `found` of each straight drop that fits, in order. The features go into the row of `table`
    /// that `found` answers with.
    #[inline]
    pub fn of_drops(
        &mut self,
        Drops { board, queue, earlier }: Drops<'_>,
        table: &mut [f32],
        mut found: impl FnMut(Placement) -> usize,
    ) {
        let columns = self.values.len();
        let Some((sweeper, rated)) = &mut self.kernel else {
            let (rater, earlier) = (self.rater(), earlier.copied().unwrap_or_default());
            for placement in board.placements(queue[0]) {
                let row = row(&rater, board, placement, &earlier, Effects::default());
                table[found(placement) * columns..].iter_mut().zip(row).for_each(|(a, b)| *a = b);
            }
            return;
        };
        sweeper.measure(board, queue[0], earlier, rated);
        sweeper.values(rated, self.evaluator.terms(), &mut self.values);
        for (lane, placement) in sweeper.placements(rated) {
            let row = &mut table[found(placement) * columns..][..columns];
            for (cell, values) in row.iter_mut().zip(&self.values) {
                *cell = values[lane % MOST_DROPS];
            }
        }
    }

    /// The features of any legal moves, a row for each.
    pub fn of_moves(&self, position: &Position, moves: &[Landing]) -> Vec<f32> {
        let (rater, board, none) = (self.rater(), position.board(), Features::default());
        let row = |&it: &Landing| {
            row(&rater, board, it.placement, &none, Effects::foreseen(position, it))
        };
        let mut table = Vec::with_capacity(moves.len() * self.values.len());
        moves.iter().for_each(|it| table.extend(row(it)));
        table
    }

    fn rater(&self) -> Rater<'_> {
        self.evaluator.rater(self.size).expect("it has been fitted before")
    }
}

fn row<'a>(
    rater: &Rater<'a>,
    board: &Board,
    placement: Placement,
    earlier: &Features,
    effects: Effects,
) -> impl Iterator<Item = f32> + use<'a> {
    let features = earlier.followed_by(&portable::features(board, placement, rater.size));
    let own = rater.work_out(&|| Grid::of(&after(board, placement), &[]), &features, effects);
    let assessment = Assessment { features, own, rating: Vec::new() };
    rater.evaluator.terms().iter().map(move |it| assessment.value(it.subject) as f32)
}
