//! What a run found, ready to be shown.

use balok_bots::Engine;
use balok_core::{Board, Message};
use balok_lab::{Contender, Difference, Lineup, Summary};
use balok_requests::Games;

use super::{Flags, goal};
use crate::words::{Words, say};

/// From so many bots on, the table is a ranking.
pub(super) const MANY: usize = 4;

pub(super) struct Findings<'a> {
    pub(super) flags: &'a Flags,
    pub(super) games: &'a Games,
    pub(super) results: Vec<BotResult<'a>>,
    pub(super) differences: Vec<Difference>,
    /// Whether the bots can be [set against each other](balok_lab::Report::is_fair).
    pub(super) is_fair: bool,
    pub(super) interrupted: bool,
}

/// A bot with one of the previews.
pub(super) struct Entrant<'a> {
    pub(super) bot: &'a Contender,
    pub(super) preview: usize,
    /// Its name, with the preview if there are several.
    pub(super) label: String,
    /// For one of our bots under classic rules.
    pub(super) engine: Option<&'a Engine>,
}

pub(super) struct BotResult<'a> {
    pub(super) entrant: &'a Entrant<'a>,
    pub(super) summary: Summary,
    /// Its share of the time on the clock, and the time of all threads together.
    pub(super) seconds: f64,
    pub(super) busy_seconds: f64,
    pub(super) final_board: Option<Board>,
    /// Why it could not go on, if it could not.
    pub(super) forfeit: Option<Message>,
}

impl<'a> Entrant<'a> {
    pub(super) fn all(lineup: &'a Lineup<'_>, games: &Games, words: &Words) -> Vec<Self> {
        let entrant = |(at, (bot, preview)): (usize, (&'a Contender, usize))| {
            let label = match games.previews.len() {
                1 => bot.name(),
                _ => format!("{} ({})", bot.name(), say!(words, "preview", pieces = preview)),
            };
            Self { bot, preview, label, engine: lineup.engine(at) }
        };
        lineup.contenders().enumerate().map(entrant).collect()
    }
}

impl Findings<'_> {
    pub(super) fn is_a_ranking(&self) -> bool {
        // One game says too little to rank by, unless it is on the pieces that were asked for.
        let has_games = |it: &BotResult<'_>| it.summary.games() > 1 || it.forfeit.is_some();
        let has_enough = self.flags.pieces.is_some() || self.results.iter().all(has_games);
        self.is_fair && (self.flags.all_orders || (has_enough && self.results.len() >= MANY))
    }

    /// The indices of the results: in a ranking the best first, and otherwise as they were asked for.
    pub(super) fn in_table_order(&self) -> Vec<usize> {
        // More counts for more, and the second figure settles a tie.
        let merit = |at: usize| {
            let summary = &self.results[at].summary;
            match self.flags.request.goal.unusual() {
                _ if self.results[at].forfeit.is_some() => (f64::NEG_INFINITY, 0.0),
                Some(goal) => goal::merit(goal, summary),
                None if self.flags.request.rules.rule_set.has_garbage() => {
                    (summary.attack_per_piece(), 0.0)
                }
                None => (summary.lines().mean(), 0.0),
            }
        };
        let mut order: Vec<usize> = (0..self.results.len()).collect();
        if self.is_a_ranking() {
            order.sort_by(|&a, &b| merit(b).partial_cmp(&merit(a)).expect("means are numbers"));
        }
        order
    }
}

impl BotResult<'_> {
    pub(super) fn pieces_per_second(&self) -> f64 {
        if self.seconds > 0.0 { self.summary.pieces() as f64 / self.seconds } else { 0.0 }
    }

    pub(super) fn seconds_a_move(&self) -> Option<f64> {
        let pieces = self.summary.pieces();
        (pieces > 0 && self.forfeit.is_none()).then(|| self.busy_seconds / pieces as f64)
    }

    /// A program does not tell how many placements it tries.
    pub(super) fn placements_tried(&self) -> Option<u64> {
        (!self.entrant.bot.is_program()).then(|| self.summary.placements_tried())
    }

    pub(super) fn tried_a_piece(&self) -> Option<f64> {
        let pieces = self.summary.pieces();
        self.placements_tried().filter(|_| pieces > 0).map(|tried| tried as f64 / pieces as f64)
    }
}
