//! The ways of choosing a move.
//!
//! To add one, write a file like `by_scorer.rs` that implements `WayOfChoosing`, and give it a variant
//! of `Method` here. It is then simulated, explained and graded like the rest.

mod by_evaluator;
mod by_lot;
mod by_scorer;
mod by_striker;
mod by_survivor;
mod limits;
mod loss;
mod scorer;

use std::sync::Arc;

use balok_core::{Landing, Position, Rules};

pub use self::limits::Limits;
pub(crate) use self::loss::Shortfall;
pub use self::scorer::{Afterstate, Custom, Scorer};
use crate::candidate::{Candidate, Criterion, Loss, Verdict};
use crate::evaluator::Evaluator;
use crate::search::Plan;
use crate::striker::Striker;
use crate::survivor::Survivor;

/// How a bot chooses.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Method {
    /// By features: priorities in order, or a weighted sum.
    Evaluator(Evaluator),
    /// By the learned risk of topping out.
    Survivor(Survivor),
    /// By the best plan that starts with each move, under modern rules.
    Striker(Striker),
    /// By lot.
    Random,
    /// By the scores of your own code.
    Custom(Custom),
    /// By the word of a program outside Balok. Such a bot only labels that program's
    /// [decisions](crate::Decision::suggested).
    Outside,
}

impl Method {
    /// Choosing by a scorer of your own.
    pub fn custom(scorer: impl Scorer + 'static) -> Self {
        Self::Custom(Custom(Arc::new(scorer)))
    }

    /// The name under which it is described: `priorities`, `weights`, `risk`, `attack`, `random`, `outside` or `custom`.
    pub fn name(&self) -> &'static str {
        self.way().name()
    }

    /// What it compares moves on, the most important first where they have an order.
    pub fn criteria(&self) -> Vec<Criterion<'_>> {
        self.way().criteria()
    }

    /// Whether it searches through the next pieces for as long as a budget of nodes or of time allows.
    /// The others look at one move, or at a preview of a fixed length.
    pub fn has_a_budget(&self) -> bool {
        self.way().has_a_budget()
    }

    pub(crate) fn way(&self) -> &dyn WayOfChoosing {
        match self {
            Self::Evaluator(way) => way,
            Self::Survivor(way) => way,
            Self::Striker(way) => way,
            Self::Random => &by_lot::ByLot,
            Self::Custom(way) => way,
            Self::Outside => &Outside,
        }
    }
}

/// What a [`Method`] has to do. Only `rank` has no default.
pub(crate) trait WayOfChoosing {
    /// Makes a candidate of each move, and gives it its standing.
    fn rank(&self, question: Question<'_, '_>) -> Ranking;

    /// Under classic rules with next pieces in view: a candidate for each drop, with the best plan that
    /// starts with it. `None` means that it has no use for a preview.
    fn rank_plans(&self, _position: &Position, _: &mut Limits<'_>) -> Option<Ranking> {
        None
    }

    fn name(&self) -> &'static str {
        "custom"
    }

    /// If it cannot, another bot stands in.
    fn can_play(&self, _rules: Rules) -> bool {
        true
    }

    fn has_a_budget(&self) -> bool {
        false
    }

    fn criteria(&self) -> Vec<Criterion<'_>> {
        Vec::new()
    }

    /// What separates two candidates that stand apart and have plans of one length.
    fn verdict(&self, _a: &Candidate, _b: &Candidate) -> Verdict {
        Verdict::Preferred
    }

    /// How much worse a player's move is than the bot's.
    fn loss(&self, shortfall: Shortfall<'_>) -> Loss {
        shortfall.by_what_can_be_seen()
    }
}

/// A position to choose in.
pub(crate) struct Question<'a, 'b> {
    pub(crate) position: &'a Position,
    pub(crate) moves: Vec<Landing>,
    pub(crate) limits: Limits<'b>,
}

/// Candidates in the order tried, each with its standing.
pub(crate) struct Ranking {
    pub(crate) candidates: Vec<Candidate>,
    /// The placements that were looked at.
    pub(crate) nodes: u64,
    /// The placements of later pieces that were tried.
    pub(crate) tried_later: u64,
    /// Whether the next pieces had a part in it.
    pub(crate) has_planned: bool,
    /// Whether every line through them was tried.
    pub(crate) has_tried_every_line: bool,
}

impl Question<'_, '_> {
    /// The moves of a bot that looks at one move and has no use for spins. A spin is never worse than
    /// none, so of the ways into one place only the best is kept.
    fn one_way_to_each_place(&self) -> impl Iterator<Item = Landing> {
        let is_outdone = |own: &Landing| {
            self.moves.iter().any(|other| other.placement == own.placement && other.spin > own.spin)
        };
        self.moves
            .iter()
            .copied()
            .filter(move |it| Some(*it) == self.limits.asked || !is_outdone(it))
    }
}

impl Ranking {
    pub(crate) fn of(candidates: Vec<Candidate>) -> Self {
        let nodes = candidates.len() as u64;
        Self { candidates, nodes, tried_later: 0, has_planned: false, has_tried_every_line: false }
    }

    /// `rate` gives a plan's candidate its figures, and says what its rating is.
    fn of_plans<R>(
        position: &Position,
        plans: &[Plan<R>],
        rate: impl Fn(&Plan<R>, &mut Candidate) -> Vec<f64>,
    ) -> Self {
        let candidate = |plan: &Plan<R>| {
            let mut candidate = Candidate::of_line(position.board(), &plan.line);
            // A plan that places more pieces beats any that tops out or was dropped.
            (candidate.standing.tier, candidate.tops_out) = (plan.line.len(), plan.tops_out);
            candidate.standing.rating = rate(plan, &mut candidate);
            candidate
        };
        let tried_later = plans.iter().map(|plan| plan.tried).sum();
        Self { has_planned: true, tried_later, ..Self::of(plans.iter().map(candidate).collect()) }
    }
}

/// A program outside Balok. It ranks its own moves, and says no more than their order.
struct Outside;

impl WayOfChoosing for Outside {
    fn rank(&self, _: Question<'_, '_>) -> Ranking {
        unreachable!("another bot stands in wherever it cannot play")
    }

    fn name(&self) -> &'static str {
        "outside"
    }

    fn can_play(&self, _: Rules) -> bool {
        false
    }
}
