//! Flags that several commands share, and how they become settings.

use std::path::Path;

use anyhow::{Context, Result};
use balok_bots::{Bot, Engine, Method, Priorities};
use balok_core::Size;
use clap::{Args, ValueEnum};

use crate::failure::bad_input;
use crate::store::settings::Settings;
use crate::words::Words;
use crate::{files, print};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum RuleSet {
    /// Uniform pieces, no hold, straight drops
    #[default]
    Classic,
}

#[derive(Args, Clone, Debug, Default)]
pub(crate) struct RulesFlags {
    /// The rules of the game
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub(crate) rules: RuleSet,

    /// The board's width and height, from 4x4 to 32x60 [default: 15x20]
    #[arg(long, value_name = "WxH")]
    pub(crate) size: Option<Size>,
}

impl RulesFlags {
    pub(crate) fn size(&self) -> Size {
        self.size.unwrap_or(Size::CLASSIC)
    }
}

#[derive(Args, Clone, Debug, Default)]
pub(crate) struct BotFlags {
    /// A bot that `balok bots` lists, a bot file, or a model [default: priority]
    #[arg(long = "bot", value_name = "NAME|FILE")]
    names: Vec<String>,

    /// The priority bot's order, from lines, near_full, new_holes, depth and fullest_row
    #[arg(long = "priorities", value_name = "A,B,...")]
    orders: Vec<Priorities>,
}

impl BotFlags {
    pub(crate) fn is_given(&self) -> bool {
        !self.names.is_empty() || !self.orders.is_empty()
    }

    /// Every bot asked for, checked against the size that it is to play on.
    pub(crate) fn all(&self, size: Size, words: &Words) -> Result<Vec<Bot>> {
        let bots = self.load()?;
        for bot in &bots {
            check_size(bot, size)?;
            words.narrator.stand_in(bot, size).into_iter().for_each(print::note);
        }
        Ok(bots)
    }

    /// A bot of priorities comes once for each `--priorities`.
    fn load(&self) -> Result<Vec<Bot>> {
        let mut bots: Vec<Bot> =
            self.names.iter().map(|name| load_bot(name)).collect::<Result<_>>()?;
        if bots.is_empty() {
            bots.push(Bot::default());
        }
        if self.orders.is_empty() {
            return Ok(bots);
        }
        let has_priorities = |bot: &Bot| matches!(bot.method(), Method::Priorities(_));
        let Some(at) = bots.iter().position(has_priorities) else {
            return Err(bad_input!(
                "`{}` has no priorities to order; leave out --priorities, or add --bot priority",
                bots[0].name()
            ));
        };
        let reordered = self.orders.iter().map(|order| {
            let name =
                if self.orders.len() == 1 { bots[at].name().into() } else { order.to_string() };
            Bot::new(name, Method::Priorities(order.clone()))
        });
        let reordered: Vec<Bot> = reordered.collect();
        bots.splice(at..=at, reordered);
        Ok(bots)
    }

    pub(crate) fn one(&self, size: Size, words: &Words) -> Result<Bot> {
        match <[Bot; 1]>::try_from(self.all(size, words)?) {
            Ok([bot]) => Ok(bot),
            Err(_) => {
                Err(bad_input!("this command takes one bot; to compare bots, use `balok simulate`"))
            }
        }
    }

    /// The names that may be files.
    pub(crate) fn paths(&self) -> impl Iterator<Item = &Path> {
        self.names.iter().map(Path::new)
    }
}

#[derive(Args, Clone, Debug)]
pub(crate) struct CoachFlags {
    /// The bot that gives hints and grades moves [default: survivor]
    #[arg(long, visible_alias = "bot", value_name = "NAME|FILE")]
    coach: Option<String>,

    /// Be coached by the priority bot, with its priorities in this order
    #[arg(long, value_name = "A,B,...")]
    priorities: Option<Priorities>,
}

impl CoachFlags {
    pub(crate) fn load(&self, size: Size, settings: &Settings, words: &Words) -> Result<Bot> {
        match &self.priorities {
            Some(order) => BotFlags {
                names: self.coach.iter().cloned().collect(),
                orders: vec![order.clone()],
            }
            .one(size, words),
            None => load_coach(self.coach.as_deref(), size, settings),
        }
    }
}

