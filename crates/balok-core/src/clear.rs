//! What a placement achieves: rows, spins and chains. The rules say what that is worth.

use crate::{Piece, Placement, Rules};

/// Whether a piece turned into a tight place: a T between at least three solid corners or, under
/// rules with [all spins](Rules::has_all_spins), any piece into a place that it cannot move out of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Spin {
    /// It did not.
    #[default]
    None,
    /// It did, as a T with a free corner beside its point, or as a piece that is just stuck.
    Mini,
    /// It did, as a T with both corners beside its point solid, or by the fifth kick.
    Full,
}

/// Where a piece comes to rest, and how it got there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Landing {
    /// The cells that it covers.
    pub placement: Placement,
    /// What its last move was worth.
    pub spin: Spin,
}

/// The two chains that earn a bonus.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Streak {
    /// Whether the last clear was a [difficult](Clear::is_difficult) one.
    pub back_to_back: bool,
    /// How many pieces in a row have completed rows.
    pub combo: u8,
    /// How many clears of the present run have earned the back-to-back bonus, up to 255. It stays 0
    /// unless the rules [count runs](Rules::counts_runs).
    pub chain: u8,
}

/// What one piece achieved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clear {
    /// The rows that it completed, 0 to 4.
    pub lines: usize,
    /// How it came to rest.
    pub spin: Spin,
    /// The piece that spun, if that was no T.
    pub spun: Option<Piece>,
    /// Whether it is a difficult clear that follows another.
    pub back_to_back: bool,
    /// How many clears came right before this one. It is 0 without a clear.
    pub combo: u8,
    /// Whether it left the board empty.
    pub perfect: bool,
    /// The [chain](Streak::chain) with this clear.
    pub chain: u8,
    /// The chain of the run that it ends, if it ends one. That may send a [surge](Rules::surge).
    pub ended_chain: u8,
    /// Whether it removes garbage, under rules with a bonus for that.
    pub digs: bool,
}

impl Spin {
    /// `none`, `mini` or `full`.
    pub const fn name(self) -> &'static str {
        ["none", "mini", "full"][self as usize]
    }
}

impl Landing {
    /// Which piece it is.
    #[inline]
    pub const fn piece(self) -> Piece {
        self.placement.piece()
    }
}

impl From<Placement> for Landing {
    fn from(placement: Placement) -> Self {
        Self { placement, spin: Spin::None }
    }
}

impl Streak {
    /// The chains as they stand.
    pub const fn new(back_to_back: bool, combo: u8) -> Self {
        Self { back_to_back, combo, chain: 0 }
    }

    /// The same with a [chain](Self::chain). One above 0 implies back-to-back.
    pub const fn with_chain(self, chain: u8) -> Self {
        Self { back_to_back: self.back_to_back || chain > 0, chain, ..self }
    }

    /// Judges a piece that has completed so many rows, and moves the chains on, as modern rules do.
    #[inline]
    pub fn count(&mut self, lines: usize, spin: Spin, left_board_empty: bool) -> Clear {
        let mut clear = Clear { lines: lines.min(4), spin, ..Clear::default() };
        if lines == 0 {
            self.combo = 0;
            return clear;
        }
        clear.back_to_back = self.back_to_back && clear.is_difficult();
        (clear.combo, clear.perfect) = (self.combo, left_board_empty);
        *self = Self::new(clear.is_difficult(), self.combo.saturating_add(1));
        clear
    }
}

impl Clear {
    /// Whether it is four rows, or any rows by a spin.
    #[inline]
    pub fn is_difficult(&self) -> bool {
        self.lines == 4 || (self.lines > 0 && self.spin != Spin::None)
    }

    /// The rows of garbage that it sends under modern rules. [`Rules::attack`] says so for any rules.
    #[inline]
    pub fn attack(&self) -> u32 {
        Rules::VERSUS.attack(*self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Scoring;

    #[test]
    fn chains_give_the_listed_points_and_rows() {
        let mut streak = Streak::default();
        for (lines, spin, perfect, points, rows) in [
            (2, Spin::Full, false, 1200, 4),
            (0, Spin::Mini, false, 100, 0),
            (4, Spin::None, false, 1200, 5),
            (1, Spin::Mini, false, 300 + 50, 1),
            (3, Spin::Full, false, 2400 + 100, 8),
            (2, Spin::None, false, 300 + 150, 2),
            (0, Spin::None, false, 0, 0),
            (4, Spin::None, true, 800 + 2000, 10),
            (0, Spin::Full, false, 400, 0),
            (4, Spin::None, true, 1200 + 3200, 10),
        ] {
            let clear = streak.count(lines, spin, perfect);
            assert_eq!(
                (Scoring::Modern.points(clear), Rules::VERSUS.attack(clear)),
                (points, rows),
                "{clear:?}"
            );
        }
    }
}
