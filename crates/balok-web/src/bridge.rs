//! How values and failures cross over to the page.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::{JsError, JsValue};

/// A failure, in words for the reader.
#[derive(Debug, PartialEq)]
pub struct Problem(pub(crate) String);

impl<E: std::error::Error> From<E> for Problem {
    fn from(cause: E) -> Self {
        Self(cause.to_string())
    }
}

/// The page gets it as an `Error` that is thrown.
impl From<Problem> for JsValue {
    fn from(problem: Problem) -> Self {
        JsError::new(&problem.0).into()
    }
}

pub(crate) type Result<T> = std::result::Result<T, Problem>;

pub(crate) fn send<T: Serialize + Tsify>(value: &T) -> Result<Ts<T>> {
    Ok(value.into_ts()?)
}
