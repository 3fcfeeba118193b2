//! The panel that shows one step of a bot's search.

use balok_bots::Decision;
use balok_coach::{ContestRow, Emphasis, Stage, Step};
use balok_play::Lane;
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::tui::canvas::{Canvas, take_rows, width_of};
use crate::tui::screens::departure;
use crate::tui::theme::{BOLD, DIM, Look, PLAIN};
use crate::words::say;

/// For a wait of fewer milliseconds, the move before stays in view, so that the panel does not flicker.
const NOTICEABLE: u64 = 400;

pub(super) fn draw(lane: &Lane, canvas: &mut Canvas<'_>, mut area: Rect) {
    let (decision, words) = (lane.decision(), canvas.words);
    if let Some(waited) = lane.waited() {
        if waited > NOTICEABLE {
            let waiting = say!(words, "watch-waiting", bot = decision.bot().name());
            return canvas.paragraph(&mut area, &waiting, PLAIN);
        }
        if lane.steps_so_far().next().is_none() {
            return;
        }
    } else if lane.is_over() && lane.is_finished() {
        let finished = say!(words, "watch-finished", pieces = words.count(lane.now().pieces));
        return canvas.paragraph(&mut area, &finished, PLAIN);
    } else if let Some(cause) = lane.departure() {
        return canvas.paragraph(&mut area, &departure(decision.bot().name(), cause, words), PLAIN);
    }
    let Some(step) = lane.steps_so_far().next_back() else {
        return canvas.paragraph(&mut area, &words.narrator.reason(decision), PLAIN);
    };
    let placement = decision.candidates()[step.candidate].placement;
    let (has_hold, emphasis) = (decision.position().rules().has_hold(), Emphasis::of(decision));
    let piece = if has_hold { format!("{}: ", placement.piece()) } else { String::new() };
    canvas.line(
        &mut area,
        &[
            (&piece, canvas.theme.piece(placement.piece())),
            (&words.narrator.step(decision, step), BOLD),
        ],
    );
    if step.stage == Stage::Choice && matches!(emphasis, Emphasis::Plan | Emphasis::Remark) {
        take_rows(&mut area, 1);
        return canvas.sentences(&mut area, &words.narrator.reason(decision), false);
    }

    let has_priorities = emphasis == Emphasis::Priorities;
    // A weighted bot's terms leave no room for sentences, so at the end the reason takes their place.
    let has_terms = emphasis == Emphasis::Terms;
    let shows_table = !has_terms || step.stage != Stage::Choice;
    if shows_table {
        table(decision, step, canvas, &mut area);
    } else {
        canvas.sentences(
            &mut take_rows(&mut area, words.narrator.contest(decision, step).len() as u16 + 3),
            &words.narrator.reason(decision),
            false,
        );
    }
    take_rows(&mut area, 1);
    winners(lane, step, canvas, &mut area);
    take_rows(&mut area, 1);
    if let Some(rival) = step.rival.filter(|_| !has_terms) {
        canvas.sentences(
            &mut area,
            &words.narrator.comparison(decision, step.candidate, rival),
            has_priorities,
        );
    }
}

/// The placement beside its rival, with an arrow at the winner of the row that decides.
fn table(decision: &Decision, step: Step, canvas: &mut Canvas<'_>, area: &mut Rect) {
    let (words, theme) = (canvas.words, canvas.theme);
    let is_better = step.winner(decision) == step.candidate;
    let row = |canvas: &mut Canvas<'_>,
               area: &mut Rect,
               name: &str,
               [own, rival]: [&str; 2],
               sign: &str,
               style: Style| {
        // A long name or heading takes the blanks beside it, so that the figures stay in line.
        let room = 27_usize.saturating_sub(width_of(name).into());
        let rest =
            if sign.is_empty() { format!("{rival:>15}") } else { format!("{sign:^5}{rival:>10}") };
        canvas.line(area, &[(&format!("{name}{own:>room$}{rest}"), style)]);
    };
    let rival_heading =
        if step.stage == Stage::Choice { "heading-runner-up" } else { "watch-best" };
    let rival_heading = step.rival.map(|_| words.say(rival_heading, &[])).unwrap_or_default();
    let top = *area;
    row(canvas, area, "", [&say!(words, "watch-this"), &rival_heading], "", DIM);
    let mut legend = |look, right: u16, heading: &str| {
        let (glyph, style) = theme.cell(look);
        canvas.put(top.x + right - heading.len() as u16 - 3, top.y, glyph, style);
    };
    legend(
        Look::Active(decision.candidates()[step.candidate].placement.piece()),
        27,
        &say!(words, "watch-this"),
    );
    if step.rival.is_some() && step.stage != Stage::Choice {
        legend(Look::Mark, 42, &rival_heading);
    }
    let place = |index: Option<usize>| {
        let placement = index.map(|index| decision.candidates()[index].placement);
        placement.map(|p| format!("{}, {}", p.rotation(), p.column())).unwrap_or_default()
    };
    row(
        canvas,
        area,
        &say!(words, "watch-place"),
        [&place(Some(step.candidate)), &place(step.rival)],
        "",
        DIM,
    );
    let has_priorities = Emphasis::of(decision) == Emphasis::Priorities;
    for (ContestRow { name, values: [own, rival], decides, .. }, number) in
        words.narrator.contest(decision, step).into_iter().zip(1..)
    {
        let name = if has_priorities { format!("{number} {name}") } else { name };
        let (sign, style) = if decides {
            (if is_better { "◄" } else { "►" }, theme.good())
        } else {
            ("", PLAIN)
        };
        row(canvas, area, &name, [&own, &rival], sign, style);
    }
    let outcome = words.narrator.outcome(decision, step);
    canvas.line(area, &[(&outcome, if is_better { theme.good() } else { PLAIN })]);
}

/// The winner of each rotation that has been swept.
fn winners(lane: &Lane, now: Step, canvas: &mut Canvas<'_>, area: &mut Rect) {
    let (decision, words) = (lane.decision(), canvas.words);
    // Priorities have narrow columns, under their numbers. A rating has a wide one.
    let has_priorities = Emphasis::of(decision) == Emphasis::Priorities;
    let count = if has_priorities { decision.criteria().len() } else { 0 };
    let column = if has_priorities { 5.min(20 / count) } else { 9 };
    let numbers: String = (1..=count).map(|number| format!("{number:>column$}")).collect();
    canvas.line(area, &[(&format!("{:<23}{numbers}", say!(words, "watch-winners")), DIM)]);
    let mut rows = take_rows(area, 4);
    let steps: Vec<Step> =
        lane.steps_so_far().filter(|step| step.stage == Stage::RotationWinner).collect();
    let has_hold = decision.position().rules().has_hold();
    // With the hold there can be eight, and the latest are shown.
    for &step in &steps[steps.len().saturating_sub(4)..] {
        let candidate = &decision.candidates()[step.candidate];
        let figures = words.narrator.figures(decision, step.candidate);
        let values: String = figures.iter().map(|figure| format!("{figure:>column$}")).collect();
        let leads = matches!(now.stage, Stage::Final | Stage::Choice)
            && now.winner(decision) == step.candidate;
        let (pointer, style) = if leads { ("►", canvas.theme.good()) } else { (" ", PLAIN) };
        let piece = if has_hold { candidate.placement.piece().to_string() } else { String::new() };
        let place = words.narrator.placement(candidate.placement);
        let line = format!("{pointer}{piece} {place:<21}{values}");
        canvas.line(&mut rows, &[(&line, style)]);
    }
}
