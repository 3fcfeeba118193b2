//! How long a bot that searches does so.

use std::time::Duration;

use balok_bots::{Bot, Decision, Limits, NoMove, Player};
use balok_core::Position;

use crate::stopwatch::Stopwatch;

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
