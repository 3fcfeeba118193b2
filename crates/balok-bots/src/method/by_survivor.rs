//! A survivor's decision: by the learned risk of topping out.

use balok_core::{Board, Position, Rules, Size};

use super::{Question, Ranking, Shortfall, WayOfChoosing};
use crate::candidate::{Candidate, Loss, Standing, Verdict};
use crate::fast::Kernel;
use crate::greedy::after;
use crate::survivor::network::LOG_STEPS;
use crate::survivor::search::Thinker;
use crate::survivor::{Guide, Scratch, Survivor};

const HAS_A_MODEL: &str = "another bot stands in where it has no model";

/// What a needless hole typically multiplies the risk by, as measured on the built-in models.
const RISK_OF_A_HOLE: f64 = 3.7;

/// The tiers of its candidates.
const OFF_THE_SHORTLIST: usize = 0;
const ON_THE_SHORTLIST: usize = 1;
const A_BETTER_TUCK: usize = 2;

impl WayOfChoosing for Survivor {
    fn name(&self) -> &'static str {
        "risk"
    }

    fn can_play(&self, rules: Rules) -> bool {
        self.model_for(rules.size()).is_some()
    }

    /// The shortlist ranks first, in the bot's own order. The rest follow by the network's risk, which
    /// the bot does not work out in play, but which a reader wants to see. Under rules with more than
    /// straight drops there is no shortlist, and the network ranks every move.
    fn rank(&self, question: Question<'_, '_>) -> Ranking {
        let (position, board) = (question.position, question.position.board());
        let size = position.rules().size();
        let guide = Guide::new(size, Kernel::Portable);
        let thinker = Thinker::new(self.model_for(size).expect(HAS_A_MODEL), &guide);
        let measured = |landing| Candidate::measured_fast(position, landing);
        let mut candidates: Vec<_> = question.one_way_to_each_place().map(measured).collect();
        let mut scratch = Scratch::default();
        if position.rules().drops_only() {
            thinker.choose(board, position.queue()[0], self.is_deep, true, &mut scratch);
        }
        let shortlist = &scratch.prospects;
        for candidate in &mut candidates {
            let placement = candidate.placement;
            let place = shortlist.iter().position(|prospect| prospect.placement == placement);
            let log_risk = match place {
                Some(place) => shortlist[place].log_risk,
                None => thinker.log_risk(&after(board, placement)),
            };
            let beats_the_shortlist =
                shortlist.first().is_some_and(|best| log_risk < best.log_risk);
            candidate.risk = Some(risk(log_risk));
            candidate.standing = match place {
                Some(place) => Standing::new(ON_THE_SHORTLIST, [-(place as f64)]),
                None if beats_the_shortlist && !board.is_straight_drop(placement) => {
                    Standing::new(A_BETTER_TUCK, [])
                }
                None => Standing::new(OFF_THE_SHORTLIST, [-f64::from(log_risk)]),
            };
        }
        Ranking { tried_later: scratch.tried, ..Ranking::of(candidates) }
    }

    fn rank_plans(&self, position: &Position, _: &mut super::Limits<'_>) -> Option<Ranking> {
        let size = position.rules().size();
        let guide = Guide::new(size, Kernel::Portable);
        let thinker = Thinker::new(self.model_for(size).expect(HAS_A_MODEL), &guide);
        let plans = thinker.plans(position.board(), position.queue());
        Some(Ranking::of_plans(position, &plans, |plan, candidate| {
            candidate.risk = Some(risk(if plan.tops_out { 0 } else { plan.last.log_risk }));
            vec![-f64::from(plan.last.log_risk), plan.last.score as f64]
        }))
    }

    fn verdict(&self, a: &Candidate, b: &Candidate) -> Verdict {
        // The risks explain the order unless they run against it.
        let risks_agree =
            a.risk != b.risk && a.standing.compare(&b.standing).is_gt() == (a.risk < b.risk);
        if risks_agree { Verdict::Risk } else { Verdict::Shortlist }
    }

    fn loss(&self, Shortfall { best, played, .. }: Shortfall<'_>) -> Loss {
        let risk = |candidate: &Candidate| candidate.risk.unwrap_or(1.0);
        // A move off the shortlist can look safer than the bot's own. It then lost nothing.
        Loss::Holes((risk(played) / risk(best)).log(RISK_OF_A_HOLE).max(0.0))
    }
}

impl Survivor {
    /// The risk of topping out soon from a board with this size in view, unless it has no model that wide.
    pub fn risk_of(&self, board: &Board, size: Size) -> Option<f64> {
        let guide = Guide::new(size, Kernel::Portable);
        Some(risk(Thinker::new(self.model_for(size)?, &guide).log_risk(board)))
    }
}

fn risk(log_risk: i32) -> f64 {
    (f64::from(log_risk) / f64::from(LOG_STEPS)).exp()
}
