//! What a learner sees of some games, as arrays with a row for each.

use balok_bots::{Drops, FeatureTable};
use balok_core::{Board, Landing, Piece, Position, Rules};
use numpy::{Element, IntoPyArray, PyArrayMethods};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::game::{Game, Kind, action_of_drop, actions, has_room_for_all};
use crate::arrays::{fill_cells, fill_drops};
use crate::features::{Wanted, observed_table_of};
use crate::values;

/// A modern placement's piece, rotation, column, top row and spin.
const PLACEMENT: usize = 5;
/// The number that stands for an empty hold.
const NO_PIECE: i64 = 7;

/// The observation's name, the features, and whether the learner has named a `preview`.
pub(super) type Sight = (String, Wanted, bool);

#[derive(Clone, Copy, PartialEq)]
enum View {
    Board,
    Features,
    Afterstates,
}

pub(super) struct Observer {
    pub(super) rules: Rules,
    pub(super) preview: usize,
    view: View,
    /// Whether the next pieces are part of the observation.
    shows_next: bool,
    pub(super) shows_opponent: bool,
    pub(super) table: Box<FeatureTable>,
    /// Each piece's mask on a board with room for all its drops.
    open_masks: [Vec<i8>; 7],
}

/// Arrays in the making. Those that a view lacks stay empty.
#[derive(Default)]
pub(super) struct Seen {
    games: usize,
    masks: Vec<i8>,
    cells: Vec<i8>,
    hidden: Vec<i8>,
    opponents: Vec<i8>,
    features: Vec<f32>,
    pieces: Vec<i64>,
    next: Vec<u8>,
    holds: Vec<i64>,
    /// Back-to-back, the combo, and the rows of garbage on their way.
    status: Vec<u8>,
    placements: Vec<i8>,
}

/// Adds so many zeros to a list, to be filled in.
#[inline]
fn grown<T: Clone + Default>(list: &mut Vec<T>, more: usize) -> &mut [T] {
    let old = list.len();
    list.resize(old + more, T::default());
    &mut list[old..]
}

impl Observer {
    pub(super) fn new(
        rules: Rules,
        preview: usize,
        (view, features, is_preview_asked_for): &Sight,
    ) -> PyResult<Self> {
        let views = [
            ("board", View::Board),
            ("features", View::Features),
            ("afterstates", View::Afterstates),
        ];
        let open_mask = |piece| {
            let mut mask = vec![0; actions(rules)];
            fill_drops(&Board::empty(rules.size()), piece, &mut mask);
            mask
        };
        let view = values::choice("observation", view, &views)?;
        Ok(Self {
            rules,
            preview,
            view,
            shows_next: preview > 0 && (view == View::Board || *is_preview_asked_for),
            shows_opponent: false,
            table: observed_table_of(features, rules)?,
            open_masks: Piece::ALL.map(open_mask),
        })
    }

    /// Room for so many games, so that no array is copied as it grows.
    pub(super) fn begin(&self, games: usize) -> PyResult<Seen> {
        let (actions, cells) =
            (actions(self.rules), self.rules.field().width() * self.rules.field().height());
        let mut seen = Seen::default();
        let room = match self.view {
            View::Board => seen.cells.try_reserve(games * cells),
            View::Features => seen.features.try_reserve(games * actions * self.table.names().len()),
            View::Afterstates => seen.cells.try_reserve(games * actions * cells),
        };
        match room.and_then(|()| seen.masks.try_reserve(games * actions)) {
            Ok(()) => Ok(seen),
            Err(_) => Err(PyMemoryError::new_err(format!(
                "there is no room for {games} such observations at once; ask for fewer"
            ))),
        }
    }

    #[inline]
    pub(super) fn add(&mut self, game: &Game, seen: &mut Seen) {
        let size = self.rules.size();
        if let Some(opponent) = game.opponent().filter(|_| self.shows_opponent) {
            let cells = grown(&mut seen.opponents, size.width() * size.height());
            fill_cells(opponent.board(), size.height(), cells);
        }
        // Classic games that go on have two quick ways, which list no moves.
        let drops = match &game.kind {
            Kind::Drops(drops) if !game.is_over && self.view != View::Afterstates => drops,
            _ => {
                return self.add_position(
                    &game.position(self.rules),
                    &game.moves(self.rules),
                    seen,
                );
            }
        };
        let (board, queue, actions) = (&drops.board, &drops.queue[..], actions(self.rules));
        self.add_pieces(board, queue, seen);
        let mask = grown(&mut seen.masks, actions);
        match self.view {
            View::Board if has_room_for_all(board) => {
                mask.copy_from_slice(&self.open_masks[queue[0] as usize])
            }
            View::Board => fill_drops(board, queue[0], mask),
            _ => {
                let table = grown(&mut seen.features, actions * self.table.names().len());
                self.table.of_drops(Drops { board, queue, earlier: None }, table, |placement| {
                    let action = action_of_drop(placement, size.width());
                    mask[action] = 1;
                    action
                });
            }
        }
    }

