//! How a rotation's winner won. Text and figures both take their account from here.

use balok_bots::Decision;

use crate::Narrator;

impl Narrator {
    /// Why the [winner of a sweep](Decision::sweep_winner) beats the next best of that sweep.
    ///
    /// # Panics
    /// If the index is not that of a candidate.
    pub fn sweep_reason(&self, decision: &Decision, winner: usize) -> String {
        match sweep_runner_up(decision, winner) {
            Some(rival) => self.comparison(decision, winner, rival),
            None => self.say("only-one-in-rotation", &[]),
        }
    }
}

/// The best of the other candidates with the same piece and rotation.
pub(crate) fn sweep_runner_up(decision: &Decision, winner: usize) -> Option<usize> {
    let sweep_of = |at: usize| {
        let placement = decision.candidates()[at].placement;
        (placement.piece(), placement.rotation())
    };
    decision.ranking().iter().copied().find(|&at| at != winner && sweep_of(at) == sweep_of(winner))
}
