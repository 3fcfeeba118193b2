//! A line of moves that a reader can step through, with the cells that the words are about.

use balok_bots::Decision;
use balok_core::{Board, Clear, Landing, Position};

use super::sights;

/// A cell as `(x, y)`: from the left wall, and up from the floor.
pub(super) type Spot = (usize, usize);

/// Whose moves a [`Plan`] has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Author {
    /// The player's move, and the best that the coach finds after it.
    Player,
    /// The coach's own.
    Coach,
    /// The search for a perfect clear, where the coach goes another way.
    PerfectClear,
}

/// One move of a [`Plan`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlanStep {
    /// The position before it.
    pub position: Position,
    /// The move.
    pub landing: Landing,
    /// What it achieves.
    pub clear: Clear,
    /// The cells of that position which the words are about, as `(x, y)` from the left wall and the
    /// floor. None is a cell of the move's piece.
    pub marks: Vec<(usize, usize)>,
}

/// A move, and those that are to follow it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    author: Author,
    steps: Vec<PlanStep>,
    end: Position,
}

impl Plan {
    /// It is `None` if the first move ends the game.
    pub(crate) fn of_moves(
        author: Author,
        start: &Position,
        moves: impl IntoIterator<Item = Landing>,
    ) -> Option<Self> {
        let mut end = *start;
        let step = |landing| {
            let position = end;
            Some(PlanStep { position, landing, clear: end.play(landing).ok()?, marks: Vec::new() })
        };
        let steps: Vec<PlanStep> = moves.into_iter().map_while(step).collect();
        (!steps.is_empty()).then_some(Self { author, steps, end })
    }

    pub(crate) fn of_candidate(author: Author, decision: &Decision, index: usize) -> Option<Self> {
        let candidate = &decision.candidates()[index];
        let landing = |(step, &placement)| {
            let spin = candidate.clears.get(step).map(|it: &Clear| it.spin).unwrap_or_default();
            Landing { placement, spin }
        };
        let placements = [&candidate.placement].into_iter().chain(&candidate.plan);
        Self::of_moves(author, decision.position(), placements.enumerate().map(landing))
    }

    /// Whose it is.
    pub fn author(&self) -> Author {
        self.author
    }

    /// Its moves. There is at least one.
    pub fn steps(&self) -> &[PlanStep] {
        &self.steps
    }

    /// The move of an index, or the last if it has fewer.
    pub fn step(&self, index: usize) -> &PlanStep {
        &self.steps[index.min(self.steps.len() - 1)]
    }

    pub(super) fn first(&self) -> &PlanStep {
        &self.steps[0]
    }

    pub(super) fn start(&self) -> &Position {
        &self.first().position
    }

    /// The position once so many moves are made.
    pub(super) fn after(&self, moves: usize) -> &Position {
        self.steps.get(moves).map_or(&self.end, |step| &step.position)
    }

    pub(super) fn end(&self) -> &Position {
        &self.end
    }

    /// The board that the first move leaves.
    pub(super) fn next_board(&self) -> &Board {
        self.after(1).board()
    }

    /// The index of the first move whose clear is such.
    pub(super) fn find(&self, is_such: impl Fn(&Clear) -> bool) -> Option<usize> {
        self.steps.iter().position(|step| is_such(&step.clear))
    }

    /// Its moves as far as the first that empties the board, if one does.
    pub(super) fn up_to_perfect_clear(&self) -> Option<Self> {
        let moves = self.find(|clear| clear.perfect)? + 1;
        Some(Self { steps: self.steps[..moves].to_vec(), end: *self.after(moves), ..*self })
    }

    /// The pieces that it takes to reach the mode's goal, if it gets there.
    pub(super) fn pieces_to_goal(&self) -> Option<usize> {
        (1..=self.steps.len()).find(|&moves| self.after(moves).rows_to_go() == Some(0))
    }

    /// Whether garbage could rise before its last move. Its later boards would then be other ones.
    pub(super) fn lets_garbage_in(&self) -> bool {
        let rises = |moves: usize| {
            let after = self.after(moves);
            after.incoming().min(after.rules().most_rising(self.steps[moves - 1].clear.lines)) > 0
        };
        (1..self.steps.len()).any(rises)
    }

    /// Whether no hole that its first move makes is left after so many moves, but as part of a slot.
    pub(crate) fn has_mended_its_holes_after(&self, moves: usize) -> bool {
        let (made, left) = (sights::new_holes(self), sights::closed_holes(self.after(moves)));
        let as_first_left =
            |hole: Spot| (2..=moves).rev().fold(hole, |hole, moves| self.traced_back(moves, hole));
        !left.into_iter().any(|hole| made.contains(&as_first_left(hole)))
    }

    /// Where a cell of the position after `moves` was before the last of them.
    pub(super) fn traced_back(&self, moves: usize, (x, y): Spot) -> Spot {
        let PlanStep { position, landing, .. } = &self.steps[moves - 1];
        let cleared = position.board().rows_completed_by(landing.placement);
        (x, cleared.fold(y, |y, row| y + usize::from(y >= row)))
    }

    /// Marks cells of the position after `moves`, there and in every position before it.
    pub(super) fn mark(&mut self, moves: usize, cells: &[Spot]) {
        let mut cells = cells.to_vec();
        for index in (0..=moves).rev() {
            if let Some(step) = self.steps.get_mut(index) {
                let piece = step.landing.placement.coordinates();
                step.marks.extend(cells.iter().filter(|cell| !piece.contains(cell)));
            }
            if index > 0 {
                cells.iter_mut().for_each(|cell| *cell = self.traced_back(index, *cell));
            }
        }
    }
}
