//! The positions that a program is examined on.

use balok_bots::{Bot, Engine, Kernel};
use balok_core::{Board, Piece, Position, Randomizer, Rules, Size};
use rand::RngExt;
use rand_xoshiro::Xoshiro256PlusPlus as Chance;

use crate::chance::{Purpose, derived, stream};

/// The boards of each made-up topic on one size. Each is asked with every piece that fits.
const BOARDS: usize = 10;

/// The positions from each bot's games on one size.
const MOVES: usize = 100;

/// One of them leaves a ragged stack that grows to the top, and the other a low and tidy one.
const PLAYERS: [&str; 2] = ["priority", "dellacherie"];

/// What a position puts to the test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Topic {
    /// The board is empty or its own mirror image, so the best placements are equal.
    Ties,
    /// The only low ground is at a wall.
    Walls,
    /// A well where up to four rows can be completed at once.
    FourRows,
    /// Overhangs and covered cells, so that old holes can be taken for new ones.
    Holes,
    /// The stack is so high that some placements do not fit.
    FullTop,
    /// It came up in a game.
    Games,
}

impl Topic {
    /// Every topic, the plainest first.
    pub const ALL: &[Self] =
        &[Self::Ties, Self::Walls, Self::FourRows, Self::Holes, Self::FullTop, Self::Games];

    /// The name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ties => "ties",
            Self::Walls => "walls",
            Self::FourRows => "four_rows",
            Self::Holes => "holes",
            Self::FullTop => "full_top",
            Self::Games => "games",
        }
    }

    /// Its positions on one size. Each has a move, and no next piece.
    pub(super) fn positions(self, size: Size, seed: u64) -> Vec<Position> {
        let make: fn(Size, usize, &mut Chance) -> Vec<u64> = match self {
            Self::Ties => mirrored,
            Self::Walls => low_at_a_wall,
            Self::FourRows => with_a_well,
            Self::Holes => riddled,
            Self::FullTop => near_the_top,
            Self::Games => return PLAYERS.iter().flat_map(|bot| played(bot, size, seed)).collect(),
        };
        let mut chance = stream(seed, Purpose::Verifying, self as u64);
        let boards = (0..BOARDS).map(|at| Board::from_columns(size, make(size, at, &mut chance)));
        let with_each_piece =
            |board| Piece::ALL.map(|piece| Position::new(Rules::classic(size), &board, &[piece]));
        boards.flat_map(with_each_piece).filter(|position| !position.moves().is_empty()).collect()
    }
}

/// A column with no hole.
fn solid(height: usize) -> u64 {
    (1 << height) - 1
}

/// The first is the empty board.
fn mirrored(size: Size, number: usize, chance: &mut Chance) -> Vec<u64> {
    let (width, highest) = (size.width(), number.min(2));
    let left: Vec<u64> = (0..width).map(|_| solid(chance.random_range(0..=highest))).collect();
    (0..width).map(|x| left[x.min(width - 1 - x)]).collect()
}

/// The gap is one, two or three columns wide, and at each wall in turn.
fn low_at_a_wall(size: Size, number: usize, chance: &mut Chance) -> Vec<u64> {
    let (gap, highest) = (1 + number / 2 % 3, (size.height() / 2).min(4));
    let height = |x| if x < gap { 0 } else { chance.random_range(highest - 1..=highest) };
    let mut columns: Vec<u64> = (0..size.width()).map(height).map(solid).collect();
    if number.is_multiple_of(2) {
        columns.reverse();
    }
    columns
}

/// The first two wells are at the walls. In every other later one a row lacks a second cell, so that
/// the rows to be completed do not lie together.
fn with_a_well(size: Size, number: usize, chance: &mut Chance) -> Vec<u64> {
    let width = size.width();
    let mut columns: Vec<u64> = (0..width).map(|_| solid(chance.random_range(4..=5))).collect();
    if number > 2 && number % 2 == 1 {
        columns[chance.random_range(0..width)] &= !(1 << chance.random_range(1..3));
    }
    let well = [0, width - 1].get(number).copied().unwrap_or_else(|| chance.random_range(0..width));
    columns[well] = 0;
    columns
}

