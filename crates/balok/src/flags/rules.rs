//! Which rules a command goes by.

use std::ffi::OsStr;

use anyhow::Result;
use balok_bots::Goal;
use balok_core::{Rules, Size};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Args, Command};

use crate::failure::{bad_input, in_file};

/// Reads `--rules`, and lists the presets for `--help` and for completions.
#[derive(Clone, Copy)]
pub(crate) struct RuleSetParser;

impl TypedValueParser for RuleSetParser {
    type Value = Rules;

    fn parse_ref(
        &self,
        command: &Command,
        flag: Option<&Arg>,
        value: &OsStr,
    ) -> Result<Rules, clap::Error> {
        read_rule_set.parse_ref(command, flag, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue>>> {
        Some(Box::new(Rules::presets().map(|preset| PossibleValue::new(preset.name()))))
    }
}

fn read_rule_set(text: &str) -> Result<Rules, String> {
    let rules = text.parse::<Rules>().map_err(|cause| cause.to_string())?;
    match rules == rules.rule_set() {
        true => Ok(rules),
        false => Err("the size, the mode, the level and the speed have flags of their own".into()),
    }
}

#[derive(Args, Clone, Debug)]
pub(crate) struct RulesFlags {
    /// The rules of the game: classic (uniform pieces, straight drops), modern (SRS, bags, hold, spins, garbage), or tetrio (as in TETR.IO, with half turns, all-spins and surge). Changes may follow, as in modern,hold=no
    #[arg(long = "rules", value_name = "RULES", default_value = "classic", value_parser = RuleSetParser)]
    pub(crate) rule_set: Rules,

    /// The board's width and height, from 4x4 to 32x60 [default: 15x20, or 10x20 under modern rules]
    #[arg(long, value_name = "WxH")]
    pub(crate) size: Option<Size>,
}

impl RulesFlags {
    pub(crate) fn size(&self) -> Size {
        self.size.unwrap_or(self.rule_set.size())
    }

    /// The rules as bots play them, with no goal.
    pub(crate) fn rules(&self) -> Result<Rules> {
        self.rules_on(self.size())
    }

    pub(crate) fn rules_on(&self, size: Size) -> Result<Rules> {
        self.rule_set.with_size(size).map_err(|cause| in_file("--size", cause.to_string()))
    }

    /// The size, for a command that stands on the kernels.
    pub(crate) fn classic_size(&self, command: &str) -> Result<Size> {
        match self.rule_set.drops_only() {
            true => Ok(self.size()),
            false => Err(bad_input!(
                "classic-only",
                "`balok {command}` is for classic rules only; leave out --rules",
                command = command
            )),
        }
    }
}

#[derive(Args, Clone, Copy, Debug)]
pub(crate) struct GoalFlag {
    /// Under modern rules, what to play for: attack, the fewest pieces and keys for 40 rows, the fewest pieces through garbage, or points [default: attack]
    #[arg(long, ignore_case = true, value_parser = goal_parser())]
    goal: Option<Goal>,
}

fn goal_parser() -> impl TypedValueParser<Value = Goal> {
    PossibleValuesParser::new(Goal::ALL.iter().map(|goal| goal.name())).try_map(|it| it.parse())
}

impl GoalFlag {
    /// The same rules, played for the goal.
    pub(crate) fn applied_to(self, rules: Rules) -> Result<Rules> {
        match self.goal {
            Some(_) if rules.modes().is_empty() => Err(bad_input!(
                "goal-modern",
                "--goal is for modern rules; add --rules modern or --rules tetrio"
            )),
            goal => Ok(goal.map_or(rules, |goal| goal.applied_to(rules))),
        }
    }

    /// The goal, unless it is the usual one.
    pub(crate) fn unusual(self) -> Option<Goal> {
        self.goal.filter(|&goal| goal != Goal::Attack)
    }
}

/// For a command that has no use for classic rules.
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

/// How many next pieces bots see. Only under rules of straight drops is that a choice.
pub(crate) fn preview_under(rules: Rules, asked: Option<usize>) -> Result<usize> {
    match asked {
        _ if rules.drops_only() => Ok(asked.unwrap_or(0)),
        Some(asked) if asked != rules.previews() => Err(bad_input!(
            "preview-fixed",
            "{rules} rules always show {count} next pieces; leave out --preview",
            rules = rules.name(),
            count = rules.previews()
        )),
        _ => Ok(rules.previews()),
    }
}
