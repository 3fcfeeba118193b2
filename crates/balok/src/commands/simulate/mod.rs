//! `balok simulate`.

mod attack;
mod csv_rows;
mod endless;
pub(super) mod estimate;
mod findings;
mod games;
pub(super) mod goal;
mod json;
mod plot;
mod row_file;
mod text;
mod trace;

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::Result;
use balok_bots::{Bot, Engine, Kernel};
use balok_lab::{Danger, Simulation};
use clap::{Args, ValueEnum};

use self::csv_rows::CsvRows;
use self::findings::{BotResult, Findings};
use self::games::Field;
use self::trace::Trace;
use crate::contender::Contender;
use crate::failure::{Interrupted, bad_input};
use crate::files::{self, Output};
use crate::flags::{self, BotFlags, GoalFlag, RulesFlags, SearchFlags};
use crate::interrupt::Interrupt;
use crate::picture::Plot;
use crate::words::Words;
use crate::{print, suspend};

/// Under modern rules a good bot never tops out alone, so games are few, and are stopped.
const USUAL_SEARCHED_GAMES: u64 = 10;
const USUAL_SEARCHED_PIECES: u64 = 500;

/// Six priorities have 720 orders, and seven would have 5,040.
const MOST_ORDERED: usize = 6;

/// Play many games and measure the bots. Repeat --bot to compare several on the same pieces
#[derive(Args, Debug)]
#[command(after_help = "Examples:
  balok simulate
  balok simulate --size 10x10 --bot dellacherie --bot dt10 --plot survival.svg
  balok simulate --bot priority --bot \"python3 mine.py\" --games 100
  balok simulate --all-orders --plot orders.png
  balok simulate --size 10x20 --bot dt20 --estimate --seconds 60
  balok simulate --rules modern --bot striker --bot ./my-bot --think-ms 50
  balok simulate --rules modern --goal dig
  balok simulate --first-game 5000 --games 5000 --csv part-2.csv")]
pub(super) struct Flags {
    #[command(flatten)]
    rules: RulesFlags,

    #[command(flatten)]
    goal: GoalFlag,

    #[command(flatten)]
    bots: BotFlags,

    #[command(flatten)]
    search: SearchFlags,

    /// Play the bot's priorities in every order, and rank the orders
    #[arg(long)]
    all_orders: bool,

    /// How many games each bot plays [default: 1000, or an estimate if they are too long; 10 under modern rules]
    #[arg(long, value_name = "N", value_parser = flags::count)]
    games: Option<u64>,

    /// With a game's number, this fixes its pieces [default: 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// The number of the first game, to split a run between machines [default: 0]
    #[arg(long, value_name = "N")]
    first_game: Option<u64>,

    /// Stop a game alive after this many pieces [default: never, or 500 for attack under modern rules]
    #[arg(long, value_name = "N", value_parser = flags::count)]
    max_pieces: Option<u64>,

    /// Play one game on the piece letters in this file, or - for standard input
    #[arg(long, value_name = "FILE", conflicts_with = "first_game")]
    pieces: Option<PathBuf>,

    /// How many next pieces the bots see and plan for, under classic rules [default: 0]
    #[arg(long, value_name = "N", value_parser = flags::preview)]
    preview: Option<usize>,

    /// Estimate the mean without playing whole games, by splitting
    #[arg(long, conflicts_with_all = ["games", "first_game", "max_pieces", "pieces", "csv", "trace"])]
    estimate: bool,

    /// How long to estimate each bot for [default: 20]
    #[arg(long, value_name = "N", requires = "estimate", value_parser = flags::seconds)]
    seconds: Option<f64>,

    /// Estimate each bot with this many pieces instead, which makes the run repeatable
    #[arg(long, value_name = "PIECES", requires = "estimate", conflicts_with = "seconds", value_parser = flags::count)]
    work: Option<u64>,

    /// What an estimate sorts boards by. One checks the other [default: mixed above 200 cells, else risk for a survivor, else height]
    #[arg(long, value_enum, requires = "estimate")]
    danger: Option<DangerFlag>,

    /// How many threads play [default: one for each core]
    #[arg(long, value_name = "N", value_parser = flags::threads)]
    threads: Option<NonZeroUsize>,

    /// The code that plays. All make the same moves [default: auto]
    #[arg(long, value_enum)]
    kernel: Option<KernelFlag>,

    /// Print JSON
    #[arg(long)]
    json: bool,

