//! `balok.solve`, and what it gives.

use std::sync::Arc;

use balok_bots::DropPlan;
use balok_coach::{Language, Narrator};
use balok_core::{Position, Rules};
use balok_lab::{Solved, play_in_turn};
use balok_requests::Solve;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::board::start_of;
use crate::bot::Player;
use crate::decision::Figure;
use crate::placement::Placement;
use crate::values::{self, invalid};
use crate::watch::Watch;

/// The plan that completes the most rows with some known pieces, and what bots make of them.
#[pyclass(frozen, module = "balok")]
pub(crate) struct Solution {
    solved: Box<Solved>,
    language: Language,
}

/// What one bot does with the pieces of a `Solution`, seeing one at a time.
#[pyclass(frozen, get_all, module = "balok")]
pub(crate) struct Attempt {
    /// Its name.
    bot: String,
    /// The rows that it completes.
    lines: u32,
    /// Its moves.
    plan: Vec<Placement>,
    /// The index of the first move after which the best is out of reach, if there is one and the search
    /// could tell.
    slip: Option<usize>,
    /// What that move gave away, in sentences.
    reason: String,
}

/// What one of the plain searches found.
#[pyclass(frozen, get_all, module = "balok")]
pub(crate) struct Searched {
    /// Its name.
    search: &'static str,
    /// The rows of its best plan.
    lines: u32,
    /// Its work.
    placements_tried: u64,
    /// Its time.
    seconds: f64,
    /// Whether it ran to its end.
    finished: bool,
}

/// `fields` are those of the request.
#[pyfunction]
pub(crate) fn solve(
    source: &Bound<'_, PyAny>,
    page: Option<u64>,
    fields: &Bound<'_, PyDict>,
    players: Vec<Py<Player>>,
    language: &str,
    progress: Option<Py<PyAny>>,
) -> PyResult<Solution> {
    let (py, request) = (source.py(), values::request::<Solve>(fields)?);
    let position = request.position(&start_of(source, page, &request.rules)?).map_err(invalid)?;
    let (language, watch) = (language.parse().map_err(invalid)?, Watch::new());
    let bots = players.iter().map(|player| player.get().ready(py, position.rules(), &watch));
    let bots = bots.collect::<PyResult<Vec<_>>>()?;
    let solved = watch.over(py, progress.as_ref(), || {
        let play =
            |bot| play_in_turn(bot, position.board(), position.queue(), &mut || watch.has_failed());
        let plans = bots.iter().map(play).collect::<Result<_, _>>();
        plans.map(|plans| {
            request.run(&position, plans, &mut |_, used| {
                watch.set_done((1000.0 * used.min(1.0)) as u64);
                !watch.has_failed()
            })
        })
    })?;
    Ok(Solution { solved: Box::new(solved.map_err(|(_, cause)| invalid(cause))?), language })
}

fn placements(plan: &DropPlan) -> Vec<Placement> {
    let rules = Rules::classic(plan.start().size());
    let placements = plan.steps().map(|(board, placement)| Placement {
        position: Arc::new(Position::new(rules, &board, &[placement.piece()])),
        landing: placement.into(),
        judged: None,
    });
    placements.collect()
}

#[pymethods]
impl Solution {
    /// The rows of the best plan found.
    #[getter]
    fn optimal_lines(&self) -> u32 {
        self.solved.best.plan.lines()
    }

    /// No plan completes more rows.
    #[getter]
    fn upper_bound(&self) -> u32 {
        self.solved.best.upper_bound
    }

    /// Whether those two are equal.
    #[getter]
    fn proved(&self) -> bool {
        self.solved.best.is_proved()
    }

    /// The moves of the best plan. It ends early if a piece has no place.
    #[getter]
    fn plan(&self) -> Vec<Placement> {
        placements(&self.solved.best.plan)
    }

    /// The work of the search.
    #[getter]
    fn placements_tried(&self) -> u64 {
        self.solved.best.placements_tried
    }

    /// One for each bot.
    #[getter]
    fn bots(&self) -> Vec<Attempt> {
        let narrator = Narrator::new(self.language);
        let attempts = self.solved.attempts.iter().map(|it| Attempt {
            bot: it.name.clone(),
            lines: it.plan.lines(),
            plan: placements(&it.plan),
            slip: it.slip.filter(|slip| slip.better.is_some()).map(|slip| slip.at),
            reason: narrator.attempt(it, &self.solved.best),
        });
        attempts.collect()
    }

    /// One for each `search` that was asked for.
    #[getter]
    fn searches(&self) -> Vec<Searched> {
        let searches = self.solved.searches.iter().map(|(search, found, seconds)| Searched {
            search: search.name(),
            lines: found.plan.lines(),
            placements_tried: found.placements_tried,
            seconds: *seconds,
            finished: found.is_finished,
        });
        searches.collect()
    }

    /// Each bot beside the best plan, and a small search tree, as pictures.
    #[getter]
    fn figures(&self) -> Vec<Figure> {
        let Solved { best, attempts, .. } = &*self.solved;
        Narrator::new(self.language)
            .best_series(best, attempts)
            .into_iter()
            .map(Figure::from)
            .collect()
    }

    fn __repr__(&self) -> String {
        let answer = Narrator::new(self.language).best_plan(&self.solved.best);
        let reasons = self.bots().into_iter().map(|it| it.reason);
        format!("<Solution: {}>", [answer].into_iter().chain(reasons).collect::<Vec<_>>().join(" "))
    }

    fn _repr_svg_(&self) -> Option<String> {
        self.figures().into_iter().next().map(|figure| figure.svg)
    }
}

#[pymethods]
impl Attempt {
    fn __repr__(&self) -> String {
        format!("<Attempt: {}>", self.reason)
    }
}

#[pymethods]
impl Searched {
    fn __repr__(&self) -> String {
        let Self { search, lines, placements_tried, finished, .. } = self;
        let end = if *finished { "" } else { ", stopped" };
        format!("<{search}: {lines} rows in {placements_tried} placements{end}>")
    }
}
