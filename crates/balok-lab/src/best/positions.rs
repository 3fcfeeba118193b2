//! Ordinary positions to solve.

use balok_bots::{Bot, Engine, Kernel};
use balok_core::{Board, Piece, Randomizer, Size};

/// Boards as the `priority` bot leaves them, each with the pieces that come next in its game.
pub struct Positions {
    seed: u64,
    engine: Engine,
}

impl Positions {
    /// Those of the games of a seed.
    pub fn new(size: Size, seed: u64) -> Self {
        Self { seed, engine: Engine::new(&Bot::default(), size, Kernel::Portable) }
    }

    /// The board of a game after 10 to 40 pieces, or sooner if its stack would pass half the height.
    /// It comes with the next `depth` pieces.
    pub fn get(&self, game: u64, depth: usize) -> (Board, Vec<Piece>) {
        let mut pieces = Randomizer::uniform(self.seed, game).peekable();
        let mut board = Board::empty(self.engine.size());
        // Steps of 7 go through all 31 lengths.
        for _ in 0..10 + 7 * (game % 31) % 31 {
            let mut after = board;
            self.engine.play(&mut after, pieces.peek().copied().as_slice());
            if after.stack_height() > board.size().height() / 2 {
                break;
            }
            board = after;
            pieces.next();
        }
        (board, pieces.take(depth).collect())
    }
}
