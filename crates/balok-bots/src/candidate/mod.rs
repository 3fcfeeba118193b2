//! One move that a bot tried, and what separates it from another.

mod criterion;
mod verdict;

use std::cmp::Ordering;

use balok_core::{Board, Clear, Landing, Placement, Position};

pub use self::criterion::{Criterion, Share};
pub use self::verdict::{Loss, Verdict};
use crate::fast;
use crate::greedy::{self, Feature, Features, Trial, after};
use crate::striker::{Aspect, Counts};

/// One placement that was tried.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Candidate {
    /// Where the piece comes to rest.
    pub placement: Placement,
    /// Every feature of this one move, whichever of them the bot uses.
    pub features: Features,
    /// With a preview, the best placements found for the next pieces, as far as they were followed.
    pub plan: Vec<Placement>,
    /// The features that the bot judges. With a plan, those of the moves are added up, and those of
    /// the board are taken at the end.
    pub outlook: Features,
    /// The weighted sum of the outlook, for a weighted bot, or of the plan's aspects, for a striker.
    /// For a [`Scorer`](crate::Scorer) it is whatever that said.
    pub score: Option<f64>,
    /// For a bot of learned risk, its model's figure for topping out soon after. It is made for
    /// comparing moves, and is too hopeful to be read as a probability.
    pub risk: Option<f64>,
    /// Under modern rules, what the move achieves, and then each move of the plan.
    pub clears: Vec<Clear>,
    /// For a striker's best few moves, the mean score after playing on past the previews, through
    /// several ways in which the bag could go on. Where they have one, it decides.
    pub future_score: Option<f64>,
    pub(crate) counts: Counts,
    /// For an evaluator: its formulas for this one move, and the value of each of its terms for the move
    /// together with its plan.
    pub(crate) own_features: Vec<f64>,
    pub(crate) term_values: Vec<f64>,
    /// Whether every line that was tried from it tops out within the preview.
    pub(crate) tops_out: bool,
    /// Whether a striker's plan ends a race.
    pub(crate) finishes: bool,
    pub(crate) standing: Standing,
}

/// A candidate's place among the others. More is better.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Standing {
    /// How far the bot followed it. One that was looked at more closely beats any that was not.
    pub(crate) tier: usize,
    /// Within a tier, these are [compared](greedy::compare) one after another.
    pub(crate) rating: Vec<f64>,
}

impl Standing {
    pub(crate) fn new<const N: usize>(tier: usize, rating: [f64; N]) -> Self {
        Self { tier, rating: rating.into() }
    }

    pub(crate) fn compare(&self, other: &Self) -> Ordering {
        self.tier.cmp(&other.tier).then_with(|| greedy::compare(&self.rating, &other.rating))
    }
}

impl Candidate {
    /// The move, with its spin.
    pub fn landing(&self) -> Landing {
        Landing {
            placement: self.placement,
            spin: self.clears.first().map(|clear| clear.spin).unwrap_or_default(),
        }
    }

    /// How much of an aspect a striker's plan has. For other bots it is 0.
    pub fn aspect(&self, aspect: Aspect) -> i32 {
        self.counts[aspect as usize]
    }

    /// A legal move, measured by the plain code but not yet judged.
    pub(crate) fn measured(position: &Position, landing: Landing) -> Self {
        let trial = Trial::new(position.board(), landing.placement, position.rules().size());
        Self::of_landing(position, landing, Features::counted(&trial, Feature::ALL))
    }

    /// The same by a kernel.
    pub(crate) fn measured_fast(position: &Position, landing: Landing) -> Self {
        let features = fast::features(position.board(), landing.placement, position.rules().size());
        Self::of_landing(position, landing, features)
    }

    fn of_landing(position: &Position, landing: Landing, features: Features) -> Self {
        // A program outside may choose to top out.
        let clear = || { *position }.play(landing).unwrap_or_default();
        let clears = Vec::from_iter((!position.rules().drops_only()).then(clear));
        Self { clears, ..Self::new(landing.placement, features) }
    }

    /// The first of some straight drops, with the rest as its plan.
    pub(crate) fn of_line(board: &Board, line: &[Placement]) -> Self {
        let measured = |board: &Board, placement| {
            Features::counted(&Trial::new(board, placement, board.size()), Feature::ALL)
        };
        let (mut candidate, mut board) = (Self::new(line[0], measured(board, line[0])), *board);
        for pair in line.windows(2) {
            board = after(&board, pair[0]);
            candidate.outlook = candidate.outlook.followed_by(&measured(&board, pair[1]));
            candidate.plan.push(pair[1]);
        }
        candidate
    }

    fn new(placement: Placement, features: Features) -> Self {
        Self {
            placement,
            features,
            plan: Vec::new(),
            outlook: features,
            score: None,
            risk: None,
            clears: Vec::new(),
            future_score: None,
            counts: [0; _],
            own_features: Vec::new(),
            term_values: Vec::new(),
            tops_out: false,
            finishes: false,
            standing: Standing::default(),
        }
    }
}
