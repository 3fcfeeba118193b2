//! A game that was recorded by another program, with another clock.
//!
//! Its replay lists each fall and lock as an input, so no time has to be kept. Once a player takes
//! over, Balok's clock runs, and the attacks of the recording still come when they came.

use super::{Game, Phase, Timer};
use crate::falling::Falling;

/// Rows of garbage, with the times of the game at which they are on their way and can rise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TimedAttack {
    pub(crate) rows: u32,
    pub(crate) arrival: u64,
    pub(crate) ready: u64,
}

impl Game {
    pub(crate) fn into_recording(self) -> Self {
        Self { is_recording: true, ..self }
    }

    pub(crate) fn is_recording(&self) -> bool {
        self.is_recording
    }

    pub(crate) fn falling(&self) -> Option<Falling> {
        if let Phase::Falling(piece) = self.phase { Some(piece) } else { None }
    }

    /// Lets the piece fall a row, and says whether there was room.
    pub(crate) fn fall_as_recorded(&mut self) -> bool {
        let lower = self.falling().and_then(|piece| piece.fallen(&self.board));
        lower.map(|lower| self.fall_to(lower)).is_some()
    }

    /// From now on pieces fall and lock by themselves.
    pub(crate) fn take_over(&mut self) {
        self.is_recording = false;
        self.timer.due = self.time;
        if let Some(piece) = self.falling() {
            self.timer = Timer::new(self.time, self.row_time(), piece.placement().y());
            self.move_to(piece, false);
        }
    }

    pub(crate) fn expect(&mut self, attack: TimedAttack) {
        if attack.arrival <= self.time {
            self.progress.garbage.receive_ready_at(attack.rows, attack.ready);
        } else if !self.is_recording {
            let later = self.expected.partition_point(|it| it.arrival > attack.arrival);
            self.expected.insert(later, attack);
        }
    }

    pub(super) fn pass_recorded_time(&mut self, until: u64) {
        if !self.is_over() {
            self.time = until.min(self.time_limit().unwrap_or(u64::MAX));
            if Some(self.time) == self.time_limit() {
                self.phase = Phase::Finished;
            }
        }
    }

    pub(super) fn next_arrival(&self) -> Option<u64> {
        self.expected.last().map(|attack| attack.arrival)
    }

    pub(super) fn take_next_arrival(&mut self) {
        if let Some(attack) = self.expected.pop() {
            self.expect(attack);
        }
    }
}
