//! Python functions as bots. A bot cannot fail, so an exception goes to the [`Watch`], which ends the work.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use balok_bots::{Afterstate, Decision, NoMove, Scorer};
use balok_core::{Board, Landing, Piece, Position, Rules};
use balok_lab::Chooser;
use numpy::{IntoPyArray, PyArrayMethods, PyReadonlyArray1};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use crate::arrays::fill_cells;
use crate::features::Columns;
use crate::position;
use crate::values::invalid;
use crate::watch::Watch;

/// Enough rows for a neural network to run at full width.
const GAMES_AT_ONCE: usize = 256;

/// A function that is given a position, and picks one of its placements.
#[derive(Clone)]
pub(crate) struct Picker {
    pub(crate) name: String,
    pub(crate) function: Arc<Py<PyAny>>,
    pub(crate) watch: Arc<Watch>,
}

impl Picker {
    fn pick(&self, position: &Position) -> Option<Landing> {
        let (name, function) = (self.name.clone(), Arc::clone(&self.function));
        let position = Arc::new(*position);
        self.watch.call(move |py| {
            let answer = function.bind(py).call1((position::Position(Arc::clone(&position)),))?;
            let Ok(placement) = answer.cast::<position::Placement>() else {
                return Err(PyTypeError::new_err(format!(
                    "the bot `{name}` must return one of `position.placements`, and returned {}",
                    answer.repr()?
                )));
            };
            let placement = placement.get();
            match *placement.position == *position || position.moves().contains(&placement.landing) {
                true => Ok(placement.landing),
                false => Err(invalid(format!(
                    "the bot `{name}` returned {}, which is of another position and illegal in this one",
                    placement.__repr__()
                ))),
            }
        })
    }
}

impl balok_bots::Player for Picker {
    fn decide(
        &mut self,
        position: &Position,
        _: &mut dyn FnMut() -> bool,
    ) -> Result<Decision, NoMove> {
        let has_a_move = !position.moves().is_empty();
        let landing = has_a_move.then(|| self.pick(position).ok_or(NoMove::Stopped)).transpose()?;
        Ok(Decision::suggested(&self.name, position, landing.as_slice(), String::new()))
    }
}

impl Chooser for Picker {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn player(&self) -> Box<dyn balok_bots::Player> {
        Box::new(self.clone())
    }
}

/// A function that is given an array with a row for each placement, and scores them.
pub(crate) struct ArrayScorer {
    pub(crate) function: Arc<Py<PyAny>>,
    pub(crate) watch: Arc<Watch>,
    pub(crate) rules: Rules,
    /// Without them, it is given the boards after the placements.
    pub(crate) columns: Option<Mutex<Columns>>,
}

enum Rows {
    Features(Vec<f32>),
    Boards(Vec<i8>),
}

impl ArrayScorer {
    fn columns(&self) -> Option<MutexGuard<'_, Columns>> {
        self.columns.as_ref().map(|it| it.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn boards(&self, boards: impl ExactSizeIterator<Item = Board>) -> Rows {
        let (width, height) = (self.rules.field().width(), self.rules.field().height());
        let mut cells = vec![0; boards.len() * width * height];
        boards
            .zip(cells.chunks_mut(width * height))
            .for_each(|(board, cells)| fill_cells(&board, height, cells));
        Rows::Boards(cells)
    }

    fn ask(&self, rows: Rows, count: usize) -> Option<Vec<f64>> {
        let (function, size) = (Arc::clone(&self.function), self.rules.field());
        self.watch.call(move |py| {
            let array = match rows {
                Rows::Features(values) => {
                    let columns = values.len() / count;
                    values.into_pyarray(py).reshape([count, columns])?.into_any()
                }
                Rows::Boards(cells) => {
                    cells.into_pyarray(py).reshape([count, size.height(), size.width()])?.into_any()
                }
            };
            let answer = function.bind(py).call1((array,))?;
            let scores = py.import("balok._cells")?.call_method1("as_scores", (answer, count))?;
            Ok(scores.extract::<PyReadonlyArray1<'_, f64>>()?.as_array().to_vec())
        })
    }
}

impl Scorer for ArrayScorer {
    fn score(&self, position: &Position, moves: &[Afterstate]) -> Vec<f64> {
        let rows = match self.columns() {
            None => self.boards(moves.iter().map(|it| it.board)),
            Some(columns) => {
                let landings: Vec<_> = moves.iter().map(|it| it.landing).collect();
                let line = moves.first().filter(|_| self.rules.drops_only());
                Rows::Features(columns.of_moves(position, &landings, line))
            }
        };
        self.ask(rows, moves.len()).unwrap_or_else(|| vec![0.0; moves.len()])
    }

    fn games_at_once(&self) -> usize {
        GAMES_AT_ONCE
    }

    fn choose_in_each(&self, games: &[(&Board, Piece)]) -> Vec<Option<balok_core::Placement>> {
        let mut all = Vec::new();
        let rows = match self.columns() {
            None => {
                for (game, &(board, piece)) in games.iter().enumerate() {
                    board.placements(piece).for_each(|placement| all.push((game, placement)));
                }
                self.boards(all.iter().map(|&(game, placement)| {
                    let mut after = *games[game].0;
                    after.play(placement).expect("drops are legal");
                    after
                }))
            }
            Some(mut columns) => {
                let width = columns.names.len();
                let mut values = vec![0.0; games.len() * 4 * self.rules.size().width() * width];
                for (game, &(board, piece)) in games.iter().enumerate() {
                    columns.table.of_drops(board, piece, &mut values, |placement| {
                        all.push((game, placement));
                        all.len() - 1
                    });
                }
                values.truncate(all.len() * width);
                Rows::Features(values)
            }
        };
        let scores = if all.is_empty() { None } else { self.ask(rows, all.len()) };
        let mut best: Vec<Option<(f64, _)>> = vec![None; games.len()];
        for (&(game, placement), score) in all.iter().zip(scores.unwrap_or_default()) {
            if best[game].is_none_or(|(most, _)| score > most) {
                best[game] = Some((score, placement));
            }
        }
        best.into_iter().map(|best| best.map(|(_, placement)| placement)).collect()
    }
}
