//! One bot's game, as a film that can be wound both ways.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use balok_bots::{Bot, Decision, Engine, Feature, Kernel};
use balok_coach::{Stage, Step};
use balok_core::{Game, Input, Landing, Lock, Piece, Replay};
use balok_lab::{Background, NoMove};

use crate::contender::Contender;

/// The positions kept for going back. The ones between them are played again when needed.
const HISTORY: usize = 1000;

/// The game just before a piece is placed, with the totals so far.
#[derive(Clone)]
pub(super) struct Moment {
    pub(super) game: Game,
    pub(super) pieces: u64,
    pub(super) lines: u64,
    pub(super) attack: u64,
}

impl Moment {
    fn count(&mut self, lock: Lock) {
        self.pieces += 1;
        self.lines += lock.lines as u64;
        self.attack += u64::from(lock.clear.attack());
    }
}

/// One moment of a piece's turn.
#[derive(Clone, Copy)]
pub(super) enum Frame {
    Thinking(Step),
    /// The piece is on its way, after this many inputs.
    Moving(usize),
}

enum Mind {
    /// The engine plays the pieces that are not shown.
    Classic(Bot, Box<Engine>),
    Modern(Background),
}

/// A move that has been asked for, and what to do when it comes.
struct Awaited {
    since: Instant,
    /// Picks the frame to show.
    then: fn(&mut Lane),
}

pub(super) struct Lane {
    mind: Mind,
    now: Moment,
    history: VecDeque<Moment>,
    decision: Decision,
    /// While this is set, the decision and the frames are still those of the move before.
    awaited: Option<Awaited>,
    /// The number of pieces that it is playing on towards.
    target: u64,
    pub(super) no_move: Option<NoMove>,
    inputs: Vec<Input>,
    /// Empty when nothing fits.
    frames: Vec<Frame>,
    cursor: usize,
}

impl Lane {
    pub(super) fn new(contender: &Contender, game: Game, preview: usize) -> Self {
        let rules = game.rules();
        let mind = match contender.bot().filter(|_| !rules.is_modern()) {
            Some(bot) => Mind::Classic(
                bot.clone(),
                Box::new(Engine::new(bot, rules.size(), Kernel::Auto).with_preview(preview)),
            ),
            None => Mind::Modern(contender.in_background()),
        };
        let mut lane = Self {
            mind,
            decision: Decision::suggested(&contender.name(), &game.position(), &[], String::new()),
            now: Moment { game, pieces: 0, lines: 0, attack: 0 },
            history: VecDeque::new(),
            awaited: None,
            target: 0,
            no_move: None,
            inputs: Vec::new(),
            frames: Vec::new(),
            cursor: 0,
        };
        lane.think();
        lane
    }

    /// Decides on the piece in play or, under modern rules, asks for that.
    fn think(&mut self) {
        let (game, position) = (&self.now.game, self.now.game.position());
        let decision = match &mut self.mind {
            Mind::Classic(bot, engine) => {
                let queue: Vec<Piece> = game.upcoming().take(1 + engine.preview()).collect();
                bot.decide_ahead(game.board(), queue[0], &queue[1..])
            }
            Mind::Modern(_) if game.is_over() || position.moves().is_empty() => self.no_decision(),
            Mind::Modern(player) => {
                player.ask(&position);
                self.awaited = Some(Awaited { since: Instant::now(), then: |_| {} });
                return;
            }
        };
        self.film(Ok(decision));
    }

    fn no_decision(&self) -> Decision {
        Decision::suggested(self.bot().name(), &self.now.game.position(), &[], String::new())
    }

    /// How long it has been waiting for its bot, if it is.
    pub(super) fn waited(&self) -> Option<Duration> {
        self.awaited.as_ref().map(|awaited| awaited.since.elapsed())
    }

    /// Takes the answers that come before a deadline, and plays on towards its target.
    pub(super) fn listen_until(&mut self, deadline: Instant) {
        while let (Some(Awaited { then, .. }), Mind::Modern(player)) =
            (&self.awaited, &mut self.mind)
        {
            let then = *then;
            let Some(answer) = player.answer(deadline.saturating_duration_since(Instant::now()))
            else {
                return;
            };
            self.film(answer);
            if self.now.pieces < self.target {
                self.show_choice();
                self.place_towards_target();
            }
            self.when_decided(then);
        }
    }

    /// Picks a frame now, or once the move that is awaited has come.
    pub(super) fn when_decided(&mut self, pick: fn(&mut Self)) {
        match &mut self.awaited {
            Some(awaited) => awaited.then = pick,
            None => pick(self),
        }
    }

