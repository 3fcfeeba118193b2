//! What follows the `?` in the page's address. Links are promised to open in every later release.

mod game;
mod lab;
mod position;
mod query;

#[cfg(test)]
pub(crate) use self::position::read as read_position;
