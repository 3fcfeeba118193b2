//! Flags that several commands share, and how they become settings.

mod bots;
mod pieces;
mod programs;
mod rules;
mod search;
mod start;

use std::str::FromStr;

use anyhow::{Context, Result};
use balok_bots::Engine;
use balok_core::{Piece, Position, read_pieces};

pub(crate) use self::bots::{BotFlags, CoachFlags, load_bot, load_bot_for, load_coach, model_name};
pub(crate) use self::pieces::PieceFlags;
pub(crate) use self::programs::{advice_on, check_is_one_program, check_quotes, program_named};
pub(crate) use self::rules::{GoalFlag, RuleSetParser, RulesFlags, RulesWithKicks, preview_under};
pub(crate) use self::search::{SearchFlags, TimeoutFlag};
pub(crate) use self::start::StartFlags;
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
