//! A rule set as a value.

use std::ops::RangeInclusive;

use crate::Size;

/// The rows above a modern board in which pieces can still move and rest.
const HIDDEN_ROWS: usize = 20;

/// The microseconds that a piece takes to fall a row: (0.8 - 0.007 n)^n seconds at level n + 1.
const ROW_TIMES: [u64; 15] = [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152,
    42_976, 28_218, 18_153, 11_439, 7_059,
];

/// The rules of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    size: Size,
    set: Set,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Set {
    Classic { row_ms: u64 },
    Modern { mode: Mode, level: u8 },
}

/// What a game under modern rules is played for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// Points, over 150 rows. The level rises with every ten.
    #[default]
    Marathon,
    /// 40 rows, as fast as can be.
    Sprint,
    /// Points, in two minutes.
    Ultra,
    /// Clearing garbage that fills half the board, as fast as can be.
    Dig,
    /// Outlasting another player. It has no end of its own.
    Versus,
}

/// A speed outside the limits.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the speed is in rows a second, from 0.1 to 60")]
#[non_exhaustive]
pub struct SpeedError;

/// Why there are no such modern rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The board leaves no room for the hidden rows.
    #[error("modern rules add 20 hidden rows, so their board is at most 40 rows high, not {0}")]
    Height(usize),
    /// The level is outside the limits.
    #[error("the levels are 1 to 15, not {0}")]
    Level(usize),
}

impl Mode {
    /// Every mode.
    pub const ALL: &[Self] = &[Self::Marathon, Self::Sprint, Self::Ultra, Self::Dig, Self::Versus];

    /// The name in flags and files.
    pub const fn name(self) -> &'static str {
        ["marathon", "sprint", "ultra", "dig", "versus"][self as usize]
    }

    /// The mode of this name.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|mode| mode.name() == name)
    }

    /// The rows that finish the game.
    pub const fn line_goal(self) -> Option<u64> {
        match self {
            Self::Marathon => Some(150),
            Self::Sprint => Some(40),
            _ => None,
        }
    }

    /// The milliseconds that finish the game.
    pub const fn time_limit(self) -> Option<u64> {
        if matches!(self, Self::Ultra) { Some(120_000) } else { None }
    }

    /// Whether the best game is the fastest one, and not the one with the most points.
    pub const fn is_race(self) -> bool {
        matches!(self, Self::Sprint | Self::Dig)
    }
}

impl Rules {
    /// Modern rules on 10x20 at level 1, with no goal: as bots play them.
    pub const VERSUS: Self =
        Self { size: Size::MODERN, set: Set::Modern { mode: Mode::Versus, level: 1 } };

    const LEVELS: RangeInclusive<usize> = 1..=ROW_TIMES.len();

    /// Classic rules, with pieces that fall two rows a second.
    pub const fn classic(size: Size) -> Self {
        Self { size, set: Set::Classic { row_ms: 500 } }
    }

    /// Modern rules from a level of 1 to 15, on a board with this many rows in view.
    pub fn modern(size: Size, mode: Mode, level: usize) -> Result<Self, RulesError> {
        if Size::new(size.width(), size.height() + HIDDEN_ROWS).is_err() {
            return Err(RulesError::Height(size.height()));
        }
        if !Self::LEVELS.contains(&level) {
            return Err(RulesError::Level(level));
        }
        Ok(Self { size, set: Set::Modern { mode, level: level as u8 } })
    }

    /// The same rules at 0.1 to 60 rows a second, rounded to whole milliseconds a row.
    /// Modern rules take their speed from the level, and stay as they are.
    pub fn with_speed(self, rows_per_second: f64) -> Result<Self, SpeedError> {
        if !(0.1..=60.0).contains(&rows_per_second) {
            return Err(SpeedError);
        }
        let set = Set::Classic { row_ms: (1000.0 / rows_per_second).round() as u64 };
        Ok(if self.is_modern() { self } else { Self { set, ..self } })
    }

    /// The name of the rule set, as flags and files write it.
    pub const fn name(self) -> &'static str {
        if self.is_modern() { "modern" } else { "classic" }
    }

    /// Whether these are modern rules.
    pub const fn is_modern(self) -> bool {
        self.mode().is_some()
    }

    /// The mode, under modern rules.
    pub const fn mode(self) -> Option<Mode> {
        match self.set {
            Set::Classic { .. } => None,
            Set::Modern { mode, .. } => Some(mode),
        }
    }

    /// The dimensions of the board in view.
    pub const fn size(self) -> Size {
        self.size
    }

    /// The dimensions of the board with the 20 hidden rows that modern rules have above it.
    pub fn field(self) -> Size {
        let hidden = if self.is_modern() { HIDDEN_ROWS } else { 0 };
        Size::new(self.size.width(), self.size.height() + hidden).expect("the height was checked")
    }

    /// How many next pieces a player sees.
    pub const fn previews(self) -> usize {
        if self.is_modern() { 5 } else { 1 }
    }

    /// The rows that a piece falls in a second, at the start.
    pub fn speed(self) -> f64 {
        1e6 / self.row_time(0) as f64
    }

    /// The level once so many rows are complete. Classic rules stay at 1.
    pub(crate) fn level(self, lines: u64) -> usize {
        match self.set {
            Set::Classic { .. } => 1,
            Set::Modern { mode: Mode::Marathon, level } => {
                (1 + lines / 10).clamp(level.into(), ROW_TIMES.len() as u64) as usize
            }
            Set::Modern { level, .. } => level.into(),
        }
    }

    /// The microseconds that a piece takes to fall one row, once so many rows are complete.
    pub(crate) fn row_time(self, lines: u64) -> u64 {
        match self.set {
            Set::Classic { row_ms } => 1000 * row_ms,
            Set::Modern { .. } => ROW_TIMES[self.level(lines) - 1],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gravity_follows_the_formula() {
        for (n, time) in (0..).zip(ROW_TIMES) {
            assert_eq!(time as f64, ((0.8 - 0.007 * f64::from(n)).powi(n) * 1e6).round());
        }
    }

    #[test]
    fn a_marathon_from_level_5_first_rises_at_50_rows() {
        let rules = Rules::modern(Size::MODERN, Mode::Marathon, 5).unwrap();
        assert_eq!([0, 49, 50, 149, 152].map(|lines| rules.level(lines)), [5, 5, 6, 15, 15]);
    }
}
