//! How a piece turns, and which turns count as spins.

use crate::{Piece, Rotation, Spin};

/// The parts of the rules that the move generator needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turning {
    pub(crate) system: RotationSystem,
    pub(crate) has_half_turn: bool,
    pub(crate) spins: SpinRule,
}

/// Where a turned piece is tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum RotationSystem {
    /// Clockwise about its centre. A wall pushes it in, and the stack blocks it.
    Classic,
    /// Both ways, with the kicks of `srs.rs`.
    Super,
    /// The same, but the kicks of the I mirror each other.
    SuperPlus,
}

/// Which turns count as spins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum SpinRule {
    None,
    /// A T with three solid corners.
    Corners,
    /// The same, and perhaps a piece that is stuck: it can move neither left, right, up nor down.
    CornersOrStuck {
        /// What a stuck T makes that has too few corners, and what any other stuck piece makes.
        t: Spin,
        others: Spin,
    },
}

impl Turning {
    /// The same, with no turn counted as a spin.
    pub(crate) const fn without_spins(self) -> Self {
        Self { spins: SpinRule::None, ..self }
    }
}

impl SpinRule {
    /// TETR.IO's rules for spins, by its names for them.
    pub(crate) const NAMED: [(&str, Self); 6] = [
        ("t-spins", Self::CornersOrStuck { t: Spin::None, others: Spin::None }),
        ("t-spins+", Self::CornersOrStuck { t: Spin::Mini, others: Spin::None }),
        ("all-mini", Self::CornersOrStuck { t: Spin::None, others: Spin::Mini }),
        ("all-mini+", Self::CornersOrStuck { t: Spin::Mini, others: Spin::Mini }),
        ("all", Self::CornersOrStuck { t: Spin::None, others: Spin::Full }),
        ("all+", Self::CornersOrStuck { t: Spin::Mini, others: Spin::Full }),
    ];

    /// Whether this piece is judged by its corners.
    #[inline(always)]
    pub(crate) fn counts_corners(self, piece: Piece) -> bool {
        self != Self::None && piece == Piece::T
    }

    /// What a turn is worth that leaves a piece stuck, unless its corners decide.
    #[inline(always)]
    pub(crate) fn when_stuck(self, piece: Piece) -> Spin {
        match (self, piece) {
            (Self::None | Self::Corners, _) | (_, Piece::O) => Spin::None,
            (Self::CornersOrStuck { t, .. }, Piece::T) => t,
            (Self::CornersOrStuck { others, .. }, _) => others,
        }
    }

    /// Whether the last kick of a quarter turn into this rotation makes any three corners a full spin.
    #[inline(always)]
    pub(crate) fn last_kick_is_full(self, to: Rotation) -> bool {
        let is_upright = to.turns() % 2 == 1;
        self == Self::Corners || is_upright
    }
}
