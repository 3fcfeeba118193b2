//! A simulation's results for scripts. Every key here is promised to stay.

use balok_lab::{Difference, Sample};
use serde_json::{Value, json};

use super::{BotResult, Findings, Flags};

pub(super) fn findings(findings: &Findings<'_>) -> Value {
    let difference = |difference: &Difference| {
        let capped = |bot: usize| findings.results[bot].summary.capped();
        json!({
            "better": difference.better,
            "worse": difference.worse,
            "games": difference.lines.count(),
            "capped": capped(difference.better) + capped(difference.worse),
            "mean_lines": difference.lines.mean(),
            "interval": interval(&difference.lines, f64::MIN),
            "p_value": difference.p_value,
            "significant": difference.is_significant(),
        })
    };
    let mut object = conditions(findings.flags, findings.interrupted);
    object["first_game"] = findings.flags.first_game.into();
    object["results"] = findings.results.iter().map(result).collect();
    object["differences"] = findings.differences.iter().map(difference).collect();
    object
}

/// What any figure has to be read with.
pub(super) fn conditions(flags: &Flags, interrupted: bool) -> Value {
    let (size, is_seeded) = (flags.rules.size(), flags.pieces.is_none());
    json!({
        "rules": "classic",
        "width": size.width(),
        "height": size.height(),
        "randomizer": if is_seeded { "uniform" } else { "given" },
        "preview": flags.preview,
        "seed": is_seeded.then_some(flags.seed),
        "estimate": flags.estimate,
        "interrupted": interrupted,
    })
}

fn result(result: &BotResult<'_>) -> Value {
    let summary = &result.summary;
    let mut object = json!({
        "bot": result.bot.name(),
        "games": summary.games(),
        "capped": summary.capped(),
        "pieces": summary.pieces(),
        "lines": summary.total_lines(),
        "mean_lines": summary.lines().mean(),
        "std_error": summary.lines().std_error(),
        "interval": interval(summary.lines(), 0.0).filter(|_| summary.capped() == 0),
        "median_lines": summary.median(),
        "min_lines": summary.range().map(|(fewest, _)| fewest),
        "max_lines": summary.range().map(|(_, most)| most),
        "lines_per_top_out": summary.lines_per_top_out(),
        "seconds": result.seconds,
        "pieces_per_second": result.pieces_per_second(),
        "kernel": result.engine.kernel_name(),
        "model": crate::flags::model_name(result.bot, result.engine.size()),
    });
    if let Some(board) = &result.final_board {
        object["final_board"] = board.rows().collect();
    }
    object
}

fn interval(sample: &Sample, least: f64) -> Option<[f64; 2]> {
    sample.interval().map(|interval| [interval.start().max(least), *interval.end()])
}
