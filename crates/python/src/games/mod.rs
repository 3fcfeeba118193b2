//! Many games side by side, for the environments and for expert games.

mod chunk;
mod expert;
mod game;
mod observer;
mod recording;
mod reward;

use std::sync::Arc;

use balok_core::{Landing, Piece, Position, Replay, read_pieces};
use balok_requests::RulesRequest;
use numpy::{IntoPyArray, PyReadonlyArray1};
use pyo3::prelude::*;
use pyo3::types::PyDict;

pub(crate) use self::expert::Expert;
pub(crate) use self::game::numbered;
use self::game::{Game, Setup};
use self::observer::{Observer, Sight};
pub(crate) use self::recording::{Recording, play_and_record, read_replay};
use self::reward::Reward;
use crate::board::{Board, start_of};
use crate::bot::Player;
use crate::lab::{Conditions, rules_of};
use crate::mover::Mover;
use crate::values::{self, invalid};
use crate::watch::Watch;

/// An episode, and its game.
type Snapshot = ((u64, bool), Vec<Vec<u64>>);

/// The board and the first pieces of a game, where they are given.
type Start = (Option<Board>, Option<String>);

/// Reads anything that makes a board, for games under some conditions.
#[pyfunction]
pub(crate) fn start(board: &Bound<'_, PyAny>, conditions: Conditions) -> PyResult<Board> {
    let rules = rules_of(&conditions)?;
    let asked = RulesRequest { rule_set: rules.rule_set(), size: Some(rules.size()) };
    let start = start_of(board, None, &asked)?;
    Ok(Board::in_view(&start.page.board, start.rules.size()))
}

#[pyclass(module = "balok._native")]
pub(crate) struct Games {
    games: Vec<Game>,
    /// For each game, its steps so far, and whether it has been terminated or truncated.
    episodes: Vec<(u64, bool)>,
    /// For each game, the replay of the one before it.
    earlier: Vec<Option<Box<Replay>>>,
    setup: Setup,
    observer: Observer,
    reward: Reward,
    opponent: Option<Mover>,
    watch: Arc<Watch>,
    illegal_ends: bool,
    most_steps: Option<u64>,
}

#[pymethods]
impl Games {
    /// `more` says whether the opponent is seen, whether games are recorded, and how each starts.
    #[new]
    fn new(
        py: Python<'_>,
        count: usize,
        conditions: Conditions,
        sight: Sight,
        ending: (String, String, Option<u64>),
        more: (bool, bool, Start),
        opponent: Option<&Player>,
    ) -> PyResult<Self> {
        let ((reward, illegal, most_steps), (shows_opponent, is_recorded, start)) = (ending, more);
        let (rules, watch, has_opponent) =
            (rules_of(&conditions)?, Watch::new(), opponent.is_some());
        if has_opponent && !rules.has_garbage() {
            return Err(invalid("opponents need rules with garbage, as `balok/Modern-v0` has"));
        }
        if shows_opponent && !has_opponent {
            return Err(invalid("`observe_opponent` needs an `opponent`"));
        }
        let setup = Setup { has_opponent, is_recorded, ..Setup::new(rules, conditions.2) };
        let (setup, mut observer) =
            (started(&setup, start)?, Observer::new(rules, conditions.2, &sight)?);
        observer.shows_opponent = shows_opponent;
        Ok(Self {
            games: (0..count).map(|_| Game::new(&setup, (0, 0))).collect(),
            episodes: vec![(0, false); count],
            earlier: vec![None; count],
            setup,
            observer,
            reward: Reward::new(&reward, rules, has_opponent)?,
            opponent: opponent.map(|it| it.mover(py, rules, &watch)).transpose()?,
            watch,
            illegal_ends: values::choice(
                "result of an illegal action",
                &illegal,
                &[("end", true), ("skip", false)],
            )?,
            most_steps,
        })
    }

    #[getter]
    fn feature_names(&self) -> Vec<String> {
        self.observer.table.names().map(str::to_owned).collect()
    }

    #[getter]
    fn actions(&self) -> usize {
        game::actions(self.observer.rules)
    }

