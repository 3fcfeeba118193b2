//! Choosing by a user's own scores.

use std::cmp::Ordering;

use balok_core::{Board, Piece, Placement, Position};

use super::scorer::rating;
use super::{Afterstate, Custom, Question, Ranking, Shortfall, WayOfChoosing};
use crate::candidate::{Candidate, Loss, Standing, Verdict};
use crate::fast::{self, Drops};
use crate::greedy::{self, after};
use crate::search::{self, Plan, Planning, Rated};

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
        let plans = self.plans(&[(position.board(), position.queue())], true).remove(0);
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
    /// For each of some games, its move and the placements of later pieces that were tried for it.
    pub(crate) fn choose_in_each(
        &self,
        games: &[(&Board, &[Piece])],
    ) -> Vec<Option<(Placement, u64)>> {
        if games.iter().all(|(_, queue)| queue.len() == 1) {
            return self.best_drops(games).into_iter().map(|it| Some((it?, 0))).collect();
        }
        // A first move's own score decides only where no plan gets further, so it is not asked for.
        let choose = |(plans, game): (&Vec<Plan<_>>, _)| {
            let (placement, tried) = search::best_start(plans)?;
            let gets_further = plans.iter().any(|it| it.line.len() > 1);
            Some((if gets_further { placement } else { self.best_drops(&[game])[0]? }, tried))
        };
        self.plans(games, false).iter().zip(games.iter().copied()).map(choose).collect()
    }

    /// The drop that it scores highest in each game, with no regard to later pieces.
    fn best_drops(&self, games: &[(&Board, &[Piece])]) -> Vec<Option<Placement>> {
        let drops = games.iter().map(|&(board, queue)| Drops { board, queue, earlier: None });
        let best =
            |scored: &Vec<(Placement, f64)>| Some(scored[greedy::best(scored, Rated::compare)?].0);
        self.score_drops(&Vec::from_iter(drops)).iter().map(best).collect()
    }

    /// For each game, the best plan through its queue that starts with each drop of its first piece.
    /// The scorer is asked once for each piece of the queues.
    fn plans(
        &self,
        games: &[(&Board, &[Piece])],
        scores_first_moves: bool,
    ) -> Vec<Vec<Plan<(Placement, f64)>>> {
        let planning =
            games.iter().map(|&(board, queue)| Planning::new(board, queue, search::BEAM));
        let mut all: Vec<Planning<'_, _>> = planning.collect();
        for planning in all.iter_mut().filter(|_| !scores_first_moves) {
            planning.place_next(|fork, list| {
                list.extend(fork.board.placements(fork.piece).map(|it| (it, 0.0)))
            });
        }
        while all.iter().any(|it| !it.is_done()) {
            let mut forks = Vec::new();
            for (planning, (start, _)) in all.iter().zip(games) {
                let earlier = |line: Vec<Placement>| fast::features_of_line(start, &line);
                forks.extend(
                    planning.forks().map(|(board, line)| (board, planning.rest(), earlier(line))),
                );
            }
            let drops =
                forks.iter().map(|(board, queue, it)| Drops { board, queue, earlier: Some(it) });
            let mut scored = self.score_drops(&Vec::from_iter(drops)).into_iter();
            for planning in all.iter_mut().filter(|it| !it.is_done()) {
                planning.place_next(|_, list| *list = scored.next().expect("each fork is scored"));
            }
        }
        all.into_iter().map(Planning::plans).collect()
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