/// The coach asked for, or else the one in the settings, or else a strong bot.
pub(crate) fn load_coach(asked: Option<&str>, size: Size, settings: &Settings) -> Result<Bot> {
    let load = |name| load_bot(name).and_then(|bot| check_size(&bot, size).map(|()| bot));
    match (asked, &settings.coach) {
        (Some(name), _) => load(name),
        (None, Some(name)) => load(name).context("the `coach` in the settings"),
        (None, None) => {
            // Where it has no model it plays as `dt20`, so it goes by that name.
            let survivor = load("survivor")?;
            if model_name(&survivor, size).as_deref() == Some(STAND_IN) {
                load(STAND_IN)
            } else {
                Ok(survivor)
            }
        }
    }
}

fn check_size(bot: &Bot, size: Size) -> Result<()> {
    let Method::Risk(survivor) = bot.method() else { return Ok(()) };
    match survivor.trained_size().filter(|&trained| trained != size) {
        Some(trained) => Err(bad_input!(
            "the model `{}` is for {trained}, and the board is {size}; give --size {trained}, or train one for {size}",
            bot.name()
        )),
        None => Ok(()),
    }
}

const STAND_IN: &str = "dt20";

/// For a bot of learned risk, the size of the model that it plays with, or the bot that stands in.
pub(crate) fn model_name(bot: &Bot, size: Size) -> Option<String> {
    let Method::Risk(survivor) = bot.method() else { return None };
    Some(survivor.model_size_for(size).map_or(STAND_IN.to_owned(), |model| model.to_string()))
}

/// A built-in name means that bot, whatever files lie about. `./dt10` reaches such a file.
pub(crate) fn load_bot(name: &str) -> Result<Bot> {
    let path = Path::new(name);
    let looks_like_a_path = name.contains(['.', '/', '\\']) || files::is_standard_stream(path);
    match Bot::built_in(name) {
        Ok(bot) => Ok(bot),
        Err(cause) if !looks_like_a_path && !path.exists() => {
            Err(bad_input!("{cause}, or name a bot file"))
        }
        Err(_) => {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            files::bot(path, &stem)
        }
    }
}

/// A count of at least 1, as people write large ones: `10000`, `10_000` or `1e4`.
pub(crate) fn count(text: &str) -> Result<u64, String> {
    let plain = text.replace('_', "");
    let scientific = || {
        let value: f64 = plain.parse().ok().filter(|_| plain.contains(['e', 'E']))?;
        (value.fract() == 0.0 && value < u64::MAX as f64).then_some(value as u64)
    };
    let count = plain.parse().ok().or_else(scientific).filter(|&count| count > 0);
    count.ok_or_else(|| "expected a whole number of at least 1, such as 10000 or 1e4".into())
}

pub(crate) fn threads(text: &str) -> Result<std::num::NonZeroUsize, String> {
    let threads =
        text.parse().ok().filter(|threads: &std::num::NonZeroUsize| threads.get() <= 1024);
    threads.ok_or_else(|| "expected a number of threads from 1 to 1024".into())
}

/// Sets how many threads tuning, training, solving and estimating use.
pub(crate) fn use_threads(threads: Option<std::num::NonZeroUsize>) -> Result<()> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.map_or(0, usize::from));
    pool.build_global().context("cannot start the threads; ask for fewer with --threads")
}

pub(crate) fn preview(text: &str) -> Result<usize, String> {
    let pieces = text.parse().ok().filter(|&pieces| pieces <= Engine::LONGEST_PREVIEW);
    pieces.ok_or_else(|| {
        format!("expected a number of next pieces from 0 to {}", Engine::LONGEST_PREVIEW)
    })
}

pub(crate) fn seconds(text: &str) -> Result<f64, String> {
    let seconds = text.parse().ok().filter(|seconds: &f64| seconds.is_finite() && *seconds > 0.0);
    seconds.ok_or_else(|| "expected a number of seconds above 0".into())
}
