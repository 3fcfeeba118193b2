//! How much worse one move is than another, on the scale of the bot that judges.

use balok_core::{Board, Piece, Placement, Position, Rotation};

use super::{Limits, Question, WayOfChoosing};
use crate::candidate::{Candidate, Loss, Verdict};
use crate::greedy::Feature;

/// A bot that does not mind holes still needs a scale: its worst move costs this many.
const HOLES_FROM_BEST_TO_WORST: f64 = 3.0;

/// A move that was played, beside the one that the bot would play.
pub(crate) struct Shortfall<'a> {
    pub(crate) position: &'a Position,
    pub(crate) candidates: &'a [Candidate],
    pub(crate) best: &'a Candidate,
    pub(crate) played: &'a Candidate,
    pub(crate) verdict: Verdict,
}

impl Shortfall<'_> {
    /// By how much the move's score is behind.
    pub(super) fn score_gap(&self) -> f64 {
        self.gap_to(self.played)
    }

    fn gap_to(&self, other: &Candidate) -> f64 {
        self.best.score.unwrap_or(0.0) - other.score.unwrap_or(0.0)
    }

    /// For a bot that gives no scale at all.
    pub(super) fn by_what_can_be_seen(&self) -> Loss {
        let excess = |feature| self.played.features.get(feature) - self.best.features.get(feature);
        match (excess(Feature::Holes), excess(Feature::Lines)) {
            (holes @ 1.0.., _) => Loss::Holes(holes),
            (_, ..0.0) => Loss::Noticeable,
            _ => Loss::Slight,
        }
    }

    /// For a bot whose scores are on a scale that Balok does not know.
    pub(super) fn by_score(&self, way: &dyn WayOfChoosing) -> Loss {
        if !self.score_gap().is_finite() {
            return Loss::Serious;
        }
        let gaps = self.candidates.iter().map(|other| self.gap_to(other));
        let widest = gaps.filter(|gap| gap.is_finite()).fold(0.0, f64::max);
        let price = self.price_of_a_hole(way).unwrap_or(widest / HOLES_FROM_BEST_TO_WORST);
        Loss::Holes(self.score_gap() / price.max(f64::MIN_POSITIVE))
    }

    /// What one hole costs this bot. On a board with one cell in the corner, it rates an O beside that cell,
    /// which makes no hole, and an O on top of it, which makes one.
    fn price_of_a_hole(&self, way: &dyn WayOfChoosing) -> Option<f64> {
        let rules = self.position.rules();
        let position = &Position::new(rules, &Board::from_columns(rules.size(), [1]), &[Piece::O]);
        let moves =
            [(1, 0), (0, 1)].map(|(x, y)| Placement::new(Piece::O, Rotation::SPAWN, x, y).into());
        let question = Question { position, moves: moves.into(), limits: Limits::default() };
        let candidates = way.rank(question).candidates;
        Some(candidates[0].score? - candidates[1].score?).filter(|it| it.is_finite() && *it > 0.0)
    }
}
