//! Bots as TOML files.

mod entry;
mod read;
mod write;

const VERSION: u64 = 1;
