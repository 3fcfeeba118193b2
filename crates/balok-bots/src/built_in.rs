//! The bots that come with Balok. They are tables and not bot files, so that a program that reads
//! no such file needs no TOML parser.

use crate::{Aim, Feature, Formulas, Method, Priorities, Striker, Survivor, Weights};

#[derive(Clone, Copy)]
pub(crate) enum Recipe {
    Priorities,
    Weights(&'static [(Feature, f64)]),
    /// The same, of the board before full rows go.
    WeightsBeforeClearing(&'static [(Feature, f64)]),
    Models {
        is_deep: bool,
    },
    Striker,
}

/// Each one's name, its line of credit, and how it ranks moves. Scripts rely on the order, so a new
/// bot goes last.
pub(crate) const BOTS: &[(&str, &str, Recipe)] = &[
    (
        "priority",
        "Four priorities, by Ridwan, Brahmasta Adipradana and Weno Adji Syahdana (ITB)",
        Recipe::Priorities,
    ),
    (
        "dellacherie",
        "Pierre Dellacherie's six hand-set weights",
        Recipe::Weights(&[
            (Feature::LandingHeight, -1.0),
            (Feature::ErodedCells, 1.0),
            (Feature::RowTransitions, -1.0),
            (Feature::ColumnTransitions, -1.0),
            (Feature::Holes, -4.0),
            (Feature::Wells, -1.0),
        ]),
    ),
    (
        "el-tetris",
        "El-Tetris (ielashi/eltetris)",
        Recipe::Weights(&[
            (Feature::LandingHeight, -4.500159),
            (Feature::Lines, 3.418127),
            (Feature::RowTransitions, -3.217888),
            (Feature::ColumnTransitions, -9.348695),
            (Feature::Holes, -7.899265),
            (Feature::Wells, -3.385597),
        ]),
    ),
    (
        "bcts",
        "BCTS, by Thiery and Scherrer",
        Recipe::Weights(&[
            (Feature::LandingHeight, -12.629),
            (Feature::ErodedCells, 6.601974),
            (Feature::RowTransitions, -9.215815),
            (Feature::ColumnTransitions, -19.77356),
            (Feature::Holes, -13.08335),
            (Feature::Wells, -10.48747),
            (Feature::HoleDepth, -1.611863),
            (Feature::RowsWithHoles, -24.04087),
        ]),
    ),
    (
        "dt10",
        "DT-10, by Gabillon, Ghavamzadeh and Scherrer",
        Recipe::Weights(&[
            (Feature::LandingHeight, -2.18),
            (Feature::ErodedCells, 2.42),
            (Feature::RowTransitions, -2.17),
            (Feature::ColumnTransitions, -3.31),
            (Feature::Holes, 0.95),
            (Feature::Wells, -2.22),
            (Feature::HoleDepth, -0.81),
            (Feature::RowsWithHoles, -9.65),
            (Feature::Diversity, 1.27),
        ]),
    ),
    (
        "dt20",
        "DT-20, by Gabillon, Ghavamzadeh and Scherrer",
        Recipe::Weights(&[
            (Feature::LandingHeight, -2.68),
            (Feature::ErodedCells, 1.38),
            (Feature::RowTransitions, -2.41),
            (Feature::ColumnTransitions, -6.32),
            (Feature::Holes, 2.03),
            (Feature::Wells, -2.71),
            (Feature::HoleDepth, -0.43),
            (Feature::RowsWithHoles, -9.48),
            (Feature::Diversity, 0.89),
        ]),
    ),
    (
        "rv-ce",
        "RV-CE (GameAI-NJUPT/Robust-Validation-Cross-Entropy)",
        Recipe::Weights(&[
            (Feature::LandingHeight, -11.3348),
            (Feature::ErodedCells, 5.5992),
            (Feature::RowTransitions, -9.9515),
            (Feature::ColumnTransitions, -15.1223),
            (Feature::Holes, -3.3014),
            (Feature::Wells, -10.9907),
            (Feature::HoleDepth, -5.651),
            (Feature::RowsWithHoles, -34.6718),
            (Feature::Diversity, 5.4843),
        ]),
    ),
    (
        "survivor",
        "Learned risk of topping out, by Balok's own trainer",
        Recipe::Models { is_deep: false },
    ),
    (
        "survivor-deep",
        "The same, with more search: slower and stronger",
        Recipe::Models { is_deep: true },
    ),
    ("striker", "Plans for attack under modern rules, by Balok's own tuner", Recipe::Striker),
    (
        "lee",
        "Yiyuan Lee's four weights (LeeYiyuan/tetrisai)",
        Recipe::WeightsBeforeClearing(&[
            (Feature::AggregateHeight, -0.510066),
            (Feature::Lines, 0.760666),
            (Feature::Holes, -0.35663),
            (Feature::Bumpiness, -0.184483),
        ]),
    ),
];

impl Recipe {
    pub(crate) fn method(self) -> Method {
        const WITHIN_LIMITS: &str = "the built-in weights are within the limits";
        match self {
            Self::Priorities => Method::Priorities(Priorities::default()),
            Self::Models { is_deep } => Method::Risk(Survivor::built_in(is_deep)),
            Self::Weights(table) => {
                let mut weights = Weights::default();
                table.iter().for_each(|&(feature, weight)| {
                    weights.set(feature, weight).expect(WITHIN_LIMITS)
                });
                Method::Weights(weights)
            }
            Self::WeightsBeforeClearing(table) => Method::Formulas(Formulas {
                definitions: [].into(),
                aims: table
                    .iter()
                    .map(|&(feature, weight)| Aim::weighing(feature, weight))
                    .collect(),
                before_clearing: true,
            }),
            Self::Striker => Method::Attack(Striker::built_in()),
        }
    }
}
