//! Moves as arrays to learn from, with a row for each.

use numpy::IntoPyArray;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::observer::{Observer, Seen};

#[derive(Default)]
pub(super) struct Chunk {
    pub(super) seen: Seen,
    game: Vec<i64>,
    number: Vec<i64>,
    action: Vec<i64>,
    lines: Vec<u8>,
    terminated: Vec<bool>,
}

impl Chunk {
    /// With room for so many moves.
    pub(super) fn new(observer: &Observer, moves: usize) -> PyResult<Self> {
        Ok(Self { seen: observer.begin(moves)?, ..Self::default() })
    }

    pub(super) fn len(&self) -> usize {
        self.game.len()
    }

    /// The rest of the row that has just been seen. A move that no action makes gets -1.
    pub(super) fn add(
        &mut self,
        (game, number): (u64, u64),
        action: Option<usize>,
        lines: u64,
        terminated: bool,
    ) {
        self.game.push(game as i64);
        self.number.push(number as i64);
        self.action.push(action.map_or(-1, |action| action as i64));
        self.lines.push(lines as u8);
        self.terminated.push(terminated);
    }

    pub(super) fn finish<'py>(
        self,
        py: Python<'py>,
        observer: &Observer,
    ) -> PyResult<Bound<'py, PyDict>> {
        let ([observation, mask], chunk) = (observer.finish(py, self.seen)?, PyDict::new(py));
        chunk.set_item("observation", observation)?;
        chunk.set_item("action_mask", mask)?;
        chunk.set_item("action", self.action.into_pyarray(py))?;
        chunk.set_item("lines", self.lines.into_pyarray(py))?;
        chunk.set_item("terminated", self.terminated.into_pyarray(py))?;
        chunk.set_item("game", self.game.into_pyarray(py))?;
        chunk.set_item("move", self.number.into_pyarray(py))?;
        Ok(chunk)
    }
}
