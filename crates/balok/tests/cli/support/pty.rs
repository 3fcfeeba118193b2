//! A program in a pseudo-terminal, and a screen that follows what it writes.

use std::io::{Read, Write};
use std::process::Command;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// Only a test that is failing waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub(crate) struct Session {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: mpsc::Receiver<Vec<u8>>,
    written: Vec<u8>,
    screen: vt100::Parser,
    modes_at_start: String,
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

fn modes(master: &dyn MasterPty) -> String {
    // macOS sets PENDIN by itself when line editing comes back.
    let all = master
        .get_termios()
        .map(|modes| (modes.input_flags, modes.output_flags, modes.local_flags));
    format!("{all:?}").replace(" | PENDIN", "")
}

fn spawn(command: &Command) -> (Box<dyn MasterPty + Send>, Box<dyn Child + Send + Sync>, String) {
    let pair = native_pty_system().openpty(size(80, 24)).unwrap();
    let mut builder = CommandBuilder::new(command.get_program());
    builder.args(command.get_args());
    command.get_current_dir().into_iter().for_each(|folder| builder.cwd(folder));
    builder.env("TERM", "xterm-256color");
    for (name, value) in command.get_envs() {
        builder.env(name, value.unwrap_or_default());
    }
    let modes = modes(&*pair.master);
    (pair.master, pair.slave.spawn_command(builder).unwrap(), modes)
}

impl Session {
    pub(crate) fn start(command: &Command) -> Self {
        let (master, child, modes_at_start) = spawn(command);
        let (sender, output) = mpsc::channel();
        let mut reader = master.try_clone_reader().unwrap();
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        let (keys, screen) = (master.take_writer().unwrap(), vt100::Parser::new(24, 80, 0));
        Self { master, child, keys, output, written: Vec::new(), screen, modes_at_start }
    }

    /// Closes the terminal once the program has drawn on it, and says whether the program ended.
    pub(crate) fn start_and_hang_up(command: &Command) -> bool {
        let (master, mut child, _) = spawn(command);
        master.try_clone_reader().unwrap().read_exact(&mut [0; 500]).unwrap();
        drop(master);
        let start = Instant::now();
        while child.try_wait().unwrap().is_none() && start.elapsed() < PATIENCE {
            std::thread::sleep(Duration::from_millis(20));
        }
        let has_ended = child.try_wait().unwrap().is_some();
        let _ = child.kill();
        has_ended
    }

    /// Whether the program has written these bytes.
    pub(crate) fn has_written(&self, bytes: &str) -> bool {
        String::from_utf8_lossy(&self.written).contains(bytes)
    }

    pub(crate) fn send(&mut self, keys: &str) {
        self.keys.write_all(keys.as_bytes()).unwrap();
    }

    fn id(&self) -> String {
        self.child.process_id().unwrap().to_string()
    }

    pub(crate) fn signal(&self, name: &str) {
        assert!(
            Command::new("kill").args([format!("-{name}"), self.id()]).status().unwrap().success()
        );
    }

    pub(crate) fn resize(&mut self, columns: u16, rows: u16) {
        if columns > 0 {
            self.screen.screen_mut().set_size(rows, columns);
        }
        self.master.resize(size(columns, rows)).unwrap();
    }

    /// Takes in output until there is a lull, and says whether more can come.
    fn read(&mut self) -> bool {
        loop {
            match self.output.recv_timeout(Duration::from_millis(10)) {
                Ok(bytes) => {
                    self.screen.process(&bytes);
                    self.written.extend(bytes);
                }
                Err(cause) => return cause == mpsc::RecvTimeoutError::Timeout,
            }
        }
    }

    #[track_caller]
    pub(crate) fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let start = Instant::now();
        while !is_done(self) {
            assert!(
                start.elapsed() < PATIENCE,
                "the screen is\n{}",
                self.screen.screen().contents()
            );
            self.read();
        }
    }

    #[track_caller]
    pub(crate) fn wait_for(&mut self, text: &str) -> String {
        self.wait_until(|session| session.screen.screen().contents().contains(text));
        self.screen.screen().contents()
    }

    /// Waits for the program to end, and gives its exit status.
    pub(crate) fn finish(&mut self) -> u32 {
        let start = Instant::now();
        while self.read() {
            assert!(start.elapsed() < PATIENCE, "the program has not ended");
        }
        self.child.wait().unwrap().exit_code()
    }

    /// Whether the screen, the cursor, the line discipline and the keyboard flags are as they were.
    pub(crate) fn is_restored(&self) -> bool {
        let (screen, written) = (self.screen.screen(), String::from_utf8_lossy(&self.written));
        let flags_are_popped =
            written.matches("\x1b[>").count() == written.matches("\x1b[<1u").count();
        !screen.alternate_screen()
            && !screen.hide_cursor()
            && !screen.bracketed_paste()
            && flags_are_popped
            && modes(&*self.master) == self.modes_at_start
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            let _ = self.child.kill();
        }
    }
}
