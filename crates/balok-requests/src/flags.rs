//! Reading the values of flags.

use std::ffi::OsStr;
use std::num::NonZeroUsize;

use balok_bots::{Goal, Search};
use balok_core::Rules;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Command};

/// Reads `--rules`, and lists the presets for `--help` and for completions.
#[derive(Clone, Copy)]
pub struct RuleSetParser;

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

pub(crate) fn goal() -> impl TypedValueParser<Value = Goal> {
    PossibleValuesParser::new(Goal::ALL.iter().map(|goal| goal.name())).try_map(|it| it.parse())
}

pub(crate) fn search() -> impl TypedValueParser<Value = Search> {
    PossibleValuesParser::new(Search::ALL.map(Search::name)).try_map(|it| it.parse())
}

/// A count of at least 1, as people write large ones: `10000`, `10_000` or `1e4`.
pub fn count(text: &str) -> Result<u64, String> {
    let plain = text.replace('_', "");
    let scientific = || {
        let value: f64 = plain.parse().ok().filter(|_| plain.contains(['e', 'E']))?;
        (value.fract() == 0.0 && value < u64::MAX as f64).then_some(value as u64)
    };
    let count = plain.parse().ok().or_else(scientific).filter(|&count| count > 0);
    count.ok_or_else(|| "expected a whole number of at least 1, such as 10000 or 1e4".into())
}

/// A number of threads.
pub fn threads(text: &str) -> Result<NonZeroUsize, String> {
    let threads = text.parse().ok().filter(|threads: &NonZeroUsize| threads.get() <= 1024);
    threads.ok_or_else(|| "expected a number of threads from 1 to 1024".into())
}

/// A length of time.
pub fn seconds(text: &str) -> Result<f64, String> {
    let seconds = text.parse().ok().filter(|seconds: &f64| seconds.is_finite() && *seconds > 0.0);
    seconds.ok_or_else(|| "expected a number of seconds above 0".into())
}
