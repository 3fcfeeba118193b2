//! A player on a thread of its own, so that nothing has to wait for it.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use balok_bots::{Decision, NoMove, Player};
use balok_core::{Message, Position};

use crate::suspension::{self, TICK};

/// A player that has not been asked for this long is told to rest: its game is paused or slow, and
/// a program that thinks on can take a gigabyte a second.
const LONGEST_IDLE: Duration = Duration::from_millis(400);

type Answer = Result<Decision, NoMove>;

/// A player that thinks on a thread of its own. Only the latest question is answered, and it is told
/// to [rest](Player::rest) when none has come for a while.
pub struct Background {
    latest: Arc<AtomicU64>,
    /// It is taken only to end the thread.
    questions: Option<Sender<(u64, Position)>>,
    answers: Receiver<(u64, Answer)>,
    thread: Option<JoinHandle<()>>,
}

impl Background {
    /// Starts the player's thread.
    pub fn new(mut player: Box<dyn Player>) -> Self {
        let (questions, asked) = mpsc::channel::<(u64, Position)>();
        let (answered, answers) = mpsc::channel();
        let latest = Arc::new(AtomicU64::new(0));
        let wanted = Arc::clone(&latest);
        let thread = thread::spawn(move || {
            while let Some((number, position)) = next_question(&asked, &mut *player) {
                let mut is_outdated = || wanted.load(Relaxed) != number;
                if !is_outdated() {
                    let _ = answered.send((number, player.decide(&position, &mut is_outdated)));
                }
            }
        });
        Self { latest, questions: Some(questions), answers, thread: Some(thread) }
    }

    /// Has it think about a position that has a move, and give up any earlier one.
    pub fn ask(&mut self, position: &Position) {
        let number = self.withdraw_question();
        if let Some(questions) = &self.questions {
            // If the thread has gone, `answer` says so.
            let _ = questions.send((number, *position));
        }
    }

    /// The answer to the latest question, if it comes within this time.
    pub fn answer(&mut self, within: Duration) -> Option<Answer> {
        let deadline = Instant::now() + within;
        loop {
            match self.answers.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok((number, answer)) if number == self.latest.load(Relaxed) => return Some(answer),
                Ok(_) => {}
                Err(RecvTimeoutError::Timeout) => return None,
                Err(RecvTimeoutError::Disconnected) => {
                    let fault = Message::new("player-gone", "it stopped thinking");
                    return Some(Err(NoMove::Forfeit(fault)));
                }
            }
        }
    }

    /// Gives the number for the next question.
    fn withdraw_question(&self) -> u64 {
        self.latest.fetch_add(1, Relaxed) + 1
    }
}

/// Waits for a question, and has the player rest if none comes soon.
fn next_question<T>(asked: &Receiver<T>, player: &mut dyn Player) -> Option<T> {
    let idle_since = Instant::now();
    while idle_since.elapsed() < LONGEST_IDLE && !suspension::is_requested() {
        match asked.recv_timeout(TICK) {
            Err(RecvTimeoutError::Timeout) => {}
            question => return question.ok(),
        }
    }
    player.rest();
    asked.recv().ok()
}

impl Player for Background {
    fn decide(&mut self, position: &Position, should_stop: &mut dyn FnMut() -> bool) -> Answer {
        self.ask(position);
        while !should_stop() {
            if let Some(answer) = self.answer(TICK) {
                return answer;
            }
        }
        self.withdraw_question();
        Err(NoMove::Stopped)
    }
}

/// It waits for the thread, so that a program outside is ended before Balok is.
impl Drop for Background {
    fn drop(&mut self) {
        self.withdraw_question();
        self.questions = None;
        self.thread.take().map(JoinHandle::join);
    }
}
