//! `balok.Placement`.

use std::sync::Arc;

use balok_bots::{Decision, Feature, Features};
use balok_coach::{Language, Narrator};
use balok_core::{Landing, Rotation, Spin};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyString};

use crate::board::Board;
use crate::games::numbered;
use crate::position::{Position, risk_of};
use crate::values::{self, invalid};

/// One move: where a piece comes to rest.
#[pyclass(frozen, module = "balok")]
#[derive(Clone)]
pub(crate) struct Placement {
    pub(crate) position: Arc<balok_core::Position>,
    /// It is one that the position can play.
    pub(crate) landing: Landing,
    /// The decision that it is a candidate of, and its index there.
    pub(crate) judged: Option<(Arc<Decision>, usize)>,
}

/// What a pickle keeps beside the position: the piece, its rotation, column and height, and the spin.
type Stored = (String, usize, usize, usize, String);

impl Placement {
    pub(crate) fn new(position: &Arc<balok_core::Position>, landing: Landing) -> Self {
        Self { position: Arc::clone(position), landing, judged: None }
    }

    fn played(&self) -> (balok_core::Position, balok_core::Clear) {
        let mut after = *self.position;
        let clear = after.play(self.landing).unwrap_or_default();
        (after, clear)
    }
}

#[pymethods]
impl Placement {
    /// The position that it is a move in.
    #[getter(position)]
    fn own_position(&self) -> Position {
        Position(Arc::clone(&self.position))
    }

    /// The piece's letter. With a hold, it need not be the piece in play.
    #[getter]
    fn piece(&self) -> char {
        self.landing.piece().letter()
    }

    /// Quarter turns clockwise.
    #[getter]
    fn rotation(&self) -> usize {
        self.landing.placement.rotation().turns()
    }

    /// The column of its leftmost cell, from 0.
    #[getter]
    fn column(&self) -> usize {
        self.landing.placement.column()
    }

    /// Its four cells as `(row, column)`, with row 0 on top.
    #[getter]
    fn cells(&self) -> [(i32, i32); 4] {
        self.landing.placement.cells(self.position.rules().size()).map(|it| (it.row, it.column))
    }

    /// `"none"`, `"mini"` or `"full"`.
    #[getter]
    fn spin(&self) -> &'static str {
        self.landing.spin.name()
    }

    /// The action that makes it in an environment, if one does.
    #[getter]
    fn action(&self) -> Option<usize> {
        let actions = numbered(&self.position, &self.position.moves());
        actions.into_iter().find(|it| it.1 == self.landing).map(|(action, _)| action)
    }

    /// The rows that it completes.
    #[getter]
    fn lines(&self) -> usize {
        self.played().1.lines
    }

    /// The rows of garbage that it sends, under rules that have any.
    #[getter]
    fn attack(&self) -> u32 {
        self.position.attack(self.played().1)
    }

    /// The board that it leaves, once full rows are gone.
    #[getter]
    fn after(&self) -> Board {
        Board::in_view(self.played().0.board(), self.position.rules().size())
    }

    /// Every built-in feature by name, and in a decision the bot's own too.
    #[getter]
    fn features<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        // A search asks for millions of these, so the names are made only once.
        static NAMES: PyOnceLock<Vec<Py<PyString>>> = PyOnceLock::new();
        let name = |feature: &Feature| PyString::intern(py, feature.name()).unbind();
        let names = NAMES.get_or_init(py, || Feature::ALL.iter().map(name).collect());
        let (features, values) =
            (PyDict::new(py), Features::of_legal(&self.position, self.landing));
        for (name, &feature) in names.iter().zip(Feature::ALL) {
            features.set_item(name, values.get(feature))?;
        }
        for (name, value) in
            self.judged.iter().flat_map(|(decision, at)| decision.own_features(*at))
        {
            features.set_item(name, value)?;
        }
        Ok(features)
    }

    /// In a decision, the number that the bot gave it, if it gives one.
    #[getter]
    fn score(&self) -> Option<f64> {
        self.judged.as_ref().and_then(|(decision, at)| decision.candidates()[*at].score)
    }

    /// The `risk` of the board that it leaves. In a decision of `survivor` it is the figure that decided.
    #[getter]
    fn risk(&self) -> Option<f64> {
        let judged =
            self.judged.as_ref().and_then(|(decision, at)| decision.candidates()[*at].risk);
        judged.or_else(|| risk_of(&self.played().0))
    }

    fn __reduce__<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyAny>, (Position, Stored))> {
        let (piece, spin, y) =
            (self.piece().into(), self.spin().into(), self.landing.placement.y());
        let stored = (piece, self.rotation(), self.column(), y, spin);
        Ok((py.get_type::<Self>().getattr("_restored")?, (self.own_position(), stored)))
    }

    #[staticmethod]
    fn _restored(position: &Position, stored: Stored) -> PyResult<Self> {
        let (piece, turns, column, y, spin) = stored;
        let placement =
            balok_core::Placement::new(values::piece(&piece)?, Rotation::new(turns), column, y);
        let spins = [Spin::None, Spin::Mini, Spin::Full].map(|it| (it.name(), it));
        let landing = Landing { placement, spin: values::choice("spin", &spin, &spins)? };
        { *position.0 }.play(landing).map_err(invalid)?;
        Ok(Self::new(&position.0, landing))
    }

    fn __eq__(&self, other: &Self) -> bool {
        (self.landing, &self.position) == (other.landing, &other.position)
    }

    fn __hash__(&self) -> usize {
        self.rotation() << 16 | self.column() << 8 | self.landing.placement.y()
    }

    pub(crate) fn __repr__(&self) -> String {
        format!(
            "<Placement: {}, rotation {}, column {}>",
            self.piece(),
            self.rotation(),
            self.column()
        )
    }

    fn _repr_svg_(&self) -> String {
        let (board, size) = (self.position.board(), self.position.rules().size());
        Narrator::new(Language::English).board_svg(board, size, Some(self.landing.placement))
    }
}
