//! The weights of the built-in striker. `docs/methods.md` says how they were found.

use super::Aspect::{self, *};
use super::{Striker, WeightSet};

/// Each aspect's weight for attack under modern rules, for attack under TETR.IO's, and for points.
const FOR_BIG_CLEARS: &[(Aspect, [f64; 3])] = &[
    (Attack, [1.0, 1.0, 0.0]),
    (Delay, [-0.031, 0.025, 0.0]),
    (PlainClears, [-0.391, -1.076, -1.728]),
    (PlainRows, [-0.226, -0.387, -0.274]),
    (Quads, [0.253, 0.952, 0.14]),
    (Minis, [-0.528, -0.428, -2.066]),
    (SpinSingles, [0.868, 1.491, 0.405]),
    (SpinDoubles, [1.771, 1.898, 3.056]),
    (SpinTriples, [-0.797, -0.521, -0.123]),
    (Combos, [0.433, 0.431, -0.093]),
    (WastedTs, [0.067, -0.827, -1.306]),
    (Exposure, [-0.058, -0.03, -0.052]),
    (BackToBack, [1.116, 0.804, 2.268]),
    (HeldT, [2.379, 2.365, 2.937]),
    (HeldI, [1.328, 1.508, 0.792]),
    (Height, [-0.301, -0.85, -0.11]),
    (Danger, [-0.118, -0.126, -0.143]),
    (OpenSlots, [1.118, 0.562, 2.648]),
    (SingleSlots, [1.198, 1.671, 3.128]),
    (DoubleSlots, [2.898, 3.96, 3.21]),
    (TripleSlots, [1.805, 1.223, 1.714]),
    (SlotWait, [-0.069, -0.093, -0.133]),
    (Overhangs, [-0.116, 0.751, -0.239]),
    (Cavities, [-0.633, -0.938, -0.676]),
    (HoleRows, [-0.382, -0.4, -0.147]),
    (Cover, [-0.243, -0.236, -0.198]),
    (TopCover, [-0.214, 0.054, 0.046]),
    (RowChanges, [-0.496, -0.621, -0.44]),
    (Roofs, [-0.319, -1.271, -0.242]),
    (Bumps, [-0.148, -0.09, -0.146]),
    (Cliffs, [-0.043, -0.059, -0.015]),
    (Crevices, [-0.393, -0.208, -0.058]),
    (ReadyRows, [0.103, 0.053, 0.404]),
    (WellAtWall, [-0.924, -2.291, -1.277]),
    (WellNearWall, [-1.543, -1.856, -1.283]),
    (Parity, [0.004, -0.036, -0.005]),
    (OtherSpins, [0.0, 0.08, 0.0]),
    (Chain, [0.0, 0.905, 0.0]),
    (Surge, [0.0, 0.916, 0.0]),
    (OpenCombo, [0.0, 0.357, 0.0]),
    (Risen, [0.0, -0.3, 0.0]),
    (Points, [0.0, 0.0, 0.003]),
];

/// A sprint wants no hole and no tuck, and gains nothing by a big clear.
const SPRINT: &[(Aspect, f64)] = &[
    (Finish, 10.0),
    (Keys, -0.15),
    (Covering, -6.0),
    (Height, -0.1),
    (Danger, -0.1),
    (Overhangs, -0.5),
    (Cavities, -1.0),
    (HoleRows, -1.5),
    (Cover, -0.2),
    (Roofs, -0.5),
    (RowChanges, -0.1),
    (Bumps, -0.1),
    (Cliffs, -0.01),
    (Crevices, -0.3),
];

const DIG: &[(Aspect, f64)] = &[
    (HeldT, 0.925),
    (HeldI, 0.559),
    (Height, -0.389),
    (Danger, -0.015),
    (Overhangs, -0.263),
    (Cavities, -0.492),
    (HoleRows, -1.195),
    (Cover, -0.065),
    (TopCover, 0.221),
    (RowChanges, -0.325),
    (Roofs, -0.334),
    (Bumps, -0.038),
    (Cliffs, -0.002),
    (Crevices, -0.23),
    (ReadyRows, 0.137),
    (WellAtWall, -0.361),
    (WellNearWall, 0.337),
    (Parity, 0.031),
    (Finish, 10.0),
    (Covering, -0.59),
    (Dug, 0.463),
    (FirstGaps, -0.342),
    (SecondGaps, -0.101),
    (ThirdGaps, -0.053),
    (LaterGaps, -0.045),
    (GapRuns, -0.113),
    (CoveringRows, 0.152),
];

impl Striker {
    pub(crate) fn built_in() -> Self {
        let [modern, tetrio, points] = [0, 1, 2].map(|column| {
            Self::weighing(
                FOR_BIG_CLEARS.iter().map(|&(aspect, weights)| (aspect, weights[column])),
            )
        });
        modern
            .with_other(WeightSet::Tetrio, &tetrio)
            .with_other(WeightSet::Sprint, &Self::weighing(SPRINT.iter().copied()))
            .with_other(WeightSet::Dig, &Self::weighing(DIG.iter().copied()))
            .with_other(WeightSet::Points, &points)
    }

    fn weighing(weights: impl Iterator<Item = (Aspect, f64)>) -> Self {
        let mut striker = Self::default();
        for (aspect, weight) in weights {
            striker.set(aspect, weight).expect("the built-in weights are within the limits");
        }
        striker
    }
}
