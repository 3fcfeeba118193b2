//! The best plan for one position, beside the bots' own.

use anyhow::Result;
use balok_bots::{Attempt, BestPlan};
use balok_core::{Piece, Placement, Position};
use balok_lab::{Contender, Solved, play_in_turn};
use balok_requests::Solve;
use serde_json::{Value, json};

use super::Flags;
use crate::commands::{drawing, json_parts};
use crate::failure::{Interrupted, forfeit};
use crate::files::FolderUpdate;
use crate::interrupt::Interrupt;
use crate::picture::series;
use crate::print::{self, BOLD};
use crate::words::{Words, say};

pub(super) fn run(flags: &Flags, words: &Words) -> Result<()> {
    let position = flags.request.position(&flags.start.read(&flags.request.rules, words)?)?;
    let bots = flags.contenders(position.rules(), words)?;
    flags.figures.as_deref().map(|folder| FolderUpdate::check(folder, words)).transpose()?;
    let interrupt = Interrupt::catch()?;
    let solved = solve(&flags.request, &position, &bots, || interrupt.is_requested(), words)?;

    // The answer comes first, so that a full disk does not lose it.
    let printed = match flags.json {
        true => print::json(&to_json(&solved, interrupt.is_requested(), words)),
        false => print::text(&to_text(&solved, words)),
    };
    if interrupt.is_requested() {
        return Err(Interrupted.into());
    }
    if let Some(folder) = &flags.figures {
        let spared: Vec<_> =
            flags.start.path().into_iter().chain(flags.bots.paths(&bots)).collect();
        let figures = words.narrator.best_series(&solved.best, &solved.attempts);
        series::write(folder, &figures, &spared, words)?;
    }
    printed
}

/// Solves behind a progress bar.
pub(in crate::commands) fn solve(
    request: &Solve,
    position: &Position,
    bots: &[Contender],
    should_stop: impl Fn() -> bool,
    words: &Words,
) -> Result<Solved> {
    let play = |bot| play_in_turn(bot, position.board(), position.queue(), &mut &should_stop);
    let plans = bots.iter().map(play).collect::<Result<_, _>>().map_err(|(bot, cause)| {
        if should_stop() { Interrupted.into() } else { forfeit(&bot, cause) }
    })?;
    let (bar, mut shown) = (print::progress_bar(100), 0);
    let solved = request.run(position, plans, &mut |so_far, used| {
        let percent = (100.0 * used) as u64;
        if std::mem::replace(&mut shown, percent) != percent {
            bar.set_position(percent);
            bar.set_message(say!(
                words,
                "solve-so-far",
                least = so_far.lines,
                most = so_far.upper_bound
            ));
        }
        !should_stop()
    });
    bar.finish_and_clear();
    Ok(solved)
}

/// Every key here is promised to stay.
fn to_json(
    Solved { best, attempts, searches, .. }: &Solved,
    interrupted: bool,
    words: &Words,
) -> Value {
    let size = best.plan.start().size();
    let bot = |attempt: &Attempt| {
        let slip = attempt.slip.map(
            |it| json!({ "move": it.at, "at_most": it.at_most, "better": it.better.map(|it| json_parts::drop(it, size)) }),
        );
        json!({
            "bot": attempt.name,
            "lines": attempt.plan.lines(),
            "plan": json_parts::plan(&attempt.plan),
            "slip": slip,
            "reason": words.narrator.attempt(attempt, best),
        })
    };
    let searches = searches.iter().map(|(search, found, seconds)| {
        json!({
            "search": search.name(),
            "lines": found.plan.lines(),
            "placements_tried": found.placements_tried,
            "seconds": seconds,
            "finished": found.is_finished,
        })
    });
    json!({
        "width": size.width(),
        "height": size.height(),
        "pieces": Piece::letters(&best.pieces),
        "optimal_lines": best.plan.lines(),
        "upper_bound": best.upper_bound,
        "proved": best.is_proved(),
        "placements_tried": best.placements_tried,
        "interrupted": interrupted,
        "plan": json_parts::plan(&best.plan),
        "bots": attempts.iter().map(bot).collect::<Value>(),
        "searches": searches.collect::<Value>(),
    })
}

