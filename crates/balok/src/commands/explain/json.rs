//! A decision for scripts. Every key here is promised to stay.

use balok_bots::{Aspect, Decision, Feature, Goal, Verdict};
use balok_coach::{Emphasis, Plans, WhyNot};
use balok_core::{Landing, PerfectClear, Position};
use balok_lab::Contender;
use serde_json::{Value, json};

use crate::commands::json_parts;
use crate::words::Words;

pub(super) fn decision(
    bot: &Contender,
    decision: &Decision,
    asked: Option<&WhyNot>,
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
        "model": bot.bot().and_then(|bot| crate::flags::model_name(bot, position.rules())),
        "candidates": (0..decision.candidates().len()).map(|at| candidate(decision, at)).collect::<Value>(),
        "placements_tried": (!bot.is_program()).then(|| decision.placements_tried()),
        "rotation_winners": winners.collect::<Value>(),
        "choice": decision.choice(),
        "runner_up": decision.runner_up(),
        "reason": words.narrator.reason(decision),
        "after": json_parts::rows(&after, size),
        "rules": position.rules().rule_set().to_string(),
        "fumen": words.narrator.fumen(decision).ok(),
    });
    if !position.rules().drops_only() {
        object["hold"] = json!(position.hold().map(|piece| piece.letter()));
        object["goal"] = json!(Goal::of(position.rules()).map(Goal::name));
        let perfect = Plans::perfect_clear_of(decision);
        object["perfect_clear_known"] = (perfect != PerfectClear::Unknown).into();
        object["perfect_clear_plan"] = match perfect {
            PerfectClear::Found(moves) => played_in_turn(*position, &moves),
            _ => Value::Null,
        };
        object["perfect_clear_reason"] =
            Plans::of(decision).and_then(|plans| words.narrator.fate(decision, &plans)).into();
        object["nodes"] = decision.nodes().into();
    }
    if let Some(asked) = asked {
        object["at"] = json!({ "candidate": asked.candidate, "reason": asked.answer });
    }
    object
}

fn played_in_turn(mut position: Position, moves: &[Landing]) -> Value {
    let rules = position.rules();
    let play = |&landing: &Landing| {
        let mut object = json_parts::placement(landing.placement, rules.size());
        object["piece"] = json!(landing.piece().letter());
        object["holds"] = (position.queue().first() != Some(&landing.piece())).into();
        json_parts::add_clear(&mut object, position.play(landing).expect("a plan is legal"), rules);
        object
    };
    moves.iter().map(play).collect()
}

fn candidate(decision: &Decision, index: usize) -> Value {
    let candidate = &decision.candidates()[index];
    let (size, rules) = (decision.size(), decision.position().rules());
    let features = Feature::ALL.iter().map(|&feature| {
        let value = candidate.features.get(feature);
        let value =
            if feature == Feature::LandingHeight { json!(value) } else { json!(value as i64) };
        (feature.name().to_owned(), value)
    });
    let planned = |(&placement, step): (&balok_core::Placement, usize)| {
        let mut object = json_parts::placement(placement, size);
        object["piece"] = placement.piece().letter().to_string().into();
        if let Some(&clear) = candidate.clears.get(step) {
            json_parts::add_clear(&mut object, clear, rules);
        }
        object
    };
    let winner = decision.choice().filter(|&choice| choice != index);
    let mut object = planned((&candidate.placement, 0));
    let own = decision
        .own_features(index)
        .into_iter()
        .map(|(name, value)| (name.to_owned(), number(value)));
    object["features"] = features.chain(own).collect();
    if decision.bot().evaluator().is_some_and(|it| !it.has_only_usual_terms()) {
        let criteria = decision.criteria().into_iter();
        object["judged"] = criteria.map(|it| (it.name(), number(it.value(candidate)))).collect();
    }
    object["score"] = candidate.score.into();
    object["risk"] = candidate.risk.into();
    object["plan"] = candidate.plan.iter().zip(1..).map(planned).collect();
    object["lost"] = winner.map(|winner| loss(decision, winner, index)).into();
    if !rules.drops_only() {
        let keys = decision.position().inputs_to(candidate.landing()).unwrap_or_default();
        object["holds"] = (candidate.placement.piece() != decision.piece()).into();
        object["keys"] = keys.iter().map(|key| key.name()).collect();
    }
    if Emphasis::of(decision) == Emphasis::Plan {
        object["aspects"] =
            Aspect::ALL.iter().map(|&aspect| (aspect.name(), candidate.aspect(aspect))).collect();
        object["future_score"] = candidate.future_score.into();
    }
    object
}

fn loss(decision: &Decision, winner: usize, loser: usize) -> Value {
    let (verdict, shares) = (decision.verdict(winner, loser), decision.shares(winner, loser));
    let mut object = json!({ "by": verdict.name() });
    if let Verdict::Priority(priority, feature) = verdict {
        object["priority"] = priority.name().into();
        object["feature"] = feature.name().into();
    }
    if let Verdict::OwnPriority(place) = verdict {
        let name = decision.criteria()[place].name();
        (object["priority"], object["feature"]) = (name.into(), name.into());
    }
    if matches!(verdict, Verdict::Sum | Verdict::Aspects | Verdict::Future) {
        object["terms"] = shares.iter().map(|it| (it.criterion.name(), it.advantage)).collect();
    }
    object
}

/// A whole number has no `.0`, as those of the built-in features have none.
fn number(value: f64) -> Value {
    if value.fract() == 0.0 { json!(value as i64) } else { json!(value) }
}
