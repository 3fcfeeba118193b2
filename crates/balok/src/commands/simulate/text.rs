//! A simulation's results for people.

use std::ops::RangeInclusive;

use balok_core::{Game, Randomizer};
use balok_lab::{Difference, Summary};
use balok_requests::Games;

use super::{BotResult, Findings, Flags, attack, goal};
use crate::print;
use crate::words::{Words, say, say_of_rules};

const HEADINGS: [&str; 9] =
    ["bot", "games", "mean", "interval", "median", "range", "tried", "speed", "time"];

/// A ranking has longer names, and so fewer figures.
const RANKING_HEADINGS: [&str; 6] = ["place", "bot", "mean", "interval", "lead", "time"];

pub(super) fn title(flags: &Flags, games: &Games, words: &Words) -> String {
    let preview = match games.previews[..] {
        [pieces] => say!(words, "preview", pieces = pieces),
        _ => say!(words, "previews"),
    };
    let size = flags.request.rules.size();
    let (rules, seed) = (flags.request.rules.rule_set, games.simulation.seed);
    if let Some(goal) = flags.request.goal.unusual() {
        let start = Game::new(goal.applied_to(rules), Randomizer::under(rules, seed, 0));
        let rows = start.rows_to_go().unwrap_or(0);
        let goal = say!(words, &format!("simulate-goal-{}", goal.name()), rows = rows);
        let id = if flags.pieces.is_some() {
            "simulate-title-goal-given"
        } else {
            "simulate-title-goal"
        };
        return say_of_rules(
            words,
            id,
            rules,
            &[("size", &size), ("goal", &goal), ("seed", &seed)],
        );
    }
    match flags.pieces {
        Some(_) if !rules.drops_only() => {
            say_of_rules(words, "simulate-title-modern-given", rules, &[("size", &size)])
        }
        None if !rules.drops_only() => {
            say_of_rules(words, "simulate-title-modern", rules, &[("size", &size), ("seed", &seed)])
        }
        Some(_) => say!(words, "simulate-title-given", size = size, preview = preview),
        None => say!(
            words,
            "simulate-title",
            size = size,
            dealing = words.narrator.dealing(rules.dealing()),
            preview = preview,
            seed = seed
        ),
    }
}

pub(super) fn findings(findings: &Findings<'_>, words: &Words) -> String {
    let forfeited = findings.results.iter().filter(|it| it.forfeit.is_some());
    let mut remarks = Vec::from_iter(
        forfeited.map(|it| say!(words, "simulate-forfeited", bot = it.entrant.label)),
    );
    if findings.interrupted && remarks.len() < findings.results.len() {
        remarks.insert(0, say!(words, "simulate-interrupted"));
    }
    if !findings.is_fair && findings.results.len() > 1 {
        remarks.push(say!(words, "simulate-unfair"));
    }
    let order = findings.in_table_order();
    let results = order.iter().map(|&at| &findings.results[at]);
    let (headings, alignment, mut rows): (&[&str], _, Vec<_>) = if let Some(goal) =
        findings.flags.request.goal.unusual()
    {
        let row = |BotResult { entrant, summary, .. }: &BotResult<'_>| {
            goal::row(&entrant.label, words.budget(entrant.bot.budget()), goal, summary, words)
        };
        (&goal::headings(goal), "<<>>>>", results.map(row).collect())
    } else if findings.flags.request.rules.rule_set.has_garbage() {
        let row = |result: &BotResult<'_>| attack::row(result.entrant.bot, &result.summary, words);
        (&attack::HEADINGS, "<<>>>>>>", results.map(row).collect())
    } else if findings.is_a_ranking() {
        remarks.extend(about_ranking(findings, words));
        let row = |place| ranking_row(findings, &order, place, words);
        // All orders take about as long, and their table is the same at every run.
        let columns = RANKING_HEADINGS.len() - usize::from(findings.flags.all_orders);
        (&RANKING_HEADINGS[..columns], &"><>>>>"[..columns], (0..order.len()).map(row).collect())
    } else {
        remarks.extend(findings.results.iter().filter_map(|result| capped(result, words)));
        remarks.extend(findings.differences.iter().map(|gap| difference(findings, gap, words)));
        (&HEADINGS, "<>>>>>>>>", results.map(|result| row(result, words)).collect())
    };
    rows.insert(0, headings.iter().map(|name| say!(words, &format!("heading-{name}"))).collect());
    let remarks: Vec<String> = remarks.iter().map(|remark| print::paragraph(remark)).collect();

    let mut parts = vec![
        title(findings.flags, findings.games, words),
        print::table(alignment, &rows),
        remarks.join("\n"),
    ];
    for result in findings.results.iter().filter(|_| !findings.flags.all_orders) {
        parts.extend(result.final_board.map(|board| format!("{}:\n{board}", result.entrant.label)));
    }
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n")
}

fn span(words: &Words, low: String, high: String) -> String {
    say!(words, "span", low = low, high = high)
}

fn interval(ends: &RangeInclusive<f64>, words: &Words) -> String {
    span(words, words.measure(*ends.start()), words.measure(*ends.end()))
}

