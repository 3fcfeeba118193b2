//! The Tetris Bot Protocol: one JSON object a line, between a game and a bot that it has started.
//!
//! [`serve()`] is Balok as the bot, and a [`Program`](crate::Program) has Balok as the game.

mod client;
mod conversation;
mod followed;
mod message;
mod serve;
mod suggestion;

pub(crate) use self::client::Client;
pub use self::serve::{Voice, serve, serve_under};
pub use self::suggestion::read_suggestion;
