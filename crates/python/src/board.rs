//! `balok.Board`.

use balok_coach::{Language, Narrator};
use balok_core::{Page, Size};
use balok_requests::{RulesRequest, Start};
use numpy::{IntoPyArray, PyArray2, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyType};

use crate::arrays::fill_cells;
use crate::values::{self, invalid};

/// As for a board file on the command line.
const LONGEST_TEXT: usize = 1 << 20;

/// A matrix of filled and empty cells. Row 0 is on top.
///
/// It is made from text, a file's path, a list of rows, an array or a fumen. The rows given sit on the
/// floor. Without a `size` such as `"10x20"`, an array of four rows or more keeps its shape. Anything
/// else is as wide as its rows, and at least 20 high.
///
/// >>> board = Board(["#...", "##.#"], size="4x4")
/// >>> board.heights
/// [2, 1, 0, 1]
/// >>> board == Board(board.cells)
/// True
#[pyclass(frozen, eq, hash, from_py_object, module = "balok")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    /// With as many hidden rows as the stack reaches into.
    pub(crate) whole: balok_core::Board,
    size: Size,
}

impl From<balok_core::Board> for Board {
    fn from(whole: balok_core::Board) -> Self {
        Self { whole, size: whole.size() }
    }
}

impl Board {
    /// A board that may have hidden rows above those of its size.
    pub(crate) fn in_view(board: &balok_core::Board, size: Size) -> Self {
        let needed = Size::new(size.width(), size.height().max(board.stack_height())).ok();
        Self { whole: needed.and_then(|it| board.resized(it)).expect("the stack fits"), size }
    }

    fn read(source: &Bound<'_, PyAny>, size: Option<Size>) -> PyResult<Self> {
        let asked = RulesRequest { size, ..RulesRequest::default() };
        Ok(start_of(source, None, &asked)?.page.board.into())
    }
}

/// Where a request starts from: a `Board`, or anything that makes one. Notes become warnings.
pub(crate) fn start_of(
    source: &Bound<'_, PyAny>,
    page: Option<u64>,
    asked: &RulesRequest,
) -> PyResult<Start> {
    if let Ok(board) = source.cast::<Board>() {
        return Start::of(Page::new(board.get().whole), asked).map_err(invalid);
    }
    // No rows sit on the floor.
    if source.cast::<PyList>().is_ok_and(|rows| rows.is_empty()) {
        return Start::of(Page::new(balok_core::Board::empty(asked.size())), asked)
            .map_err(invalid);
    }
    let text = text_of(source)?;
    if text.parse::<Size>().is_ok() {
        return Err(invalid(format!("{text:?} is a size; for an empty board, use `size`")));
    }
    // Under modern rules an array may have the hidden rows too, so its shape is not the size.
    let own = size_of_array(source, asked.size)?.filter(|_| asked.rule_set.hidden_rows() == 0);
    let asked = RulesRequest { size: own.or(asked.size), ..*asked };
    let start = Start::read(&text, page, &asked, &Narrator::new(Language::English));
    let start = start.map_err(invalid)?;
    start.notes.iter().try_for_each(|note| values::warn(source.py(), note))?;
    Ok(start)
}

/// The size that an array has by its shape, unless another is asked for.
fn size_of_array(source: &Bound<'_, PyAny>, asked: Option<Size>) -> PyResult<Option<Size>> {
    let shape = source.getattr("shape").and_then(|shape| shape.extract::<[usize; 2]>());
    match (shape, asked) {
        (Ok([rows, columns]), Some(size)) if columns != size.width() => Err(invalid(format!(
            "an array of {rows} rows and {columns} columns does not fit {size}, whose width comes first"
        ))),
        (Ok([rows, columns]), None) => Ok(Size::new(columns, rows).ok()),
        _ => Ok(None),
    }
}

/// `balok._cells` puts it in rows, since NumPy knows the many kinds of matrix.
fn text_of(source: &Bound<'_, PyAny>) -> PyResult<String> {
    let cells = source.py().import("balok._cells")?;
    let text = cells.call_method1("as_text", (source, LONGEST_TEXT + 1))?;
    let bytes = text.extract::<&[u8]>()?;
    if bytes.len() > LONGEST_TEXT {
        return Err(invalid("a board's text has at most 1 MiB"));
    }
    balok_requests::text_of(bytes).map_err(invalid)
}

#[pymethods]
impl Board {
    #[new]
    #[pyo3(signature = (source = None, size = None))]
    fn new(source: Option<&Bound<'_, PyAny>>, size: Option<&Bound<'_, PyAny>>) -> PyResult<Self> {
        let size = values::size(size)?;
        match source {
            Some(source) => Self::read(source, size),
            None => Ok(balok_core::Board::empty(size.unwrap_or(Size::CLASSIC)).into()),
        }
    }

    /// The number of columns.
    #[getter]
    fn width(&self) -> usize {
        self.size.width()
    }

    /// The number of rows.
    #[getter]
    fn height(&self) -> usize {
        self.size.height()
    }

    /// Each column's height, from the left. Cells in hidden rows count.
    #[getter]
    fn heights(&self) -> Vec<usize> {
        (0..self.width()).map(|x| self.whole.column_height(x)).collect()
    }

    /// Every row, top first, in `.` and `#`.
    #[getter]
    fn rows(&self) -> Vec<String> {
        self.whole.rows().skip(self.hidden().len()).collect()
    }

    /// Under modern rules, the rows above those that have any cell, top first. There is seldom one.
    #[getter]
    fn hidden(&self) -> Vec<String> {
        self.whole.rows().take(self.whole.size().height() - self.height()).collect()
    }

    /// A new array of `height` rows and `width` columns, with 1 for a filled cell.
    #[getter]
    fn cells<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<i8>>> {
        let mut cells = vec![0; self.width() * self.height()];
        fill_cells(&self.whole, self.height(), &mut cells);
        cells.into_pyarray(py).reshape([self.height(), self.width()])
    }

    #[pyo3(signature = (dtype = None, copy = None))]
    fn __array__<'py>(
        &self,
        py: Python<'py>,
        dtype: Option<Bound<'py, PyAny>>,
        copy: Option<bool>,
    ) -> PyResult<Bound<'py, PyAny>> {
        if copy == Some(false) {
            return Err(invalid("a board's cells are always a new array"));
        }
        py.import("numpy")?.call_method1("asarray", (self.cells(py)?, dtype))
    }

    fn __str__(&self) -> String {
        self.rows().join("\n")
    }

    fn __repr__(&self) -> String {
        let rows = self.whole.stack_rows();
        let rows = if rows.is_empty() { String::new() } else { format!("{rows:?}, ") };
        format!("Board({rows}size=\"{}\")", self.whole.size())
    }

    fn _repr_svg_(&self) -> String {
        Narrator::new(Language::English).board_svg(&self.whole, self.size, None)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String, String)) {
        (
            py.get_type::<Self>(),
            (self.whole.rows().collect::<Vec<_>>().join("\n"), self.whole.size().to_string()),
        )
    }
}
