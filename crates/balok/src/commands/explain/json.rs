//! A decision for scripts. Every key here is promised to stay.

use balok_bots::{Bot, Decision, Feature, Verdict};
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
    let size = decision.board().size();
    let after = decision.choice().map_or(*decision.board(), |choice| decision.board_after(choice));
    let winners = decision.piece().rotations().map(|rotation| decision.rotation_winner(rotation));
    let mut object = json!({
        "width": size.width(),
        "height": size.height(),
        "piece": decision.piece().letter(),
        "next": decision.next().iter().map(|piece| piece.letter()).collect::<String>(),
        "bot": bot.name(),
        "model": crate::flags::model_name(bot, size),
        "candidates": (0..decision.candidates().len()).map(|at| candidate(decision, at)).collect::<Value>(),
        "rotation_winners": winners.collect::<Value>(),
        "choice": decision.choice(),
        "runner_up": decision.runner_up(),
        "reason": words.narrator.reason(decision),
        "after": after.rows().collect::<Value>(),
    });
    if let Some(asked) = asked {
        object["at"] = json!({ "candidate": asked.candidate, "reason": asked.answer });
    }
    object
}

fn candidate(decision: &Decision, index: usize) -> Value {
    let candidate = &decision.candidates()[index];
    let size = decision.board().size();
    let features = Feature::ALL.iter().map(|&feature| {
        let value = candidate.features.get(feature);
        let value =
            if feature == Feature::LandingHeight { json!(value) } else { json!(value as i64) };
        (feature.name().to_owned(), value)
    });
    let planned = |&placement: &balok_core::Placement| {
        let mut object = json_parts::placement(placement, size);
        object["piece"] = placement.piece().letter().to_string().into();
        object
    };
    let winner = decision.choice().filter(|&choice| choice != index);
    let mut object = json_parts::placement(candidate.placement, size);
    object["features"] = features.collect();
    object["score"] = candidate.score.into();
    object["risk"] = candidate.risk.into();
    object["plan"] = candidate.plan.iter().map(planned).collect();
    object["lost"] = winner.map(|winner| loss(&decision.verdict(winner, index))).into();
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
        Verdict::Risk => json!({ "by": "risk" }),
        Verdict::Shortlist => json!({ "by": "shortlist" }),
        Verdict::TopsOut => json!({ "by": "top_out" }),
        Verdict::Pruned => json!({ "by": "pruned" }),
        _ => json!({ "by": "order" }),
    }
}
