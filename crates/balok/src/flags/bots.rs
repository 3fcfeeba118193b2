//! Which bots play or coach.

use std::path::Path;

use anyhow::{Context, Result};
use balok_bots::{Bot, Evaluator, Method, Priorities};
use balok_coach::{as_coach, usual_coach};
use balok_core::{Message, Rules, printable};
use balok_lab::{Chooser, Contender, Program};
use clap::Args;

use super::SearchFlags;
use crate::failure::{bad_input, in_file, refusal};
use crate::store::settings::Settings;
use crate::words::Words;
use crate::{files, names, print};

#[derive(Args, Clone, Debug, Default)]
pub(crate) struct BotFlags {
    /// A bot that `balok bots` lists, a bot file, a model, or a program such as "python3 mine.py" [default: priority, or striker under modern rules]
    #[arg(long = "bot", value_name = "NAME|FILE|COMMAND")]
    names: Vec<String>,

    /// The priority bot's order, from lines, near_full, new_holes, depth and fullest_row
    #[arg(long = "priorities", value_name = "A,B,...")]
    orders: Vec<Priorities>,
}

impl BotFlags {
    pub(crate) fn is_given(&self) -> bool {
        !self.names.is_empty() || !self.orders.is_empty()
    }

    /// Every bot asked for, checked against the rules that it is to play by, with the word that named it.
    fn all(&self, rules: Rules, words: &Words) -> Result<Vec<(Bot, Option<&str>)>> {
        let bots = self.load(rules)?;
        for (bot, _) in &bots {
            words.narrator.notes_on(bot, rules).into_iter().for_each(print::note);
        }
        Ok(bots)
    }

    /// The same, where a name may also be a command.
    pub(crate) fn contenders(
        &self,
        rules: Rules,
        search: &SearchFlags,
        words: &Words,
    ) -> Result<Vec<Contender>> {
        let (mut own, mut outside) = (Self { names: Vec::new(), ..self.clone() }, Vec::new());
        for (at, name) in self.names.iter().enumerate() {
            match program_for(name, rules, search)? {
                Some(program) => outside.push((at, program)),
                None => own.names.push(name.clone()),
            }
        }
        let bots =
            if own.is_given() || outside.is_empty() { own.all(rules, words)? } else { Vec::new() };
        let programs = outside.iter().map(|(at, it)| (it.name(), Some(&*self.names[*at])));
        let named = bots.iter().map(|(bot, typed)| (bot.name().to_owned(), *typed)).chain(programs);
        let mut names = told_apart(named.collect()).into_iter();
        let contender =
            |((bot, _), name): ((Bot, _), String)| search.budget().contender(bot.with_name(name));
        let mut all: Vec<_> = bots.into_iter().zip(names.by_ref()).map(contender).collect();
        for ((at, program), name) in outside.into_iter().zip(names) {
            all.insert(at, program.with_name(&name).into());
        }
        search.note_unused(&all, rules, words);
        Ok(all)
    }

    /// A bot of priorities comes once for each `--priorities`.
    fn load(&self, rules: Rules) -> Result<Vec<(Bot, Option<&str>)>> {
        let loaded = self.names.iter().map(|name| Ok((load_bot_for(name, rules)?, Some(&**name))));
        let mut bots: Vec<_> = loaded.collect::<Result<_>>()?;
        if bots.is_empty() {
            bots.push((
                if self.orders.is_empty() { Bot::usual(rules) } else { Bot::default() },
                None,
            ));
        }
        if self.orders.is_empty() {
            return Ok(bots);
        }
        let has_priorities = |(bot, _): &(Bot, _)| {
            bot.evaluator().is_some_and(|it| !it.is_weighted() && it.has_only_usual_terms())
        };
        let Some(at) = bots.iter().position(has_priorities) else {
            return Err(refusal(Message::new("bot-no-priorities", "--priorities cannot order those of `{bot}`; leave it out, or add --bot priority").with("bot", bots[0].0.name())));
        };
        let reordered = self.orders.iter().map(|order| {
            let name =
                if self.orders.len() == 1 { bots[at].0.name().into() } else { order.to_string() };
            (Bot::new(name, Method::Evaluator(Evaluator::of_priorities(order))), None)
        });
        let reordered: Vec<_> = reordered.collect();
        bots.splice(at..=at, reordered);
        Ok(bots)
    }

    /// For a command that takes no program.
    pub(crate) fn one(&self, rules: Rules, words: &Words) -> Result<Bot> {
        Ok(only_one(self.all(rules, words)?)?.0)
    }

    pub(crate) fn one_contender(
        &self,
        rules: Rules,
        search: &SearchFlags,
        words: &Words,
    ) -> Result<Contender> {
        only_one(self.contenders(rules, search, words)?)
    }

    /// What may be files that the bots need: their names, and the arguments of programs.
    pub(crate) fn paths<'a>(&'a self, bots: &'a [Contender]) -> impl Iterator<Item = &'a Path> {
        let words = self.names.iter().chain(bots.iter().flat_map(|bot| bot.command()));
        // An argument may also be written as `--weights=mine.txt`.
        words.flat_map(|word| [&**word].into_iter().chain(word.split('=').nth(1))).map(Path::new)
    }
}

