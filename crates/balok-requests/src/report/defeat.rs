//! Why a round was lost, and where. `docs/report.md` has the rules in words.

use std::ops::RangeInclusive;

use balok_bots::Limits;
use balok_coach::usual_coach;
use balok_core::Replay;
use serde::{Deserialize, Serialize};

use super::round::Slip;

/// How far back from the end a way out is looked for, in moves.
pub(super) const LONGEST_WAY_BACK: usize = 40;

/// A mistake up to so many moves before the last chance is where the trouble began.
const MOVES_OF_A_DOWNFALL: usize = 8;

/// The attacks of so many milliseconds are one burst.
const BURST: u64 = 4000;

/// The last ten seconds ended the game, or up to twenty if the stack never came down to half the board.
const THE_END: RangeInclusive<u64> = 10_000..=20_000;
const HEIGHT_OF_A_RECOVERY: usize = 10;

/// A burst of half the board is a spike, unless the stack was so high that any attack would have done.
const ROWS_OF_A_SPIKE: u32 = 10;
const HEIGHT_OF_A_LOST_CAUSE: usize = 16;

/// With fewer rows of garbage than this, the stack was the player's own work.
const ROWS_THAT_MATTER: u32 = 6;

/// Garbage is messy if it has at least so many holes in turn, and they are less than so deep on average.
const HOLES_OF_A_MESS: u32 = 4;
const DEPTH_OF_A_CLEAN_HOLE: u32 = 3;

/// What ended a game.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, Serialize)]
pub enum Cause {
    /// A piece went one key away from its place.
    Misdrop,
    /// A spike, of which a surge was the greater part.
    Surge,
    /// Much garbage at once.
    Spike,
    /// The player's own stack, with little garbage.
    Stacking,
    /// Garbage with many holes that was not dug out.
    MessyGarbage,
    /// More garbage than was cleared, over time.
    Pressure,
    /// It ended with no top-out, as by a lost connection.
    Forfeit,
}

impl Cause {
    pub(super) const ALL: [Self; 7] = [
        Self::Misdrop,
        Self::Surge,
        Self::Spike,
        Self::Stacking,
        Self::MessyGarbage,
        Self::Pressure,
        Self::Forfeit,
    ];

    /// The name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Misdrop => "misdrop",
            Self::Surge => "surge",
            Self::Spike => "spike",
            Self::Stacking => "stacking",
            Self::MessyGarbage => "messy_garbage",
            Self::Pressure => "pressure",
            Self::Forfeit => "forfeit",
        }
    }
}

/// A lost round.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
pub struct Defeat {
    /// What ended it.
    pub cause: Cause,
    /// The index of the move where it turned. From there the coach survives.
    pub turn: Option<usize>,
    /// The index of the last move from which the coach survives.
    pub last_chance: Option<usize>,
    /// Whether it turned at a mistake. Otherwise that is only the last chance.
    pub(super) is_by_a_mistake: bool,
    /// The rows of the greatest burst near the end, its millisecond, and the stack that it met.
    pub(super) burst: u32,
    pub(super) time_of_burst: u64,
    pub(super) height_at_burst: usize,
    /// The rows of garbage on the board or on their way at the end, and the holes of those on the board.
    pub(super) garbage: u32,
    pub(super) holes: u32,
}

impl Defeat {
    /// Of the first of two games, in which these were the slips.
    pub(super) fn of([own, other]: [&Replay; 2], slips: &[Slip]) -> Self {
        let last_chance = last_chance(own);
        let mistake = last_chance.and_then(|last| mistake_before(last, own, slips));
        let (start, burst) = greatest_burst(own);
        let on_board = own.moves().iter().fold(0, |rows, it| rows + it.lock.risen - it.lock.dug);
        let (garbage, holes) = (on_board + own.game().pending_garbage(), holes(own, on_board));
        let is_messy = holes >= HOLES_OF_A_MESS && on_board < holes * DEPTH_OF_A_CLEAN_HOLE;
        let height_at_burst = own.board_at(start).stack_height();
        let is_a_spike = burst >= ROWS_OF_A_SPIKE && height_at_burst < HEIGHT_OF_A_LOST_CAUSE;
        let cause = match is_a_spike {
            _ if !own.game().is_topped_out() => Cause::Forfeit,
            _ if mistake.is_some_and(|it| it.is_a_misdrop) => Cause::Misdrop,
            true if 2 * surge_around(start, other) >= burst => Cause::Surge,
            true => Cause::Spike,
            _ if garbage < ROWS_THAT_MATTER => Cause::Stacking,
            _ if is_messy => Cause::MessyGarbage,
            _ => Cause::Pressure,
        };
        let turn = mistake.map(|it| it.index).or(last_chance);
        let (is_by_a_mistake, time_of_burst) = (mistake.is_some(), start);
        Self {
            cause,
            turn,
            last_chance,
            is_by_a_mistake,
            burst,
            time_of_burst,
            height_at_burst,
            garbage,
            holes,
        }
    }
}

/// Whether the coach, taking over at a move, outlasts the garbage that came.
fn can_be_saved(replay: &Replay, from: usize) -> bool {
    let coach = usual_coach(replay.game().rules());
    let rerun = replay.rerun(from).expect("the game is imported, and has that move");
    rerun.survives(|position| coach.think(position, Limits::default()).landing())
}

fn last_chance(replay: &Replay) -> Option<usize> {
    let moves = if replay.game().is_topped_out() { replay.moves().len() } else { 0 };
    (0..moves).rev().take(LONGEST_WAY_BACK).find(|&from| can_be_saved(replay, from))
}

/// The first of the mistakes that lead up to the last chance from which the game can be saved too.
fn mistake_before<'a>(last_chance: usize, replay: &Replay, slips: &'a [Slip]) -> Option<&'a Slip> {
    let moves = last_chance.saturating_sub(MOVES_OF_A_DOWNFALL)..=last_chance;
    let mut mistakes = slips.iter().filter(|it| it.is_a_mistake && moves.contains(&it.index));
    mistakes.find(|it| can_be_saved(replay, it.index))
}

/// When it began, and its rows.
fn greatest_burst(replay: &Replay) -> (u64, u32) {
    let end = replay.game().time();
    let low = replay.moves().iter().rfind(|it| it.board.stack_height() <= HEIGHT_OF_A_RECOVERY);
    let since_low = end - low.map_or(0, |it| it.time) + BURST;
    let span = since_low.clamp(*THE_END.start(), *THE_END.end());
    let late = || replay.attacks_received().filter(|&(time, _)| time + span >= end);
    let from = |start: u64| {
        let within = late().filter(|(time, _)| (start..=start + BURST).contains(time));
        (start, within.map(|(_, rows)| rows).sum())
    };
    late().map(|(time, _)| from(time)).max_by_key(|&(_, rows)| rows).unwrap_or((end, 0))
}

/// The rows of the surges that went into a burst. The players' clocks are up to a second apart.
fn surge_around(start: u64, sender: &Replay) -> u32 {
    let times = start.saturating_sub(1000)..=start + BURST;
    let moves = sender.moves().iter().filter(|it| times.contains(&it.time));
    moves.map(|it| it.position.rules().surge(it.lock.clear.ended_chain).min(it.lock.sent)).sum()
}

/// How many holes have to be opened in turn to dig out the lowest so many rows of the last board.
fn holes(replay: &Replay, rows: u32) -> u32 {
    let board = replay.game().board();
    let hole = |y: usize| (0..board.size().width()).find(|&x| !board.is_filled(x, y));
    (0..rows as usize).filter(|&y| y == 0 || hole(y) != hole(y - 1)).count() as u32
}
