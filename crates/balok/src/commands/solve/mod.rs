//! `balok solve`: the best plan for one position, bots' shares of the best over many, or the best play
//! on a tiny board.

mod plan;
mod shares;
mod tiny;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::Result;
use balok_core::Rules;
use balok_lab::Contender;
use balok_requests::Solve;
use clap::Args;

pub(super) use self::plan::solve;
use crate::failure::bad_input;
use crate::flags::{self, BotFlags, SearchFlags, StartFlags, TimeoutFlag};
use crate::words::Words;

/// Find the best plan for some pieces, and what a bot gives away
#[derive(Args, Debug)]
#[command(
    after_help = "With no pieces and no --positions, it works out the best possible play whatever pieces come. That
needs a --size of at most 25 cells, and lists only the bots that you name.

Examples:
  balok solve examples/greedy-trap.txt --piece O --next STI --bot priority --bot dt20
  balok solve board.txt --piece T --next SZO --search greedy,beam,brute-force,branch-and-bound
  balok solve board.txt --piece T --next SZOILJT --figures report
  balok solve --positions 200 --depth 8 --size 10x20 --plot share.png
  balok solve --size 4x5 --bot priority --bot dellacherie"
)]
pub(super) struct Flags {
    #[command(flatten)]
    start: StartFlags,

    #[command(flatten)]
    request: Solve,

    #[command(flatten)]
    bots: BotFlags,

    #[command(flatten)]
    timeout: TimeoutFlag,

    /// Draw each bot beside the best plan, and a search tree, as numbered figures in SVG and PNG
    #[arg(long, value_name = "FOLDER")]
    figures: Option<PathBuf>,

    /// Measure each bot's share of the best over this many positions, as the priority bot leaves them
    #[arg(long, value_name = "N", value_parser = flags::count, conflicts_with_all = ["board", "piece", "next", "hold", "search", "figures"])]
    positions: Option<u64>,

    /// How many pieces each of those positions has [default: 8]
    #[arg(long, value_name = "1-32", value_parser = clap::value_parser!(u8).range(1..=32))]
    depth: Option<u8>,

    /// Fixes those positions [default: 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Measure at every depth up to that one, and draw the shares: SVG or PNG, by the file's ending
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,

    /// How many threads work. One position takes only one [default: one for each core]
    #[arg(long, value_name = "N", value_parser = flags::threads)]
    threads: Option<NonZeroUsize>,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Flags {
    pub(super) fn run(self, words: &Words) -> Result<()> {
        flags::use_threads(self.threads)?;
        let Solve { pieces, search, seconds, work, .. } = &self.request;
        self.request.rules.classic_rules("solve")?;
        if let Some(count) = self.positions {
            let size = self.request.rules.classic_size("solve --positions")?;
            return shares::run(&self, size, count, words);
        }
        if self.plot.is_some() || self.depth.is_some() {
            return Err(bad_input!(
                "solve-needs-positions",
                "--plot and --depth are for --positions; to draw one position, give --figures"
            ));
        }
        flags::note_if_unused(self.seed.is_some(), "--seed", "no-chance", words);
        let has_pieces = pieces.piece.is_some() || pieces.next.is_some() || pieces.hold.is_some();
        let has_a_board = self.start.path().is_some() || self.figures.is_some();
        if has_pieces || has_a_board || !search.is_empty() {
            return plan::run(&self, words);
        }
        let size = self.request.rules.classic_size("solve")?;
        flags::note_if_unused(seconds.is_some(), "--seconds", "no-position", words);
        flags::note_if_unused(work.is_some(), "--work", "no-position", words);
        let bots = self.bots.is_given().then(|| self.contenders(Rules::classic(size), words));
        tiny::run(size, bots.transpose()?.unwrap_or_default(), self.json, words)
    }

    fn contenders(&self, rules: Rules, words: &Words) -> Result<Vec<Contender>> {
        self.bots.contenders(rules, &SearchFlags::of_timeout(self.timeout), words)
    }
}
