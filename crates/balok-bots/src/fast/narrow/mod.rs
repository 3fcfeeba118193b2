//! The narrow kernel: the four priorities, and the usual weights in a single game, on up to 16 columns.
//!
//! 1. With **one placement a lane** of bytes, a few look-ups drop the piece everywhere at once (`lanes`).
//!    That is all that the `priority` bot needs (`by_priority`, `table`).
//! 2. For a weighted bot, each placement gets its [bound](super::bound) (`footing`).
//! 3. With **one column a lane** (`columns`), bit operations score a whole board (`exact`). That is done
//!    only for the placements that can still win (`by_weight`).

mod by_priority;
mod by_weight;
pub(crate) mod columns;
mod exact;
mod footing;
mod lanes;
mod stack;
mod table;

use balok_core::{Board, Piece, Size};
use fearless_simd::{u16x16, u32x16};

use self::lanes::Lanes;
use self::stack::Stack;
use super::bound::Prices;
use super::instruction_set::{InstructionSet, with_simd};
use super::{Batch, Choice, Rule, rows_needed};

/// A column for each lane of a 128-bit block of bytes, which is as far as a look-up reaches.
pub(crate) const WIDEST: usize = 16;

/// Some games end early, so it takes more of them than there are slots to keep those full.
pub(super) const GAMES_AT_ONCE: usize = 4 * table::SLOTS;

/// A bot's tables for one size.
#[derive(Debug)]
pub(super) struct NarrowKernel {
    set: InstructionSet,
    lanes: Lanes,
    chooser: Chooser,
}

#[derive(Debug)]
enum Chooser {
    Priorities(by_priority::Tables),
    Weights(Box<by_weight::Tables>),
}

/// Whether the board, with any piece on it, fits the widest lanes.
pub(crate) fn holds(board: &Board) -> bool {
    rows_needed(board) <= u32::BITS as usize
}

impl NarrowKernel {
    /// Gives `None` if the board is too wide, or the weights have no bound.
    pub(super) fn new(set: InstructionSet, rule: &Rule, size: Size) -> Option<Self> {
        let lanes = (size.width() <= WIDEST).then(|| Lanes::new(size))?;
        let chooser = match rule {
            Rule::Priorities(order) => Chooser::Priorities(by_priority::Tables::new(order)?),
            Rule::Weights(weights) => Chooser::Weights(
                by_weight::Tables::new(weights, Prices::new(weights)?, &lanes).into(),
            ),
        };
        Some(Self { set, lanes, chooser })
    }

    /// Whether it is the fastest for any number of games, and no stack can outgrow it.
    pub(super) fn suffices(&self) -> bool {
        !self.weighs() && self.lanes.size.height() <= u32::BITS as usize
    }

    pub(super) fn weighs(&self) -> bool {
        matches!(self.chooser, Chooser::Weights(_))
    }

    /// Plays on in each batch whose board it [`holds`]. A batch may be left unfinished, when its stack
    /// calls for lanes of another width.
    pub(super) fn play(&self, batches: &mut [Batch<'_>]) {
        let lanes = &self.lanes;
        let tables = match &self.chooser {
            Chooser::Weights(tables) => tables,
            Chooser::Priorities(tables) => {
                return with_simd!(self.set, simd => table::play(simd, lanes, tables, batches));
            }
        };
        for batch in batches.iter_mut().filter(|batch| !batch.rest().is_empty()) {
            match rows_needed(batch.board) {
                ..=16 => {
                    with_simd!(self.set, simd => tables.play::<_, u16x16<_>>(simd, lanes, batch))
                }
                17..=32 => {
                    with_simd!(self.set, simd => tables.play::<_, u32x16<_>>(simd, lanes, batch))
                }
                _ => {}
            }
        }
    }

    /// Adds at least every placement within `margin` of the best, for a bot that [weighs](Self::weighs),
    /// on a board that it [`holds`].
    pub(super) fn weigh(
        &self,
        board: &Board,
        piece: Piece,
        margin: i64,
        choices: &mut Vec<Choice>,
    ) {
        let Chooser::Weights(tables) = &self.chooser else { return };
        if rows_needed(board) <= u16::BITS as usize {
            with_simd!(self.set, simd => tables.weigh(&self.lanes, piece, &Stack::<_, u16x16<_>>::load(simd, board), margin, choices));
        } else {
            with_simd!(self.set, simd => tables.weigh(&self.lanes, piece, &Stack::<_, u32x16<_>>::load(simd, board), margin, choices));
        }
    }
}
