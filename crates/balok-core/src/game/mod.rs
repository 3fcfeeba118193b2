//! The game as a pure state machine: inputs and milliseconds go in, and events come out.

mod events;
mod paint;
mod recorded;
mod timer;
mod view;

pub use self::events::{Input, Lock, Tile};
use self::paint::Paint;
pub(crate) use self::recorded::TimedAttack;
use self::timer::Timer;
use crate::falling::Falling;
use crate::transition::{Aftermath, End, Progress};
use crate::{Board, Piece, Placement, Position, Randomizer, Rules, Streak};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Falling(Falling),
    /// Full rows are in view. The board has lost them already.
    Clearing,
    /// With the piece that had no room.
    ToppedOut(Placement),
    /// The mode's goal is reached.
    Finished,
}

/// One game in progress.
///
/// ```
/// use balok_core::{Game, Input, Randomizer, Rules, Size};
///
/// let mut game = Game::new(Rules::classic(Size::CLASSIC), Randomizer::uniform(1, 0));
/// game.advance(2000);
/// game.input(Input::Left);
/// let lock = game.input(Input::Drop).expect("a drop locks the piece");
/// assert_eq!((lock.placement.y(), game.pieces()), (0, 1));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    board: Board,
    paint: Paint,
    /// Its first piece is the one in play, or about to be.
    upcoming: Randomizer,
    hold: Option<Piece>,
    has_held: bool,
    streak: Streak,
    progress: Progress,
    phase: Phase,
    timer: Timer,
    time: u64,
    /// In a game that was recorded elsewhere, a piece falls and locks only as the inputs say.
    is_recording: bool,
    /// The attacks of that game which are still to come, the latest first.
    expected: Vec<TimedAttack>,
}

impl Game {
    /// A game on an empty board.
    pub fn new(rules: Rules, pieces: Randomizer) -> Self {
        Self::on_board(rules, &Board::empty(rules.size()), pieces)
    }

    /// A game that starts from a given board. In [`Mode::Dig`](crate::Mode::Dig) that is what has to be cleared, and
    /// an empty one is half filled with garbage.
    ///
    /// # Panics
    /// If the board is not of the rules' size. Under modern rules it may reach into the hidden rows.
    pub fn on_board(rules: Rules, board: &Board, pieces: Randomizer) -> Self {
        Self::from_position(&Position::of_board(rules, board), pieces)
    }

    /// A game that starts from a position. Its queue comes first, and then `pieces`.
    pub fn from_position(position: &Position, pieces: Randomizer) -> Self {
        let (rules, mut board) = (position.rules(), *position.board());
        let progress = Progress::begin(rules, &mut board, &pieces);
        let mut game = Self {
            rules,
            board,
            paint: Paint::of(&board),
            upcoming: pieces.after(position.queue()),
            hold: position.hold(),
            has_held: false,
            streak: position.streak(),
            progress,
            phase: Phase::Clearing,
            timer: Timer::default(),
            time: 0,
            is_recording: false,
            expected: Vec::new(),
        };
        game.enter();
        game
    }

    /// Applies an input. One that is blocked, or comes while no piece is in play, does nothing.
    pub fn input(&mut self, input: Input) -> Option<Lock> {
        self.try_input(input).flatten()
    }

    /// Like [`input`](Self::input), but `None` if it did nothing.
    pub(crate) fn try_input(&mut self, input: Input) -> Option<Option<Lock>> {
        let Phase::Falling(piece) = self.phase else { return None };
        let rows_down_to = |lower: Falling| (piece.placement().y() - lower.placement().y()) as u64;
        match input {
            Input::Drop => {
                let landed = piece.landed(&self.board);
                self.progress.score += 2 * rows_down_to(landed);
                return Some(Some(self.lock(landed)));
            }
            Input::Hold if self.may_hold() => {
                let held = self.hold.replace(self.upcoming.draw());
                self.upcoming = self.upcoming().after(held.as_slice());
                self.has_held = true;
                self.enter();
            }
            Input::Down | Input::Sink => {
                let lower = piece.steered(&self.board, input)?;
                self.progress.score += rows_down_to(lower);
                self.fall_to(lower);
            }
            _ => self.move_to(piece.steered(&self.board, input)?, true),
        }
        Some(None)
    }

    /// Lets some milliseconds pass. It stops early when a piece locks, so that none is missed.
    pub fn advance(&mut self, milliseconds: u64) -> Option<Lock> {
        let until = self.time.saturating_add(milliseconds);
        if self.is_recording {
            self.pass_recorded_time(until);
        }
        while let Some(due) = self.next_change().map(|wait| self.time + wait) {
            self.time = due.min(until);
            match self.phase {
                _ if due > until => break,
                _ if Some(due) == self.time_limit() => self.phase = Phase::Finished,
                _ if Some(due) == self.next_arrival() => self.take_next_arrival(),
                Phase::Falling(piece) => match piece.fallen(&self.board) {
                    Some(lower) => self.fall_to(lower),
                    None => return Some(self.lock(piece)),
                },
                _ => self.enter(),
            }
        }
        None
    }

    /// Takes rows of garbage from another player. Unless they are cancelled, they rise after the
    /// first lock that the rules allow: under modern rules, half a second later or more. Classic rules have no garbage.
    pub fn receive(&mut self, rows: u32) {
        if !self.is_over() {
            self.progress.garbage.receive(rows, self.time);
        }
    }

    fn time_limit(&self) -> Option<u64> {
        self.rules.mode()?.time_limit()
    }

    fn row_time(&self) -> u64 {
        self.rules.row_time(self.progress.lines, self.time)
    }

    fn enter(&mut self) {
        self.paint.remove_full_rows();
        let piece = Falling::entering(self.upcoming().draw(), self.rules, &self.board, self.streak);
        self.timer = Timer::new(self.time, self.row_time(), piece.placement().y());
        match piece.if_free(&self.board) {
            Some(piece) => self.move_to(piece, false),
            None => self.phase = Phase::ToppedOut(piece.placement()),
        }
    }

    fn fall_to(&mut self, lower: Falling) {
        self.timer.wait_a_row(self.time, self.row_time());
        self.move_to(lower, false);
    }

    fn move_to(&mut self, piece: Falling, by_steering: bool) {
        self.phase = Phase::Falling(piece);
        if let Some(delay) = self.rules.timing.lock_delay {
            let (y, is_grounded) = (piece.placement().y(), piece.fallen(&self.board).is_none());
            self.timer.follow(delay, (self.time, self.row_time()), y, is_grounded, by_steering);
        }
    }

    fn lock(&mut self, piece: Falling) -> Lock {
        let stack = (&mut self.board, &mut self.streak);
        let Aftermath { lock, holes, end } =
            self.progress.lock(self.rules, stack, piece.landing(), self.time);
        if !lock.topped_out {
            self.paint.add(lock.placement);
            holes.into_iter().for_each(|hole| self.paint.raise(hole));
            self.upcoming.draw();
            self.has_held = false;
        }
        let clear_delay = self.rules.clear_delay();
        match end {
            None if lock.lines > 0 && clear_delay > 0 => {
                (self.phase, self.timer.due) = (Phase::Clearing, self.time + clear_delay);
            }
            None => self.enter(),
            Some(end) => {
                self.paint.remove_full_rows();
                self.phase = match end {
                    End::ToppedOut => Phase::ToppedOut(lock.placement),
                    End::Finished => Phase::Finished,
                };
            }
        }
        lock
    }
}
