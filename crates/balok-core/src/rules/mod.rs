//! A rule set as a value, made of parts.
//!
//! Other code asks the rules for what it needs, such as whether there is a hold, and never which
//! rules they are. So a new rule set is a new entry in `presets.rs`.

mod attack;
mod league_text;
mod mode;
mod presets;
mod questions;
mod scoring;
mod text;
mod timing;
mod turning;

use self::attack::Attack;
pub(crate) use self::attack::{GROWTH_A_SECOND, Packets};
pub use self::mode::Mode;
use self::presets::{CLASSIC, MODERN, PRESETS, TETRIO};
pub(crate) use self::scoring::Scoring;
pub use self::text::ParseRulesError;
pub(crate) use self::timing::LockDelay;
use self::timing::{Gravity, LAST_LEVEL, Timing};
pub use self::turning::Turning;
pub(crate) use self::turning::{RotationSystem, SpinRule};
use crate::{Dealing, Size};

/// The rules of one game: a preset, perhaps with some parts changed.
///
/// They read and write as one line of text, which leaves out what is usual for the preset.
///
/// ```
/// use balok_core::{Mode, Rules};
///
/// let rules: Rules = "modern,hold=no".parse()?;
/// assert!(rules.has_garbage() && !rules.has_hold());
/// assert_eq!(rules.with_mode(Mode::Sprint).to_string(), "modern,hold=no,mode=sprint");
/// # Ok::<(), balok_core::ParseRulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// Of the preset that they began as.
    name: &'static str,
    size: Size,
    mode: Option<Mode>,
    /// The rows of a dig whose garbage keeps coming. Without them, half the board is filled once.
    pub(crate) long_dig: Option<u16>,
    pub(crate) turning: Turning,
    pub(crate) entry: Entry,
    dealing: Dealing,
    previews: u8,
    has_hold: bool,
    pub(crate) timing: Timing,
    scoring: Scoring,
    attack: Attack,
    pub(crate) garbage: Option<GarbageRules>,
    top_out: TopOut,
}

/// Where the lowest cells of a new piece are. It is in the middle, or left of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entry {
    /// Just above the top row.
    AboveTheTop,
    /// In the top row, or just above if that is blocked.
    InTheTopRow,
    /// Two rows above the top row.
    HighUp {
        /// Whether, right after a clear, a blocked piece moves up until it fits.
        has_clutch: bool,
    },
}

/// How the rows that another player has sent come up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GarbageRules {
    /// The milliseconds that an attack waits before it can rise.
    pub(crate) delay: u16,
    pub(crate) holes: Holes,
    /// The most rows that rise after one lock.
    pub(crate) cap: Option<u8>,
    /// Whether none rise after a lock that clears rows.
    pub(crate) is_blocked_by_clears: bool,
    /// For so many pieces an attack cancels double, while as much is on its way as has been sent.
    pub(crate) opener: u8,
}

/// Where the rows of garbage have their holes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Holes {
    /// The hole moves with each attack, and within one in so many rows of ten.
    Wandering { moves_in_ten: u8 },
    /// Each attack has one column, which may be that of the attack before.
    OneAnAttack,
}

/// A game ends when a piece has no room to enter, or a cell is above the hidden rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct TopOut {
    hidden_rows: u8,
    /// Whether it also ends when a piece rests with no cell in view.
    by_resting_hidden: bool,
}

/// A speed outside the limits.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the speed is in rows a second, from 0.1 to 60")]
#[non_exhaustive]
pub struct SpeedError;

/// Why there are no such modern rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The board leaves no room for the hidden rows.
    #[error("modern rules add 20 hidden rows, so their board is at most 40 rows high, not {0}")]
    Height(usize),
    /// The level is outside the limits.
    #[error("the levels are 1 to 15, not {0}")]
    Level(usize),
}

/// Making rules.
impl Rules {
    /// Modern rules on 10x20 at level 1, with no goal: as bots play them.
    pub const VERSUS: Self = MODERN;

    /// The rules of TETR.IO's Tetra League on 10x20, with no goal.
    pub const TETRIO: Self = TETRIO;

    /// Every rule set that has a name, each on its usual board and with no goal. Classic is first.
    pub fn presets() -> impl Iterator<Item = Self> + Clone {
        PRESETS.iter().copied()
    }

    /// Classic rules, with pieces that fall two rows a second.
    pub const fn classic(size: Size) -> Self {
        Self { size, ..CLASSIC }
    }

    /// Modern rules from a level of 1 to 15, on a board with this many rows in view.
    pub fn modern(size: Size, mode: Mode, level: usize) -> Result<Self, RulesError> {
        MODERN.with_size(size)?.with_mode(mode).with_level(level)
    }

    /// The same rules on a board with this many columns, and rows in view.
    pub fn with_size(self, size: Size) -> Result<Self, RulesError> {
        match Size::new(size.width(), size.height() + self.hidden_rows()) {
            Ok(_) => Ok(Self { size, ..self }),
            Err(_) => Err(RulesError::Height(size.height())),
        }
    }

    /// The same rules, played for another goal. Rules that have no [modes](Self::modes) stay as they are.
    pub fn with_mode(self, mode: Mode) -> Self {
        Self { mode: self.mode.and(Some(mode)), ..self }
    }

    /// The same rules for a dig of 100 rows, unless they name a length already.
    pub fn with_long_dig(self) -> Self {
        Self { long_dig: self.mode.and(self.long_dig.or(Some(100))), ..self }.with_mode(Mode::Dig)
    }

    /// The same rules from a level of 1 to 15. Rules that have no levels stay as they are.
    pub fn with_level(mut self, level: usize) -> Result<Self, RulesError> {
        if !(1..=LAST_LEVEL).contains(&level) {
            return Err(RulesError::Level(level));
        }
        if let Gravity::ByLevel { first } = &mut self.timing.gravity {
            *first = level as u8;
        }
        Ok(self)
    }

    /// The same rules at 0.1 to 60 rows a second, rounded to whole milliseconds a row.
    /// Rules that take their speed from the level stay as they are.
    pub fn with_speed(mut self, rows_per_second: f64) -> Result<Self, SpeedError> {
        if !(0.1..=60.0).contains(&rows_per_second) {
            return Err(SpeedError);
        }
        if let Gravity::Steady { row_ms } = &mut self.timing.gravity {
            *row_ms = (1000.0 / rows_per_second).round() as u16;
        }
        Ok(self)
    }

    /// The same rules as bots play them: with no goal, and at the usual pace.
    pub fn endless(self) -> Self {
        let preset = self.preset();
        Self { mode: preset.mode, timing: preset.timing, ..self }
    }

    /// The same rules with a speed and attacks that do not grow as time passes. Bots play so, since
    /// the time that their moves count as is made up.
    pub fn without_margin(mut self) -> Self {
        if let Some(league) = &mut self.attack.league {
            league.margin = None;
        }
        self
    }

    /// The rule set alone: [endless](Self::endless), and on its usual board. Its text names the
    /// rules wherever the size and the goal are given apart.
    pub fn rule_set(self) -> Self {
        Self { size: self.preset().size, ..self.endless() }
    }

    fn preset(self) -> Self {
        Self::presets()
            .find(|preset| preset.name == self.name)
            .expect("all rules begin as a preset")
    }
}
