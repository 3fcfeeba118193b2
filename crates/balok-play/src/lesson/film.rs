//! One piece's turn, frame by frame: the search, and then the piece on its way.

use balok_bots::{Decision, Feature};
use balok_coach::{Stage, Step};
use balok_core::{Game, Input, Landing};

/// How long a trial stays in view. Other frames are measured against this.
pub(super) const TRIAL: u64 = 1000;

/// One moment of a piece's turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frame {
    /// A step of the search.
    Thinking(Step),
    /// The piece is on its way, after this many inputs.
    Moving(usize),
}

/// Where in a film to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cue {
    Start,
    NextFrame,
    PreviousFrame,
    /// Stepping by rotation stops at each rotation's winner, and at the choice.
    NextStop,
    PreviousStop,
    Choice,
    End,
}

/// It is empty when nothing fits.
#[derive(Clone, Debug, Default)]
pub(super) struct Film {
    pub(super) frames: Vec<Frame>,
    /// The keys that place the piece.
    pub(super) inputs: Vec<Input>,
    pub(super) cursor: usize,
}

impl Film {
    /// `game` is the one that the piece is to be seen moving in, if it is.
    pub(super) fn of(decision: &Decision, game: Option<&Game>) -> Self {
        // A program outside tells its move, and not how it searched.
        let is_known = |step: &Step| decision.shows_its_search() || step.stage == Stage::Choice;
        let steps = Step::all(decision).into_iter().filter(is_known);
        let mut frames: Vec<Frame> = steps.map(Frame::Thinking).collect();
        let Some((choice, game)) = decision.choice().map(|at| &decision.candidates()[at]).zip(game)
        else {
            return Self { frames, ..Self::default() };
        };
        let inputs = if game.rules().drops_only() {
            let mut inputs = game.inputs_towards(choice.placement);
            let rows = decision.size().height() - choice.placement.y();
            inputs.extend(std::iter::repeat_n(Input::Down, rows));
            // One more frame, in which the full rows flash.
            inputs.extend((choice.features.get(Feature::Lines) > 0.0).then_some(Input::Drop));
            inputs
        } else {
            row_by_row(game, choice.landing())
        };
        frames.extend((0..=inputs.len()).map(Frame::Moving));
        Self { frames, inputs, cursor: 0 }
    }

    pub(super) fn frame(&self) -> Option<Frame> {
        self.frames.get(self.cursor).copied()
    }

    /// How long the frame in view stays. Conclusions need reading, and a falling piece does not.
    pub(super) fn dwell(&self) -> u64 {
        match self.frame() {
            Some(Frame::Thinking(step)) => match step.stage {
                Stage::Choice => 6 * TRIAL,
                Stage::RotationWinner | Stage::Final => 3 * TRIAL,
                _ => TRIAL,
            },
            Some(Frame::Moving(done)) => match self.inputs.get(done) {
                Some(Input::Down) => TRIAL * 3 / 20,
                Some(_) => TRIAL / 2,
                None => TRIAL,
            },
            None => TRIAL,
        }
    }

    /// Goes to a cue, and says whether the film has one.
    pub(super) fn wind_to(&mut self, cue: Cue) -> bool {
        let is_stop = |&at: &usize| match self.frames[at] {
            Frame::Thinking(step) => matches!(step.stage, Stage::RotationWinner | Stage::Choice),
            Frame::Moving(_) => false,
        };
        let (mut all, mut later) = (0..self.frames.len(), self.cursor + 1..self.frames.len());
        let found = match cue {
            Cue::Start => all.next(),
            Cue::NextFrame => later.next(),
            Cue::PreviousFrame => self.cursor.checked_sub(1),
            Cue::NextStop => later.find(is_stop),
            Cue::PreviousStop => (0..self.cursor).rfind(is_stop),
            Cue::Choice => all.rfind(is_stop),
            Cue::End => all.next_back(),
        };
        self.cursor = found.unwrap_or(self.cursor);
        found.is_some()
    }
}

/// The keys of a move up to its lock, with every fall taken a row at a time.
fn row_by_row(game: &Game, landing: Landing) -> Vec<Input> {
    let (mut game, mut inputs) = (game.clone(), Vec::new());
    for key in game.inputs_to(landing).unwrap_or_default() {
        let height =
            game.active().zip(game.ghost()).map_or(0, |(piece, ghost)| piece.y() - ghost.y());
        let (input, times) =
            if matches!(key, Input::Sink | Input::Drop) { (Input::Down, height) } else { (key, 1) };
        for _ in 0..times {
            game.input(input);
            inputs.push(input);
        }
    }
    inputs
}
