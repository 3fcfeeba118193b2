//! What a clear is worth: points, and rows sent to another player.

use crate::Clear;

/// Points at level 1: for no spin, a mini and a full spin, each by the number of rows.
const POINTS: [[u64; 5]; 3] =
    [[0, 100, 300, 500, 800], [100, 200, 400, 400, 400], [400, 800, 1200, 1600, 1600]];
const PERFECT_POINTS: [u64; 5] = [0, 800, 1200, 1800, 2000];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scoring {
    /// Each clear counts by itself.
    Rows,
    /// Back-to-back clears, combos and perfect clears earn more.
    Chains,
}

impl Scoring {
    /// A clear's points at level 1. One table serves both, since `Rows` gives a clear no bonus.
    pub(crate) fn points(clear: Clear) -> u64 {
        let perfect = match clear.perfect {
            true if clear.lines == 4 && clear.back_to_back => 3200,
            true => PERFECT_POINTS[clear.lines],
            false => 0,
        };
        let plain = POINTS[clear.spin as usize][clear.lines];
        let back_to_back = if clear.back_to_back { plain / 2 } else { 0 };
        plain + back_to_back + 50 * u64::from(clear.combo) + perfect
    }
}

/// The rows of garbage that clears send.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Attack {
    /// For no spin, a mini and a full spin, each for one to four rows.
    pub(super) by_rows: [[u8; 4]; 3],
    pub(super) back_to_back: u8,
    /// By the clears that came right before. The last entry goes for any more.
    pub(super) combo: [u8; 12],
    /// What a perfect clear sends in place of all the rest.
    pub(super) perfect: u8,
}

impl Attack {
    pub(super) const NONE: Self =
        Self { by_rows: [[0; 4]; 3], back_to_back: 0, combo: [0; 12], perfect: 0 };

    #[inline]
    pub(crate) fn rows(&self, clear: Clear) -> u32 {
        if clear.perfect {
            return self.perfect.into();
        }
        let by_rows = match clear.lines.min(4) {
            0 => 0,
            lines => self.by_rows[clear.spin as usize][lines - 1],
        };
        let back_to_back = if clear.back_to_back { self.back_to_back } else { 0 };
        let combo = self.combo[usize::from(clear.combo).min(self.combo.len() - 1)];
        u32::from(by_rows) + u32::from(back_to_back) + u32::from(combo)
    }
}
