//! A bot of ours or a program outside, ready to play.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use balok_bots::{Bot, Player};
use balok_core::Rules;
use balok_lab::tbp::{Client, Program};
use balok_lab::{Background, Budget, Timed};

use crate::failure::bad_input;
use crate::flags::{self, SearchFlags};
use crate::print;
use crate::words::{Words, say};

#[derive(Clone, Debug)]
pub(crate) enum Contender {
    Own(Bot, Option<Duration>),
    Outside(Program),
}

impl From<Bot> for Contender {
    fn from(bot: Bot) -> Self {
        Self::Own(bot, None)
    }
}

impl Contender {
    pub(crate) fn own(bot: Bot, budget: Budget) -> Self {
        match budget {
            Budget::Time(time) if bot.nodes().is_some() => Self::Own(bot, Some(time)),
            _ => Self::Own(budget.given_to(bot), None),
        }
    }

    /// The program that a name stands for, if it is a command and not one of our bots or a bot file.
    pub(crate) fn outside(name: &str, rules: Rules, search: &SearchFlags) -> Result<Option<Self>> {
        let is_a_bot_file = |path: &Path| {
            path.is_file()
                && (rules.drops_only()
                    || path.extension().is_some_and(|ending| ending == "toml" || ending == "model")
                    || which::which(Path::new(".").join(path)).is_err())
        };
        if Bot::built_in(name).is_ok() || is_a_bot_file(Path::new(name)) {
            return Ok(None);
        }
        // A shell would take the backslashes of a Windows path for escapes.
        let line = if cfg!(windows) { name.replace('\\', "/") } else { name.to_owned() };
        let mut words = match Path::new(name).is_file() {
            true => vec![Path::new(".").join(name).to_string_lossy().into_owned()],
            false => shell_words::split(&line)
                .map_err(|cause| bad_input!("the command `{name}` has a {cause}"))?,
        };
        match words.first().map(which::which) {
            Some(Ok(path)) => words[0] = path.to_string_lossy().into_owned(),
            Some(Err(_)) if words.len() > 1 => {
                return Err(bad_input!(
                    "`{name}` is no bot or bot file, and there is no program `{}` to run",
                    words[0]
                ));
            }
            _ => return Ok(None),
        }
        if !Program::can_play(rules) {
            return Err(bad_input!(
                "`{name}` is a program, and the bot protocol is for `--rules modern` on 10x20, with a hold"
            ));
        }
        let mut program = Program::new(words);
        if let Budget::Time(time) = search.budget() {
            program.think = time;
        }
        program.patience = search.patience().unwrap_or(program.patience);
        Ok(Some(Self::Outside(program)))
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
        words.narrator.stand_in_under(&bot, rules).into_iter().for_each(print::note);
        Ok(Self::own(bot, search.budget()))
    }

    pub(crate) fn is_program(&self) -> bool {
        matches!(self, Self::Outside(_))
    }

    /// Whether it is a striker that can play by these rules, and so goes by a budget.
    pub(crate) fn searches_under(&self, rules: Rules) -> bool {
        self.bot().is_some_and(|bot| bot.nodes().is_some() && bot.stand_in(rules).is_none())
    }

    /// A program and its arguments, any of which may be a file that it needs.
    pub(crate) fn paths(&self) -> impl Iterator<Item = &Path> {
        let words = if let Self::Outside(program) = self { &program.words[..] } else { &[] };
        // An argument may also be written as `--weights=mine.txt`.
        words
            .iter()
            .flat_map(|word| [&**word].into_iter().chain(word.split('=').nth(1)))
            .map(Path::new)
    }

    pub(crate) fn name(&self) -> String {
        match self {
            Self::Own(bot, _) => bot.name().to_owned(),
            Self::Outside(program) => program.name(),
        }
    }

    pub(crate) fn bot(&self) -> Option<&Bot> {
        if let Self::Own(bot, _) = self { Some(bot) } else { None }
    }

    /// The time that it gets for a move, unless it goes by a budget of nodes.
    pub(crate) fn time(&self) -> Option<Duration> {
        match self {
            Self::Own(_, time) => *time,
            Self::Outside(program) => Some(program.think),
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

    /// A player whose answers are waited for.
    pub(crate) fn player(&self) -> Box<dyn Player> {
        // A program's own thread tells it to rest while the other side takes long.
        if self.is_program() { Box::new(self.in_background()) } else { self.bare_player() }
    }

    /// A player for a screen, which has to go on taking keys.
    pub(crate) fn in_background(&self) -> Background {
        Background::new(self.bare_player())
    }

    fn bare_player(&self) -> Box<dyn Player> {
        match self.clone() {
            Self::Own(bot, None) => Box::new(bot),
            Self::Own(bot, Some(time)) => Box::new(Timed(bot, time)),
            Self::Outside(program) => Box::new(Client::new(program)),
        }
    }
}
