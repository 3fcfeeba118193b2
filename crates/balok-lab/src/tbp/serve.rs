//! Balok as the bot.

use std::io::{self, BufRead, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use balok_bots::{Bot, Decision, Limits};
use balok_core::{Landing, Rules};
use serde_json::json;

use super::followed::{Excerpt, Followed};
use super::message::{FromBot, Move, ToBot, to_line, type_of};
use crate::Budget;
use crate::program::lines::{self, Line};

/// The first that the game finds legal is played, so a few are enough.
const MOST_SUGGESTED: usize = 12;

/// What a served bot says to people.
pub trait Voice {
    /// Why it chose its move, for `move_info`.
    fn reason(&self, decision: &Decision) -> String;

    /// Tells of a line of input that was not as the protocol has it.
    fn complain(&self, complaint: &str);
}

struct Server<'a> {
    rules: Rules,
    bot: &'a Bot,
    budget: Budget,
    /// `None` between games.
    game: Option<Followed>,
    search: Option<Pondering>,
}

/// Thinking about one position, on a thread, until it is asked for or dropped.
struct Pondering {
    excerpt: Excerpt,
    stop: Arc<AtomicBool>,
    thread: Option<JoinHandle<(Decision, Duration)>>,
    found: Option<(Decision, Duration)>,
}

/// Answers messages until `quit` or the end of the input.
pub fn serve(
    bot: &Bot,
    budget: Budget,
    voice: &dyn Voice,
    input: impl BufRead,
    output: impl Write,
) -> io::Result<()> {
    serve_under(Rules::VERSUS, bot, budget, voice, input, output)
}

/// Like [`serve()`], for a game with other kicks, spins and attacks than those of modern rules.
pub fn serve_under(
    rules: Rules,
    bot: &Bot,
    budget: Budget,
    voice: &dyn Voice,
    mut input: impl BufRead,
    mut output: impl Write,
) -> io::Result<()> {
    let mut send = |message: FromBot| {
        output.write_all(to_line(&message).as_bytes()).and_then(|()| output.flush())
    };
    send(FromBot::Info {
        name: format!("Balok {}", bot.name()).into(),
        version: env!("CARGO_PKG_VERSION").into(),
        author: "Balok".into(),
        features: json!([]),
    })?;
    let mut server = Server { rules, bot, budget, game: None, search: None };
    for number in 1_u64.. {
        let line = match lines::read(&mut input)? {
            None => break,
            Some(Line::TooLong) => {
                voice
                    .complain(&format!("line {number} is over the limit of 1 MiB, and is skipped"));
                input.skip_until(b'\n')?;
                continue;
            }
            Some(Line::Text(text)) if text.is_empty() => continue,
            Some(Line::Text(text)) => text,
        };
        let followed = match serde_json::from_str(&line) {
            Ok(ToBot::Quit) => break,
            Ok(ToBot::Rules { .. }) => send(FromBot::Ready).map(|()| Ok(None))?,
            Ok(ToBot::Suggest) => send(server.suggestion(voice)).map(|()| Ok(None))?,
            Ok(message) => server.follow(message),
            Err(cause) => Err(cause.to_string().replace("line 1 ", "")),
        };
        match followed {
            Ok(None) => {}
            Ok(Some(oddity)) => {
                voice.complain(&format!("line {number} is played, though {oddity}"))
            }
            Err(cause) => {
                let outcome = server.miss(&type_of(&line));
                let cause = lines::excerpt(&cause, 300);
                voice.complain(&format!("line {number} is skipped: {cause}{outcome}"));
            }
        }
    }
    Ok(())
}

impl Server<'_> {
    /// Gives anything that was odd about a move.
    fn follow(&mut self, message: ToBot) -> Result<Option<String>, String> {
        let mut oddity = None;
        match (message, &mut self.game) {
            (ToBot::Start(start), game) => *game = Some(Followed::start(self.rules, &start)?),
            (ToBot::Stop, game) => *game = None,
            (ToBot::Play { r#move }, Some(game)) => {
                let landing = Move::read(&r#move)?.landing(self.rules);
                oddity = game.play(landing.ok_or("the move is outside the board")?)?;
            }
            (ToBot::NewPiece { piece }, Some(game)) => game.reveal(piece.0),
            (ToBot::Incoming { rows }, Some(game)) => game.incoming = rows,
            (ToBot::Play { .. } | ToBot::NewPiece { .. }, None) => {
                return Err("no game has been started".into());
            }
            _ => return Ok(None),
        }
        self.search = None;
        // A search to a budget of nodes is not cut short, so it waits until it is wanted.
        if !matches!(self.budget, Budget::Nodes(_)) {
            self.think();
        }
        Ok(oddity)
    }

    /// Forgets what is no longer known once a message of this type was of no use, since moves for
    /// an old board would only be wrong. Gives the end of a sentence that says so.
    fn miss(&mut self, message_type: &str) -> &'static str {
        match (message_type, &mut self.game) {
            ("start" | "play", Some(_)) => {
                (self.game, self.search) = (None, None);
                "; there is no game until the next `start`"
            }
            ("new_piece", Some(game)) => {
                game.miss_a_piece();
                "; the queue ends here until the next `start`"
            }
            _ => "",
        }
    }

    fn think(&mut self) {
        if self.search.is_none() {
            let excerpt = self.game.as_ref().and_then(Followed::excerpt);
            self.search =
                excerpt.map(|asked| Pondering::begin(self.bot.clone(), asked, self.budget));
        }
    }

    fn suggestion(&mut self, voice: &dyn Voice) -> FromBot {
        self.think();
        let found =
            self.search.as_mut().and_then(|search| Some((search.excerpt, search.finish()?)));
        let Some((excerpt, (decision, time))) = found else {
            let move_info = json!({ "extra": "No piece is in play." });
            return FromBot::Suggestion { moves: Vec::new(), move_info };
        };
        let ranked = decision.ranking().iter().map(|&at| &decision.candidates()[at]);
        let move_info = json!({
            "nodes": decision.nodes(),
            "nps": (decision.nodes() as f64 / time.as_secs_f64().max(1e-6)).round(),
            "depth": ranked.clone().next().map_or(0, |choice| 1 + choice.plan.len()),
            "extra": voice.reason(decision),
        });
        let mut landings: Vec<Landing> = ranked.map(|candidate| candidate.landing()).collect();
        if landings.is_empty() {
            landings = excerpt.last_resorts();
        }
        let in_words = |landing| json!(Move::of(excerpt.on_the_board(landing)));
        let moves = landings.into_iter().take(MOST_SUGGESTED).map(in_words).collect();
        FromBot::Suggestion { moves, move_info }
    }
}

impl Pondering {
    fn begin(bot: Bot, excerpt: Excerpt, budget: Budget) -> Self {
        let stop = Arc::new(AtomicBool::new(false));
        let (is_stopped, start) = (Arc::clone(&stop), Instant::now());
        let thread = std::thread::spawn(move || {
            let position = &excerpt.position;
            let decision = match budget {
                Budget::Nodes(_) => bot.think(position, Limits::default()),
                Budget::Time(time) => bot.think(
                    position,
                    Limits::default().for_as_long_as(&mut || {
                        !is_stopped.load(Relaxed) && start.elapsed() < time
                    }),
                ),
                Budget::Usual => bot.think(
                    position,
                    Limits::default().for_as_long_as(&mut || !is_stopped.load(Relaxed)),
                ),
            };
            (decision, start.elapsed())
        });
        Self { excerpt, stop, thread: Some(thread), found: None }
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
impl Drop for Pondering {
    fn drop(&mut self) {
        self.finish();
    }
}
