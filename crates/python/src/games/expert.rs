//! A bot's games as arrays to learn from.

use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use balok_bots::{Batch, Engine};
use balok_core::{Landing, Piece};
use numpy::IntoPyArray;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::game::{Game, Kind, action_of_drop};
use super::observer::{Observer, Seen, Sight};
use crate::bot::Player;
use crate::lab::{Conditions, Plan, rules_of};
use crate::watch::Watch;

/// With more games side by side, a limited number of moves would hold little but openings.
const MOST_AT_ONCE: usize = 128;

/// The most moves that an engine makes in one game before it looks up.
const LONGEST_BATCH: usize = 128;

#[pyclass(module = "balok._native")]
pub(crate) struct Expert {
    observer: Observer,
    /// Without one, the player is asked for each move.
    engine: Option<Box<Engine>>,
    player: Mutex<Box<dyn balok_bots::Player>>,
    watch: Arc<Watch>,
    seed: u64,
    waiting: Range<u64>,
    playing: Vec<Game>,
    max_pieces: u64,
}

/// The columns of a chunk, its observations apart.
#[derive(Default)]
struct Moves {
    game: Vec<i64>,
    number: Vec<i64>,
    action: Vec<i64>,
    lines: Vec<u8>,
    terminated: Vec<bool>,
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
        let contender = player.ready(py, rules, &watch)?;
        Ok(Self {
            observer: Observer::new(rules, conditions.2, &sight)?,
            engine: crate::bot::engine_for(&contender, rules, conditions.2).map(Box::new),
            player: Mutex::new(contender.player()),
            watch,
            seed,
            waiting: first_game..first_game.saturating_add(games),
            playing: Vec::new(),
            max_pieces: max_pieces.unwrap_or(u64::MAX),
        })
    }

    /// The next so many moves, or as many as are left.
    fn chunk<'py>(&mut self, py: Python<'py>, count: usize) -> PyResult<Bound<'py, PyDict>> {
        let (mut seen, mut moves) = (self.observer.begin(count)?, Moves::default());
        let watch = Arc::clone(&self.watch);
        watch.over(py, None, || {
            while moves.game.len() < count && !watch.has_failed() && self.start_games() {
                self.play_some(count - moves.game.len(), &mut seen, &mut moves);
            }
        })?;
        let ([observation, mask], chunk) = (self.observer.finish(py, seen)?, PyDict::new(py));
        chunk.set_item("observation", observation)?;
        chunk.set_item("action_mask", mask)?;
        chunk.set_item("action", moves.action.into_pyarray(py))?;
        chunk.set_item("lines", moves.lines.into_pyarray(py))?;
        chunk.set_item("terminated", moves.terminated.into_pyarray(py))?;
        chunk.set_item("game", moves.game.into_pyarray(py))?;
        chunk.set_item("move", moves.number.into_pyarray(py))?;
        Ok(chunk)
    }
}

impl Expert {
    /// Says whether any game goes on.
    fn start_games(&mut self) -> bool {
        let Observer { rules, preview, .. } = self.observer;
        self.playing.retain(|game| !game.is_over && game.pieces < self.max_pieces);
        let at_once = self.engine.as_deref().map_or(1, Engine::games_at_once).min(MOST_AT_ONCE);
        let free = at_once - self.playing.len();
        let new = self.waiting.by_ref().take(free);
        self.playing
            .extend(new.map(|number| Game::new(rules, preview, (self.seed, number), false)));
        !self.playing.is_empty()
    }

    fn play_some(&mut self, most: usize, seen: &mut Seen, moves: &mut Moves) {
        let rules = self.observer.rules;
        let lines = self.choices(most);
        for (game, landings) in self.playing.iter_mut().zip(lines) {
            for landing in landings {
                let action = match game.kind {
                    Kind::Drops(_) => Some(action_of_drop(landing.placement, rules.size().width())),
                    Kind::Keys(_) => {
                        game.moves(rules).iter().find(|it| it.1 == landing).map(|it| it.0)
                    }
                };
                self.observer.add(game, seen);
                moves.game.push(game.number as i64);
                moves.number.push(game.pieces as i64);
                moves.action.push(action.map_or(-1, |action| action as i64));
                moves.lines.push(game.play(rules, landing, None).lines as u8);
                moves.terminated.push(game.is_over);
            }
        }
    }

    /// The bot's next moves in the first games, and at most so many in all.
    fn choices(&mut self, most: usize) -> Vec<Vec<Landing>> {
        let Some(engine) = &self.engine else {
            let position = self.playing[0].position(self.observer.rules);
            let player = self.player.get_mut().unwrap_or_else(PoisonError::into_inner);
            let decision = player.decide(&position, &mut || self.watch.has_failed());
            return vec![Vec::from_iter(decision.ok().and_then(|it| it.landing()))];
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
