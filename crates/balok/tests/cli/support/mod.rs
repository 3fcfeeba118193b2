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
        // By a flag, since macOS and Windows do not take their language from the environment.
        if !arguments.contains("--lang") {
            command.args(["--lang", "en"]);
        }
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        command.env("BALOK_HOME", self.0.path()).env_remove("CLICOLOR_FORCE");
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

    /// What a run that succeeds has to say on standard error.
    pub(crate) fn notes(&self, arguments: &str) -> String {
        let output = self.command(arguments).output().unwrap();
        let notes = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.success(), "{arguments}: {notes}");
        notes
    }

    /// Writes a bot as an executable shell script. It greets the game and logs what it is sent in
    /// `heard`, and runs `on_suggest` when it is asked for a move.
    #[cfg(unix)]
    pub(crate) fn write_bot(&self, name: &str, on_suggest: &str) {
        let script = format!(
            r#"#!/bin/sh
echo '{{"type":"info"}}'; echo '{{"type":"ready"}}'
while read -r line; do
  echo "$line" >> heard
  case $line in *'"suggest"'*) {on_suggest};; esac
done
"#
        );
        self.write_script(name, &script);
    }

    /// Writes a bot of the line protocol. It runs `on_position` with `$piece` and `$next` set.
    #[cfg(unix)]
    pub(crate) fn write_plain_bot(&self, name: &str, on_position: &str) {
        let script = format!(
            r#"#!/bin/sh
while read -r width height piece next; do
  while [ "$height" -gt 0 ]; do read -r row; height=$((height - 1)); done
  {on_position}
done
"#
        );
        self.write_script(name, &script);
    }

    #[cfg(unix)]
    pub(crate) fn write_script(&self, name: &str, script: &str) {
        // By another process: a child that another test starts now would inherit our open file,
        // and a file that is open for writing cannot be run.
        let mut writer = Command::new("sh");
        writer.args(["-c", r#"printf %s "$1" > "$2"; chmod +x "$2""#, "sh", script]);
        assert!(writer.arg(self.path(name)).status().unwrap().success());
    }

    /// Whether the bot of [`write_bot`](Self::write_bot) has been sent this type of message.
    #[cfg(unix)]
    pub(crate) fn bot_has_heard(&self, message: &str) -> bool {
        let heard = std::fs::read_to_string(self.path("heard")).unwrap_or_default();
        heard.contains(&format!(r#""type":"{message}""#))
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

#[track_caller]
pub(crate) fn wait_until(is_done: impl Fn() -> bool) {
    let pause = || std::thread::sleep(std::time::Duration::from_millis(20));
    assert!((0..3000).any(|_| (pause(), is_done()).1));
}

#[cfg(unix)]
pub(crate) fn signal(child: &std::process::Child, name: &str) {
    let sent = Command::new("kill").args([format!("-{name}"), child.id().to_string()]).status();
    assert!(sent.unwrap().success());
}

/// The shell's words for answering with these moves.
#[cfg(unix)]
pub(crate) fn suggesting(moves: &str) -> String {
    format!(r#"echo '{{"type":"suggestion","moves":[{moves}]}}'"#)
}

/// A move on the empty floor for each piece, so that one is legal at the start of any game.
#[cfg(unix)]
pub(crate) fn opening_moves() -> String {
    let on_the_floor =
        |piece| format!(r#"{{"location":{{"type":"{piece}","orientation":"north","x":4,"y":0}}}}"#);
    "IOTSZJL".chars().map(on_the_floor).collect::<Vec<_>>().join(",")
}
