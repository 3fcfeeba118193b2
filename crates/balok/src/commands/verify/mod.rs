//! `balok verify`.

mod json;
pub(super) mod text;

use anyhow::Result;
use balok_core::{Message, Rules, Size};
use balok_lab::{Chooser, Contender, Disagreement, Exam, Marks, Program};
use clap::Args;

use crate::failure::{CheckFailed, Interrupted, forfeit, in_file, refusal};
use crate::flags::{self, BotFlags, RulesRequest, SearchFlags, TimeoutFlag};
use crate::interrupt::Interrupt;
use crate::print;
use crate::words::Words;

/// Check that a program makes a bot's moves, and show where it does not
#[derive(Args, Debug)]
#[command(
    after_help = "Without --size it asks on 15x20, 10x20 and 6x8. The exit status is 1 if any move differs.

Examples:
  balok verify \"python3 mine.py\"
  balok verify \"java Mine.java\" --size 15x20
  balok verify ./mine --bot dellacherie --json"
)]
pub(super) struct Flags {
    /// The command that runs the program, which speaks the line protocol
    #[arg(value_name = "PROGRAM", required = true)]
    command: Vec<String>,

    #[command(flatten)]
    bot: BotFlags,

    #[command(flatten)]
    rules: RulesRequest,

    /// Fixes the positions. Another seed gives a class positions that it has not seen
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    #[command(flatten)]
    timeout: TimeoutFlag,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// What an exam found, ready to be shown.
pub(super) struct Findings {
    pub(super) program: String,
    pub(super) bot: String,
    pub(super) sizes: Vec<Size>,
    pub(super) seed: u64,
    pub(super) positions: usize,
    pub(super) marks: Marks,
}

impl Flags {
    pub(super) fn run(self, words: &Words) -> Result<()> {
        let sizes = sizes(&self.rules, "verify")?;
        let search = SearchFlags::of_timeout(self.timeout);
        let program = search.timed(self.program()?);
        let bot = self.bot.one_contender(Rules::classic(sizes[0]), &search, words)?;
        check_sizes(&bot, &sizes[1..], words)?;
        let exam = Exam::new(&sizes, self.seed);

        let (interrupt, bar) = (Interrupt::catch()?, print::progress_bar(exam.positions() as u64));
        let marks = exam.mark(&program, &mut *bot.plain_player(), |done| {
            bar.set_position(done as u64);
            interrupt.flow()
        });
        bar.finish_and_clear();
        if interrupt.is_requested() {
            return Err(Interrupted.into());
        }
        let marks = marks.map_err(|cause| forfeit(&bot.name(), cause))?;
        let (program, positions) = (program.name(), exam.positions());
        let found = Findings { program, bot: bot.name(), sizes, seed: self.seed, positions, marks };
        let printed = match self.json {
            true => print::json(&json::findings(&found, words)),
            false => print::text(&super::drawing::parts(&text::findings(&found, words))),
        };
        // A closed pipe must not turn a failure into a pass.
        match found.marks {
            Marks { forfeit: Some(cause), .. } => Err(forfeit(&found.program, cause)),
            Marks { first_difference: Some(_), .. } => Err(CheckFailed.into()),
            _ => printed,
        }
    }

    /// A command that was typed without quotes is taken too.
    fn program(&self) -> Result<Program> {
        let name = match &self.command[..] {
            [whole] => whole.clone(),
            words => {
                flags::check_is_one_program(words)?;
                shell_words::join(words)
            }
        };
        flags::program_named(&name)?.ok_or_else(|| {
            let message = Message::new(
                "program-expected",
                "`{command}` is not a program; give the command that runs yours, in quotes, such as \"python3 mine.py\"",
            );
            flags::advice_on(&name).unwrap_or_else(|| refusal(message.with("command", &name)))
        })
    }
}

pub(super) fn sizes(rules: &RulesRequest, command: &str) -> Result<Vec<Size>> {
    let asked = rules.classic_size(command)?;
    Ok(if rules.size.is_some() { vec![asked] } else { Exam::usual_sizes() })
}

/// A bot that has a stand-in on one of the sizes would mark by another bot's moves there.
pub(super) fn check_sizes(contender: &Contender, sizes: &[Size], words: &Words) -> Result<()> {
    let Some(bot) = contender.bot() else { return Ok(()) };
    for &size in sizes {
        bot.check_size(size).map_err(|cause| in_file(bot.name(), cause))?;
        words.narrator.stand_in_under(bot, Rules::classic(size)).into_iter().for_each(print::note);
    }
    Ok(())
}

/// The two moves among the bot's candidates, the bot's first, if the program's is legal.
fn contest(difference: &Disagreement) -> Option<(usize, usize)> {
    let decision = &difference.decision;
    decision.choice().zip(decision.find_landing((*difference.placement.as_ref().ok()?).into()))
}

/// Why the bot's move is the right one, or what is wrong with the answer.
pub(super) fn reason(difference: &Disagreement, words: &Words) -> String {
    match (contest(difference), &difference.placement) {
        (Some((right, own)), _) => words.narrator.comparison(&difference.decision, right, own),
        (None, Err(cause)) => words.headline(cause),
        (None, Ok(_)) => words.narrator.reason(&difference.decision),
    }
}
