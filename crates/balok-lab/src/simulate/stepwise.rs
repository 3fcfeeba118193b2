//! A simulation in short steps, for a front end that has no threads, such as a web page.

use std::ops::ControlFlow;

use balok_core::{Board, Message, Randomizer};

use super::Simulation;
use crate::game::Running;
use crate::{Lineup, Outcome, Summary};

/// The games of a [`Simulation`] for a lineup's first bot, played as they are asked for.
pub struct Stepwise {
    simulation: Simulation,
    lineup: Lineup<'static>,
    summary: Summary,
    /// A classic game that is partly played.
    running: Option<(Running, Randomizer)>,
}

impl Stepwise {
    /// No game is played yet.
    pub fn new(simulation: Simulation, lineup: Lineup<'static>) -> Self {
        Self { simulation, lineup, summary: Summary::default(), running: None }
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
                let (running, pieces) = self.running.get_or_insert_with(|| {
                    (Running::new(Board::empty(rules.size())), Randomizer::under(rules, seed, game))
                });
                if !running.play_a_batch(engine, pieces, limit) {
                    return Ok(None);
                }
                running.outcome
            }
        };
        self.running = None;
        self.summary.add(outcome);
        Ok(Some(outcome))
    }

    /// Whether every game is played.
    pub fn is_done(&self) -> bool {
        self.summary.games() >= self.simulation.games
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
