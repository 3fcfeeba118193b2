//! A game with no keys and no clock: just positions and moves.

mod snapshot;

use crate::transition::{End, Progress};
use crate::{Board, Landing, Lock, Piece, PlayError, Position, Randomizer, Rules};

/// The milliseconds that a bot's move counts as. In that time a piece neither falls nor locks, and
/// garbage that was sent in one turn can be cancelled in the next before it rises.
pub(crate) const TURN: u64 = 400;

/// A game that waits for each move, as bots and learners play it.
///
/// It plays out as a [`Game`](crate::Game) does whose moves are made by
/// [`Replay::turn`](crate::Replay::turn), but scores nothing for drops, and has no time limit
/// and no [margin](Rules::without_margin).
///
/// ```
/// use balok_core::{Randomizer, Rules, UntimedGame};
///
/// let mut game = UntimedGame::new(Rules::VERSUS, Randomizer::bag(7, 0));
/// game.receive(4);
/// while let Some(&first) = game.moves().first() {
///     game.step(first)?;
/// }
/// assert!(game.is_topped_out() && game.pieces() > 5);
///
/// game.reset(Randomizer::bag(7, 1));
/// assert_eq!(game.position().board().stack_height(), 0);
/// # Ok::<(), balok_core::PlayError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UntimedGame {
    start: Position,
    position: Position,
    /// The pieces that are not in view yet.
    later: Supply,
    moves: Vec<Landing>,
    progress: Progress,
    end: Option<End>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Supply {
    Dealt(Randomizer),
    /// With the next piece last.
    Given(Vec<Piece>),
}

impl UntimedGame {
    /// A game on an empty board.
    pub fn new(rules: Rules, pieces: Randomizer) -> Self {
        Self::from_position(&Position::new(rules, &Board::empty(rules.size()), &[]), pieces)
    }

    /// A game that starts from a position. Its queue comes first, and then `pieces`.
    pub fn from_position(start: &Position, pieces: Randomizer) -> Self {
        Self::begin(start, &pieces, Supply::Dealt(pieces.clone().after(start.queue())))
    }

    /// A game on an empty board that ends, alive, when these pieces run out.
    pub fn on_pieces(rules: Rules, pieces: &[Piece]) -> Self {
        let start = Position::new(rules, &Board::empty(rules.size()), &[]);
        let supply = Supply::Given(pieces.iter().rev().copied().collect());
        Self::begin(&start, &Randomizer::under(rules, 0, 0), supply)
    }

    /// The holes of garbage follow from `chance`.
    fn begin(start: &Position, chance: &Randomizer, later: Supply) -> Self {
        let (rules, mut board) = (start.rules(), *start.board());
        let progress = Progress::begin(rules, &mut board, chance);
        let position = Position::new(rules, &board, &[]);
        let position = position.with_hold(start.hold()).with_streak(start.streak());
        let mut game =
            Self { start: *start, position, later, moves: Vec::new(), progress, end: None };
        game.enter();
        game
    }

    /// Starts again from the first position, with these pieces.
    pub fn reset(&mut self, pieces: Randomizer) {
        *self = Self::from_position(&self.start, pieces);
    }

    /// What the player knows.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The [moves](Position::moves) of the position. Once the game is over there are none.
    pub fn moves(&self) -> &[Landing] {
        &self.moves
    }

    /// Makes one of the [moves](Self::moves). On an error nothing changes.
    pub fn step(&mut self, landing: Landing) -> Result<Lock, PlayError> {
        if !self.moves.contains(&landing) {
            return Err({ self.position }.play(landing).err().unwrap_or(PlayError::OutOfReach));
        }
        self.position.take(landing.piece());
        let (rules, now) = (self.position.rules().without_margin(), self.time() + TURN);
        let aftermath = self.progress.lock(rules, self.position.stack_mut(), landing, now);
        self.end = aftermath.end;
        self.enter();
        Ok(aftermath.lock)
    }

    /// Takes rows of garbage from another player. Under modern rules the next two moves can cancel
    /// them, and what is left rises after the second. Under TETR.IO's they rise after the first move
    /// that clears nothing.
    pub fn receive(&mut self, rows: u32) {
        if !self.is_over() {
            self.progress.garbage.receive(rows, self.time());
            self.position = self.progress.shown_in(self.position);
        }
    }

    /// Ends the game as a top-out.
    pub fn resign(&mut self) {
        self.end.get_or_insert(End::ToppedOut);
        self.moves.clear();
    }

    fn time(&self) -> u64 {
        self.progress.pieces * TURN
    }

    /// Shows as many next pieces as the rules do, and lists the moves.
    fn enter(&mut self) {
        for _ in self.position.queue().len()..=self.position.rules().previews() {
            match &mut self.later {
                Supply::Dealt(pieces) => self.position.reveal(pieces.draw()),
                Supply::Given(pieces) => {
                    pieces.pop().into_iter().for_each(|it| self.position.reveal(it))
                }
            }
        }
        if let Supply::Dealt(pieces) = &self.later {
            self.position = self.position.knowing_bag_of(pieces);
        }
        self.position = self.progress.shown_in(self.position);
        self.moves = if self.end.is_none() { self.position.moves() } else { Vec::new() };
        if self.moves.is_empty() && !self.position.queue().is_empty() {
            self.end.get_or_insert(End::ToppedOut);
        }
    }

    /// Whether it has ended: by a top-out, at its goal, or with its last given piece.
    pub fn is_over(&self) -> bool {
        self.moves.is_empty()
    }

    /// Whether it has ended for lack of room.
    pub fn is_topped_out(&self) -> bool {
        self.end == Some(End::ToppedOut)
    }

    /// The rows of garbage that are on their way.
    pub fn pending_garbage(&self) -> u32 {
        self.progress.garbage.pending()
    }

    /// Points for rows and spins.
    pub fn score(&self) -> u64 {
        self.progress.score
    }

    /// Rows completed.
    pub fn lines(&self) -> u64 {
        self.progress.lines
    }

    /// Pieces that fitted.
    pub fn pieces(&self) -> u64 {
        self.progress.pieces
    }

    /// Rows of garbage earned, those that went to cancel others included.
    pub fn attack(&self) -> u64 {
        self.progress.attack
    }
}
