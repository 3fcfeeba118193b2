//! One move that a bot tried.

use balok_core::{Board, Clear, Landing, Placement, Position};

use crate::kernel::{Worth, portable};
use crate::measure::after;
use crate::striker::Counts;
use crate::{Aspect, Features};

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
    /// For a bot of formulas: its own features of this one move, and how much of each aim the move has
    /// together with its plan.
    pub(crate) own_features: Vec<f64>,
    pub(crate) aim_values: Vec<f64>,
    /// Whether every line that was tried from it tops out within the preview.
    pub(crate) tops_out: bool,
    /// Whether a striker's plan ends a race.
    pub(crate) finishes: bool,
    pub(crate) standing: Standing,
}

/// A candidate's place among the others. Fields are compared in order, and more is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Standing {
    /// How far the bot followed it. One that was looked at more closely beats any that was not.
    pub(crate) tier: usize,
    pub(crate) worth: Worth,
}

impl Standing {
    pub(crate) fn new(tier: usize, value: impl Into<i128>) -> Self {
        Self { tier, worth: Worth { safety: 0, value: value.into() } }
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

    /// A legal move, measured but not yet judged.
    pub(crate) fn measured(position: &Position, landing: Landing) -> Self {
        let (rules, board) = (position.rules(), position.board());
        if rules.drops_only() {
            return Self::of_line(board, &[landing.placement]);
        }
        let features = portable::features(board, landing.placement);
        // A program outside may choose to top out.
        let clear = { *position }.play(landing).unwrap_or_default();
        let candidate =
            Self::new(landing.placement, features.without_top_rows(rules.hidden_rows()));
        Self { clears: vec![clear], ..candidate }
    }

    /// The first of some legal placements, with the rest as its plan.
    pub(crate) fn of_line(board: &Board, line: &[Placement]) -> Self {
        let mut candidate = Self::new(line[0], Features::measure(board, line[0]));
        let mut board = *board;
        for pair in line.windows(2) {
            board = after(&board, pair[0]);
            candidate.outlook = candidate.outlook.followed_by(&Features::measure(&board, pair[1]));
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
            aim_values: Vec::new(),
            tops_out: false,
            finishes: false,
            standing: Standing::default(),
        }
    }
}
