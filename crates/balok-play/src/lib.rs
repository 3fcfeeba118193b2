//! What a front end keeps: a game in play, a lesson, a place in a review, and high scores.
//!
//! A front end turns its keys into calls here, lets time pass, and draws what it is told. Nothing here
//! has a clock, a thread or a screen. Where a bot has to think, the front end is handed the position,
//! and brings the answer whenever it has one.
//!
//! This crate serves Balok's own front ends, and changes with them. It is no part of the API.
//!
//! ```
//! use balok_bots::{Bot, Limits};
//! use balok_core::{Board, Input, Position, Rules};
//! use balok_play::Session;
//!
//! let rules = Rules::VERSUS;
//! let mut session = Session::start(&Position::new(rules, &Board::empty(rules.size()), &[]), 7);
//! session.press(Input::Drop);
//! let position = session.take_opponents_question().expect("versus has an opponent");
//! session.answer_for_opponent(Ok(Bot::usual(rules).think(&position, Limits::default()).landing()));
//! session.advance(2000);
//! assert_eq!((session.game().pieces(), session.opponent().unwrap().game().pieces()), (1, 1));
//! ```

mod leaderboard;
mod lesson;
mod review;
mod reviewed;
mod session;

pub use leaderboard::Leaderboard;
pub use lesson::{Frame, Lane, Lesson, Moment, Pace, Stride};
pub use review::{ReviewCursor, ReviewStep};
pub use reviewed::Reviewed;
pub use session::{DrillProgress, KeyTiming, Opponent, Phase, Session, Status};
