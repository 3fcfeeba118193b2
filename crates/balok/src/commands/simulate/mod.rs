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
mod text;
mod trace;

use std::path::{Path, PathBuf};

use anyhow::Result;
use balok_bots::{Bot, Kernel};
use balok_lab::{Contender, Danger};
use balok_requests::{Games, Simulate};
use clap::{Args, ValueEnum};

use self::csv_rows::CsvRows;
use self::findings::{BotResult, Entrant, Findings};
use self::games::SimulationRun;
use self::trace::Trace;
use crate::failure::{self, Interrupted, bad_input};
use crate::files::{self, Output};
use crate::flags::{self, BotFlags, SearchFlags};
use crate::interrupt::Interrupt;
use crate::picture::Plot;
use crate::words::Words;
use crate::{print, suspend};

/// Six priorities have 720 orders, and seven would have 5,040.
const MOST_ORDERED: usize = 6;

/// Play many games and measure a bot. Repeat --bot to compare several
#[derive(Args, Debug)]
#[command(after_help = "Examples:
  balok simulate
  balok simulate --size 10x10 --bot dellacherie --bot dt10 --plot survival.svg
  balok simulate --bot priority --bot \"python3 mine.py\" --games 100
  balok simulate --bot random --bot priority --preview 0,1,2 --size 10x8
  balok simulate --all-orders --plot orders.png
  balok simulate --size 10x20 --bot dt20 --estimate --seconds 60
  balok simulate --rules modern --bot striker --bot ./my-bot --think-ms 50
  balok simulate --rules modern --goal dig
  balok simulate --first-game 5000 --games 5000 --csv part-2.csv")]
pub(super) struct Flags {
    #[command(flatten)]
    request: Simulate,

    #[command(flatten)]
    bots: BotFlags,

    #[command(flatten)]
    search: SearchFlags,

    /// Play the bot's priorities in every order, and rank the orders
    #[arg(long)]
    all_orders: bool,

    /// Play one game on the piece letters in this file, or - for standard input
    #[arg(long, value_name = "FILE", conflicts_with = "first_game")]
    pieces: Option<PathBuf>,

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
        let games = &self.check()?;
        let bots = self.contenders(words)?;
        self.check_files(&bots)?;
        self.note_unused(games, words);
        if bots.iter().any(Contender::is_program) {
            suspend::rest_programs_on_ctrl_z()?;
        }
        let prepare = |format, path: &Option<PathBuf>| {
            path.as_deref().map(|path| Output::prepare_as(format, path, words)).transpose()
        };
        let plot = self.plot.as_deref().map(|path| Plot::prepare(path, words)).transpose()?;
        // The lineup is to borrow the trace, which therefore has to outlive it.
        let trace;
        let mut lineup = games.lineup(self.kernel(), &bots);
        trace = prepare("json", &self.trace)?.map(|output| Trace::new(output, &lineup));
        if let Some(trace) = &trace {
            lineup.trace(|traced| trace.add(traced));
        }
        let bots = Entrant::all(&lineup, games, words);
        let mut csv = CsvRows::new(prepare("csv", &self.csv)?, &bots, &self, games);
        let (flags, interrupt) = (&self, &Interrupt::catch()?);
        let this_run = SimulationRun {
            flags,
            games,
            bots: &bots,
            lineup: &lineup,
            trace: trace.as_ref(),
            interrupt,
        };
        if let Some(efforts) = estimate::efforts(this_run, words)? {
            return estimate::run(this_run, &efforts, plot, words);
        }
        let findings = match &self.pieces {
            Some(path) => this_run.play_given(path, &mut csv)?,
            None => this_run.play_seeded(&mut csv, words)?,
        };
        let has_games = |result: &BotResult<'_>| result.summary.games() > 0;
        let is_sound = findings.results.iter().all(|it| it.forfeit.is_none());

