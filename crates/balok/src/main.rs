//! The `balok` program.

mod commands;
mod contender;
mod failure;
mod files;
mod flags;
mod interrupt;
mod print;
mod score_table;
mod store;
mod suspend;
mod tui;
mod words;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    commands::Cli::parse().run()
}
