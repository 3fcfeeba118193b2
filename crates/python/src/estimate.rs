//! Estimates, and noticing that one is needed.

use std::time::Instant;

use balok_lab::{Danger, Estimator};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};

use crate::bot::Player;
use crate::lab::{Conditions, lineup_of, rules_of};
use crate::values::{self, invalid};
use crate::watch::Watch;

#[pyclass(frozen, module = "balok._native")]
pub(crate) struct Effort(balok_lab::Effort);

#[pymethods]
impl Effort {
    #[new]
    fn new(seconds: f64, work: Option<u64>) -> Self {
        Self(work.map_or(balok_lab::Effort::seconds(seconds), balok_lab::Effort::pieces))
    }
}

/// If any bot's games are too long to play and all can be estimated: the first such bot, and what each
/// one's estimate may take.
#[pyfunction]
pub(crate) fn unasked_efforts(
    py: Python<'_>,
    players: Vec<Py<Player>>,
    conditions: Conditions,
    seed: u64,
) -> PyResult<Option<(usize, Vec<Effort>)>> {
    let (rules, preview, start) = (rules_of(&conditions)?, conditions.2, Instant::now());
    let mut are_long = Vec::new();
    for player in players {
        let watch = Watch::new();
        let entrant = player.get().ready_in_silence(rules, &watch)?;
        if entrant.engine(rules, preview).is_none() {
            return Ok(None);
        }
        are_long.push(watch.over(py, None, || {
            let engine = entrant.own_engine(rules, preview);
            let lineup = lineup_of(&entrant, engine.as_ref(), rules, preview);
            lineup.has_long_games(0, seed, || watch.flow())
        })?);
    }
    let efforts = balok_lab::Effort::unasked(&are_long, start.elapsed().as_secs_f64());
    let first = are_long.iter().position(|&is_long| is_long);
    Ok(first.map(|first| (first, efforts.into_iter().map(Effort).collect())))
}

/// The figures of an `Estimate`. Progress is in thousandths.
#[pyfunction]
pub(crate) fn estimate<'py>(
    py: Python<'py>,
    player: &Player,
    conditions: Conditions,
    seed: u64,
    effort: &Effort,
    danger: Option<&str>,
    progress: Option<Py<PyAny>>,
) -> PyResult<Bound<'py, PyDict>> {
    let (rules, watch) = (rules_of(&conditions)?, Watch::new());
    let dangers: Vec<_> = Danger::ALL.iter().map(|&it| (it.name(), it)).collect();
    let danger =
        danger.map(|name| values::choice("measure of danger", name, &dangers)).transpose()?;
    let engine = player.ready(py, rules, &watch)?.engine(rules, conditions.2);
    let engine = engine.ok_or_else(|| {
        invalid("an estimate is for classic rules, and shows no preview to a function that picks")
    })?;
    // A pool of its own leaves no thread behind for a later fork to miss.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(player.is_a_function().into()).build();
    let pool = pool.map_err(invalid)?;
    let estimator = danger.into_iter().fold(Estimator::new(&engine, seed), Estimator::with_danger);
    let found = watch.over(py, progress.as_ref(), || {
        let show = |done: f64, _| watch.set_done((1000.0 * done) as u64);
        pool.install(|| estimator.run(effort.0, || watch.has_failed(), show))
    })?;
    let (figures, estimate) = ([("games", found.games())].into_py_dict(py)?, found.estimate);
    figures.set_item("mean_lines", estimate.as_ref().map(|it| it.mean_lines))?;
    figures.set_item("std_error", estimate.as_ref().map(|it| it.std_error))?;
    figures.set_item("interval", estimate.map(|it| it.interval.into_inner()))?;
    figures.set_item("pieces", found.pieces)?;
    figures.set_item("danger", found.danger.name())?;
    Ok(figures)
}
