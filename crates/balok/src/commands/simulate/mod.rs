//! `balok simulate`.

mod csv_rows;
pub(super) mod estimate;
mod json;
mod modern;
mod text;

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::Result;
use balok_bots::{Bot, Engine, Kernel};
use balok_core::{Board, Rules, read_pieces};
use balok_lab::{Difference, Event, Outcome, Simulation, Summary, survival_svg};
use clap::{Args, ValueEnum};

use self::csv_rows::CsvRows;
use crate::contender::Contender;
use crate::failure::{Interrupted, bad_input};
use crate::files::{self, Output};
use crate::flags::{self, BotFlags, RulesFlags, SearchFlags};
use crate::interrupt::Interrupt;
use crate::print;
use crate::words::{Words, say};

/// The most mebibytes in a file of piece letters.
const PIECES_LIMIT: u64 = 64;

/// After this long with no game over, the user is told how to get an answer anyway.
const PATIENCE: Duration = Duration::from_secs(15);

/// Play many games and measure the bots. Repeat --bot to compare several on the same pieces
#[derive(Args, Debug)]
#[command(after_help = "Examples:
  balok simulate
  balok simulate --size 10x10 --bot dellacherie --bot dt10 --plot survival.svg
  balok simulate --size 10x20 --bot dt20 --estimate --seconds 60
  balok simulate --rules modern --bot striker --bot ./my-bot --think-ms 50
  balok simulate --first-game 5000 --games 5000 --csv part-2.csv")]
pub(super) struct Flags {
    #[command(flatten)]
    rules: RulesFlags,

    #[command(flatten)]
    bots: BotFlags,

    #[command(flatten)]
    search: SearchFlags,

    /// How many games each bot plays [default: 1000, or 10 under modern rules]
    #[arg(long, value_name = "N", value_parser = flags::count)]
    games: Option<u64>,

    /// With a game's number, this fixes its pieces
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// The number of the first game, to split a run between machines
    #[arg(long, value_name = "N", default_value_t = 0)]
    first_game: u64,

    /// Stop a game alive after this many pieces [default: never, or 500 under modern rules]
    #[arg(long, value_name = "N", value_parser = flags::count)]
    max_pieces: Option<u64>,

    /// Play one game on the piece letters in this file, or - for standard input
    #[arg(long, value_name = "FILE", conflicts_with = "first_game")]
    pieces: Option<PathBuf>,

    /// How many next pieces the bots see and plan for, under classic rules [default: 0]
    #[arg(long, value_name = "N", value_parser = flags::preview)]
    preview: Option<usize>,

    /// Estimate the mean of games too long to play, by splitting
    #[arg(long, conflicts_with_all = ["games", "first_game", "max_pieces", "pieces", "csv", "plot"])]
    estimate: bool,

    /// How long to estimate each bot for [default: 20]
    #[arg(long, value_name = "N", requires = "estimate", value_parser = flags::seconds)]
    seconds: Option<f64>,

    /// Estimate each bot with this many pieces instead, which makes the run repeatable
    #[arg(long, value_name = "PIECES", requires = "estimate", conflicts_with = "seconds", value_parser = flags::count)]
    work: Option<u64>,

    /// How many threads play [default: one for each core]
    #[arg(long, value_name = "N", value_parser = flags::threads)]
    threads: Option<NonZeroUsize>,

    /// The code that plays. All make the same moves
    #[arg(long, value_enum, default_value = "auto")]
    kernel: KernelFlag,

    /// Print JSON
    #[arg(long)]
    json: bool,

    /// Write a row for each game to this file, or without one to standard output
    #[arg(long, value_name = "FILE", num_args = 0..=1, default_missing_value = "-")]
    csv: Option<PathBuf>,

    /// Draw survival curves
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum KernelFlag {
    /// The fastest for this processor and board
    Auto,
    /// No vector instructions
    Portable,
    /// The plain code that reads like the rules
    Reference,
}

/// What a run found, ready to be shown.
struct Findings<'a> {
    flags: &'a Flags,
    results: Vec<BotResult<'a>>,
    differences: Vec<Difference>,
    interrupted: bool,
}

