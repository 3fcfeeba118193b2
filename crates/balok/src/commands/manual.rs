//! `balok completions` and `balok man`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, CommandFactory};
use clap_complete::Shell;

use super::Cli;
use crate::print;

/// Print a completion script for a shell
#[derive(Args, Debug)]
pub(super) struct CompletionsFlags {
    /// The shell that will load the script
    shell: Shell,
}

/// Print the man page
#[derive(Args, Debug)]
pub(super) struct ManFlags {
    /// Write that page and one for each command into this folder instead
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
}

impl CompletionsFlags {
    pub(super) fn run(self) -> Result<()> {
        // Through a buffer, since the generator panics on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "balok", &mut script);
        print::text(&String::from_utf8(script)?)
    }
}

impl ManFlags {
    pub(super) fn run(self) -> Result<()> {
        if let Some(folder) = self.out {
            return std::fs::create_dir_all(&folder)
                .and_then(|()| clap_mangen::generate_to(Cli::command(), &folder))
                .with_context(|| format!("cannot write into {}", folder.display()));
        }
        let mut page = Vec::new();
        clap_mangen::Man::new(Cli::command()).render(&mut page)?;
        print::text(&String::from_utf8(page)?)
    }
}
