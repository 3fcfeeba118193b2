//! What happens when a piece locks. Positions, timed games and untimed ones all come here.

use crate::garbage::Garbage;
use crate::{Board, Clear, Landing, Lock, Mode, PlayError, Position, Randomizer, Rules, Streak};

/// Locks a resting piece, removes the rows that it completes, and moves the chains on.
/// Bit `y` of `garbage_rows` is set if row `y` is garbage. On an error nothing changes.
pub(crate) fn resolve(
    rules: Rules,
    board: &mut Board,
    streak: &mut Streak,
    garbage_rows: &mut u64,
    landing: Landing,
) -> Result<Clear, PlayError> {
    if landing.placement.y() >= rules.fatal_row() {
        return Err(PlayError::AboveTop);
    }
    let before = (*garbage_rows != 0).then_some(*board);
    let (lines, mut digs) = (board.play(landing.placement)?, false);
    if let Some(before) = before.filter(|_| lines > 0) {
        for (already_gone, y) in before.rows_completed_by(landing.placement).enumerate() {
            let (row, below) = (1 << (y - already_gone), (1 << (y - already_gone)) - 1);
            digs |= *garbage_rows & row != 0;
            *garbage_rows = *garbage_rows & below | *garbage_rows >> 1 & !below;
        }
    }
    Ok(match rules.has_chains() {
        true => {
            rules.count(streak, Clear::of_lock(landing, lines, board.stack_height() == 0, digs))
        }
        false => Clear { lines, ..Clear::default() },
    })
}

/// What a whole game has besides its position: the totals, and the garbage on its way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Progress {
    pub(crate) garbage: Garbage,
    /// Bit `y` is set if row `y` has a cell that no piece filled. Digging is clearing those rows.
    pub(crate) rows_to_dig: u64,
    /// The rows of a long dig that have not come up yet.
    pub(crate) rows_beneath: u64,
    pub(crate) score: u64,
    pub(crate) lines: u64,
    pub(crate) pieces: u64,
    pub(crate) attack: u64,
}

/// How a game can end as a piece locks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    ToppedOut,
    Finished,
}

/// A lock, and all that followed from it.
pub(crate) struct Aftermath {
    pub(crate) lock: Lock,
    /// The hole of each row of garbage that rose.
    pub(crate) holes: Vec<usize>,
    pub(crate) end: Option<End>,
}

impl Progress {
    /// Begins a game on a board. To dig, an empty one gets its garbage.
    pub(crate) fn begin(rules: Rules, board: &mut Board, pieces: &Randomizer) -> Self {
        let mut progress = Self {
            garbage: Garbage::new(rules, pieces),
            rows_to_dig: board.columns().iter().fold(0, |rows, column| rows | column),
            rows_beneath: 0,
            score: 0,
            lines: 0,
            pieces: 0,
            attack: 0,
        };
        if rules.mode() == Some(Mode::Dig) && board.stack_height() == 0 {
            let half = rules.size().height() / 2;
            progress.rows_beneath = rules.long_dig.map_or(half as u64, u64::from);
            let rows = rules.long_dig.map_or(half, |_| depth_of_long_dig(rules, 0));
            let holes = progress.holes_from_beneath(rows);
            progress.raise(board, &holes);
        }
        progress
    }

    /// The holes of the rows that bring a dig back to so many on the board, while it has any left.
    fn holes_from_beneath(&mut self, depth: usize) -> Vec<usize> {
        let lacking = depth.saturating_sub(self.rows_to_dig.count_ones() as usize);
        let rows = self.rows_beneath.min(lacking as u64);
        self.rows_beneath -= rows;
        (0..rows).map(|_| self.garbage.moved_hole()).collect()
    }

    /// Pushes rows in from below, and says how many found room.
    fn raise(&mut self, board: &mut Board, holes: &[usize]) -> usize {
        let risen = holes.iter().take_while(|&&hole| board.raise(hole)).count();
        self.rows_to_dig = self.rows_to_dig << risen | ((1 << risen) - 1);
        risen
    }

    /// The rows that are still to be cleared, in a mode with such a goal.
    pub(crate) fn rows_to_go(&self, rules: Rules) -> Option<u64> {
        match rules.mode()? {
            Mode::Dig => Some(u64::from(self.rows_to_dig.count_ones()) + self.rows_beneath),
            mode => Some(mode.line_goal()?.saturating_sub(self.lines)),
        }
    }

    /// The same position, with what a player sees of the garbage and the goal.
    pub(crate) fn shown_in(&self, position: Position) -> Position {
        let position = position.with_rows_to_go(self.rows_to_go(position.rules()));
        position.with_incoming(self.garbage.pending()).with_garbage_rows(self.rows_to_dig)
    }

    /// Locks a piece that has come to rest, `now` milliseconds into the game.
    pub(crate) fn lock(
        &mut self,
        rules: Rules,
        (board, streak): (&mut Board, &mut Streak),
        landing: Landing,
        now: u64,
    ) -> Aftermath {
        let (placement, incoming) = (landing.placement, self.garbage.pending());
        let rows_to_dig = self.rows_to_dig.count_ones();
        // 1. The piece locks and full rows go. One at rest can only be refused for being too high.
        let Ok(clear) = resolve(rules, board, streak, &mut self.rows_to_dig, landing) else {
            let lock = Lock::new(placement, Clear::default(), [0; _]);
            let lock = Lock { topped_out: true, incoming, ..lock };
            return Aftermath { lock, holes: Vec::new(), end: Some(End::ToppedOut) };
        };

        // 2. It scores, at the level from before its rows, and its attack cancels what is coming.
        let packets = rules.packets(clear, now);
        let left = packets.map(|rows| self.garbage.cancel(rows, self.pieces));
        let (attack, dug) = (packets.iter().sum(), rows_to_dig - self.rows_to_dig.count_ones());
        let lock = Lock { attack, dug, incoming, ..Lock::new(placement, clear, left) };
        self.score += rules.points(clear, self.lines);
        self.pieces += 1;
        self.lines += clear.lines as u64;
        self.attack += u64::from(lock.attack);
        if self.rows_to_go(rules) == Some(0) {
            return Aftermath { lock, holes: Vec::new(), end: Some(End::Finished) };
        }

        // 3. The garbage that is ready rises, and may push the stack out of the field.
        let most = (board.size().height() + 1).min(rules.most_rising(clear.lines) as usize);
        let mut holes = self.garbage.rising(now, most);
        holes.extend(self.holes_from_beneath(depth_of_long_dig(rules, clear.lines)));
        let risen = self.raise(board, &holes);
        let end = (risen < holes.len()).then_some(End::ToppedOut);
        holes.truncate(risen);
        Aftermath { lock: Lock { risen: risen as u32, ..lock }, holes, end }
    }
}

/// The rows of garbage that a long dig keeps on the board, after a piece that clears so many. On 20 rows
/// they are 9, and 4 during a combo, as in the cheese races that players know.
fn depth_of_long_dig(rules: Rules, lines: usize) -> usize {
    let depth = (rules.size().height() / 2 - 1).max(1);
    if lines == 0 { depth } else { (depth / 2).max(1) }
}
