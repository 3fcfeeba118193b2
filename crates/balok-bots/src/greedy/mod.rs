//! The method that Balok exists for. Start reading here.
//!
//! 1. **Brute force.** Try every rotation of the piece, and in each one every column.
//! 2. **Rate** each placement by four priorities. `features.rs` counts what they look at.
//! 3. **Compare** ratings one priority at a time. A later one only breaks a tie.
//! 4. **Greedy.** Take the placement that is best now, with no thought of later pieces.
//!
//! If you change this code, `explain`, `watch` and the page's lesson follow. `simulate` uses faster copies
//! in `fast/`, which do not: add `--kernel reference` to run yours. `cargo test` names each copy that
//! now disagrees.

mod features;
mod trial;
mod values;

use std::cmp::Ordering;

use balok_core::{Board, Piece, Placement};

pub use self::features::Feature;
pub(crate) use self::trial::{Grid, Trial, after};
pub use self::values::Features;

/// The four priorities, the most important first.
pub(crate) const PRIORITIES: [Priority; 4] =
    [Priority::Lines, Priority::NearFull, Priority::NewHoles, Priority::Depth];

/// One thing that the `priority` bot wants of a placement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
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

/// Step 1. Every place where the piece comes to rest when it is dropped straight down.
pub(crate) fn every_placement(board: &Board, piece: Piece) -> Vec<Placement> {
    let mut placements = Vec::new();
    for rotation in piece.rotations() {
        for column in 0..board.size().width() {
            // There is none where the piece would stick out of a wall or the top.
            placements.extend(board.drop_piece(piece, rotation, column));
        }
    }
    placements
}

/// Step 2. The numbers that one priority gives a placement, of which more is always better.
pub(crate) fn rate(priority: Priority, features: &Features) -> impl Iterator<Item = f64> {
    let sign = if priority.wants_more() { 1.0 } else { -1.0 };
    priority.features().iter().map(move |&feature| sign * features.get(feature))
}

/// Step 3. The first place at which two ratings differ, and `Greater` if `a` is the better there.
pub(crate) fn first_difference(a: &[f64], b: &[f64]) -> Option<(usize, Ordering)> {
    for (place, (a, b)) in a.iter().zip(b).enumerate() {
        if a != b {
            return Some((place, a.total_cmp(b)));
        }
    }
    None
}

/// How two ratings compare. They are equal if they differ nowhere.
pub(crate) fn compare(a: &[f64], b: &[f64]) -> Ordering {
    first_difference(a, b).map_or(Ordering::Equal, |(_, order)| order)
}

/// Step 4. The index of the best candidate, if there is any. Among equals, the first one tried wins.
pub(crate) fn best<T>(candidates: &[T], compare: impl Fn(&T, &T) -> Ordering) -> Option<usize> {
    let mut best = 0;
    for (index, candidate) in candidates.iter().enumerate() {
        if compare(candidate, &candidates[best]) == Ordering::Greater {
            best = index;
        }
    }
    (!candidates.is_empty()).then_some(best)
}
