//! Python's plain values as Balok's, with a `ValueError` that names any fault.

use std::ffi::CString;
use std::fmt::Display;

use balok_bots::Engine;
use balok_core::{Piece, Position, Rules, Size, read_pieces};
use pyo3::exceptions::{PyUserWarning, PyValueError};
use pyo3::prelude::*;

pub(crate) fn invalid(cause: impl Display) -> PyErr {
    PyValueError::new_err(with_keywords(&cause.to_string()))
}

pub(crate) fn warn(py: Python<'_>, note: &str) -> PyResult<()> {
    PyErr::warn(py, &py.get_type::<PyUserWarning>(), &CString::new(with_keywords(note))?, 2)
}

/// The library's advice names the one flag that it needs, and here that is a keyword.
fn with_keywords(advice: &str) -> String {
    advice.replace("--size", "`size`")
}

/// Rules by their text, on their own size unless another is given.
pub(crate) fn rules(text: &str, size: Option<Size>) -> PyResult<Rules> {
    let rules = text.parse::<Rules>().map_err(invalid)?;
    rules.with_size(size.unwrap_or(rules.size())).map_err(invalid)
}

/// A size as `"10x20"` or `(10, 20)`.
pub(crate) fn size(value: Option<&Bound<'_, PyAny>>) -> PyResult<Option<Size>> {
    let Some(value) = value.filter(|it| !it.is_none()) else { return Ok(None) };
    let text = match value.extract::<[i64; 2]>() {
        Ok([width, height]) => format!("{width}x{height}"),
        Err(_) => value.str()?.to_string(),
    };
    text.parse().map(Some).map_err(invalid)
}

pub(crate) fn pieces(letters: &str) -> PyResult<Vec<Piece>> {
    let pieces = read_pieces(letters).map_err(invalid)?;
    match pieces.len() < Position::LONGEST_QUEUE {
        true => Ok(pieces),
        false => Err(invalid(format!("expected fewer than {} pieces", Position::LONGEST_QUEUE))),
    }
}

pub(crate) fn piece(letter: &str) -> PyResult<Piece> {
    match pieces(letter)?[..] {
        [piece] => Ok(piece),
        _ => Err(invalid(format!(
            "expected one of the letters I, O, T, S, Z, J and L, not {letter:?}"
        ))),
    }
}

/// The next pieces that a bot sees.
pub(crate) fn preview(rules: Rules, asked: Option<usize>) -> PyResult<usize> {
    match (rules.drops_only(), asked) {
        (true, Some(pieces)) if pieces > Engine::LONGEST_PREVIEW => {
            Err(invalid(format!("a preview has at most {} pieces", Engine::LONGEST_PREVIEW)))
        }
        (true, _) => Ok(asked.unwrap_or(0)),
        (false, Some(pieces)) if pieces != rules.previews() => Err(invalid(format!(
            "these rules always show {} next pieces; leave out `preview`",
            rules.previews()
        ))),
        (false, _) => Ok(rules.previews()),
    }
}

/// One of a few names.
pub(crate) fn choice<T: Copy>(what: &str, name: &str, options: &[(&str, T)]) -> PyResult<T> {
    let found = options.iter().find(|(own, _)| *own == name).map(|&(_, value)| value);
    found.ok_or_else(|| {
        let names: Vec<String> = options.iter().map(|(name, _)| format!("{name:?}")).collect();
        invalid(format!("there is no {what} {name:?}; choose from {}", names.join(", ")))
    })
}
