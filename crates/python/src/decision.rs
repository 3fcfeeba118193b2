//! `balok.explain`, and what it gives.

use std::sync::Arc;

use balok_bots::{Engine, Goal, Limits};
use balok_coach::Narrator;
use balok_core::{PerfectClear, Position, Rotation, is_fumen, read_fumen};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::board::Board;
use crate::bot::{Entrant, Player};
use crate::position::Placement;
use crate::values::{self, invalid};
use crate::watch::Watch;

/// A bot's whole reasoning about one piece on one board.
#[pyclass(frozen, module = "balok")]
pub(crate) struct Decision {
    decision: Arc<balok_bots::Decision>,
    language: balok_coach::Language,
    watch: Arc<Watch>,
}

/// One picture for a report, as wide as the text of an A4 page.
#[pyclass(frozen, get_all, module = "balok")]
pub(crate) struct Figure {
    /// A name for its file, without an ending.
    name: String,
    /// Its heading.
    title: String,
    /// The text of its SVG file.
    svg: String,
}

#[pymethods]
impl Figure {
    fn __repr__(&self) -> String {
        format!("<Figure: {}>", self.title)
    }

    fn _repr_svg_(&self) -> &str {
        &self.svg
    }
}

/// `pieces` are the one in play, the next ones and the held one. A fumen's quiz gives those left out.
#[pyfunction]
pub(crate) fn explain(
    source: &Bound<'_, PyAny>,
    pieces: [Option<String>; 3],
    rules: String,
    size: Bound<'_, PyAny>,
    player: &Player,
    language: &str,
    goal: Option<&str>,
) -> PyResult<Decision> {
    let (py, [piece, next, hold]) = (source.py(), pieces);
    let (rules, size) = (values::rules(&rules, None)?, values::size(Some(&size))?);
    // Under classic rules the board says how large the game is. Otherwise it may reach into the hidden rows.
    let given = rules.with_size(size.unwrap_or(rules.size())).map_err(invalid)?;
    let field = if rules.drops_only() { size } else { Some(given.field()) };
    let (Board { whole: board, .. }, text) = Board::read(source, field)?;
    let rules =
        if rules.drops_only() { rules.with_size(board.size()).map_err(invalid)? } else { given };
    let rules = match goal.map(str::parse::<Goal>).transpose().map_err(invalid)? {
        Some(_) if rules.modes().is_empty() => {
            return Err(invalid("these rules have no goal but to last; give rules=\"modern\""));
        }
        goal => goal.map_or(rules, |goal| goal.applied_to(rules)),
    };
    let fumen = Some(text).filter(|text| is_fumen(text));
    let page = fumen.and_then(|text| read_fumen(&text).ok()?.into_iter().next());
    let (mut queue, mut held) = page.map(|page| (page.queue, page.hold)).unwrap_or_default();
    if let Some(piece) = piece {
        queue.splice(..queue.len().min(1), [values::piece(&piece)?]);
    }
    if queue.is_empty() {
        return Err(invalid(
            "say which piece to place, such as \"T\", or give a fumen with a quiz",
        ));
    }
    match next {
        Some(next) => _ = queue.splice(1.., values::pieces(&next)?),
        None => queue.truncate(1 + Engine::LONGEST_PREVIEW),
    }
    if let Some(hold) = hold {
        held = Some(values::piece(&hold)?);
        if !rules.has_hold() {
            return Err(invalid("these rules have no hold; give rules=\"modern\""));
        }
    }
    if rules.drops_only() {
        values::preview(rules, Some(queue.len() - 1))?;
    }

    let (position, watch) = (Position::new(rules, &board, &queue).with_hold(held), Watch::new());
    let entrant = player.ready(py, rules, &watch)?;
    let decision = watch.over(py, None, || match &entrant {
        Entrant::Bot(bot) => {
            let may_go_on = &mut || !watch.has_failed();
            Ok(bot.think(
                &position,
                Limits::default().with_preview(queue.len() - 1).only_while(may_go_on),
            ))
        }
        picker => picker.player().decide(&position, &mut || false),
    })?;
    let language = language.parse().map_err(invalid)?;
    Ok(Decision { decision: Arc::new(decision.map_err(invalid)?), language, watch })
}

impl Decision {
    fn narrator(&self) -> Narrator {
        Narrator::new(self.language)
    }

