//! A bot's game, with the moments before it kept for going back.

use std::collections::VecDeque;

use balok_bots::Engine;
use balok_core::{Board, Game, Landing, Lock, Piece, Replay};

/// The moments that are kept. The pieces between two of them are played again when needed.
const HISTORY: usize = 1000;

/// A game just before a piece is placed, with the totals so far.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Moment {
    /// The game. Its own totals may have been set back, so use those beside it.
    pub game: Game,
    /// Pieces placed.
    pub pieces: u64,
    /// Rows completed.
    pub lines: u64,
    /// Rows of garbage earned.
    pub attack: u64,
}

#[derive(Debug)]
pub(super) struct Timeline {
    pub(super) now: Moment,
    history: VecDeque<Moment>,
}

impl Timeline {
    pub(super) fn new(game: Game) -> Self {
        Self { now: Moment { game, pieces: 0, lines: 0, attack: 0 }, history: VecDeque::new() }
    }

    /// Goes back to a moment with at most so many pieces, or to the oldest that is kept. Says whether
    /// it moved.
    pub(super) fn rewind_to(&mut self, pieces: u64) -> bool {
        let before = self.now.pieces;
        while self.now.pieces > pieces
            && let Some(earlier) = self.history.pop_back()
        {
            self.now = earlier;
        }
        self.now.pieces < before
    }

    /// Makes a move that keys can make.
    pub(super) fn place(&mut self, landing: Landing) {
        self.remember();
        if self.now.game.rules().drops_only() {
            let mut board = *self.now.game.board();
            let lines = board.play(landing.placement).expect("a bot's move is legal");
            return self.go_on_from(&board, 1, lines as u64);
        }
        for input in self.now.game.inputs_to(landing).expect("a player's moves have been checked") {
            if let Some(lock) = self.now.game.input(input) {
                self.count(lock);
            }
        }
    }

    /// Has an engine place up to so many pieces, with no moment kept between them.
    pub(super) fn fast_forward(&mut self, engine: &Engine, count: usize) {
        let mut board = *self.now.game.board();
        let pieces: Vec<Piece> = self.now.game.upcoming().take(count + engine.preview()).collect();
        let run = engine.play_some(&mut board, &pieces, count);
        if run.pieces > 0 {
            self.remember();
            self.go_on_from(&board, run.pieces, run.lines);
        }
    }

    /// Takes up the game where a person left it, with each of their moves in the history.
    pub(super) fn follow(&mut self, replay: &Replay) {
        for (played, kept) in replay.moves().iter().filter(|it| !it.lock.topped_out).zip(1..) {
            self.remember();
            let mut so_far = replay.clone();
            so_far.rewind(kept);
            self.now.game = Replay::continuing(so_far.game()).game().clone();
            self.count(played.lock);
        }
    }

    fn go_on_from(&mut self, board: &Board, pieces: u64, lines: u64) {
        let mut upcoming = self.now.game.upcoming();
        upcoming.by_ref().take(pieces as usize).for_each(drop);
        self.now.game = Game::on_board(self.now.game.rules(), board, upcoming);
        self.now.pieces += pieces;
        self.now.lines += lines;
    }

    fn count(&mut self, lock: Lock) {
        self.now.pieces += 1;
        self.now.lines += lock.lines as u64;
        self.now.attack += u64::from(self.now.game.rules().attack(lock.clear));
    }

    fn remember(&mut self) {
        if self.history.len() == HISTORY {
            self.history.pop_front();
        }
        self.history.push_back(self.now.clone());
    }
}
