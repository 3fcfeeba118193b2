//! The engine as the web page calls it. These are bindings and nothing else: every rule, move and
//! sentence comes from the other crates. The page's TypeScript types are generated from them.
//!
//! It is no public API: the page and this crate are built together.

#![allow(unreachable_pub, reason = "wasm-bindgen exports what is `pub`, from any module")]

mod advice;
mod analysis;
mod best;
mod bot_file;
mod bridge;
mod catalogue;
mod diagnosis;
mod experiment;
mod game_view;
mod grader;
mod imported;
mod lesson;
mod link;
mod mark;
mod models;
mod new_game;
mod pace;
mod passage;
mod paste;
mod plans;
mod report;
mod review_cursor;
mod rule_sets;
mod scene;
mod scores;
mod session;
mod setup;
#[cfg(test)]
mod shared_requests;
mod words;
