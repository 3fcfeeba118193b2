//! How long bots think, and how long programs are waited for.

use std::time::Duration;

use balok_core::Rules;
use balok_lab::{Budget, Contender, Program};
use clap::Args;

use super::note_if_unused;
use crate::print;
use crate::words::Words;

#[derive(Args, Clone, Debug, Default)]
pub(crate) struct SearchFlags {
    /// About how many placements a striker looks at for a move, which makes it repeatable
    #[arg(long, value_name = "N", value_parser = super::count)]
    nodes: Option<u64>,

    /// The milliseconds that a striker or a program outside thinks for a move, under modern rules
    #[arg(long, value_name = "MS", conflicts_with = "nodes", value_parser = clap::value_parser!(u64).range(0..=3_600_000))]
    think_ms: Option<u64>,

    #[command(flatten)]
    timeout: TimeoutFlag,

    /// Whether all that a program prints to standard error is passed on.
    #[arg(skip)]
    shows_errors: bool,
}

#[derive(Args, Clone, Copy, Debug, Default)]
pub(crate) struct TimeoutFlag {
    /// The milliseconds that a program outside may take to answer [default: 2000]
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u64).range(1..=3_600_000))]
    timeout_ms: Option<u64>,
}

impl SearchFlags {
    pub(crate) fn budget(&self) -> Budget {
        let time = self.think_ms.map(|time| Budget::Time(Duration::from_millis(time)));
        self.nodes.map(Budget::Nodes).or(time).unwrap_or(Budget::Usual)
    }

    /// A program with the times that are asked for.
    pub(crate) fn timed(&self, mut program: Program) -> Program {
        if let Some(time) = self.think_ms {
            program = program.with_time_to_think(Duration::from_millis(time));
        }
        if let Some(time) = self.timeout.timeout_ms {
            program = program.with_time_to_answer(Duration::from_millis(time));
        }
        if self.shows_errors { program.with_error_listener(print::aside) } else { program }
    }

    /// With only one position, whatever a program's author prints to find a bug is worth showing.
    pub(crate) fn showing_errors(&self) -> Self {
        Self { shows_errors: true, ..self.clone() }
    }

    /// Whether it is a striker that can play by these rules, and so goes by a budget.
    pub(crate) fn apply_to(player: &Contender, rules: Rules) -> bool {
        player.bot().is_some_and(|bot| bot.method().has_a_budget() && bot.stand_in(rules).is_none())
    }

    /// For a command that has only this one of the flags.
    pub(crate) fn of_timeout(timeout: TimeoutFlag) -> Self {
        Self { timeout, ..Self::default() }
    }

    /// Says so of each flag that none of these players goes by.
    pub(crate) fn note_unused(&self, players: &[Contender], rules: Rules, words: &Words) {
        let has_striker = players.iter().any(|player| Self::apply_to(player, rules));
        let has_program = players.iter().any(Contender::is_program);
        let has_thinker = has_striker || (has_program && !rules.drops_only());
        let flags = [
            ("--nodes", self.nodes.is_some() && !has_striker, "no-striker"),
            ("--think-ms", self.think_ms.is_some() && !has_thinker, "no-thinker"),
            ("--timeout-ms", self.timeout.timeout_ms.is_some() && !has_program, "no-program"),
        ];
        for (flag, is_unused, why) in flags {
            note_if_unused(is_unused, flag, why, words);
        }
    }
}
