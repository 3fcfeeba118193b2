//! The games for which a striker can have weights of their own.

use balok_core::Rules;

use crate::striker::Goal;

/// Any game but one for attack under modern rules, which the usual weights are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WeightSet {
    /// Attack, where the length of a run counts.
    Tetrio,
    Sprint,
    Dig,
    Points,
}

impl WeightSet {
    pub(crate) const ALL: [Self; 4] = [Self::Tetrio, Self::Sprint, Self::Dig, Self::Points];

    pub(super) fn of(rules: Rules) -> Option<Self> {
        match Goal::of(rules)? {
            Goal::Attack => rules.counts_runs().then_some(Self::Tetrio),
            Goal::Sprint => Some(Self::Sprint),
            Goal::Dig => Some(Self::Dig),
            Goal::Points => Some(Self::Points),
        }
    }

    /// The table of a bot file that has its weights.
    pub(crate) const fn table(self) -> &'static str {
        ["tetrio_aspects", "sprint_aspects", "dig_aspects", "points_aspects"][self as usize]
    }
}
