//! A decision for scripts. Every key here is promised to stay.

use balok_bots::{Aspect, Bot, Decision, Feature, Method, Verdict};
use serde_json::{Map, Value, json};

use super::Asked;
use crate::commands::json_parts;
use crate::words::Words;

pub(super) fn decision(
    bot: &Bot,
    decision: &Decision,
    asked: Option<&Asked>,
    words: &Words,
) -> Value {
    let size = decision.size();
    let position = decision.position();
    let after = decision.choice().map_or(*decision.board(), |choice| decision.board_after(choice));
    let winners = decision.piece().rotations().map(|rotation| decision.rotation_winner(rotation));
    let mut object = json!({
        "width": size.width(),
        "height": size.height(),
        "piece": decision.piece().letter(),
        "next": balok_core::Piece::letters(&decision.position().queue()[1..]),
        "bot": bot.name(),
        "model": crate::flags::model_name(bot, position.rules()),
        "candidates": (0..decision.candidates().len()).map(|at| candidate(decision, at)).collect::<Value>(),
        "rotation_winners": winners.collect::<Value>(),
        "choice": decision.choice(),
        "runner_up": decision.runner_up(),
        "reason": words.narrator.reason(decision),
        "after": json_parts::rows(&after, size),
        "rules": position.rules().name(),
        "fumen": words.narrator.fumen(decision).ok(),
    });
    if position.rules().is_modern() {
        object["hold"] = json!(position.hold().map(|piece| piece.letter()));
        object["nodes"] = decision.nodes().into();
    }
    if let Some(asked) = asked {
        object["at"] = json!({ "candidate": asked.candidate, "reason": asked.answer });
    }
    object
}

fn candidate(decision: &Decision, index: usize) -> Value {
    let candidate = &decision.candidates()[index];
    let size = decision.size();
    let features = Feature::ALL.iter().map(|&feature| {
        let value = candidate.features.get(feature);
        let value =
            if feature == Feature::LandingHeight { json!(value) } else { json!(value as i64) };
        (feature.name().to_owned(), value)
    });
    let planned = |(&placement, step): (&balok_core::Placement, usize)| {
        let mut object = json_parts::placement(placement, size);
        object["piece"] = placement.piece().letter().to_string().into();
        candidate
            .clears
            .get(step)
            .into_iter()
            .for_each(|&clear| json_parts::add_clear(&mut object, clear));
        object
    };
    let winner = decision.choice().filter(|&choice| choice != index);
    let mut object = planned((&candidate.placement, 0));
    object["features"] = features.collect();
    object["score"] = candidate.score.into();
    object["risk"] = candidate.risk.into();
    object["plan"] = candidate.plan.iter().zip(1..).map(planned).collect();
    object["lost"] = winner.map(|winner| loss(&decision.verdict(winner, index))).into();
    if decision.position().rules().is_modern() {
        let keys = decision.position().inputs_to(candidate.landing()).unwrap_or_default();
        object["holds"] = (candidate.placement.piece() != decision.piece()).into();
        object["keys"] = keys.iter().map(|key| key.name()).collect();
    }
    if matches!(decision.bot().method(), Method::Attack(_)) {
        object["aspects"] =
            Aspect::ALL.iter().map(|&aspect| (aspect.name(), candidate.aspect(aspect))).collect();
        object["future_score"] = candidate.future_score.into();
    }
    object
}

fn loss(verdict: &Verdict) -> Value {
    match verdict {
        Verdict::Priority(priority, feature) => {
            json!({ "by": "priority", "priority": priority.name(), "feature": feature.name() })
        }
        Verdict::Terms(terms) => {
            let terms =
                terms.iter().map(|term| (term.feature.name().to_owned(), json!(term.advantage)));
            json!({ "by": "terms", "terms": terms.collect::<Map<_, _>>() })
        }
        Verdict::Aspects(gains) | Verdict::Future(gains) => {
            let by = if matches!(verdict, Verdict::Future(_)) { "future" } else { "aspects" };
            let terms = gains.iter().map(|gain| (gain.aspect.name(), gain.advantage));
            json!({ "by": by, "terms": terms.collect::<Value>() })
        }
        Verdict::Risk => json!({ "by": "risk" }),
        Verdict::Shortlist => json!({ "by": "shortlist" }),
        Verdict::TopsOut => json!({ "by": "top_out" }),
        Verdict::Pruned => json!({ "by": "pruned" }),
        _ => json!({ "by": "order" }),
    }
}
