//! "Why do I lose, and what do I practise?", asked of an evening of TETR.IO's matches.
//!
//! An [`Evening`] is one player's rounds out of some files. Each round is [studied](Round::study) by
//! itself, so a front end can share them between threads or workers. A [`Report`] puts the studies together.

mod defeat;
mod evening;
mod figures;
mod habits;
mod round;
mod wording;

pub use self::defeat::{Cause, Defeat};
pub use self::evening::{Evening, MatchFile, Skipped};
pub use self::figures::{ClearKind, Figures};
pub use self::habits::{Exercise, Habits, Weakness};
pub use self::round::{Beat, Round, Study};
pub use self::wording::Telling;

/// All that is found out about an evening.
#[derive(Clone, Debug)]
pub struct Report {
    /// Whose it is, and the rounds.
    pub evening: Evening,
    /// For each round, why it was lost, if it was.
    pub defeats: Vec<Option<Defeat>>,
    /// What to practise.
    pub habits: Habits,
}

impl Report {
    /// From the study of each round, in their order.
    ///
    /// # Panics
    /// If there are more or fewer studies than rounds.
    pub fn new(evening: Evening, studies: &[Study]) -> Self {
        assert_eq!(studies.len(), evening.rounds.len(), "each round is studied");
        let defeats = studies.iter().map(|it| it.defeat).collect();
        Self { evening, defeats, habits: Habits::of(studies) }
    }

    /// The rounds that the player won.
    pub fn won(&self) -> usize {
        self.evening.rounds.iter().filter(|round| round.games[0].has_won()).count()
    }

    /// The player's figures over all rounds, and then their opponents'.
    pub fn totals(&self) -> [Figures; 2] {
        [0, 1].map(|side| self.evening.rounds.iter().map(|round| round.figures()[side]).sum())
    }

    /// Each cause of a lost round with how often it was that, the commonest first.
    pub fn causes(&self) -> Vec<(Cause, usize)> {
        let count = |cause| self.defeats.iter().flatten().filter(|it| it.cause == cause).count();
        let mut causes = Cause::ALL.map(|cause| (cause, count(cause))).to_vec();
        causes.retain(|&(_, rounds)| rounds > 0);
        causes.sort_by_key(|&(_, rounds)| std::cmp::Reverse(rounds));
        causes
    }
}
