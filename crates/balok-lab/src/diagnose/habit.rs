//! The ways in which a move can be worse than a strong bot's.

use std::cmp::Reverse;

use balok_bots::training::rows_with_holes;
use balok_core::{Board, Placement, Size};

/// Something that a bot does more than it needs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Habit {
    /// It covers empty cells.
    Covering,
    /// It leaves wells that only some pieces can fill.
    Wells,
    /// It leaves steps between the columns.
    Roughness,
    /// It lands high on the stack.
    Height,
    /// It leaves a row that it could complete.
    MissedClears,
}

impl Habit {
    /// Every habit.
    pub const ALL: [Self; 5] =
        [Self::Covering, Self::Wells, Self::Roughness, Self::Height, Self::MissedClears];

    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Covering => "covering",
            Self::Wells => "wells",
            Self::Roughness => "roughness",
            Self::Height => "height",
            Self::MissedClears => "missed_clears",
        }
    }
}

/// A bot's move, and the strong bot's in the same position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Example {
    /// The board before either.
    pub board: Board,
    /// The bot's move.
    pub played: Placement,
    /// The strong bot's. It may be the same.
    pub better: Placement,
}

impl Example {
    /// How much of a habit there is in the bot's move, and in the other: covered cells, cells of wells,
    /// steps, rows beneath the piece, or completed rows.
    pub fn amounts(&self, habit: Habit) -> [usize; 2] {
        [self.played, self.better].map(|it| Marks::of(&self.board, it).0[habit as usize])
    }

    /// More is easier to read: the better move is worse in no way, the habit stands out, and the board is tidy.
    fn plainness(&self, habit: Habit) -> impl Ord + Copy + use<> {
        let ([own, other], board) = (self.amounts(habit), &self.board);
        let reversed = Self { played: self.better, better: self.played, ..*self };
        let others = self.habits().iter().filter(|&&is_shown| is_shown).count();
        let is_begun = board.stack_height() >= 2;
        let clutter = board.stack_height() + 2 * rows_with_holes(board) as usize;
        let gap = own.abs_diff(other).min(if habit == Habit::MissedClears { 1 } else { 3 });
        (!reversed.habits().contains(&true), Reverse(others), is_begun, gap, Reverse(clutter))
    }

    /// For each habit, whether the bot's move shows it.
    pub(super) fn habits(&self) -> [bool; Habit::ALL.len()] {
        if self.played == self.better {
            return [false; _];
        }
        let [own, other] = [self.played, self.better].map(|it| Marks::of(&self.board, it).0);
        Habit::ALL.map(|habit| match habit {
            Habit::MissedClears => own[habit as usize] < other[habit as usize],
            _ => own[habit as usize] > other[habit as usize],
        })
    }
}

/// For each habit, how many of some moves show it, and the plainest of them.
pub(super) fn sightings(
    moves: impl Iterator<Item = Example>,
) -> [(u64, Option<Example>); Habit::ALL.len()] {
    let (mut found, mut plainness) = ([(0, None); _], [None; Habit::ALL.len()]);
    for example in moves {
        let shown = example.habits();
        for habit in Habit::ALL.into_iter().filter(|&it| shown[it as usize]) {
            let (at, own) = (habit as usize, Some(example.plainness(habit)));
            found[at].0 += 1;
            if own > plainness[at] {
                (plainness[at], found[at].1) = (own, Some(example));
            }
        }
    }
    found
}

/// What a move leaves, for each habit.
struct Marks([usize; Habit::ALL.len()]);

impl Marks {
    /// Full rows are left on the board, so that a clear does not hide what the piece did to the surface.
    fn of(board: &Board, placement: Placement) -> Self {
        let width = board.size().width();
        // Entry `1 + x` is column `x`, between two walls.
        let mut heights = [usize::MAX; 2 + *Size::WIDTHS.end()];
        (0..width).for_each(|x| heights[1 + x] = board.column_height(x));
        let before: usize = heights[1..=width].iter().sum();
        for (x, y) in placement.coordinates() {
            heights[1 + x] = heights[1 + x].max(y + 1);
        }
        let covered = heights[1..=width].iter().sum::<usize>() - before - 4;
        let depth = |three: &[usize]| three[0].min(three[2]).saturating_sub(three[1]);
        let wells = heights[..width + 2].windows(3).map(depth).sum();
        let steps = heights[1..=width].windows(2).map(|two| two[0].abs_diff(two[1])).sum();
        Self([covered, wells, steps, placement.y(), board.rows_completed_by(placement).count()])
    }
}
