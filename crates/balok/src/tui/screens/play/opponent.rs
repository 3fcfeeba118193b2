//! The bot on the other side in versus. It thinks on a thread, so that no key waits for it.

use std::time::Duration;

use balok_core::{Board, Randomizer, Replay, Rules};
use balok_lab::{Background, NoMove, take_turn};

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
    /// Why it has stopped playing, if it has not topped out.
    pub(super) no_move: Option<NoMove>,
    /// The milliseconds since its last piece.
    waited: u64,
    player: Background,
    /// Whether it has been asked for its move, as it is unless every move tops out.
    is_asked: bool,
}

impl Opponent {
    /// It gets the same pieces as the player, and stays at level 1.
    pub(super) fn new(setup: &OpponentSetup, rules: Rules, seed: u64) -> Self {
        let rules = crate::flags::endless(rules.size()).expect("the player's rules have this size");
        let mut opponent = Self {
            name: setup.contender.name(),
            replay: Replay::resuming(rules, &Board::empty(rules.size()), Randomizer::bag(seed, 0)),
            pace: setup.pace,
            no_move: None,
            waited: 0,
            player: setup.contender.in_background(),
            is_asked: false,
        };
        opponent.ask();
        opponent
    }

    fn ask(&mut self) {
        let position = self.replay.game().position();
        self.is_asked = !position.moves().is_empty();
        if self.is_asked {
            self.player.ask(&position);
        }
    }

    pub(super) fn has_lost(&self) -> bool {
        self.no_move.is_some() || self.replay.game().is_over()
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
        let answer = match self.is_asked.then(|| self.player.answer(BRIEF)) {
            Some(Some(answer)) => answer.map(|decision| decision.landing()),
            Some(None) => return 0,
            None => Ok(None),
        };
        self.waited %= self.interval();
        let sent = answer.map(|landing| take_turn(&mut self.replay, landing));
        self.no_move = sent.clone().err();
        if !self.has_lost() {
            self.ask();
        }
        sent.unwrap_or(0)
    }
}
