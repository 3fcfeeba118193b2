//! How long bots think under modern rules.

use std::time::Duration;

use balok_bots::Bot;
use clap::Args;

#[derive(Args, Clone, Debug, Default)]
pub(crate) struct SearchFlags {
    /// About how many placements a striker looks at for a move, which makes it repeatable
    #[arg(long, value_name = "N", value_parser = super::count)]
    nodes: Option<u64>,

    /// The milliseconds that a striker or a program outside thinks for a move
    #[arg(long, value_name = "MS", conflicts_with = "nodes", value_parser = clap::value_parser!(u64).range(0..=3_600_000))]
    think_ms: Option<u64>,

    /// The milliseconds that a program outside may take to answer [default: 2000]
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u64).range(1..=3_600_000))]
    timeout_ms: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Budget {
    Usual,
    Nodes(u64),
    Time(Duration),
}

impl Budget {
    /// The bot with this budget, if it is one of nodes.
    pub(crate) fn given_to(self, bot: Bot) -> Bot {
        if let Self::Nodes(nodes) = self { bot.with_nodes(nodes) } else { bot }
    }
}

impl SearchFlags {
    pub(crate) fn budget(&self) -> Budget {
        let time = self.think_ms.map(|time| Budget::Time(Duration::from_millis(time)));
        self.nodes.map(Budget::Nodes).or(time).unwrap_or(Budget::Usual)
    }

    pub(crate) fn patience(&self) -> Duration {
        Duration::from_millis(self.timeout_ms.unwrap_or(2000))
    }

    /// The same, with a time to think unless a budget was given.
    pub(crate) fn or_thinking(&self, time: Duration) -> Self {
        let usual = (self.budget() == Budget::Usual).then_some(time.as_millis() as u64);
        Self { think_ms: self.think_ms.or(usual), ..self.clone() }
    }
}
