//! One bot's game, as a film that can be wound both ways.

use std::collections::VecDeque;

use balok_bots::{Bot, Decision, Engine, Feature, Kernel};
use balok_coach::{Stage, Step};
use balok_core::{Board, Game, Input, Piece, Randomizer, Replay, Rules};

/// The positions kept for going back. The ones between them are played again when needed.
const HISTORY: usize = 1000;

/// The game just before a piece is placed.
#[derive(Clone)]
struct Position {
    board: Board,
    upcoming: Randomizer,
    pieces: u64,
    lines: u64,
}

/// One moment of a piece's turn.
#[derive(Clone, Copy)]
pub(super) enum Frame {
    Thinking(Step),
    /// The piece is on its way, after this many inputs.
    Moving(usize),
}

pub(super) struct Lane {
    engine: Engine,
    position: Position,
    history: VecDeque<Position>,
    decision: Decision,
    inputs: Vec<Input>,
    /// Empty when nothing fits.
    frames: Vec<Frame>,
    cursor: usize,
}

impl Lane {
    pub(super) fn new(bot: Bot, board: &Board, upcoming: Randomizer, preview: usize) -> Self {
        let mut lane = Self {
            engine: Engine::new(&bot, board.size(), Kernel::Auto).with_preview(preview),
            decision: bot.decide(board, upcoming.clone().draw()),
            position: Position { board: *board, upcoming, pieces: 0, lines: 0 },
            history: VecDeque::new(),
            inputs: Vec::new(),
            frames: Vec::new(),
            cursor: 0,
        };
        lane.think();
        lane
    }

    /// Works out the frames of the piece in play.
    fn think(&mut self) {
        let queue: Vec<Piece> = self.upcoming().take(1 + self.engine.preview()).collect();
        self.decision = self.bot().decide_ahead(self.board(), queue[0], &queue[1..]);
        self.frames = Step::all(&self.decision).into_iter().map(Frame::Thinking).collect();
        self.cursor = 0;
        let Some(choice) = self.decision.choice() else { return };
        let target = self.decision.candidates()[choice].placement;
        self.inputs = self.game_after(0).inputs_towards(target);
        self.inputs
            .extend(std::iter::repeat_n(Input::Down, self.board().size().height() - target.y()));
        if self.decision.candidates()[choice].features.get(Feature::Lines) > 0.0 {
            // One more frame, in which the full rows flash.
            self.inputs.push(Input::Drop);
        }
        self.frames.extend((0..=self.inputs.len()).map(Frame::Moving));
    }

    /// The real game after some of the inputs that place the piece.
    pub(super) fn game_after(&self, inputs: usize) -> Game {
        let mut game =
            Game::on_board(Rules::classic(self.board().size()), self.board(), self.upcoming());
        for &input in &self.inputs[..inputs] {
            game.input(input);
        }
        game
    }

    /// Goes to the start of the piece after so many, or as near as the game and its history reach.
    pub(super) fn go_to(&mut self, pieces: u64) {
        let before = self.position.pieces;
        while self.position.pieces > pieces {
            let Some(earlier) = self.history.pop_back() else { break };
            self.position = earlier;
        }
        let stays_over = self.is_over() && self.position.pieces == before;
        if self.position.pieces < pieces && !stays_over {
            self.play(pieces - self.position.pieces);
        }
        self.cursor = 0;
        if self.position.pieces != before {
            self.think();
        }
    }

    fn play(&mut self, count: u64) {
        let start = self.position.clone();
        let position = &mut self.position;
        let batch: Vec<Piece> =
            position.upcoming.clone().take(count as usize + self.engine.preview()).collect();
        let run = self.engine.play_some(&mut position.board, &batch, count as usize);
        position.upcoming.by_ref().take(run.pieces as usize).for_each(drop);
        position.pieces += run.pieces;
        position.lines += run.lines;
        if run.pieces > 0 {
            self.remember(start);
        }
    }

    fn remember(&mut self, position: Position) {
        if self.history.len() == HISTORY {
            self.history.pop_front();
        }
        self.history.push_back(position);
    }

    /// Takes up the game where the user left it, with each of their moves in the history.
    pub(super) fn continue_from(&mut self, replay: &Replay) {
        for played in replay.moves().iter().filter(|played| !played.lock.topped_out) {
            self.remember(self.position.clone());
            let position = &mut self.position;
            position.lines +=
                position.board.play(played.lock.placement).expect("it was played") as u64;
            position.upcoming.draw();
            position.pieces += 1;
        }
        self.think();
    }

    pub(super) fn bot(&self) -> &Bot {
        self.decision.bot()
    }

    pub(super) fn board(&self) -> &Board {
        &self.position.board
    }

    pub(super) fn upcoming(&self) -> Randomizer {
        self.position.upcoming.clone()
    }

    pub(super) fn pieces(&self) -> u64 {
        self.position.pieces
    }

    pub(super) fn lines(&self) -> u64 {
        self.position.lines
    }

    pub(super) fn decision(&self) -> &Decision {
        &self.decision
    }

    pub(super) fn is_over(&self) -> bool {
        self.frames.is_empty()
    }

    pub(super) fn frame(&self) -> Option<Frame> {
        self.frames.get(self.cursor).copied()
    }

    /// The steps of the search up to the one in view.
    pub(super) fn steps_so_far(&self) -> impl DoubleEndedIterator<Item = Step> {
        self.frames.iter().take(self.cursor + 1).filter_map(|frame| match frame {
            Frame::Thinking(step) => Some(*step),
            Frame::Moving(_) => None,
        })
    }

    /// How long the frame stays in view, in thousandths of a trial. Conclusions need reading.
    pub(super) fn frame_cost(&self) -> u64 {
        match self.frame() {
            Some(Frame::Thinking(Step { stage: Stage::Choice, .. })) => 6000,
            Some(Frame::Thinking(Step { stage: Stage::RotationWinner | Stage::Final, .. })) => 3000,
            Some(Frame::Moving(done)) if self.inputs.get(done) == Some(&Input::Down) => 150,
            Some(Frame::Moving(done)) if done < self.inputs.len() => 500,
            _ => 1000,
        }
    }

    /// Moves to the first of these frames that passes the test, and says whether there was one.
    fn seek(&mut self, mut among: impl Iterator<Item = usize>, test: fn(Frame) -> bool) -> bool {
        among.find(|&at| test(self.frames[at])).map(|at| self.cursor = at).is_some()
    }

    pub(super) fn next_frame(&mut self) -> bool {
        self.seek(self.cursor + 1..self.frames.len(), |_| true)
    }

    pub(super) fn previous_frame(&mut self) -> bool {
        self.seek((0..self.cursor).rev(), |_| true)
    }

    pub(super) fn next_stop(&mut self) -> bool {
        self.seek(self.cursor + 1..self.frames.len(), is_stop)
    }

    pub(super) fn previous_stop(&mut self) -> bool {
        self.seek((0..self.cursor).rev(), is_stop)
    }

    pub(super) fn show_choice(&mut self) {
        self.seek((0..self.frames.len()).rev(), is_stop);
    }

    pub(super) fn show_last_frame(&mut self) {
        self.seek((0..self.frames.len()).rev(), |_| true);
    }
}

/// Where stepping by rotation stops: at each rotation's winner, and at the choice.
fn is_stop(frame: Frame) -> bool {
    matches!(frame, Frame::Thinking(Step { stage: Stage::RotationWinner | Stage::Choice, .. }))
}