fn to_text(solved @ Solved { best, attempts, .. }: &Solved, words: &Words) -> String {
    let advice = (!best.is_proved()).then(|| say!(words, "solve-longer"));
    let answer: Vec<String> = [words.narrator.best_plan(best)].into_iter().chain(advice).collect();
    let mut parts = vec![print::paragraph(&answer.join(" "))];
    for attempt in attempts {
        parts.push(print::paragraph(&words.narrator.attempt(attempt, best)));
        parts.extend(slip(attempt, words));
    }
    parts.push(move_by_move(best, attempts, words));
    parts.extend(searches(solved, words));

    let height = best.plan.start().size().height();
    let panel = |(number, (board, placement)): (usize, (_, Placement))| {
        let caption =
            format!("{number}. {}: {}", placement.piece(), words.narrator.placement(placement));
        (board, (caption, Some(placement)))
    };
    let panels: Vec<_> = (1..).zip(best.plan.steps()).map(panel).collect();
    parts.extend(
        panels.first().map(|_| format!("{BOLD}{}{BOLD:#}", words.narrator.best_name(best))),
    );
    parts.extend(panels.chunks(2).map(|pair| drawing::sequence(pair, height)));
    parts.join("\n\n")
}

/// The move that gave rows away, beside one that did not.
fn slip(Attempt { name, plan, slip, .. }: &Attempt, words: &Words) -> Option<String> {
    let slip = (*slip)?;
    let (board, played) = (*plan.up_to(slip.at).end(), plan.moves()[slip.at]);
    let mut panels =
        vec![(say!(words, "solve-played", bot = name, number = slip.at + 1), Some(played))];
    panels.extend(slip.better.map(|better| (say!(words, "solve-instead"), Some(better))));
    Some(drawing::boards(&board, board.size().height(), &panels))
}

fn move_by_move(best: &BestPlan, attempts: &[Attempt], words: &Words) -> String {
    let plans: Vec<_> = [(&best.plan, None)]
        .into_iter()
        .chain(attempts.iter().map(|it| (&it.plan, it.slip)))
        .collect();
    let mut heading = vec![say!(words, "heading-move"), words.narrator.best_name(best)];
    heading.extend(attempts.iter().map(|it| it.name.clone()));
    let mut rows = vec![heading];
    for (at, piece) in best.pieces.iter().enumerate() {
        let cells = plans.iter().map(|(plan, slip)| {
            let Some(placement) = plan.moves().get(at) else { return "-".into() };
            let lines = plan.up_to(at + 1).lines() - plan.up_to(at).lines();
            let gain = if lines > 0 { format!(" +{lines}") } else { String::new() };
            let mark =
                if slip.is_some_and(|it| it.at == at && it.better.is_some()) { " ?" } else { "" };
            format!("{},{}{gain}{mark}", placement.rotation(), placement.column())
        });
        rows.push([format!("{} {piece}", at + 1)].into_iter().chain(cells).collect());
    }
    let totals = plans.iter().map(|(plan, _)| plan.lines().to_string());
    rows.push([say!(words, "heading-rows")].into_iter().chain(totals).collect());
    let table = print::table(&format!(">{}", "<".repeat(plans.len())), &rows);
    format!("{}\n{table}", print::paragraph(&say!(words, "solve-moves-key")))
}

fn searches(Solved { searches, .. }: &Solved, words: &Words) -> Option<String> {
    let headings = ["heading-search", "heading-rows", "heading-placements", "heading-seconds"];
    let mut rows = vec![[&headings.map(|id| say!(words, id))[..], &[String::new()]].concat()];
    rows.extend(searches.iter().map(|(search, found, seconds)| {
        vec![
            search.name().to_owned(),
            found.plan.lines().to_string(),
            words.count(found.placements_tried),
            words.decimal(*seconds, 4),
            if found.is_finished { String::new() } else { say!(words, "solve-stopped") },
        ]
    }));
    let tuned = say!(words, "solve-tuned");
    (!searches.is_empty())
        .then(|| format!("{}\n{}", print::table("<>>><", &rows), print::paragraph(&tuned)))
}
