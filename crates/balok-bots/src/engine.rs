//! Playing many pieces fast.

use balok_core::{Board, Piece, Size};

use crate::kernel::{portable, reference, vector};
use crate::{Bot, Method};

/// Which code plays the moves. All of them make the same moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kernel {
    /// The fastest that this processor and board allow.
    #[default]
    Auto,
    /// Bit operations on whole columns, with no vector instructions.
    Portable,
    /// The plain code that reads like the rules.
    Reference,
}

/// What became of some pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Run {
    /// Pieces that fitted.
    pub pieces: u64,
    /// Rows completed.
    pub lines: u64,
    /// Whether a piece fitted nowhere, which ends the game.
    pub topped_out: bool,
}

/// A bot made ready to play on boards of one size. Threads can share it.
#[derive(Debug)]
pub struct Engine {
    method: Method,
    size: Size,
    kernel: Kernel,
    vector: Option<vector::Player>,
}

impl Engine {
    /// Prepares a bot's tables for one size.
    pub fn new(bot: &Bot, size: Size, kernel: Kernel) -> Self {
        let method = bot.method().clone();
        let vector = (kernel == Kernel::Auto).then(|| vector::Player::new(&method, size)).flatten();
        Self { method, size, kernel, vector }
    }

    /// The size that the engine plays on.
    pub fn size(&self) -> Size {
        self.size
    }

    /// What plays the moves: `reference`, `portable`, or an instruction set such as `avx2`.
    pub fn kernel_name(&self) -> &'static str {
        match (&self.vector, self.kernel) {
            (Some(player), _) => player.instruction_set(),
            (None, Kernel::Reference) => "reference",
            (None, _) => "portable",
        }
    }

    /// Plays the pieces in order, until they run out or one fits nowhere. The bot sees only the
    /// piece in play.
    ///
    /// # Panics
    /// If the board is not of the engine's size.
    pub fn play(&self, board: &mut Board, pieces: &[Piece]) -> Run {
        assert_eq!(board.size(), self.size, "the engine was prepared for another size");
        let mut run = Run::default();
        while let Some(&piece) = pieces.get(run.pieces as usize) {
            if let Some(player) = self.vector.as_ref().filter(|_| vector::holds(board)) {
                player.play(board, pieces, &mut run);
            } else {
                let choice = match self.kernel {
                    Kernel::Reference => reference::choose(&self.method, board, piece),
                    _ => portable::choose(&self.method, board, piece),
                };
                match choice {
                    Some(placement) => {
                        run.lines += board.play(placement).expect("drops are legal") as u64;
                        run.pieces += 1;
                    }
                    None => run.topped_out = true,
                }
            }
            if run.topped_out {
                break;
            }
        }
        run
    }
}

#[cfg(test)]
impl Engine {
    /// An engine for each instruction set that this processor has.
    pub(crate) fn on_every_instruction_set(bot: &Bot, size: Size) -> Vec<Self> {
        let players = vector::Player::on_every_instruction_set(bot.method(), size);
        let portable = || Self::new(bot, size, Kernel::Portable);
        players.into_iter().map(|player| Self { vector: Some(player), ..portable() }).collect()
    }
}
