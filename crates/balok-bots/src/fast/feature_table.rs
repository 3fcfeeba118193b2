//! Every feature of every placement as plain numbers, for programs that learn.

use balok_core::{Board, Piece, Placement, Size, TextError};

use super::formulas::Judge;
use super::instruction_set::InstructionSet;
use super::sweep::{RatedDrops, Sweeper};
use super::{Kernel, portable};
use crate::evaluator::Evaluator;
use crate::greedy::Features;

/// Four rotations on the widest board.
const MOST_DROPS: usize = 4 * 32;

/// Measures some features, built in or by formula, on boards of one size.
///
/// ```
/// use balok_bots::FeatureTable;
/// use balok_core::{Board, Piece, Size};
///
/// let wanted = [("max_height", None), ("left", Some("heights[0]"))];
/// let table = FeatureTable::new(&wanted, Size::MODERN)?;
/// let board = Board::empty(Size::MODERN);
/// let placements: Vec<_> = board.placements(Piece::O).take(2).collect();
/// assert_eq!(table.of_placements(&board, &placements, None), [2.0, 2.0, 2.0, 0.0]);
/// # Ok::<(), balok_core::TextError>(())
/// ```
pub struct FeatureTable {
    /// It has a term for each column.
    evaluator: Evaluator,
    size: Size,
    /// Unless the processor has no vectors, or no kernel counts one of the features.
    kernel: Option<(Sweeper, RatedDrops)>,
    /// For each term, its value in each lane.
    values: Vec<[f32; MOST_DROPS]>,
}

impl FeatureTable {
    pub(crate) fn of_terms(evaluator: Evaluator, size: Size) -> Result<Self, TextError> {
        let judge = Judge::of(&evaluator.rater(size)?, 1);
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
        board: &Board,
        piece: Piece,
        table: &mut [f32],
        mut found: impl FnMut(Placement) -> usize,
    ) {
        let columns = self.values.len();
        let Some((sweeper, rated)) = &mut self.kernel else {
            for placement in board.placements(piece) {
                let row = self.of_placements(board, &[placement], None);
                table[found(placement) * columns..][..columns].copy_from_slice(&row);
            }
            return;
        };
        sweeper.measure(board, piece, None, rated);
        sweeper.values(rated, self.evaluator.terms(), &mut self.values);
        for (lane, placement) in sweeper.placements(rated) {
            let row = &mut table[found(placement) * columns..][..columns];
            for (cell, values) in row.iter_mut().zip(&self.values) {
                *cell = values[lane % MOST_DROPS];
            }
        }
    }

    /// The features of any legal placements, a row for each. The board may have hidden rows.
    ///
    /// Under a preview, `of_line` has the features that a scorer is given for the first placement,
    /// which include the moves before it.
    pub fn of_placements(
        &self,
        board: &Board,
        placements: &[Placement],
        of_line: Option<&Features>,
    ) -> Vec<f32> {
        let rater = self.evaluator.rater(self.size).expect("it has been fitted before");
        let measured = |placement| portable::features(board, placement, self.size);
        let earlier = of_line.map_or(Features::default(), |it| it.before(&measured(placements[0])));
        let mut table = Vec::with_capacity(placements.len() * self.values.len());
        for &placement in placements {
            let assessment = match rater.formulas.is_empty() {
                true => rater.rate(earlier.followed_by(&measured(placement)), Vec::new()),
                false => rater.assess(board, placement, &earlier),
            };
            table.extend(
                self.evaluator.terms().iter().map(|it| assessment.value(it.subject) as f32),
            );
        }
        table
    }
}
