//! Many games side by side, for the environments and for expert games.

mod expert;
mod game;
mod observer;

use balok_bots::Bot;
use balok_core::Piece;
use numpy::{IntoPyArray, PyReadonlyArray1};
use pyo3::prelude::*;
use pyo3::types::PyDict;

pub(crate) use self::expert::Expert;
use self::game::{Earned, Game};
use self::observer::{Observer, Sight};
use crate::board::Board;
use crate::bot::Player;
use crate::lab::{Conditions, rules_of};
use crate::values::{self, invalid};
use crate::watch::Watch;

type Reward = fn(Earned) -> u64;

/// An episode, and its game.
type Snapshot = ((u64, bool), Vec<Vec<u64>>);

const REWARDS: [(&str, Reward); 4] = [
    ("lines", |earned| earned.lines),
    ("score", |earned| earned.score),
    ("attack", |earned| earned.attack),
    ("survival", |_| 1),
];

#[pyclass(module = "balok._native")]
pub(crate) struct Games {
    games: Vec<Game>,
    /// For each game, its steps so far, and whether it has been terminated or truncated.
    episodes: Vec<(u64, bool)>,
    observer: Observer,
    reward: Reward,
    opponent: Option<Bot>,
    illegal_ends: bool,
    most_steps: Option<u64>,
}

#[pymethods]
impl Games {
    #[new]
    fn new(
        py: Python<'_>,
        count: usize,
        conditions: Conditions,
        sight: Sight,
        ending: (String, String, Option<u64>),
        opponent: Option<&Player>,
    ) -> PyResult<Self> {
        let (reward, illegal, most_steps) = ending;
        let rules = rules_of(&conditions)?;
        if (reward == "attack" || opponent.is_some()) && !rules.has_garbage() {
            return Err(invalid(
                "attack and opponents need rules with garbage, as `balok/Modern-v0` has",
            ));
        }
        let opponent = opponent.map(|player| match player.ready(py, rules, &Watch::new())?.bot() {
            Some(bot) if !player.is_a_function() => Ok(bot.clone()),
            _ => Err(invalid("an opponent is a built-in bot or a bot file, and no function")),
        });
        let opponent = opponent.transpose()?;
        Ok(Self {
            games: (0..count)
                .map(|_| Game::new(rules, conditions.2, (0, 0), opponent.is_some()))
                .collect(),
            episodes: vec![(0, false); count],
            observer: Observer::new(rules, conditions.2, &sight)?,
            reward: values::choice("reward", &reward, &REWARDS)?,
            opponent,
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
        self.observer.columns.names.clone()
    }

    #[getter]
    fn actions(&self) -> usize {
        game::actions(self.observer.rules)
    }

    /// Starts some games again: each with game 0 of a seed, or without one with its next game.
    fn reset(&mut self, seeds: Vec<(usize, Option<u64>)>) {
        seeds.into_iter().for_each(|(at, seed)| self.restart(at, seed));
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
        py.detach(|| {
            for (at, &action) in actions.iter().enumerate() {
                match self.episodes[at].1 {
                    true if restarts => self.restart(at, None),
                    true => {}
                    false => match self.act(at, action as usize) {
                        Some(reward) => rewards[at] = reward as f64,
                        None => illegal[at] = true,
                    },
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

impl Games {
    fn restart(&mut self, at: usize, seed: Option<u64>) {
        let (Observer { rules, preview, .. }, old) = (&self.observer, &self.games[at]);
        let deal = seed.map_or((old.seed, old.number.wrapping_add(1)), |seed| (seed, 0));
        self.games[at] = Game::new(*rules, *preview, deal, self.opponent.is_some());
        self.episodes[at] = (0, false);
    }

    /// Gives the reward, unless the action is illegal.
    #[inline]
    fn act(&mut self, at: usize, action: usize) -> Option<u64> {
        let (rules, game) = (self.observer.rules, &mut self.games[at]);
        let landing = game.landing(rules, action);
        let earned = landing.map(|landing| game.play(rules, landing, self.opponent.as_ref()));
        game.is_over |= landing.is_none() && self.illegal_ends;
        let steps = self.episodes[at].0 + 1;
        self.episodes[at] = (steps, game.is_over || Some(steps) == self.most_steps);
        earned.map(self.reward)
    }
}
