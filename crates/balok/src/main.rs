//! The `balok` program.

use std::process::ExitCode;

fn main() -> ExitCode {
    balok::run(std::env::args_os().collect()).into()
}
