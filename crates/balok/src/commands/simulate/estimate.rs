//! `balok simulate --estimate`.

use std::time::Instant;

use anyhow::Result;
use balok_bots::{Bot, Engine};
use balok_lab::{Estimate, Estimator};
use serde_json::{Value, json};

use super::{Flags, json, text};
use crate::failure::Interrupted;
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
    pieces: u64,
    seconds: f64,
}

pub(super) fn run(flags: &Flags, bots: &[Bot], engines: &[Engine], words: &Words) -> Result<()> {
    flags::use_threads(flags.threads)?;
    let budget =
        flags.work.map_or(Budget::Seconds(flags.seconds.unwrap_or(USUAL_SECONDS)), Budget::Pieces);
    let interrupt = Interrupt::catch()?;
    let results: Vec<Estimated> = engines
        .iter()
        .map(|engine| estimate(engine, flags.seed(), budget, &interrupt, words))
        .collect();
    if flags.json {
        let mut object = json::conditions(flags, interrupt.is_requested());
        object["results"] = (bots.iter().zip(engines).zip(&results))
            .map(|((bot, engine), found)| to_json(bot, engine, found))
            .collect();
        print::json(&object)?;
    } else {
        let stopped = if interrupt.is_requested() {
            say!(words, "estimate-interrupted")
        } else {
            String::new()
        };
        print::text(&format!("{}\n{stopped}", to_text(flags, bots, &results, words)))?;
    }
    if interrupt.is_requested() { Err(Interrupted.into()) } else { Ok(()) }
}

pub(in crate::commands) fn estimate(
    engine: &Engine,
    seed: u64,
    budget: Budget,
    interrupt: &Interrupt,
    words: &Words,
) -> Estimated {
    let (start, bar) = (Instant::now(), print::progress_bar(1000));
    let mut estimator = Estimator::new(engine, seed);
    let is_out_of_time =
        || matches!(budget, Budget::Seconds(seconds) if start.elapsed().as_secs_f64() >= seconds);
    loop {
        let done = match budget {
            Budget::Seconds(seconds) => start.elapsed().as_secs_f64() / seconds,
            Budget::Pieces(pieces) => estimator.pieces() as f64 / pieces as f64,
        };
        if done >= 1.0 || interrupt.is_requested() {
            break;
        }
        if (done * 1000.0) as u64 > bar.position() {
            bar.set_position((done * 1000.0) as u64);
            let so_far = estimator.estimate().map(|found| {
                say!(words, "estimate-progress", lines = rounded(found.mean_lines, words))
            });
            bar.set_message(so_far.unwrap_or_default());
        }
        estimator.step_unless(|| interrupt.is_requested() || is_out_of_time());
    }
    bar.finish_and_clear();
    Estimated {
        estimate: estimator.estimate(),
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
    })
}

/// Three digits, since an estimate has no more.
pub(in crate::commands) fn rounded(value: f64, words: &Words) -> String {
    let unit = 10_f64.powf((value.max(1.0).log10().floor() - 2.0).max(0.0));
    if value >= 1e10 {
        format!("{value:.2e}")
    } else {
        words.measure(if unit > 1.0 { (value / unit).round() * unit } else { value })
    }
}

fn to_text(flags: &Flags, bots: &[Bot], results: &[Estimated], words: &Words) -> String {
    let headings =
        ["heading-bot", "heading-estimate", "heading-interval", "heading-error", "heading-work"];
    let mut rows = vec![headings.map(|id| say!(words, id)).to_vec()];
    let mut remarks = vec![say!(words, "estimate-caveat")];
    for (bot, found) in bots.iter().zip(results) {
        let figures = match &found.estimate {
            Some(Estimate { mean_lines, std_error, interval, .. }) => [
                rounded(*mean_lines, words),
                say!(
                    words,
                    "span",
                    low = rounded(*interval.start(), words),
                    high = rounded(*interval.end(), words)
                ),
                format!("{:.1}%", 100.0 * std_error / mean_lines.max(f64::MIN_POSITIVE)),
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
