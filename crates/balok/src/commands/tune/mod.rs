//! `balok tune`.

mod striker;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result};
use balok_bots::{Bot, Kernel};
use balok_core::{Dealing, Message};
use balok_lab::{Effort, Estimator, Lineup, Simulation, Tuner};
use clap::Args;
use serde_json::{Value, json};

use super::json_parts;
use super::long_run::LongRunFlags;
use super::simulate::estimate;
use crate::failure::{bad_input, refusal};
use crate::interrupt::Interrupt;
use crate::picture::Plot;
use crate::words::{Words, say};
use crate::{flags, print};

const USUAL_WORK: u64 = 2_500_000_000;

/// A bot of formulas plays far slower, and one that has weights already needs less.
const USUAL_WORK_FROM_A_BOT: u64 = 50_000_000;

/// The final check gets one part in this many of the work.
const CHECK_SHARE: u64 = 12;
const CHECK_GAMES: std::ops::RangeInclusive<u64> = 200..=10_000;

/// Find good weights, from zero or from a bot of yours, and write a bot file
#[derive(Args, Debug)]
#[command(after_help = "Examples:
  balok tune --size 10x10 --out mine.toml --plot curve.svg
  balok tune --size 10x10 --from mine.toml --out better.toml")]
pub(super) struct Flags {
    #[command(flatten)]
    run: LongRunFlags,

    #[command(flatten)]
    goal: flags::GoalRequest,

    /// About how many pieces to play in all [default: 2.5e9, or 5e7 with --from, or 1.6e6 under modern rules]
    #[arg(long, value_name = "PIECES", value_parser = flags::count)]
    work: Option<u64>,

    /// The bot whose features to weigh, and whose weights to start from [default: nine usual features from zero, or striker under modern rules]
    #[arg(long, value_name = "NAME|FILE")]
    from: Option<String>,

    /// Under modern rules, the placements that it looks at for a move [default: 4000]
    #[arg(long, value_name = "N", value_parser = flags::count)]
    nodes: Option<u64>,

    /// Draw the learning curve: SVG or PNG, by the file's ending
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
}

/// The result's strength on games that tuning never saw.
struct Check {
    /// `None` where games are too long to play, and the mean is an estimate.
    games: Option<u64>,
    /// The mean, its standard error, and the ends of its interval.
    figures: Option<[f64; 4]>,
}

impl Flags {
    pub(super) fn run(self, words: &Words) -> Result<()> {
        if !self.run.rules.rule_set.drops_only() {
            return striker::run(&self, words);
        }
        self.goal.applied_to(self.run.rules.rule_set)?;
        if self.nodes.is_some() {
            return Err(bad_input!(
                "tune-nodes",
                "--nodes is for tuning a striker; add --rules modern"
            ));
        }
        let (size, fresh) =
            (self.run.rules.size(), self.fresh_tuner()?.dealt_as(self.run.rules.rule_set));
        let run = self.run.begin(format!("tuned-{size}.toml"), self.plot.as_deref())?;
        let plot = self.plot.as_deref().map(|path| Plot::prepare(path, words)).transpose()?;
        let flags = |it: &Tuner| {
            let is_plain = it.rules().dealing() == Dealing::UNIFORM;
            let rules = if is_plain {
                String::new()
            } else {
                format!("--rules {} ", it.rules().rule_set())
            };
            format!("{rules}--size {} --work {} --seed {}", it.size(), it.work(), it.seed())
        };
        let mut tuner = run.resume_or(
            fresh,
            Tuner::from_checkpoint,
            flags,
            |saved, fresh| match saved.began_like(fresh) {
                true => Ok(()),
                false => Err("is of a run that began with another bot; give the same --from"),
            },
            words,
        )?;

        let (interrupt, bar) = (Interrupt::catch()?, print::progress_bar(1000));
        run.save(&tuner.to_checkpoint())?;
        while tuner.progress() < 1.0 && !interrupt.is_requested() {
            tuner.step(|| interrupt.is_requested());
            run.save(&tuner.to_checkpoint())?;
            bar.set_position((tuner.progress() * 1000.0) as u64);
            if let Some(last) = tuner.generations().next_back() {
                let (number, size) =
                    (tuner.generations().len(), format!("{}x{}", size.width(), last.height));
                bar.set_message(say!(
                    words,
                    "tune-progress",
                    number = number,
                    lines = words.measure(last.lines),
                    size = size
                ));
            }
        }
        bar.finish_and_clear();
        let from = self.from.as_ref().map(|name| format!(" --from {name}")).unwrap_or_default();
        let bot = tuner.bot().with_credit(format!("balok tune {}{from}", flags(&tuner)));
        let check = check(&bot, &tuner, &interrupt, words);
        if interrupt.is_requested() {
            return Err(run.stopped(words));
        }
        if let Some(plot) = plot {
            let axes = [say!(words, "tune-generation"), say!(words, "tune-lines")];
            plot.write(
                &tuner.curve_svg(&title(&tuner, words), axes.each_ref().map(String::as_str)),
            )?;
        }
        run.finish(bot.to_toml().context("a weighted bot has a file")?.as_bytes())?;
        let file = run.out.display().to_string();
        if self.run.json {
            print::json(&to_json(&file, &tuner, &check))
        } else {
            print::text(&to_text(&file, &tuner, &check, words))
        }
    }

