//! An exam's marks for people.

use balok_bots::Decision;
use balok_coach::{Panel, Part};
use balok_lab::{Disagreement, Topic};

use super::{Findings, contest, reason};
use crate::words::{Words, say};

pub(in crate::commands) fn findings(found: &Findings, words: &Words) -> Vec<Part> {
    let marks = &found.marks;
    let sizes: Vec<String> = found.sizes.iter().map(ToString::to_string).collect();
    let summary = say!(
        words,
        if marks.first_difference.is_some() { "verify-differs" } else { "verify-agrees" },
        program = found.program,
        bot = found.bot,
        agreed = words.count(marks.agreed() as u64),
        positions = words.count(marks.asked() as u64),
        sizes = sizes.join(", "),
    );
    let mut parts = vec![Part::Text(summary)];
    // After a forfeit, the report of that says what there is to say.
    if marks.forfeit.is_none() {
        parts.push(by_topic(found, words));
    }
    if let Some(first) = marks.first_difference.as_ref().filter(|it| it.answer.is_some()) {
        parts.extend(difference(first, words));
    }
    let patterns = [
        marks.only_wrong_piece().map(|piece| say!(words, "verify-one-piece", piece = piece)),
        marks.only_misses_the_right_wall().then(|| say!(words, "verify-right-wall")),
    ];
    parts.extend(patterns.into_iter().flatten().map(Part::Text));
    parts
}

fn by_topic(found: &Findings, words: &Words) -> Part {
    let headings = ["heading-topic", "heading-positions", "heading-agreed"];
    let mut rows = vec![headings.map(|id| say!(words, id)).to_vec()];
    for &topic in Topic::ALL {
        let (agreed, positions) = found.marks.on(topic);
        rows.push(vec![topic_name(topic, words), positions.to_string(), agreed.to_string()]);
    }
    Part::Table("<>>", rows)
}

fn topic_name(topic: Topic, words: &Words) -> String {
    words.say(&format!("topic-{}", topic.name()), &[])
}

fn difference(difference: &Disagreement, words: &Words) -> Vec<Part> {
    let (decision, (rotation, column)) =
        (&difference.decision, difference.answer.unwrap_or_default());
    let title = say!(
        words,
        "verify-first",
        piece = decision.piece(),
        size = decision.size(),
        topic = topic_name(difference.topic, words),
    );
    let right = decision.landing().map(|landing| landing.placement);
    let place = right.map(|it| words.narrator.placement(it)).unwrap_or_default();
    let panels = [
        (say!(words, "verify-expected", place = place), right),
        (
            say!(words, "verify-answered", rotation = rotation, column = column),
            difference.placement.clone().ok(),
        ),
    ];
    // The long part comes first, so that the verdict is what stays on a small screen.
    let mut parts = vec![
        Part::Heading(title),
        Part::Verbatim(format!(
            "{}\n{}",
            say!(words, "verify-question"),
            difference.question.trim_end()
        )),
        Part::Boards(panels.map(|(caption, it)| Panel::new(caption, decision.board(), it)).into()),
    ];
    parts.extend(contest(difference).and_then(|pair| figures(decision, pair, words)));
    let why = match &difference.placement {
        Ok(_) => reason(difference, words),
        Err(_) => say!(words, "verify-illegal", cause = reason(difference, words)),
    };
    parts.push(Part::Text(why));
    if !difference.remark.is_empty() {
        parts.push(Part::Text(say!(words, "verify-remark", remark = difference.remark)));
    }
    parts
}

/// The two moves on each thing that the bot goes by, with a mark on the one that decides.
fn figures(decision: &Decision, (right, own): (usize, usize), words: &Words) -> Option<Part> {
    let narrator = &words.narrator;
    let deciding = narrator.deciding_heading(decision, right, own);
    let [right, own] = [right, own].map(|at| narrator.figures(decision, at));
    let mut rows = vec![vec![
        String::new(),
        say!(words, "heading-expected"),
        say!(words, "heading-answered"),
        String::new(),
    ]];
    for (at, name) in narrator.headings(decision).into_iter().enumerate() {
        let mark = if deciding == Some(at) { say!(words, "verify-decides") } else { String::new() };
        rows.push(vec![name, right[at].clone(), own[at].clone(), mark]);
    }
    (rows.len() > 1).then_some(Part::Table("<>><", rows))
}
