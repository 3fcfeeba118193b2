//! Flags that several commands share, and how they become settings.

mod bots;
mod programs;
mod rules;
mod search;
mod start;

use anyhow::{Context, Result};
pub(crate) use balok_requests::flags::{RuleSetParser, count, seconds, threads};
pub(crate) use balok_requests::{GoalRequest, Letters, PiecesRequest, RulesRequest};

pub(crate) use self::bots::{
    BotFlags, CoachFlags, contender_named, load_bot, load_bot_for, load_coach, model_name,
};
pub(crate) use self::programs::{
    advice_on, check_is_one_program, check_quotes, program_named, starts_as_a_program,
};
pub(crate) use self::rules::RulesWithKicks;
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

/// Sets how many threads tuning, training, solving and estimating use.
pub(crate) fn use_threads(threads: Option<std::num::NonZeroUsize>) -> Result<()> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.map_or(0, usize::from));
    pool.build_global().context("cannot start the threads; ask for fewer with --threads")
}
