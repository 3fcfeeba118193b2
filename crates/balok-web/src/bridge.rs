//! How values and failures cross over to the page.

use std::any::Any;

use balok_core::{Message, SizeError, TextError};
use balok_requests::Refusal;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::{JsError, JsValue};

use crate::words::Words;

/// A failure, in words for the reader.
#[derive(Debug, PartialEq)]
pub struct Problem(pub(crate) String);

/// The faults that have translations are told in the reader's language.
impl<E: std::error::Error + 'static> From<E> for Problem {
    fn from(cause: E) -> Self {
        let any: &dyn Any = &cause;
        let message = (any.downcast_ref::<Message>().cloned())
            .or_else(|| any.downcast_ref::<Refusal>().map(|it| it.cause.clone()))
            .or_else(|| any.downcast_ref::<TextError>().cloned().map(Message::from))
            .or_else(|| any.downcast_ref::<SizeError>().cloned().map(Message::from));
        Self(Words::now().narrator.translate(message.unwrap_or_else(|| cause.to_string().into())))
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