/// A figure about lines is only a lower bound if any game was stopped before it ended.
fn at_least(summary: &Summary, figure: String) -> String {
    if summary.capped() == 0 { figure } else { format!(">= {figure}") }
}

fn mean_and_interval(summary: &Summary, words: &Words) -> [Option<String>; 2] {
    [
        (summary.games() > 0).then(|| at_least(summary, words.measure(summary.lines().mean()))),
        summary.lines_interval().map(|ends| interval(&ends, words)),
    ]
}

fn or_dash(figure: Option<String>) -> String {
    figure.unwrap_or_else(|| "-".to_owned())
}

fn row(result: &BotResult<'_>, words: &Words) -> Vec<String> {
    let summary = &result.summary;
    let speed = match result.pieces_per_second() {
        speed @ 1e6.. => say!(words, "millions", number = words.decimal(speed / 1e6, 1)),
        speed @ 1e4.. => say!(words, "thousands", number = words.decimal(speed / 1e3, 0)),
        speed => words.decimal(speed, 0),
    };
    let figures = mean_and_interval(summary, words).into_iter().chain([
        summary.median().map(|median| at_least(summary, words.decimal(median, 0))),
        summary.range().map(|(fewest, most)| span(words, words.count(fewest), words.count(most))),
        result.tried_a_piece().map(|tried| words.measure(tried)),
        result.seconds_a_move().and(Some(speed)),
        result.seconds_a_move().map(|it| words.brief_time(it)),
    ]);
    [result.entrant.label.clone(), words.count(summary.games())]
        .into_iter()
        .chain(figures.map(or_dash))
        .collect()
}

fn ranking_row(
    findings: &Findings<'_>,
    order: &[usize],
    place: usize,
    words: &Words,
) -> Vec<String> {
    let result = &findings.results[order[place]];
    let is_over_the_next =
        |gap: &&Difference| gap.better == order[place] && order.get(place + 1) == Some(&gap.worse);
    let lead = findings.differences.iter().find(is_over_the_next).map(|gap| {
        format!(
            "{} {}",
            words.measure(gap.lines.mean()),
            if gap.is_significant() { '*' } else { ' ' }
        )
    });
    let is_ranked = result.forfeit.is_none();
    let figures =
        mean_and_interval(&result.summary, words).map(|it| or_dash(it.filter(|_| is_ranked)));
    let mean = |&at: &usize| findings.results[at].summary.lines().mean();
    let shared_place = 1 + order.iter().take_while(|at| mean(at) != mean(&order[place])).count();
    let name = [or_dash(is_ranked.then(|| shared_place.to_string())), result.entrant.label.clone()];
    let time = or_dash(result.seconds_a_move().map(|it| words.brief_time(it)));
    name.into_iter().chain(figures).chain([lead.unwrap_or_default(), time]).collect()
}

fn about_ranking(findings: &Findings<'_>, words: &Words) -> Vec<String> {
    let summaries =
        || findings.results.iter().filter(|it| it.forfeit.is_none()).map(|it| &it.summary);
    let games = summaries().map(Summary::games).min().unwrap_or(0);
    let is_capped = summaries().any(|summary| summary.capped() > 0);
    let remarks = [
        Some(say!(words, "simulate-ranking", games = words.count(games))),
        is_capped.then(|| say!(words, "simulate-ranking-capped")),
    ];
    remarks.into_iter().flatten().collect()
}

fn capped(result: &BotResult<'_>, words: &Words) -> Option<String> {
    let summary = &result.summary;
    let (capped, games) = (words.count(summary.capped()), words.count(summary.games()));
    let mut remark =
        say!(words, "simulate-capped", bot = result.entrant.label, capped = capped, games = games);
    if let Some(lines) = summary.lines_per_top_out() {
        let ended = words.count(summary.games() - summary.capped());
        remark = format!(
            "{remark} {}",
            say!(words, "simulate-per-top-out", lines = words.measure(lines), ended = ended)
        );
    }
    (summary.capped() > 0).then_some(remark)
}

fn difference(findings: &Findings<'_>, gap: &Difference, words: &Words) -> String {
    let (better, worse) = (&findings.results[gap.better], &findings.results[gap.worse]);
    let id = match gap.is_significant() {
        _ if gap.lines.mean() == 0.0 => "simulate-level",
        true => "simulate-ahead",
        false => "simulate-within-noise",
    };
    let p = match gap.p_value {
        ..0.001 => format!("p < {}", words.decimal(0.001, 3)),
        chance => format!("p = {}", words.decimal(chance, 3)),
    };
    let remark = say!(
        words,
        id,
        p = p,
        better = better.entrant.label,
        worse = worse.entrant.label,
        lines = words.measure(gap.lines.mean()),
        interval = interval(&gap.interval, words),
    );
    let excludes_zero = !gap.interval.contains(&0.0);
    let caveats = [
        (excludes_zero && !gap.is_significant()).then(|| say!(words, "simulate-many-pairs")),
        (better.summary.capped() + worse.summary.capped() > 0)
            .then(|| say!(words, "simulate-capped-gap")),
    ];
    caveats.into_iter().flatten().fold(remark, |remark, caveat| format!("{remark} {caveat}"))
}
