//! Playing a simulation's games, on the pieces of a seed or of a file.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::Path;
use std::time::Instant;

use anyhow::Result;
use balok_core::read_pieces;
use balok_lab::{Event, Lineup, Summary};
use balok_requests::Games;

use super::csv_rows::CsvRows;
use super::endless::Lookout;
use super::findings::Entrant;
use super::trace::Trace;
use super::{BotResult, Findings, Flags};
use crate::failure::bad_input;
use crate::interrupt::Interrupt;
use crate::words::{Words, say};
use crate::{files, print};

/// The most mebibytes in a file of piece letters.
const PIECES_LIMIT: u64 = 64;

/// The bots of a run.
#[derive(Clone, Copy)]
pub(super) struct SimulationRun<'a> {
    pub(super) flags: &'a Flags,
    pub(super) bots: &'a [Entrant<'a>],
    pub(super) games: &'a Games,
    pub(super) lineup: &'a Lineup<'a>,
    pub(super) trace: Option<&'a Trace>,
    pub(super) interrupt: &'a Interrupt,
}

impl<'a> SimulationRun<'a> {
    fn save_trace(self) -> ControlFlow<()> {
        self.trace.map_or(ControlFlow::Continue(()), |trace| trace.file().save())
    }

    pub(super) fn play_seeded(self, csv: &mut CsvRows, words: &Words) -> Result<Findings<'a>> {
        let Self { flags, games, bots, lineup, interrupt, .. } = self;
        let mut simulation = games.simulation.clone();
        // One thread keeps a trace in the order of the games.
        simulation.threads = self.trace.map(|_| NonZeroUsize::MIN).or(simulation.threads);

        let all_games = simulation.games.saturating_mul(bots.len() as u64);
        let bar = print::progress_bar(all_games);
        let start = Instant::now();
        let mut lookout = simulation.max_pieces.is_none().then(|| Lookout::new(all_games));
        let listener = |event| {
            match event {
                Event::Game { game, bot, outcome, .. } => csv.add(bot, game, outcome),
                Event::Progress { games, pieces, .. } => {
                    if lookout.take_if(|it| it.sees_no_end(start.elapsed(), games)).is_some() {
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
                    csv.save()?;
                    self.save_trace()?;
                    return interrupt.flow();
                }
                _ => {}
            }
            ControlFlow::Continue(())
        };
        let report = simulation.run_lineup(lineup, listener);
        bar.finish_and_clear();
        let (differences, is_fair) = (report.differences(), report.is_fair());
        let result = |(at, summary): (usize, Summary)| BotResult {
            entrant: &bots[at],
            summary,
            seconds: report.seconds[at],
            busy_seconds: report.busy_seconds[at],
            final_board: None,
            forfeit: report.forfeits[at].clone(),
        };
        let results = report.summaries.into_iter().enumerate().map(result).collect();
        Ok(Findings {
            flags,
            games,
            results,
            differences,
            is_fair,
            interrupted: report.interrupted,
        })
    }

    pub(super) fn play_given(self, path: &Path, csv: &mut CsvRows) -> Result<Findings<'a>> {
        let Self { flags, games, bots, lineup, interrupt, .. } = self;
        let mut pieces = files::parse(path, PIECES_LIMIT, read_pieces)?;
        if pieces.is_empty() {
            return Err(bad_input!(
                "pieces-none",
                "{file} has no piece letters; write some, such as IOTSZJL",
                file = path.display()
            ));
        }
        pieces.truncate(
            flags.request.max_pieces.and_then(|most| most.try_into().ok()).unwrap_or(usize::MAX),
        );

        let mut results = Vec::new();
        for (at, entrant) in bots.iter().enumerate() {
            let (mut summary, start) = (Summary::default(), Instant::now());
            let played = (!interrupt.is_requested())
                .then(|| lineup.play_given(at, &pieces, || interrupt.flow()));
            let (seconds, forfeit) =
                (start.elapsed().as_secs_f64(), played.clone().and_then(Result::err));
            let (outcome, final_board) = played.and_then(Result::ok).unzip();
            if let Some(outcome) = outcome {
                summary.add(outcome);
                csv.add(at, 0, outcome);
                // A failure to write is kept, and reported when the rows are finished.
                let _ = (csv.save(), self.save_trace());
            }
            results.push(BotResult {
                entrant,
                summary,
                seconds,
                busy_seconds: seconds,
                final_board,
                forfeit,
            });
        }
        let interrupted = interrupt.is_requested();
        Ok(Findings {
            flags,
            games,
            results,
            differences: Vec::new(),
            is_fair: !interrupted,
            interrupted,
        })
    }
}
