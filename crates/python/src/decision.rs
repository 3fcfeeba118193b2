//! `balok.explain`, and what it gives.

use std::sync::Arc;

use balok_bots::LONGEST_PREVIEW;
use balok_coach::{Narrator, Plans};
use balok_core::{PerfectClear, Rotation};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::bot::Player;
use crate::placement::Placement;
use crate::position::Position;
use crate::values::invalid;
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
    pub(crate) svg: String,
}

impl From<balok_coach::Figure> for Figure {
    fn from(figure: balok_coach::Figure) -> Self {
        Self { name: figure.name, title: figure.title, svg: figure.svg }
    }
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

#[pyfunction]
pub(crate) fn explain(
    py: Python<'_>,
    position: &Position,
    player: &Player,
    language: &str,
) -> PyResult<Decision> {
    let position = *position.0;
    if position.queue().is_empty() {
        return Err(invalid("the position has no piece in play; `reveal` gives it one"));
    }
    // A preview has a limit, which `reveal` knows nothing of.
    let position = position.with_queue_of_at_most(1 + LONGEST_PREVIEW);
    let watch = Watch::new();
    let contender = player.ready(py, position.rules(), &watch)?;
    let decision =
        watch.over(py, None, || contender.explain(&position, &mut || watch.has_failed()))?;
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

    /// Moves of the known pieces that empty the board, as the reason tells of them, or `None` if no moves do. With more
    /// than seven pieces the search has a limit, and past it this raises `RuntimeError`.
    #[getter]
    fn perfect_clear_plan(&self) -> PyResult<Option<Vec<Placement>>> {
        let mut position = *self.decision.position();
        let line = match Plans::perfect_clear_of(&self.decision) {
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
            Placement::new(&before, landing)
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
        self.narrator().series(&self.decision, None).into_iter().map(Figure::from).collect()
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
            if self.decision.candidates().iter().any(|it| it.risk.is_some()) {
                row.set_item("risk", placement.getattr("risk")?)?;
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
