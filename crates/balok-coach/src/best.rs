//! The best plan for some known pieces, and what another gives away, in sentences.

use balok_bots::{Attempt, BestPlan, DropPlan, Feature, Features, Slip};
use balok_core::{Board, Piece, Placement, Position, Rules};

use crate::Narrator;

impl Narrator {
    /// How many rows can be had, and whether that is proved.
    pub fn best_plan(&self, best: &BestPlan) -> String {
        let id = if best.is_proved() { "best-proved" } else { "best-open" };
        let (pieces, lines) = (Piece::letters(&best.pieces), best.plan.lines());
        let answer =
            self.say(id, &[("pieces", &pieces), ("x", &lines), ("most", &best.upper_bound)]);
        [answer].into_iter().chain(self.top_out(&best.plan, best)).collect::<Vec<_>>().join(" ")
    }

    /// That a plan ends before the pieces do, if it does.
    pub(crate) fn top_out(&self, plan: &DropPlan, best: &BestPlan) -> Option<String> {
        let (placed, piece) = (plan.moves().len(), best.pieces.get(plan.moves().len())?);
        Some(self.say("plan-leaves-no-place", &[("piece", piece), ("n", &(placed + 1))]))
    }

    /// What the plan is called. It is "the best" only if that is proved.
    pub fn best_name(&self, best: &BestPlan) -> String {
        self.say(if best.is_proved() { "best-name" } else { "best-name-open" }, &[])
    }

    /// How many rows an attempt completes, and the move that gave the rest away.
    pub fn attempt(&self, attempt: &Attempt, best: &BestPlan) -> String {
        let Attempt { name, plan, slip, .. } = attempt;
        let id = if slip.is_some() { "attempt-short" } else { "attempt-level" };
        let mut sentences = vec![self.say(id, &[("bot", name), ("x", &plan.lines())])];
        sentences.extend(self.top_out(plan, best));
        if let Some(slip) = slip {
            sentences.extend(self.slip(attempt, *slip, best.plan.lines()));
        }
        sentences.join(" ")
    }

    fn slip(
        &self,
        attempt: &Attempt,
        Slip { at, at_most, better, .. }: Slip,
        goal: u32,
    ) -> Vec<String> {
        let (board, played) = (*attempt.plan.up_to(at).end(), attempt.plan.moves()[at]);
        let lost = self.say(
            if better.is_some() { "slip" } else { "slip-at-the-latest" },
            &[
                ("n", &(at + 1)),
                ("piece", &played.piece()),
                ("place", &self.placement(played)),
                ("most", &at_most),
                ("goal", &goal),
            ],
        );
        let instead = |better| {
            let (own, other) = (features(&board, played), features(&board, better));
            let more = |feature| own.get(feature) - other.get(feature);
            let how = match (more(Feature::Lines), more(Feature::NewHoles)) {
                (1.0.., _) => "sooner",
                (..0.0, _) => "fewer",
                (_, 1.0..) => "covers",
                _ => "shape",
            };
            self.say(
                "slip-instead",
                &[
                    ("how", &how),
                    ("rotation", &better.rotation()),
                    ("column", &better.column()),
                    ("goal", &goal),
                ],
            )
        };
        [lost].into_iter().chain(better.map(instead)).collect()
    }
}

fn features(board: &Board, placement: Placement) -> Features {
    let position = Position::new(Rules::classic(board.size()), board, &[placement.piece()]);
    Features::of(&position, placement.into()).unwrap_or_default()
}
