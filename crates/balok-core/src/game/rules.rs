//! A rule set as a value.

use crate::Size;

/// The rules of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    size: Size,
    row_time: u64,
}

/// A speed outside the limits.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the speed is in rows a second, from 0.1 to 60")]
#[non_exhaustive]
pub struct SpeedError;

impl Rules {
    /// Classic rules, with pieces that fall two rows a second.
    pub const fn classic(size: Size) -> Self {
        Self { size, row_time: 500 }
    }

    /// The same rules at 0.1 to 60 rows a second, rounded to whole milliseconds a row.
    pub fn with_speed(self, rows_per_second: f64) -> Result<Self, SpeedError> {
        if !(0.1..=60.0).contains(&rows_per_second) {
            return Err(SpeedError);
        }
        Ok(Self { row_time: (1000.0 / rows_per_second).round() as u64, ..self })
    }

    /// The name of the rule set, as flags and files write it.
    pub const fn name(self) -> &'static str {
        "classic"
    }

    /// The board's dimensions.
    pub const fn size(self) -> Size {
        self.size
    }

    /// The rows that a piece falls in a second.
    pub fn speed(self) -> f64 {
        1000.0 / self.row_time as f64
    }

    /// The milliseconds that a piece takes to fall one row.
    pub(crate) const fn row_time(self) -> u64 {
        self.row_time
    }
}
