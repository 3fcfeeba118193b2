//! Making a decision under modern rules, among all that the piece in play and the hold can reach.

use balok_core::{Landing, Position};

use super::{Candidate, Decision};
use crate::kernel::portable;
use crate::measure::after;
use crate::striker::{Plan, shown};
use crate::{Bot, Engine, Kernel, Method};

/// What a caller wants of a search, besides the bot's own move.
#[derive(Default)]
pub(crate) struct Request<'a> {
    /// A move to be looked at as closely as the best one.
    pub(crate) asked: Option<Landing>,
    pub(crate) may_go_on: Option<&'a mut dyn FnMut() -> bool>,
    /// Whether to search for as long as it may go on, and not to the budget of placements.
    pub(crate) ignores_budget: bool,
}

impl Decision {
    pub(crate) fn modern(bot: &Bot, position: &Position, request: Request<'_>) -> Self {
        let (bot, mut moves) = (bot.under(position.rules()), position.moves());
        let Method::Attack(striker) = bot.method() else {
            // A spin means nothing to the other bots, and is never worse than none.
            let all = moves.clone();
            let is_outdone = |own: &Landing| {
                all.iter().any(|other| other.placement == own.placement && other.spin > own.spin)
            };
            moves.retain(|&landing| Some(landing) == request.asked || !is_outdone(&landing));
            let candidates = greedy(&bot, position, &moves);
            return Self::ranked(bot, position, Vec::new(), candidates);
        };
        let asked = moves.iter().position(|&landing| Some(landing) == request.asked);
        let always = &mut || true;
        let may_go_on = request.may_go_on.unwrap_or(always);
        let (plans, nodes) =
            striker.plans(position, &moves, asked, request.ignores_budget, may_go_on);
        let candidates = plans
            .into_iter()
            .map(|plan| Candidate::planned(bot.method(), position, plan))
            .collect();
        Self { nodes, ..Self::ranked(bot, position, position.queue()[1..].to_vec(), candidates) }
    }

    /// The moves of a program outside Balok, best first, with what it says of them.
    #[doc(hidden)]
    pub fn suggested(name: &str, position: &Position, moves: &[Landing], remark: String) -> Self {
        let candidate = |(place, &landing): (usize, &Landing)| Candidate {
            standing: (1, -(place as i128)),
            ..Candidate::landed(&Method::Outside, position, landing)
        };
        let candidates = moves.iter().enumerate().map(candidate).collect();
        Self {
            remark,
            ..Self::ranked(Bot::new(name, Method::Outside), position, Vec::new(), candidates)
        }
    }
}

fn greedy(bot: &Bot, position: &Position, moves: &[Landing]) -> Vec<Candidate> {
    let mut candidates: Vec<Candidate> =
        moves.iter().map(|&landing| Candidate::landed(bot.method(), position, landing)).collect();
    if matches!(bot.method(), Method::Risk(_)) {
        // Here a survivor's model ranks every move, and does not search.
        let engine = Engine::new(bot, position.rules().size(), Kernel::Portable);
        let thinker = engine.thinker().expect("a survivor with no model has a stand-in");
        for candidate in &mut candidates {
            let log_risk = thinker.log_risk(&after(position.board(), candidate.placement));
            (candidate.risk, candidate.standing) =
                (Some(super::build::risk(log_risk)), (1, -i128::from(log_risk)));
        }
    }
    candidates
}

impl Candidate {
    fn landed(method: &Method, position: &Position, landing: Landing) -> Self {
        let features = portable::features(position.board(), landing.placement);
        let features = features
            .without_top_rows(position.board().size().height() - position.rules().size().height());
        // A program outside may choose to top out.
        let clear = { *position }.play(landing).unwrap_or_default();
        Self {
            clears: vec![clear],
            ..Self::judged(method, &[landing.placement], features, features)
        }
    }

    fn planned(method: &Method, position: &Position, plan: Plan) -> Self {
        let mut line = *position;
        // The search sees only the lower rows, so a plan beside a tower may not hold to its end.
        let clears: Vec<_> =
            plan.line.iter().map_while(|&landing| line.play(landing).ok()).collect();
        let (tier, worth) = plan.future.map_or((0, plan.value), |future| (1, future));
        Self {
            plan: plan.line[1..clears.len()].iter().map(|landing| landing.placement).collect(),
            clears,
            score: Some(shown(plan.value)),
            future_score: plan.future.map(shown),
            counts: plan.counts,
            tops_out: plan.tops_out,
            standing: (plan.line.len() + tier, worth.into()),
            ..Self::landed(method, position, plan.line[0])
        }
    }
}
