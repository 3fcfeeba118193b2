//! What a reader has to be told to make sense of the figures in a table.

use balok_bots::{Bot, Criterion, Decision, Feature, Limits};
use balok_core::{Board, Placement, Position, Rules};

use crate::moves::planned_moves;
use crate::narrator::tied_rows;
use crate::{Emphasis, Narrator};

impl Narrator {
    /// How to read the [figures](Self::figures) of some candidates, if they need explaining.
    ///
    /// # Panics
    /// If an index is not that of a candidate.
    pub fn key(&self, decision: &Decision, candidates: &[usize]) -> Option<String> {
        let mut sentences = Vec::new();
        let has_plans = !decision.next().is_empty();
        if has_plans {
            sentences.push(self.say("key-plans", &[]));
        }
        let worked_sum = self.near_full_sum(decision).filter(|_| has_plans);
        let counts_rows = |criterion: Criterion<'_>| {
            let Criterion::Priority(priority) = criterion else { return false };
            let has_several =
                |&at: &usize| tied_rows(priority, &decision.candidates()[at].outlook).is_some();
            candidates.iter().any(has_several)
        };
        if worked_sum.is_some() || decision.criteria().into_iter().any(counts_rows) {
            sentences.push(self.say("key-rows", &[]));
        }
        sentences.extend(worked_sum);
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }

    /// How many straight drops were tried in all, if that is more than the candidates.
    pub fn tried_in_all(&self, decision: &Decision) -> Option<String> {
        let (tried, rules) = (decision.placements_tried(), decision.position().rules());
        let count = self.language().decimal(tried as f64, 0);
        let id = if decision.next().is_empty() { "tried-with-misfits" } else { "tried-in-all" };
        (rules.drops_only() && tried > decision.candidates().len() as u64)
            .then(|| self.say(id, &[("count", &count)]))
    }

    /// Over a plan, "near full" can count more cells than a row has, so the choice's is worked out.
    fn near_full_sum(&self, decision: &Decision) -> Option<String> {
        let choice =
            decision.choice().filter(|_| Emphasis::of(decision) == Emphasis::Priorities)?;
        let what = self.feature(Feature::NearFull);
        let column = self.headings(decision).iter().position(|heading| *heading == what)?;
        let of_move = |(board, placement): (Board, Placement)| {
            let position =
                Position::new(Rules::classic(board.size()), &board, &[placement.piece()]);
            let alone = Bot::default().think(&position, Limits::default().about(placement.into()));
            let at = alone.find_landing(placement.into()).expect("a plan is legal");
            let features = alone.candidates()[at].features;
            format!("{}x{}", features.get(Feature::NearFull), features.get(Feature::NearFullRows))
        };
        let parts: Vec<String> = planned_moves(decision, choice).into_iter().map(of_move).collect();
        let (sum, total) = (parts.join(" + "), &self.figures(decision, choice)[column]);
        Some(self.say("key-sum", &[("what", &what), ("sum", &sum), ("total", total)]))
    }
}
