//! A reader's place in a game that is being graded.

use balok_coach::{Grade, Mark, Summary};

/// A way to move through a review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReviewStep {
    /// To the next move.
    Next,
    /// To the move before.
    Previous,
    /// To the next mistake or blunder. If grading has not come to one, it goes there when it does.
    NextMistake,
    /// To the mistake or blunder before.
    PreviousMistake,
    /// As [`NextMistake`](Self::NextMistake), but an inaccuracy will do.
    NextInaccuracy,
    /// To the inaccuracy or worse before.
    PreviousInaccuracy,
    /// To the first move.
    First,
    /// To the last move.
    Last,
    /// To the move of this index.
    To(usize),
}

/// The move in view, and the marks so far. A review opens at once, and is graded from its first move on.
///
/// ```
/// use balok_coach::{Grade, Mark};
/// use balok_play::{ReviewCursor, ReviewStep};
///
/// let mut cursor = ReviewCursor::new(3);
/// cursor.step(ReviewStep::NextMistake);
/// for grade in [Grade::Best, Grade::Good, Grade::Blunder] {
///     assert_eq!(cursor.current(), 0);
///     cursor.add(Mark::new(grade, 50.0));
/// }
/// assert_eq!((cursor.current(), cursor.is_graded()), (2, true));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct ReviewCursor {
    moves: usize,
    marks: Vec<Mark>,
    current: usize,
    /// A step that was asked for, and waits for grading to come to such a move.
    waiting: Option<ReviewStep>,
}

impl ReviewCursor {
    /// At the first of so many moves, with none graded.
    pub fn new(moves: usize) -> Self {
        Self { moves, marks: Vec::new(), current: 0, waiting: None }
    }

    /// The index of the move in view.
    pub fn current(&self) -> usize {
        self.current
    }

    /// The marks of the first moves.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// Whether every move has its mark.
    pub fn is_graded(&self) -> bool {
        self.marks.len() >= self.moves
    }

    /// The moves that cost most, once all are graded.
    pub fn summary(&self) -> Option<Summary> {
        self.is_graded().then(|| Summary::of(&self.marks))
    }

    /// How many moves have this grade so far.
    pub fn count(&self, grade: Grade) -> usize {
        self.marks.iter().filter(|mark| mark.grade == grade).count()
    }

    /// Takes the mark of the first move that has none.
    pub fn add(&mut self, mark: Mark) {
        self.marks.push(mark);
        if let Some(step) = self.waiting {
            self.step(step);
        }
    }

    /// Where a step would lead now, if there is such a move.
    pub fn target(&self, step: ReviewStep) -> Option<usize> {
        let grade = |&at: &usize| self.marks[at].grade;
        let mut later = self.current + 1..self.marks.len();
        // The nearest one before is not known until all the moves before are graded.
        let mut earlier = 0..if self.current <= self.marks.len() { self.current } else { 0 };
        let target = match step {
            ReviewStep::Next => Some(self.current + 1),
            ReviewStep::Previous => self.current.checked_sub(1),
            ReviewStep::NextMistake => later.find(|at| grade(at) >= Grade::Mistake),
            ReviewStep::PreviousMistake => earlier.rfind(|at| grade(at) >= Grade::Mistake),
            ReviewStep::NextInaccuracy => later.find(|at| grade(at) >= Grade::Inaccuracy),
            ReviewStep::PreviousInaccuracy => earlier.rfind(|at| grade(at) >= Grade::Inaccuracy),
            ReviewStep::First => Some(0),
            ReviewStep::Last => self.moves.checked_sub(1),
            ReviewStep::To(at) => Some(at),
        };
        target.filter(|&at| at < self.moves)
    }

    /// Takes a step, or stays where there is no such move.
    pub fn step(&mut self, step: ReviewStep) {
        let target = self.target(step);
        let can_wait = match step {
            ReviewStep::NextMistake | ReviewStep::NextInaccuracy => !self.is_graded(),
            ReviewStep::PreviousMistake | ReviewStep::PreviousInaccuracy => {
                self.current > self.marks.len()
            }
            _ => false,
        };
        self.waiting = (can_wait && target.is_none()).then_some(step);
        self.current = target.unwrap_or(self.current);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_back_waits_for_the_moves_between_to_be_graded() {
        let mut cursor = ReviewCursor::new(4);
        cursor.step(ReviewStep::Last);
        cursor.add(Mark::new(Grade::Mistake, 50.0));
        cursor.step(ReviewStep::PreviousMistake);
        assert_eq!(cursor.current(), 3);
        [Grade::Blunder, Grade::Good].into_iter().for_each(|it| cursor.add(Mark::new(it, 50.0)));
        assert_eq!(cursor.current(), 1);
    }
}
