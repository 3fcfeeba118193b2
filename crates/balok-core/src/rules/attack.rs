//! The rows of garbage that clears send.

use crate::{Clear, Landing, Piece, Spin, Streak};

/// A run of difficult clears surges once this many of them have earned the back-to-back bonus.
const SURGES_FROM: u8 = 4;

/// What each second past the margin adds to the multiplier.
pub(crate) const GROWTH_A_SECOND: f64 = 0.008;

/// The multiplier stops growing after an hour, so that no game's length makes a move slow.
const LONGEST_GROWTH: u64 = 60 * 60 * 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Attack {
    /// For no spin, a mini and a full spin, each for one to four rows.
    pub(super) by_rows: [[u8; 4]; 3],
    pub(super) combo: Combo,
    /// What a perfect clear sends.
    pub(super) perfect: u8,
    /// Without them, back-to-back adds one row, and a perfect clear sends nothing but its own rows.
    pub(super) league: Option<League>,
}

/// What a clear earns for those that came right before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Combo {
    /// Rows, by the number of those clears. The last entry goes for any more.
    Adds([u8; 14]),
    /// A quarter more for each of them.
    Multiplies,
}

/// The parts that TETR.IO adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct League {
    /// Whether the back-to-back bonus grows with the run.
    pub(super) bonus_grows: bool,
    /// With this, a run that ends sends its length, less three, plus so many rows.
    pub(super) surge: Option<u8>,
    /// Whether a perfect clear counts as a difficult one.
    pub(super) perfect_is_difficult: bool,
    /// Whether a difficult clear sends one more row if it removes garbage.
    pub(super) has_dig_bonus: bool,
    /// The second of the game from which attacks grow.
    pub(super) margin: Option<u16>,
}

/// The attacks that one clear makes, in order: the three parts of a surge, its own, and that of a
/// perfect clear. Each gets a hole of its own.
pub(crate) type Packets = [u32; 5];

impl Combo {
    pub(super) const CLASSIC: Self = Self::Adds([0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]);

    /// By TETR.IO's names for them.
    pub(crate) const NAMED: [(&str, Self); 4] = [
        ("multiplier", Self::Multiplies),
        ("classic", Self::CLASSIC),
        ("modern", Self::Adds([0, 0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 3, 4])),
        ("none", Self::Adds([0; 14])),
    ];
}

impl Attack {
    pub(super) const NONE: Self =
        Self { by_rows: [[0; 4]; 3], combo: Combo::Adds([0; 14]), perfect: 0, league: None };

    /// Judges a piece that has completed so many rows, and moves the chains on.
    #[inline]
    pub(super) fn count(&self, streak: &mut Streak, lock: Clear) -> Clear {
        let before = *streak;
        let mut clear = streak.count(lock.lines, lock.spin, lock.perfect);
        clear.spun = lock.spun;
        let Some(league) = self.league.filter(|_| lock.lines > 0) else { return clear };
        streak.back_to_back |= clear.perfect && league.perfect_is_difficult;
        clear.back_to_back = before.back_to_back && streak.back_to_back;
        streak.chain = if clear.back_to_back { before.chain.saturating_add(1) } else { 0 };
        clear.chain = streak.chain;
        clear.ended_chain = if streak.back_to_back { 0 } else { before.chain };
        clear.digs = lock.digs && league.has_dig_bonus;
        clear
    }

    /// The rows that a run of this length sends when it ends.
    #[inline]
    pub(super) fn surge(&self, chain: u8) -> u32 {
        match self.league.and_then(|league| league.surge) {
            Some(base) if chain >= SURGES_FROM => {
                u32::from(chain - SURGES_FROM + 1) + u32::from(base)
            }
            _ => 0,
        }
    }

    /// What attacks are multiplied by in a frame of the game, at 60 frames a second.
    pub(super) fn multiplier(&self, frame: u64) -> f64 {
        let margin = self.league.and_then(|league| league.margin);
        let frames = margin.map_or(0, |seconds| frame.saturating_sub(60 * u64::from(seconds)));
        // Added frame by frame, as TETR.IO does. One product would round otherwise, and could
        // then differ by a row.
        (0..frames.min(LONGEST_GROWTH)).fold(1.0, |sum, _| sum + GROWTH_A_SECOND / 60.0)
    }

    #[inline]
    pub(super) fn packets(&self, clear: Clear, multiplier: f64) -> Packets {
        if clear.lines == 0 {
            return [0; 5];
        }
        let whole = |rows: f64| (rows * multiplier) as u32;
        let perfect = if clear.perfect { whole(self.perfect.into()) } else { 0 };
        if clear.perfect && self.league.is_none() {
            return [0, 0, 0, 0, perfect];
        }
        let dig_bonus = u32::from(clear.digs && clear.is_difficult());
        let surge = whole(self.surge(clear.ended_chain).into());
        let third = (surge + 1) / 3;
        [third, third, surge - 2 * third, whole(self.own_rows(clear)) + dig_bonus, perfect]
    }

    /// What the clear itself sends, before it is rounded down.
    #[inline]
    fn own_rows(&self, clear: Clear) -> f64 {
        let mut rows = f64::from(self.by_rows[clear.spin as usize][clear.lines.min(4) - 1]);
        if clear.back_to_back {
            let grows = self.league.is_some_and(|league| league.bonus_grows);
            rows += if grows && clear.chain > 1 { grown_bonus(clear.chain) } else { 1.0 };
        }
        let combo = f64::from(clear.combo);
        match &self.combo {
            Combo::Adds(table) => {
                rows + f64::from(table[usize::from(clear.combo).min(table.len() - 1)])
            }
            // A run of singles has nothing to multiply, and gets a little all the same.
            Combo::Multiplies if rows == 0.0 && clear.combo > 1 => libm::log1p(1.25 * combo),
            Combo::Multiplies => rows * (1.0 + combo / 4.0),
        }
    }
}

/// It reaches 2 rows at a chain of 3, and then 3 at 8, 4 at 24 and 5 at 67.
fn grown_bonus(chain: u8) -> f64 {
    let level = libm::log1p(0.8 * f64::from(chain));
    (1.0 + level).floor() + (1.0 + level.fract()) / 3.0
}

impl Clear {
    /// What a lock did to the board, before the chains are counted.
    #[inline]
    pub fn of_lock(landing: Landing, lines: usize, left_board_empty: bool, digs: bool) -> Self {
        let spun =
            Some(landing.piece()).filter(|&piece| landing.spin != Spin::None && piece != Piece::T);
        Self { lines, spin: landing.spin, spun, perfect: left_board_empty, digs, ..Self::default() }
    }
}
