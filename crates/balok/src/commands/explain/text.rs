//! A decision for people.

use balok_bots::{Decision, Share};
use balok_coach::{Emphasis, PerfectClearFate, Plan, PlanStep, Plans, Stage, Step, WhyNot};

use crate::commands::drawing;
use crate::print::{self, BOLD};
use crate::words::{Words, say};

pub(super) fn decision(
    decision: &Decision,
    asked: Option<&WhyNot>,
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
    let (rival, rival_caption, rival_role) = match asked.and_then(|asked| asked.candidate) {
        Some(asked) if asked != choice => (Some(asked), "explain-asked", "heading-asked"),
        _ => (decision.runner_up(), "explain-runner-up", "heading-runner-up"),
    };
    let mut panels = vec![panel("explain-chosen", choice)];
    panels.extend(rival.map(|rival| panel(rival_caption, rival)));

    let cells = placement(choice).cells(size).map(|cell| cell.to_string()).join(" ");
    let (heading, reason) = match asked {
        Some(WhyNot { rotation, column, answer, .. }) => {
            (say!(words, "explain-why-not", rotation = rotation, column = column), answer.clone())
        }
        None => (say!(words, "explain-why"), narrator.reason(decision)),
    };
    let mut parts = vec![
        drawing::boards(board, size.height(), &panels),
        format!("{BOLD}{heading}{BOLD:#}\n{}", print::paragraph(&reason)),
        say!(words, "explain-cells", cells = cells),
    ];
    let keys =
        decision.landing().filter(|_| !drops_only).and_then(|landing| position.presses_to(landing));
    parts.extend(keys.map(|keys| say!(words, "explain-keys", keys = narrator.presses(&keys))));
    let plans = Plans::of(decision);
    parts.extend(plans.iter().flat_map(|plans| plan(decision, plans, words)));
    parts.extend(plans.iter().flat_map(|plans| perfect_clear(decision, plans, words)));

    // That was the answer. The rest is how it was found.
    parts.push(print::paragraph(&introduction(decision, words)));
    let shows_its_search = decision.shows_its_search();
    if shows_its_search || decision.candidates().len() > 1 {
        parts.push(placements(decision, choice, rival.map(|at| (at, rival_role)), all, words));
    }
    if all && decision.sweeps().count() > 1 && shows_its_search {
        parts.push(how_rotations_were_won(decision, words));
    }
    parts.extend(rival.and_then(|rival| {
        terms(decision, choice, rival, asked.is_some_and(|a| a.candidate == Some(rival)), words)
    }));
    // A striker's reason has no figure in it, so the one that decides is named beneath its tables.
    if let Some(rival) =
        rival.filter(|_| asked.is_none() && Emphasis::of(decision) == Emphasis::Plan)
    {
        parts.push(print::paragraph(&narrator.comparison(decision, choice, rival)));
    }
    parts.join("\n\n")
}

/// Which bot decided, with how much work and by what method.
fn introduction(decision: &Decision, words: &Words) -> String {
    let (count, drops_only) =
        (decision.candidates().len(), decision.position().rules().drops_only());
    let id = match drops_only {
        _ if !decision.shows_its_search() => "explain-intro-program",
        true => "explain-intro",
        false => "explain-intro-modern",
    };
    let (bot, piece, size) = (decision.bot(), decision.piece(), decision.size());
    let mut sentences =
        vec![say!(words, id, bot = bot.name(), count = count, piece = piece, size = size)];
    sentences.extend(words.narrator.tried_in_all(decision));
    sentences.push(words.narrator.method(bot.method()));
    sentences.join(" ")
}

/// The planned line, a board for each next piece.
fn plan(decision: &Decision, plans: &Plans, words: &Words) -> Vec<String> {
    let steps = &plans.own.steps()[1..];
    let drawings = drawn(decision, steps, "explain-then", words);
    let drops_only = decision.position().rules().drops_only();
    let end = decision
        .next()
        .get(steps.len())
        .filter(|_| drops_only && plans.fate != PerfectClearFate::Made)
        .map(|piece| say!(words, "explain-plan-ends", piece = piece));
    drawings.into_iter().chain(end).chain(move_by_move(decision, &plans.own, words)).collect()
}

/// How each move of a plan does on the bot's priorities.
fn move_by_move(decision: &Decision, plan: &Plan, words: &Words) -> Option<String> {
    let headings = words.narrator.move_headings(decision);
    if headings.is_empty() || plan.steps().len() < 2 {
        return None;
    }
    let row = |step: &PlanStep| {
        let place = words.narrator.placement(step.landing.placement);
        let name = format!("{}: {place}", step.landing.piece());
        [vec![name], words.narrator.move_figures(decision, step)].concat()
    };
    let alignment = format!("<{}", ">".repeat(headings.len()));
    let mut rows = vec![[vec![say!(words, "heading-move")], headings].concat()];
    rows.extend(plan.steps().iter().map(row));
    Some(print::table(&alignment, &rows))
}

