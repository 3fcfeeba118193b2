//! What a game is played for, as a bot and a coach need to know it.

use std::str::FromStr;

use balok_core::{Mode, Rules};

use crate::names;
use crate::names::NameError;

/// What makes a move good. It follows from the mode of the rules.
///
/// ```
/// use balok_bots::Goal;
/// use balok_core::{Mode, Rules};
///
/// assert_eq!(Goal::of(Rules::VERSUS.with_mode(Mode::Ultra)), Some(Goal::Points));
/// assert_eq!(Goal::Sprint.applied_to(Rules::VERSUS).mode(), Some(Mode::Sprint));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// Sending rows and staying alive, in versus.
    Attack,
    /// The fewest pieces and keys for 40 rows, on a stack that stays easy.
    Sprint,
    /// The fewest pieces to the last row of garbage.
    Dig,
    /// Points, in marathon and ultra.
    Points,
}

impl Goal {
    /// Every goal.
    pub const ALL: &[Self] = &[Self::Attack, Self::Sprint, Self::Dig, Self::Points];

    /// The name in flags and JSON.
    pub fn name(self) -> &'static str {
        ["attack", "sprint", "dig", "points"][self as usize]
    }

    /// The goal of a game by some rules. Classic rules have none but to last.
    pub fn of(rules: Rules) -> Option<Self> {
        Some(match rules.mode()? {
            Mode::Sprint => Self::Sprint,
            Mode::Dig => Self::Dig,
            Mode::Marathon | Mode::Ultra => Self::Points,
            _ => Self::Attack,
        })
    }

    /// The same rules, played for this goal. On an empty board a dig has 100 rows, unless the rules
    /// name a length, and points are those of a marathon.
    pub fn applied_to(self, rules: Rules) -> Rules {
        match self {
            Self::Attack => rules.with_mode(Mode::Versus),
            Self::Sprint => rules.with_mode(Mode::Sprint),
            Self::Dig => rules.with_long_dig(),
            Self::Points => rules.with_mode(Mode::Marathon),
        }
    }

    /// Whether the best game is the shortest.
    pub fn is_race(self) -> bool {
        matches!(self, Self::Sprint | Self::Dig)
    }
}

impl FromStr for Goal {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        names::find("goal", text, Self::ALL, Self::name)
    }
}
