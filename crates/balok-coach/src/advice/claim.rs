//! All that the coach can say of a move. `tests.rs` checks each kind against the position and the plan.

use balok_core::{Clear, Piece};

use super::plan::Spot;
use crate::Habit;
use crate::grading::PIECES_OF_A_NEAR_PERFECT_CLEAR;

/// A fact, with the cells that it is about.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Claim<T> {
    pub(super) fact: T,
    /// The cells are of the position after so many moves of the plan.
    pub(super) moves: usize,
    pub(super) cells: Vec<Spot>,
}

pub(super) fn about<T>(fact: T, moves: usize, cells: impl Into<Vec<Spot>>) -> Option<Claim<T>> {
    Some(Claim { fact, moves, cells: cells.into() })
}

pub(super) fn plainly<T>(fact: T) -> Option<Claim<T>> {
    about(fact, 0, [])
}

/// What a move does at once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Deed {
    Finishes,
    /// A clear that is worth its name. It sends so many rows, unless it cancels garbage first.
    BigClear {
        clear: Clear,
        sent: u32,
        cancels: bool,
    },
    KeepsCombo {
        rows: usize,
    },
    Digs {
        rows: usize,
    },
    OpensHole {
        rows: usize,
    },
    Clears {
        rows: usize,
    },
    FillsHole,
    /// It covers cells, and a spin of the plan fills some of them.
    RoofsSlot,
    /// No piece at hand can go anywhere without making a hole.
    HasNoCleanPlace,
    /// It is `for_now` if the plan ends with no more holes than it began with.
    Covers {
        cells: usize,
        for_now: bool,
    },
    StaysLow,
    KeepsOffHole,
    LeavesNoHole,
}

/// What it keeps or builds. A `piece` counts from 1 for the move itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Prospect {
    Finish {
        piece: usize,
    },
    /// Within so many more pieces, whether or not the plan goes for it.
    PerfectClear {
        pieces: usize,
    },
    PassesOver {
        pieces: usize,
        why: Excuse,
        /// Whether the first move may leave one open, and only a later one throws it away.
        is_later: bool,
    },
    Combo {
        pieces: usize,
    },
    KeepsSlot {
        clear: Clear,
        piece: usize,
    },
    MakesSlot {
        clear: Clear,
        piece: usize,
    },
    KeepsWell {
        piece: usize,
    },
    Towards {
        clear: Clear,
        piece: usize,
    },
    Digs {
        rows: usize,
        pieces: usize,
    },
    Lowers {
        rows: usize,
    },
    SlotForLater,
    OpenWell,
    Clears {
        rows: usize,
        pieces: usize,
    },
    PlaceForEach,
    PlaceFor(Piece),
}

/// Why a bot does not go for a perfect clear.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Excuse {
    Race,
    SeesOneMove,
    SendsMore,
    LikesItsStack,
    NotAmongItsPlans,
    DoesNotSay,
}

/// What goes wrong after a move, and not after a better one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fault {
    TopsOut,
    MissesFinish,
    FinishesLater,
    LosesPerfectClear {
        pieces: usize,
    },
    SpoilsSlot,
    CoversWell,
    /// The better plan has opened it after so many moves, or never if that is 0.
    BuriesHole {
        opened: usize,
    },
    PassesUp(Clear),
    Covers {
        cells: usize,
    },
    CoversForNow,
    StaysHigh,
    LetsGarbageIn,
    EndsBackToBack,
    EndsCombo,
    Spends(Piece),
    ClearsFewer {
        rows: usize,
    },
    NoPlaceFor(Piece),
    NeedsAnI,
    SendsLess {
        rows: u32,
        better: u32,
    },
    DigsLess {
        rows: usize,
        better: usize,
    },
    NeedsTuck,
    HoleLater,
    Higher,
    Rougher,
}

impl Fault {
    /// Whether it is only the shape of the surface, in which almost any two moves differ.
    pub(super) fn is_of_the_outline(self) -> bool {
        matches!(self, Self::Higher | Self::Rougher)
    }

    /// Whether it takes a machine's search to see it coming.
    pub(super) fn is_far_off(self) -> bool {
        match self {
            Self::LosesPerfectClear { pieces } => pieces > PIECES_OF_A_NEAR_PERFECT_CLEAR,
            other => matches!(other, Self::SendsLess { .. } | Self::HoleLater),
        }
    }

    pub(super) fn habit(self) -> Option<Habit> {
        Some(match self {
            _ if self.is_far_off() => return None,
            Self::Covers { .. } | Self::CoversWell | Self::CoversForNow | Self::NeedsTuck => {
                Habit::Holes
            }
            Self::BuriesHole { .. } | Self::DigsLess { .. } => Habit::Burying,
            Self::TopsOut | Self::StaysHigh | Self::LetsGarbageIn => Habit::Height,
            Self::SpoilsSlot | Self::Spends(_) => Habit::Spending,
            Self::EndsBackToBack | Self::EndsCombo => Habit::Chains,
            Self::NoPlaceFor(_) | Self::NeedsAnI | Self::Higher | Self::Rougher => Habit::Surface,
            Self::MissesFinish
            | Self::PassesUp(_)
            | Self::LosesPerfectClear { .. }
            | Self::ClearsFewer { .. } => Habit::Previews,
            Self::FinishesLater | Self::SendsLess { .. } | Self::HoleLater => return None,
        })
    }
}
