//! How long a bot that searches does so.

use std::time::Duration;

use balok_bots::{Bot, Decision, Limits, NoMove, Player};
use balok_core::Position;

use crate::stopwatch::Stopwatch;
use crate::{Chooser, Contender};

/// How long a bot that searches does so for a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Budget {
    /// As the bot or the command has it.
    Usual,
    /// About so many placements.
    Nodes(u64),
    /// So much time.
    Time(Duration),
}

impl Budget {
    /// The bot with this budget, if it is one of nodes.
    pub fn given_to(self, bot: Bot) -> Bot {
        if let Self::Nodes(nodes) = self { bot.with_nodes(nodes) } else { bot }
    }

    /// The bot with this budget of either kind, if it is one that searches.
    pub fn contender(self, bot: Bot) -> Contender {
        match self {
            Self::Time(time) if bot.method().has_a_budget() => Timed::new(bot, time).into(),
            _ => self.given_to(bot).into(),
        }
    }

    /// The placements, if it is a budget of those.
    pub fn nodes(self) -> Option<u64> {
        if let Self::Nodes(nodes) = self { Some(nodes) } else { None }
    }

    /// The time, if it is a budget of that.
    pub fn time(self) -> Option<Duration> {
        if let Self::Time(time) = self { Some(time) } else { None }
    }
}

/// A bot that searches for some time a move, and not to its budget of placements.
#[derive(Clone, Debug)]
pub struct Timed {
    bot: Bot,
    time: Duration,
}

impl Timed {
    /// A bot, and its time for a move.
    pub fn new(bot: Bot, time: Duration) -> Self {
        Self { bot, time }
    }
}

impl Chooser for Timed {
    fn name(&self) -> String {
        self.bot.name().to_owned()
    }

    fn player(&self) -> Box<dyn Player> {
        Box::new(self.clone())
    }

    fn explain(
        &self,
        position: &Position,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Result<Decision, NoMove> {
        // Its stand-in has no use for a clock, and plans over the queue.
        match self.bot.stand_in(position.rules()) {
            Some(_) => self.bot.explain(position, should_stop),
            None => self.clone().decide(position, should_stop),
        }
    }

    fn bot(&self) -> Option<&Bot> {
        Some(&self.bot)
    }

    fn budget(&self) -> Budget {
        Budget::Time(self.time)
    }
}

impl Player for Timed {
    fn decide(
        &mut self,
        position: &Position,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Result<Decision, NoMove> {
        let mut stopwatch = Stopwatch::start();
        let decision = self.bot.think(
            position,
            Limits::default()
                .for_as_long_as(&mut || stopwatch.elapsed() < self.time && !should_stop()),
        );
        if should_stop() { Err(NoMove::Stopped) } else { Ok(decision) }
    }
}
