//! The rules of a command that has no use for classic ones.

use anyhow::Result;
use balok_core::Rules;
use clap::Args;

use super::RuleSetParser;
use crate::failure::bad_input;

#[derive(Args, Debug)]
pub(crate) struct RulesWithKicks {
    /// The rules of the game: modern or tetrio. Changes may follow, as in tetrio,season=1
    #[arg(long, default_value = "modern", value_parser = RuleSetParser, hide_possible_values = true)]
    rules: Rules,
}

impl RulesWithKicks {
    pub(crate) fn rules(&self, command: &str) -> Result<Rules> {
        match self.rules.turns_both_ways() && self.rules.has_hold() {
            true => Ok(self.rules),
            false => Err(bad_input!(
                "rules-need-kicks",
                "`balok {command}` needs modern or tetrio rules, with the hold",
                command = command
            )),
        }
    }
}
