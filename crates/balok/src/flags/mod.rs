//! Flags that several commands share, and how they become settings.

mod bots;
mod search;
mod start;

use std::str::FromStr;

use anyhow::{Context, Result};
use balok_bots::Engine;
use balok_core::{Mode, Piece, Position, Rules, RulesError, Size, read_pieces};
use clap::{Args, ValueEnum};

pub(crate) use self::bots::{BotFlags, CoachFlags, load_bot, load_bot_for, load_coach, model_name};
pub(crate) use self::search::SearchFlags;
pub(crate) use self::start::StartFlags;
use crate::failure::bad_input;
use crate::print;
use crate::words::{Words, say};

/// Tells of a flag that was given and changes nothing. Scripts may give one, so it is no error.
/// `why` is the end of a message's name, after `unused-`.
pub(crate) fn note_if_unused(is_unused: bool, flag: &str, why: &str, words: &Words) {
    if is_unused {
        let why = words.say(&format!("unused-{why}"), &[]);
        print::note(say!(words, "flag-unused", flag = flag, why = why));
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum RuleSet {
    /// Uniform pieces, no hold, straight drops
    #[default]
    Classic,
    /// SRS, a bag of seven, hold, five previews, spins and garbage
    Modern,
}

#[derive(Args, Clone, Debug, Default)]
pub(crate) struct RulesFlags {
    /// The rules of the game
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub(crate) rules: RuleSet,

    /// The board's width and height, from 4x4 to 32x60 [default: 15x20, or 10x20 under modern rules]
    #[arg(long, value_name = "WxH")]
    pub(crate) size: Option<Size>,
}

impl RulesFlags {
    pub(crate) fn is_modern(&self) -> bool {
        self.rules == RuleSet::Modern
    }

    pub(crate) fn size(&self) -> Size {
        self.size.unwrap_or(if self.is_modern() { Size::MODERN } else { Size::CLASSIC })
    }

    /// The rules as bots play them, with no goal.
    pub(crate) fn rules_on(&self, size: Size) -> Result<Rules> {
        if self.is_modern() { endless(size) } else { Ok(Rules::classic(size)) }
    }

    /// The size, for a command that has no modern rules.
    pub(crate) fn classic_size(&self, command: &str) -> Result<Size> {
        match self.is_modern() {
            true => {
                Err(bad_input!("`balok {command}` is for classic rules only; leave out --rules"))
            }
            false => Ok(self.size()),
        }
    }
}

/// Lets a script give `--rules modern` to a command that has no others.
#[derive(Args, Debug)]
pub(crate) struct ModernOnly {
    /// It is always modern
    #[arg(long, value_enum, default_value = "modern", hide = true, ignore_case = true)]
    rules: RuleSet,
}

impl ModernOnly {
    pub(crate) fn check(&self, refusal: &str) -> Result<()> {
        if self.rules == RuleSet::Modern { Ok(()) } else { Err(bad_input!("{refusal}")) }
    }
}

/// Modern rules with no goal.
pub(crate) fn endless(size: Size) -> Result<Rules> {
    modern(size, Mode::Versus, 1)
}

/// Modern rules, or an error that names the flag at fault.
pub(crate) fn modern(size: Size, mode: Mode, level: usize) -> Result<Rules> {
    Rules::modern(size, mode, level).map_err(|cause| match cause {
        RulesError::Level(_) => bad_input!("--level: {cause}"),
        _ => bad_input!("--size: {cause}"),
    })
}

pub(crate) fn check_no_preview(preview: Option<usize>) -> Result<()> {
    match preview {
        None | Some(5) => Ok(()),
        _ => Err(bad_input!("modern rules always show five next pieces; leave out --preview")),
    }
}

/// Some pieces, by their letters.
#[derive(Clone, Debug)]
pub(crate) struct Letters(pub(crate) Vec<Piece>);

impl FromStr for Letters {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let most = Position::LONGEST_QUEUE;
        match read_pieces(text) {
            Ok(pieces) if pieces.len() <= most => Ok(Self(pieces)),
            Ok(_) => Err(format!("expected at most {most} pieces")),
            Err(_) => Err("expected some of the letters I, O, T, S, Z, J and L".into()),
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
