//! The rule sets that have a name. To add one, describe it here and list it in `PRESETS`.

use super::scoring::{Attack, Scoring};
use super::timing::{Gravity, LockDelay, Timing};
use super::{Dealing, GarbageRules, Mode, RotationSystem, Rules, SpinRule, TopOut};
use crate::Size;

/// Flags, menus, replays and links all take their rule sets from this list.
pub(super) const PRESETS: &[Rules] = &[CLASSIC, MODERN];

pub(super) const CLASSIC: Rules = Rules {
    name: "classic",
    size: Size::CLASSIC,
    mode: None,
    rotation: RotationSystem::Classic,
    spins: SpinRule::None,
    dealing: Dealing { has_bag: false, previews: 1 },
    has_hold: false,
    timing: Timing { gravity: Gravity::Steady { row_ms: 500 }, lock_delay: None, clear_delay: 240 },
    scoring: Scoring::Rows,
    attack: Attack::NONE,
    garbage: None,
    top_out: TopOut { hidden_rows: 0 },
};

pub(super) const MODERN: Rules = Rules {
    name: "modern",
    size: Size::MODERN,
    mode: Some(Mode::Versus),
    rotation: RotationSystem::Super,
    spins: SpinRule::ThreeCornersOfAT,
    dealing: Dealing { has_bag: true, previews: 5 },
    has_hold: true,
    timing: Timing {
        gravity: Gravity::ByLevel { first: 1 },
        lock_delay: Some(LockDelay { milliseconds: 500, resets: 15 }),
        clear_delay: 0,
    },
    scoring: Scoring::Chains,
    attack: Attack {
        by_rows: [[0, 1, 2, 4], [0, 1, 1, 1], [2, 4, 6, 6]],
        back_to_back: 1,
        combo: [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5],
        perfect: 10,
    },
    garbage: Some(GarbageRules { delay: 500, hole_moves_in_ten: 3 }),
    top_out: TopOut { hidden_rows: 20 },
};
