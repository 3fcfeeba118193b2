//! The panel that shows one step of a bot's search.

use balok_bots::{Aspect, Candidate, Decision, Feature, Method, Verdict};
use balok_coach::{Stage, Step};
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::lane::Lane;
use crate::tui::canvas::{Canvas, take_rows};
use crate::tui::screens::departure;
use crate::tui::theme::{BOLD, DIM, Look, PLAIN};
use crate::words::{Words, say};

/// For a shorter wait than this, the move before stays in view, so that the panel does not flicker.
const NOTICEABLE: std::time::Duration = std::time::Duration::from_millis(400);

/// The most weighted terms that fit above the winners.
const MOST_TERMS: usize = 9;

/// One thing that the bot compares, for a placement and for its rival.
struct Criterion {
    name: String,
    values: [String; 2],
    decides: bool,
}

pub(super) fn draw(lane: &Lane, canvas: &mut Canvas<'_>, mut area: Rect) {
    let (decision, words) = (lane.decision(), canvas.words);
    if let Some(waited) = lane.waited() {
        if waited > NOTICEABLE {
            let waiting = say!(words, "watch-waiting", bot = lane.bot().name());
            return canvas.paragraph(&mut area, &waiting, PLAIN);
        }
        if lane.steps_so_far().next().is_none() {
            return;
        }
    } else if let Some(cause) = &lane.no_move {
        return canvas.paragraph(&mut area, &departure(lane.bot().name(), cause, words), PLAIN);
    }
    let Some(step) = lane.steps_so_far().next_back() else {
        return canvas.paragraph(&mut area, &words.narrator.reason(decision), PLAIN);
    };
    let placement = decision.candidates()[step.candidate].placement;
    let is_modern = decision.position().rules().is_modern();
    let piece = if is_modern { format!("{}: ", placement.piece()) } else { String::new() };
    canvas.line(
        &mut area,
        &[
            (&piece, canvas.theme.piece(placement.piece())),
            (&words.narrator.step(decision, step), BOLD),
        ],
    );
    if step.stage == Stage::Choice
        && matches!(decision.bot().method(), Method::Attack(_) | Method::Outside)
    {
        take_rows(&mut area, 1);
        return canvas.sentences(&mut area, &words.narrator.reason(decision), false);
    }

    let has_priorities = matches!(decision.bot().method(), Method::Priorities(_));
    // A weighted bot's terms leave no room for sentences, so at the end the reason takes their place.
    let has_terms = matches!(decision.bot().method(), Method::Weights(_));
    let shows_table = !has_terms || step.stage != Stage::Choice;
    if shows_table {
        table(decision, step, canvas, &mut area);
    } else {
        canvas.sentences(
            &mut take_rows(&mut area, criteria(decision, step, words).len() as u16 + 3),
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

fn criteria(decision: &Decision, step: Step, words: &Words) -> Vec<Criterion> {
    let pair = [Some(step.candidate), step.rival]
        .map(|index| index.map(|index| &decision.candidates()[index]));
    let winner = step.winner(decision);
    let verdict = step.rival.map(|rival| decision.verdict(winner, step.candidate + rival - winner));
    let mut criteria = Vec::new();
    let mut add = |name: String, value: &dyn Fn(&Candidate) -> String, decides: bool| {
        criteria.push(Criterion {
            name,
            values: pair.map(|candidate| candidate.map(value).unwrap_or_default()),
            decides,
        });
    };
    match decision.bot().method() {
        Method::Priorities(order) => {
            for (&priority, number) in order.as_slice().iter().zip(1..) {
                let decides =
                    matches!(verdict, Some(Verdict::Priority(deciding, _)) if deciding == priority);
                let name = format!("{number} {}", words.narrator.priority(priority));
                add(
                    name,
                    &|candidate| words.narrator.priority_value(priority, &candidate.outlook),
                    decides,
                );
            }
        }
        Method::Weights(weights) => {
            let greatest = if let Some(Verdict::Terms(terms)) = &verdict {
                Some(terms[0].feature)
            } else {
                None
            };
            let points = |points| words.narrator.points(decision.bot().method(), points);
            let mut features: Vec<_> = weights.features().collect();
            while features.len() > MOST_TERMS {
                let spare = features.iter().rposition(|&feature| Some(feature) != greatest);
                features.remove(spare.unwrap_or(0));
            }
            for feature in features {
                let term =
                    |candidate: &Candidate| weights.get(feature) * candidate.outlook.get(feature);
                add(
                    words.narrator.feature(feature),
                    &|c| points(term(c)),
                    Some(feature) == greatest,
                );
            }
            add(say!(words, "heading-score"), &|c| points(c.score.unwrap_or(0.0)), false);
        }
        method @ Method::Attack(_) => {
            let deciding: Vec<Aspect> = match &verdict {
                Some(Verdict::Aspects(terms)) => terms.iter().map(|gain| gain.aspect).collect(),
                _ => Vec::new(),
            };
            // What decides comes first. Usual aspects fill the table, so that it keeps its height.
            let usual = [Aspect::Attack, Aspect::DoubleSlots, Aspect::HoleRows, Aspect::Height];
            let usual = usual.iter().filter(|aspect| !deciding.contains(aspect));
            for &aspect in deciding.iter().chain(usual).take(4) {
                add(
                    words.narrator.aspect(aspect),
                    &|c| c.aspect(aspect).to_string(),
                    deciding.first() == Some(&aspect),
                );
            }
            add(
                say!(words, "heading-score"),
                &|c| words.narrator.points(method, c.score.unwrap_or(0.0)),
                false,
            );
        }
        Method::Outside => {}
        method => {
            for feature in
                [Feature::Lines, Feature::NewHoles, Feature::LandingHeight, Feature::Wells]
            {
                add(
                    words.narrator.feature(feature),
                    &|c| c.features.get(feature).to_string(),
                    false,
                );
            }
            let rating = |candidate: &Candidate| {
                words.narrator.rating(method, candidate).unwrap_or_default()
            };
            add(
                rating(&decision.candidates()[step.candidate]).0,
                &|c| rating(c).1,
                verdict == Some(Verdict::Risk),
            );
        }
    }
    criteria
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
        canvas.line(area, &[(&format!("{name:<18}{own:>9}{sign:^5}{rival:>10}"), style)]);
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
    for Criterion { name, values: [own, rival], decides } in criteria(decision, step, words) {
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
    let count = if let Method::Priorities(order) = decision.bot().method() {
        order.as_slice().len()
    } else {
        0
    };
    let column = 5.min(20 / count.max(1));
    let numbers: String = (1..=count).map(|number| format!("{number:>column$}")).collect();
    canvas.line(area, &[(&format!("{:<23}{numbers}", say!(words, "watch-winners")), DIM)]);
    let mut rows = take_rows(area, 4);
    let steps: Vec<Step> =
        lane.steps_so_far().filter(|step| step.stage == Stage::RotationWinner).collect();
    let is_modern = decision.position().rules().is_modern();
    // With the hold there can be eight, and the latest are shown.
    for &step in &steps[steps.len().saturating_sub(4)..] {
        let candidate = &decision.candidates()[step.candidate];
        let values = match words.narrator.rating(decision.bot().method(), candidate) {
            Some((_, rating)) => format!("{rating:>10}"),
            None if count == 0 => String::new(),
            None => criteria(decision, step, words)
                .iter()
                .map(|c| format!("{:>column$}", c.values[0]))
                .collect(),
        };
        let leads = matches!(now.stage, Stage::Final | Stage::Choice)
            && now.winner(decision) == step.candidate;
        let (pointer, style) = if leads { ("►", canvas.theme.good()) } else { (" ", PLAIN) };
        let piece = if is_modern { candidate.placement.piece().letter() } else { ' ' };
        let line = format!(
            "{pointer}{piece:1}{}{:<21}{values}",
            if is_modern { " " } else { "" },
            words.narrator.placement(candidate.placement)
        );
        canvas.line(&mut rows, &[(&line, style)]);
    }
}
