//! What a review comes to: the moves that cost most, and the habit behind them.

use crate::{Grade, Judgement, Narrator};

/// A review names no more moves than a player can take in.
const MOST_MOVES: usize = 3;

/// A kind of fault that a player can work on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Habit {
    /// Covering empty cells.
    Holes,
    /// Stacking on holes that have to be opened.
    Burying,
    /// Letting the stack or the garbage rise.
    Height,
    /// Spoiling slots, and spending a T or an I on nothing.
    Spending,
    /// Ending a combo or a back-to-back run.
    Chains,
    /// Leaving a surface that the next pieces do not fit.
    Surface,
    /// Passing up a clear that this piece or the next two could make.
    Previews,
}

impl Habit {
    /// Every habit.
    pub const ALL: &[Self] = &[
        Self::Holes,
        Self::Burying,
        Self::Height,
        Self::Spending,
        Self::Chains,
        Self::Surface,
        Self::Previews,
    ];

    /// The name in JSON.
    pub fn name(self) -> &'static str {
        ["holes", "burying", "height", "spending", "chains", "surface", "previews"][self as usize]
    }
}

/// What a review keeps of one move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mark {
    /// The move's grade.
    pub grade: Grade,
    /// The [quality](Judgement::quality) of the position after it.
    pub quality: f64,
    /// Its [loss](Judgement::loss), or 0 if the coach has no such measure.
    pub loss: f64,
    /// The habit behind it, if it is an inaccuracy or worse.
    pub habit: Option<Habit>,
    /// Whether it is [sound](Judgement::is_sound), and so solves a drill.
    pub is_sound: bool,
}

impl Mark {
    /// A mark with no loss and no habit.
    pub fn new(grade: Grade, quality: f64) -> Self {
        Self { grade, quality, loss: 0.0, habit: None, is_sound: grade <= Grade::Good }
    }
}

impl From<&Judgement> for Mark {
    fn from(judgement: &Judgement) -> Self {
        let habit = (judgement.grade >= Grade::Inaccuracy).then(|| judgement.habit()).flatten();
        Self {
            loss: judgement.loss.unwrap_or(0.0),
            habit,
            is_sound: judgement.is_sound(),
            ..Self::new(judgement.grade, judgement.quality)
        }
    }
}

/// The end of a review.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// The indices of up to three moves that are inaccuracies or worse, the costliest first.
    pub costliest: Vec<usize>,
    /// The habit that most of those show, or else that of the costliest.
    pub habit: Option<Habit>,
}

impl Summary {
    /// That of a game with these marks.
    pub fn of(marks: &[Mark]) -> Self {
        let mut left: Vec<usize> =
            (0..marks.len()).filter(|&at| marks[at].grade >= Grade::Inaccuracy).collect();
        let mut costliest = Vec::new();
        // Of equals, `max_by` takes the last, and a game's first mistake matters more.
        left.reverse();
        let cost = |a: &&usize, b: &&usize| {
            let (a, b) = (marks[**a], marks[**b]);
            // A fault that can be named is one that can be learned from.
            (a.grade, a.habit.is_some())
                .cmp(&(b.grade, b.habit.is_some()))
                .then(a.loss.total_cmp(&b.loss))
        };
        while let Some(&worst) = left.iter().max_by(cost).filter(|_| costliest.len() < MOST_MOVES) {
            costliest.push(worst);
            left.retain(|&at| at != worst);
        }
        let habits = || costliest.iter().filter_map(|&at| marks[at].habit);
        let habit = habits().rev().max_by_key(|&habit| habits().filter(|&it| it == habit).count());
        Self { costliest, habit }
    }
}

impl Narrator {
    /// The moves that cost most, by their numbers from 1, and what to work on.
    pub fn summary(&self, summary: &Summary) -> String {
        let number = |place: usize| summary.costliest.get(place).map_or(0, |at| at + 1);
        let moves = self.say(
            "summary-moves",
            &[
                ("n", &summary.costliest.len()),
                ("a", &number(0)),
                ("b", &number(1)),
                ("c", &number(2)),
            ],
        );
        match summary.habit {
            Some(habit) => format!("{moves} {}", self.say(&format!("habit-{}", habit.name()), &[])),
            None => moves,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_names_the_three_costliest_moves_and_the_habit_that_most_of_them_show() {
        let mark = |grade, loss, habit| Mark { loss, habit: Some(habit), ..Mark::new(grade, 50.0) };
        let mut marks = vec![
            mark(Grade::Mistake, 1.0, Habit::Chains),
            mark(Grade::Good, 0.1, Habit::Height),
            mark(Grade::Blunder, 0.0, Habit::Height),
            mark(Grade::Mistake, 1.5, Habit::Holes),
            mark(Grade::Mistake, 1.0, Habit::Holes),
        ];
        assert_eq!(
            Summary::of(&marks),
            Summary { costliest: vec![2, 3, 0], habit: Some(Habit::Height) }
        );
        marks[0].grade = Grade::Inaccuracy;
        assert_eq!(
            Summary::of(&marks),
            Summary { costliest: vec![2, 3, 4], habit: Some(Habit::Holes) }
        );
        assert_eq!(Summary::of(&marks[1..2]), Summary { costliest: vec![], habit: None });
    }
}
