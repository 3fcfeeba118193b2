//! Every feature of every placement as plain numbers, for programs that learn.

use balok_core::{Board, Piece, Placement, Size, TextError};

use crate::formula::{Rater, Subject, Wish};
use crate::kernel::portable;
use crate::kernel::sweep::{Rated, Sweeper};
use crate::sheet::Layout;
use crate::{Afterstate, Aim, Bot, Feature, Formulas, Kernel};

/// Four rotations on the widest board.
const MOST_DROPS: usize = 4 * 32;

/// Measures some features, built in or by formula, on boards of one size.
pub struct FeatureTable {
    subjects: Vec<Subject>,
    /// For each subject, its value in each lane.
    values: Vec<[f32; MOST_DROPS]>,
    size: Size,
    sweeper: Sweeper,
    rated: Rated,
    rater: Rater,
}

impl FeatureTable {
    /// Each name is that of a built-in feature, or of one that `bot` defines. It gives `None` for any other.
    pub fn new(bot: &Bot, names: &[String], size: Size) -> Option<Result<Self, TextError>> {
        let definitions = bot.formulas().map(|it| it.definitions.clone()).unwrap_or_default();
        let subject = |name: &String| {
            let own =
                bot.formulas().and_then(|it| it.definitions().position(|(own, _)| own == name));
            own.map(Subject::Own).or_else(|| name.parse::<Feature>().ok().map(Subject::Feature))
        };
        let subjects: Vec<Subject> = names.iter().map(subject).collect::<Option<_>>()?;
        let aims = subjects.iter().map(|&subject| Aim::new("", subject, Wish::Weight(0))).collect();
        let formulas = Formulas { definitions, aims, before_clearing: false };
        Some(formulas.judge(size).and_then(|judge| {
            let sweeper = Sweeper::new(judge.without_keys(), Kernel::Auto);
            Ok(Self {
                values: vec![[0.0; _]; subjects.len()],
                subjects,
                size,
                rated: sweeper.blank(),
                sweeper,
                rater: formulas.rater(size)?,
            })
        }))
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
        self.sweeper.rate(board, piece, None, &mut self.rated);
        for (subject, values) in self.subjects.iter().zip(&mut self.values) {
            self.sweeper.values(&self.rated, subject.row(Layout(self.size)), values);
        }
        for (lane, placement) in self.sweeper.placements(&self.rated) {
            let row = &mut table[found(placement) * self.values.len()..][..self.values.len()];
            for (cell, values) in row.iter_mut().zip(&self.values) {
                *cell = values[lane % MOST_DROPS];
            }
        }
    }

    /// The features of any legal placements, a row for each. The board may have hidden rows.
    ///
    /// Under a preview, `line` is any of them as a scorer is given it, with the earlier moves added in.
    pub fn of_placements(
        &self,
        board: &Board,
        placements: &[Placement],
        line: Option<&Afterstate>,
    ) -> Vec<f32> {
        let earlier =
            line.map(|it| it.features.before(&portable::features(board, it.landing.placement)));
        let measured = self.rater.measure_after(board, &earlier.unwrap_or_default(), placements);
        let mut table = Vec::with_capacity(placements.len() * self.subjects.len());
        for lane in 0..placements.len() {
            table.extend(self.subjects.iter().map(|&subject| measured.value(subject, lane) as f32));
        }
        table
    }
}
