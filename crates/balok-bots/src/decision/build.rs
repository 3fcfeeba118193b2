//! Making a decision.

use balok_core::{Board, Piece, Placement, Position, Rules};

use super::{Candidate, Decision};
use crate::measure::after;
use crate::risk::network::LOG_STEPS;
use crate::risk::search::{Prospect, Scratch, Thinker};
use crate::weights::shown;
use crate::{Bot, Engine, Features, Kernel, Method};

impl Decision {
    /// `queue` starts with the piece to place. `found` is a legal placement that is no straight drop.
    pub(crate) fn new(bot: &Bot, board: &Board, queue: &[Piece], found: Option<Placement>) -> Self {
        let rules = Rules::classic(board.size());
        let (bot, piece) = (bot.under(rules), queue[0]);
        let engine = Engine::new(&bot, board.size(), Kernel::Portable);
        let mut candidates: Vec<Candidate> = match queue {
            [_] => board
                .placements(piece)
                .chain(found)
                .map(|only| Candidate::new(bot.method(), board, &[only]))
                .collect(),
            _ => engine
                .plans(board, queue)
                .into_iter()
                .map(|plan| {
                    let risk = engine.thinker().map(|_| {
                        if plan.tops_out { 1.0 } else { risk(Prospect::log_risk_in(plan.value)) }
                    });
                    Candidate {
                        standing: plan.rank(),
                        tops_out: plan.tops_out,
                        risk,
                        ..Candidate::new(bot.method(), board, &plan.line)
                    }
                })
                .collect(),
        };
        if let (Some(thinker), Method::Risk(survivor), [_]) =
            (engine.thinker(), bot.method(), queue)
        {
            rank_by_risk(thinker, survivor.is_deep, (board, piece), &mut candidates, found);
        }
        Self::ranked(bot, &Position::new(rules, board, queue), queue[1..].to_vec(), candidates)
    }

    pub(super) fn ranked(
        bot: Bot,
        position: &Position,
        next: Vec<Piece>,
        candidates: Vec<Candidate>,
    ) -> Self {
        // The sort is stable, so among equals the first one tried stays first.
        let mut ranking: Vec<usize> = (0..candidates.len()).collect();
        ranking.sort_by_key(|&at| std::cmp::Reverse(candidates[at].standing));
        Self {
            bot,
            position: *position,
            next,
            nodes: candidates.len() as u64,
            remark: String::new(),
            candidates,
            ranking,
        }
    }
}

pub(super) fn risk(log_risk: i32) -> f64 {
    (f64::from(log_risk) / f64::from(LOG_STEPS)).exp()
}

impl Candidate {
    fn new(method: &Method, board: &Board, line: &[Placement]) -> Self {
        let features = Features::measure(board, line[0]);
        let (mut board, mut outlook) = (*board, features);
        for pair in line.windows(2) {
            board = after(&board, pair[0]);
            outlook = outlook.followed_by(&Features::measure(&board, pair[1]));
        }
        Self::judged(method, line, features, outlook)
    }

    pub(super) fn judged(
        method: &Method,
        line: &[Placement],
        features: Features,
        outlook: Features,
    ) -> Self {
        let (worth, score) = match method {
            Method::Priorities(order) => (order.rank(&outlook), None),
            Method::Weights(weights) => {
                let score = weights.score(&outlook);
                (score.into(), Some(shown(score)))
            }
            _ => (0, None),
        };
        let (placement, plan, standing) = (line[0], line[1..].to_vec(), (line.len(), worth));
        Self {
            placement,
            features,
            plan,
            outlook,
            score,
            risk: None,
            clears: Vec::new(),
            future_score: None,
            counts: [0; _],
            tops_out: false,
            standing,
        }
    }
}

/// The shortlist ranks first, in the bot's own order. The rest follow by the network's risk, which
/// the bot does not work out in play, but which a reader wants to see.
fn rank_by_risk(
    thinker: Thinker<'_>,
    is_deep: bool,
    (board, piece): (&Board, Piece),
    candidates: &mut [Candidate],
    found: Option<Placement>,
) {
    let mut scratch = Scratch::default();
    thinker.choose(board, piece, is_deep, true, &mut scratch);
    let shortlist = &scratch.prospects;
    for candidate in candidates {
        let place = shortlist.iter().position(|prospect| prospect.placement == candidate.placement);
        let log_risk = place.map_or_else(
            || thinker.log_risk(&after(board, candidate.placement)),
            |at| shortlist[at].log_risk,
        );
        let beats_the_drops = Some(candidate.placement) == found
            && shortlist.first().is_none_or(|best| log_risk < best.log_risk);
        candidate.risk = Some(risk(log_risk));
        candidate.standing = match place {
            _ if beats_the_drops => (2, 0),
            Some(place) => (1, -(place as i128)),
            None => (0, -i128::from(log_risk)),
        };
    }
}
