//! Estimating in place of playing: with `--estimate`, or when the games turn out too long.

use anyhow::Result;
use balok_bots::Engine;
use balok_core::Message;
use balok_lab::{Effort, Estimate, Estimated, Estimator, Proxy, RankedMean, ranking_svg};
use balok_requests::Games;
use serde_json::{Value, json};

use super::findings::{Entrant, MANY};
use super::games::SimulationRun;
use super::{Flags, json, text};
use crate::commands::json_parts;
use crate::failure::{self, Interrupted, refusal};
use crate::picture::Plot;
use crate::words::{Words, say};
use crate::{flags, print};

const USUAL_SECONDS: f64 = 20.0;

/// A bot, the kernel that played it, and what was found.
type Row<'a> = (&'a Entrant<'a>, &'static str, Estimated);

/// What each bot's estimate may take, unless the games are to be played.
pub(super) fn efforts(this_run: SimulationRun<'_>, words: &Words) -> Result<Option<Vec<Effort>>> {
    let SimulationRun { flags, games, bots, lineup, interrupt, .. } = this_run;
    let needs_a_preview = bots.iter().find(|it| it.bot.is_program() && it.preview > 0);
    if flags.estimate {
        if let Some(program) = needs_a_preview {
            let message = Message::new(
                "program-no-preview",
                "--estimate cannot show next pieces to the program `{bot}`; leave out --preview",
            );
            return Err(refusal(message.with("bot", program.bot.name())));
        }
        let timed = Effort::seconds(flags.seconds.unwrap_or(USUAL_SECONDS));
        return Ok(Some(vec![flags.work.map_or(timed, Effort::pieces); bots.len()]));
    }
    if games.are_particular || flags.asks_for_a_file() {
        return Ok(None);
    }
    let found = lineup.efforts_if_too_long(games.simulation.seed, || interrupt.flow());
    Ok(found.map(|(first, efforts)| {
        print::note(say!(words, "estimate-unasked", bot = bots[first].label));
        efforts
    }))
}

pub(super) fn run(
    SimulationRun { flags, games, bots, interrupt, .. }: SimulationRun<'_>,
    efforts: &[Effort],
    plot: Option<Plot>,
    words: &Words,
) -> Result<()> {
    flags::use_threads(games.simulation.threads)?;
    let (mut results, mut forfeits) = (Vec::new(), Vec::new());
    for (at, (entrant, &effort)) in bots.iter().zip(efforts).enumerate() {
        let proxy = Proxy::new(entrant.bot.clone());
        let engine = Engine::new(&proxy.bot(), games.rules.size(), flags.kernel())
            .with_preview(entrant.preview);
        let should_stop = || interrupt.is_requested() || proxy.forfeit().is_some();
        let estimator = flags.danger().into_iter().fold(
            Estimator::dealing(games.rules.dealing(), &engine, games.simulation.seed),
            Estimator::with_danger,
        );
        let found = estimate(estimator, effort, should_stop, words);
        match proxy.forfeit() {
            Some(cause) => forfeits.push((at, cause.clone())),
            None => results.push((entrant, engine.kernel_name(), found)),
        }
    }
    let failure =
        failure::forfeits(forfeits.iter().map(|(at, cause)| (&*bots[*at].label, cause.clone())));
    let is_cut_short = interrupt.is_requested();
    // A bot with no figure may be the best of all.
    let can_rank = !is_cut_short && results.iter().all(|(.., found)| found.estimate.is_some());
    // Scripts find bots where they named them, but orders come as a ranking.
    if can_rank && (flags.all_orders || (results.len() >= MANY && !flags.json)) {
        let mean = |found: &Estimated| found.estimate.as_ref().map_or(0.0, |it| it.mean_lines);
        results.sort_by(|(.., a), (.., b)| mean(b).total_cmp(&mean(a)));
    }
    let plot = plot.filter(|_| !is_cut_short && failure.is_none());
    let plotted = plot.map_or(Ok(()), |it| it.write(&to_svg(flags, games, &results, words)));
    let printed = if results.is_empty() || flags.prints_a_file() {
        Ok(())
    } else if flags.json {
        let mut object = json::conditions(flags, games, true, is_cut_short);
        let mut rows = Vec::from_iter(results.iter().map(|it| to_json(it, games)));
        for &(at, ref cause) in &forfeits {
            let (bot, preview, cause) =
                (bots[at].bot.name(), bots[at].preview, words.headline(cause));
            rows.insert(at, json!({ "bot": bot, "preview": preview, "mean_lines": null, "interval": null, "forfeit": cause }));
        }
        object["results"] = rows.into();
        print::json(&object)
    } else {
        let stopped =
            if is_cut_short { say!(words, "estimate-interrupted") } else { String::new() };
        print::text(&format!("{}\n{stopped}", to_text(flags, games, &results, words)))
    };
    failure.map_or(plotted, Err).and(printed)?;
    if is_cut_short { Err(Interrupted.into()) } else { Ok(()) }
}

