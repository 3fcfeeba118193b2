//! A program that Balok has started, and that can neither block it nor outlive it.

use std::collections::VecDeque;
use std::io::{self, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use balok_core::Message;

use super::family::Family;
use super::lines::{self, Line};
use super::{Listener, Program, fault};
use crate::stopwatch::Stopwatch;
use crate::suspension::TICK;

/// How long a program has to go by itself.
const GRACE: Duration = Duration::from_millis(200);

/// How many of the last lines of its standard error are kept, which is enough for a traceback.
const KEPT_ERROR_LINES: usize = 20;

pub(crate) struct Process {
    family: Family,
    /// Threads hold the pipes, since a program may stop reading or writing at any time.
    input: Option<Sender<String>>,
    output: Receiver<Line>,
    errors: Arc<Mutex<VecDeque<String>>>,
    /// Nothing is sent here. It is disconnected once all of its standard error has been read.
    end_of_errors: Receiver<()>,
}

/// Why no line came.
pub(crate) enum Silence {
    /// It was no longer wanted.
    Stopped,
    /// The time is up, and the program still runs.
    Overdue,
    /// None can come any more, for this cause.
    Broken(Message),
}

impl Process {
    pub(crate) fn start(program: &Program) -> Result<Self, Message> {
        let mut command = Command::new(&program.words[0]);
        command
            .args(&program.words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        program.folder.as_ref().map(|folder| command.current_dir(folder));
        let mut family = Family::spawn(command).map_err(|cause| {
            Message::new("program-cannot-start", "it cannot be started: {cause}")
                .with("cause", cause)
        })?;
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
        let (errors, (reading, end_of_errors)) = (Arc::default(), mpsc::channel());
        let (kept, on_line) = (Arc::clone(&errors), program.on_error_line.clone());
        thread::spawn(move || {
            read_errors(stderr, on_line, &kept);
            drop(reading);
        });
        Ok(Self { family, input: Some(input), output, errors, end_of_errors })
    }

    /// If the program has gone, the next [`receive`](Self::receive) says so.
    pub(crate) fn send(&self, text: String) {
        if let Some(input) = &self.input {
            let _ = input.send(text);
        }
    }

    /// Its next line, if that comes before the stopwatch shows `patience`.
    pub(crate) fn receive(
        &mut self,
        waited: &mut Stopwatch,
        patience: Duration,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Result<String, Silence> {
        while !should_stop() {
            // Read before the time is checked, so that an answer that has come is never too late.
            match self.output.recv_timeout(TICK.min(patience)) {
                Ok(Line::Text(text)) => return Ok(text),
                Ok(Line::TooLong) => {
                    return Err(Silence::Broken(Message::new(
                        "program-long-line",
                        "it flooded its output with a line over the limit of 1 MiB",
                    )));
                }
                Err(RecvTimeoutError::Disconnected) => return Err(Silence::Broken(self.fate())),
                Err(RecvTimeoutError::Timeout) if waited.elapsed() <= patience => {}
                // A child of the program can keep its output open after it has gone.
                Err(RecvTimeoutError::Timeout) if self.family.exit_status().is_some() => {
                    return Err(Silence::Broken(self.fate()));
                }
                Err(RecvTimeoutError::Timeout) => return Err(Silence::Overdue),
            }
        }
        Err(Silence::Stopped)
    }

    /// The first line with anything on it, among those that have come already.
    pub(crate) fn waiting_line(&self) -> Option<String> {
        first_text(self.output.try_iter().take(100))
    }

    /// Ends its input, and gives the first line with anything on it that this brings out.
    pub(crate) fn last_line(&mut self) -> Option<String> {
        self.input = None;
        first_text(self.lines_within(5 * GRACE))
    }

    fn lines_within(&self, time: Duration) -> impl Iterator<Item = Line> {
        let deadline = Instant::now() + time;
        std::iter::from_fn(move || {
            self.output.recv_timeout(deadline.checked_duration_since(Instant::now())?).ok()
        })
    }

    /// Whether it has ended by itself with status 0.
    pub(crate) fn has_quit(&mut self) -> bool {
        self.family.exit_status().is_some_and(|status| status.success())
    }

    /// How a program whose output has ended came to stop, with its last words.
    fn fate(&mut self) -> Message {
        // Its pipes close a moment before its status is known.
        let start = Instant::now();
        while self.family.exit_status().is_none() && start.elapsed() < 5 * GRACE {
            thread::sleep(TICK);
        }
        let how = match self.family.exit_status() {
            Some(status) => Message::new("program-crashed", "it crashed or quit ({status})")
                .with("status", status),
            None => Message::new("program-closed-output", "it closed its output"),
        };
        self.await_errors();
        // The lines of a stack trace are indented, and the error itself is not.
        match lock(&self.errors).iter().rfind(|line| !line.starts_with(' ')) {
            Some(words) => Message::new("program-last-words", "{fate}, saying \"{words}\"")
                .with_message("fate", how)
                .with("words", words),
            None => how,
        }
    }

    /// A fault, with the end of what the program has written on its standard error.
    pub(crate) fn with_errors(&self, fault: Message) -> Message {
        self.await_errors();
        let errors = lock(&self.errors);
        if errors.is_empty() {
            return fault;
        }
        let lines = fault::indented(errors.iter().map(String::as_str));
        let quoted = Message::new("program-errors", "Its standard error ends with:\n{lines}");
        fault::stacked(fault, quoted.with_message("lines", lines))
    }

    /// They come by a pipe of their own, and so may lag behind its output.
    fn await_errors(&self) {
        let _ = self.end_of_errors.recv_timeout(GRACE / 2);
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

fn each_line(pipe: impl io::Read) -> impl Iterator<Item = Line> {
    let mut reader = BufReader::new(pipe);
    std::iter::from_fn(move || lines::read(&mut reader).ok().flatten())
}

fn first_text(mut lines: impl Iterator<Item = Line>) -> Option<String> {
    lines.find_map(|line| match line {
        Line::Text(text) if !text.is_empty() => Some(text),
        _ => None,
    })
}

fn read_errors(pipe: impl io::Read, on_line: Option<Listener>, kept: &Mutex<VecDeque<String>>) {
    for line in each_line(pipe) {
        let Line::Text(text) = line else { continue };
        if let Some(on_line) = &on_line {
            on_line(&lines::excerpt(&text, usize::MAX));
        // A Rust program's last line after a panic only tells of backtraces.
        } else if !text.is_empty() && !text.starts_with("note: run with") {
            let mut kept = lock(kept);
            if kept.len() == KEPT_ERROR_LINES {
                kept.pop_front();
            }
            kept.push_back(lines::excerpt(&text, 200));
        }
    }
}

/// The program gets a moment to go by itself, before its family is dropped and so ended.
impl Drop for Process {
    fn drop(&mut self) {
        self.input = None;
        self.lines_within(GRACE).for_each(drop);
        self.await_errors();
    }
}
