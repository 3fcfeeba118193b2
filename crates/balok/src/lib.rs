//! The `balok` program. It is a library only so that the Python package can bring it along, and is no
//! part of the API.

mod adviser;
mod commands;
mod failure;
mod files;
mod flags;
mod imported;
mod interrupt;
mod names;
mod picture;
mod print;
mod score_table;
mod store;
mod suspend;
mod tui;
mod words;

use std::ffi::OsString;

/// The program that `--bot` would run for this name, if it is a command. The error is in English.
pub fn program_named(name: &str) -> Result<Option<balok_lab::Program>, String> {
    flags::program_named(name).map_err(|error| format!("{error:#}"))
}

/// Runs a command line, which starts with the program's name, and gives the exit status.
pub fn run(arguments: Vec<OsString>) -> u8 {
    let words: Vec<_> = arguments.iter().map(|it| it.to_string_lossy().into()).collect();
    match flags::check_quotes(&words) {
        Ok(()) => commands::Cli::read(arguments).run(),
        Err(error) => failure::report(&error, words::Words::new(None).error(&error)),
    }
}