    fn fresh_tuner(&self) -> Result<Tuner> {
        let (rules, seed) = (self.run.rules.rules()?, self.run.seed);
        let Some(name) = &self.from else {
            return Ok(Tuner::new(rules.size(), self.work.unwrap_or(USUAL_WORK), seed));
        };
        let (bot, work) =
            (flags::load_bot_for(name, rules)?, self.work.unwrap_or(USUAL_WORK_FROM_A_BOT));
        Tuner::starting_from(&bot, rules.size(), work, seed).ok_or_else(|| {
            let message = Message::new("nothing-to-tune", "`{bot}` has no `[weights]` to tune; begin with `balok bots lee > mine.toml`, or for a striker add --rules modern");
            refusal(message.with("bot", bot.name()))
        })
    }
}

fn check(bot: &Bot, tuner: &Tuner, interrupt: &Interrupt, words: &Words) -> Check {
    let (rules, work) = (tuner.rules(), tuner.work() / CHECK_SHARE);
    let lineup = Lineup::new(rules, 0, Kernel::Auto, &[bot.clone().into()]);
    let mut simulation = Simulation::default();
    simulation.seed = tuner.fresh_seed();
    simulation.threads = NonZeroUsize::new(rayon::current_num_threads());
    // A few other games show whether enough whole ones fit in the work.
    let mut probe = simulation.clone();
    (probe.first_game, probe.games) = (*CHECK_GAMES.end(), 16);
    probe.max_pieces = Some((5 * work / CHECK_GAMES.start()).max(10_000));
    let probed = probe.run_lineup(&lineup, |_| interrupt.flow()).summaries.remove(0);
    if probed.capped() > 0 {
        let engine = lineup.engine(0).expect("a bot has one under classic rules");
        let found = estimate::estimate(
            Estimator::dealing(rules.dealing(), engine, tuner.fresh_seed()),
            Effort::pieces(work),
            || interrupt.is_requested(),
            words,
        );
        return Check {
            games: found.games(),
            figures: found
                .estimate
                .map(|e| [e.mean_lines, e.std_error, *e.interval.start(), *e.interval.end()]),
        };
    }
    let pieces_a_game = (probed.pieces() / probe.games).max(1);
    simulation.games = (work / pieces_a_game).clamp(*CHECK_GAMES.start(), *CHECK_GAMES.end());
    let report = simulation.run_lineup(&lineup, |_| interrupt.flow());
    let lines = report.summaries[0].lines();
    let figures = lines
        .std_error()
        .zip(lines.interval())
        .map(|(error, ends)| [lines.mean(), error, *ends.start(), *ends.end()]);
    Check { games: Some(simulation.games), figures }
}

/// Every key here is promised to stay.
fn to_json(file: &str, tuner: &Tuner, check: &Check) -> Value {
    let curve =
        tuner.generations().map(|made| json!({ "height": made.height, "lines": made.lines }));
    json!({
        "file": file,
        "width": tuner.size().width(),
        "height": tuner.size().height(),
        "randomizer": tuner.rules().dealing().to_string(),
        "preview": 0,
        "seed": tuner.seed(),
        "weights": json_parts::weights(&tuner.bot()),
        "generations": curve.collect::<Value>(),
        "check": {
            "seed": tuner.fresh_seed(),
            "estimate": check.games.is_none(),
            "games": check.games,
            "mean_lines": check.figures.map(|[mean, ..]| mean),
            "std_error": check.figures.map(|[_, error, ..]| error),
            "interval": check.figures.map(|[.., low, high]| [low, high]),
        },
    })
}

fn title(tuner: &Tuner, words: &Words) -> String {
    let dealing = words.narrator.dealing(tuner.rules().dealing());
    say!(words, "tune-title", size = tuner.size(), dealing = dealing)
}

fn to_text(file: &str, tuner: &Tuner, check: &Check, words: &Words) -> String {
    let size = tuner.size();
    let mut rows =
        vec![["tune-generation", "menu-size", "tune-lines"].map(|id| say!(words, id)).to_vec()];
    for (number, made) in
        (1..).zip(tuner.generations()).filter(|(number, _)| *number < 4 || number % 6 == 0)
    {
        rows.push(vec![
            number.to_string(),
            format!("{}x{}", size.width(), made.height),
            words.measure(made.lines),
        ]);
    }
    let verdict = match (check.figures, check.games) {
        (None, _) => say!(words, "tune-unchecked"),
        (Some([mean, _, low, high]), games) => {
            let shown = |value| {
                if games.is_some() { words.measure(value) } else { estimate::rounded(value, words) }
            };
            say!(
                words,
                if games.is_some() { "tune-played" } else { "tune-estimated" },
                games = words.count(games.unwrap_or(0)),
                seed = tuner.fresh_seed(),
                lines = shown(mean),
                interval = say!(words, "span", low = shown(low), high = shown(high)),
            )
        }
    };
    let was_lower = tuner.generations().any(|made| made.height < size.height());
    let verdict = match was_lower {
        true => format!("{} {verdict}", say!(words, "tune-lower-board")),
        false => verdict,
    };
    let title = title(tuner, words);
    format!(
        "{title}\n\n{}\n\n{}\n{}",
        print::table(">>>", &rows),
        print::paragraph(&verdict),
        say!(words, "tune-done", file = file)
    )
}
