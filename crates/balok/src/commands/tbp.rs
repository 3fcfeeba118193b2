//! `balok tbp`.

use std::io;

use anyhow::Result;
use balok_core::Rules;
use clap::Args;

use crate::flags::{BotFlags, ModernOnly, SearchFlags};
use crate::words::Words;

/// Serve a bot to another game, by the Tetris Bot Protocol on standard input and output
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
    rules: ModernOnly,
}

impl Flags {
    pub(super) fn run(self, words: &Words) -> Result<()> {
        self.rules.check("the bot protocol has modern rules only; leave out --rules")?;
        let (bot, budget) = (self.bot.one(Rules::VERSUS, words)?, self.search.budget());
        crate::tbp::serve(
            &budget.given_to(bot),
            budget,
            &words.narrator,
            io::stdin().lock(),
            io::stdout().lock(),
        )
    }
}
