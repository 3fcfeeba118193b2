//! Balok as the bot.

use std::collections::VecDeque;
use std::io::{BufRead, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use balok_bots::{Bot, Decision};
use balok_coach::Narrator;
use balok_core::{Piece, Position};
use serde_json::json;

use super::lines::{self, Line};
use super::message::{FromBot, Move, ToBot, to_line, type_of};
use crate::flags::Budget;
use crate::print;

/// The first that the game finds legal is played, so a few are enough.
const MOST_SUGGESTED: usize = 12;

struct Server<'a> {
    bot: &'a Bot,
    budget: Budget,
    /// `None` between games.
    position: Option<Position>,
    /// The pieces that wait for room in the position's queue.
    later: VecDeque<Piece>,
    search: Option<Search>,
}

/// Thinking about one position, on a thread, until it is asked for or dropped.
struct Search {
    stop: Arc<AtomicBool>,
    thread: Option<JoinHandle<(Decision, Duration)>>,
    found: Option<(Decision, Duration)>,
}

/// Answers messages until `quit` or the end of the input.
pub(crate) fn serve(
    bot: &Bot,
    budget: Budget,
    narrator: &Narrator,
    mut input: impl BufRead,
    mut output: impl Write,
) -> Result<()> {
    let mut send = |message: FromBot| {
        let sent = output.write_all(to_line(&message).as_bytes()).and_then(|()| output.flush());
        sent.context("cannot write to standard output")
    };
    send(FromBot::Info {
        name: format!("Balok {}", bot.name()),
        version: env!("CARGO_PKG_VERSION").into(),
        author: "Balok".into(),
        features: Vec::new(),
    })?;
    let mut server = Server { bot, budget, position: None, later: VecDeque::new(), search: None };
    for number in 1_u64.. {
        let line = match lines::read(&mut input).context("cannot read standard input")? {
            None => break,
            Some(Line::TooLong) => {
                print::note(format!("line {number} is over the limit of 1 MiB, and is skipped"));
                input.skip_until(b'\n')?;
                continue;
            }
            Some(Line::Text(text)) if text.is_empty() => continue,
            Some(Line::Text(text)) => text,
        };
        let followed = match serde_json::from_str(&line) {
            Ok(ToBot::Quit) => break,
            Ok(ToBot::Rules { .. }) => Ok(send(FromBot::Ready)?),
            Ok(ToBot::Suggest) => Ok(send(server.suggestion(narrator))?),
            Ok(message) => server.follow(message),
            Err(cause) => Err(cause.to_string().replace("line 1 ", "")),
        };
        if let Err(cause) = followed {
            if type_of(&line) == "start" {
                // Moves for the game before it would only be wrong.
                (server.position, server.search) = (None, None);
            }
            print::note(format!("line {number} is skipped: {}", lines::excerpt(&cause, 300)));
        }
    }
    Ok(())
}

impl Server<'_> {
    fn follow(&mut self, message: ToBot) -> Result<(), String> {
        match (message, &mut self.position) {
            (ToBot::Start(start), _) => {
                let (position, later) = start.position()?;
                (self.position, self.later) = (Some(position), later.into());
            }
            (ToBot::Stop, position) => *position = None,
            (ToBot::Play { r#move }, Some(position)) => {
                let landing = r#move.landing().ok_or("the move is outside the board")?;
                position
                    .play(landing)
                    .map_err(|cause| format!("the move cannot be played: {cause}"))?;
            }
            (ToBot::NewPiece { piece }, Some(_)) => self.later.push_back(piece.0),
            (ToBot::Play { .. } | ToBot::NewPiece { .. }, None) => {
                return Err("no game has been started".into());
            }
            _ => return Ok(()),
        }
        if let Some(position) = &mut self.position {
            let room = (Position::LONGEST_QUEUE - position.queue().len()).min(self.later.len());
            self.later.drain(..room).for_each(|piece| position.reveal(piece));
        }
        self.search = None;
        // A search to a budget of nodes cannot be stopped, so it waits until it is wanted.
        if !matches!(self.budget, Budget::Nodes(_)) {
            self.think();
        }
        Ok(())
    }

    fn think(&mut self) {
        let position =
            self.position.filter(|position| !position.queue().is_empty() && self.search.is_none());
        if let Some(position) = position {
            self.search = Some(Search::begin(self.bot.clone(), position, self.budget));
        }
    }

    fn suggestion(&mut self, narrator: &Narrator) -> FromBot {
        self.think();
        let Some((decision, time)) = self.search.as_mut().and_then(Search::finish) else {
            return FromBot::Suggestion {
                moves: Vec::new(),
                move_info: json!({ "extra": "No piece is in play." }),
            };
        };
        let best =
            decision.ranking().iter().take(MOST_SUGGESTED).map(|&at| &decision.candidates()[at]);
        let move_info = json!({
            "nodes": decision.nodes(),
            "nps": (decision.nodes() as f64 / time.as_secs_f64().max(1e-6)).round(),
            "depth": best.clone().next().map_or(0, |choice| 1 + choice.plan.len()),
            "extra": narrator.reason(decision),
        });
        FromBot::Suggestion {
            moves: best.map(|candidate| Move::of(candidate.landing())).collect(),
            move_info,
        }
    }
}

impl Search {
    fn begin(bot: Bot, position: Position, budget: Budget) -> Self {
        let stop = Arc::new(AtomicBool::new(false));
        let (is_stopped, start) = (Arc::clone(&stop), Instant::now());
        let thread = std::thread::spawn(move || {
            let decision = match budget {
                Budget::Nodes(_) => bot.decide_in(&position),
                Budget::Time(time) => bot.decide_while(&position, || {
                    !is_stopped.load(Relaxed) && start.elapsed() < time
                }),
                Budget::Usual => bot.decide_while(&position, || !is_stopped.load(Relaxed)),
            };
            (decision, start.elapsed())
        });
        Self { stop, thread: Some(thread), found: None }
    }

    fn finish(&mut self) -> Option<&(Decision, Duration)> {
        self.stop.store(true, Relaxed);
        if let Some(thread) = self.thread.take() {
            self.found = thread.join().ok();
        }
        self.found.as_ref()
    }
}

/// It waits for the thread, so that a burst of messages cannot pile up searches.
impl Drop for Search {
    fn drop(&mut self) {
        self.finish();
    }
}
