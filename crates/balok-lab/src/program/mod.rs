//! A program outside Balok as a player. What is here serves both protocols: the line protocol in
//! `plain`, and the Tetris Bot Protocol in [`tbp`](crate::tbp).

mod family;
pub(crate) mod fault;
pub(crate) mod lines;
pub(crate) mod plain;
pub(crate) mod process;

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use balok_bots::{Decision, Player};
use balok_core::{Landing, Message, Position, Rules, printable};

use self::process::{Process, Silence};
use crate::stopwatch::Stopwatch;
use crate::{Background, Budget, Chooser, tbp};

/// A program may take this many times its usual limit to start: `java Bot.java` compiles first.
const STARTING: u32 = 5;

/// The most characters that are shown of a program's reason for a move.
const LONGEST_REMARK: usize = 500;

/// A command that plays as a bot, and its time.
///
/// ```
/// use balok_core::Rules;
/// use balok_lab::{Chooser, Program};
///
/// let program = Program::new(vec!["./my-bot".into(), "--fast".into()]).under(Rules::VERSUS)?;
/// assert_eq!(program.name(), "my-bot --fast");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Program {
    words: Vec<String>,
    name: String,
    folder: Option<PathBuf>,
    /// Whether it speaks the Tetris Bot Protocol, and not the line protocol.
    speaks_tbp: bool,
    pub(crate) think: Duration,
    pub(crate) patience: Duration,
    on_error_line: Option<Listener>,
}

type Listener = Arc<dyn Fn(&str) + Send + Sync>;

impl fmt::Debug for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Program").field(&self.words).finish_non_exhaustive()
    }
}

impl Program {
    /// A program and its arguments, for classic rules, with two seconds to answer.
    ///
    /// # Panics
    /// If there is no word.
    pub fn new(words: Vec<String>) -> Self {
        assert!(!words.is_empty(), "a command names a program");
        let (think, patience) = (Duration::from_millis(50), Duration::from_secs(2));
        let short = |word: &String| {
            Path::new(word).file_name().map_or(word.clone(), |name| name.to_string_lossy().into())
        };
        let name = printable(&words.iter().map(short).collect::<Vec<_>>().join(" "));
        Self { words, name, folder: None, speaks_tbp: false, think, patience, on_error_line: None }
    }

    /// The same under another name.
    pub fn with_name(self, name: &str) -> Self {
        Self { name: printable(name), ..self }
    }

    /// The same, started in another folder than Balok's own.
    pub fn in_folder(self, folder: PathBuf) -> Self {
        Self { folder: Some(folder), ..self }
    }

    /// The same with this long to think before it is asked for a move, under the Tetris Bot Protocol.
    /// The default is 50 ms.
    pub fn with_time_to_think(self, think: Duration) -> Self {
        Self { think, ..self }
    }

    /// The same with this long to answer.
    pub fn with_time_to_answer(self, patience: Duration) -> Self {
        Self { patience, ..self }
    }

    /// Gives `listener` each line of its standard error at once, made printable. Without one, the last
    /// few lines are kept for the report of a forfeit.
    pub fn with_error_listener(self, listener: impl Fn(&str) + Send + Sync + 'static) -> Self {
        Self { on_error_line: Some(Arc::new(listener)), ..self }
    }

    /// The same, by the protocol for some rules. The line protocol has straight drops on any board.
    /// The Tetris Bot Protocol has no word for another board than 10x20, or for a game without a hold.
    pub fn under(self, rules: Rules) -> Result<Self, Message> {
        let fits_tbp =
            rules.turns_both_ways() && rules.has_hold() && rules.field() == Rules::VERSUS.field();
        if !rules.drops_only() && !fits_tbp {
            let message = Message::new(
                "program-wrong-rules",
                "`{command}` is a program, which plays classic rules, or `--rules modern` on 10x20 with a hold",
            );
            return Err(message.with("command", &self.name));
        }
        Ok(Self { speaks_tbp: fits_tbp, ..self })
    }

    /// Runs a tool such as a compiler, which has the time to answer for all of its work. If it fails, the
    /// error is the first line of its standard error that tells of one.
    pub fn run_as_a_tool(&self, should_stop: &mut dyn FnMut() -> bool) -> Result<(), Message> {
        let first_error = Arc::new(OnceLock::new());
        let heard = Arc::clone(&first_error);
        let tool = self.clone().with_error_listener(move |line| {
            if line.contains("error") || line.contains("undefined") {
                heard.get_or_init(|| lines::excerpt(line, 200));
            }
        });
        let (mut process, mut waited) = (Process::start(&tool)?, Stopwatch::start());
        let fault = loop {
            match process.receive(&mut waited, self.patience, should_stop) {
                Ok(_) if waited.elapsed() <= self.patience => {}
                Err(Silence::Broken(_)) if process.has_quit() => return Ok(()),
                Err(Silence::Broken(fate)) => break fate,
                _ => {
                    break Message::new("tool-overdue", "`{tool}` did not finish")
                        .with("tool", &self.name);
                }
            }
        };
        Err(first_error.get().cloned().map_or(fault, Message::from))
    }

    fn client(&self) -> Box<dyn Player> {
        match self.speaks_tbp {
            true => Box::new(tbp::Client::new(self.clone())),
            false => Box::new(plain::Client::new(self.clone())),
        }
    }

    pub(crate) fn time_to_start(&self) -> Duration {
        STARTING * self.patience
    }

    /// Its moves, best first, with the reason that it gave.
    pub(crate) fn decision(
        &self,
        position: &Position,
        moves: &[Landing],
        reason: &str,
    ) -> Decision {
        Decision::suggested(&self.name, position, moves, lines::excerpt(reason, LONGEST_REMARK))
    }
}

impl Chooser for Program {
    /// Unless it was given another, the command without its folders.
    fn name(&self) -> String {
        self.name.clone()
    }

    /// The program is started when first asked for a move, and again after a forfeit. It is ended, with
    /// all that it has started, when the player is dropped. It is shown the whole queue of a position.
    fn player(&self) -> Box<dyn Player> {
        // A program that thinks on between moves needs a thread to tell it to rest.
        if self.speaks_tbp { Box::new(self.in_background()) } else { self.client() }
    }

    fn in_background(&self) -> Background {
        Background::new(self.client())
    }

    fn budget(&self) -> Budget {
        if self.speaks_tbp { Budget::Time(self.think) } else { Budget::Usual }
    }

    fn command(&self) -> &[String] {
        &self.words
    }
}
