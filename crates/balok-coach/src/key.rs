//! What a reader has to be told to make sense of the figures in a table.

use balok_bots::{Criterion, Decision, Features, Priority};

use crate::narrator::tied_rows;
use crate::tables::is_cut_short;
use crate::{Narrator, PlanStep};

impl Narrator {
    /// How to read the [figures](Self::figures) of some candidates, if they need explaining.
    ///
    /// # Panics
    /// If an index is not that of a candidate.
    pub fn key(&self, decision: &Decision, candidates: &[usize]) -> Option<String> {
        if !decision.next().is_empty() {
            let is_shown = !self.headings(decision).is_empty() && !candidates.is_empty();
            let has_gaps = candidates.iter().any(|&at| is_cut_short(decision, at));
            let id = if has_gaps { "key-short-plans" } else { "key-plans" };
            return is_shown.then(|| self.say(id, &[]));
        }
        self.rows_key(decision, candidates.iter().map(|&at| decision.candidates()[at].outlook))
    }

    /// What `8x2` means, if any of these moves has such a figure.
    pub(crate) fn rows_key(
        &self,
        decision: &Decision,
        mut moves: impl Iterator<Item = Features>,
    ) -> Option<String> {
        let priorities = usual_priorities(decision);
        let has_several =
            |it: Features| priorities.iter().any(|&own| tied_rows(own, &it).is_some());
        moves.any(has_several).then(|| self.say("key-rows", &[]))
    }

    /// The names of the priorities that [each move of a plan](Self::move_figures) has a figure for.
    pub fn move_headings(&self, decision: &Decision) -> Vec<String> {
        usual_priorities(decision).into_iter().map(|priority| self.priority(priority)).collect()
    }

    /// One move of a plan by itself, under each of the [headings](Self::move_headings).
    pub fn move_figures(&self, decision: &Decision, step: &PlanStep) -> Vec<String> {
        let features = features_of(step);
        usual_priorities(decision)
            .into_iter()
            .map(|it| self.priority_value(it, &features))
            .collect()
    }

    /// How many straight drops were tried in all, if that is more than the candidates.
    pub fn tried_in_all(&self, decision: &Decision) -> Option<String> {
        let (tried, rules) = (decision.placements_tried(), decision.position().rules());
        let count = self.language().decimal(tried as f64, 0);
        let id = if decision.next().is_empty() { "tried-with-misfits" } else { "tried-in-all" };
        (rules.drops_only() && tried > decision.candidates().len() as u64)
            .then(|| self.say(id, &[("count", &count)]))
    }
}

pub(crate) fn features_of(step: &PlanStep) -> Features {
    Features::of(&step.position, step.landing).unwrap_or_default()
}

fn usual_priorities(decision: &Decision) -> Vec<Priority> {
    let usual = |it| if let Criterion::Priority(priority) = it { Some(priority) } else { None };
    decision.criteria().into_iter().filter_map(usual).collect()
}
