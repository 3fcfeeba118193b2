//! The kinds of bot.

use std::sync::Arc;

use crate::ways::{Outside, Way};
use crate::{Criterion, Custom, Formulas, Priorities, Scorer, Striker, Survivor, Weights};

/// How a bot ranks placements.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Method {
    /// One priority at a time.
    Priorities(Priorities),
    /// By a weighted sum of features.
    Weights(Weights),
    /// By the learned risk of topping out.
    Risk(Survivor),
    /// By the best plan for attack that starts with each, under modern rules.
    Attack(Striker),
    /// By the word of a program outside Balok. Such a bot only labels that program's
    /// [decisions](crate::Decision::suggested).
    Outside,
    /// By the scores of your own code.
    Custom(Custom),
    /// By features that a bot file defines, weighted or in order.
    Formulas(Formulas),
}

impl Method {
    /// Ranking by a scorer of your own.
    pub fn custom(scorer: impl Scorer + 'static) -> Self {
        Self::Custom(Custom(Arc::new(scorer)))
    }

    /// A word for the kind: `priorities`, `weights`, `risk`, `attack`, `outside` or `custom`.
    pub fn kind(&self) -> &'static str {
        self.way().kind()
    }

    /// What it compares moves on, the most important first where they have an order.
    pub fn criteria(&self) -> Vec<Criterion<'_>> {
        self.way().criteria()
    }

    pub(crate) fn way(&self) -> &dyn Way {
        match self {
            Self::Priorities(way) => way,
            Self::Weights(way) => way,
            Self::Risk(way) => way,
            Self::Attack(way) => way,
            Self::Outside => &Outside,
            Self::Custom(way) => way,
            Self::Formulas(way) => way,
        }
    }
}