    /// Starts some games again: each with game 0 of a seed, or without one with its next game.
    fn reset(&mut self, seeds: Vec<(usize, Option<u64>)>, start: Start) -> PyResult<()> {
        let setup = started(&self.setup, start)?;
        seeds.into_iter().for_each(|(at, seed)| self.restart(at, seed, Some(&setup)));
        Ok(())
    }

    /// With `restarts`, a game that has ended starts again in place of its action. Otherwise it stays ended.
    /// It gives the rewards, terminations and truncations, and which actions were illegal.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<'py, i64>,
        restarts: bool,
    ) -> PyResult<[Bound<'py, PyAny>; 4]> {
        let (count, most) = (self.games.len(), self.actions());
        let actions = actions.as_array().to_vec();
        if actions.len() != count {
            return Err(invalid(format!(
                "expected {count} actions, one for each game, and got {}",
                actions.len()
            )));
        }
        if let Some(action) = actions.iter().find(|it| !(0..most as i64).contains(it)) {
            return Err(invalid(format!(
                "an action is a number from 0 to {}, not {action}",
                most - 1
            )));
        }
        let (mut rewards, mut illegal) = (vec![0.0; count], vec![false; count]);
        // The opponent chooses first, so that nothing has changed if it fails.
        let replies = self.replies(py);
        self.watch.check()?;
        py.detach(|| {
            for (at, &action) in actions.iter().enumerate() {
                match self.episodes[at].1 {
                    true if restarts => self.restart(at, None, None),
                    true => {}
                    false => {
                        let reply = replies.get(at).copied().flatten();
                        (rewards[at], illegal[at]) = self.act(at, action as usize, reply);
                    }
                }
            }
        });
        let terminated: Vec<bool> = self.games.iter().map(|game| game.is_over).collect();
        let truncated: Vec<bool> =
            self.episodes.iter().map(|&(steps, _)| Some(steps) == self.most_steps).collect();
        Ok([
            rewards.into_pyarray(py).into_any(),
            terminated.into_pyarray(py).into_any(),
            truncated.into_pyarray(py).into_any(),
            illegal.into_pyarray(py).into_any(),
        ])
    }

    /// The observation and the `info` of some games, or of all.
    #[pyo3(signature = (some = None))]
    fn observe<'py>(
        &mut self,
        py: Python<'py>,
        some: Option<Vec<usize>>,
    ) -> PyResult<(Bound<'py, PyAny>, Bound<'py, PyDict>)> {
        let games: Vec<&Game> = match some {
            Some(some) => some.into_iter().map(|at| &self.games[at]).collect(),
            None => self.games.iter().collect(),
        };
        let (mut seen, observer) = (self.observer.begin(games.len())?, &mut self.observer);
        py.detach(|| games.iter().for_each(|game| observer.add(game, &mut seen)));
        let ([observation, mask], info) = (observer.finish(py, seen)?, PyDict::new(py));
        let each = |value: fn(&Game) -> u64| {
            games.iter().map(|game| value(game) as i64).collect::<Vec<_>>().into_pyarray(py)
        };
        info.set_item("action_mask", mask)?;
        info.set_item("lines", each(|game| game.lines))?;
        info.set_item("pieces", each(|game| game.pieces))?;
        if self.opponent.is_some() {
            info.set_item(
                "won",
                games.iter().map(|game| game.has_won()).collect::<Vec<_>>().into_pyarray(py),
            )?;
        }
        Ok((observation, info))
    }

    /// One game's board in view, its queue, and under rules with a hold what that has.
    fn look(&self, at: usize) -> (Board, String, Option<String>) {
        let (game, rules) = (&self.games[at], self.observer.rules);
        let hold = rules.has_hold().then(|| Piece::letters(game.position(rules).hold().as_slice()));
        (Board::in_view(game.board(), rules.size()), Piece::letters(game.queue()), hold)
    }

    fn position(&self, at: usize) -> crate::position::Position {
        crate::position::Position(Arc::new(self.games[at].position(self.setup.rules)))
    }

    /// A game so far or, until it has a move, the one before.
    fn replay(&self, at: usize) -> PyResult<Recording> {
        let own = self.games[at].replay.as_ref();
        let own = own.ok_or_else(|| invalid("make the environment with `record=True`"))?;
        let earlier = self.earlier[at].as_ref().filter(|_| own.moves().is_empty());
        Ok(Recording(earlier.unwrap_or(own).clone()))
    }

    /// Those of each game and of the one before it, as files.
    fn replays(&self) -> Vec<[Option<String>; 2]> {
        let both = self.games.iter().zip(&self.earlier);
        both.map(|(game, earlier)| [&game.replay, earlier].map(|it| Some(it.as_ref()?.to_json())))
            .collect()
    }

    fn restore_replays(&mut self, files: Vec<[Option<String>; 2]>) -> PyResult<()> {
        let read =
            |file: Option<String>| file.map(|it| Replay::from_json(&it).map(Box::new)).transpose();
        for ((game, earlier), files) in self.games.iter_mut().zip(&mut self.earlier).zip(files) {
            let [own, before] = files.map(|it| read(it).map_err(invalid));
            (game.replay, *earlier) = (own?, before?);
        }
        Ok(())
    }

    fn snapshot(&self) -> Vec<Snapshot> {
        self.episodes.iter().copied().zip(self.games.iter().map(Game::snapshot)).collect()
    }

    fn restore(&mut self, snapshot: Vec<Snapshot>) -> PyResult<()> {
        let is_whole = snapshot.len() == self.games.len()
            && self
                .games
                .iter_mut()
                .zip(&snapshot)
                .all(|(game, (_, parts))| game.restore(parts).is_some());
        if !is_whole {
            return Err(invalid("this pickle of an environment is damaged"));
        }
        self.episodes = snapshot.into_iter().map(|(episode, _)| episode).collect();
        Ok(())
    }
}

