//! The weights of the built-in striker. `docs/methods.md` says how they were found.

use super::{Aspect, Striker};

/// Each aspect's weight under modern rules, and under TETR.IO's.
const WEIGHTS: &[(Aspect, [f64; 2])] = &[
    (Aspect::Attack, [1.0, 1.0]),
    (Aspect::Delay, [-0.031, -0.031]),
    (Aspect::PlainClears, [-0.391, -0.8]),
    (Aspect::PlainRows, [-0.226, -0.226]),
    (Aspect::Quads, [0.253, 0.253]),
    (Aspect::Minis, [-0.528, 0.3]),
    (Aspect::SpinSingles, [0.868, 0.5]),
    (Aspect::SpinDoubles, [1.771, 1.0]),
    (Aspect::SpinTriples, [-0.797, -0.797]),
    (Aspect::Combos, [0.433, 0.433]),
    (Aspect::WastedTs, [0.067, 0.067]),
    (Aspect::Exposure, [-0.058, -0.058]),
    (Aspect::BackToBack, [1.116, 1.5]),
    (Aspect::HeldT, [2.379, 2.379]),
    (Aspect::HeldI, [1.328, 1.328]),
    (Aspect::Height, [-0.301, -0.301]),
    (Aspect::Danger, [-0.118, -0.118]),
    (Aspect::OpenSlots, [1.118, 1.118]),
    (Aspect::SingleSlots, [1.198, 1.198]),
    (Aspect::DoubleSlots, [2.898, 2.898]),
    (Aspect::TripleSlots, [1.805, 1.805]),
    (Aspect::SlotWait, [-0.069, -0.069]),
    (Aspect::Overhangs, [-0.116, -0.116]),
    (Aspect::Cavities, [-0.633, -0.633]),
    (Aspect::HoleRows, [-0.382, -0.382]),
    (Aspect::Cover, [-0.243, -0.243]),
    (Aspect::TopCover, [-0.214, -0.214]),
    (Aspect::RowChanges, [-0.496, -0.496]),
    (Aspect::Roofs, [-0.319, -0.319]),
    (Aspect::Bumps, [-0.148, -0.148]),
    (Aspect::Cliffs, [-0.043, -0.043]),
    (Aspect::Crevices, [-0.393, -0.393]),
    (Aspect::ReadyRows, [0.103, 0.103]),
    (Aspect::WellAtWall, [-0.924, -0.924]),
    (Aspect::WellNearWall, [-1.543, -1.543]),
    (Aspect::Parity, [0.004, 0.004]),
    (Aspect::OtherSpins, [0.0, 0.3]),
    (Aspect::Chain, [0.0, 0.5]),
    (Aspect::Surge, [0.0, 1.0]),
    (Aspect::OpenCombo, [0.0, 0.2]),
    (Aspect::Risen, [0.0, 0.0]),
];

impl Striker {
    pub(crate) fn built_in() -> Self {
        let [modern, tetrio] = [0, 1].map(|rules| {
            let mut striker = Self::default();
            for &(aspect, weights) in WEIGHTS {
                striker
                    .set(aspect, weights[rules])
                    .expect("the built-in weights are within the limits");
            }
            striker
        });
        modern.with_weights_for_runs(&tetrio)
    }
}
