//! A decision by a user's own scores.

use std::cmp::Reverse;

use balok_core::{Board, Landing, Piece, Placement, Position, Rotation, Rules, Size};

use super::{Question, Ranking, Way, score_gap};
use crate::decision::Standing;
use crate::engine::Mover;
use crate::kernel::{Choice, portable};
use crate::lookahead::Fork;
use crate::measure::after;
use crate::short_sort::ShortSort;
use crate::{Afterstate, Candidate, Criterion, Custom, Decision, Features, Kernel, Loss, Verdict};

/// A scorer that does not mind holes still needs a scale: its worst move costs this many.
const HOLES_FROM_BEST_TO_WORST: f64 = 3.0;

impl Way for Custom {
    fn kind(&self) -> &'static str {
        "custom"
    }

    fn can_play(&self, _: Rules) -> bool {
        true
    }

    fn criteria(&self) -> Vec<Criterion> {
        Vec::new()
    }

    fn rank(&self, question: Question<'_, '_>) -> Ranking {
        let position = question.position;
        let mut candidates: Vec<Candidate> =
            question.moves.iter().map(|&landing| Candidate::measured(position, landing)).collect();
        let scores = self.score_candidates(position, &candidates);
        for (candidate, score) in candidates.iter_mut().zip(scores) {
            candidate.standing = Standing::new(1, as_whole_number(score));
            self.show_worth(candidate);
        }
        Ranking::of(candidates)
    }

    fn show_worth(&self, candidate: &mut Candidate) {
        candidate.score = Some(as_score(candidate.standing.worth.value));
    }

    fn verdict(&self, _: &Candidate, _: &Candidate) -> Option<Verdict> {
        Some(Verdict::Score)
    }

    fn loss(&self, decision: &Decision, best: usize, played: usize) -> Loss {
        let gap_to = |other| Some(score_gap(decision, best, other)).filter(|gap| gap.is_finite());
        let Some(gap) = gap_to(played) else { return Loss::Serious };
        let widest = (0..decision.candidates().len()).filter_map(gap_to).fold(0.0, f64::max);
        let price = self.price_of_a_hole(decision.position().rules());
        let price = price.unwrap_or(widest / HOLES_FROM_BEST_TO_WORST);
        Loss::Holes(gap / price.max(f64::MIN_POSITIVE))
    }

    fn mover(&self, _: Size, _: Kernel) -> Option<Mover> {
        Some(Mover::ByScorer(self.clone()))
    }
}

impl Custom {
    fn score_candidates(&self, position: &Position, candidates: &[Candidate]) -> Vec<f64> {
        let afterstate = |candidate: &Candidate| Afterstate {
            landing: candidate.landing(),
            board: after(position.board(), candidate.placement),
            features: candidate.features,
        };
        self.score(position, &candidates.iter().map(afterstate).collect::<Vec<_>>())
    }

    /// Finds out by asking. With one cell in the corner, an O can go beside it, or on it and over a hole.
    fn price_of_a_hole(&self, rules: Rules) -> Option<f64> {
        let position = Position::new(rules, &Board::from_columns(rules.size(), [1]), &[Piece::O]);
        let candidates = [(1, 0), (0, 1)].map(|(x, y)| {
            Candidate::measured(&position, Placement::new(Piece::O, Rotation::SPAWN, x, y).into())
        });
        let scores = self.score_candidates(&position, &candidates);
        Some(scores[0] - scores[1]).filter(|price| price.is_finite() && *price > 0.0)
    }

    /// Lists a fork's drops, best first. `start` and `queue` are those of the whole line.
    pub(crate) fn list(
        &self,
        start: &Board,
        queue: &[Piece],
        fork: Fork<'_>,
        choices: &mut Vec<Choice>,
    ) {
        let line = (fork.line)();
        let (mut board, mut so_far) = (*start, Features::default());
        for &placement in &line {
            so_far = so_far.followed_by(&portable::features(&board, placement));
            board = after(&board, placement);
        }
        let afterstate = |placement| Afterstate {
            landing: Landing::from(placement),
            board: after(&board, placement),
            features: so_far.followed_by(&portable::features(&board, placement)),
        };
        let moves: Vec<Afterstate> = board.placements(fork.piece).map(afterstate).collect();
        let position = Position::new(Rules::classic(board.size()), &board, &queue[line.len()..]);
        choices.clear();
        for (it, score) in moves.iter().zip(self.score(&position, &moves)) {
            let (placement, value) = (it.landing.placement, as_whole_number(score));
            choices.push(Choice { placement, log_risk: 0, value, of_move: 0 });
        }
        choices.short_sort_by_key(|choice| Reverse(choice.value));
        choices.truncate(fork.wanted.most);
    }
}

/// A whole number that sorts as the score does. The bits of a float's size sort as the size does.
fn as_whole_number(score: f64) -> i128 {
    let size = i128::from(score.abs().to_bits());
    // A NaN's bits are above those of infinity, so negated it is below every number.
    if score > 0.0 { size } else { -size }
}

fn as_score(whole_number: i128) -> f64 {
    let size = f64::from_bits(whole_number.unsigned_abs() as u64);
    if whole_number < 0 { -size } else { size }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scores_keep_their_order_and_their_value() {
        let scores = [f64::NAN, f64::NEG_INFINITY, -2.5, -1e-300, 0.0, 1e-300, 1.0, f64::INFINITY];
        assert!(scores.map(as_whole_number).is_sorted_by(|a, b| a < b));
        assert!(scores[1..].iter().all(|&score| as_score(as_whole_number(score)) == score));
        assert_eq!(as_whole_number(-0.0), as_whole_number(0.0));
    }
}
