//! What other code can ask of the rules.

use super::timing::{self, Gravity};
use super::{Entry, Mode, Packets, RotationSystem, Rules, Scoring, SpinRule, Turning};
use crate::{Clear, Dealing, Piece, Size, Spin, Streak};

/// Asking the rules.
impl Rules {
    /// The name of the preset that they began as, as flags and files write it.
    pub const fn name(self) -> &'static str {
        self.name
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
        !self.turns_both_ways() && !self.has_hold
    }

    /// Whether a piece can turn anticlockwise.
    pub const fn turns_both_ways(self) -> bool {
        !matches!(self.turning.system, RotationSystem::Classic)
    }

    /// Whether a piece can turn by 180° at once.
    pub const fn has_half_turn(self) -> bool {
        self.turning.has_half_turn
    }

    /// Whether a turn can count as a spin.
    pub const fn has_spins(self) -> bool {
        !matches!(self.turning.spins, SpinRule::None)
    }

    /// Whether pieces other than the T can spin.
    pub fn has_all_spins(self) -> bool {
        self.turning.spins.when_stuck(Piece::S) != Spin::None
    }

    /// Which pieces come, and how.
    pub const fn dealing(self) -> Dealing {
        self.dealing
    }

    /// Whether pieces come in shuffled bags of the seven.
    pub fn has_bag(self) -> bool {
        self.dealing == Dealing::BAG
    }

    /// How many next pieces a player sees.
    pub const fn previews(self) -> usize {
        self.previews as usize
    }

    /// Whether a piece can be held for later.
    pub const fn has_hold(self) -> bool {
        self.has_hold
    }

    /// Whether back-to-back clears, combos and perfect clears count.
    pub const fn has_chains(self) -> bool {
        !matches!(self.scoring, Scoring::Rows)
    }

    /// Whether clears send rows of garbage to another player.
    pub const fn has_garbage(self) -> bool {
        self.garbage.is_some()
    }

    /// The rows of garbage that a clear sends, before any are cancelled.
    #[inline]
    pub fn attack(&self, clear: Clear) -> u32 {
        self.attack.packets(clear, 1.0).iter().sum()
    }

    /// Whether the length of a back-to-back run counts, as [`Streak::chain`] gives it.
    pub const fn counts_runs(self) -> bool {
        self.attack.league.is_some()
    }

    /// The rows that a run of difficult clears sends when it ends, by its [chain](Streak::chain).
    #[inline]
    pub fn surge(&self, chain: u8) -> u32 {
        self.attack.surge(chain)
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
        1e6 / self.row_time(0, 0) as f64
    }

    /// The level once so many rows are complete.
    pub(crate) fn level(self, lines: u64) -> usize {
        self.timing.gravity.level(self.mode, lines)
    }

    /// The points for a clear, once so many rows are complete. Drops earn more in a timed game.
    pub fn points(self, clear: Clear, lines: u64) -> u64 {
        self.scoring.points(clear) * self.level(lines) as u64
    }

    /// The microseconds that a piece takes to fall one row, so many rows and milliseconds into a game.
    pub(crate) fn row_time(self, lines: u64, time: u64) -> u64 {
        let by_level = self.timing.gravity.row_time(self.level(lines));
        match self.timing.has_league_pace {
            true => by_level.min(timing::league_row_time(self.time_towards_margin(time))),
            false => by_level,
        }
    }

    /// The attacks that a clear makes, so many milliseconds into a game.
    pub(crate) fn packets(&self, clear: Clear, time: u64) -> Packets {
        let time = if clear.lines > 0 { self.time_towards_margin(time) } else { 0 };
        self.attack.packets(clear, self.attack.multiplier(time.saturating_mul(60) / 1000))
    }

    /// Whether attacks have begun to grow, so many milliseconds into a game.
    pub(crate) fn is_past_margin(&self, time: u64) -> bool {
        let margin = self.attack.league.and_then(|league| league.margin);
        margin.is_some_and(|seconds| self.time_towards_margin(time) > 1000 * u64::from(seconds))
    }

    /// Only a versus game with a margin gets harder as time passes.
    fn time_towards_margin(&self, time: u64) -> u64 {
        let has_margin = self.attack.league.is_some_and(|league| league.margin.is_some());
        if has_margin && self.mode == Some(Mode::Versus) { time } else { 0 }
    }

    /// Whether it matters which rows are garbage.
    pub(crate) fn minds_garbage_rows(&self) -> bool {
        self.mode == Some(Mode::Dig)
            || self.attack.league.is_some_and(|league| league.has_dig_bonus)
    }
}

/// For a search that plays on [bare columns](crate::bitboards).
impl Rules {
    /// What the move generator needs.
    pub const fn turning(&self) -> Turning {
        self.turning
    }

    /// The points for a clear at level 1.
    #[inline]
    pub fn base_points(&self, clear: Clear) -> u64 {
        self.scoring.points(clear)
    }

    /// Counts the chains of a clear that was made with [`Clear::of_lock`], and moves them on.
    #[inline]
    pub fn count(&self, streak: &mut Streak, lock: Clear) -> Clear {
        self.attack.count(streak, lock)
    }

    /// The rows, lowest first, in which the lowest cells of a new piece are tried. A clutch is left out.
    #[inline]
    pub fn entry_rows(&self) -> std::ops::RangeInclusive<usize> {
        let top = self.size.height();
        match self.entry {
            Entry::AboveTheTop => top..=top,
            Entry::InTheTopRow => top - 1..=top,
            Entry::HighUp { .. } => top + 1..=top + 1,
        }
    }

    /// The game ends when a piece rests with its lowest cell in this row, or above.
    #[inline]
    pub const fn fatal_row(&self) -> usize {
        self.size.height() + if self.top_out.by_resting_hidden { 0 } else { self.hidden_rows() }
    }

    /// The most rows of garbage that can rise after a lock that clears so many.
    #[inline]
    pub fn most_rising(&self, lines: usize) -> u32 {
        match self.garbage {
            Some(garbage) if lines == 0 || !garbage.is_blocked_by_clears => {
                garbage.cap.map_or(u32::MAX, u32::from)
            }
            _ => 0,
        }
    }
}
