//! A game that remembers its inputs, so that it can be taken back, saved and played again.

mod file;

pub use file::ReplayError;

use crate::{Board, Game, Input, Lock, Randomizer, Rules};

/// One piece of a recorded game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// The board that the piece fell on.
    pub board: Board,
    /// How it came to rest.
    pub lock: Lock,
    /// When it did, in milliseconds from the start.
    pub time: u64,
    /// How many inputs had been given by then.
    inputs: usize,
}

/// Where a recorded game's pieces come from.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Pieces {
    Seeded(u64),
    /// Part way through a sequence.
    Resumed(Randomizer),
}

/// A game with its whole history. It is stored as the rules, the seed and the timed inputs.
///
/// ```
/// use balok_core::{Board, Input, Replay, Rules, Size};
///
/// let mut replay = Replay::new(Rules::classic(Size::CLASSIC), &Board::empty(Size::CLASSIC), 7);
/// replay.advance(1200);
/// replay.input(Input::Drop);
/// assert_eq!(Replay::from_json(&replay.to_json())?.game(), replay.game());
/// # Ok::<(), balok_core::ReplayError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pieces: Pieces,
    start: Game,
    game: Game,
    /// Each input that did something, with its time.
    inputs: Vec<(u64, Input)>,
    moves: Vec<Move>,
    assisted: bool,
}

impl Replay {
    /// Starts to record a game on the pieces of game 0 of a seed.
    ///
    /// # Panics
    /// If the board is not of the rules' size.
    pub fn new(rules: Rules, board: &Board, seed: u64) -> Self {
        Self::starting(rules, board, Pieces::Seeded(seed))
    }

    /// Starts to record part way through a sequence of pieces.
    ///
    /// # Panics
    /// If the board is not of the rules' size.
    pub fn resuming(rules: Rules, board: &Board, pieces: Randomizer) -> Self {
        Self::starting(rules, board, Pieces::Resumed(pieces))
    }

    fn starting(rules: Rules, board: &Board, pieces: Pieces) -> Self {
        let randomizer = match &pieces {
            Pieces::Seeded(seed) => Randomizer::uniform(*seed, 0),
            Pieces::Resumed(randomizer) => randomizer.clone(),
        };
        let start = Game::on_board(rules, board, randomizer);
        Self {
            pieces,
            game: start.clone(),
            start,
            inputs: Vec::new(),
            moves: Vec::new(),
            assisted: false,
        }
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game as it began.
    pub fn start(&self) -> &Game {
        &self.start
    }

    /// The seed, unless the recording began part way through a sequence.
    pub fn seed(&self) -> Option<u64> {
        match self.pieces {
            Pieces::Seeded(seed) => Some(seed),
            Pieces::Resumed(_) => None,
        }
    }

    /// Every piece that has come to rest, the one that ended the game included.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Whether the player had help, such as a hint or an undo.
    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// Records that the player had help.
    pub fn mark_assisted(&mut self) {
        self.assisted = true;
    }

    /// As [`Game::input`].
    pub fn input(&mut self, input: Input) -> Option<Lock> {
        let (board, active) = (*self.game.board(), self.game.active());
        let lock = self.game.input(input);
        if lock.is_some() || self.game.active() != active {
            self.inputs.push((self.game.time(), input));
        }
        self.note(board, lock)
    }

    /// As [`Game::advance`].
    pub fn advance(&mut self, milliseconds: u64) -> Option<Lock> {
        let board = *self.game.board();
        let lock = self.game.advance(milliseconds);
        self.note(board, lock)
    }

    fn note(&mut self, board: Board, lock: Option<Lock>) -> Option<Lock> {
        let (time, inputs) = (self.game.time(), self.inputs.len());
        self.moves.extend(lock.map(|lock| Move { board, lock, time, inputs }));
        lock
    }

    fn advance_to(&mut self, time: u64) {
        while self.advance(time.saturating_sub(self.game.time())).is_some() {}
    }

    /// Takes the game back to when the piece after this many moves entered, and marks it assisted.
    pub fn rewind(&mut self, moves: usize) {
        let last = self.moves[..moves.min(self.moves.len())].last();
        let (kept, end) = last.map_or((0, 0), |last| (last.inputs, last.time));
        let inputs = std::mem::take(&mut self.inputs);
        (self.game, self.moves, self.assisted) = (self.start.clone(), Vec::new(), true);
        for &(time, input) in &inputs[..kept] {
            self.advance_to(time);
            self.input(input);
        }
        self.advance_to(end);
        if self.game.active().is_none() {
            self.advance(self.game.next_change().unwrap_or(0));
        }
    }
}
