//! The command line. Help, the man page and completions all come from these types.

mod bots;
mod explain;
mod manual;
mod simulate;

use anyhow::Result;
use balok_coach::Language;
use clap::{Parser, Subcommand};

use crate::words::Words;

/// A falling-block game and engine that shows its reasoning
#[derive(Debug, Parser)]
#[command(name = "balok", version, max_term_width = 100)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Command,

    /// The language of screens and explanations [default: the locale's]
    #[arg(long, global = true, value_name = "en|id", display_order = 100)]
    lang: Option<Language>,
}

#[derive(Debug, Subcommand)]
enum Command {
    Explain(explain::Flags),
    Simulate(simulate::Flags),
    Bots(bots::Flags),
    Completions(manual::CompletionsFlags),
    Man(manual::ManFlags),
}

impl Cli {
    pub(crate) fn run(self) -> Result<()> {
        let words = Words::new(self.lang);
        match self.command {
            Command::Explain(flags) => flags.run(&words),
            Command::Simulate(flags) => flags.run(&words),
            Command::Bots(flags) => flags.run(&words),
            Command::Completions(flags) => flags.run(),
            Command::Man(flags) => flags.run(),
        }
    }
}
