//! A plan under classic rules.

use balok_core::{Board, Placement};

/// Straight drops from a board, one after another, and the rows that they complete.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DropPlan {
    start: Board,
    moves: Vec<Placement>,
    lines: u32,
    end: Board,
}

impl DropPlan {
    /// No move yet.
    pub fn new(start: &Board) -> Self {
        Self { start: *start, moves: Vec::new(), lines: 0, end: *start }
    }

    /// The plan with one more move.
    ///
    /// # Panics
    /// If the piece does not rest there.
    pub fn then(mut self, placement: Placement) -> Self {
        self.lines += self.end.play(placement).expect("the placement is legal") as u32;
        self.moves.push(placement);
        self
    }

    /// Its first so many moves.
    pub fn up_to(&self, moves: usize) -> Self {
        self.moves.iter().copied().take(moves).fold(Self::new(&self.start), Self::then)
    }

    /// Its moves, in order.
    pub fn moves(&self) -> &[Placement] {
        &self.moves
    }

    /// Each move with the board that it is made on.
    pub fn steps(&self) -> impl Iterator<Item = (Board, Placement)> {
        (0..self.moves.len()).map(|at| (self.up_to(at).end, self.moves[at]))
    }

    /// The rows that it completes.
    pub fn lines(&self) -> u32 {
        self.lines
    }

    /// The board before its first move.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// The board after its last.
    pub fn end(&self) -> &Board {
        &self.end
    }
}