struct BotResult<'a> {
    bot: &'a Contender,
    /// Under classic rules.
    engine: Option<&'a Engine>,
    summary: Summary,
    seconds: f64,
    final_board: Option<Board>,
}

impl Flags {
    pub(super) fn run(self, words: &Words) -> Result<()> {
        let prints_a_file = self.check()?;
        let bots =
            self.bots.contenders(self.rules.rules_on(self.rules.size())?, &self.search, words)?;
        let classic: Vec<Bot> = bots
            .iter()
            .filter_map(Contender::bot)
            .filter(|_| !self.rules.is_modern())
            .cloned()
            .collect();
        let kernel = match self.kernel {
            KernelFlag::Auto => Kernel::Auto,
            KernelFlag::Portable => Kernel::Portable,
            KernelFlag::Reference => Kernel::Reference,
        };
        let engines: Vec<Engine> = classic
            .iter()
            .map(|bot| Engine::new(bot, self.rules.size(), kernel).with_preview(self.preview()))
            .collect();
        if self.estimate {
            return estimate::run(&self, &classic, &engines, words);
        }
        let plot = self.plot.as_deref().map(Output::prepare).transpose()?;
        let csv = self.csv.as_deref().map(Output::prepare).transpose()?;
        let (findings, csv) = match &self.pieces {
            Some(path) => self.play_given(path, &bots, &engines, csv)?,
            None => self.play_seeded(&bots, &engines, csv, words)?,
        };

        // Each of these is tried, so that a full disk or a closed pipe loses none of the others.
        let plotted = plot.map_or(Ok(()), |plot| {
            let names: Vec<String> = bots.iter().map(Contender::name).collect();
            let curves: Vec<_> = names
                .iter()
                .zip(&findings.results)
                .map(|(name, r)| (&name[..], &r.summary))
                .collect();
            plot.write(&survival_svg(
                &text::title(&self, words),
                [&say!(words, "label-lines"), &say!(words, "simulate-still-going")],
                &curves,
            ))
        });
        let printed = match (prints_a_file, self.json) {
            (true, _) => Ok(()),
            (_, true) => print::json(&json::findings(&findings)),
            _ => print::text(&text::findings(&findings, words)),
        };
        plotted.and(csv.finish()).and(printed)?;
        if findings.interrupted { Err(Interrupted.into()) } else { Ok(()) }
    }

