//! Running other programs.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::root;

const NO_NODE: &str = "the page needs Node.js 20.19 or later with npm, from https://nodejs.org";

pub(crate) fn run(command: &mut Command) -> Result<()> {
    let name =
        Path::new(command.get_program()).file_name().unwrap_or_default().display().to_string();
    let arguments: Vec<_> = command.get_args().map(|word| word.to_string_lossy()).collect();
    let line = format!("{name} {}", arguments.join(" "));
    let status = command.status().with_context(|| format!("cannot run `{line}`"))?;
    ensure!(status.success(), "`{line}` failed ({status})");
    Ok(())
}

/// npm, in the page's folder.
pub(crate) fn npm() -> Result<Command> {
    let npm = which::which("npm").ok().context(NO_NODE)?;
    let mut command = Command::new(npm);
    command.current_dir(root().join("web")).env("npm_config_loglevel", "error");
    Ok(command)
}

/// Installs the page's packages, unless those are newer than its lock file.
pub(crate) fn install_packages() -> Result<()> {
    let printed = Command::new("node").arg("--version").output().context(NO_NODE)?.stdout;
    let printed = String::from_utf8_lossy(&printed);
    let version: Vec<u32> =
        printed.trim_start_matches('v').split('.').map_while(|part| part.parse().ok()).collect();
    ensure!(version[..] >= [20, 19][..], "Node.js is {}; {NO_NODE}", printed.trim());
    let changed =
        |file: &str| root().join("web").join(file).metadata().and_then(|it| it.modified()).ok();
    match changed("node_modules/.package-lock.json") >= changed("package-lock.json") {
        true => Ok(()),
        false => run(npm()?.arg("ci")),
    }
}
