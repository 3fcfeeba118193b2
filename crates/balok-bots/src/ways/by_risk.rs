//! A survivor's decision: by the learned risk of topping out.

use balok_core::{Board, Rules, Size};

use super::{Question, Ranking, Way};
use crate::decision::Standing;
use crate::engine::Mover;
use crate::kernel::{Ranker, Rule};
use crate::measure::after;
use crate::risk::guide;
use crate::risk::network::LOG_STEPS;
use crate::risk::search::Scratch;
use crate::{Candidate, Criterion, Decision, Engine, Kernel, Loss, Survivor, Verdict};

/// What a needless hole typically multiplies the risk by, as measured on the built-in models.
const RISK_OF_A_HOLE: f64 = 4.4;

/// The tiers of its candidates.
const OFF_THE_SHORTLIST: usize = 0;
const ON_THE_SHORTLIST: usize = 1;
const A_BETTER_TUCK: usize = 2;

impl Way for Survivor {
    fn kind(&self) -> &'static str {
        "risk"
    }

    fn can_play(&self, rules: Rules) -> bool {
        self.model_for(rules.size()).is_some()
    }

    fn criteria(&self) -> Vec<Criterion<'_>> {
        Vec::new()
    }

    /// The shortlist ranks first, in the bot's own order. The rest follow by the network's risk, which
    /// the bot does not work out in play, but which a reader wants to see. Under rules with more than
    /// straight drops there is no shortlist, and the network ranks every move.
    fn rank(&self, question: Question<'_, '_>) -> Ranking {
        let (position, board) = (question.position, question.position.board());
        let engine = Engine::new(question.bot, position.rules().size(), Kernel::Portable);
        let thinker = engine.thinker().expect("a survivor with no model has a stand-in");
        let (mut candidates, mut scratch) = (question.places(), Scratch::default());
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
                Some(place) => Standing::new(ON_THE_SHORTLIST, -(place as i128)),
                None if beats_the_shortlist && !board.is_straight_drop(placement) => {
                    Standing::new(A_BETTER_TUCK, 0)
                }
                None => Standing::new(OFF_THE_SHORTLIST, -log_risk),
            };
        }
        Ranking::of(candidates).having_also_tried(scratch.tried)
    }

    fn show_worth(&self, _: &Board, candidate: &mut Candidate) {
        let log_risk = if candidate.tops_out { 0 } else { -candidate.standing.worth.safety };
        candidate.risk = Some(risk(log_risk));
    }

    fn verdict(&self, a: &Candidate, b: &Candidate) -> Option<Verdict> {
        // The risks explain the order unless they run against it.
        let risks_agree = a.risk != b.risk && (a.standing > b.standing) == (a.risk < b.risk);
        Some(if risks_agree { Verdict::Risk } else { Verdict::Shortlist })
    }

    fn loss(&self, decision: &Decision, best: usize, played: usize) -> Loss {
        let risk = |at: usize| decision.candidates()[at].risk.unwrap_or(1.0);
        // A move off the shortlist can look safer than the bot's own. It then lost nothing.
        Loss::Holes((risk(played) / risk(best)).log(RISK_OF_A_HOLE).max(0.0))
    }

    fn mover(&self, size: Size, kernel: Kernel) -> Option<Mover> {
        Some(Mover::ByRisk(Ranker::new(Rule::Weights(guide().clone()), size, kernel), self.clone()))
    }
}

fn risk(log_risk: i32) -> f64 {
    (f64::from(log_risk) / f64::from(LOG_STEPS)).exp()
}
