//! Python's plain values as Balok's, with a `ValueError` that names any fault.

use std::ffi::CString;
use std::fmt::Display;

use balok_core::{Message, Piece, Rules, Size};
use pyo3::exceptions::{PyUserWarning, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyFloat};
use serde::de::DeserializeOwned;
use serde_json::Value;

pub(crate) fn invalid(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub(crate) fn forfeit(bot: &str, cause: &Message) -> PyErr {
    invalid(format!("`{bot}` forfeits: {cause}"))
}

pub(crate) fn warn(py: Python<'_>, note: &str) -> PyResult<()> {
    PyErr::warn(py, &py.get_type::<PyUserWarning>(), &CString::new(note)?, 2)
}

/// A request from its fields by name. Those that are `None` keep their defaults.
pub(crate) fn request<T: DeserializeOwned>(fields: &Bound<'_, PyDict>) -> PyResult<T> {
    let given = fields.iter().filter(|(_, value)| !value.is_none()).map(|(name, value)| {
        let name: String = name.extract()?;
        let value: Value = match value.extract::<u64>() {
            _ if name == "size" => size(Some(&value))?.map(|it| it.to_string()).into(),
            _ if value.is_instance_of::<PyBool>() => value.is_truthy()?.into(),
            _ if value.is_instance_of::<PyFloat>() => value.extract::<f64>()?.into(),
            Ok(number) => number.into(),
            Err(_) => value.str()?.to_string().into(),
        };
        Ok((name, value))
    });
    serde_json::from_value(Value::Object(given.collect::<PyResult<_>>()?)).map_err(invalid)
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

pub(crate) fn piece(letter: &str) -> PyResult<Piece> {
    letter.parse().map_err(invalid)
}

/// One of a few names.
pub(crate) fn choice<T: Copy>(what: &str, name: &str, options: &[(&str, T)]) -> PyResult<T> {
    let found = options.iter().find(|(own, _)| *own == name).map(|&(_, value)| value);
    found.ok_or_else(|| {
        let names: Vec<String> = options.iter().map(|(name, _)| format!("{name:?}")).collect();
        invalid(format!("there is no {what} {name:?}; choose from {}", names.join(", ")))
    })
}
