//! The engine as the web page calls it. The page draws and takes input; every rule, move and
//! sentence comes from here. The page's TypeScript types are generated from these.
//!
//! It is no public API: the page and this crate are built together.

#![allow(unreachable_pub, reason = "wasm-bindgen exports what is `pub`, from any module")]

mod analysis;
mod catalogue;
mod experiment;
mod link;
mod models;
mod new_game;
mod paste;
mod review;
mod session;
mod setup;
mod shapes;
mod words;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::JsError;

/// A failure, in words for the reader.
#[derive(Debug, PartialEq)]
pub struct Problem(String);

impl<E: std::error::Error> From<E> for Problem {
    fn from(cause: E) -> Self {
        Self(cause.to_string())
    }
}

/// The page gets it as an `Error` that is thrown.
impl From<Problem> for wasm_bindgen::JsValue {
    fn from(problem: Problem) -> Self {
        JsError::new(&problem.0).into()
    }
}

type Result<T> = std::result::Result<T, Problem>;

fn send<T: Serialize + Tsify>(value: &T) -> Result<Ts<T>> {
    Ok(value.into_ts()?)
}
