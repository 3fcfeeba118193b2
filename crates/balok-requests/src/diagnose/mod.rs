//! "Why does this bot lose, and what do I change?"

mod account;

use balok_bots::Method;
use balok_lab::{Contender, Examination, Workload};
use serde::Deserialize;

pub use self::account::Account;
use crate::{Refusal, RulesRequest};

/// For a bot file on ten columns, which then takes some seconds.
const USUAL_WORK: u64 = 500_000;

/// A program's pace is anyone's guess, so it gets time and not pieces.
const USUAL_SECONDS: f64 = 30.0;

/// Which games to learn from.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None))]
#[serde(default)]
pub struct Diagnose {
    /// The rules, which have to be classic.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub rules: RulesRequest,

    /// Fixes the games [default: 0]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub seed: Option<u64>,

    /// About how long to take [default: 30 for a program; a bot file goes by --work]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", value_parser = crate::flags::seconds))]
    pub seconds: Option<f64>,

    /// Give each experiment about this many pieces instead, which makes the answer repeatable [default: 500000 on ten columns]
    #[cfg_attr(feature = "clap", arg(long, value_name = "PIECES", conflicts_with = "seconds", value_parser = crate::flags::count))]
    pub work: Option<u64>,
}

impl Diagnose {
    /// The examination of one bot.
    pub fn check(&self, bot: &Contender) -> Result<Examination, Refusal> {
        let rules = self.rules.classic_rules("diagnose")?;
        if self.work.is_some_and(|work| work > Workload::MOST_PIECES) {
            let cause = balok_core::Message::new("work-too-much", "the limit is {most} pieces");
            return Err(Refusal::new("work", cause.with("most", Workload::MOST_PIECES)));
        }
        let work = USUAL_WORK * 10 / rules.size().width().max(10) as u64;
        let usual = match bot.bot().map(|bot| bot.method()) {
            Some(Method::Evaluator(_)) => Workload::Pieces(work),
            Some(Method::Custom(_)) | None => Workload::Seconds(USUAL_SECONDS),
            Some(_) => Workload::Pieces(work / 4),
        };
        let asked = self.work.map(Workload::Pieces).or(self.seconds.map(Workload::Seconds));
        Ok(Examination { rules, seed: self.seed.unwrap_or(0), workload: asked.unwrap_or(usual) })
    }
}