    /// Where the pieces come from, as JSON and CSV say it.
    fn randomizer(&self) -> &'static str {
        match self.pieces {
            Some(_) => "given",
            None if self.rules.is_modern() => "bag",
            None => "uniform",
        }
    }

    fn preview(&self) -> usize {
        if self.rules.is_modern() { Rules::VERSUS.previews() } else { self.preview.unwrap_or(0) }
    }

    fn games(&self) -> u64 {
        let usual =
            if self.rules.is_modern() { modern::USUAL_GAMES } else { Simulation::default().games };
        self.games.unwrap_or(usual)
    }

    /// Checks the flags against each other, and says whether a file goes to standard output.
    fn check(&self) -> Result<bool> {
        if self.rules.is_modern() {
            modern::check(self)?;
        }
        if self.first_game.checked_add(self.games()).is_none() {
            return Err(bad_input!("--first-game plus --games must be at most {}", u64::MAX));
        }
        let outputs = || [&self.csv, &self.plot].into_iter().filter_map(Option::as_deref);
        files::check_distinct(self.bots.paths().chain(self.pieces.as_deref()), outputs())?;
        let printed_files = outputs().filter(|path| files::is_standard_stream(path)).count();
        if printed_files + usize::from(self.json) > 1 {
            return Err(bad_input!(
                "only one of --json, --csv and --plot can print; give --csv or --plot a file name"
            ));
        }
        Ok(printed_files > 0)
    }

    fn play_seeded<'a>(
        &'a self,
        bots: &'a [Contender],
        engines: &'a [Engine],
        csv: Option<Output>,
        words: &Words,
    ) -> Result<(Findings<'a>, CsvRows)> {
        let mut simulation = Simulation::default();
        simulation.seed = self.seed;
        simulation.first_game = self.first_game;
        simulation.games = self.games();
        simulation.max_pieces =
            self.max_pieces.or(self.rules.is_modern().then_some(modern::USUAL_PIECES));
        simulation.threads = self.threads;

        let mut csv = CsvRows::open(csv, self)?;
        let interrupt = Interrupt::catch()?;
        let all_games = self.games().saturating_mul(bots.len() as u64);
        let bar = print::progress_bar(all_games);
        let mut waiting_since = Some(Instant::now()).filter(|_| simulation.max_pieces.is_none());
        let names: Vec<String> = bots.iter().map(Contender::name).collect();
        let listener = |event| {
            match event {
                Event::Game { game, bot, outcome, .. } => csv.write(&names[bot], game, outcome)?,
                Event::Progress { games, pieces, .. } => {
                    if games > bar.position() {
                        waiting_since = waiting_since.map(|_| Instant::now());
                    }
                    if waiting_since.take_if(|since| since.elapsed() > PATIENCE).is_some() {
                        bar.suspend(|| print::note(say!(words, "simulate-long-games")));
                    }
                    bar.set_position(games);
                    let (games, all, pieces) =
                        (words.count(games), words.count(all_games), words.count(pieces));
                    bar.set_message(say!(
                        words,
                        "simulate-progress",
                        games = games,
                        all = all,
                        pieces = pieces
                    ));
                    return interrupt.flow();
                }
                _ => {}
            }
            ControlFlow::Continue(())
        };
        let rules = self.rules.rules_on(self.rules.size())?;
        let report = match rules.is_modern() {
            true => simulation.run_modern(rules, bots.len(), |bot| bots[bot].player(), listener),
            false => Ok(simulation.run(engines, listener)),
        };
        bar.finish_and_clear();
        let report = report.map_err(|(bot, cause)| modern::forfeited(&bots[bot], cause))?;

        let (differences, interrupted) = (report.differences(), report.interrupted);
        let results = report.summaries.into_iter().zip(report.seconds).enumerate().map(
            |(at, (summary, seconds))| BotResult {
                bot: &bots[at],
                engine: engines.get(at),
                summary,
                seconds,
                final_board: None,
            },
        );
        Ok((Findings { flags: self, results: results.collect(), differences, interrupted }, csv))
    }

    fn play_given<'a>(
        &'a self,
        path: &Path,
        bots: &'a [Contender],
        engines: &'a [Engine],
        csv: Option<Output>,
    ) -> Result<(Findings<'a>, CsvRows)> {
        let mut pieces = files::parse(path, PIECES_LIMIT, read_pieces)?;
        if pieces.is_empty() {
            return Err(bad_input!(
                "{} has no piece letters; write some, such as IOTSZJL",
                path.display()
            ));
        }
        pieces
            .truncate(self.max_pieces.and_then(|most| most.try_into().ok()).unwrap_or(usize::MAX));
        let mut csv = CsvRows::open(csv, self)?;
        let rules = self.rules.rules_on(self.rules.size())?;
        let play = |(at, bot): (usize, &'a Contender)| {
            let (engine, mut summary, start) =
                (engines.get(at), Summary::default(), Instant::now());
            let (outcome, board) = match engine {
                Some(engine) => {
                    let mut board = Board::empty(engine.size());
                    (Outcome::of_game(engine, &mut board, pieces.iter().copied()), board)
                }
                None => modern::play_given(bot, rules, &pieces)?,
            };
            summary.add(outcome);
            // A failure to write is kept, and reported when the rows are finished.
            let _ = csv.write(&bot.name(), 0, outcome);
            let seconds = start.elapsed().as_secs_f64();
            Ok(BotResult { bot, engine, summary, seconds, final_board: Some(board) })
        };
        let results = bots.iter().enumerate().map(play).collect::<Result<_>>()?;
        Ok((Findings { flags: self, results, differences: Vec::new(), interrupted: false }, csv))
    }
}

impl BotResult<'_> {
    fn pieces_per_second(&self) -> f64 {
        if self.seconds > 0.0 { self.summary.pieces() as f64 / self.seconds } else { 0.0 }
    }
}
