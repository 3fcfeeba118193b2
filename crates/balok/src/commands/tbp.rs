//! `balok tbp`.

use std::io;

use anyhow::{Context, Result};
use balok_bots::Decision;
use balok_lab::Contender;
use balok_lab::tbp::{Voice, serve_under};
use clap::Args;

use crate::flags::{BotFlags, RulesWithKicks, SearchFlags};
use crate::print;
use crate::words::Words;

/// Serve a bot to another game, by the Tetris Bot Protocol
#[derive(Args, Debug)]
#[command(
    after_help = "A striker thinks until it is asked for its move, unless --nodes or --think-ms limits it."
)]
pub(super) struct Flags {
    #[command(flatten)]
    bot: BotFlags,

    #[command(flatten)]
    search: SearchFlags,

    #[command(flatten)]
    rules: RulesWithKicks,
}

impl Flags {
    pub(super) fn run(self, words: &Words) -> Result<()> {
        let rules = self.rules.rules("tbp")?;
        let (bot, budget) = (self.bot.one(rules, words)?, self.search.budget());
        self.search.note_unused(&[Contender::from(bot.clone())], rules, words);
        serve_under(
            rules,
            &budget.given_to(bot),
            budget,
            words,
            io::stdin().lock(),
            io::stdout().lock(),
        )
        .context("cannot talk to the game on standard input and output")
    }
}

impl Voice for Words {
    fn reason(&self, decision: &Decision) -> String {
        self.narrator.reason(decision)
    }

    fn complain(&self, complaint: &str) {
        print::note(complaint);
    }
}
