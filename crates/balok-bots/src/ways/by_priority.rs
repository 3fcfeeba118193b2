//! A decision by priorities. Every comparison and the choice itself come from `priority.rs`, so
//! whoever edits that file sees the change wherever a decision is shown.

use balok_core::{Placement, Rules, Size};

use super::{Question, Ranking, Way, loss};
use crate::decision::Standing;
use crate::engine::Mover;
use crate::kernel::{Ranker, Rule, first_best};
use crate::{Candidate, Criterion, Decision, Kernel, Loss, Priorities, Verdict, priority};

impl Way for Priorities {
    fn kind(&self) -> &'static str {
        "priorities"
    }

    fn can_play(&self, _: Rules) -> bool {
        true
    }

    fn criteria(&self) -> Vec<Criterion<'_>> {
        self.as_slice().iter().copied().map(Criterion::Priority).collect()
    }

    fn rank(&self, question: Question<'_, '_>) -> Ranking {
        let (order, position, mut candidates) =
            (self.as_slice(), question.position, question.places());
        // A candidate stands as high as the number of others that it beats.
        let all: Vec<_> = candidates.iter().map(|candidate| candidate.features).collect();
        for candidate in &mut candidates {
            let beaten =
                all.iter().filter(|other| priority::is_better(order, &candidate.features, other));
            candidate.standing = Standing::new(1, beaten.count() as u64);
        }
        if position.rules().drops_only() {
            let (board, piece) = (position.board(), position.queue()[0]);
            let drops = board.placements(piece).count();
            put_first(&mut candidates[..drops], priority::choose(order, board, piece));
        }
        Ranking::of(candidates)
    }

    fn verdict(&self, a: &Candidate, b: &Candidate) -> Option<Verdict> {
        let (priority, feature, order) =
            priority::first_difference(self.as_slice(), &a.outlook, &b.outlook)?;
        (order == a.standing.cmp(&b.standing)).then_some(Verdict::Priority(priority, feature))
    }

    fn loss(&self, decision: &Decision, best: usize, played: usize) -> Loss {
        loss::by_order(decision, best, played)
    }

    fn mover(&self, size: Size, kernel: Kernel) -> Option<Mover> {
        Some(Mover::ByRule(Ranker::new(Rule::Priorities(self.clone()), size, kernel)))
    }
}

/// Makes sure that `priority::choose` has the last word. As it is written it picks the first best
/// anyway, and this does nothing; but a student may have changed it.
fn put_first(drops: &mut [Candidate], choice: Option<Placement>) {
    if first_best(drops.iter(), |drop| drop.standing).map(|best| best.placement) != choice {
        for drop in drops.iter_mut().filter(|drop| Some(drop.placement) == choice) {
            drop.standing.tier += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use balok_core::{Board, Piece};

    use super::*;
    use crate::Bot;

    #[test]
    fn a_changed_choice_goes_first_and_is_not_explained_by_priorities_that_it_loses_on() {
        let decision = Bot::default().decide(&Board::empty(Size::CLASSIC), Piece::I);
        let (mut drops, upright) = (decision.candidates().to_vec(), 20);
        put_first(&mut drops, decision.landing().map(|landing| landing.placement));
        assert_eq!(drops, decision.candidates());
        put_first(&mut drops, Some(decision.candidates()[upright].placement));
        assert!(drops[upright].standing > drops[0].standing);
        assert_eq!(Priorities::default().verdict(&drops[upright], &drops[0]), None);
    }
}
