//! A decision for people.

use balok_bots::{Decision, Method, Verdict};

use super::{Asked, drawing};
use crate::print::{self, BOLD};
use crate::words::{Words, say};

pub(super) fn decision(
    decision: &Decision,
    asked: Option<&Asked>,
    all: bool,
    words: &Words,
) -> String {
    let (narrator, board) = (&words.narrator, decision.board());
    let Some(choice) = decision.choice() else {
        let drawing = drawing::boards(board, &[(say!(words, "game-over"), None)]);
        return format!("{drawing}\n\n{}", print::paragraph(&narrator.reason(decision)));
    };
    let placement = |index: usize| decision.candidates()[index].placement;
    let panel = |id: &str, index| {
        (say!(words, id, place = narrator.placement(placement(index))), Some(placement(index)))
    };
    let (rival, rival_caption) = match asked.and_then(|asked| asked.candidate) {
        Some(asked) if asked != choice => (Some(asked), "explain-asked"),
        _ => (decision.runner_up(), "explain-runner-up"),
    };
    let mut panels = vec![panel("explain-chosen", choice)];
    panels.extend(rival.map(|rival| panel(rival_caption, rival)));

    let intro = say!(
        words,
        "explain-intro",
        bot = decision.bot().name(),
        count = decision.candidates().len(),
        piece = decision.piece(),
        size = board.size(),
    );
    let cells = placement(choice).cells(board.size()).map(|cell| cell.to_string()).join(" ");
    let (heading, reason) = match asked {
        Some(Asked { spot, answer, .. }) => (
            say!(words, "explain-why-not", rotation = spot.rotation, column = spot.column),
            answer.clone(),
        ),
        None => (say!(words, "explain-why"), narrator.reason(decision)),
    };
    let mut parts = vec![
        print::paragraph(&format!("{intro} {}", narrator.method(decision.bot().method()))),
        drawing::boards(board, &panels),
        say!(words, "explain-cells", cells = cells),
    ];
    parts.extend(plan(decision, choice, words));
    parts.push(placements(decision, choice, all, words));
    parts.extend(rival.and_then(|rival| {
        terms(decision, choice, rival, asked.is_some_and(|a| a.candidate == Some(rival)), words)
    }));
    parts.push(format!("{BOLD}{heading}{BOLD:#}\n{}", print::paragraph(&reason)));
    parts.join("\n\n")
}

/// The planned line, a board for each next piece.
fn plan(decision: &Decision, choice: usize, words: &Words) -> Vec<String> {
    let (mut board, plan) = (decision.board_after(choice), &decision.candidates()[choice].plan);
    let step = |&placement: &balok_core::Placement| {
        let caption = say!(
            words,
            "explain-then",
            piece = placement.piece(),
            place = words.narrator.placement(placement)
        );
        let drawing = drawing::boards(&board, &[(caption, Some(placement))]);
        board.play(placement).expect("a plan is legal");
        drawing
    };
    let end = decision
        .next()
        .get(plan.len())
        .map(|piece| say!(words, "explain-plan-ends", piece = piece));
    plan.iter().map(step).chain(end).collect()
}

/// Each rotation's best, or every placement, with what it loses to the choice on.
fn placements(decision: &Decision, choice: usize, all: bool, words: &Words) -> String {
    let narrator = &words.narrator;
    let priorities = match decision.bot().method() {
        Method::Priorities(order) => order.as_slice(),
        _ => &[],
    };
    let mut heading = vec![say!(words, "heading-rotation"), say!(words, "heading-column")];
    heading.extend(priorities.iter().map(|&priority| narrator.priority(priority)));
    let rating =
        |index: usize| narrator.rating(decision.bot().method(), &decision.candidates()[index]);
    heading.extend(rating(choice).map(|(name, _)| name));
    let alignment = ">".repeat(heading.len()) + "<";
    heading.push(String::new());

    let mut rows = vec![heading];
    let mut has_several_rows = false;
    for (index, candidate) in decision.candidates().iter().enumerate() {
        let rotation = candidate.placement.rotation();
        let is_winner = decision.rotation_winner(rotation) == Some(index);
        if !all && !is_winner {
            continue;
        }
        let star = if all && is_winner { "* " } else { "" };
        let mut row = vec![format!("{star}{rotation}"), candidate.placement.column().to_string()];
        row.extend(
            priorities
                .iter()
                .map(|&priority| narrator.priority_value(priority, &candidate.outlook)),
        );
        has_several_rows |= row.iter().any(|value| value.contains('x'));
        row.extend(rating(index).map(|(_, value)| value));
        row.push(match index == choice {
            true => format!("{BOLD}{}{BOLD:#}", say!(words, "chosen")),
            false => narrator.loss(decision, choice, index),
        });
        rows.push(row);
    }
    let title = say!(words, if all { "explain-every-placement" } else { "explain-winners" });
    let title = if decision.next().is_empty() {
        title
    } else {
        format!("{title} {}", say!(words, "explain-sums"))
    };
    let key = if has_several_rows && decision.next().is_empty() {
        format!(" {}", say!(words, "explain-rows-key"))
    } else {
        String::new()
    };
    format!("{}\n{}", print::paragraph(&(title + &key)), print::table(&alignment, &rows))
}

/// The weighted terms on which two candidates differ.
fn terms(
    decision: &Decision,
    choice: usize,
    rival: usize,
    was_asked: bool,
    words: &Words,
) -> Option<String> {
    let (Method::Weights(weights), Verdict::Terms(terms)) =
        (decision.bot().method(), decision.verdict(choice, rival))
    else {
        return None;
    };
    let rival_heading = if was_asked { "heading-asked" } else { "heading-runner-up" };
    let headings = ["heading-feature", "heading-weight", "chosen", rival_heading, "heading-gain"];
    let mut rows = vec![headings.map(|id| say!(words, id)).to_vec()];
    rows.extend(terms.iter().map(|term| {
        let value =
            |index: usize| decision.candidates()[index].outlook.get(term.feature).to_string();
        let (name, weight) = (words.narrator.feature(term.feature), weights.get(term.feature));
        vec![
            name,
            weight.to_string(),
            value(choice),
            value(rival),
            format!(
                "{}{}",
                if term.advantage > 0.0 { "+" } else { "" },
                words.narrator.points(decision.bot().method(), term.advantage)
            ),
        ]
    }));
    Some(print::table("<>>>>", &rows))
}