    /// Write a row for each game to this file, or without one to standard output
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-")]
    csv: Option<PathBuf>,

    /// Write a line of JSON for each move to this file, or - for standard output
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,

    /// Draw survival curves, or the means of estimates or of more than six bots: SVG or PNG, by the file's ending
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum KernelFlag {
    /// The fastest for this processor and board
    Auto,
    /// On x86, nothing above AVX2
    Avx2,
    /// On x86, nothing above SSE4.2
    #[value(name = "sse4.2")]
    Sse42,
    /// No vector instructions
    Portable,
    /// The plain code that reads like the rules
    Reference,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum DangerFlag {
    /// The stack's height plus its rows with holes
    Height,
    /// The same with the mean height and the bumps
    Shape,
    /// The risk that a survivor's model sees
    Risk,
    /// Half shape and half risk
    Mixed,
}

impl Flags {
    pub(super) fn run(self, words: &Words) -> Result<()> {
        self.check()?;
        let bots = self.contenders(words)?;
        self.check_files(&bots)?;
        self.note_unused(words);
        if bots.iter().any(Contender::is_program) {
            suspend::rest_programs_on_ctrl_z()?;
        }
        let prepare = |format, path: &Option<PathBuf>| {
            path.as_deref().map(|path| Output::prepare_as(format, path, words)).transpose()
        };
        let plot = self.plot.as_deref().map(|path| Plot::prepare(path, words)).transpose()?;
        let trace = prepare("json", &self.trace)?.map(|output| Trace::new(output, &bots));
        let mut csv = CsvRows::new(prepare("csv", &self.csv)?, &bots, &self);
        let engine =
            |it: &Contender| it.bot().filter(|_| self.has_kernels()).map(|it| self.engine(it));
        let engines: Vec<Option<Engine>> = bots.iter().map(engine).collect();
        let (flags, interrupt) = (&self, &Interrupt::catch()?);
        let field =
            Field { flags, bots: &bots, engines: &engines, trace: trace.as_ref(), interrupt };
        if let Some(efforts) = estimate::efforts(field, words)? {
            return estimate::run(field, &efforts, plot, words);
        }
        let findings = match &self.pieces {
            Some(path) => field.play_given(path, &mut csv)?,
            None => field.play_seeded(&mut csv, words)?,
        };
        let has_games = |result: &BotResult<'_>| result.summary.games() > 0;
        let is_sound = findings.forfeit.is_none();

        // Each of these is tried, so that a full disk or a closed pipe loses none of the others.
        let is_worth_a_plot = is_sound || findings.results.iter().all(has_games);
        let plotted = plot
            .filter(|_| is_worth_a_plot)
            .map_or(Ok(()), |it| it.write(&plot::svg(&findings, words)));
        let printed = match (self.prints_a_file(), self.json) {
            (true, _) => Ok(()),
            _ if !is_sound && !findings.results.iter().any(has_games) => Ok(()),
            (_, true) => print::json(&json::findings(&findings)),
            _ => print::text(&text::findings(&findings, words)),
        };
        let is_whole = is_sound && !findings.interrupted;
        let saved = plotted.and(csv.finish(is_whole, words));
        let saved =
            saved.and(trace.as_ref().map_or(Ok(()), |it| it.file().finish(is_whole, words)));
        findings.forfeit.map_or(saved, Err).and(printed)?;
        if findings.interrupted { Err(Interrupted.into()) } else { Ok(()) }
    }

    fn contenders(&self, words: &Words) -> Result<Vec<Contender>> {
        let bots = self.bots.contenders(self.rules.rules()?, &self.search, words)?;
        if !self.all_orders {
            return Ok(bots);
        }
        // Under modern rules the usual bot has no priorities.
        let usual = Bot::default();
        let bot = match &bots[..] {
            _ if !self.bots.is_given() => Some(&usual),
            [one] => one.bot().filter(|bot| bot.in_every_order().next().is_some()),
            _ => None,
        };
        match bot {
            None => Err(bad_input!(
                "orders-one-bot",
                "--all-orders takes one bot, which must have priorities"
            )),
            Some(bot) if bot.method().criteria().len() > MOST_ORDERED => Err(bad_input!(
                "orders-too-many",
                "--all-orders takes at most {most} priorities",
                most = MOST_ORDERED
            )),
            Some(bot) => Ok(bot.in_every_order().map(Contender::from).collect()),
        }
    }

    fn engine(&self, bot: &Bot) -> Engine {
        let kernel = match self.kernel.unwrap_or(KernelFlag::Auto) {
            KernelFlag::Auto => Kernel::Auto,
            KernelFlag::Avx2 => Kernel::Avx2,
            KernelFlag::Sse42 => Kernel::Sse42,
            KernelFlag::Portable => Kernel::Portable,
            KernelFlag::Reference => Kernel::Reference,
        };
        Engine::new(bot, self.rules.size(), kernel).with_preview(self.preview())
    }

    fn danger(&self) -> Option<Danger> {
        Some(match self.danger? {
            DangerFlag::Height => Danger::Height,
            DangerFlag::Shape => Danger::Shape,
            DangerFlag::Risk => Danger::Risk,
            DangerFlag::Mixed => Danger::Mixed,
        })
    }

    /// Where the pieces come from, as JSON and CSV say it.
    fn randomizer(&self) -> &'static str {
        match self.pieces {
            Some(_) => "given",
            None if self.rules.rule_set.has_bag() => "bag",
            None => "uniform",
        }
    }

    fn seed(&self) -> u64 {
        self.seed.unwrap_or(0)
    }

    /// Whether the games are those of straight drops, which the kernels play.
    fn has_kernels(&self) -> bool {
        self.rules.rule_set.drops_only()
    }

    fn preview(&self) -> usize {
        flags::preview_under(self.rules.rule_set, self.preview).expect("it has been checked")
    }

    fn games(&self) -> u64 {
        let usual =
            if self.has_kernels() { Simulation::default().games } else { USUAL_SEARCHED_GAMES };
        self.games.unwrap_or(usual)
    }

    /// Whether the user wants certain games, and not just to know how good the bots are.
    fn asks_for_games(&self) -> bool {
        let has_a_count = self.games.is_some() || self.max_pieces.is_some();
        let has_a_file = self.pieces.is_some() || self.csv.is_some() || self.trace.is_some();
        has_a_count || has_a_file || self.first_game.is_some()
    }

    fn first_game(&self) -> u64 {
        self.first_game.unwrap_or(0)
    }

    /// Checks the flags against each other.
    fn check(&self) -> Result<()> {
        if self.estimate && !self.has_kernels() {
            return Err(bad_input!(
                "estimate-modern",
                "--estimate is for classic rules; leave it out, or leave out --rules"
            ));
        }
        flags::preview_under(self.rules.rule_set, self.preview)?;
        self.goal.applied_to(self.rules.rule_set)?;
        if self.first_game().checked_add(self.games()).is_none() {
            return Err(bad_input!(
                "games-too-many",
                "--first-game plus --games must be at most {most}",
                most = u64::MAX
            ));
        }
        let printed_files = self.outputs().filter(|path| files::is_standard_stream(path)).count();
        if printed_files + usize::from(self.json) > 1 {
            return Err(bad_input!(
                "one-prints",
                "only one of --json, --csv, --trace and --plot can print; give the others a file name"
            ));
        }
        Ok(())
    }

    fn prints_a_file(&self) -> bool {
        self.outputs().any(files::is_standard_stream)
    }

    fn outputs(&self) -> impl Iterator<Item = &Path> {
        [&self.csv, &self.trace, &self.plot].into_iter().filter_map(Option::as_deref)
    }

    fn check_files(&self, bots: &[Contender]) -> Result<()> {
        let of_programs = bots.iter().flat_map(Contender::paths);
        let inputs = self.bots.paths().chain(of_programs).chain(self.pieces.as_deref());
        files::check_distinct(inputs, self.outputs())
    }

    fn note_unused(&self, words: &Words) {
        let is_one_game = self.pieces.is_some();
        let flags = [
            ("--games", self.games.is_some() && is_one_game, "given-pieces"),
            ("--seed", self.seed.is_some() && is_one_game, "given-pieces"),
            ("--threads", self.threads.is_some() && is_one_game, "given-pieces"),
            ("--threads", self.threads.is_some() && self.trace.is_some() && !is_one_game, "traced"),
            ("--kernel", self.kernel.is_some() && !self.has_kernels(), "no-kernel"),
            ("--seconds", self.seconds.is_some() && !self.estimate, "no-estimate"),
            ("--work", self.work.is_some() && !self.estimate, "no-estimate"),
            ("--danger", self.danger.is_some() && !self.estimate, "no-estimate"),
        ];
        for (flag, is_unused, why) in flags {
            flags::note_if_unused(is_unused, flag, why, words);
        }
    }
}
