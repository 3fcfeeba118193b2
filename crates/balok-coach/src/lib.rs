//! A bot's decision as sentences and figures, in English and Indonesian.
//!
//! Nothing here chooses a move: it presents a [`Decision`](balok_bots::Decision), and what can
//! be seen on its boards.
//!
//! ```
//! use balok_bots::Bot;
//! use balok_coach::{Language, Narrator};
//! use balok_core::{Piece, read_board};
//!
//! let board = read_board("####..####", None)?.board;
//! let decision = Bot::default().decide(&board, Piece::O);
//! assert_eq!(
//!     Narrator::new(Language::English).reason(&decision),
//!     "Column 4 completes one row, and column 0 completes none.",
//! );
//! # Ok::<(), balok_core::TextError>(())
//! ```

mod advice;
mod best;
mod figure;
mod fumen;
mod grading;
mod key;
mod language;
mod moves;
mod narrator;
mod passage;
mod phrasebook;
mod presses;
mod reason;
mod second_looks;
mod shares;
mod steps;
mod summary;
mod sweeps;
mod tables;
mod translation;
mod why_not;

pub use advice::{Advice, Author, PerfectClearFate, Plan, PlanStep, Plans};
pub use figure::{Figure, piece_colour};
pub use grading::{Grade, Judgement, as_coach, usual_coach};
pub use language::{Language, ParseLanguageError, clock};
pub use narrator::Narrator;
pub use passage::{Panel, Part};
pub use phrasebook::Phrasebook;
pub use steps::{Stage, Step};
pub use summary::{Habit, Mark, Summary};
pub use tables::{ContestRow, Emphasis};
pub use why_not::WhyNot;