/// Those that have one name are called as they were typed, and numbered if that is the same too.
fn told_apart(bots: Vec<(String, Option<&str>)>) -> Vec<String> {
    let name = |(name, typed): &(String, Option<&str>)| {
        let is_shared = bots.iter().filter(|(other, _)| other == name).count() > 1;
        typed.filter(|_| is_shared).map_or_else(|| name.clone(), printable)
    };
    names::numbered(bots.iter().map(name).collect())
}

fn only_one<T>(bots: Vec<T>) -> Result<T> {
    let [bot] = bots.try_into().map_err(|_| {
        refusal(Message::new(
            "bot-only-one",
            "this command takes one bot; to compare bots, use `balok simulate`",
        ))
    })?;
    Ok(bot)
}

#[derive(Args, Clone, Debug)]
pub(crate) struct CoachFlags {
    /// The bot or program that gives hints and grades moves [default: survivor, or striker under modern rules]
    #[arg(long, visible_alias = "bot", value_name = "NAME|FILE|COMMAND")]
    coach: Option<String>,

    /// Be coached by the priority bot, with its priorities in this order
    #[arg(long, value_name = "A,B,...")]
    priorities: Option<Priorities>,
}

impl CoachFlags {
    pub(crate) fn load(
        &self,
        rules: Rules,
        search: &SearchFlags,
        settings: &Settings,
        words: &Words,
    ) -> Result<Contender> {
        match &self.priorities {
            Some(order) => BotFlags {
                names: self.coach.iter().cloned().collect(),
                orders: vec![order.clone()],
            }
            .one(rules, words)
            .map(Contender::from),
            None => load_coach(self.coach.as_deref(), rules, search, settings),
        }
    }
}

/// The coach asked for, or else the one in the settings, or else a strong bot.
pub(crate) fn load_coach(
    asked: Option<&str>,
    rules: Rules,
    search: &SearchFlags,
    settings: &Settings,
) -> Result<Contender> {
    let load = |name| match program_for(name, rules, search)? {
        Some(program) => Ok(program.into()),
        None => load_bot_for(name, rules).map(|bot| as_coach(bot).into()),
    };
    let (key, set) = match rules.drops_only() {
        true => ("coach", &settings.coach),
        false => ("modern_coach", &settings.modern_coach),
    };
    match (asked, set) {
        (Some(name), _) => load(name),
        (None, Some(name)) => load(name).with_context(|| format!("the `{key}` in the settings")),
        (None, None) => Ok(usual_coach(rules).into()),
    }
}

/// One of our bots, a bot file, or a command.
pub(crate) fn contender_named(
    name: &str,
    rules: Rules,
    search: &SearchFlags,
    words: &Words,
) -> Result<Contender> {
    if let Some(program) = program_for(name, rules, search)? {
        return Ok(program.into());
    }
    let bot = load_bot_for(name, rules)?;
    words.narrator.notes_on(&bot, rules).into_iter().for_each(print::note);
    Ok(search.budget().contender(bot))
}

/// The program that a name stands for, if it is a command and not one of our bots or a bot file.
fn program_for(name: &str, rules: Rules, search: &SearchFlags) -> Result<Option<Program>> {
    let ready = |program| search.timed(program).under(rules).map_err(refusal);
    super::program_named(name)?.map(ready).transpose()
}

/// A bot that is fit for some rules.
pub(crate) fn load_bot_for(name: &str, rules: Rules) -> Result<Bot> {
    let (bot, file) = (load_bot(name)?, files::name_of(Path::new(name)));
    balok_requests::check_fit(&bot, rules).map_err(|cause| in_file(&file, cause))?;
    Ok(bot)
}

/// The bot that stands in, if one does, or else the size of the model that a survivor plays with.
pub(crate) fn model_name(bot: &Bot, rules: Rules) -> Option<String> {
    let stand_in = bot.stand_in(rules).map(|other| other.name().to_owned());
    stand_in.or_else(|| Some(bot.model_size(rules.size())?.to_string()))
}

/// A built-in name means that bot, whatever files lie about. `./dt10` reaches such a file.
pub(crate) fn load_bot(name: &str) -> Result<Bot> {
    let path = Path::new(name);
    let looks_like_a_path = name.contains(['.', '/', '\\']) || files::is_standard_stream(path);
    let loaded = match Bot::built_in(name) {
        Ok(bot) => Ok(bot),
        Err(_) if !path.exists() && Path::new(&format!("{name}.toml")).is_file() => {
            Err(bad_input!(
                "bot-has-an-ending",
                "there is no bot `{name}`; did you mean the file `{name}.toml`?",
                name = name
            ))
        }
        Err(cause) if !looks_like_a_path && !path.exists() => Err(refusal(
            Message::new(
                "or-a-bot-file",
                "{cause} (a bot can also be a file, or a command in quotes)",
            )
            .with_message("cause", cause),
        )),
        Err(_) => {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            files::bot(path, &printable(&stem))
        }
    };
    loaded.map_err(|cause| super::advice_on(name).unwrap_or(cause))
}
