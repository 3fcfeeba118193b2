//! A bot of ours or a program outside, ready to play.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use balok_bots::{Bot, Player};
use balok_core::{Message, Rules};
use balok_lab::{Background, Budget, Program, Proxy, Timed};

use crate::failure::refusal;
use crate::flags::{self, SearchFlags};
use crate::print;
use crate::words::{Words, say};

#[derive(Clone, Debug)]
pub(crate) enum Contender {
    Own(Bot, Option<Duration>),
    Outside(Program, Rules),
}

impl From<Bot> for Contender {
    fn from(bot: Bot) -> Self {
        Self::Own(bot, None)
    }
}

impl Contender {
    pub(crate) fn own(bot: Bot, budget: Budget) -> Self {
        match budget {
            Budget::Time(time) if bot.method().has_a_budget() => Self::Own(bot, Some(time)),
            _ => Self::Own(budget.given_to(bot), None),
        }
    }

    /// The program that a name stands for, if it is a command and not one of our bots or a bot file.
    pub(crate) fn outside(name: &str, rules: Rules, search: &SearchFlags) -> Result<Option<Self>> {
        let Some(program) = flags::program_named(name)? else { return Ok(None) };
        if !Program::can_play(rules) {
            let message = Message::new(
                "program-wrong-rules",
                "`{command}` is a program, which plays classic rules, or `--rules modern` on 10x20 with a hold",
            );
            return Err(refusal(message.with("command", name)));
        }
        Ok(Some(Self::Outside(search.timed(program), rules)))
    }

    /// One of our bots, a bot file, or a command.
    pub(crate) fn named(
        name: &str,
        rules: Rules,
        search: &SearchFlags,
        words: &Words,
    ) -> Result<Self> {
        if let Some(outside) = Self::outside(name, rules, search)? {
            return Ok(outside);
        }
        let bot = flags::load_bot_for(name, rules)?;
        words.narrator.notes_on(&bot, rules).into_iter().for_each(print::note);
        Ok(Self::own(bot, search.budget()))
    }

    pub(crate) fn is_program(&self) -> bool {
        matches!(self, Self::Outside(..))
    }

    /// Whether it is a striker that can play by these rules, and so goes by a budget.
    pub(crate) fn searches_under(&self, rules: Rules) -> bool {
        self.bot().is_some_and(|bot| bot.method().has_a_budget() && bot.stand_in(rules).is_none())
    }

    /// A program and its arguments, any of which may be a file that it needs.
    pub(crate) fn paths(&self) -> impl Iterator<Item = &Path> {
        let words = if let Self::Outside(program, _) = self { program.words() } else { &[] };
        // An argument may also be written as `--weights=mine.txt`.
        words
            .iter()
            .flat_map(|word| [&**word].into_iter().chain(word.split('=').nth(1)))
            .map(Path::new)
    }

    pub(crate) fn name(&self) -> String {
        match self {
            Self::Own(bot, _) => bot.name().to_owned(),
            Self::Outside(program, _) => program.name(),
        }
    }

    pub(crate) fn bot(&self) -> Option<&Bot> {
        if let Self::Own(bot, _) = self { Some(bot) } else { None }
    }

    /// The time that it gets for a move, unless it goes by a budget of nodes.
    pub(crate) fn time(&self) -> Option<Duration> {
        match self {
            Self::Own(_, time) => *time,
            Self::Outside(program, rules) => {
                (!rules.drops_only()).then_some(program.time_to_think())
            }
        }
    }

    /// The placements that it looks at for a move, if it is a striker with no time set.
    pub(crate) fn nodes(&self) -> Option<u64> {
        if let Self::Own(bot, None) = self { bot.nodes() } else { None }
    }

    pub(crate) fn budget_in_words(&self, words: &Words) -> String {
        match (self.time(), self.nodes()) {
            (Some(time), _) => format!("{} ms", words.count(time.as_millis() as u64)),
            (_, Some(nodes)) => say!(words, "budget-nodes", nodes = words.count(nodes)),
            _ => "-".into(),
        }
    }

    /// It as a bot for an engine. A program comes with the proxy that knows if it has failed.
    pub(crate) fn for_an_engine(&self) -> (Bot, Option<Proxy>) {
        match self {
            Self::Own(bot, _) => (bot.clone(), None),
            Self::Outside(program, _) => {
                let proxy = Proxy::new(program.clone());
                (proxy.bot(), Some(proxy))
            }
        }
    }

    /// A player whose answers are waited for.
    pub(crate) fn player(&self) -> Box<dyn Player> {
        // A program that thinks on between moves needs a thread to tell it to rest.
        let thinks_on = self.is_program() && self.time().is_some();
        if thinks_on { Box::new(self.in_background()) } else { self.bare_player() }
    }

    /// A player for a screen, which has to go on taking keys.
    pub(crate) fn in_background(&self) -> Background {
        Background::new(self.bare_player())
    }

    fn bare_player(&self) -> Box<dyn Player> {
        match self.clone() {
            Self::Own(bot, None) => Box::new(bot),
            Self::Own(bot, Some(time)) => Box::new(Timed::new(bot, time)),
            Self::Outside(program, rules) => program.player(rules),
        }
    }
}
