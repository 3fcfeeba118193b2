//! The ways of choosing. Each owns its ranking, its verdicts and its measure of loss, so that a new
//! one does not compile until it can be explained and can grade a move.

mod by_attack;
mod by_formula;
mod by_priority;
mod by_risk;
mod by_scorer;
mod by_weight;
mod loss;

use balok_core::{Board, Landing, Position, Rules, Size};

use crate::engine::Mover;
use crate::{Bot, Candidate, Criterion, Decision, Feature, Kernel, Limits, Loss, Verdict};

pub(crate) trait Way {
    /// See [`Method::kind`](crate::Method::kind).
    fn kind(&self) -> &'static str;

    /// If it cannot, another bot stands in.
    fn can_play(&self, rules: Rules) -> bool;

    fn criteria(&self) -> Vec<Criterion<'_>>;

    /// Makes a candidate of each move, and gives it its standing.
    fn rank(&self, question: Question<'_, '_>) -> Ranking;

    /// Fills in the figures that people see, for a candidate whose plan the [`Mover`] has ranked.
    fn show_worth(&self, _board: &Board, _candidate: &mut Candidate) {}

    /// What separates two candidates that stand apart and have plans of one length, if it can say.
    fn verdict(&self, a: &Candidate, b: &Candidate) -> Option<Verdict>;

    fn loss(&self, decision: &Decision, best: usize, played: usize) -> Loss;

    /// What plays its straight drops in bulk, if it can play by such rules.
    fn mover(&self, size: Size, kernel: Kernel) -> Option<Mover>;
}

/// A position to choose in.
pub(crate) struct Question<'a, 'b> {
    pub(crate) bot: &'a Bot,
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
}

impl Question<'_, '_> {
    /// The moves as candidates, for a bot that looks at one move and has no use for spins. A spin is
    /// never worse than none, so of the ways into one place only the best is kept.
    fn places(&self) -> Vec<Candidate> {
        let is_outdone = |own: &Landing| {
            self.moves.iter().any(|other| other.placement == own.placement && other.spin > own.spin)
        };
        let kept =
            self.moves.iter().filter(|&it| Some(*it) == self.limits.asked || !is_outdone(it));
        kept.map(|&landing| Candidate::measured(self.position, landing)).collect()
    }
}

impl Ranking {
    pub(crate) fn of(candidates: Vec<Candidate>) -> Self {
        Self { nodes: candidates.len() as u64, tried_later: 0, candidates, has_planned: false }
    }

    /// The same, counting these placements of later pieces too.
    pub(crate) fn having_also_tried(self, placements: u64) -> Self {
        Self { tried_later: placements, ..self }
    }
}

/// A program outside Balok. It ranks its own moves, and says no more than their order.
pub(crate) struct Outside;

impl Way for Outside {
    fn kind(&self) -> &'static str {
        "outside"
    }

    fn can_play(&self, _: Rules) -> bool {
        false
    }

    fn criteria(&self) -> Vec<Criterion<'_>> {
        Vec::new()
    }

    fn rank(&self, _: Question<'_, '_>) -> Ranking {
        unreachable!("another bot stands in wherever it cannot play")
    }

    fn verdict(&self, _: &Candidate, _: &Candidate) -> Option<Verdict> {
        None
    }

    /// It gives no scale, so a move that is not its own is judged by what can be seen.
    fn loss(&self, decision: &Decision, best: usize, played: usize) -> Loss {
        let count = |at: usize, feature| decision.candidates()[at].features.get(feature);
        let excess = |feature| count(played, feature) - count(best, feature);
        match (excess(Feature::Holes), excess(Feature::Lines)) {
            (holes @ 1.0.., _) => Loss::Holes(holes),
            (_, ..0.0) => Loss::Noticeable,
            _ => Loss::Slight,
        }
    }

    fn mover(&self, _: Size, _: Kernel) -> Option<Mover> {
        None
    }
}
