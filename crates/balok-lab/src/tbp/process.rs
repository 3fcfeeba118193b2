//! A program that Balok has started, and that can neither block it nor outlive it.

use std::io::{self, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::family::Family;
use super::lines::{self, Line};

/// How long a program has to go by itself.
const GRACE: Duration = Duration::from_millis(200);

pub(super) struct Process {
    family: Family,
    /// Threads hold the pipes, since a program may stop reading or writing at any time.
    input: Option<Sender<String>>,
    output: Receiver<Line>,
    last_complaint: Arc<Mutex<String>>,
}

impl Process {
    pub(super) fn start(words: &[String]) -> io::Result<Self> {
        let mut command = Command::new(&words[0]);
        command
            .args(&words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut family = Family::spawn(command)?;
        let pipes = family.take_pipes();
        let (Some(mut stdin), Some(stdout), Some(stderr)) = pipes else {
            unreachable!("all are piped")
        };

        let (input, to_write) = mpsc::channel::<String>();
        thread::spawn(move || {
            to_write.iter().try_for_each(|line| stdin.write_all(line.as_bytes()))
        });
        let (heard, output) = mpsc::sync_channel(4);
        thread::spawn(move || each_line(stdout).try_for_each(|line| heard.send(line)));
        let last_complaint = Arc::new(Mutex::new(String::new()));
        let complaint = Arc::clone(&last_complaint);
        thread::spawn(move || {
            for line in each_line(stderr) {
                // A Rust program's last line after a panic only tells of backtraces.
                if let Line::Text(text) = line
                    && !text.is_empty()
                    && !text.starts_with("note: run with")
                {
                    *complaint.lock().unwrap_or_else(PoisonError::into_inner) =
                        lines::excerpt(&text, 200);
                }
            }
        });
        Ok(Self { family, input: Some(input), output, last_complaint })
    }

    /// If the program has gone, the next [`receive`](Self::receive) says so.
    pub(super) fn send(&self, line: String) {
        self.input.iter().for_each(|input| _ = input.send(line.clone()));
    }

    pub(super) fn receive(&self, within: Duration) -> Result<Line, RecvTimeoutError> {
        self.output.recv_timeout(within)
    }

    pub(super) fn has_gone(&mut self) -> bool {
        self.family.exit_status().is_some()
    }

    /// How a program whose output has ended came to stop, with its last words.
    pub(super) fn fate(&mut self) -> String {
        thread::sleep(GRACE / 4);
        let how = match self.family.exit_status() {
            Some(status) => format!("it crashed or quit ({status})"),
            None => "it closed its output".to_owned(),
        };
        let complaint = self.last_complaint.lock().unwrap_or_else(PoisonError::into_inner);
        if complaint.is_empty() { how } else { format!("{how}, saying \"{complaint}\"") }
    }
}

fn each_line(pipe: impl io::Read) -> impl Iterator<Item = Line> {
    let mut reader = BufReader::new(pipe);
    std::iter::from_fn(move || lines::read(&mut reader).ok().flatten())
}

/// The program gets a moment to go by itself, before its family is dropped and so ended.
impl Drop for Process {
    fn drop(&mut self) {
        self.input = None;
        let deadline = Instant::now() + GRACE;
        while let Some(left) = deadline.checked_duration_since(Instant::now())
            && self.receive(left).is_ok()
        {}
    }
}
