//! `cargo xtask`: the chores that need more than Cargo.

mod browser;
mod engine;
mod node;
mod tools;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use anyhow::Result;
use clap::Parser;

use self::node::npm;
use self::tools::run;

/// Builds, serves and tests the web page
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the page into web/dist, and serve it on this machine only
    Web {
        /// Only build it
        #[arg(long)]
        no_serve: bool,
        /// The port to serve on
        #[arg(long, default_value_t = 4173)]
        port: u16,
    },
    /// Lint the page, check its types, and test it in Chromium
    WebTest {
        /// Arguments for Playwright, such as the name of a test file
        #[arg(allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
    /// Measure the page's size, its frames, and its speed beside the native program
    WebBench,
}

fn root() -> PathBuf {
    let ancestor = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2);
    ancestor.expect("this crate lies two folders down").to_owned()
}

fn target() -> PathBuf {
    std::env::var_os("CARGO_TARGET_DIR")
        .map_or_else(|| root().join("target"), |dir| root().join(dir))
}

fn build_page() -> Result<()> {
    node::install_packages()?;
    engine::build()?;
    run(npm()?.args(["run", "build"]))
}

/// Builds the native program with some flags, and runs a Playwright project beside it.
fn playwright(project: &str, (flags, folder): (&[&str], &str), arguments: &[String]) -> Result<()> {
    run(Command::new(env!("CARGO"))
        .current_dir(root())
        .args(["build", "--locked", "--bin", "balok"])
        .args(flags))?;
    let native =
        target().join(folder).join("balok").with_extension(std::env::consts::EXE_EXTENSION);
    let mut command = npm()?;
    command
        .args(["exec", "--", "playwright", "test", &format!("--project={project}")])
        .args(arguments);
    run(command.env("BALOK", native).env("CHROMIUM", browser::find()?))
}

fn main() -> ExitCode {
    let done = perform(Task::parse()).inspect_err(|cause| eprintln!("error: {cause:#}"));
    if done.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn perform(task: Task) -> Result<()> {
    build_page()?;
    match task {
        Task::Web { no_serve: true, .. } => Ok(()),
        Task::Web { port, .. } => {
            run(npm()?.args(["run", "serve", "--", "--port", &port.to_string()]))
        }
        Task::WebTest { arguments } => {
            run(npm()?.args(["run", "check"]))?;
            // With a test among the targets, the build of `cargo test` is used again.
            playwright("tests", (&["--workspace", "--test", "cli"], "debug"), &arguments)
        }
        Task::WebBench => playwright("bench", (&["--release"], "release"), &[]),
    }
}
