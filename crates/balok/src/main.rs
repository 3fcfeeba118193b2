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
    let arguments: Vec<_> = std::env::args_os().map(|it| it.to_string_lossy().into()).collect();
    match flags::check_quotes(&arguments) {
        Ok(()) => commands::Cli::parse().run(),
        Err(error) => failure::report(&error, words::Words::new(None).error(&error)),
    }
}