fn riddled(size: Size, _: usize, chance: &mut Chance) -> Vec<u64> {
    let highest = (size.height() / 2).min(7);
    let column = |_| {
        let three_in_four = chance.random::<u64>() | chance.random::<u64>();
        solid(chance.random_range(0..=highest)) & three_in_four
    };
    (0..size.width()).map(column).collect()
}

/// Every other one has a single notch in a stack that is otherwise at the top. A piece can complete a
/// row there while it sticks out, which the rules do not allow.
fn near_the_top(size: Size, number: usize, chance: &mut Chance) -> Vec<u64> {
    let (width, top) = (size.width(), size.height());
    let mut heights: Vec<usize> = (0..width).map(|_| top - chance.random_range(0..=3)).collect();
    if number % 2 == 1 {
        heights = vec![top - 1; width];
        heights[chance.random_range(0..width)] = top - chance.random_range(2..=4);
    }
    let mut columns: Vec<u64> = heights.iter().copied().map(solid).collect();
    // Each row beneath the surface needs a hole, or it would be full and go.
    for y in 0..heights.iter().copied().min().unwrap_or(0) {
        let covered: Vec<usize> = (0..width).filter(|&x| heights[x] > y + 1).collect();
        if !covered.is_empty() {
            columns[covered[chance.random_range(0..covered.len())]] &= !(1 << y);
        }
    }
    columns
}

/// A bot's positions, over as many games as it takes.
fn played(bot: &str, size: Size, seed: u64) -> Vec<Position> {
    let engine = Engine::new(&Bot::built_in(bot).expect("it is built in"), size, Kernel::Auto);
    let (mut board, mut positions) = (Board::empty(size), Vec::new());
    let mut pieces = Randomizer::uniform(derived(seed, Purpose::Verifying, Topic::Games as u64), 0);
    while positions.len() < MOVES {
        let queue = [pieces.draw()];
        let position = Position::new(Rules::classic(size), &board, &queue);
        match engine.play(&mut board, &queue).topped_out {
            true => board = Board::empty(size),
            false => positions.push(position),
        }
    }
    positions
}

#[cfg(test)]
mod tests {
    use balok_bots::{Decision, Feature, Verdict};

    use balok_bots::Limits;

    use super::*;

    #[test]
    fn each_topic_brings_up_its_own_difficulty() {
        let count = |topic: Topic, has_it: fn(&Decision, usize) -> bool| {
            let positions = topic.positions(Size::MODERN, 0);
            let decisions =
                positions.iter().map(|position| Bot::default().think(position, Limits::default()));
            decisions.filter(|decision| has_it(decision, decision.choice().unwrap())).count()
        };
        assert!(
            count(Topic::Ties, |it, best| it.verdict(best, it.ranking()[1]) == Verdict::Tie) > 20
        );
        assert!(
            count(Topic::FourRows, |it, best| it.candidates()[best].features.get(Feature::Lines)
                == 4.0)
                > 3
        );
        assert!(count(Topic::FullTop, |it, _| it.placements_tried() > it.nodes()) > 20);
        let is_at_the_right_wall = |it: &Decision, best: usize| {
            it.candidates()[best].placement.coordinates().iter().any(|&(x, _)| x == 9)
        };
        assert!(count(Topic::Walls, is_at_the_right_wall) > 20);
    }

    #[test]
    fn every_topic_has_positions_on_the_most_extreme_sizes() {
        for (width, height) in [(4, 4), (32, 4), (4, 60), (32, 60)] {
            for topic in Topic::ALL {
                let positions = topic.positions(Size::new(width, height).unwrap(), 0);
                assert!(!positions.is_empty(), "{topic:?} on {width}x{height}");
            }
        }
    }
}
