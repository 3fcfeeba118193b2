//! What a clear is worth in points.

use crate::Clear;

/// Points at level 1: for no spin, a mini and a full spin, each by the number of rows.
const POINTS: [[u64; 5]; 3] =
    [[0, 100, 300, 500, 800], [100, 200, 400, 400, 400], [400, 800, 1200, 1600, 1600]];
const PERFECT_POINTS: [u64; 5] = [0, 800, 1200, 1800, 2000];

/// In TETR.IO any piece can spin, so the largest spins have points of their own.
const TETRIO_POINTS: [[u64; 5]; 3] =
    [[0, 100, 300, 500, 800], [100, 200, 400, 800, 1600], [400, 800, 1200, 1600, 2600]];
const TETRIO_PERFECT_POINTS: u64 = 3500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scoring {
    /// Each clear counts by itself.
    Rows,
    /// Back-to-back clears, combos and perfect clears earn more.
    Modern,
    /// The same, by TETR.IO's table.
    Tetrio,
}

impl Scoring {
    pub(super) const NAMED: [(&str, Self); 2] =
        [("tetrio", Self::Tetrio), ("modern", Self::Modern)];

    /// A clear's points at level 1. `Rows` needs no table of its own, since it gives a clear no bonus.
    pub(crate) fn points(self, clear: Clear) -> u64 {
        let perfect = match clear.perfect {
            true if self == Self::Tetrio => TETRIO_PERFECT_POINTS,
            true if clear.lines == 4 && clear.back_to_back => 3200,
            true => PERFECT_POINTS[clear.lines],
            false => 0,
        };
        let table = if self == Self::Tetrio { TETRIO_POINTS } else { POINTS };
        let plain = table[clear.spin as usize][clear.lines];
        let back_to_back = if clear.back_to_back { plain / 2 } else { 0 };
        plain + back_to_back + 50 * u64::from(clear.combo) + perfect
    }
}
