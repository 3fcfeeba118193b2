//! A simulation in short steps, for a front end that has no threads, such as a web page.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use balok_core::{Board, Message, Randomizer};

use super::Simulation;
use crate::game::{Running, play_together};
use crate::{Lineup, Outcome, Summary};

/// So many games are played one by one, to learn how long they are.
const FIRST_ONE_BY_ONE: u64 = 3;

/// A step of so many games still takes only a moment.
const MOST_AT_ONCE: u64 = 128;

/// The games of a [`Simulation`] for a lineup's first bot, played as they are asked for.
pub struct Stepwise {
    simulation: Simulation,
    lineup: Lineup<'static>,
    budget: u64,
    summary: Summary,
    /// The next classic games, in order. One that is over has no more pieces.
    begun: VecDeque<(Running, Option<Randomizer>)>,
}

impl Stepwise {
    /// No game is played yet.
    pub fn new(simulation: Simulation, lineup: Lineup<'static>) -> Self {
        Self {
            simulation,
            lineup,
            budget: u64::MAX,
            summary: Summary::default(),
            begun: VecDeque::new(),
        }
    }

    /// The same, done as soon as the games that are over have had so many pieces.
    pub fn with_budget(self, pieces: u64) -> Self {
        Self { budget: pieces, ..self }
    }

    /// Plays some pieces, or with no engine a whole game. It gives the outcome of a game that ends.
    /// The error is the cause of a forfeit.
    pub fn step(&mut self) -> Result<Option<Outcome>, Message> {
        let (seed, limit) = (self.simulation.seed, self.simulation.limit());
        let (rules, game) =
            (self.lineup.rules(), self.simulation.first_game + self.summary.games());
        let outcome = match self.lineup.engine(0) {
            None => self
                .lineup
                .play_seeded(0, (seed, game), limit, &mut |_| ControlFlow::Continue(()))?,
            Some(engine) => {
                if self.begun.front().is_none_or(|(_, pieces)| pieces.is_some()) {
                    let running = self.begun.iter().filter(|it| it.1.is_some()).count() as u64;
                    let room = MOST_AT_ONCE.min(engine.games_at_once() as u64) - running;
                    for ahead in (self.begun.len() as u64..self.games_to_come()).take(room as usize)
                    {
                        let pieces = Randomizer::under(rules, seed, game + ahead);
                        self.begun
                            .push_back((Running::new(Board::empty(rules.size())), Some(pieces)));
                    }
                    let games = self
                        .begun
                        .iter_mut()
                        .filter_map(|(game, pieces)| Some((game, pieces.as_mut()?)));
                    let runs = play_together(engine, games, limit);
                    for ((game, pieces), run) in
                        self.begun.iter_mut().filter(|it| it.1.is_some()).zip(runs)
                    {
                        pieces.take_if(|_| game.settle(run, limit));
                    }
                }
                let Some((first, None)) = self.begun.front() else { return Ok(None) };
                let outcome = first.outcome;
                self.begun.pop_front();
                outcome
            }
        };
        self.summary.add(outcome);
        Ok(Some(outcome))
    }

    /// How many more games are likely to be wanted. Many at once are quicker, so those may be begun.
    fn games_to_come(&self) -> u64 {
        let (games, pieces) = (self.summary.games(), self.summary.pieces());
        let affordable = self.budget.saturating_sub(pieces) / (pieces / games.max(1)).max(1);
        let left = self.simulation.games.saturating_sub(games);
        if games < FIRST_ONE_BY_ONE { 1 } else { left.min(affordable).max(1) }
    }

    /// Whether every game is played, or the budget is spent.
    pub fn is_done(&self) -> bool {
        self.summary.games() >= self.simulation.games || self.summary.pieces() >= self.budget
    }

    /// The games that are over.
    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    /// Who plays.
    pub fn lineup(&self) -> &Lineup<'static> {
        &self.lineup
    }
}