    fn placements(&self, indices: impl IntoIterator<Item = usize>) -> Vec<Placement> {
        let position = Arc::new(*self.decision.position());
        let placement = |at: usize| Placement {
            position: Arc::clone(&position),
            landing: self.decision.candidates()[at].landing(),
            judged: Some((Arc::clone(&self.decision), at)),
        };
        indices.into_iter().map(placement).collect()
    }
}

#[pymethods]
impl Decision {
    /// Why the choice beats the runner-up, in sentences.
    #[getter]
    fn reason(&self) -> String {
        self.narrator().reason(&self.decision)
    }

    /// The move that the bot plays, or `None` if nothing fits.
    #[getter]
    fn choice(&self) -> Option<Placement> {
        self.placements(self.decision.choice()).pop()
    }

    /// The second-best move.
    #[getter]
    fn runner_up(&self) -> Option<Placement> {
        self.placements(self.decision.runner_up()).pop()
    }

    /// Every placement that fits, in the order tried. A function that picks names only its own.
    #[getter]
    fn candidates(&self) -> Vec<Placement> {
        self.placements(0..self.decision.candidates().len())
    }

    /// The same, best first.
    #[getter]
    fn ranking(&self) -> Vec<Placement> {
        self.placements(self.decision.ranking().iter().copied())
    }

    /// The fewest moves of the known pieces that empty the board, or `None` if no moves do. With more
    /// than seven pieces the search has a limit, and past it this raises `RuntimeError`.
    #[getter]
    fn perfect_clear_plan(&self) -> PyResult<Option<Vec<Placement>>> {
        let mut position = *self.decision.position();
        let line = match position.perfect_clear() {
            PerfectClear::Found(line) => line,
            PerfectClear::Impossible => return Ok(None),
            _ => {
                return Err(PyRuntimeError::new_err(
                    "it is not known whether there is a perfect clear: none takes seven pieces or fewer, and the search for a longer one reached its limit",
                ));
            }
        };
        let play = |landing| {
            let before = Arc::new(position);
            position.play(landing).expect("a plan is legal");
            Placement { position: before, landing, judged: None }
        };
        Ok(Some(line.into_iter().map(play).collect()))
    }

    /// What the move does and what it is for, as a coach says it to a player.
    #[getter]
    fn hint(&self) -> String {
        self.narrator().hint(&self.decision).text
    }

    /// The method step by step, as pictures.
    #[getter]
    fn figures(&self) -> Vec<Figure> {
        let series = self.narrator().series(&self.decision, None).into_iter();
        series.map(|it| Figure { name: it.name, title: it.title, svg: it.svg }).collect()
    }

    /// The move and its plan as a fumen, which takes a board 10 wide.
    fn to_fumen(&self) -> PyResult<String> {
        self.narrator().fumen(&self.decision).map_err(invalid)
    }

    /// Why the piece does not go to this rotation and column.
    fn why_not(&self, rotation: i64, column: i64) -> PyResult<String> {
        let (Ok(rotation @ 0..4), Ok(column)) = (rotation.try_into(), column.try_into()) else {
            return Err(invalid("a rotation is 0, 1, 2 or 3, and columns count from 0"));
        };
        let asked =
            self.narrator().why_not(&mut (*self.decision).clone(), Rotation::new(rotation), column);
        self.watch.check()?;
        Ok(asked.map_err(invalid)?.answer)
    }

    /// A pandas table with a row for each candidate, best first.
    fn to_pandas<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let row = |placement: Placement| {
            let (row, placement) = (PyDict::new(py), Bound::new(py, placement)?);
            for name in ["piece", "rotation", "column", "score"] {
                row.set_item(name, placement.getattr(name)?)?;
            }
            row.call_method1("update", (placement.getattr("features")?,))?;
            Ok(row)
        };
        let rows = self.ranking().into_iter().map(row).collect::<PyResult<Vec<_>>>()?;
        py.import("balok._cells")?.call_method1("as_table", (rows,))
    }

    fn __repr__(&self) -> String {
        format!("<Decision: {}>", self.reason())
    }

    fn _repr_svg_(&self) -> Option<String> {
        let mut figures = self.figures();
        let winners = figures.iter().position(|figure| figure.name.ends_with("-winners"));
        figures.drain(winners.unwrap_or(0)..).next().map(|figure| figure.svg)
    }
}
