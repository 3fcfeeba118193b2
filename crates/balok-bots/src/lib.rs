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
//!
//! # The source
//!
//! Start in `greedy`. Each folder uses only those above it.
//!
//! | Folder | Holds |
//! |---|---|
//! | `greedy` | The method: every placement, its features, the four priorities, and the best one now |
//! | `evaluator` | Any priorities, weights and formulas, in plain code |
//! | `search` | Planning over next pieces: previews, four plain searches, and the exact one |
//! | `fast` | Kernels, which make an evaluator's moves sooner |
//! | `survivor`, `striker` | The two bots that have searches of their own |
//! | `candidate` | One move that was tried |
//! | `method` | How each kind of bot ranks its candidates |
//! | `bot` | A method with a name: built in, or from a file |
//! | `decision` | The record of a choice |
//! | `engine` | Playing many pieces |

// So that tests inside the crate can share code with those outside.
#[cfg(test)]
extern crate self as balok_bots;

mod bot;
mod candidate;
mod decision;
mod engine;
mod evaluator;
mod fast;
mod greedy;
mod method;
mod names;
mod search;
mod striker;
mod survivor;

pub use bot::{Bot, Change};
pub use candidate::{Candidate, Criterion, Loss, Share, Verdict};
pub use decision::{Decision, NoMove, Player};
pub use engine::{Engine, Population};
pub use evaluator::{Effects, Evaluator, Priorities, Term, WeightError};
pub use fast::{Batch, Drops, FeatureTable, Kernel, Reward, Run};
pub use greedy::{Feature, Features, Priority};
pub use method::{Afterstate, Custom, Limits, Method, Scorer};
pub use names::NameError;
pub use search::{
    Attempt, BestPlan, Branch, DropPlan, Found, LONGEST_PREVIEW, Search, Slip, SoFar,
};
pub use striker::{Aspect, AspectWeightError, Goal, Striker};
pub use survivor::{Model, ModelError, Survivor};

/// The parts of a [`Survivor`] that it takes to train a model, or to gauge the risk of a board.
pub mod training {
    pub use crate::survivor::inputs::{Active, input_count, shared_start};
    pub use crate::survivor::model::new_model;
    pub use crate::survivor::network::{
        CEILING, FIRST, GAIN, LEAK, LOG_STEPS, Network, Row, SECOND, UNIT, WEIGHT,
    };
    pub use crate::survivor::search::{
        Guide, Prospect, Scratch, SearchEffort, Thinker, is_roomy, rows_with_holes,
    };
}
