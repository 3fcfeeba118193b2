//! Replays of games that were played in another program.

use super::{Event, Pieces, Replay};
use crate::game::TimedAttack;
use crate::{Board, Input, Lock, Position, Randomizer, Rules};

impl Replay {
    /// Starts to record a game in which nothing happens by itself.
    pub(crate) fn importing(rules: Rules, pieces: Randomizer) -> Self {
        let origin = Position::of_board(rules, &Board::empty(rules.size()));
        Self::starting(origin, Pieces::Resumed(pieces)).into_imported()
    }

    pub(super) fn into_imported(self) -> Self {
        Self { start: self.start.into_recording(), game: self.game.into_recording(), ..self }
    }

    /// Whether it began in another program. Its garbage is then that of the recording, and needs no opponent.
    pub fn is_imported(&self) -> bool {
        self.start.is_recording()
    }

    /// The millisecond and the rows of each attack that came in an imported game, less any that crossed with
    /// the player's own on the way.
    pub fn attacks_received(&self) -> impl Iterator<Item = (u64, u32)> {
        self.inputs.iter().filter_map(|&(_, event)| match event {
            Event::TimedAttack(attack) => Some((attack.arrival, attack.rows)),
            _ => None,
        })
    }

    /// An input that a held key or the lock delay makes. It gives `None` if that did nothing.
    pub(crate) fn input_without_a_press(&mut self, input: Input) -> Option<Option<Lock>> {
        let lock = self.game.try_input(input)?;
        self.record(Event::Unpressed(input));
        Some(self.note(lock))
    }

    /// Gravity takes the piece a row down. Unlike a soft drop, that scores nothing.
    pub(crate) fn fall(&mut self) {
        if self.game.fall_as_recorded() {
            self.record(Event::Fall);
        }
    }

    pub(crate) fn expect(&mut self, attack: TimedAttack) {
        if !self.game.is_over() && attack.rows > 0 {
            self.game.expect(attack);
            self.record(Event::TimedAttack(attack));
        }
    }

    pub(super) fn take_over(&mut self) {
        if self.game.is_recording() {
            self.game.take_over();
            self.record(Event::TakeOver);
        }
    }

    /// Takes over, with the attacks among the events that were taken back still to come.
    pub(super) fn take_over_expecting(&mut self, taken_back: &[(u64, Event)]) {
        self.take_over();
        for &(_, event) in taken_back {
            if let Event::TimedAttack(attack) = event {
                self.expect(attack);
            }
        }
    }
}
