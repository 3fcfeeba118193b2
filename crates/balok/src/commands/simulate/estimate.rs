//! `balok simulate --estimate`.

use std::time::Instant;

use anyhow::Result;
use balok_bots::{Bot, Engine};
use balok_core::Message;
use balok_lab::{Danger, Estimate, Estimator, Proxy};
use serde_json::{Value, json};

use super::findings::MANY;
use super::{Flags, json, text};
use crate::contender::Contender;
use crate::failure::{Interrupted, forfeit, refusal};
use crate::interrupt::Interrupt;
use crate::words::{Words, say};
use crate::{flags, print};

const USUAL_SECONDS: f64 = 20.0;

/// When to stop.
#[derive(Clone, Copy)]
pub(in crate::commands) enum Budget {
    Seconds(f64),
    Pieces(u64),
}

pub(in crate::commands) struct Estimated {
    pub(in crate::commands) estimate: Option<Estimate>,
    danger: Danger,
    pieces: u64,
    seconds: f64,
}

pub(super) fn run(flags: &Flags, contenders: &[Contender], words: &Words) -> Result<()> {
    if let Some(program) = contenders.iter().find(|it| it.is_program() && flags.preview() > 0) {
        let message = Message::new(
            "program-no-preview",
            "--estimate cannot show next pieces to the program `{bot}`; leave out --preview",
        );
        return Err(refusal(message.with("bot", program.name())));
    }
    let (bots, proxies): (Vec<Bot>, Vec<_>) =
        contenders.iter().map(Contender::for_an_engine).unzip();
    let engines: Vec<Engine> = bots.iter().map(|bot| flags.engine(bot)).collect();
    flags::use_threads(flags.threads)?;
    let budget =
        flags.work.map_or(Budget::Seconds(flags.seconds.unwrap_or(USUAL_SECONDS)), Budget::Pieces);
    let interrupt = Interrupt::catch()?;
    let (mut results, mut failure) = (Vec::new(), None);
    for ((bot, engine), proxy) in bots.iter().zip(&engines).zip(&proxies) {
        let fault = || proxy.as_ref().and_then(Proxy::forfeit);
        let should_stop = || interrupt.is_requested() || fault().is_some();
        let estimator = flags
            .danger()
            .into_iter()
            .fold(Estimator::new(engine, flags.seed()), Estimator::with_danger);
        let found = estimate(estimator, budget, should_stop, words);
        failure = fault().map(|cause| forfeit(bot.name(), cause.clone()));
        if failure.is_some() {
            break;
        }
        results.push((bot, engine, found));
    }
    let is_cut_short = interrupt.is_requested() || failure.is_some();
    // Scripts find bots where they named them, but orders come as a ranking.
    if flags.all_orders || (results.len() >= MANY && !flags.json) {
        let mean = |found: &Estimated| found.estimate.as_ref().map_or(0.0, |it| it.mean_lines);
        results.sort_by(|(.., a), (.., b)| mean(b).total_cmp(&mean(a)));
    }
    let printed = if results.is_empty() {
        Ok(())
    } else if flags.json {
        let mut object = json::conditions(flags, is_cut_short);
        object["results"] =
            results.iter().map(|(bot, engine, found)| to_json(bot, engine, found)).collect();
        print::json(&object)
    } else {
        let stopped =
            if is_cut_short { say!(words, "estimate-interrupted") } else { String::new() };
        print::text(&format!("{}\n{stopped}", to_text(flags, &results, words)))
    };
    failure.map_or(printed, Err)?;
    if is_cut_short { Err(Interrupted.into()) } else { Ok(()) }
}

pub(in crate::commands) fn estimate(
    mut estimator: Estimator<'_>,
    budget: Budget,
    should_stop: impl Fn() -> bool + Sync,
    words: &Words,
) -> Estimated {
    let (start, bar) = (Instant::now(), print::progress_bar(1000));
    let is_out_of_time =
        || matches!(budget, Budget::Seconds(seconds) if start.elapsed().as_secs_f64() >= seconds);
    loop {
        let done = match budget {
            Budget::Seconds(seconds) => start.elapsed().as_secs_f64() / seconds,
            Budget::Pieces(pieces) => estimator.pieces() as f64 / pieces as f64,
        };
        if done >= 1.0 || should_stop() {
            break;
        }
        if (done * 1000.0) as u64 > bar.position() {
            bar.set_position((done * 1000.0) as u64);
            let so_far = estimator.estimate().map(|found| {
                say!(words, "estimate-progress", lines = rounded(found.mean_lines, words))
            });
            bar.set_message(so_far.unwrap_or_default());
        }
        estimator.step_unless(|| should_stop() || is_out_of_time());
    }
    bar.finish_and_clear();
    Estimated {
        estimate: estimator.estimate(),
        danger: estimator.danger(),
        pieces: estimator.pieces(),
        seconds: start.elapsed().as_secs_f64(),
    }
}

/// Every key here is promised to stay.
fn to_json(bot: &Bot, engine: &Engine, found: &Estimated) -> Value {
    let estimate = found.estimate.as_ref();
    json!({
        "bot": bot.name(),
        "estimate": true,
        "too_short": estimate.is_none(),
        "mean_lines": estimate.map(|estimate| estimate.mean_lines),
        "std_error": estimate.map(|estimate| estimate.std_error),
        "interval": estimate.map(|estimate| [*estimate.interval.start(), *estimate.interval.end()]),
        "pieces": found.pieces,
        "seconds": found.seconds,
        "kernel": engine.kernel_name(),
        "model": flags::model_name(bot, balok_core::Rules::classic(engine.size())),
        "danger": found.danger.name(),
    })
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

fn to_text(flags: &Flags, results: &[(&Bot, &Engine, Estimated)], words: &Words) -> String {
    let headings =
        ["heading-bot", "heading-estimate", "heading-interval", "heading-error", "heading-work"];
    let mut rows = vec![headings.map(|id| say!(words, id)).to_vec()];
    let mut remarks = vec![say!(words, "estimate-caveat")];
    for (bot, _, found) in results {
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
            None => {
                remarks.push(say!(words, "estimate-too-short", bot = bot.name()));
                ["-"; 3].map(String::from)
            }
        };
        rows.push(
            [bot.name().to_owned()]
                .into_iter()
                .chain(figures)
                .chain([found.pieces.to_string()])
                .collect(),
        );
    }
    let remarks: Vec<String> = remarks.iter().map(|remark| print::paragraph(remark)).collect();
    format!(
        "{}\n\n{}\n\n{}",
        text::title(flags, words),
        print::table("<>>>>", &rows),
        remarks.join("\n")
    )
}
