//! The game as a pure state machine: inputs and milliseconds go in, and events come out.

mod falling;
mod paint;
mod rules;

pub use rules::{Rules, SpeedError};

use self::falling::Falling;
use self::paint::Paint;
use crate::{Board, Piece, Placement, Randomizer};

/// How long full rows stay in view before they go, in milliseconds.
const CLEARING_TIME: u64 = 240;

/// The score for completing 0 to 4 rows at once.
const LINE_SCORES: [u64; 5] = [0, 100, 300, 500, 800];

/// Something that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Input {
    /// Shift one column left.
    Left,
    /// Shift one column right.
    Right,
    /// Fall one row now.
    Down,
    /// Turn 90° clockwise.
    Turn,
    /// Fall all the way, and lock.
    Drop,
}

/// A piece that came to rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lock {
    /// Where it rests.
    pub placement: Placement,
    /// The rows that it completed.
    pub lines: usize,
    /// Whether it has a cell above row 0, which ends the game.
    pub topped_out: bool,
}

/// What a cell shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tile {
    /// Nothing.
    #[default]
    Empty,
    /// A cell of a piece that was played.
    Piece(Piece),
    /// A cell that the board started with.
    Plain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Falling(Falling),
    /// Full rows are in view. The board has lost them already.
    Clearing,
    Over(Placement),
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
    phase: Phase,
    time: u64,
    /// When the piece next falls a row, or the full rows go.
    due: u64,
    score: u64,
    lines: u64,
    pieces: u64,
}

impl Game {
    /// A game on an empty board.
    pub fn new(rules: Rules, pieces: Randomizer) -> Self {
        Self::on_board(rules, &Board::empty(rules.size()), pieces)
    }

    /// A game that starts from a given board.
    ///
    /// # Panics
    /// If the board is not of the rules' size.
    pub fn on_board(rules: Rules, board: &Board, pieces: Randomizer) -> Self {
        assert_eq!(board.size(), rules.size(), "the rules are for another size");
        let mut game = Self {
            rules,
            board: *board,
            paint: Paint::of(board),
            upcoming: pieces,
            phase: Phase::Clearing,
            time: 0,
            due: 0,
            score: 0,
            lines: 0,
            pieces: 0,
        };
        game.enter();
        game
    }

    /// Applies an input. One that is blocked, or comes while no piece is in play, does nothing.
    pub fn input(&mut self, input: Input) -> Option<Lock> {
        let Phase::Falling(piece) = self.phase else { return None };
        let moved = match input {
            Input::Left => piece.shifted(&self.board, -1),
            Input::Right => piece.shifted(&self.board, 1),
            Input::Turn => piece.turned(&self.board),
            Input::Down => piece.fallen(&self.board),
            Input::Drop => {
                let landed = piece.landed(&self.board).placement();
                self.score += 2 * (piece.placement().y() - landed.y()) as u64;
                return Some(self.lock(landed));
            }
        };
        self.phase = Phase::Falling(moved?);
        if input == Input::Down {
            self.score += 1;
            self.due = self.time + self.rules.row_time();
        }
        None
    }

    /// Lets some milliseconds pass. It stops early when a piece locks, so that none is missed.
    pub fn advance(&mut self, milliseconds: u64) -> Option<Lock> {
        let until = self.time.saturating_add(milliseconds);
        while !self.is_over() && self.due <= until {
            self.time = self.due;
            let Phase::Falling(piece) = self.phase else {
                self.enter();
                continue;
            };
            let Some(fallen) = piece.fallen(&self.board) else {
                return Some(self.lock(piece.placement()));
            };
            self.phase = Phase::Falling(fallen);
            self.due += self.rules.row_time();
        }
        if !self.is_over() {
            self.time = until;
        }
        None
    }

    fn enter(&mut self) {
        self.paint.remove_full_rows();
        self.phase =
            Phase::Falling(Falling::entering(self.upcoming.clone().draw(), self.rules.size()));
        self.due = self.time + self.rules.row_time();
    }

    fn lock(&mut self, placement: Placement) -> Lock {
        // A piece that fell to rest can only be refused for being above the top.
        let Ok(lines) = self.board.play(placement) else {
            self.phase = Phase::Over(placement);
            return Lock { placement, lines: 0, topped_out: true };
        };
        self.paint.add(placement);
        self.upcoming.draw();
        self.pieces += 1;
        self.lines += lines as u64;
        self.score += LINE_SCORES[lines];
        if lines == 0 {
            self.enter();
        } else {
            self.phase = Phase::Clearing;
            self.due = self.time + CLEARING_TIME;
        }
        Lock { placement, lines, topped_out: false }
    }

    /// The turns and shifts that take the piece in play above a placement, if the way is free.
    pub fn inputs_towards(&self, target: Placement) -> Vec<Input> {
        let Phase::Falling(piece) = self.phase else { return Vec::new() };
        piece.inputs_towards(&self.board, target)
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The board without the piece in play, and without full rows.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// What the cell `x` from the left and `y` from the floor shows. Full rows show until they go.
    pub fn tile(&self, x: usize, y: usize) -> Tile {
        self.paint.tile(x, y)
    }

    /// Whether row `y` from the floor is full and about to go.
    pub fn is_clearing(&self, y: usize) -> bool {
        self.paint.is_full(y)
    }

    /// The piece in play or, when the game is over, the one that ended it.
    pub fn active(&self) -> Option<Placement> {
        match self.phase {
            Phase::Falling(piece) => Some(piece.placement()),
            Phase::Over(placement) => Some(placement),
            Phase::Clearing => None,
        }
    }

    /// Where the piece in play would land.
    pub fn ghost(&self) -> Option<Placement> {
        let Phase::Falling(piece) = self.phase else { return None };
        Some(piece.landed(&self.board).placement())
    }

    /// The pieces that have not been placed yet, from the one in play on.
    pub fn upcoming(&self) -> Randomizer {
        self.upcoming.clone()
    }

    /// The milliseconds until the game changes by itself, unless it is over.
    pub fn next_change(&self) -> Option<u64> {
        (!self.is_over()).then(|| self.due - self.time)
    }

    /// Whether a piece has come to rest above the top.
    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(_))
    }

    /// Milliseconds played.
    pub fn time(&self) -> u64 {
        self.time
    }

    /// Points for rows, and for pieces sent down by hand.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// Rows completed.
    pub fn lines(&self) -> u64 {
        self.lines
    }

    /// Pieces that fitted.
    pub fn pieces(&self) -> u64 {
        self.pieces
    }
}