    /// Works out the frames of the piece in play.
    fn film(&mut self, answer: Result<Decision, NoMove>) {
        (self.awaited, self.no_move) = (None, answer.as_ref().err().cloned());
        self.decision = answer.unwrap_or_else(|_| self.no_decision());
        self.frames = Step::all(&self.decision).into_iter().map(Frame::Thinking).collect();
        self.cursor = 0;
        let Some(choice) = self.decision.choice().map(|at| &self.decision.candidates()[at]) else {
            return;
        };
        self.inputs = match self.mind {
            Mind::Modern(_) => row_by_row(&self.now.game, choice.landing()),
            Mind::Classic(..) => {
                let mut inputs = self.now.game.inputs_towards(choice.placement);
                inputs.extend(std::iter::repeat_n(
                    Input::Down,
                    self.decision.size().height() - choice.placement.y(),
                ));
                // One more frame, in which the full rows flash.
                inputs.extend((choice.features.get(Feature::Lines) > 0.0).then_some(Input::Drop));
                inputs
            }
        };
        self.frames.extend((0..=self.inputs.len()).map(Frame::Moving));
    }

    /// The real game after some of the inputs that place the piece.
    pub(super) fn game_after(&self, inputs: usize) -> Game {
        let mut game = self.now.game.clone();
        for &input in &self.inputs[..inputs] {
            game.input(input);
        }
        game
    }

    /// Goes to the start of the piece after so many, or as near as the game and its history reach.
    pub(super) fn go_to(&mut self, pieces: u64) {
        let before = self.now.pieces;
        while self.now.pieces > pieces {
            let Some(earlier) = self.history.pop_back() else { break };
            self.now = earlier;
        }
        self.target = pieces;
        if self.now.pieces < before {
            self.think();
        }
        match self.mind {
            _ if self.now.pieces >= pieces || self.is_over() => self.cursor = 0,
            Mind::Classic(..) => self.play_by_engine(pieces - self.now.pieces),
            Mind::Modern(_) => self.place_towards_target(),
        }
    }

    fn play_by_engine(&mut self, count: u64) {
        let Mind::Classic(_, engine) = &self.mind else { return };
        let (mut board, mut upcoming) = (*self.now.game.board(), self.now.game.upcoming());
        let batch: Vec<Piece> = upcoming.clone().take(count as usize + engine.preview()).collect();
        let run = engine.play_some(&mut board, &batch, count as usize);
        upcoming.by_ref().take(run.pieces as usize).for_each(drop);
        if run.pieces > 0 {
            self.remember();
            self.now.game = Game::on_board(self.now.game.rules(), &board, upcoming);
            self.now.pieces += run.pieces;
            self.now.lines += run.lines;
        }
        self.think();
    }

    /// Under modern rules, makes the move that was decided on, and asks for the next.
    fn place_towards_target(&mut self) {
        let Some(landing) = self.decision.landing().filter(|_| self.awaited.is_none()) else {
            return;
        };
        self.remember();
        for input in self.now.game.inputs_to(landing).expect("a player's moves have been checked") {
            self.now.game.input(input).into_iter().for_each(|lock| self.now.count(lock));
        }
        self.think();
    }

    fn remember(&mut self) {
        if self.history.len() == HISTORY {
            self.history.pop_front();
        }
        self.history.push_back(self.now.clone());
    }

    /// Takes up the game where the user left it, with each of their moves in the history.
    pub(super) fn continue_from(&mut self, replay: &Replay) {
        for (played, kept) in
            replay.moves().iter().filter(|played| !played.lock.topped_out).zip(1..)
        {
            self.remember();
            let mut so_far = replay.clone();
            so_far.rewind(kept);
            self.now.game = Replay::continuing(so_far.game()).game().clone();
            self.now.count(played.lock);
        }
        self.think();
    }

    pub(super) fn bot(&self) -> &Bot {
        self.decision.bot()
    }

    pub(super) fn now(&self) -> &Moment {
        &self.now
    }

    pub(super) fn pieces(&self) -> u64 {
        self.now.pieces
    }

    pub(super) fn decision(&self) -> &Decision {
        &self.decision
    }

    pub(super) fn is_over(&self) -> bool {
        self.frames.is_empty() && self.awaited.is_none()
    }

    pub(super) fn frame(&self) -> Option<Frame> {
        // The keys of the move before do not fit the game as it is now.
        let is_outdated =
            |frame: &Frame| self.awaited.is_some() && matches!(frame, Frame::Moving(_));
        self.frames.get(self.cursor).copied().filter(|frame| !is_outdated(frame))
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
