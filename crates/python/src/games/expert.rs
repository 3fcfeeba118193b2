//! A bot's games as arrays to learn from.

use std::ops::Range;
use std::sync::Arc;

use balok_bots::{Batch, Engine, Kernel};
use balok_core::{Landing, Piece};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::chunk::Chunk;
use super::game::{Game, Kind, Setup, action_of_drop};
use super::observer::{Observer, Sight};
use crate::bot::Player;
use crate::lab::{Conditions, Plan, rules_of};
use crate::mover::Mover;
use crate::watch::Watch;

/// With more games side by side, a limited number of moves would hold little but openings.
const MOST_AT_ONCE: usize = 128;

/// The most moves that an engine makes in one game before it looks up.
const LONGEST_BATCH: usize = 128;

#[pyclass(module = "balok._native")]
pub(crate) struct Expert {
    observer: Observer,
    /// Without one, the mover is asked for each move.
    engine: Option<Box<Engine>>,
    mover: Mover,
    watch: Arc<Watch>,
    seed: u64,
    waiting: Range<u64>,
    playing: Vec<Game>,
    max_pieces: u64,
}

#[pymethods]
impl Expert {
    #[new]
    fn new(
        py: Python<'_>,
        player: &Player,
        conditions: Conditions,
        sight: Sight,
        plan: Plan,
    ) -> PyResult<Self> {
        let (seed, first_game, games, max_pieces) = plan;
        let (rules, watch) = (rules_of(&conditions)?, Watch::new());
        let contender = player.ready_in_silence(rules, &watch)?;
        let bot = contender.bot().filter(|_| rules.drops_only());
        let engine =
            bot.map(|it| Engine::new(it, rules.size(), Kernel::Auto).with_preview(conditions.2));
        Ok(Self {
            observer: Observer::new(rules, conditions.2, &sight)?,
            engine: engine.map(Box::new),
            mover: player.mover(py, rules, &watch)?,
            watch,
            seed,
            waiting: first_game..first_game.saturating_add(games),
            playing: Vec::new(),
            max_pieces: max_pieces.unwrap_or(u64::MAX),
        })
    }

    /// The next so many moves, or as many as are left.
    fn chunk<'py>(&mut self, py: Python<'py>, count: usize) -> PyResult<Bound<'py, PyDict>> {
        let (mut chunk, watch) = (Chunk::new(&self.observer, count)?, Arc::clone(&self.watch));
        watch.over(py, None, || {
            while chunk.len() < count && !watch.has_failed() && self.start_games() {
                self.play_some(count - chunk.len(), &mut chunk);
            }
        })?;
        chunk.finish(py, &self.observer)
    }
}

impl Expert {
    /// Says whether any game goes on.
    fn start_games(&mut self) -> bool {
        let setup = Setup::new(self.observer.rules, self.observer.preview);
        self.playing.retain(|game| !game.is_over && game.pieces < self.max_pieces);
        let at_once = self
            .engine
            .as_deref()
            .map_or(self.mover.games_at_once(), Engine::games_at_once)
            .min(MOST_AT_ONCE);
        let free = at_once - self.playing.len();
        let new = self.waiting.by_ref().take(free);
        self.playing.extend(new.map(|number| Game::new(&setup, (self.seed, number))));
        !self.playing.is_empty()
    }

    fn play_some(&mut self, most: usize, chunk: &mut Chunk) {
        let rules = self.observer.rules;
        let lines = self.choices(most);
        for (game, landings) in self.playing.iter_mut().zip(lines) {
            // A program may choose to top out.
            game.is_over |= landings.is_empty();
            for landing in landings {
                let action = match game.kind {
                    Kind::Drops(_) => Some(action_of_drop(landing.placement, rules.size().width())),
                    Kind::Keys(_) => {
                        game.moves(rules).iter().find(|it| it.1 == landing).map(|it| it.0)
                    }
                };
                self.observer.add(game, &mut chunk.seen);
                let (place, earned) = ((game.number, game.pieces), game.play(rules, landing, None));
                chunk.add(place, action, earned.lines, game.is_over);
            }
        }
    }

    /// The bot's next moves in the first games, and at most so many in all.
    fn choices(&mut self, most: usize) -> Vec<Vec<Landing>> {
        let Some(engine) = &self.engine else {
            let games = self.playing.iter().take(most);
            let positions: Vec<_> = games.map(|it| it.position(self.observer.rules)).collect();
            let moves = self.mover.moves(&positions).into_iter().zip(&positions);
            let legal =
                moves.map(|(landing, position)| landing.filter(|it| position.moves().contains(it)));
            return legal.map(Vec::from_iter).take_while(|_| !self.watch.has_failed()).collect();
        };
        let each = (most / self.playing.len())
            .clamp(1, (LONGEST_BATCH >> (3 * engine.preview()).min(7)).max(1));
        let deal = |game: &Game| {
            let Kind::Drops(drops) = &game.kind else {
                unreachable!("an engine plays straight drops")
            };
            let mut pieces = drops.queue.clone();
            pieces.resize(pieces.len() + each, Piece::I);
            drops.later.clone().fill(&mut pieces[drops.queue.len()..]);
            (
                drops.board,
                pieces,
                (self.max_pieces - game.pieces).min(each as u64) as usize,
                Vec::new(),
            )
        };
        let mut deals: Vec<_> = self.playing.iter().take(most).map(deal).collect();
        let batches = deals.iter_mut().map(|(board, pieces, count, record)| {
            Batch::new(board, pieces, *count).recorded_in(record)
        });
        engine.play_each(&mut batches.collect::<Vec<_>>());
        deals
            .into_iter()
            .map(|(.., record)| record.into_iter().map(Landing::from).collect())
            .collect()
    }
}
