//! Choosing by a user's own scores.

use std::cmp::Ordering;

use balok_core::{Board, Piece, Placement, Position, Rules};

use super::scorer::rating;
use super::{Afterstate, Custom, Question, Ranking, Shortfall, WayOfChoosing};
use crate::candidate::{Candidate, Loss, Standing, Verdict};
use crate::fast;
use crate::greedy::{self, after};
use crate::search::{self, Plan, Rated};

impl WayOfChoosing for Custom {
    fn rank(&self, Question { position, moves, .. }: Question<'_, '_>) -> Ranking {
        let mut candidates: Vec<Candidate> =
            moves.iter().map(|&landing| Candidate::measured_fast(position, landing)).collect();
        let afterstate = |candidate: &Candidate| Afterstate {
            landing: candidate.landing(),
            board: after(position.board(), candidate.placement),
            features: candidate.features,
        };
        let scores = self.score(position, &candidates.iter().map(afterstate).collect::<Vec<_>>());
        for (candidate, score) in candidates.iter_mut().zip(scores) {
            (candidate.standing, candidate.score) = (Standing::new(1, rating(score)), Some(score));
        }
        Ranking::of(candidates)
    }

    fn rank_plans(&self, position: &Position, _: &mut super::Limits<'_>) -> Option<Ranking> {
        let plans = self.plans(position.board(), position.queue());
        Some(Ranking::of_plans(position, &plans, |plan, candidate| {
            candidate.score = Some(plan.last.1);
            rating(plan.last.1).into()
        }))
    }

    fn verdict(&self, _: &Candidate, _: &Candidate) -> Verdict {
        Verdict::Score
    }

    fn loss(&self, shortfall: Shortfall<'_>) -> Loss {
        shortfall.by_score(self)
    }
}

impl Custom {
    /// The best plan through a queue that starts with each drop of its first piece.
    pub(crate) fn plans(&self, start: &Board, queue: &[Piece]) -> Vec<Plan<(Placement, f64)>> {
        search::plans(start, queue, search::BEAM, |fork, scored| {
            let line = (fork.line)();
            let (board, earlier) = (fork.board, fast::features_of_line(start, &line));
            let moves = Afterstate::of_drops(board, fork.piece, &earlier);
            let position = Position::new(Rules::classic(board.size()), board, &queue[line.len()..]);
            let placements = moves.iter().map(|it| it.landing.placement);
            scored.extend(placements.zip(self.score(&position, &moves)));
        })
    }
}

impl Rated for (Placement, f64) {
    fn placement(&self) -> Placement {
        self.0
    }

    fn compare(&self, other: &Self) -> Ordering {
        greedy::compare(&rating(self.1), &rating(other.1))
    }
}
