//! The bot on the other side in versus.

use balok_bots::NoMove;
use balok_core::{Board, Game, Landing, Lock, Position, Randomizer, Replay, Rules};

/// A bot's game beside the player's. It places a piece whenever one is due and its move has come.
#[derive(Clone, Debug)]
pub struct Opponent {
    replay: Replay,
    pace: f64,
    /// The milliseconds since its last piece.
    waited: u64,
    turn: Turn,
}

#[derive(Clone, Debug)]
enum Turn {
    ToBeAsked,
    Asked,
    /// With no move where every move tops out.
    Ready(Option<Landing>),
    Left(NoMove),
}

impl Opponent {
    /// The steps of its pace, in pieces a second.
    pub const PACES: &[f64] = &[0.1, 0.25, 0.5, 0.75, 1.0, 1.25, 1.5, 2.0, 3.0, 4.0, 6.0, 10.0];

    /// The pace unless another is asked for.
    pub const USUAL_PACE: f64 = 0.5;

    /// It gets the player's pieces on an empty board, and stays at level 1.
    pub(super) fn new(rules: Rules, pieces: Randomizer) -> Self {
        let replay =
            Replay::resuming(rules.endless().without_margin(), &Board::empty(rules.size()), pieces);
        Self { replay, pace: Self::USUAL_PACE, waited: 0, turn: Turn::ToBeAsked }
    }

    /// Its game, with the history.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// Its game as it stands.
    pub fn game(&self) -> &Game {
        self.replay.game()
    }

    /// Pieces a second.
    pub fn pace(&self) -> f64 {
        self.pace
    }

    /// Why it has stopped playing, if that was not a top-out.
    pub fn departure(&self) -> Option<&NoMove> {
        if let Turn::Left(cause) = &self.turn { Some(cause) } else { None }
    }

    /// The next step of the [paces](Self::PACES) above a pace, or else below it.
    pub fn next_pace(pace: f64, faster: bool) -> f64 {
        let mut steps = Self::PACES.iter().copied();
        let next = if faster { steps.find(|&it| it > pace) } else { steps.rfind(|&it| it < pace) };
        next.unwrap_or(pace)
    }

    pub(super) fn set_pace(&mut self, pace: f64) {
        self.pace = pace.max(Self::PACES[0]).min(Self::PACES[Self::PACES.len() - 1]);
    }

    pub(super) fn has_lost(&self) -> bool {
        self.departure().is_some() || self.game().is_over()
    }

    pub(super) fn receive(&mut self, rows: u32) {
        self.replay.receive(rows);
    }

    pub(super) fn take_question(&mut self) -> Option<Position> {
        if !matches!(self.turn, Turn::ToBeAsked) || self.has_lost() {
            return None;
        }
        let position = Some(self.game().position()).filter(|it| !it.moves().is_empty());
        self.turn = if position.is_some() { Turn::Asked } else { Turn::Ready(None) };
        position
    }

    pub(super) fn answer(&mut self, answer: Result<Option<Landing>, NoMove>) {
        if matches!(self.turn, Turn::Asked) {
            self.turn = match answer {
                Ok(landing) => Turn::Ready(landing),
                Err(NoMove::Stopped) => Turn::ToBeAsked,
                Err(cause) => Turn::Left(cause),
            };
        }
    }

    /// The milliseconds until its next piece is due. It is 0 while that waits for its move.
    pub(super) fn next_move(&self) -> u64 {
        self.interval().saturating_sub(self.waited)
    }

    fn interval(&self) -> u64 {
        (1000.0 / self.pace) as u64
    }

    /// Lets time pass, and gives the lock of a piece that it places.
    pub(super) fn advance(&mut self, milliseconds: u64) -> Option<Lock> {
        self.waited += milliseconds;
        let (Turn::Ready(landing), 0) = (&self.turn, self.next_move()) else { return None };
        let lock = self.replay.turn(*landing);
        (self.waited, self.turn) = (self.waited % self.interval(), Turn::ToBeAsked);
        lock
    }
}
