//! The bots that come with Balok.

use crate::evaluator::{Evaluator, Priorities, published};
use crate::method::Method;
use crate::striker::Striker;
use crate::survivor::Survivor;

#[derive(Clone, Copy)]
pub(crate) enum Recipe {
    Priorities,
    Weights(published::Table),
    /// The same, of the board before full rows go.
    WeightsBeforeClearing(published::Table),
    Models {
        is_deep: bool,
    },
    Striker,
    Random,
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
        Recipe::Weights(published::DELLACHERIE),
    ),
    ("el-tetris", "El-Tetris (ielashi/eltetris)", Recipe::Weights(published::EL_TETRIS)),
    ("bcts", "BCTS, by Thiery and Scherrer", Recipe::Weights(published::BCTS)),
    ("dt10", "DT-10, by Gabillon, Ghavamzadeh and Scherrer", Recipe::Weights(published::DT10)),
    ("dt20", "DT-20, by Gabillon, Ghavamzadeh and Scherrer", Recipe::Weights(published::DT20)),
    (
        "rv-ce",
        "RV-CE (GameAI-NJUPT/Robust-Validation-Cross-Entropy)",
        Recipe::Weights(published::RV_CE),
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
        Recipe::WeightsBeforeClearing(published::LEE),
    ),
    ("random", "Any placement, by lot: the baseline", Recipe::Random),
];

impl Recipe {
    pub(crate) fn method(self) -> Method {
        match self {
            Self::Priorities => Method::Evaluator(Evaluator::of_priorities(&Priorities::default())),
            Self::Weights(table) => Method::Evaluator(published::evaluator(table, false)),
            Self::WeightsBeforeClearing(table) => {
                Method::Evaluator(published::evaluator(table, true))
            }
            Self::Models { is_deep } => Method::Survivor(Survivor::built_in(is_deep)),
            Self::Striker => Method::Striker(Striker::built_in()),
            Self::Random => Method::Random,
        }
    }
}
