//! How a piece sinks and locks as frames pass.

/// A piece sinks smoothly, and its height is kept in millionths of a row.
const ROW: i64 = 1_000_000;

/// How far above the floor of its row a piece enters, and how far a kick leaves it.
const AT_ENTRY: i64 = 40_000;
const AFTER_A_KICK: i64 = 900_000;

/// So many turns past the last reset of the lock delay, and a piece is made to come down.
const SPARE_TURNS: u32 = 15;

#[derive(Clone, Copy, Debug)]
pub(super) struct Physics {
    /// In rows a frame. It grows by so much a second once the margin's frames have passed.
    pub(super) gravity: f64,
    pub(super) growth: f64,
    pub(super) margin: f64,
    /// With them, the level sets the gravity.
    pub(super) levels: Option<Levels>,
    /// Whether gravity of more than the board's height takes a piece down between two shifts.
    pub(super) may_be_instant: bool,
    pub(super) lock_frames: f64,
    pub(super) lock_resets: u32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Levels {
    pub(super) first: f64,
    /// At level n + 1 a row takes (base - step n)^n seconds.
    pub(super) base: f64,
    pub(super) step: f64,
    /// The rows that each level takes. Without them, level n takes 5 n times the pace.
    pub(super) steady_rows: Option<f64>,
    pub(super) pace: f64,
}

impl Levels {
    /// In rows a frame, once so many rows are complete.
    pub(super) fn gravity(self, lines: u64) -> f64 {
        // Pieces have long fallen at once by this level.
        const LAST: f64 = 100.0;
        let needed = |level: f64| self.steady_rows.unwrap_or((level * self.pace * 5.0).ceil());
        let (mut level, mut left) = (self.first, lines as f64);
        while left >= needed(level) && level < LAST {
            (level, left) = (level + 1.0, left - needed(level));
        }
        let seconds = libm::pow((self.base - (level - 1.0) * self.step).max(1e-9), level - 1.0);
        1.0 / 60.0 / seconds
    }
}

/// The timers of the piece in play. Rows are those of the square that it turns in.
#[derive(Clone, Copy, Debug)]
pub(super) struct Descent {
    physics: Physics,
    within_row: i64,
    lowest_row: isize,
    frames_on_ground: f64,
    /// Since it was last lower than ever: its shifts and turns, and its turns alone.
    moves: u32,
    turns: u32,
    all_turns: u32,
}

impl Descent {
    pub(super) fn entering(physics: Physics, row: isize) -> Self {
        Self {
            physics,
            within_row: AT_ENTRY,
            lowest_row: row,
            frames_on_ground: 0.0,
            moves: 0,
            turns: 0,
            all_turns: 0,
        }
    }

    /// Sinks by up to one row from `row`, and tells whether it is then in the row below.
    pub(super) fn sink(&mut self, row: isize, rows: f64) -> bool {
        self.within_row -= (rows * ROW as f64).round() as i64;
        // Just on the line between two rows, it counts as in the lower one.
        self.within_row -= i64::from(self.within_row == 0);
        let has_dropped = self.within_row < 0;
        self.within_row = self.within_row.rem_euclid(ROW);
        let row = row - isize::from(has_dropped);
        if row < self.lowest_row {
            (self.lowest_row, self.moves, self.turns) = (row, 0, 0);
        }
        has_dropped
    }

    pub(super) fn count_move(&mut self) {
        self.moves += 1;
    }

    pub(super) fn count_turn(&mut self, was_kicked: bool) {
        if was_kicked && self.all_turns <= self.physics.lock_resets + SPARE_TURNS {
            self.within_row = AFTER_A_KICK;
        }
        self.count_move();
        (self.turns, self.all_turns) = (self.turns + 1, self.all_turns + 1);
    }

    pub(super) fn restart_lock_delay(&mut self) {
        if !self.is_out_of_resets() {
            self.frames_on_ground = 0.0;
        }
    }

    pub(super) fn is_out_of_resets(&self) -> bool {
        self.moves >= self.physics.lock_resets
    }

    /// The rows a frame that are added to the fall of a piece which has been turned too often.
    pub(super) fn hurry(&self) -> f64 {
        0.5 * f64::from(self.turns.min(63).saturating_sub(self.physics.lock_resets + SPARE_TURNS))
    }

    /// Lets frames pass on the ground, and tells whether it locks.
    pub(super) fn wait_on_ground(&mut self, frames: f64) -> bool {
        self.frames_on_ground += frames;
        self.frames_on_ground > self.physics.lock_frames || self.is_out_of_resets()
    }
}
