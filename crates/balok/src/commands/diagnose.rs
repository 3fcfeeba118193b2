//! `balok diagnose`.

use std::path::PathBuf;

use anyhow::Result;
use balok_lab::{Diagnosis, Downfall, Examination, Example, Finding, Gain, Suggestion, Summary};
use balok_requests::{Account, Diagnose};
use clap::Args;
use serde_json::{Value, json};

use super::{drawing, json_parts};
use crate::failure::{Interrupted, bad_input, forfeit};
use crate::files::{self, Output};
use crate::flags::{BotFlags, SearchFlags, TimeoutFlag};
use crate::interrupt::Interrupt;
use crate::words::{Words, say};
use crate::{print, suspend};

/// Find out why a bot loses, and what to change
#[derive(Args, Debug)]
#[command(after_help = "Examples:
  balok diagnose --size 10x10
  balok diagnose --bot mine.toml --size 10x10 --out better.toml
  balok diagnose --bot \"python3 mine.py\" --seconds 60")]
pub(super) struct Flags {
    #[command(flatten)]
    bot: BotFlags,

    #[command(flatten)]
    request: Diagnose,

    /// Write the bot with the suggested change to this file
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,

    /// Replace that file if it is there
    #[arg(long, requires = "out")]
    force: bool,

    #[command(flatten)]
    timeout: TimeoutFlag,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Flags {
    pub(super) fn run(self, words: &Words) -> Result<()> {
        let rules = self.request.rules.classic_rules("diagnose")?;
        let bot = self.bot.one_contender(rules, &SearchFlags::of_timeout(self.timeout), words)?;
        let examination = self.request.check(&bot)?;
        if self.out.as_deref().is_some_and(files::is_standard_stream) {
            return Err(bad_input!(
                "diagnose-out-prints",
                "--out takes a file's name; --json has the file's text"
            ));
        }
        files::check_distinct(self.bot.paths(std::slice::from_ref(&bot)), self.out.as_deref())?;
        let out =
            self.out.as_deref().map(|it| Output::prepare_as("toml", it, words)).transpose()?;
        if let Some(out) = out.as_ref().filter(|it| it.would_replace() && !self.force) {
            return Err(bad_input!(
                "diagnose-out-taken",
                "{file} is there already; choose another name, or replace it with --force",
                file = out.path().display()
            ));
        }
        if bot.is_program() {
            suspend::rest_programs_on_ctrl_z()?;
        }

        let (interrupt, bar) = (Interrupt::catch()?, print::progress_bar(100));
        let diagnosis = examination.run(&bot, &|done| {
            if (100.0 * done) as u64 > bar.position() {
                bar.set_position((100.0 * done) as u64);
            }
            !interrupt.is_requested()
        });
        bar.finish_and_clear();
        let diagnosis =
            diagnosis.map_err(|cause| forfeit(&bot.name(), cause))?.ok_or(Interrupted)?;

        let account = Account::new(&bot, examination, &diagnosis, words.language());
        let printed = match self.json {
            true => print::json(&to_json(&bot.name(), examination, &diagnosis, &account)),
            false => print::text(&drawing::parts(&account.parts())),
        };
        if let Some(mut out) = out {
            let text = account.bot_file();
            text.as_ref().map(|text| out.write(text)).transpose()?;
            let id = if text.is_some() { "diagnose-written" } else { "diagnose-not-written" };
            print::note(say!(words, id, file = out.path().display()));
        }
        printed
    }
}

/// Every key here is promised to stay.
fn to_json(bot: &str, asked: Examination, diagnosis: &Diagnosis, account: &Account<'_>) -> Value {
    let size = diagnosis.size;
    let example = |Example { board, played, better, .. }: &Example| {
        json!({
            "board": json_parts::rows(board, size),
            "piece": played.piece().letter(),
            "played": json_parts::placement(*played, size),
            "better": json_parts::placement(*better, size),
        })
    };
    let habit = |it: &Finding| {
        let object = json!({
            "habit": it.habit.name(),
            "is_cause": it.gain.is_real,
            "share_of_moves": it.share_of_moves,
            "text": account.finding(it),
            "example": it.example.as_ref().map(example),
        });
        with_games(object, &it.games, Some(&it.gain))
    };
    let ending = |it: &Downfall| {
        json!({
            "game": it.game,
            "lines": it.lines,
            "move": it.turning_point,
            "example": example(&it.example),
            "habits": it.habits.iter().map(|habit| habit.name()).collect::<Value>(),
            "heights": it.boards.iter().map(|board| board.stack_height()).collect::<Value>(),
            "final_board": it.boards.last().map(|board| json_parts::rows(board, size)),
            "text": account.downfall(it),
        })
    };
    let suggestion = |it: &Suggestion| {
        let object = json!({ "text": account.advice(), "bot_file": account.bot_file() });
        with_games(object, &it.games, Some(&it.gain))
    };
    let object = json!({
        "bot": bot,
        "width": size.width(),
        "height": size.height(),
        "lowered": size != asked.rules.size(),
        "randomizer": asked.rules.dealing().to_string(),
        "seed": asked.seed,
        "text": account.answer(),
    });
    let mut object = with_games(object, &diagnosis.games, None);
    object["habits"] = diagnosis.findings.iter().map(habit).collect();
    object["ending"] = diagnosis.downfall.as_ref().map(ending).into();
    object["suggestion"] = diagnosis.suggestion.as_ref().map(suggestion).into();
    object
}

fn with_games(mut object: Value, games: &Summary, gain: Option<&Gain>) -> Value {
    object["games"] = games.games().into();
    object["capped"] = games.capped().into();
    object["mean_lines"] = games.lines().mean().into();
    object["interval"] = json!(games.lines().interval().map(json_parts::ends));
    if let Some(gain) = gain {
        object["gain"] = gain.lines.into();
        object["gain_interval"] = json!(json_parts::ends(gain.interval.clone()));
    }
    object
}
