//! Counting the presses that a player spends on one piece.

use super::{Press, open_board};
use crate::{Game, Input, Landing, Placement, Position, Rules};

/// What has been pressed since the piece in play entered, or came out of the hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    /// Of the keys that shift and turn. A half turn counts as two.
    pub(crate) presses: u32,
    was_soft_dropped: bool,
    /// The latest shifts in one direction that may all be one held key, and how many they count as.
    run: Option<(Input, u32)>,
}

impl Tally {
    /// Counts a press that has just been made in a game.
    ///
    /// Where repeats look like presses, a run of one shift that ends at a wall or the stack counts
    /// as one press. A turn does not end the run, as it does not stop a held key.
    pub(crate) fn count(&mut self, input: Input, game: &Game, may_be_a_repeat: bool) {
        self.presses += Press::Tap(input).cost();
        match input {
            Input::Hold => *self = Self::default(),
            Input::Down | Input::Sink => self.was_soft_dropped = true,
            Input::Left | Input::Right if may_be_a_repeat => self.lengthen_run(input, game),
            _ => {}
        }
    }

    fn lengthen_run(&mut self, shift: Input, game: &Game) {
        let before = self.run.filter(|run| run.0 == shift).map_or(0, |run| run.1);
        let can_go_on = game.falling().and_then(|piece| piece.steered(game.board(), shift));
        let forgiven = if can_go_on.is_some() { 0 } else { before };
        self.presses -= forgiven;
        self.run = Some((shift, before + 1 - forgiven));
    }

    /// The shifts and turns that the move needed.
    pub(crate) fn needed(self, position: &Position, landing: Landing) -> u32 {
        let on_this_board = self.was_soft_dropped.then(|| position.presses_to(landing)).flatten();
        match on_this_board {
            Some(presses) => presses.into_iter().map(Press::cost).sum(),
            None => needed_from_above(position.rules(), landing.placement),
        }
    }

    /// The presses too many. As in TETR.IO, a piece that was soft dropped has none: what a tuck or
    /// a spin takes depends on timing too.
    pub(crate) fn faults(self, rules: Rules, placement: Placement) -> u32 {
        match self.was_soft_dropped {
            true => 0,
            false => self.presses.saturating_sub(needed_from_above(rules, placement)),
        }
    }
}

/// TETR.IO's table of the fewest presses knows no half turn.
fn needed_from_above(mut rules: Rules, placement: Placement) -> u32 {
    rules.turning.has_half_turn = false;
    open_board::presses(rules, placement)
}