/// Moves that follow each other, each on the board that it is made on.
fn drawn(decision: &Decision, moves: &[PlanStep], caption: &str, words: &Words) -> Vec<String> {
    let panel = |step: &PlanStep| {
        let (narrator, placement) = (&words.narrator, step.landing.placement);
        let place = narrator.clear_of(step).unwrap_or_else(|| narrator.placement(placement));
        let caption = say!(words, caption, piece = placement.piece(), place = place);
        (*step.position.board(), (caption, Some(placement)))
    };
    let steps: Vec<_> = moves.iter().map(panel).collect();
    // A striker's plans are long, so its boards stand two abreast.
    let abreast = if decision.position().rules().drops_only() { 1 } else { 2 };
    steps.chunks(abreast).map(|steps| drawing::sequence(steps, decision.size().height())).collect()
}

/// What becomes of a perfect clear, with its moves unless the bot's own plan has shown them.
fn perfect_clear(decision: &Decision, plans: &Plans, words: &Words) -> Vec<String> {
    if plans.fate == PerfectClearFate::Unknown {
        return vec![print::paragraph(&say!(words, "explain-perfect-unknown"))];
    }
    let mut parts = Vec::new();
    if let Some(perfect) = plans.passed_over() {
        parts.push(format!("{BOLD}{}{BOLD:#}", say!(words, "explain-perfect")));
        parts.extend(drawn(decision, perfect.steps(), "explain-perfect-step", words));
    }
    // A striker's reason says this already.
    let said =
        words.narrator.fate(decision, plans).filter(|_| Emphasis::of(decision) != Emphasis::Plan);
    parts.extend(said.map(|said| print::paragraph(&said)));
    parts
}

/// Every placement, or else each rotation's best and the choice's rival, with what each loses on.
/// The rival comes with the message that names its role.
fn placements(
    decision: &Decision,
    choice: usize,
    rival: Option<(usize, &str)>,
    all: bool,
    words: &Words,
) -> String {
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

    let is_winner = |index: usize| {
        let placement = decision.candidates()[index].placement;
        decision.sweep_winner(placement.piece(), placement.rotation()) == Some(index)
    };
    let role_of = |index: usize| rival.filter(|&(at, _)| at == index).map(|(_, role)| role);
    let listed: Vec<usize> = (0..decision.candidates().len())
        .filter(|&index| all || is_winner(index) || role_of(index).is_some())
        .collect();
    let has_stars = all || !listed.iter().all(|&index| is_winner(index));

    let mut rows = vec![heading];
    for &index in &listed {
        let candidate = &decision.candidates()[index];
        let (rotation, column) = (candidate.placement.rotation(), candidate.placement.column());
        let star = if has_stars && is_winner(index) { "* " } else { "" };
        let mut row = match drops_only {
            true => vec![format!("{star}{rotation}"), column.to_string()],
            false => {
                vec![format!(
                    "{star}{}",
                    narrator.landing(decision.position(), candidate.landing())
                )]
            }
        };
        row.extend(narrator.figures(decision, index));
        // The whole table tells of the sweeps, as their figures do. The short one tells of the final.
        let loss = |winner: usize| narrator.loss(decision, winner, index);
        row.push(match (decision.beaten_by(index), role_of(index)) {
            (None, _) => format!("{BOLD}{}{BOLD:#}", say!(words, "chosen")),
            (Some(winner), _) if all => loss(winner),
            (_, Some(role)) if !is_winner(index) => {
                format!("{} ({})", loss(choice), say!(words, role))
            }
            _ => loss(choice),
        });
        rows.push(row);
    }
    let title: &[&str] = match (all, has_stars) {
        (true, _) => &["explain-every-placement", "explain-held-against"],
        (false, true) => &["explain-winners-and-others"],
        (false, false) => &["explain-winners"],
    };
    let title: Vec<String> =
        title.iter().map(|id| say!(words, id)).chain(narrator.key(decision, &listed)).collect();
    format!("{}\n{}", print::paragraph(&title.join(" ")), print::table(&alignment, &rows))
}

fn how_rotations_were_won(decision: &Decision, words: &Words) -> String {
    let narrator = &words.narrator;
    let account = |step: Step| {
        let why = narrator.sweep_reason(decision, step.candidate);
        print::paragraph(&format!("{}. {why}", narrator.step(decision, step)))
    };
    let wins = Step::all(decision).into_iter().filter(|step| step.stage == Stage::RotationWinner);
    let accounts: Vec<String> = wins.map(account).collect();
    format!("{BOLD}{}{BOLD:#}\n{}", say!(words, "explain-how-won"), accounts.join("\n"))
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
        let weight = words.language().numeral(criterion.weight().unwrap_or_default());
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
