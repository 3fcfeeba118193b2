//! `balok solve`.

use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::Result;
use balok_bots::{Engine, Kernel};
use balok_core::{Rules, Size};
use balok_lab::{Proxy, Solution};
use clap::Args;
use serde_json::{Value, json};

use crate::failure::{bad_input, forfeit};
use crate::flags::{self, BotFlags, RulesRequest, SearchFlags, TimeoutFlag};
use crate::print;
use crate::words::{Words, say};

/// Work out the best possible play on a tiny board, and any bot's exact mean beside it
#[derive(Args, Debug)]
#[command(
    after_help = "It needs a --size of at most 25 cells, and lists only the bots that you name.\n\nExample:\n  balok solve --size 4x5 --bot priority --bot dellacherie"
)]
pub(super) struct Flags {
    #[command(flatten)]
    rules: RulesRequest,

    #[command(flatten)]
    bots: BotFlags,

    #[command(flatten)]
    timeout: TimeoutFlag,

    /// How many threads work [default: one for each core]
    #[arg(long, value_name = "N", value_parser = flags::threads)]
    threads: Option<NonZeroUsize>,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Flags {
    pub(super) fn run(self, words: &Words) -> Result<()> {
        flags::use_threads(self.threads)?;
        let size = self.rules.classic_size("solve")?;
        let bots = if self.bots.is_given() {
            self.bots.contenders(
                Rules::classic(size),
                &SearchFlags::of_timeout(self.timeout),
                words,
            )?
        } else {
            Vec::new()
        };
        let bots: Vec<_> = bots.into_iter().map(Proxy::new).map(|it| (it.bot(), it)).collect();
        let spinner =
            indicatif::ProgressBar::new_spinner().with_message(say!(words, "solve-progress"));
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
            bad_input!("solve-too-large", "{cause}; choose one with --size", cause = cause)
        })?;
        for (bot, proxy) in &bots {
            if let Some(cause) = proxy.forfeit() {
                return Err(forfeit(bot.name(), cause.clone()));
            }
        }
        if self.json {
            print::json(&to_json(size, optimal, &of_bots))
        } else {
            print::text(&to_text(size, optimal, &of_bots, words))
        }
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
