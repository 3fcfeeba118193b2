#[cfg(unix)]
pub(crate) mod pty;

use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;

pub(crate) const BOARD: &str = "#.......##\n##..#..###\n###.######\n####.#####\n";

/// An empty folder for the program to run in and to keep its files in.
pub(crate) struct Home(tempfile::TempDir);

impl Home {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), contents).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_balok"));
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        command.env("BALOK_HOME", self.0.path()).env("LC_ALL", "en_US.UTF-8");
        command.env_remove("LANGUAGE").env_remove("CLICOLOR_FORCE");
        command
    }

    pub(crate) fn text(&self, arguments: &str) -> String {
        let output = self.command(arguments).output().unwrap();
        assert!(
            output.status.success(),
            "{arguments}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    }

    pub(crate) fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.text(&format!("{arguments} --json"))).unwrap()
    }

    /// The message of a run that must fail with this status and print no result.
    pub(crate) fn fails(&self, status: i32, arguments: &str) -> String {
        let output = self.command(arguments).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(
            (output.status.code(), output.stdout.len()),
            (Some(status), 0),
            "{arguments}: {message}"
        );
        message
    }
}
