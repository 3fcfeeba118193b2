//! A striker's decision: by the best plan that starts with each move.

use balok_core::{Position, Rules};

use super::{Question, Ranking, Shortfall, WayOfChoosing};
use crate::candidate::{Candidate, Criterion, Loss, Standing, Verdict};
use crate::striker::{Aspect, AttackPlan, Goal, Striker, shown};

/// What a hole adds to the aspects, with the plain clear that digs it out and ends a chain.
const ONE_HOLE: [(Aspect, f64); 7] = [
    (Aspect::Cavities, 1.0),
    (Aspect::HoleRows, 1.0),
    (Aspect::Roofs, 1.0),
    (Aspect::RowChanges, 2.0),
    (Aspect::PlainClears, 1.0),
    (Aspect::PlainRows, 1.0),
    (Aspect::BackToBack, -1.0),
];

/// In a sprint a hole costs time even if the next pieces mend it.
const ONE_HOLE_IN_A_SPRINT: [(Aspect, f64); 1] = [(Aspect::Covering, 1.0)];

/// In a dig it costs one more row to fill.
const ONE_HOLE_IN_A_DIG: [(Aspect, f64); 6] = [
    (Aspect::Covering, 1.0),
    (Aspect::Cavities, 1.0),
    (Aspect::HoleRows, 1.0),
    (Aspect::Roofs, 1.0),
    (Aspect::RowChanges, 2.0),
    (Aspect::FirstGaps, 8.0),
];

/// At the end of a race, a finish so many pieces later counts as much as a hole.
const PIECES_OF_A_HOLE: f64 = 3.0;

impl WayOfChoosing for Striker {
    fn name(&self) -> &'static str {
        "attack"
    }

    fn can_play(&self, rules: Rules) -> bool {
        Self::plays(rules)
    }

    fn has_a_budget(&self) -> bool {
        true
    }

    fn criteria(&self) -> Vec<Criterion<'_>> {
        Aspect::ALL.iter().map(|&aspect| Criterion::Aspect(aspect, self.get(aspect))).collect()
    }

    fn rank(&self, Question { position, moves, limits, .. }: Question<'_, '_>) -> Ranking {
        let asked = moves.iter().position(|&landing| Some(landing) == limits.asked);
        let asked = asked.map(|index| (index, &limits.sequel[..]));
        let mut may_go_on = limits.may_go_on;
        let may_go_on = &mut || may_go_on.as_mut().is_none_or(|may_go_on| may_go_on());
        let (plans, nodes) = self.plans(position, &moves, asked, limits.ignores_budget, may_go_on);
        let candidates = plans.into_iter().map(|plan| candidate(position, plan)).collect();
        Ranking {
            tried_later: 0,
            candidates,
            nodes,
            has_planned: true,
            has_tried_every_line: false,
        }
    }

    fn verdict(&self, a: &Candidate, b: &Candidate) -> Verdict {
        let scores_agree =
            a.score != b.score && a.standing.compare(&b.standing).is_gt() == (a.score > b.score);
        match a.future_score.and(b.future_score) {
            _ if scores_agree => Verdict::Aspects,
            Some(_) => Verdict::Future,
            None => Verdict::Shortlist,
        }
    }

    fn loss(&self, shortfall: Shortfall<'_>) -> Loss {
        let Shortfall { position, best: ahead, played: behind, .. } = shortfall;
        if ahead.finishes {
            // A plan that does not get there needs at least one piece more than it has.
            let pieces = behind.plan.len() + usize::from(!behind.finishes);
            return Loss::Holes(pieces.saturating_sub(ahead.plan.len()) as f64 / PIECES_OF_A_HOLE);
        }
        let hole: &[_] = match Goal::of(position.rules()).filter(|_| self.knows_races()) {
            Some(Goal::Sprint) => &ONE_HOLE_IN_A_SPRINT,
            Some(Goal::Dig) => &ONE_HOLE_IN_A_DIG,
            _ => &ONE_HOLE,
        };
        let price: f64 = hole.iter().map(|&(aspect, count)| -self.get(aspect) * count).sum();
        Loss::Holes((shortfall.score_gap() / price.max(1.0)).max(0.0))
    }
}

fn candidate(position: &Position, plan: AttackPlan) -> Candidate {
    let mut line = *position;
    // The search sees only the lower rows, so a plan beside a tower may not hold to its end.
    let clears: Vec<_> = plan.line.iter().map_while(|&landing| line.play(landing).ok()).collect();
    // A move that was followed past the previews has got one step further than any that was not.
    let standing = match plan.future {
        _ if plan.finishes => Standing::new(usize::MAX - plan.line.len(), [plan.value.into()]),
        Some(future) => Standing::new(plan.line.len() + 1, [future.into()]),
        None => Standing::new(plan.line.len(), [plan.value.into()]),
    };
    Candidate {
        plan: plan.line[1..clears.len()].iter().map(|landing| landing.placement).collect(),
        clears,
        score: Some(shown(plan.value)),
        future_score: plan.future.filter(|_| !plan.finishes).map(shown),
        finishes: plan.finishes,
        counts: plan.counts,
        tops_out: plan.tops_out,
        standing,
        ..Candidate::measured_fast(position, plan.line[0])
    }
}
