//! The `priority` bot: brute force, then a greedy choice.
//!
//! Brute force: try every rotation, and in each one every column from left to right.
//! Greedy: take the placement that is best now, with no thought of later pieces.
//!
//! `measure.rs` counts the features that the priorities compare.
//!
//! Change this file, and `explain`, `watch` and the web lesson play and speak by your change. For
//! speed, `simulate` uses kernels that make the same moves as the file did before; give it
//! `--kernel reference` to measure yours.

use std::cmp::Ordering;

use balok_core::{Board, Piece, Placement};

use crate::{Feature, Features};

/// One thing that the `priority` bot wants of a placement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Priority {
    /// Complete rows.
    Lines,
    /// Bring the rows that the piece touches nearest to full.
    NearFull,
    /// Leave no empty space under the piece.
    NewHoles,
    /// Go deepest.
    Depth,
    /// Like [`NearFull`](Self::NearFull), but over all rows, touched or not.
    FullestRow,
}

impl Priority {
    /// The features that this priority compares, in order.
    pub fn features(self) -> &'static [Feature] {
        match self {
            Self::Lines => &[Feature::Lines],
            Self::NearFull => &[Feature::NearFull, Feature::NearFullRows],
            Self::NewHoles => &[Feature::NewHoles],
            Self::Depth => &[Feature::Depth],
            Self::FullestRow => &[Feature::FullestRow, Feature::FullestRowCount],
        }
    }

    /// Whether more is better. Only of holes does the bot want fewer.
    pub fn wants_more(self) -> bool {
        self != Self::NewHoles
    }
}

/// Compares two placements one priority at a time: a later one only breaks a tie.
///
/// Gives the first priority and feature on which they differ, and `Greater` if `a` is better there.
pub(crate) fn first_difference(
    priorities: &[Priority],
    a: &Features,
    b: &Features,
) -> Option<(Priority, Feature, Ordering)> {
    for &priority in priorities {
        for &feature in priority.features() {
            let order = a.get(feature).total_cmp(&b.get(feature));
            if order.is_ne() {
                let order = if priority.wants_more() { order } else { order.reverse() };
                return Some((priority, feature, order));
            }
        }
    }
    None
}

/// Whether a placement with features `a` beats one with `b`. One that only equals it does not.
pub(crate) fn is_better(priorities: &[Priority], a: &Features, b: &Features) -> bool {
    matches!(first_difference(priorities, a, b), Some((_, _, Ordering::Greater)))
}

/// The placement that the bot plays, or `None` if the piece fits nowhere.
pub(crate) fn choose(priorities: &[Priority], board: &Board, piece: Piece) -> Option<Placement> {
    // Among equals, the first one tried stays the best.
    let better = |best: (Placement, Features), next: (Placement, Features)| {
        if is_better(priorities, &next.1, &best.1) { next } else { best }
    };
    let winners = piece.rotations().filter_map(|rotation| {
        (0..board.size().width())
            .filter_map(|column| board.drop_piece(piece, rotation, column))
            .map(|placement| (placement, Features::measure(board, placement)))
            .reduce(better)
    });
    winners.reduce(better).map(|(placement, _)| placement)
}