fn started(usual: &Setup, (board, pieces): Start) -> PyResult<Setup> {
    let mut setup = usual.clone();
    if let Some(board) = board {
        let fitted = board.whole.resized(setup.rules.field());
        setup.board = fitted
            .ok_or_else(|| invalid(format!("the board does not fit {}", setup.rules.size())))?;
    }
    if let Some(pieces) = pieces {
        setup.pieces = read_pieces(&pieces).map_err(invalid)?;
    }
    let most = Position::LONGEST_QUEUE;
    if setup.pieces.len() > most && (setup.is_recorded || !setup.rules.drops_only()) {
        return Err(invalid(format!(
            "under modern rules or with `record`, at most {most} pieces can be given"
        )));
    }
    Ok(setup)
}

impl Games {
    fn restart(&mut self, at: usize, seed: Option<u64>, setup: Option<&Setup>) {
        let old = &mut self.games[at];
        let deal = seed.map_or((old.seed, old.number.wrapping_add(1)), |seed| (seed, 0));
        if old.pieces > 0 {
            self.earlier[at] = old.replay.take();
        }
        *old = Game::new(setup.unwrap_or(&self.setup), deal);
        self.episodes[at] = (0, false);
    }

    /// The opponent's move in each game that goes on. With no opponent the list is empty.
    fn replies(&self, py: Python<'_>) -> Vec<Option<Landing>> {
        let Some(opponent) = &self.opponent else { return Vec::new() };
        let position = |at: usize| self.games[at].opponent().filter(|_| !self.episodes[at].1);
        let all = 0..self.games.len();
        let positions = Vec::from_iter(all.clone().filter_map(position).copied());
        let mut moves = py.detach(|| opponent.moves(&positions)).into_iter();
        all.map(|at| position(at).and_then(|_| moves.next()?)).collect()
    }

    /// Gives the reward, and whether the action is illegal.
    #[inline]
    fn act(&mut self, at: usize, action: usize, reply: Option<Landing>) -> (f64, bool) {
        let (rules, game) = (self.observer.rules, &mut self.games[at]);
        let landing = game.landing(rules, action);
        let reward = self.reward.of(game, landing, |game| {
            game.is_over |= landing.is_none() && self.illegal_ends;
            landing.map(|landing| game.play(rules, landing, reply))
        });
        let steps = self.episodes[at].0 + 1;
        self.episodes[at] = (steps, game.is_over || Some(steps) == self.most_steps);
        (reward, landing.is_none())
    }
}
