//! Playing a simulation's games, on the pieces of a seed or of a file.

use std::ops::ControlFlow;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;
use balok_bots::Engine;
use balok_core::{Board, Piece, Rules, UntimedGame, read_pieces};
use balok_lab::{Event, Outcome, Simulation, Summary};

use super::csv_rows::CsvRows;
use super::{BotResult, Findings, Flags, USUAL_SEARCHED_PIECES};
use crate::contender::Contender;
use crate::failure::bad_input;
use crate::interrupt::Interrupt;
use crate::words::{Words, say};
use crate::{files, print};

/// The most mebibytes in a file of piece letters.
const PIECES_LIMIT: u64 = 64;

/// After this long with no game over, the user is told how to get an answer anyway.
const PATIENCE: Duration = Duration::from_secs(15);

impl Flags {
    pub(super) fn play_seeded<'a>(
        &'a self,
        bots: &'a [Contender],
        engines: &'a [Engine],
        csv: &mut CsvRows,
        words: &Words,
    ) -> Result<Findings<'a>> {
        let mut simulation = Simulation::default();
        simulation.seed = self.seed();
        simulation.first_game = self.first_game;
        simulation.games = self.games();
        simulation.max_pieces =
            self.max_pieces.or((!self.has_kernels()).then_some(USUAL_SEARCHED_PIECES));
        simulation.threads = self.threads;

        let interrupt = Interrupt::catch()?;
        let all_games = self.games().saturating_mul(bots.len() as u64);
        let bar = print::progress_bar(all_games);
        let mut waiting_since = Some(Instant::now()).filter(|_| simulation.max_pieces.is_none());
        let listener = |event| {
            match event {
                Event::Game { game, bot, outcome, .. } => csv.add(bot, game, outcome),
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
                    csv.save()?;
                    return interrupt.flow();
                }
                _ => {}
            }
            ControlFlow::Continue(())
        };
        let rules = self.rules.rules()?;
        let mut report = match self.has_kernels() {
            true => simulation.run(engines, listener),
            false => simulation.run_players(rules, bots.len(), |bot| bots[bot].player(), listener),
        };
        bar.finish_and_clear();
        let forfeit = report.forfeit.take().map(|(bot, cause)| forfeited(&bots[bot], &cause));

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
        Ok(Findings { flags: self, results: results.collect(), differences, interrupted, forfeit })
    }

    pub(super) fn play_given<'a>(
        &'a self,
        path: &Path,
        bots: &'a [Contender],
        engines: &'a [Engine],
        csv: &mut CsvRows,
    ) -> Result<Findings<'a>> {
        let mut pieces = files::parse(path, PIECES_LIMIT, read_pieces)?;
        if pieces.is_empty() {
            return Err(bad_input!(
                "{} has no piece letters; write some, such as IOTSZJL",
                path.display()
            ));
        }
        pieces
            .truncate(self.max_pieces.and_then(|most| most.try_into().ok()).unwrap_or(usize::MAX));

        let (rules, interrupt) = (self.rules.rules()?, Interrupt::catch()?);
        let (mut results, mut forfeit) = (Vec::new(), None);
        for (at, bot) in bots.iter().enumerate() {
            let (engine, mut summary, start) =
                (engines.get(at), Summary::default(), Instant::now());
            let played = match engine {
                _ if interrupt.is_requested() || forfeit.is_some() => None,
                Some(engine) => {
                    let mut board = Board::empty(engine.size());
                    let pieces = pieces.iter().copied().take_while(|_| !interrupt.is_requested());
                    Some((Outcome::of_game(engine, &mut board, pieces), board))
                }
                None => play_by_player(bot, rules, &pieces, &interrupt)
                    .map_err(|cause| forfeit = Some(cause))
                    .ok(),
            };
            let (seconds, final_board) = (start.elapsed().as_secs_f64(), played.map(|it| it.1));
            if let Some((outcome, _)) = played {
                summary.add(outcome);
                csv.add(at, 0, outcome);
                // A failure to write is kept, and reported when the rows are finished.
                let _ = csv.save();
            }
            results.push(BotResult { bot, engine, summary, seconds, final_board });
        }
        let interrupted = interrupt.is_requested() || forfeit.is_some();
        Ok(Findings { flags: self, results, differences: Vec::new(), interrupted, forfeit })
    }
}

fn play_by_player(
    contender: &Contender,
    rules: Rules,
    pieces: &[Piece],
    interrupt: &Interrupt,
) -> Result<(Outcome, Board)> {
    let (mut player, mut game) = (contender.player(), UntimedGame::on_pieces(rules, pieces));
    let outcome = Outcome::of_player(&mut *player, &mut game, u64::MAX, |_| interrupt.flow())
        .map_err(|cause| forfeited(contender, &cause))?;
    let board = game.position().board();
    Ok((outcome, board.resized(rules.size()).unwrap_or(*board)))
}

fn forfeited(contender: &Contender, cause: &str) -> anyhow::Error {
    anyhow::anyhow!("`{}` cannot go on: {cause}", contender.name())
}
