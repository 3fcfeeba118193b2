//! `balok.Position`.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use balok_bots::{Bot, Method};
use balok_coach::{Language, Narrator};
use balok_core::{Landing, Piece, Rules, Streak, read_pieces};
use balok_requests::Explain;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::board::{Board, start_of};
use crate::placement::Placement;
use crate::values::{self, invalid};

/// All that a player knows when a piece enters. It never changes, and can be hashed and pickled.
///
/// It takes what `explain` takes, but for the bot and the language. `bag` is what is left in it after the queue.
///
/// >>> position = Position(["####..####"], "O", next="T")
/// >>> after = position.play(position.placements[4])
/// >>> after.piece, after.board.heights[3:6]
/// ('T', [0, 1, 1])
#[pyclass(frozen, eq, module = "balok")]
#[derive(PartialEq)]
pub(crate) struct Position(pub(crate) Arc<balok_core::Position>);

/// What a pickle keeps, after its version: the rules, the columns, the pieces, the chains and the garbage.
type Stored = (String, Vec<u64>, StoredPieces, (bool, u8, u8), (u32, u64, Option<u64>, u32));

/// The queue, the hold, whether it can be used, and what is left in the bag.
type StoredPieces = (String, Option<char>, bool, Option<String>);

const PICKLE_VERSION: u64 = 1;

/// What the built-in `survivor` makes of a position's board.
pub(crate) fn risk_of(position: &balok_core::Position) -> Option<f64> {
    let bot = Bot::built_in("survivor").ok()?;
    let Method::Survivor(survivor) = bot.method() else { return None };
    survivor.risk_of(position.board(), position.rules().size())
}

impl Position {
    /// The move of a placement, which may be one of another position.
    pub(crate) fn landing_of(&self, placement: &Placement) -> Option<Landing> {
        let is_own = Arc::ptr_eq(&placement.position, &self.0) || placement.position == self.0;
        (is_own || self.0.moves().contains(&placement.landing)).then_some(placement.landing)
    }
}

