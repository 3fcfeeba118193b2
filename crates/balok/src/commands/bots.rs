//! `balok bots`.

use anyhow::Result;
use balok_bots::{Bot, Method};
use balok_core::{Message, Rules};
use clap::Args;
use serde_json::{Value, json};

use super::json_parts;
use crate::failure::refusal;
use crate::flags::{GoalRequest, RuleSetParser};
use crate::words::{Words, say};
use crate::{flags, print};

/// List the bots, or print one as a file to edit
#[derive(Args, Debug)]
#[command(after_help = "Example:\n  balok bots dellacherie > mine.toml")]
pub(super) struct Flags {
    /// The bot to print
    #[arg(value_name = "NAME|FILE")]
    name: Option<String>,

    /// The rules whose weights to print. The striker has weights of its own for tetrio, and for each --goal
    #[arg(long, default_value = "modern", value_parser = RuleSetParser)]
    rules: Rules,

    #[command(flatten)]
    goal: GoalRequest,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Flags {
    pub(super) fn run(self, words: &Words) -> Result<()> {
        let bots: Vec<Bot> = match &self.name {
            Some(name) => vec![flags::load_bot(name)?],
            None => Bot::built_in_names().map(Bot::built_in).collect::<Result<_, _>>()?,
        };
        let rules = self.goal.applied_to(self.rules)?;
        let bots: Vec<Bot> = bots.iter().map(|bot| bot.under(rules)).collect();
        if self.json {
            return print::json(&json!({ "bots": bots.iter().map(to_json).collect::<Vec<_>>() }));
        }
        if self.name.is_some() {
            let no_file = || {
                refusal(
                    Message::new(
                        "bot-nothing-to-edit",
                        "`{bot}` has no weights or priorities to edit; `balok train` makes a model like the survivor's",
                    )
                    .with("bot", bots[0].name()),
                )
            };
            return print::text(&print::escaped(
                &words.narrator.bot_file(&bots[0]).ok_or_else(no_file)?,
            ));
        }
        let mut rows = vec![vec![say!(words, "heading-bot"), say!(words, "heading-credit")]];
        rows.extend(bots.iter().map(|bot| vec![bot.name().to_owned(), words.narrator.credit(bot)]));
        print::text(&format!("{}\n\n{}", print::table("<<", &rows), say!(words, "bots-hint")))
    }
}

fn to_json(bot: &Bot) -> Value {
    let mut object = json!({ "name": bot.name(), "credit": bot.credit() });
    let criteria = bot.method().criteria();
    match bot.method() {
        Method::Evaluator(it) if it.is_weighted() => object["weights"] = json_parts::weights(bot),
        Method::Evaluator(_) => {
            object["priorities"] = criteria.iter().map(|it| it.as_priority()).collect()
        }
        Method::Striker(_) => object["aspects"] = json_parts::weights(bot),
        _ => {}
    }
    if let Some(evaluator) = bot.evaluator().filter(|it| !it.has_only_usual_terms()) {
        let is_before = evaluator.measures_before_clearing();
        object["features"] = evaluator.formulas().collect();
        object["measure"] = if is_before { "before_clearing" } else { "after_clearing" }.into();
    }
    object
}
