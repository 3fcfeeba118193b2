//! A rule set as a value, made of parts.
//!
//! Other code asks the rules for what it needs, such as whether there is a hold, and never which
//! rules they are. So a new rule set is a new entry in `presets.rs`.

mod mode;
mod presets;
mod scoring;
mod text;
mod timing;

pub use self::mode::Mode;
use self::presets::{CLASSIC, MODERN, PRESETS};
use self::scoring::Attack;
pub(crate) use self::scoring::Scoring;
pub use self::text::ParseRulesError;
pub(crate) use self::timing::LockDelay;
use self::timing::{Gravity, LAST_LEVEL, Timing};
use crate::{Clear, Size};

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
    pub(crate) rotation: RotationSystem,
    spins: SpinRule,
    dealing: Dealing,
    has_hold: bool,
    pub(crate) timing: Timing,
    scoring: Scoring,
    attack: Attack,
    pub(crate) garbage: Option<GarbageRules>,
    top_out: TopOut,
}

/// How a piece turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum RotationSystem {
    /// Clockwise about its centre. A wall pushes it in, and the stack blocks it.
    Classic,
    /// Both ways, with the kicks of `srs.rs`.
    Super,
}

/// Which turns count as spins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum SpinRule {
    None,
    ThreeCornersOfAT,
}

/// Where pieces come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Dealing {
    /// Whether each run of seven is a shuffle of all seven. Otherwise each is drawn by itself.
    has_bag: bool,
    previews: u8,
}

/// How the rows that another player has sent come up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GarbageRules {
    /// The milliseconds that an attack waits before it can rise.
    pub(crate) delay: u16,
    /// In how many of ten rows within an attack the hole moves.
    pub(crate) hole_moves_in_ten: u8,
}

/// A game ends when a piece has no room to enter, or rests with no cell in view, or with a cell
/// above the hidden rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct TopOut {
    hidden_rows: u8,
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

/// Asking the rules.
impl Rules {
    /// The name of the preset that they began as, as flags and files write it.
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// Whether they are any but classic rules. It is better to ask for the part that matters, such
    /// as [`has_hold`](Self::has_hold).
    pub const fn is_modern(self) -> bool {
        self.mode.is_some()
    }

    /// What the game is played for, under rules that have modes.
    pub const fn mode(self) -> Option<Mode> {
        self.mode
    }

    /// The goals that these rules can be played for. Classic rules have none but to last.
    pub const fn modes(self) -> &'static [Mode] {
        if self.mode.is_some() { Mode::ALL } else { &[] }
    }

    /// The dimensions of the board in view.
    pub const fn size(self) -> Size {
        self.size
    }

    /// The rows above the board in which pieces can still move and rest.
    pub const fn hidden_rows(self) -> usize {
        self.top_out.hidden_rows as usize
    }

    /// The dimensions of the board with its hidden rows.
    pub fn field(self) -> Size {
        Size::new(self.size.width(), self.size.height() + self.hidden_rows())
            .expect("the height was checked")
    }

    /// Whether a bot's moves are just the straight drops of the piece in play, which is the game
    /// that the kernels play. Otherwise they are all that keys can reach.
    pub const fn drops_only(self) -> bool {
        matches!(self.rotation, RotationSystem::Classic) && !self.has_hold && !self.dealing.has_bag
    }

    /// Whether a piece can turn anticlockwise.
    pub const fn turns_both_ways(self) -> bool {
        matches!(self.rotation, RotationSystem::Super)
    }

    /// Whether a turn can count as a spin.
    pub const fn has_spins(self) -> bool {
        !matches!(self.spins, SpinRule::None)
    }

    /// Whether pieces come in shuffled bags of seven.
    pub const fn has_bag(self) -> bool {
        self.dealing.has_bag
    }

    /// How many next pieces a player sees.
    pub const fn previews(self) -> usize {
        self.dealing.previews as usize
    }

    /// Whether a piece can be held for later.
    pub const fn has_hold(self) -> bool {
        self.has_hold
    }

    /// Whether back-to-back clears, combos and perfect clears count.
    pub const fn has_chains(self) -> bool {
        matches!(self.scoring, Scoring::Chains)
    }

    /// Whether clears send rows of garbage to another player.
    pub const fn has_garbage(self) -> bool {
        self.garbage.is_some()
    }

    /// The rows of garbage that a clear sends, before any are cancelled.
    #[inline]
    pub fn attack(&self, clear: Clear) -> u32 {
        self.attack.rows(clear)
    }

    /// Whether the speed comes from a level, and not from [`with_speed`](Self::with_speed).
    pub const fn has_levels(self) -> bool {
        matches!(self.timing.gravity, Gravity::ByLevel { .. })
    }

    /// The milliseconds that full rows stay in view before they go.
    pub const fn clear_delay(self) -> u64 {
        self.timing.clear_delay as u64
    }

    /// The level that a game starts at. Without levels it is 1.
    pub fn first_level(self) -> usize {
        self.level(0)
    }

    /// The rows that a piece falls in a second, at the start.
    pub fn speed(self) -> f64 {
        1e6 / self.row_time(0) as f64
    }

    /// The level once so many rows are complete.
    pub(crate) fn level(self, lines: u64) -> usize {
        self.timing.gravity.level(self.mode, lines)
    }

    /// The points for a clear, once so many rows are complete. Drops earn more in a timed game.
    pub fn points(self, clear: Clear, lines: u64) -> u64 {
        Scoring::points(clear) * self.level(lines) as u64
    }

    /// The microseconds that a piece takes to fall one row, once so many rows are complete.
    pub(crate) fn row_time(self, lines: u64) -> u64 {
        self.timing.gravity.row_time(self.level(lines))
    }
}
