//! The weights of the built-in striker. `docs/methods.md` says how they were found.

use super::Aspect::{self, *};
use super::{Occasion, Striker};

/// For attack: each aspect's weight under modern rules, and under TETR.IO's.
const ATTACK: &[(Aspect, [f64; 2])] = &[
    (Attack, [1.0, 1.0]),
    (Delay, [-0.031, -0.031]),
    (PlainClears, [-0.391, -0.8]),
    (PlainRows, [-0.226, -0.226]),
    (Quads, [0.253, 0.253]),
    (Minis, [-0.528, 0.3]),
    (SpinSingles, [0.868, 0.5]),
    (SpinDoubles, [1.771, 1.0]),
    (SpinTriples, [-0.797, -0.797]),
    (Combos, [0.433, 0.433]),
    (WastedTs, [0.067, 0.067]),
    (Exposure, [-0.058, -0.058]),
    (BackToBack, [1.116, 1.5]),
    (HeldT, [2.379, 2.379]),
    (HeldI, [1.328, 1.328]),
    (Height, [-0.301, -0.301]),
    (Danger, [-0.118, -0.118]),
    (OpenSlots, [1.118, 1.118]),
    (SingleSlots, [1.198, 1.198]),
    (DoubleSlots, [2.898, 2.898]),
    (TripleSlots, [1.805, 1.805]),
    (SlotWait, [-0.069, -0.069]),
    (Overhangs, [-0.116, -0.116]),
    (Cavities, [-0.633, -0.633]),
    (HoleRows, [-0.382, -0.382]),
    (Cover, [-0.243, -0.243]),
    (TopCover, [-0.214, -0.214]),
    (RowChanges, [-0.496, -0.496]),
    (Roofs, [-0.319, -0.319]),
    (Bumps, [-0.148, -0.148]),
    (Cliffs, [-0.043, -0.043]),
    (Crevices, [-0.393, -0.393]),
    (ReadyRows, [0.103, 0.103]),
    (WellAtWall, [-0.924, -0.924]),
    (WellNearWall, [-1.543, -1.543]),
    (Parity, [0.004, 0.004]),
    (OtherSpins, [0.0, 0.3]),
    (Chain, [0.0, 0.5]),
    (Surge, [0.0, 1.0]),
    (OpenCombo, [0.0, 0.2]),
    (Risen, [0.0, 0.0]),
];

/// A sprint wants no hole and no tuck, and gains nothing by a big clear.
const SPRINT: &[(Aspect, f64)] = &[
    (Finish, 10.0),
    (Keys, -0.15),
    (Covering, -3.0),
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
    (Finish, 10.0),
    (Dug, 2.0),
    (FirstGaps, -0.25),
    (SecondGaps, -0.2),
    (ThirdGaps, -0.15),
    (LaterGaps, -0.08),
    (GapRuns, -0.1),
    (CoveringRows, -0.2),
    (Height, -0.2),
    (Danger, -0.05),
    (HoleRows, -0.5),
    (Bumps, -0.05),
    (Crevices, -0.2),
];

/// What differs from attack under modern rules.
const POINTS: &[(Aspect, f64)] = &[(Attack, 0.0), (Delay, 0.0), (Points, 0.003)];

impl Striker {
    pub(crate) fn built_in() -> Self {
        let attack = |rules: usize| ATTACK.iter().map(move |&(aspect, weights)| (aspect, weights[rules]));
        Self::weighing(attack(0))
            .with_other(Occasion::Tetrio, &Self::weighing(attack(1)))
            .with_other(Occasion::Sprint, &Self::weighing(SPRINT.iter().copied()))
            .with_other(Occasion::Dig, &Self::weighing(DIG.iter().copied()))
            .with_other(Occasion::Points, &Self::weighing(attack(0).chain(POINTS.iter().copied())))
    }

    fn weighing(weights: impl Iterator<Item = (Aspect, f64)>) -> Self {
        let mut striker = Self::default();
        for (aspect, weight) in weights {
            striker.set(aspect, weight).expect("the built-in weights are within the limits");
        }
        striker
    }
}
