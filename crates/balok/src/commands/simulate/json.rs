//! A simulation's results for scripts. Every key here is promised to stay.

use balok_lab::Difference;
use balok_requests::Games;
use serde_json::{Value, json};

use super::{BotResult, Entrant, Findings, Flags};
use crate::commands::json_parts::{add_budget, ends};
use crate::words::Words;

pub(super) fn findings(findings: &Findings<'_>, words: &Words) -> Value {
    // Scripts find bots where they named them, but orders come as a ranking.
    let order = match findings.flags.all_orders {
        true => findings.in_table_order(),
        false => (0..findings.results.len()).collect(),
    };
    let place = |bot: usize| order.iter().position(|&at| at == bot);
    let difference = |difference: &Difference| {
        let capped = |bot: usize| findings.results[bot].summary.capped();
        json!({
            "better": place(difference.better),
            "worse": place(difference.worse),
            "games": difference.lines.count(),
            "capped": capped(difference.better) + capped(difference.worse),
            "mean_lines": difference.lines.mean(),
            "interval": ends(difference.interval.clone()),
            "p_value": difference.p_value,
            "significant": difference.is_significant(),
        })
    };
    let mut object = conditions(findings.flags, findings.games, false, findings.interrupted);
    object["first_game"] = findings.games.simulation.first_game.into();
    object["results"] =
        order.iter().map(|&at| result(&findings.results[at], findings.flags, words)).collect();
    object["differences"] = findings.differences.iter().map(difference).collect();
    object
}

/// What any figure has to be read with.
pub(super) fn conditions(
    flags: &Flags,
    games: &Games,
    is_estimated: bool,
    interrupted: bool,
) -> Value {
    let (size, is_seeded) = (flags.request.rules.size(), flags.pieces.is_none());
    json!({
        "rules": flags.request.rules.rule_set.to_string(),
        "width": size.width(),
        "height": size.height(),
        "randomizer": flags.randomizer(),
        "preview": (games.previews.len() == 1).then(|| games.previews[0]),
        "seed": is_seeded.then_some(games.simulation.seed),
        "estimate": is_estimated,
        "interrupted": interrupted,
    })
}

fn result(result: &BotResult<'_>, flags: &Flags, words: &Words) -> Value {
    let (summary, &Entrant { bot, preview, engine, .. }) = (&result.summary, result.entrant);
    let mut object = json!({
        "bot": bot.name(),
        "preview": preview,
        "games": summary.games(),
        "capped": summary.capped(),
        "pieces": summary.pieces(),
        "placements_tried": result.placements_tried(),
        "lines": summary.total_lines(),
        "mean_lines": (summary.games() > 0 || result.forfeit.is_none()).then(|| summary.lines().mean()),
        "std_error": summary.lines().std_error(),
        "interval": summary.lines_interval().map(ends),
        "median_lines": summary.median(),
        "min_lines": summary.range().map(|(fewest, _)| fewest),
        "max_lines": summary.range().map(|(_, most)| most),
        "lines_per_top_out": summary.lines_per_top_out(),
        "seconds": result.seconds,
        "pieces_per_second": result.pieces_per_second(),
        "ms_per_move": result.seconds_a_move().map(|seconds| 1e3 * seconds),
        "forfeit": result.forfeit.as_ref().map(|cause| words.headline(cause)),
        "kernel": engine.map(|engine| engine.kernel_name()),
        "model": bot.bot().and_then(|bot| crate::flags::model_name(bot, flags.request.rules.rules().ok()?)),
    });
    if flags.request.rules.rule_set.has_garbage() {
        object["attack"] = summary.attack().into();
        object["attack_per_piece"] = summary.attack_per_piece().into();
        object["attack_interval"] = json!(summary.attack_interval().map(ends));
        add_budget(&mut object, bot);
    }
    if let Some(goal) = flags.request.goal.unusual() {
        object["goal"] = super::goal::json(goal, summary);
    }
    if let Some(board) = &result.final_board {
        object["final_board"] = board.rows().collect();
    }
    object
}
