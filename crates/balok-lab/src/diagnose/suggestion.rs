//! The one small change that helps a bot file most.

use balok_bots::{Bot, Change};
use balok_core::Rules;

use super::Gain;
use crate::chance::{Purpose, derived};
use crate::{Summary, trials};

/// After each round, one change in so many goes on.
const THINNING: usize = 4;

/// A changed bot, measured on games that had no part in choosing it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Suggestion {
    /// The edit.
    pub change: Change,
    /// The bot with it.
    pub bot: Bot,
    /// Its games.
    pub games: Summary,
    /// What it gains over the bot as it was.
    pub gain: Gain,
}

/// The change that loses least often. All play a few pieces, the better ones more, and so on. Each round
/// takes about `work` pieces, which no simulation deals.
pub(super) fn most_promising(
    bot: &Bot,
    rules: Rules,
    seed: u64,
    work: u64,
    should_stop: &(impl Fn() -> bool + Sync),
) -> Option<(Change, Bot)> {
    let (mut changes, seed) = (bot.small_changes(), derived(seed, Purpose::Suggesting, 0));
    let mut losses = vec![0; changes.len()];
    for round in 0.. {
        if changes.len() <= 1 {
            break;
        }
        let bots: Vec<Bot> = changes.iter().map(|(_, bot)| bot.clone()).collect();
        let results =
            trials::play(&bots, rules, (seed, round), work / bots.len() as u64, should_stop)?;
        // Where none tops out, the one that has left the fewest rows standing is ahead.
        let mut ranked: Vec<_> = changes.into_iter().zip(losses).zip(results).collect();
        ranked.sort_by_key(|&((_, earlier), (top_outs, lines))| {
            (earlier + top_outs, u64::MAX - lines)
        });
        ranked.truncate(ranked.len().div_ceil(THINNING));
        (changes, losses) = ranked
            .into_iter()
            .map(|((it, earlier), (top_outs, _))| (it, earlier + top_outs))
            .unzip();
    }
    changes.pop()
}
