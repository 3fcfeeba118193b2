//! Balok as the game: a program outside, as a player.

use std::path::Path;
use std::sync::mpsc::RecvTimeoutError;
use std::thread::sleep;
use std::time::{Duration, Instant};

use balok_bots::Decision;
use balok_core::{Landing, Position};
use balok_lab::{Forfeit, Player};

use super::lines::{Line, excerpt};
use super::message::{FromBot, Letter, Move, Start, ToBot, to_line, type_of};
use super::process::Process;

/// A program may take this many times its usual limit to start.
const STARTING: u32 = 3;

/// Some bots answer with no move when they are asked too early.
const ASK_AGAIN_AFTER: Duration = Duration::from_millis(2);

/// The most lines that a program may write besides the answer that is waited for.
const MOST_STRAY_LINES: usize = 1000;

/// A command that speaks the protocol, and its time.
#[derive(Clone, Debug)]
pub(crate) struct Program {
    /// The program, then its arguments.
    pub(crate) words: Vec<String>,
    /// How long it thinks before it is asked for a move.
    pub(crate) think: Duration,
    /// How long it may then take to answer.
    pub(crate) patience: Duration,
}

/// It starts its program when first asked for a move, and again after a forfeit.
pub(crate) struct Client {
    program: Program,
    process: Option<Process>,
    /// The move that it chose last, and the position after it, with no new piece yet.
    expected: Option<(Landing, Position)>,
}

impl Program {
    /// The command without its folders.
    pub(crate) fn name(&self) -> String {
        let short = |word: &String| {
            Path::new(word).file_name().map_or(word.clone(), |name| name.to_string_lossy().into())
        };
        self.words.iter().map(short).collect::<Vec<_>>().join(" ")
    }
}

impl Client {
    pub(crate) fn new(program: Program) -> Self {
        Self { program, process: None, expected: None }
    }

    fn greeted(&self) -> Result<Process, String> {
        let mut process = Process::start(&self.program.words)
            .map_err(|cause| format!("it cannot be started: {cause}"))?;
        let patience = STARTING * self.program.patience;
        wait_for(&mut process, "info", patience, |message| {
            matches!(message, FromBot::Info { .. }).then_some(())
        })?;
        process.send(to_line(&ToBot::Rules { randomizer: "seven_bag".into() }));
        wait_for(&mut process, "ready", patience, |message| {
            matches!(message, FromBot::Ready).then_some(())
        })?;
        Ok(process)
    }

    /// Goes on from its last move if the position follows from that, so that it keeps its search.
    fn show(&mut self, process: &Process, position: &Position) {
        let send = |message: ToBot| process.send(to_line(&message));
        if let Some((landing, mut expected)) = self.expected.take() {
            let new = position.queue().get(expected.queue().len()..).unwrap_or_default();
            new.iter().for_each(|&piece| expected.reveal(piece));
            if expected == *position {
                send(ToBot::Play { r#move: Move::of(landing) });
                return new
                    .iter()
                    .for_each(|&piece| send(ToBot::NewPiece { piece: Letter(piece) }));
            }
            send(ToBot::Stop);
        }
        send(ToBot::Start(Start::of(position)));
    }

    fn ask(&mut self, process: &mut Process, position: &Position) -> Result<Decision, String> {
        self.show(process, position);
        sleep(self.program.think);
        let (patience, start) = (self.program.patience, Instant::now());
        let (moves, info) = loop {
            process.send(to_line(&ToBot::Suggest));
            let (moves, info) =
                wait_for(process, "suggestion", patience, |message| match message {
                    FromBot::Suggestion { moves, move_info } => Some((moves, move_info)),
                    _ => None,
                })?;
            if !moves.is_empty() {
                break (moves, info);
            }
            if start.elapsed() > patience {
                return Err(format!(
                    "it had no move to suggest, though asked again for {patience:?}"
                ));
            }
            sleep(ASK_AGAIN_AFTER);
        };
        let known = position.moves();
        // A move that tops out is not among the known ones, but it is no foul.
        let is_legal = |landing: &Landing| {
            known.contains(landing)
                || (landing.placement.y() >= position.rules().size().height()
                    && position.inputs_to(*landing).is_some())
        };
        let legal: Vec<Landing> = moves
            .iter()
            .take(known.len().max(100))
            .filter_map(|own| own.landing())
            .filter(is_legal)
            .collect();
        let Some(&landing) = legal.first() else {
            return Err(format!(
                "it suggested an illegal move, {}: {}",
                to_line(&moves[0]).trim_end(),
                fault(moves[0], position, &known)
            ));
        };
        let mut after = *position;
        let _ = after.play(landing);
        self.expected = Some((landing, after));
        let remark = excerpt(info["extra"].as_str().unwrap_or_default(), 500);
        Ok(Decision::suggested(&self.program.name(), position, &legal, remark))
    }
}

fn fault(illegal: Move, position: &Position, legal: &[Landing]) -> String {
    let Some(landing) = illegal.landing() else { return "the piece is outside the board".into() };
    match { *position }.play(landing) {
        Err(cause) => cause.to_string(),
        Ok(_) if legal.iter().any(|other| other.placement == landing.placement) => {
            "the piece cannot get there with that spin".into()
        }
        Ok(_) => "no keys take the piece there".into(),
    }
}

/// Waits for the message of this name, which `wanted` picks out.
fn wait_for<T>(
    process: &mut Process,
    name: &str,
    patience: Duration,
    wanted: impl Fn(FromBot) -> Option<T>,
) -> Result<T, String> {
    let (deadline, mut unread) = (Instant::now() + patience, String::new());
    for _ in 0..=MOST_STRAY_LINES {
        let text = match process.receive(deadline) {
            Ok(Line::Text(text)) => text,
            Ok(Line::TooLong) => {
                return Err("it flooded its output with a line over the limit of 1 MiB".into());
            }
            // A child of the program can keep its output open after it has gone.
            Err(RecvTimeoutError::Timeout) if process.has_gone() => return Err(process.fate()),
            Err(RecvTimeoutError::Timeout) => {
                return Err(format!("it hung: no `{name}` came within {patience:?}{unread}"));
            }
            Err(RecvTimeoutError::Disconnected) => return Err(process.fate()),
        };
        match serde_json::from_str(&text).map(|message| match message {
            FromBot::Error { reason } => {
                Err(format!("it refused the rules: {}", excerpt(&reason, 100)))
            }
            message => Ok(wanted(message)),
        }) {
            Ok(Ok(None)) => {}
            Ok(Ok(Some(found))) => return Ok(found),
            Ok(Err(refusal)) => return Err(refusal),
            Err(cause) if type_of(&text) == name => {
                return Err(format!(
                    "its `{name}` is malformed: {}",
                    excerpt(&cause.to_string(), 200)
                ));
            }
            Err(cause) => {
                unread = format!(
                    "; it wrote \"{}\", which is no message ({})",
                    excerpt(&text, 60),
                    excerpt(&cause.to_string(), 100)
                )
            }
        }
    }
    Err(format!("it flooded its output with over {MOST_STRAY_LINES} lines and no `{name}`"))
}

impl Player for Client {
    fn decide(&mut self, position: &Position) -> Result<Decision, Forfeit> {
        let mut process =
            self.process.take().map_or_else(|| self.greeted(), Ok).map_err(Forfeit)?;
        let decision = self.ask(&mut process, position).map_err(Forfeit)?;
        self.process = Some(process);
        Ok(decision)
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.process.iter().for_each(|process| process.send(to_line(&ToBot::Quit)));
    }
}
