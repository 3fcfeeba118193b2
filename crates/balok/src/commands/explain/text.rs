//! A decision for people.

use balok_bots::{Decision, Share};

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
    let (size, drops_only) = (decision.size(), position.rules().drops_only());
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
        if drops_only { "explain-intro" } else { "explain-intro-modern" },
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
        decision.landing().filter(|_| !drops_only).and_then(|landing| position.inputs_to(landing));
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
    let drops_only = decision.position().rules().drops_only();
    let abreast = if drops_only { 1 } else { 2 };
    let drawings =
        steps.chunks(abreast).map(|steps| drawing::sequence(steps, decision.size().height()));
    let end = decision
        .next()
        .get(steps.len())
        .filter(|_| drops_only)
        .map(|piece| say!(words, "explain-plan-ends", piece = piece));
    drawings.chain(end).collect()
}

/// Each rotation's best, or every placement, with what it loses to the choice on.
fn placements(decision: &Decision, choice: usize, all: bool, words: &Words) -> String {
    let narrator = &words.narrator;
    let drops_only = decision.position().rules().drops_only();
    let mut heading = match drops_only {
        true => vec![say!(words, "heading-rotation"), say!(words, "heading-column")],
        false => vec![say!(words, "heading-move")],
    };
    heading.extend(narrator.headings(decision));
    let alignment =
        format!("{}{}<", if drops_only { '>' } else { '<' }, ">".repeat(heading.len() - 1));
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
        let mut row = match drops_only {
            true => vec![format!("{star}{rotation}"), candidate.placement.column().to_string()],
            false => {
                vec![format!(
                    "{star}{}",
                    narrator.landing(decision.position(), candidate.landing())
                )]
            }
        };
        row.extend(narrator.figures(decision, index));
        has_several_rows |= row[1..].iter().any(|value| value.contains('x'));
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
    let (narrator, shares) = (&words.narrator, decision.shares(choice, rival));
    if shares.is_empty() {
        return None;
    }
    let row = |Share { criterion, values: [own, other], advantage, .. }| {
        let sign = if advantage > 0.0 { "+" } else { "" };
        let gain = format!("{sign}{}", narrator.points(decision.bot().method(), advantage));
        let weight = criterion.weight().unwrap_or_default().to_string();
        vec![
            narrator.criterion(criterion),
            weight,
            narrator.number(own),
            narrator.number(other),
            gain,
        ]
    };
    let mut rows: Vec<Vec<String>> = shares.into_iter().map(row).collect();
    let rival_heading = if was_asked { "heading-asked" } else { "heading-runner-up" };
    let headings = ["heading-feature", "heading-weight", "chosen", rival_heading, "heading-gain"];
    rows.insert(0, headings.map(|id| say!(words, id)).to_vec());
    Some(print::table("<>>>>", &rows))
}
