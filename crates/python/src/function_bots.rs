//! Python functions as bots. A bot cannot fail, so an exception goes to the [`Watch`], which ends the work.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use balok_bots::{Afterstate, Decision, Drops, FeatureTable, NoMove, Scorer};
use balok_core::{Board, Landing, Position, Rules};
use balok_lab::Chooser;
use numpy::{IntoPyArray, PyArrayMethods, PyReadonlyArray1};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use crate::arrays::fill_cells;
use crate::placement::Placement;
use crate::position;
use crate::values::invalid;
use crate::watch::Watch;

/// Enough rows for a neural network to run at full width.
pub(crate) const GAMES_AT_ONCE: usize = 256;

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
            let Ok(placement) = answer.cast::<Placement>() else {
                return Err(PyTypeError::new_err(format!(
                    "the bot `{name}` must return one of `position.placements`, and returned {}",
                    answer.repr()?
                )));
            };
            let placement = placement.get();
            position::Position(position).landing_of(placement).ok_or_else(|| {
                invalid(format!(
                    "the bot `{name}` returned {}, which is of another position and illegal in this one",
                    placement.__repr__()
                ))
            })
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
    /// Without one, it is given the boards after the placements.
    pub(crate) table: Option<Mutex<Box<FeatureTable>>>,
}

enum Rows {
    Features(Vec<f32>),
    Boards(Vec<i8>),
}

impl ArrayScorer {
    fn table(&self) -> Option<MutexGuard<'_, Box<FeatureTable>>> {
        self.table.as_ref().map(|it| it.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// The first of the moves that it scores highest in each position, from one call.
    pub(crate) fn choose_in_each(&self, positions: &[Position]) -> Vec<Option<Landing>> {
        let moves: Vec<Vec<Landing>> = positions.iter().map(Position::moves).collect();
        let each: Vec<_> = positions.iter().zip(moves.iter().map(Vec::as_slice)).collect();
        let mut scores = self.scores_of(&each).into_iter();
        let best = |moves: &Vec<Landing>| {
            let scored = moves.iter().copied().zip(scores.by_ref());
            scored.reduce(|best, it| if it.1 > best.1 { it } else { best }).map(|it| it.0)
        };
        moves.iter().map(best).collect()
    }

    fn scores_of(&self, each: &[(&Position, &[Landing])]) -> Vec<f64> {
        let all = each.iter().flat_map(|&(position, moves)| {
            moves.iter().map(move |it| (position.board(), it.placement))
        });
        let rows = match self.table() {
            None => self.boards(&Vec::from_iter(all.clone())),
            Some(table) => Rows::Features(
                each.iter().flat_map(|(it, moves)| table.of_moves(it, moves)).collect(),
            ),
        };
        self.ask(rows, all.count())
    }

    /// The boards that some legal placements leave.
    fn boards(&self, moves: &[(&Board, balok_core::Placement)]) -> Rows {
        let (width, height) = (self.rules.field().width(), self.rules.field().height());
        let mut cells = vec![0; moves.len() * width * height];
        for (&(&(mut board), placement), cells) in
            moves.iter().zip(cells.chunks_mut(width * height))
        {
            board.play(placement).expect("the placement is legal");
            fill_cells(&board, height, cells);
        }
        Rows::Boards(cells)
    }

    /// After an exception the scores are all 0, and the work is about to end.
    fn ask(&self, rows: Rows, count: usize) -> Vec<f64> {
        let (function, size) = (Arc::clone(&self.function), self.rules.field());
        let call = move |py: Python<'_>| {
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
        };
        (count > 0).then(|| self.watch.call(call)).flatten().unwrap_or_else(|| vec![0.0; count])
    }
}

impl Scorer for ArrayScorer {
    fn score(&self, position: &Position, moves: &[Afterstate]) -> Vec<f64> {
        self.scores_of(&[(position, &Vec::from_iter(moves.iter().map(|it| it.landing)))])
    }

    fn games_at_once(&self) -> usize {
        GAMES_AT_ONCE
    }

    fn score_drops(&self, each: &[Drops<'_>]) -> Vec<Vec<(balok_core::Placement, f64)>> {
        let (most, mut count) = (4 * self.rules.size().width(), 0);
        let mut scored: Vec<Vec<_>> = each.iter().map(|_| Vec::with_capacity(most)).collect();
        let rows = match self.table() {
            None => {
                let mut all = Vec::new();
                for (Drops { board, queue, .. }, own) in each.iter().zip(&mut scored) {
                    own.extend(board.placements(queue[0]).map(|it| (it, 0.0)));
                    all.extend(own.iter().map(|it| (*board, it.0)));
                }
                count = all.len();
                self.boards(&all)
            }
            Some(mut table) => {
                let columns = table.names().len();
                let mut values = vec![0.0; each.len() * most * columns];
                for (&drops, own) in each.iter().zip(&mut scored) {
                    table.of_drops(drops, &mut values, |placement| {
                        own.push((placement, 0.0));
                        count += 1;
                        count - 1
                    });
                }
                values.truncate(count * columns);
                Rows::Features(values)
            }
        };
        let mut scores = &self.ask(rows, count)[..];
        for own in &mut scored {
            own.iter_mut().zip(scores).for_each(|(it, &score)| it.1 = score);
            scores = &scores[own.len()..];
        }
        scored
    }
}
