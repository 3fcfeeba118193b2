//! `balok perft`.

use std::time::Instant;

use anyhow::Result;
use balok_core::{Piece, Spins, perft_under};
use clap::Args;
use serde_json::json;

use crate::failure::bad_input;
use crate::flags::{Letters, RulesWithKicks};
use crate::print;
use crate::words::{Words, say};

/// Count the ways to place some pieces, to check and time the move generator
#[derive(Args, Debug)]
#[command(after_help = "Examples:\n  balok perft IOLJS\n  balok perft TTTT --spins")]
pub(super) struct Flags {
    /// The pieces in order. Each one past the seventh takes some 30 times as long
    queue: Letters,

    /// Count a placement once for each of no spin, a mini and a full spin that it can have
    #[arg(long)]
    spins: bool,

    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    rules: RulesWithKicks,
}

impl Flags {
    pub(super) fn run(self, words: &Words) -> Result<()> {
        let rules = self.rules.rules("perft")?;
        if self.queue.0.is_empty() {
            return Err(bad_input!("perft-no-pieces", "give the pieces to place, such as IOLJS"));
        }
        let start = Instant::now();
        let nodes = perft_under(
            rules,
            &self.queue.0,
            if self.spins { Spins::Apart } else { Spins::Merged },
        );
        let (seconds, queue) = (start.elapsed().as_secs_f64(), Piece::letters(&self.queue.0));
        if self.json {
            return print::json(
                &json!({ "queue": queue, "spins": self.spins, "nodes": nodes, "seconds": seconds }),
            );
        }
        print::text(&say!(
            words,
            "perft-result",
            queue = queue,
            nodes = words.count(nodes),
            seconds = words.decimal(seconds, 3)
        ))
    }
}
