//! Finding a Chromium for the tests.

use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::node::npm;
use crate::tools::run;

const NAMES: [&str; 4] = ["chromium", "chromium-browser", "google-chrome", "chrome"];

/// The browser's path, which is empty for Playwright's own.
pub(crate) fn find() -> Result<PathBuf> {
    let named = std::env::var_os("CHROMIUM").map(PathBuf::from);
    if let Some(found) = named.or_else(|| NAMES.iter().find_map(|name| which::which(name).ok())) {
        return Ok(found);
    }
    run(npm()?.args(["exec", "--", "playwright", "install", "chromium"]))
        .context("Chromium is missing; install it, or set CHROMIUM to its path")?;
    Ok(PathBuf::new())
}
