//! The rule sets that have a name. To add one, describe it here and list it in `PRESETS`.

use super::attack::{Attack, Combo, League};
use super::timing::{Gravity, LockDelay, Timing};
use super::{
    Entry, GarbageRules, Holes, Mode, RotationSystem, Rules, Scoring, SpinRule, TopOut, Turning,
};
use crate::{Dealing, Size, Spin};

/// Flags, menus, replays and links all take their rule sets from this list.
pub(super) const PRESETS: &[Rules] = &[CLASSIC, MODERN, TETRIO];

pub(super) const CLASSIC: Rules = Rules {
    name: "classic",
    size: Size::CLASSIC,
    mode: None,
    long_dig: None,
    turning: Turning {
        system: RotationSystem::Classic,
        has_half_turn: false,
        spins: SpinRule::None,
    },
    entry: Entry::AboveTheTop,
    dealing: Dealing::UNIFORM,
    previews: 1,
    has_hold: false,
    timing: Timing {
        gravity: Gravity::Steady { row_ms: 500 },
        has_league_pace: false,
        lock_delay: None,
        clear_delay: 240,
    },
    scoring: Scoring::Rows,
    attack: Attack::NONE,
    garbage: None,
    top_out: TopOut { hidden_rows: 0, by_resting_hidden: true },
};

pub(super) const MODERN: Rules = Rules {
    name: "modern",
    size: Size::MODERN,
    mode: Some(Mode::Versus),
    long_dig: None,
    turning: Turning {
        system: RotationSystem::Super,
        has_half_turn: false,
        spins: SpinRule::Corners,
    },
    entry: Entry::InTheTopRow,
    dealing: Dealing::BAG,
    previews: 5,
    has_hold: true,
    timing: Timing {
        gravity: Gravity::ByLevel { first: 1 },
        has_league_pace: false,
        lock_delay: Some(LockDelay { milliseconds: 500, resets: 15 }),
        clear_delay: 0,
    },
    scoring: Scoring::Modern,
    attack: Attack {
        by_rows: [[0, 1, 2, 4], [0, 1, 1, 1], [2, 4, 6, 6]],
        combo: Combo::CLASSIC,
        perfect: 10,
        league: None,
    },
    garbage: Some(GarbageRules {
        delay: 500,
        holes: Holes::Wandering { moves_in_ten: 3 },
        cap: None,
        is_blocked_by_clears: false,
        opener: 0,
    }),
    top_out: TopOut { hidden_rows: 20, by_resting_hidden: true },
};

/// TETR.IO's Tetra League, in its second season.
pub(super) const TETRIO: Rules = Rules {
    name: "tetrio",
    turning: Turning {
        system: RotationSystem::SuperPlus,
        has_half_turn: true,
        spins: SpinRule::CornersOrStuck { t: Spin::Mini, others: Spin::Mini },
    },
    entry: Entry::HighUp { has_clutch: true },
    timing: Timing { has_league_pace: true, ..MODERN.timing },
    scoring: Scoring::Tetrio,
    attack: Attack {
        by_rows: [[0, 1, 2, 4], [0, 1, 2, 4], [2, 4, 6, 10]],
        combo: Combo::Multiplies,
        perfect: 5,
        league: Some(League {
            bonus_grows: false,
            surge: Some(3),
            perfect_is_difficult: true,
            has_dig_bonus: true,
            margin: Some(180),
        }),
    },
    garbage: Some(GarbageRules {
        delay: 333,
        holes: Holes::OneAnAttack,
        cap: Some(8),
        is_blocked_by_clears: true,
        opener: 14,
    }),
    top_out: TopOut { hidden_rows: 20, by_resting_hidden: false },
    ..MODERN
};
