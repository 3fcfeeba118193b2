//! A decision for people.

use balok_bots::{Decision, Gain, Method, Term, Verdict};

use super::{Asked, drawing};
use crate::print::{self, BOLD};
use crate::words::{Words, say};

pub(super) fn decision(
    decision: &Decision,
    asked: Option<&Asked>,
    all: bool,
    words: &Words,
) -> String {
    let (narrator, board, position) = (&words.narrator, decision.board(), decision.position());
    let (size, is_modern) = (decision.size(), position.rules().is_modern());
    let Some(choice) = decision.choice() else {
        let drawing = drawing::boards(board, size.height(), &[(say!(words, "game-over"), None)]);
        return format!("{drawing}\n\n{}", print::paragraph(&narrator.reason(decision)));
    };
    let placement = |index: usize| decision.candidates()[index].placement;
    let panel = |id: &str, index: usize| {
        let place = narrator.landing(position, decision.candidates()[index].landing());
        (say!(words, id, place = place), Some(placement(index)))
    };
    let (rival, rival_caption) = match asked.and_then(|asked| asked.candidate) {
        Some(asked) if asked != choice => (Some(asked), "explain-asked"),
        _ => (decision.runner_up(), "explain-runner-up"),
    };
    let mut panels = vec![panel("explain-chosen", choice)];
    panels.extend(rival.map(|rival| panel(rival_caption, rival)));

    let intro = say!(
        words,
        if is_modern { "explain-intro-modern" } else { "explain-intro" },
        bot = decision.bot().name(),
        count = decision.candidates().len(),
        piece = decision.piece(),
        size = size,
    );
    let cells = placement(choice).cells(size).map(|cell| cell.to_string()).join(" ");
    let (heading, reason) = match asked {
        Some(Asked { spot, answer, .. }) => (
            say!(words, "explain-why-not", rotation = spot.rotation, column = spot.column),
            answer.clone(),
        ),
        None => (say!(words, "explain-why"), narrator.reason(decision)),
    };
    let mut parts = vec![
        print::paragraph(&format!("{intro} {}", narrator.method(decision.bot().method()))),
        drawing::boards(board, size.height(), &panels),
        say!(words, "explain-cells", cells = cells),
    ];
    let keys =
        decision.landing().filter(|_| is_modern).and_then(|landing| position.inputs_to(landing));
    parts.extend(keys.map(|keys| say!(words, "explain-keys", keys = narrator.keys(&keys))));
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
    let (mut board, candidate) = (decision.board_after(choice), &decision.candidates()[choice]);
    let step = |(&placement, step): (&balok_core::Placement, usize)| {
        let (piece, place) = (placement.piece(), words.narrator.placement(placement));
        let caption =
            match candidate.clears.get(step).and_then(|&clear| words.narrator.clear(clear)) {
                Some(clear) => say!(words, "explain-then", piece = piece, place = clear),
                None => say!(words, "explain-then", piece = piece, place = place),
            };
        let panel = (board, (caption, Some(placement)));
        board.play(placement).expect("a plan is legal");
        panel
    };
    let steps: Vec<_> = candidate.plan.iter().zip(1..).map(step).collect();
    // A striker's plans are long, so its boards stand two abreast.
    let is_modern = decision.position().rules().is_modern();
    let abreast = if is_modern { 2 } else { 1 };
    let drawings =
        steps.chunks(abreast).map(|steps| drawing::sequence(steps, decision.size().height()));
    let end = decision
        .next()
        .get(steps.len())
        .filter(|_| !is_modern)
        .map(|piece| say!(words, "explain-plan-ends", piece = piece));
    drawings.chain(end).collect()
}

/// Each rotation's best, or every placement, with what it loses to the choice on.
fn placements(decision: &Decision, choice: usize, all: bool, words: &Words) -> String {
    let narrator = &words.narrator;
    let priorities = match decision.bot().method() {
        Method::Priorities(order) => order.as_slice(),
        _ => &[],
    };
    let is_modern = decision.position().rules().is_modern();
    let mut heading = match is_modern {
        true => vec![say!(words, "heading-move")],
        false => vec![say!(words, "heading-rotation"), say!(words, "heading-column")],
    };
    heading.extend(priorities.iter().map(|&priority| narrator.priority(priority)));
    let rating =
        |index: usize| narrator.rating(decision.bot().method(), &decision.candidates()[index]);
    heading.extend(rating(choice).map(|(name, _)| name));
    let alignment =
        format!("{}{}<", if is_modern { '<' } else { '>' }, ">".repeat(heading.len() - 1));
    heading.push(String::new());

    let mut rows = vec![heading];
    let mut has_several_rows = false;
    for (index, candidate) in decision.candidates().iter().enumerate() {
        let rotation = candidate.placement.rotation();
        let is_winner = decision.sweep_winner(candidate.placement.piece(), rotation) == Some(index);
        if !all && !is_winner {
            continue;
        }
        let star = if all && is_winner { "* " } else { "" };
        let mut row = match is_modern {
            true => vec![format!(
                "{star}{}",
                narrator.landing(decision.position(), candidate.landing())
            )],
            false => vec![format!("{star}{rotation}"), candidate.placement.column().to_string()],
        };
        row.extend(
            priorities
                .iter()
                .map(|&priority| narrator.priority_value(priority, &candidate.outlook)),
        );
        has_several_rows |= row[1..].iter().any(|value| value.contains('x'));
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
    let pair = [choice, rival].map(|index| &decision.candidates()[index]);
    let (narrator, method) = (&words.narrator, decision.bot().method());
    let row = |name: String, weight: f64, [own, other]: [f64; 2], gain: f64| {
        let gain =
            format!("{}{}", if gain > 0.0 { "+" } else { "" }, narrator.points(method, gain));
        vec![name, weight.to_string(), own.to_string(), other.to_string(), gain]
    };
    let mut rows: Vec<Vec<String>> = match (method, decision.verdict(choice, rival)) {
        (Method::Weights(weights), Verdict::Terms(terms)) => {
            let row = |&Term { feature, advantage, .. }: &Term| {
                let values = pair.map(|candidate| candidate.outlook.get(feature));
                row(narrator.feature(feature), weights.get(feature), values, advantage)
            };
            terms.iter().map(row).collect()
        }
        (Method::Attack(striker), Verdict::Aspects(gains) | Verdict::Future(gains)) => {
            let row = |&Gain { aspect, advantage, .. }: &Gain| {
                let values = pair.map(|candidate| candidate.aspect(aspect).into());
                row(narrator.aspect(aspect), striker.get(aspect), values, advantage)
            };
            gains.iter().map(row).collect()
        }
        _ => return None,
    };
    let rival_heading = if was_asked { "heading-asked" } else { "heading-runner-up" };
    let headings = ["heading-feature", "heading-weight", "chosen", rival_heading, "heading-gain"];
    rows.insert(0, headings.map(|id| say!(words, id)).to_vec());
    Some(print::table("<>>>>", &rows))
}
