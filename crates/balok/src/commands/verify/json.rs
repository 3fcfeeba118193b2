//! An exam's marks for scripts. Every key here is promised to stay.

use balok_lab::{Disagreement, Topic};
use serde_json::{Value, json};

use super::{Findings, contest, reason};
use crate::commands::json_parts;
use crate::words::Words;

pub(super) fn findings(found: &Findings, words: &Words) -> Value {
    let marks = &found.marks;
    let topic = |&topic: &Topic| {
        let (agreed, positions) = marks.on(topic);
        (topic.name(), json!({ "positions": positions, "agreed": agreed }))
    };
    json!({
        "program": found.program,
        "bot": found.bot,
        "sizes": found.sizes.iter().map(ToString::to_string).collect::<Value>(),
        "seed": found.seed,
        "positions": found.positions,
        "asked": marks.asked(),
        "agreed": marks.agreed(),
        "topics": Topic::ALL.iter().map(topic).collect::<Value>(),
        "forfeit": marks.forfeit.as_ref().map(|cause| words.headline(cause)),
        "first_difference": marks.first_difference.as_ref().map(|it| difference(it, words)),
    })
}

fn difference(difference: &Disagreement, words: &Words) -> Value {
    let decision = &difference.decision;
    let (size, contest) = (decision.size(), contest(difference));
    let deciding = contest.and_then(|(right, own)| decision.deciding(right, own));
    json!({
        "position": difference.index,
        "topic": difference.topic.name(),
        "width": size.width(),
        "height": size.height(),
        "board": json_parts::rows(decision.board(), size),
        "piece": decision.piece().letter(),
        "expected": decision.landing().map(|it| json_parts::placement(it.placement, size)),
        "answered": difference.answer.map(|(rotation, column)| json!({ "rotation": rotation, "column": column })),
        "by": contest.map(|(right, own)| decision.verdict(right, own).name()),
        "priority": deciding.map(|criterion| criterion.name()),
        "reason": reason(difference, words),
        "remark": difference.remark,
    })
}
