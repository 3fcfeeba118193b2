//! The Tetris Bot Protocol: one JSON object a line, between a game and a bot that it has started.
//!
//! [`serve()`] is Balok as the bot, and [`Client`] is Balok as the game.

mod client;
mod conversation;
mod family;
mod followed;
mod lines;
mod message;
mod process;
mod serve;
mod suggestion;

pub use self::client::{Client, Program};
pub use self::serve::{Voice, serve};
pub use self::suggestion::read_suggestion;