        // Each of these is tried, so that a full disk or a closed pipe loses none of the others.
        let is_whole = is_sound && !findings.interrupted;
        // The games that a stop has cut off would look like losses, and an old plot is of a whole run.
        let is_worth_a_plot = |plot: &Plot| {
            is_whole
                || (findings.is_fair
                    && findings.results.iter().any(|it| it.forfeit.is_none())
                    && findings.results.iter().all(|it| has_games(it) || it.forfeit.is_some())
                    && !plot.would_replace())
        };
        let plotted = plot
            .filter(is_worth_a_plot)
            .map_or(Ok(()), |it| it.write(&plot::svg(&findings, words)));
        let printed = match (self.prints_a_file(), self.json) {
            (true, _) => Ok(()),
            _ if !is_sound && !findings.results.iter().any(has_games) => Ok(()),
            (_, true) => print::json(&json::findings(&findings, words)),
            _ => print::text(&text::findings(&findings, words)),
        };
        let saved = plotted.and(csv.finish(is_whole, words));
        let saved =
            saved.and(trace.as_ref().map_or(Ok(()), |it| it.file().finish(is_whole, words)));
        let forfeits = findings
            .results
            .iter()
            .filter_map(|it| Some((&*it.entrant.label, it.forfeit.clone()?)));
        failure::forfeits(forfeits).map_or(saved, Err).and(printed)?;
        if findings.interrupted { Err(Interrupted.into()) } else { Ok(()) }
    }

    fn contenders(&self, words: &Words) -> Result<Vec<Contender>> {
        let bots = self.bots.contenders(self.request.rules.rules()?, &self.search, words)?;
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

    fn kernel(&self) -> Kernel {
        match self.kernel.unwrap_or(KernelFlag::Auto) {
            KernelFlag::Auto => Kernel::Auto,
            KernelFlag::Avx2 => Kernel::Avx2,
            KernelFlag::Sse42 => Kernel::Sse42,
            KernelFlag::Portable => Kernel::Portable,
            KernelFlag::Reference => Kernel::Reference,
        }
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
    fn randomizer(&self) -> String {
        match self.pieces {
            Some(_) => "given".into(),
            None => self.request.rules.rule_set.dealing().to_string(),
        }
    }

    /// Whether games are read or written one by one, so that no estimate will do.
    fn asks_for_a_file(&self) -> bool {
        self.pieces.is_some() || self.csv.is_some() || self.trace.is_some()
    }

    /// Checks the flags against each other.
    fn check(&self) -> Result<Games> {
        let games = self.request.check()?;
        if self.estimate && !games.rules.drops_only() {
            return Err(bad_input!(
                "estimate-modern",
                "--estimate is for classic rules; leave it out, or leave out --rules"
            ));
        }
        let printed_files = self.outputs().filter(|path| files::is_standard_stream(path)).count();
        if printed_files + usize::from(self.json) > 1 {
            return Err(bad_input!(
                "one-prints",
                "only one of --json, --csv, --trace and --plot can print; give the others a file name"
            ));
        }
        Ok(games)
    }

    fn prints_a_file(&self) -> bool {
        self.outputs().any(files::is_standard_stream)
    }

    fn outputs(&self) -> impl Iterator<Item = &Path> {
        [&self.csv, &self.trace, &self.plot].into_iter().filter_map(Option::as_deref)
    }

    fn check_files(&self, bots: &[Contender]) -> Result<()> {
        let inputs = self.bots.paths(bots).chain(self.pieces.as_deref());
        files::check_distinct(inputs, self.outputs())
    }

    fn note_unused(&self, games: &Games, words: &Words) {
        let Simulate { games: count, seed, threads, .. } = &self.request;
        let is_one_game = self.pieces.is_some();
        let flags = [
            ("--games", count.is_some() && is_one_game, "given-pieces"),
            ("--seed", seed.is_some() && is_one_game, "given-pieces"),
            ("--threads", threads.is_some() && is_one_game, "given-pieces"),
            ("--threads", threads.is_some() && self.trace.is_some() && !is_one_game, "traced"),
            ("--kernel", self.kernel.is_some() && !games.rules.drops_only(), "no-kernel"),
            ("--seconds", self.seconds.is_some() && !self.estimate, "no-estimate"),
            ("--work", self.work.is_some() && !self.estimate, "no-estimate"),
            ("--danger", self.danger.is_some() && !self.estimate, "no-estimate"),
        ];
        for (flag, is_unused, why) in flags {
            flags::note_if_unused(is_unused, flag, why, words);
        }
    }
}