    /// What needs no moves.
    #[inline]
    fn add_pieces(&self, board: &Board, queue: &[Piece], seen: &mut Seen) {
        let size = self.rules.size();
        seen.games += 1;
        if self.view == View::Board {
            fill_cells(board, size.height(), grown(&mut seen.cells, size.width() * size.height()));
            seen.pieces.push(queue[0] as i64);
        }
        if self.shows_next {
            seen.next.extend(queue[1..].iter().take(self.preview).map(|&piece| piece as u8));
        }
    }

    /// `moves` are its legal actions, each with its move.
    pub(super) fn add_position(
        &self,
        position: &Position,
        moves: &[(usize, Landing)],
        seen: &mut Seen,
    ) {
        let (rules, size, actions) = (self.rules, self.rules.size(), actions(self.rules));
        self.add_pieces(position.board(), position.queue(), seen);
        let mask = grown(&mut seen.masks, actions);
        moves.iter().for_each(|&(action, _)| mask[action] = 1);
        match self.view {
            View::Board if rules.drops_only() => {}
            View::Board => {
                let pending = position.incoming().min(255) as u8;
                let (rows, columns) = (rules.hidden_rows(), position.board().columns().iter());
                let above =
                    Board::from_columns(rules.field(), columns.map(|it| it >> size.height()));
                fill_cells(&above, rows, grown(&mut seen.hidden, rows * size.width()));
                seen.holds.push(position.hold().map_or(NO_PIECE, |piece| piece as i64));
                seen.status.extend([
                    position.streak().back_to_back.into(),
                    position.streak().combo,
                    pending,
                ]);
                seen.status.extend(rules.counts_runs().then_some(position.streak().chain));
                let table =
                    grown(&mut seen.placements, actions * PLACEMENT).as_chunks_mut::<PLACEMENT>().0;
                for &(action, landing) in moves {
                    let (it, top) = (landing.placement, landing.placement.cells(size)[0].row);
                    table[action] = [
                        it.piece() as i8,
                        it.rotation().turns() as i8,
                        it.column() as i8,
                        top as i8,
                        landing.spin as i8,
                    ];
                }
            }
            View::Features => {
                let width = self.table.names().len();
                let landings: Vec<_> = moves.iter().map(|&(_, landing)| landing).collect();
                let (rows, table) = (
                    self.table.of_moves(position, &landings),
                    grown(&mut seen.features, actions * width),
                );
                for (&(action, _), row) in moves.iter().zip(rows.chunks(width)) {
                    table[action * width..][..width].copy_from_slice(row);
                }
            }
            View::Afterstates => {
                let height = rules.field().height();
                let area = size.width() * height;
                let boards = grown(&mut seen.cells, actions * area);
                for &(action, landing) in moves {
                    let mut after = *position.board();
                    after.play(landing.placement).expect("the move is legal");
                    fill_cells(&after, height, &mut boards[action * area..]);
                }
            }
        }
    }

    /// The observation, and the mask of legal actions.
    pub(super) fn finish<'py>(
        &self,
        py: Python<'py>,
        seen: Seen,
    ) -> PyResult<[Bound<'py, PyAny>; 2]> {
        let (games, actions, size) = (seen.games, actions(self.rules), self.rules.size());
        let (height, width) = (size.height(), size.width());
        let parts = PyDict::new(py);
        match self.view {
            View::Features => {
                let shape = [games, actions, self.table.names().len()];
                parts.set_item("features", array(py, seen.features, &shape)?)?;
            }
            View::Afterstates => {
                let shape = [games, actions, self.rules.field().height(), width];
                parts.set_item("afterstates", array(py, seen.cells, &shape)?)?;
            }
            View::Board => {
                parts.set_item("board", array(py, seen.cells, &[games, height, width])?)?;
                parts.set_item("piece", seen.pieces.into_pyarray(py))?;
            }
        }
        if self.shows_next {
            parts.set_item("next", array(py, seen.next, &[games, self.preview])?)?;
        }
        if self.view == View::Board && !self.rules.drops_only() {
            let (hidden, figures) =
                (self.rules.hidden_rows(), 3 + usize::from(self.rules.counts_runs()));
            parts.set_item("hidden", array(py, seen.hidden, &[games, hidden, width])?)?;
            parts.set_item("hold", seen.holds.into_pyarray(py))?;
            parts.set_item("status", array(py, seen.status, &[games, figures])?)?;
            parts.set_item(
                "placements",
                array(py, seen.placements, &[games, actions, PLACEMENT])?,
            )?;
        }
        if self.shows_opponent {
            parts.set_item("opponent", array(py, seen.opponents, &[games, height, width])?)?;
        }
        // An observation of one array needs no dict around it.
        let observation =
            if parts.len() == 1 { parts.values().get_item(0)? } else { parts.into_any() };
        Ok([observation, array(py, seen.masks, &[games, actions])?])
    }
}

fn array<'py, T: Element>(
    py: Python<'py>,
    values: Vec<T>,
    shape: &[usize],
) -> PyResult<Bound<'py, PyAny>> {
    Ok(values.into_pyarray(py).reshape(shape)?.into_any())
}
