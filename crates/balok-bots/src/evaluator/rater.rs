//! Rating a placement, in plain code. Every kernel is tested against this.

use balok_core::{Board, Placement, Size};

use super::{Effects, Evaluator, Facts, Input, Node, Preference, STEPS_PER_UNIT, Subject, Term};
use crate::greedy::{self, Feature, Features, Grid, Trial, after};

/// An evaluator for one size of board.
pub(crate) struct Rater<'a> {
    pub(crate) evaluator: &'a Evaluator,
    pub(crate) size: Size,
    pub(crate) formulas: Vec<Node>,
    /// The built-in features that its terms and formulas look at.
    pub(crate) needs: Vec<Feature>,
}

/// What an evaluator makes of a placement.
#[derive(Clone, Debug)]
pub(crate) struct Assessment {
    pub(crate) features: Features,
    /// The value of each formula.
    pub(crate) own: Vec<f64>,
    /// For [`greedy::compare`]: a number for each thing compared, or the one weighted sum.
    pub(crate) rating: Vec<f64>,
}

impl<'a> Rater<'a> {
    pub(super) fn new(evaluator: &'a Evaluator, size: Size, formulas: Vec<Node>) -> Self {
        let subjects: Vec<Subject> = evaluator.terms.iter().flat_map(Term::subjects).collect();
        let is_needed = |&feature: &Feature| {
            subjects.contains(&Subject::Feature(feature))
                || formulas.iter().any(|formula| formula.reads(Input::Feature(feature)))
        };
        let needs = Feature::ALL.iter().copied().filter(is_needed).collect();
        Self { evaluator, size, formulas, needs }
    }

    /// Rates a legal placement. In a plan, `earlier` has the features of the moves before it.
    pub(crate) fn assess(
        &self,
        board: &Board,
        placement: Placement,
        earlier: &Features,
        effects: Effects,
    ) -> Assessment {
        // 1. Count the features.
        let mut trial = Trial::new(board, placement, self.size);
        if self.evaluator.before_clearing {
            trial = trial.before_clearing();
        }
        let features = earlier.followed_by(&Features::counted(&trial, &self.needs));
        self.rate(features, self.work_out(&|| trial.board, &features, effects))
    }

    /// 2. Works out the formulas. Each may use those before it.
    pub(crate) fn work_out(
        &self,
        board: &dyn Fn() -> Grid,
        features: &Features,
        effects: Effects,
    ) -> Vec<f64> {
        let facts = Facts { board, size: self.size, features, effects, own: &[] };
        let mut own = Vec::with_capacity(self.formulas.len());
        for formula in &self.formulas {
            own.push(formula.value(Facts { own: &own, ..facts }));
        }
        own
    }

    /// The last step, for whoever has the features and the formulas' values.
    pub(crate) fn rate(&self, features: Features, own: Vec<f64>) -> Assessment {
        // 3. Each term gives a number, of which more is better. Weighted ones are added up.
        let mut assessment = Assessment { features, own, rating: Vec::new() };
        let number = |term: &Term| term.factor() * assessment.value(term.subject);
        let mut rating = Vec::new();
        if self.evaluator.is_weighted() {
            rating.push(self.evaluator.terms.iter().fold(0.0, |sum, term| sum + number(term)));
        } else {
            for term in &self.evaluator.terms {
                match term.preference {
                    Preference::Usual(priority) => rating.extend(greedy::rate(priority, &features)),
                    _ => rating.push(number(term)),
                }
            }
        }
        assessment.rating = rating;
        assessment
    }

    /// The board after a line of moves, and their features.
    pub(crate) fn follow(&self, start: &Board, line: &[Placement]) -> (Board, Features) {
        let (mut board, mut features) = (*start, Features::default());
        for &placement in line {
            let trial = Trial::new(&board, placement, self.size);
            features = features.followed_by(&Features::counted(&trial, &self.needs));
            board = after(&board, placement);
        }
        (board, features)
    }

    /// The weighted sum as people see it, if there is one.
    pub(crate) fn score(&self, assessment: &Assessment) -> Option<f64> {
        self.evaluator.is_weighted().then(|| assessment.rating[0] / STEPS_PER_UNIT as f64)
    }
}

impl Assessment {
    pub(crate) fn value(&self, subject: Subject) -> f64 {
        match subject {
            Subject::Feature(feature) => self.features.get(feature),
            Subject::Own(number) => self.own[number],
        }
    }
}
