//! Which pieces come, and how often.

use std::fmt;

use crate::Piece;

/// Some pieces, and whether they come in shuffled bags or are each drawn by themselves.
///
/// ```
/// let rules: balok_core::Rules = "classic,pieces=ZSS,bag=yes".parse()?;
/// assert_eq!(rules.dealing().to_string(), "bag SSZ");
/// # Ok::<(), balok_core::ParseRulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dealing {
    /// For each kind, how many of the pieces are of that kind or an earlier one.
    ends: [u8; 7],
    pub(crate) has_bag: bool,
}

impl Dealing {
    /// Each of the seven is as likely, whatever came before. Published results are for this.
    pub const UNIFORM: Self = Self { ends: [1, 2, 3, 4, 5, 6, 7], has_bag: false };

    /// Each run of seven is a shuffle of all seven.
    pub const BAG: Self = Self { has_bag: true, ..Self::UNIFORM };

    /// The most pieces that it can draw from.
    pub const MOST_PIECES: usize = 28;

    /// The same from other pieces, unless there are none or too many.
    pub(crate) fn with_pieces(self, pieces: &[Piece]) -> Option<Self> {
        let up_to = |kind: Piece| pieces.iter().filter(|&&it| it as u8 <= kind as u8).count() as u8;
        let fits = (1..=Self::MOST_PIECES).contains(&pieces.len());
        fits.then(|| Self { ends: Piece::ALL.map(up_to), ..self })
    }

    /// Whether all of its pieces come, shuffled, before any comes again.
    pub const fn has_bag(self) -> bool {
        self.has_bag
    }

    /// Whether its pieces are one of each kind.
    pub fn has_the_usual_pieces(self) -> bool {
        self.ends == Self::UNIFORM.ends
    }

    /// Its pieces, in the order of [`Piece::ALL`]. One that is there twice comes twice as often.
    pub fn pieces(self) -> impl ExactSizeIterator<Item = Piece> {
        (0..self.count()).map(move |at| self.piece(at))
    }

    /// Those as letters.
    pub fn letters(self) -> String {
        self.pieces().map(Piece::letter).collect()
    }

    #[inline]
    pub(crate) fn count(self) -> usize {
        self.ends[6].into()
    }

    /// Counting needs no branch, which a processor would guess wrong for a random piece.
    #[inline]
    pub(crate) fn piece(self, at: usize) -> Piece {
        Piece::ALL[self.ends[..6].iter().filter(|&&end| end <= at as u8).count()]
    }

    /// As one number, which is 0 or 1 for the usual pieces.
    pub(crate) fn to_number(self) -> u64 {
        let [a, b, c, d, e, f, g] = if self.has_the_usual_pieces() { [0; 7] } else { self.ends };
        u64::from_le_bytes([self.has_bag.into(), a, b, c, d, e, f, g])
    }

    pub(crate) fn from_number(number: u64) -> Option<Self> {
        let [has_bag, ends @ ..] = number.to_le_bytes();
        let ends = if number < 2 { Self::UNIFORM.ends } else { ends };
        let dealing = Self { ends, has_bag: has_bag == 1 };
        let fits = (1..=Self::MOST_PIECES).contains(&dealing.count());
        (has_bag < 2 && ends.is_sorted() && fits).then_some(dealing)
    }
}

/// As JSON and CSV name it: `uniform` or `bag`, and then any unusual pieces.
impl fmt::Display for Dealing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.has_bag { "bag" } else { "uniform" })?;
        if self.has_the_usual_pieces() { Ok(()) } else { write!(f, " {}", self.letters()) }
    }
}
