//! How a typical game was lost.

use balok_core::Board;

use super::experiment::Game;
use super::{Example, Habit};
use crate::estimate::burden;

/// The end of the game of middle length.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Downfall {
    /// The game's number among those of the seed.
    pub game: u64,
    /// Its lines.
    pub lines: u64,
    /// The move, from 0, after which the stack was never again as low and clean as it was before it.
    pub turning_point: usize,
    /// That move.
    pub example: Example,
    /// The habits that it shows.
    pub habits: Vec<Habit>,
    /// The board after that move, and after each one up to the last.
    pub boards: Vec<Board>,
}

impl Downfall {
    /// There is none unless most of the games ended.
    pub(super) fn among(games: &[Game]) -> Option<Self> {
        let mut by_length: Vec<(u64, &Game)> = (0..).zip(games).collect();
        by_length.sort_by_key(|(_, game)| game.outcome.pieces);
        let (number, game) = by_length[games.len() / 2];
        if game.outcome.capped {
            return None;
        }
        let moves: Vec<Example> = game.examples().collect();
        let boards: Vec<Board> =
            moves.iter().map(|it| it.board).chain([game.last_board()]).collect();
        let burdens: Vec<usize> = boards.iter().map(burden).collect();

        // 1. The bot was last doing well when its burden was among the lightest third of the game.
        let mut sorted = burdens.clone();
        let light = *sorted.select_nth_unstable(burdens.len() / 3).1;
        let last_well = burdens[..moves.len()].iter().rposition(|&it| it <= light)?;

        // 2. From there, some moves raise it for good. The first of those that was needless is to blame.
        let is_for_good = |&at: &usize| burdens[at + 1..].iter().all(|&later| later > burdens[at]);
        let mut for_good = (last_well..moves.len()).filter(is_for_good).peekable();
        let first = *for_good.peek()?;
        let turning_point =
            for_good.find(|&at| moves[at].habits().contains(&true)).unwrap_or(first);

        let example = moves[turning_point];
        let habits = Habit::ALL.into_iter().filter(|&it| example.habits()[it as usize]).collect();
        let boards = boards[turning_point + 1..].to_vec();
        Some(Self {
            game: number,
            lines: game.outcome.lines,
            turning_point,
            example,
            habits,
            boards,
        })
    }
}
