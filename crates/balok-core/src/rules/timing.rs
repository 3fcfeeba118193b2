//! How fast pieces fall, and how long things take.

use super::Mode;

/// The microseconds that a piece takes to fall a row: (0.8 - 0.007 n)^n seconds at level n + 1.
const ROW_TIMES: [u64; 15] = [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152,
    42_976, 28_218, 18_153, 11_439, 7_059,
];

pub(super) const LAST_LEVEL: usize = ROW_TIMES.len();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Timing {
    pub(crate) gravity: Gravity,
    /// Whether a piece falls at least as fast as in Tetra League, whatever the level.
    pub(crate) has_league_pace: bool,
    /// Without one, a piece locks when it is due to fall and cannot.
    pub(crate) lock_delay: Option<LockDelay>,
    /// The milliseconds that full rows stay in view before the next piece enters.
    pub(crate) clear_delay: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gravity {
    Steady { row_ms: u16 },
    ByLevel { first: u8 },
}

/// The time that a piece may lie on the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LockDelay {
    pub(crate) milliseconds: u16,
    /// How often a shift or turn starts it again, until the piece gets lower than it has been.
    pub(crate) resets: u8,
}

/// The microseconds that a piece takes to fall a row in Tetra League: at 1.2 rows a second, and
/// 0.21 more with each second after the first two minutes.
pub(super) fn league_row_time(milliseconds: u64) -> u64 {
    let rows_in_1000_seconds = 1200 + milliseconds.saturating_sub(120_000).saturating_mul(21) / 100;
    (1_000_000_000 / rows_in_1000_seconds).max(1)
}

impl Gravity {
    /// The level once so many rows are complete. Steady gravity stays at 1.
    pub(super) fn level(self, mode: Option<Mode>, lines: u64) -> usize {
        match (self, mode) {
            (Self::Steady { .. }, _) => 1,
            (Self::ByLevel { first }, Some(Mode::Marathon)) => {
                (1 + lines / 10).clamp(first.into(), LAST_LEVEL as u64) as usize
            }
            (Self::ByLevel { first }, _) => first.into(),
        }
    }

    /// The microseconds that a piece takes to fall one row.
    pub(super) fn row_time(self, level: usize) -> u64 {
        match self {
            Self::Steady { row_ms } => 1000 * u64::from(row_ms),
            Self::ByLevel { .. } => ROW_TIMES[level - 1],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Rules, Size};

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
