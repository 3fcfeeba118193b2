//! The Tetris Bot Protocol: one JSON object a line, between a game and a bot that it has started.
//!
//! `serve` is Balok as the bot, and `client` is Balok as the game.

mod client;
mod lines;
mod message;
mod process;
mod serve;

pub(crate) use self::client::{Client, Program};
pub(crate) use self::serve::serve;
