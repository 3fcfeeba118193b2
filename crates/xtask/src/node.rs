//! Node.js, and the packages that the page is built with.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::root;
use crate::tools::run;

/// These are the versions that Vite runs on. `engines` in `package.json` says the same.
const NO_NODE: &str = "the page needs Node.js ^20.19 || >=22.12 (that is 20.19 or a later 20, or \
                       22.12 and up) with npm, from https://nodejs.org";

/// Written once an install has succeeded. `npm ci` run by hand deletes it with all else.
const RECEIPT: &str = "node_modules/.balok-install";

/// npm, in the page's folder.
pub(crate) fn npm() -> Result<Command> {
    let npm = which::which("npm").ok().context(NO_NODE)?;
    let mut command = Command::new(npm);
    command.current_dir(root().join("web")).env("npm_config_loglevel", "error");
    Ok(command)
}

/// Installs the page's packages, unless this very Node.js has installed them already.
pub(crate) fn install_packages() -> Result<()> {
    let question = "[process.versions.node, process.platform, process.arch].join(' ')";
    let printed = Command::new("node").args(["-p", question]).output().context(NO_NODE)?.stdout;
    let node = String::from_utf8_lossy(&printed);
    let version = node.split_whitespace().next().context(NO_NODE)?;
    ensure!(is_supported(version), "Node.js is {version}; {NO_NODE}");
    install_once(&root().join("web"), node.trim(), || run(npm()?.arg("ci")))
}

fn is_supported(version: &str) -> bool {
    let mut numbers = version.split('.').map_while(|part| part.parse::<u32>().ok());
    matches!(numbers.next().zip(numbers.next()), Some((20, 19..) | (22, 12..) | (23.., _)))
}

/// npm leaves out the native packages that do not suit the Node.js that runs it, and still reports
/// success. So an install counts only for that Node.js, and only while nobody has changed it.
fn install_once(web: &Path, node: &str, install: impl FnOnce() -> Result<()>) -> Result<()> {
    let describe_install = || {
        let mut hasher = DefaultHasher::new();
        for wanted_or_installed in ["package-lock.json", "node_modules/.package-lock.json"] {
            fs::read(web.join(wanted_or_installed)).ok().hash(&mut hasher);
        }
        format!("{node} {:x}\n", hasher.finish())
    };
    let receipt = web.join(RECEIPT);
    if let Ok(written) = fs::read_to_string(&receipt) {
        if written == describe_install() {
            return Ok(());
        }
        // An install that fails half way must not pass for the one before it.
        fs::remove_file(&receipt).with_context(|| format!("cannot remove web/{RECEIPT}"))?;
    }
    install()?;
    fs::write(&receipt, describe_install()).with_context(|| format!("cannot write web/{RECEIPT}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_versions_that_vite_runs_on_pass() {
        for version in ["20.19.0", "20.20.2", "22.12.0", "23.0.0", "24.1.0"] {
            assert!(is_supported(version), "{version}");
        }
        for version in ["18.20.4", "20.18.3", "21.7.3", "22.11.0", "", "unknown"] {
            assert!(!is_supported(version), "{version}");
        }
        let range = "^20.19 || >=22.12";
        let package = fs::read_to_string(root().join("web/package.json")).unwrap();
        assert!(package.contains(&format!(r#""node": "{range}""#)) && NO_NODE.contains(range));
    }

    #[test]
    fn an_install_is_repeated_if_it_failed_or_was_made_by_another() {
        let folder = tempfile::tempdir().unwrap();
        let web = folder.path();
        let write = |file: &str, text: &str| fs::write(web.join(file), text).unwrap();
        fs::create_dir(web.join("node_modules")).unwrap();
        let installs = |node: &str, succeeds: bool| {
            let mut has_run = false;
            let result = install_once(web, node, || {
                has_run = true;
                write("node_modules/.package-lock.json", "installed");
                ensure!(succeeds, "npm failed");
                Ok(())
            });
            assert_eq!(result.is_ok(), succeeds);
            has_run
        };

        write("node_modules/.package-lock.json", "installed");
        assert!(installs("20.19.0", true), "packages that were installed by hand");
        assert!(!installs("20.19.0", true), "nothing has changed");
        assert!(installs("22.12.0", false), "another Node.js");
        assert!(installs("20.19.0", true), "back again, after an install that failed");
        write("package-lock.json", "other packages");
        assert!(installs("20.19.0", true), "a new lock file");
        write("node_modules/.package-lock.json", "changed by hand");
        assert!(installs("20.19.0", true), "`npm install` has been run since");
    }
}
