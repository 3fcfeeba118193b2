//! Bots that try every placement, take the best one now, and keep their reasons.
//!
//! Ask a bot for a move, and why the runner-up lost:
//!
//! ```
//! use balok_bots::{Bot, Priority, Verdict};
//! use balok_core::{Piece, read_board};
//!
//! let board = read_board("###...####", None)?.board;
//! let decision = Bot::default().decide(&board, Piece::L);
//! let (best, second) = (decision.choice().unwrap(), decision.runner_up().unwrap());
//! assert_eq!(decision.candidates()[best].placement.column(), 3);
//! assert!(matches!(decision.verdict(best, second), Verdict::Priority(Priority::Lines, _)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Play the same moves at full speed:
//!
//! ```
//! use balok_bots::{Bot, Engine, Kernel};
//! use balok_core::{Board, Randomizer, Size};
//!
//! let bot = Bot::built_in("dellacherie").unwrap();
//! let pieces: Vec<_> = Randomizer::uniform(7, 0).take(1000).collect();
//! let mut board = Board::empty(Size::CLASSIC);
//! let run = Engine::new(&bot, Size::CLASSIC, Kernel::Auto).play(&mut board, &pieces);
//! assert_eq!((run.pieces, run.topped_out), (1000, false));
//! ```
//!
//! To write a bot of your own, implement [`Scorer`].

mod bot;
mod bot_file;
mod built_in;
mod decision;
mod engine;
mod feature;
mod feature_table;
mod formula;
mod goal;
mod hand;
mod kernel;
mod limits;
mod lookahead;
mod measure;
mod method;
mod names;
mod orders;
mod player;
mod priorities;
mod priority;
mod risk;
mod scorer;
mod sheet;
mod short_sort;
mod striker;
mod tries;
mod ways;
mod weights;

pub use bot::Bot;
pub use decision::{Candidate, Criterion, Decision, Gain, Loss, Share, Term, Verdict};
pub use engine::{Engine, Kernel};
pub use feature::{Feature, Features};
pub use formula::{Aim, Formulas};
pub use goal::Goal;
pub use hand::{Hand, Run};
pub use limits::Limits;
pub use method::Method;
pub use names::NameError;
pub use player::{NoMove, Player};
pub use priorities::Priorities;
pub use priority::Priority;
pub use risk::{Model, ModelError, Survivor};
pub use scorer::{Afterstate, Custom, Scorer};
pub use striker::{Aspect, AspectWeightError, Striker};
pub use weights::{WeightError, Weights};

/// What Balok's other crates need for learning. It is no part of the API.
#[doc(hidden)]
pub mod training {
    pub use crate::feature_table::FeatureTable;
    pub use crate::risk::guide;
    pub use crate::risk::inputs::{Active, input_count};
    pub use crate::risk::model::new_model;
    pub use crate::risk::network::{
        CEILING, FIRST, GAIN, LEAK, LOG_STEPS, Network, Row, SECOND, UNIT, WEIGHT,
    };
    pub use crate::risk::search::{Effort, Prospect, Scratch, Thinker, is_roomy, rows_with_holes};
}
