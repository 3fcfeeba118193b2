//! What can be seen of a game.

use super::{Game, Input, Phase, Tile};
use crate::{Board, Landing, Piece, Placement, Position, Randomizer, Rules, reach};

impl Game {
    /// The turns and shifts that take the piece in play above a placement, if the way is free.
    pub fn inputs_towards(&self, target: Placement) -> Vec<Input> {
        let Phase::Falling(piece) = self.phase else { return Vec::new() };
        piece.inputs_towards(&self.board, target)
    }

    /// The fewest inputs that make a move from where the piece is now. The last one is the drop.
    pub fn inputs_to(&self, target: Landing) -> Option<Vec<Input>> {
        let Phase::Falling(piece) = self.phase else { return None };
        match target.piece() == piece.placement().piece() {
            true => reach::shortest_path(&self.board, piece, target),
            false => self.position().inputs_to(target),
        }
    }

    /// What the player knows, as if the piece in play had just entered.
    pub fn position(&self) -> Position {
        let mut later = self.upcoming();
        let position = Position::new(self.rules, &self.board, &[later.draw()]);
        let mut position = position.with_hold(self.hold).with_streak(self.streak);
        later.by_ref().take(self.rules.previews()).for_each(|piece| position.reveal(piece));
        let position = self.progress.shown_in(position.knowing_bag_of(&later)).with_time(self.time);
        if self.has_held { position.with_hold_used() } else { position }
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The board with any hidden rows, without the piece in play, and without full rows.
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

    /// The piece in play or, after a top-out, the one that ended the game.
    pub fn active(&self) -> Option<Placement> {
        match self.phase {
            Phase::Falling(piece) => Some(piece.placement()),
            Phase::ToppedOut(placement) => Some(placement),
            Phase::Clearing | Phase::Finished => None,
        }
    }

    /// Where the piece in play would land.
    pub fn ghost(&self) -> Option<Placement> {
        let Phase::Falling(piece) = self.phase else { return None };
        Some(piece.landed(&self.board).placement())
    }

    /// The pieces that have not been placed or held yet, from the one in play on.
    pub fn upcoming(&self) -> Randomizer {
        self.upcoming.clone()
    }

    /// The next pieces that the player sees.
    pub fn previews(&self) -> impl Iterator<Item = Piece> + use<> {
        self.upcoming().skip(usize::from(self.active().is_some())).take(self.rules.previews())
    }

    /// The held piece.
    pub fn hold(&self) -> Option<Piece> {
        self.hold
    }

    /// Whether the piece in play can still be held.
    pub fn may_hold(&self) -> bool {
        self.rules.has_hold() && !self.has_held
    }

    /// The rows of garbage that are on their way.
    pub fn pending_garbage(&self) -> u32 {
        self.progress.garbage.pending()
    }

    /// The milliseconds until the game changes by itself, unless it is over or was imported.
    pub fn next_change(&self) -> Option<u64> {
        let others = [self.time_limit(), self.next_arrival()];
        let due = others.into_iter().flatten().fold(self.timer.due, u64::min);
        (!self.is_over() && !self.is_recording).then(|| due - self.time)
    }

    /// Whether it has ended, by a top-out or at its goal.
    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::ToppedOut(_) | Phase::Finished)
    }

    /// Whether it has ended at its mode's goal.
    pub fn is_finished(&self) -> bool {
        self.phase == Phase::Finished
    }

    /// Whether it has ended for lack of room.
    pub fn is_topped_out(&self) -> bool {
        matches!(self.phase, Phase::ToppedOut(_))
    }

    /// The rows that are still to be cleared, in a mode with such a goal.
    pub fn rows_to_go(&self) -> Option<u64> {
        self.progress.rows_to_go(self.rules)
    }

    /// Milliseconds played.
    pub fn time(&self) -> u64 {
        self.time
    }

    /// The level, which multiplies points and sets the speed. Classic rules stay at 1.
    pub fn level(&self) -> usize {
        self.rules.level(self.progress.lines)
    }

    /// Points for rows and spins, and for pieces sent down by hand.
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
