//! The `balok` program.

mod adviser;
mod commands;
mod contender;
mod failure;
mod files;
mod flags;
mod interrupt;
mod picture;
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