/// Runs an estimator behind a progress bar.
pub(in crate::commands) fn estimate(
    estimator: Estimator<'_>,
    effort: Effort,
    should_stop: impl Fn() -> bool + Sync,
    words: &Words,
) -> Estimated {
    let bar = print::progress_bar(1000);
    let found = estimator.run(effort, should_stop, |done, so_far| {
        if (done * 1000.0) as u64 > bar.position() {
            bar.set_position((done * 1000.0) as u64);
            let lines = so_far.map(|found| rounded(found.mean_lines, words));
            let message = lines.map(|lines| say!(words, "estimate-progress", lines = lines));
            bar.set_message(message.unwrap_or_default());
        }
    });
    bar.finish_and_clear();
    found
}

/// Every key here is promised to stay.
fn to_json((Entrant { bot, preview, .. }, kernel, found): &Row<'_>, games: &Games) -> Value {
    let estimate = found.estimate.as_ref();
    json!({
        "bot": bot.name(),
        "preview": preview,
        "estimate": true,
        "too_short": estimate.is_none(),
        "games": found.games(),
        "mean_lines": estimate.map(|estimate| estimate.mean_lines),
        "std_error": estimate.map(|estimate| estimate.std_error),
        "interval": estimate.map(|estimate| json_parts::ends(estimate.interval.clone())),
        "pieces": found.pieces,
        "seconds": found.seconds,
        "kernel": kernel,
        "model": bot.bot().and_then(|bot| flags::model_name(bot, games.rules)),
        "danger": found.danger.name(),
    })
}

fn to_svg(flags: &Flags, games: &Games, results: &[Row<'_>], words: &Words) -> String {
    let standing = |(bot, _, found): &Row<'_>| RankedMean {
        name: bot.label.clone(),
        mean: found.estimate.as_ref().map(|it| it.mean_lines),
        interval: found.estimate.as_ref().map(|it| it.interval.clone()),
    };
    let standings: Vec<RankedMean> = results.iter().map(standing).collect();
    ranking_svg(&text::title(flags, games, words), &say!(words, "estimate-axis"), &standings)
}

/// Three digits, since an estimate has no more.
pub(in crate::commands) fn rounded(value: f64, words: &Words) -> String {
    let unit = 10_f64.powf((value.max(1.0).log10().floor() - 2.0).max(0.0));
    if value >= 1e10 {
        words.language().numeral(format!("{value:.2e}"))
    } else {
        words.measure(if unit > 1.0 { (value / unit).round() * unit } else { value })
    }
}

fn to_text(flags: &Flags, games: &Games, results: &[Row<'_>], words: &Words) -> String {
    let headings =
        ["heading-bot", "heading-estimate", "heading-interval", "heading-error", "heading-work"];
    let mut rows = vec![headings.map(|id| say!(words, id)).to_vec()];
    let is_by_splitting = |found: &Estimated| found.estimate.is_some() && found.games().is_none();
    let any_by_splitting = results.iter().any(|(.., found)| is_by_splitting(found));
    let mut remarks = Vec::from_iter(any_by_splitting.then(|| say!(words, "estimate-caveat")));
    for (bot, _, found) in results {
        remarks.extend(remark(&bot.label, found, words));
        let figures = match &found.estimate {
            Some(Estimate { mean_lines, std_error, interval, .. }) => [
                rounded(*mean_lines, words),
                say!(
                    words,
                    "span",
                    low = rounded(*interval.start(), words),
                    high = rounded(*interval.end(), words)
                ),
                words.percent(std_error / mean_lines.max(f64::MIN_POSITIVE)),
            ],
            None => ["-"; 3].map(String::from),
        };
        rows.push(
            [bot.label.clone()]
                .into_iter()
                .chain(figures)
                .chain([found.pieces.to_string()])
                .collect(),
        );
    }
    let remarks: Vec<String> = remarks.iter().map(|remark| print::paragraph(remark)).collect();
    format!(
        "{}\n\n{}\n\n{}",
        text::title(flags, games, words),
        print::table("<>>>>", &rows),
        remarks.join("\n")
    )
}

/// What there is to say of a bot that splitting gave no figure for.
fn remark(bot: &str, found: &Estimated, words: &Words) -> Option<String> {
    if let Some(games) = found.games() {
        return Some(say!(words, "estimate-played", bot = bot, games = words.count(games)));
    }
    let too_short =
        found.estimate.is_none().then(|| say!(words, "estimate-too-short", bot = bot))?;
    Some(match found.plain_games.as_ref().and_then(|games| games.range()) {
        Some((_, most @ 1..)) => {
            format!("{too_short} {}", say!(words, "estimate-longest", lines = words.count(most)))
        }
        _ => too_short,
    })
}
