//! What would have happened after other moves.

use super::{Event, Replay};
use crate::{Game, Landing, Position};

/// A game is saved once all the garbage is in, and so many more pieces have met a stack that is inside
/// the board. Above that a lost game can drag on for a while.
const PIECES_TO_SPARE: usize = 7;

/// An [imported](Replay::is_imported) game, played again from one of its moves with other choices.
///
/// The attacks come when they came, and each piece locks when the player's did. After the player's
/// last, pieces follow at their mean pace. So only the choices differ.
#[derive(Clone, Debug)]
pub struct Rerun<'a> {
    recorded: &'a Replay,
    game: Game,
    /// The index of the move to be made.
    next_move: usize,
    /// How many of the recording's events have passed.
    events: usize,
    /// The pieces placed in that way since the recording ended.
    spare_pieces: usize,
}

impl Replay {
    /// Goes back to the move of this index. It is `None` unless the game is imported and has that move.
    pub fn rerun(&self, from: usize) -> Option<Rerun<'_>> {
        if !self.game.is_recording() || from >= self.moves.len() {
            return None;
        }
        let mut before = self.clone();
        let events = self.inputs.len() - before.keep_only(from).len();
        let mut rerun =
            Rerun { recorded: self, game: before.game, next_move: from, events, spare_pieces: 0 };
        rerun.wait_for_the_lock();
        Some(rerun)
    }
}

impl Rerun<'_> {
    /// Has `choose` make every move, and says whether the game outlasts the recording with room to spare.
    /// A choice that keys cannot make loses.
    pub fn survives(mut self, mut choose: impl FnMut(&Position) -> Option<Landing>) -> bool {
        while !self.game.is_over() && self.spare_pieces < PIECES_TO_SPARE {
            let chosen = choose(&self.game.position());
            let Some(inputs) = chosen.and_then(|landing| self.game.inputs_to(landing)) else {
                return false;
            };
            let is_past_the_end = self.next_move >= self.recorded.moves.len();
            let is_inside = self.game.board().stack_height() <= self.game.rules().size().height();
            self.spare_pieces +=
                usize::from(is_past_the_end && is_inside && self.game.pending_garbage() == 0);
            inputs.into_iter().for_each(|input| _ = self.game.input(input));
            self.next_move += 1;
            self.wait_for_the_lock();
        }
        !self.game.is_topped_out()
    }

    /// Lets the time pass that the next move took, and the attacks of that time come.
    fn wait_for_the_lock(&mut self) {
        let Replay { moves, inputs, game, .. } = self.recorded;
        let pace = (game.time() / moves.len() as u64).max(1);
        let (events, time) = match moves.get(self.next_move) {
            Some(played) => (played.inputs, played.time),
            None => (inputs.len(), game.time().max(self.game.time() + pace)),
        };
        self.game.advance(time.saturating_sub(self.game.time()));
        for &(_, event) in &inputs[self.events..events] {
            if let Event::TimedAttack(attack) = event {
                self.game.expect(attack);
            }
        }
        self.events = events;
    }
}
