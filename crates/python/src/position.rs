//! What a bot that is a Python function gets to see.

use std::sync::Arc;

use balok_bots::{Decision, Feature, Features};
use balok_coach::{Language, Narrator};
use balok_core::{Landing, Piece};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::board::Board;

/// All that a player knows when a piece enters.
#[pyclass(frozen, module = "balok")]
pub(crate) struct Position(pub(crate) Arc<balok_core::Position>);

/// One move: where a piece comes to rest.
#[pyclass(frozen, module = "balok")]
#[derive(Clone)]
pub(crate) struct Placement {
    pub(crate) position: Arc<balok_core::Position>,
    pub(crate) landing: Landing,
    /// The decision that it is a candidate of, and its index there.
    pub(crate) judged: Option<(Arc<Decision>, usize)>,
}

#[pymethods]
impl Position {
    /// The board.
    #[getter]
    fn board(&self) -> Board {
        Board::in_view(self.0.board(), self.0.rules().size())
    }

    /// The letter of the piece in play.
    #[getter]
    fn piece(&self) -> char {
        self.0.queue()[0].letter()
    }

    /// The letters of the next pieces in view.
    #[getter]
    fn next(&self) -> String {
        Piece::letters(&self.0.queue()[1..])
    }

    /// The letter of the held piece, if there is one.
    #[getter]
    fn hold(&self) -> Option<char> {
        self.0.hold().map(Piece::letter)
    }

    /// Every legal move, by rotation and then from left to right. There is at least one.
    #[getter]
    fn placements(&self) -> Vec<Placement> {
        let placement =
            |landing| Placement { position: Arc::clone(&self.0), landing, judged: None };
        self.0.moves().into_iter().map(placement).collect()
    }

    fn __repr__(&self) -> String {
        format!("<Position: the {} on {}>", self.piece(), self.0.rules().size())
    }

    fn _repr_svg_(&self) -> String {
        Narrator::new(Language::English).board_svg(self.0.board(), self.0.rules().size(), None)
    }
}

impl Placement {
    fn played(&self) -> (balok_core::Position, balok_core::Clear) {
        let mut after = *self.position;
        let clear = after.play(self.landing).unwrap_or_default();
        (after, clear)
    }
}

#[pymethods]
impl Placement {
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

    /// The rows that it completes.
    #[getter]
    fn lines(&self) -> usize {
        self.played().1.lines
    }

    /// The rows of garbage that it sends, under rules that have any.
    #[getter]
    fn attack(&self) -> u32 {
        self.position.rules().attack(self.played().1)
    }

    /// The board that it leaves, once full rows are gone.
    #[getter]
    fn after(&self) -> Board {
        Board::in_view(self.played().0.board(), self.position.rules().size())
    }

    /// Every built-in feature by name, and in a decision the bot's own too.
    #[getter]
    fn features<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (features, values) =
            (PyDict::new(py), Features::of(&self.position, self.landing).unwrap_or_default());
        for &feature in Feature::ALL {
            features.set_item(feature.name(), values.get(feature))?;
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
