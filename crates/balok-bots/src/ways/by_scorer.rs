//! A decision by a user's own scores.

use std::cmp::Reverse;

use balok_core::{Board, Landing, Piece, Position, Rules, Size};

use super::{Question, Ranking, Way, loss};
use crate::decision::Standing;
use crate::engine::Mover;
use crate::kernel::{Choice, portable};
use crate::lookahead::Fork;
use crate::measure::after;
use crate::scorer::{as_score, as_whole_number};
use crate::short_sort::ShortSort;
use crate::{
    Afterstate, Candidate, Criterion, Custom, Decision, Features, Hand, Kernel, Loss, Verdict,
};

impl Way for Custom {
    fn kind(&self) -> &'static str {
        "custom"
    }

    fn can_play(&self, _: Rules) -> bool {
        true
    }

    fn criteria(&self) -> Vec<Criterion<'_>> {
        Vec::new()
    }

    fn rank(&self, question: Question<'_, '_>) -> Ranking {
        let position = question.position;
        let mut candidates: Vec<Candidate> =
            question.moves.iter().map(|&landing| Candidate::measured(position, landing)).collect();
        let scores = self.score_candidates(position, &candidates);
        for (candidate, score) in candidates.iter_mut().zip(scores) {
            candidate.standing = Standing::new(1, as_whole_number(score));
            candidate.score = Some(score);
        }
        Ranking::of(candidates)
    }

    fn show_worth(&self, _: &Board, candidate: &mut Candidate) {
        candidate.score = Some(as_score(candidate.standing.worth.value as i64));
    }

    fn verdict(&self, _: &Candidate, _: &Candidate) -> Option<Verdict> {
        Some(Verdict::Score)
    }

    fn loss(&self, decision: &Decision, best: usize, played: usize) -> Loss {
        loss::by_score(decision, best, played)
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

    /// Plays some hands a piece at a time, with one question to the scorer for them all.
    pub(crate) fn play_together(&self, hands: &mut [Hand<'_>]) {
        let mut playing: Vec<&mut Hand<'_>> = hands.iter_mut().collect();
        loop {
            playing.retain(|hand| !hand.rest().is_empty());
            if playing.is_empty() {
                return;
            }
            let games: Vec<_> = playing.iter().map(|hand| (&*hand.board, hand.rest()[0])).collect();
            let choices = self.0.choose_in_each(&games);
            assert_eq!(choices.len(), playing.len(), "a scorer must choose in each game");
            playing.iter_mut().zip(choices).for_each(|(hand, choice)| hand.place(choice));
        }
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
            let (placement, value) = (it.landing.placement, as_whole_number(score).into());
            choices.push(Choice { placement, log_risk: 0, value, of_move: 0 });
        }
        choices.short_sort_by_key(|choice| Reverse(choice.value));
        choices.truncate(fork.wanted.most);
    }
}
