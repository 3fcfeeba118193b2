//! Measures of loss that several ways of choosing share.

use balok_core::{Board, Piece, Placement, Position, Rotation};

use super::Question;
use crate::{Decision, Limits, Loss};

/// A bot that does not mind holes still needs a scale: its worst move costs this many.
const HOLES_FROM_BEST_TO_WORST: f64 = 3.0;

/// For a bot of priorities: how early the one comes that the move loses on.
pub(super) fn by_order(decision: &Decision, best: usize, played: usize) -> Loss {
    let (order, lost_on) = (decision.criteria(), decision.deciding(best, played));
    match lost_on.as_ref() {
        first if first == order.first() => Loss::Serious,
        last if last == order.last() => Loss::Slight,
        _ => Loss::Noticeable,
    }
}

/// For a bot whose scores are on a scale that Balok does not know.
pub(super) fn by_score(decision: &Decision, best: usize, played: usize) -> Loss {
    let gap_to = |other| Some(score_gap(decision, best, other)).filter(|gap| gap.is_finite());
    let Some(gap) = gap_to(played) else { return Loss::Serious };
    let widest = (0..decision.candidates().len()).filter_map(gap_to).fold(0.0, f64::max);
    let price = price_of_a_hole(decision).unwrap_or(widest / HOLES_FROM_BEST_TO_WORST);
    Loss::Holes(gap / price.max(f64::MIN_POSITIVE))
}

/// Finds out by asking. With one cell in the corner, an O can go beside it, or on it and over a hole.
fn price_of_a_hole(decision: &Decision) -> Option<f64> {
    let (bot, rules) = (decision.bot(), decision.position().rules());
    let position = &Position::new(rules, &Board::from_columns(rules.size(), [1]), &[Piece::O]);
    let moves =
        [(1, 0), (0, 1)].map(|(x, y)| Placement::new(Piece::O, Rotation::SPAWN, x, y).into());
    let question = Question { bot, position, moves: moves.into(), limits: Limits::default() };
    let candidates = bot.method().way().rank(question).candidates;
    Some(candidates[0].score? - candidates[1].score?).filter(|it| it.is_finite() && *it > 0.0)
}

/// By how much one candidate's score is behind another's.
pub(super) fn score_gap(decision: &Decision, best: usize, played: usize) -> f64 {
    let score = |at: usize| decision.candidates()[at].score.unwrap_or(0.0);
    score(best) - score(played)
}
