//! Steers one of Balok's games as TETR.IO's keys and clock would.

use std::collections::BTreeMap;

use super::crossfire::Crossfire;
use super::descent::Descent;
use super::file::{Attack, Event, EventKind};
use super::options::Options;
use super::repeat::Repeat;
use super::start_of;
use crate::game::TimedAttack;
use crate::{Input, Lock, Piece, Replay};

/// The soft drop factor that stands for "at once".
const INSTANT_SOFT_DROP: f64 = 41.0;

/// For how many steps of the clock a hard drop does nothing, once a piece has locked by itself.
const GUARDED_STEPS: u8 = 7;

struct Pilot<'a> {
    options: &'a Options,
    replay: Replay,
    frame: u32,
    /// How much of the frame has passed.
    subframe: f64,
    gravity: f64,
    /// The keys that are down.
    down: Vec<Input>,
    repeat: Repeat,
    descent: Descent,
    is_against_a_wall: bool,
    guarded_steps: u8,
    crossfire: Crossfire,
}

/// Plays a game through, and counts the rows that it [received](super::TetrioGame::received).
pub(super) fn fly(options: &Options, events: &[Event]) -> (Replay, u64) {
    let mut confirmed = BTreeMap::new();
    for event in events {
        if let EventKind::Confirmed(attack) = event.kind {
            confirmed.insert((attack.sender, attack.number), event.frame);
        }
    }
    let last_frame = events.last().map_or(0, |event| event.frame);
    let mut pilot = Pilot::new(options);
    let (mut announced, mut received) = (Vec::new(), 0);
    for event in events {
        while pilot.frame < event.frame && !pilot.replay.game().is_over() {
            pilot.finish_frame();
        }
        match event.kind {
            EventKind::Key { input, is_down, subframe, was_held } => {
                pilot.advance_to(subframe);
                match input {
                    Some(input) if is_down => pilot.press(input, was_held),
                    Some(input) => pilot.release(input),
                    None => {}
                }
            }
            EventKind::Attack(attack) => {
                // One that was never confirmed did not rise.
                let confirmed =
                    confirmed.get(&(attack.sender, attack.number)).unwrap_or(&last_frame);
                let (rows, arrival) = (pilot.crossfire.receive(attack), pilot.replay.game().time());
                let ready = start_of(confirmed + options.garbage_frames).max(arrival);
                pilot.replay.expect(TimedAttack { rows, arrival, ready });
                announced.push((attack, rows));
            }
            EventKind::Targets(ref targets) => pilot.crossfire.aim(targets),
            EventKind::Confirmed(attack) => {
                received += rows_left(attack, &announced, pilot.replay.game().pending_garbage());
            }
            EventKind::End => break,
        }
    }
    // The piece that ends a game can lock by itself in the rest of the last frame. Keys count no more.
    pilot.down.clear();
    pilot.finish_frame();
    (pilot.replay, received)
}

/// What is left of one of the attacks that were announced. The oldest are cancelled first, so the
/// `pending` rows are those of the latest.
fn rows_left(attack: Attack, announced: &[(Attack, u32)], mut pending: u32) -> u64 {
    for &(other, rows) in announced.iter().rev() {
        if pending == 0 || (other.sender, other.number) == (attack.sender, attack.number) {
            return pending.min(rows).into();
        }
        pending = pending.saturating_sub(rows);
    }
    0
}

/// The clock.
impl<'a> Pilot<'a> {
    fn new(options: &'a Options) -> Self {
        let mut pilot = Self {
            options,
            replay: Replay::importing(options.rules, options.pieces.clone()),
            frame: 0,
            subframe: 0.0,
            gravity: options.physics.gravity,
            down: Vec::new(),
            repeat: Repeat::new(options.handling),
            descent: Descent::entering(options.physics, 0),
            is_against_a_wall: false,
            guarded_steps: 0,
            crossfire: Crossfire::default(),
        };
        pilot.meet_new_piece();
        pilot
    }

    fn finish_frame(&mut self) {
        self.step(1.0);
        (self.frame, self.subframe) = (self.frame + 1, 0.0);
        self.set_the_games_time();
        if f64::from(self.frame) > self.options.physics.margin {
            self.gravity += self.options.physics.growth / 60.0;
        }
    }

    fn advance_to(&mut self, subframe: f64) {
        if subframe > self.subframe {
            self.step(subframe);
        }
    }

    /// Each key divides its frame. In each part, held keys shift the piece and then it falls.
    fn step(&mut self, until: f64) {
        let frames = until - std::mem::replace(&mut self.subframe, until);
        self.set_the_games_time();
        if let Some((shift, times)) = self.repeat.advance(frames) {
            _ = (0..times).all(|_| self.shift(shift, false));
        }
        self.guarded_steps = self.guarded_steps.saturating_sub(1);
        self.fall(frames);
    }

    fn set_the_games_time(&mut self) {
        // The shortest frames have 16 milliseconds, and the end of one must still lie in it.
        let now = start_of(self.frame) + (self.subframe * 15.0) as u64;
        self.replay.advance(now.saturating_sub(self.replay.game().time()));
    }
}

