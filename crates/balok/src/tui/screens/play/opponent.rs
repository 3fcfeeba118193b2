//! The bot on the other side in versus. It thinks on a thread, so that no key waits for it.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use balok_core::{Board, Landing, Position, Randomizer, Replay, Rules};
use balok_lab::{Forfeit, take_turn};

use crate::contender::Contender;

/// The steps of the pace, in pieces a second.
const PACES: [f64; 12] = [0.1, 0.25, 0.5, 0.75, 1.0, 1.25, 1.5, 2.0, 3.0, 4.0, 6.0, 10.0];

/// How long a move that is due is waited for, before the game goes on without it.
const BRIEF: Duration = Duration::from_millis(4);

#[derive(Clone)]
pub(crate) struct OpponentSetup {
    pub(crate) contender: Contender,
    /// Pieces a second.
    pub(crate) pace: f64,
}

impl OpponentSetup {
    pub(crate) const USUAL_PACE: f64 = 0.5;
}

pub(super) struct Opponent {
    pub(super) name: String,
    pub(super) replay: Replay,
    pub(super) pace: f64,
    pub(super) forfeit: Option<Forfeit>,
    /// The milliseconds since its last piece.
    waited: u64,
    /// Fields drop in order, so the thread finds its channel closed before it is waited for.
    questions: Sender<Position>,
    answers: Receiver<Result<Option<Landing>, Forfeit>>,
    _thread: Joined,
}

/// Waits for a thread, so that a program outside is ended before Balok is.
struct Joined(Option<JoinHandle<()>>);

impl Drop for Joined {
    fn drop(&mut self) {
        self.0.take().map(JoinHandle::join);
    }
}

impl Opponent {
    /// It gets the same pieces as the player, and stays at level 1.
    pub(super) fn new(setup: &OpponentSetup, rules: Rules, seed: u64) -> Self {
        let ((questions, asked), (answered, answers)) = (mpsc::channel(), mpsc::channel());
        let mut player = setup.contender.player();
        let thread = thread::spawn(move || {
            let _ =
                asked.iter().try_for_each(|position| answered.send(player.choose(&position)).ok());
        });
        let rules = crate::flags::endless(rules.size()).expect("the player's rules have this size");
        let opponent = Self {
            name: setup.contender.name(),
            replay: Replay::resuming(rules, &Board::empty(rules.size()), Randomizer::bag(seed, 0)),
            pace: setup.pace,
            forfeit: None,
            waited: 0,
            questions,
            answers,
            _thread: Joined(Some(thread)),
        };
        opponent.ask();
        opponent
    }

    fn ask(&self) {
        // The thread only ends once this end of the channel is gone.
        let _ = self.questions.send(self.replay.game().position());
    }

    pub(super) fn has_lost(&self) -> bool {
        self.forfeit.is_some() || self.replay.game().is_over()
    }

    /// The milliseconds until it places a piece.
    pub(super) fn next_move(&self) -> u64 {
        self.interval().saturating_sub(self.waited).max(1)
    }

    fn interval(&self) -> u64 {
        (1000.0 / self.pace) as u64
    }

    pub(super) fn change_pace(&mut self, faster: bool) {
        let next = match faster {
            true => PACES.into_iter().find(|&pace| pace > self.pace),
            false => PACES.into_iter().rfind(|&pace| pace < self.pace),
        };
        self.pace = next.unwrap_or(self.pace);
    }

    /// Lets time pass, and gives the rows that it sends.
    pub(super) fn advance(&mut self, milliseconds: u64) -> u32 {
        self.waited += milliseconds;
        if self.waited < self.interval() || self.has_lost() {
            return 0;
        }
        let answer = match self.answers.recv_timeout(BRIEF) {
            Ok(answer) => answer,
            Err(RecvTimeoutError::Timeout) => return 0,
            Err(RecvTimeoutError::Disconnected) => Err(Forfeit("it stopped thinking".into())),
        };
        self.waited %= self.interval();
        let sent = answer.map(|landing| take_turn(&mut self.replay, landing));
        self.forfeit = sent.clone().err();
        if !self.has_lost() {
            self.ask();
        }
        sent.unwrap_or(0)
    }
}
