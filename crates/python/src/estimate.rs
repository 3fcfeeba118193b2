//! Estimates, and noticing that one is needed.

use balok_bots::{Engine, Kernel};
use balok_lab::{Danger, Estimator, Lineup, Proxy};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};

use crate::bot::Player;
use crate::lab::{Conditions, rules_of};
use crate::values::{self, forfeit, invalid};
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
    let (rules, watch) = (rules_of(&conditions)?, Watch::new());
    let ready = players.iter().map(|player| player.get().ready_in_silence(rules, &watch));
    let contenders = ready.collect::<PyResult<Vec<_>>>()?;
    let found = watch.over(py, None, || {
        let lineup = Lineup::new(rules, conditions.2, Kernel::Auto, &contenders);
        lineup.efforts_if_too_long(seed, || watch.flow())
    })?;
    Ok(found.map(|(first, efforts)| (first, efforts.into_iter().map(Effort).collect())))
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
    let (contender, preview) = (player.ready(py, rules, &watch)?, conditions.2);
    if !rules.drops_only() || (contender.bot().is_none() && preview > 0) {
        return Err(invalid(
            "an estimate is for classic rules, and shows no preview to a program or a function that picks",
        ));
    }
    let proxy = Proxy::new(contender);
    let engine = Engine::new(&proxy.bot(), rules.size(), Kernel::Auto).with_preview(preview);
    // A pool of its own leaves no thread behind for a later fork to miss.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(player.is_a_function().into()).build();
    let pool = pool.map_err(invalid)?;
    let estimator = danger
        .into_iter()
        .fold(Estimator::dealing(rules.dealing(), &engine, seed), Estimator::with_danger);
    let found = watch.over(py, progress.as_ref(), || {
        let show = |done: f64, _| watch.set_done((1000.0 * done) as u64);
        pool.install(|| {
            estimator.run(effort.0, || watch.has_failed() || proxy.forfeit().is_some(), show)
        })
    })?;
    proxy.forfeit().map_or(Ok(()), |cause| Err(forfeit(&player.name, cause)))?;
    let (figures, estimate) = ([("games", found.games())].into_py_dict(py)?, found.estimate);
    figures.set_item("mean_lines", estimate.as_ref().map(|it| it.mean_lines))?;
    figures.set_item("std_error", estimate.as_ref().map(|it| it.std_error))?;
    figures.set_item("interval", estimate.map(|it| it.interval.into_inner()))?;
    figures.set_item("pieces", found.pieces)?;
    figures.set_item("danger", found.danger.name())?;
    Ok(figures)
}