/// The keys.
impl Pilot<'_> {
    fn press(&mut self, input: Input, was_held: bool) {
        if !self.down.contains(&input) {
            self.down.push(input);
        }
        match input {
            Input::Left | Input::Right => {
                self.repeat.press(input, was_held);
                self.shift(input, true);
            }
            Input::Turn | Input::TurnBack | Input::HalfTurn => self.turn(input),
            Input::Hold => self.hold(),
            Input::Drop if self.guarded_steps == 0 => {
                let lock = self.replay.input(Input::Drop);
                self.follow(lock);
            }
            _ => {}
        }
    }

    fn release(&mut self, input: Input) {
        self.down.retain(|&key| key != input);
        match input {
            Input::Left | Input::Right => self.repeat.release(input),
            // TETR.IO forgives the finesse of the piece that is in play as this key comes up.
            Input::Down => self.replay.press_idly(input),
            _ => {}
        }
    }

    /// Tells whether the piece moved.
    fn shift(&mut self, shift: Input, is_pressed: bool) -> bool {
        self.is_against_a_wall = !self.steer(shift, is_pressed);
        if !self.is_against_a_wall {
            self.descent.count_move();
            self.drop_if_instant();
            self.descent.restart_lock_delay();
        }
        !self.is_against_a_wall
    }

    fn turn(&mut self, turn: Input) {
        let Some(before) = self.replay.game().falling() else { return };
        let is_allowed = turn != Input::HalfTurn || self.options.rules.has_half_turn();
        // An O does not move as it turns, but its timers notice.
        if self.steer(turn, true) || (is_allowed && before.placement().piece() == Piece::O) {
            let after = self.replay.game().falling().unwrap_or(before);
            self.descent.count_turn(after.square() != before.square());
            self.descent.restart_lock_delay();
            self.cut_repeats();
        }
    }

    fn hold(&mut self) {
        if self.steer(Input::Hold, true) {
            self.meet_new_piece();
        }
    }

    fn steer(&mut self, input: Input, is_pressed: bool) -> bool {
        match is_pressed {
            true => self.replay.try_press(input).is_some(),
            false => self.replay.input_without_a_press(input).is_some(),
        }
    }

    fn cut_repeats(&mut self) {
        if self.is_against_a_wall {
            self.repeat.cut();
        }
    }
}

/// The piece.
impl Pilot<'_> {
    fn follow(&mut self, lock: Option<Lock>) {
        if let Some(lock) = lock {
            lock.attacks().for_each(|rows| self.crossfire.send(rows));
            self.meet_new_piece();
        }
    }

    fn meet_new_piece(&mut self) {
        let Some(piece) = self.replay.game().falling() else { return };
        let (handling, physics) = (self.options.handling, self.options.physics);
        self.cut_repeats();
        (self.descent, self.is_against_a_wall) =
            (Descent::entering(physics, piece.square().1), false);
        if let Some(levels) = physics.levels {
            self.gravity = levels.gravity(self.replay.game().lines());
        }
        if handling.held_hold_applies
            && self.down.contains(&Input::Hold)
            && self.replay.game().may_hold()
        {
            return self.hold();
        }
        const TURNS: [Input; 3] = [Input::Turn, Input::HalfTurn, Input::TurnBack];
        let held = (1..).zip(TURNS).filter(|(_, turn)| self.down.contains(turn));
        let quarters = held.map(|(quarters, _)| quarters).sum::<usize>() % 4;
        if handling.held_turn_applies && quarters > 0 {
            self.turn(TURNS[quarters - 1]);
        }
        self.drop_if_instant();
    }

    fn fall(&mut self, frames: f64) {
        let (mut rows, factor) = (self.gravity * frames, self.options.handling.soft_drop);
        if self.down.contains(&Input::Down) {
            rows = if factor == INSTANT_SOFT_DROP {
                400.0 * frames
            } else {
                (rows * factor).max(0.05 * factor)
            };
        }
        if self.descent.is_out_of_resets() && self.row_if_in_the_air().is_none() {
            return self.rest(frames);
        }
        rows += self.descent.hurry() * frames;
        while rows > 0.0 {
            if !self.sink(rows.min(1.0)) {
                return self.rest(frames);
            }
            rows -= 1.0;
        }
    }

    fn rest(&mut self, frames: f64) {
        if self.descent.wait_on_ground(frames) {
            self.guarded_steps =
                if self.options.handling.guards_hard_drop { GUARDED_STEPS } else { 0 };
            let lock = self.replay.input_without_a_press(Input::Drop).flatten();
            self.follow(lock);
        }
    }

    fn drop_if_instant(&mut self) {
        let (handling, height) = (self.options.handling, self.options.rules.size().height() as f64);
        let by_gravity = self.gravity > height && self.options.physics.may_be_instant;
        let is_instant = match self.down.contains(&Input::Down) {
            true => {
                let is_fast = handling.soft_drop == INSTANT_SOFT_DROP
                    || self.gravity * handling.soft_drop > height;
                is_fast && (handling.drops_before_shifting || by_gravity)
            }
            false => by_gravity,
        };
        while is_instant && self.sink(1.0) {}
    }

    /// Sinks by up to a row, and tells whether there was room to.
    fn sink(&mut self, rows: f64) -> bool {
        let Some(row) = self.row_if_in_the_air() else { return false };
        if self.descent.sink(row, rows) {
            match self.down.contains(&Input::Down) {
                true => _ = self.steer(Input::Down, false),
                false => self.replay.fall(),
            }
        }
        true
    }

    fn row_if_in_the_air(&self) -> Option<isize> {
        let game = self.replay.game();
        game.falling()
            .filter(|piece| piece.fallen(game.board()).is_some())
            .map(|piece| piece.square().1)
    }
}
