//! What the command line, Python and the web page can be asked. Each request is a plain struct with one
//! check and one set of defaults, so a front end only parses, calls and draws.
//!
//! A request's fields are the flags of its command, and its comments are their help. Python fills the
//! same fields by name. This crate changes with the front ends, and is no part of the API.
//!
//! ```
//! use balok_coach::{Language, Narrator};
//! use balok_core::Piece;
//! use balok_requests::{Explain, Start};
//!
//! let mut request = Explain::default();
//! request.pieces.piece = Some(Piece::O);
//! let start = Start::read("####..####", None, &request.rules, &Narrator::new(Language::English))?;
//! assert_eq!(request.position(&start)?.rules().size().width(), 10);
//!
//! request.pieces.hold = Some(Piece::I);
//! assert_eq!(request.position(&start).unwrap_err().field, "hold");
//! # Ok::<(), balok_requests::Refusal>(())
//! ```

/// A message of the `phrases` of whatever tells of a result.
macro_rules! say {
    ($teller:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $teller.phrases.say($id, &[$((stringify!($name), &$value)),*])
    };
}

mod bots;
pub mod csv;
mod diagnose;
mod explain;
#[cfg(feature = "clap")]
pub mod flags;
pub mod html;
mod pieces;
mod refusal;
pub mod report;
mod rules;
mod simulate;
mod solve;
mod start;
mod text;

pub use bots::{check_fit, check_is_text, read_bot, text_of};
pub use diagnose::{Account, Diagnose};
pub use explain::Explain;
pub use pieces::{Letters, PiecesRequest};
pub use refusal::Refusal;
pub use rules::{GoalRequest, RulesRequest, preview_under};
pub use simulate::{Games, MOST_PIECES_TO_A_GOAL, Simulate};
pub use solve::Solve;
pub use start::{ReadPage, Start};
