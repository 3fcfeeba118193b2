//! The values of a placement's features, kept together.

use balok_core::{Landing, Position};

use super::{Feature, Trial};

/// The value of every [`Feature`] for one placement.
///
/// ```
/// use balok_bots::{Feature, Features};
/// use balok_core::{Piece, Position, Rules, read_board};
///
/// let board = read_board("#.########", None)?.board;
/// let position = Position::new(Rules::classic(board.size()), &board, &[Piece::O]);
/// let over_the_gap = Features::of(&position, position.moves()[0]).unwrap();
/// assert_eq!(over_the_gap.get(Feature::NewHoles), 1.0);
/// # Ok::<(), balok_core::TextError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Features {
    /// Twice each value, which makes the landing height a whole number too.
    halves: [i32; Feature::ALL.len()],
}

impl Default for Features {
    fn default() -> Self {
        Self { halves: [0; _] }
    }
}

impl Features {
    /// Measures a move. It gives `None` unless the piece rests there.
    pub fn of(position: &Position, landing: Landing) -> Option<Self> {
        { *position.board() }.play(landing.placement).ok()?;
        let trial = Trial::new(position.board(), landing.placement, position.rules().size());
        Some(Self::counted(&trial, Feature::ALL))
    }

    /// Counts some features, and leaves the rest at 0.
    pub(crate) fn counted(trial: &Trial, wanted: &[Feature]) -> Self {
        Self::default().and_counted(trial, wanted)
    }

    pub(crate) fn and_counted(mut self, trial: &Trial, wanted: &[Feature]) -> Self {
        for &feature in wanted {
            let halves = 2.0 * feature.count(trial);
            assert!(
                f64::from(halves as i32) == halves,
                "{feature:?} is no whole number or half; scale it, or make it a formula"
            );
            self.set_halves(feature, halves as i32);
        }
        self
    }

    /// A feature's value. Only the landing height can have a fraction, and that is a half.
    pub fn get(&self, feature: Feature) -> f64 {
        f64::from(self.halves(feature)) / 2.0
    }

    /// This move and a later one, as one long move: the features of the two moves are added up, and
    /// those of the board are the later one's.
    #[inline]
    pub(crate) fn followed_by(&self, later: &Self) -> Self {
        let mut both = *later;
        for &feature in Feature::ALL.iter().filter(|feature| feature.is_of_move()) {
            both.halves[feature as usize] += self.halves(feature);
        }
        both
    }

    /// The features of the move alone, with those of the board at zero.
    #[inline]
    pub(crate) fn of_move(&self) -> Self {
        self.followed_by(&Self::default())
    }

    #[inline]
    pub(crate) fn halves(&self, feature: Feature) -> i32 {
        self.halves[feature as usize]
    }

    #[inline]
    pub(crate) fn set_halves(&mut self, feature: Feature, halves: i32) {
        self.halves[feature as usize] = halves;
    }

    #[inline]
    pub(crate) fn set(&mut self, feature: Feature, value: usize) {
        self.set_halves(feature, 2 * value as i32);
    }
}
