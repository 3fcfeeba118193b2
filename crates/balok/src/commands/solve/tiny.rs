//! The best possible play on a tiny board, whatever pieces come.

use std::time::Duration;

use anyhow::Result;
use balok_bots::{Engine, Kernel};
use balok_core::Size;
use balok_lab::{Contender, Proxy, Solution};
use serde_json::{Value, json};

use crate::failure::{bad_input, forfeit};
use crate::print;
use crate::words::{Words, say};

pub(super) fn run(size: Size, bots: Vec<Contender>, as_json: bool, words: &Words) -> Result<()> {
    let bots: Vec<_> = bots.into_iter().map(Proxy::new).map(|it| (it.bot(), it)).collect();
    let spinner = indicatif::ProgressBar::new_spinner().with_message(say!(words, "solve-progress"));
    spinner.enable_steady_tick(Duration::from_millis(200));
    let solve = || -> Result<_, balok_lab::SolveError> {
        let optimal = Solution::optimal(size)?;
        let of_bots = bots.iter().map(|(bot, _)| {
            Ok((bot.name(), Solution::of_bot(&Engine::new(bot, size, Kernel::Auto))?))
        });
        Ok((optimal, of_bots.collect::<Result<Vec<_>, _>>()?))
    };
    let solved = solve();
    spinner.finish_and_clear();
    let (optimal, of_bots) = solved.map_err(|cause| {
        bad_input!(
            "solve-too-large",
            "{cause}; choose one with --size, or give --piece and --next, which work on any board",
            cause = cause
        )
    })?;
    for (bot, proxy) in &bots {
        if let Some(cause) = proxy.forfeit() {
            return Err(forfeit(bot.name(), cause.clone()));
        }
    }
    match as_json {
        true => print::json(&to_json(size, optimal, &of_bots)),
        false => print::text(&to_text(size, optimal, &of_bots, words)),
    }
}

/// Every key here is promised to stay.
fn to_json(size: Size, optimal: Solution, of_bots: &[(&str, Solution)]) -> Value {
    let bot = |(name, solution): &(&str, Solution)| json!({ "bot": name, "mean_lines": solution.mean_lines, "boards": solution.boards });
    let mut object = json!({
        "width": size.width(),
        "height": size.height(),
        "randomizer": "uniform",
        "preview": 0,
        "boards": optimal.boards,
        "optimal_mean_lines": optimal.mean_lines,
        "bots": of_bots.iter().map(bot).collect::<Value>(),
    });
    if let Some((_, first)) = of_bots.first() {
        object["bot_mean_lines"] = first.mean_lines.into();
    }
    object
}

fn to_text(size: Size, optimal: Solution, of_bots: &[(&str, Solution)], words: &Words) -> String {
    let row = |name: &str, solution: Solution| {
        let share = words.percent(solution.mean_lines / optimal.mean_lines);
        vec![
            name.to_owned(),
            words.decimal(solution.mean_lines, 5),
            share,
            words.count(solution.boards as u64),
        ]
    };
    let headings = ["heading-bot", "heading-mean", "heading-share", "heading-boards"]
        .map(|id| say!(words, id));
    let mut rows = vec![headings.to_vec(), row(&say!(words, "solve-optimal"), optimal)];
    rows.extend(of_bots.iter().map(|&(name, solution)| row(name, solution)));
    format!("{}\n\n{}", say!(words, "solve-title", size = size), print::table("<>>>", &rows))
}