#[pymethods]
impl Position {
    #[new]
    #[pyo3(signature = (board, piece = None, *, bag = None, **options))]
    fn new(
        board: &Bound<'_, PyAny>,
        piece: Option<&Bound<'_, PyAny>>,
        bag: Option<&str>,
        options: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        let checked =
            board.py().import("balok._cells")?.call_method("as_fields", (piece,), options)?;
        let (fields, page): (Bound<'_, PyDict>, Option<u64>) = checked.extract()?;
        let request = values::request::<Explain>(&fields)?;
        let position = request.position(&start_of(board, page, &request.rules)?);
        let position = position.map_err(invalid)?;
        Ok(Self(Arc::new(match bag {
            Some(_) if !position.rules().has_bag() => {
                return Err(invalid("`bag` is for rules that deal bags of seven"));
            }
            Some(left) => position.with_bag(read_pieces(left).map_err(invalid)?),
            None => position,
        })))
    }

    /// The rules' text, without their size and goal.
    #[getter]
    fn rules(&self) -> String {
        self.0.rules().rule_set().to_string()
    }

    /// The board.
    #[getter]
    fn board(&self) -> Board {
        Board::in_view(self.0.board(), self.0.rules().size())
    }

    /// The letters of the piece in play and of the next ones in view.
    #[getter]
    fn queue(&self) -> String {
        Piece::letters(self.0.queue())
    }

    /// The letter of the piece in play, which is empty once the queue has been played out.
    #[getter]
    fn piece(&self) -> String {
        Piece::letters(self.0.queue().get(..1).unwrap_or_default())
    }

    /// The letters of the next pieces in view.
    #[getter]
    fn next(&self) -> String {
        Piece::letters(self.0.queue().get(1..).unwrap_or_default())
    }

    /// The letter of the held piece, if there is one.
    #[getter]
    fn hold(&self) -> Option<char> {
        self.0.hold().map(Piece::letter)
    }

    /// The letters that are left in the bag after the queue, where those are known.
    #[getter]
    fn bag(&self) -> Option<String> {
        self.0.bag().map(|left| Piece::letters(&left))
    }

    /// How many pieces in a row have cleared rows.
    #[getter]
    fn combo(&self) -> u8 {
        self.0.streak().combo
    }

    /// Whether the last clear was a quad or a spin.
    #[getter]
    fn back_to_back(&self) -> bool {
        self.0.streak().back_to_back
    }

    /// Under `tetrio` rules, how many clears in a row have earned the back-to-back bonus.
    #[getter]
    fn chain(&self) -> u8 {
        self.0.streak().chain
    }

    /// The rows of garbage that are on their way.
    #[getter]
    fn incoming(&self) -> u32 {
        self.0.incoming()
    }

    /// The rows that are left to clear, for a goal that ends after some.
    #[getter]
    fn rows_to_go(&self) -> Option<u64> {
        self.0.rows_to_go()
    }

    /// The risk of topping out soon from its board, as `survivor` sees it, or `None` for a width that
    /// has no model. It compares boards, and is too hopeful as a probability.
    #[getter]
    fn risk(&self) -> Option<f64> {
        risk_of(&self.0)
    }

    /// Every legal move, by rotation and then from left to right. There is none if nothing fits, or the
    /// queue is empty.
    #[getter]
    fn placements(&self) -> Vec<Placement> {
        self.0.moves().into_iter().map(|landing| Placement::new(&self.0, landing)).collect()
    }

    /// The position after one of its placements, with a shorter queue. Its attack cancels garbage that is
    /// on its way. The rest does not rise, since its holes are not known.
    fn play(&self, placement: &Placement) -> PyResult<Self> {
        let landing = self.landing_of(placement).ok_or_else(|| {
            invalid(format!(
                "{} is of another position, and illegal in this one",
                placement.__repr__()
            ))
        })?;
        let mut after = *self.0;
        after.play(landing).map_err(invalid)?;
        Ok(Self(Arc::new(after)))
    }

    /// The same position with some more pieces at the end of its queue.
    fn reveal(&self, pieces: &Bound<'_, PyAny>) -> PyResult<Self> {
        let (mut position, most) = (*self.0, balok_core::Position::LONGEST_QUEUE);
        let letters =
            pieces.py().import("balok._cells")?.call_method1("as_letters", ("pieces", pieces))?;
        let pieces = read_pieces(letters.extract()?).map_err(invalid)?;
        if position.queue().len() + pieces.len() > most {
            return Err(invalid(format!("a queue has at most {most} pieces")));
        }
        pieces.into_iter().for_each(|piece| position.reveal(piece));
        Ok(Self(Arc::new(position)))
    }

    fn __hash__(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        (self.0.board().columns(), self.0.queue(), self.0.hold(), self.combo()).hash(&mut hasher);
        hasher.finish()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (u64, Stored))> {
        let it = &self.0;
        let stored = (
            it.rules().to_string(),
            it.board().columns().to_vec(),
            (self.queue(), self.hold(), it.may_hold(), self.bag()),
            (self.back_to_back(), self.combo(), self.chain()),
            (it.incoming(), it.garbage_rows(), it.rows_to_go(), it.late_time()),
        );
        Ok((py.get_type::<Self>().getattr("_restored")?, (PICKLE_VERSION, stored)))
    }

    #[staticmethod]
    fn _restored(version: u64, stored: &Bound<'_, PyAny>) -> PyResult<Self> {
        if version > PICKLE_VERSION {
            return Err(invalid("this pickle of a position needs a newer Balok"));
        }
        let (rules, columns, pieces, chains, garbage): Stored = stored.extract()?;
        let ((queue, hold, may_hold, bag), (back_to_back, combo, chain)) = (pieces, chains);
        let (incoming, garbage_rows, rows_to_go, time) = garbage;
        let rules: Rules = rules.parse().map_err(invalid)?;
        let board = balok_core::Board::from_columns(rules.field(), columns);
        let mut position =
            balok_core::Position::new(rules, &board, &read_pieces(&queue).map_err(invalid)?)
                .with_hold(hold.and_then(Piece::from_letter))
                .with_streak(Streak::new(back_to_back, combo).with_chain(chain))
                .with_incoming(incoming)
                .with_garbage_rows(garbage_rows)
                .with_rows_to_go(rows_to_go)
                .with_time(time.into());
        if let Some(bag) = bag {
            position = position.with_bag(read_pieces(&bag).map_err(invalid)?);
        }
        Ok(Self(Arc::new(if may_hold { position } else { position.with_hold_used() })))
    }

    fn __repr__(&self) -> String {
        let piece = self.0.queue().first().map_or("no piece".into(), |it| format!("the {it}"));
        format!("<Position: {piece} on {}>", self.0.rules().size())
    }

    fn _repr_svg_(&self) -> String {
        Narrator::new(Language::English).board_svg(self.0.board(), self.0.rules().size(), None)
    }
}
