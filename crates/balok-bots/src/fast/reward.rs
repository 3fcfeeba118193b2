//! A formula as a learner's reward.

use std::sync::Arc;

use balok_core::{Board, Placement, Size, TextError};

use super::portable;
use crate::evaluator::{Effects, Facts, Formula, Node};
use crate::greedy::{Grid, after};

/// A formula over a move's features and its [`Effects`].
///
/// ```
/// use balok_bots::{Effects, Reward};
/// use balok_core::{Piece, read_board};
///
/// let board = read_board("..########\n..########", None)?.board;
/// let reward = Reward::new("1 + 10 * lines ** 2 - 5 * game_over", board.size())?;
/// assert_eq!(reward.of(&board, board.placements(Piece::O).next(), Effects::default()), 41.0);
/// # Ok::<(), balok_core::TextError>(())
/// ```
#[derive(Debug)]
pub struct Reward {
    formula: Formula,
    node: Node,
    size: Size,
}

impl Reward {
    /// For boards that have this size in view.
    pub fn new(text: &str, size: Size) -> Result<Self, TextError> {
        let formula = Formula::read("", text, &Arc::from(text), 0)?;
        Ok(Self { node: formula.fit_as_a_reward(size)?, formula, size })
    }

    /// Whether a name stands anywhere in it.
    pub fn mentions(&self, name: &str) -> bool {
        self.formula.mentions(name)
    }

    /// That of a legal placement on a board. With none, the board counts as it stands.
    pub fn of(&self, board: &Board, placement: Option<Placement>, effects: Effects) -> f64 {
        let (features, board) = match placement {
            Some(it) => (portable::features(board, it, self.size), after(board, it)),
            None => (portable::features_of_board(board, self.size), *board),
        };
        let (board, size) = (&|| Grid::of(&board, &[]), self.size);
        self.node.value(Facts { board, size, features: &features, effects, own: &[] })
    }
}
