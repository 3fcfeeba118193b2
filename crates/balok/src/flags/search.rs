//! How long bots think under modern rules.

use std::time::Duration;

use balok_core::Rules;
use balok_lab::Budget;
use clap::Args;

use super::note_if_unused;
use crate::contender::Contender;
use crate::words::Words;

#[derive(Args, Clone, Debug, Default)]
pub(crate) struct SearchFlags {
    /// About how many placements a striker looks at for a move, which makes it repeatable
    #[arg(long, value_name = "N", value_parser = super::count)]
    nodes: Option<u64>,

    /// The milliseconds that a striker or a program outside thinks for a move
    #[arg(long, value_name = "MS", conflicts_with = "nodes", value_parser = clap::value_parser!(u64).range(0..=3_600_000))]
    think_ms: Option<u64>,

    /// The milliseconds that a program outside may take to answer [default: 2000]
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u64).range(1..=3_600_000))]
    timeout_ms: Option<u64>,
}

impl SearchFlags {
    pub(crate) fn budget(&self) -> Budget {
        let time = self.think_ms.map(|time| Budget::Time(Duration::from_millis(time)));
        self.nodes.map(Budget::Nodes).or(time).unwrap_or(Budget::Usual)
    }

    pub(crate) fn patience(&self) -> Option<Duration> {
        self.timeout_ms.map(Duration::from_millis)
    }

    /// Says so of each flag that none of these players goes by.
    pub(crate) fn note_unused(&self, players: &[Contender], rules: Rules, words: &Words) {
        let has_striker = players.iter().any(|player| player.searches_under(rules));
        let has_program = players.iter().any(Contender::is_program);
        let flags = [
            ("--nodes", self.nodes.is_some() && !has_striker, "no-striker"),
            ("--think-ms", self.think_ms.is_some() && !has_striker && !has_program, "no-thinker"),
            ("--timeout-ms", self.timeout_ms.is_some() && !has_program, "no-program"),
        ];
        for (flag, is_unused, why) in flags {
            note_if_unused(is_unused, flag, why, words);
        }
    }
}
