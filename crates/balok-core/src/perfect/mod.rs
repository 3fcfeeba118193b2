//! Whether the known pieces can empty the board, and how.
//!
//! A perfect clear of so many rows has to fill exactly the empty cells of those rows: a cell above
//! them would start a row that stays. So each height fixes the number of pieces, and the heights
//! are tried from the lowest up.
//!
//! A low gap is cut into pieces first (`tiling`), and only then is an order sought in which they can
//! be played (`order`). A high gap has too many tilings, so it is played move by move (`deep`) until it is low.

mod deep;
mod hand;
mod memory;
mod order;
mod tiles;
mod tiling;

use self::hand::Hand;
use crate::{Landing, Position};

/// A clear of up to so many pieces is searched to the end, whatever that takes.
const ALWAYS_DECIDED: usize = 7;

/// The steps that longer clears get between them. Counting steps, and not time, gives every machine
/// the same answer.
const STEPS: u64 = 4_000_000;

/// The answer of [`Position::perfect_clear`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PerfectClear {
    /// These moves empty the board, and no fewer do. Each can be given to [`Position::play`] in turn.
    Found(Vec<Landing>),
    /// No moves of the known pieces empty the board.
    Impossible,
    /// There is none of up to seven pieces, and the search for a longer one reached its limit.
    Unknown,
}

impl Position {
    /// The shortest way to empty the board with the queue and the hold, under the position's rules.
    /// On an empty board it is the way to empty it again. Garbage that is on its way is left out.
    ///
    /// The last move may be of the held piece when the queue is empty: see [`play`](Self::play).
    /// With up to seven known pieces the answer is never [`Unknown`](PerfectClear::Unknown). Longer
    /// clears get a fixed number of steps, so a position always has the same answer.
    ///
    /// ```
    /// use balok_core::{PerfectClear, Piece, Position, Rules, read_board};
    ///
    /// let board = read_board("######....\n######....", None)?.board;
    /// let mut position = Position::new(Rules::VERSUS, &board, &[Piece::J, Piece::S, Piece::J]);
    /// let PerfectClear::Found(plan) = position.perfect_clear() else { panic!("two Js fill it") };
    /// assert_eq!(plan.len(), 2);
    /// position.play(plan[0])?;
    /// assert!(position.play(plan[1])?.perfect);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn perfect_clear(&self) -> PerfectClear {
        let known = self.queue().len() + usize::from(self.hold().is_some());
        let mut search = Search { plan: Vec::new(), steps_left: u64::MAX };
        for rows in self.board().stack_height().max(1).. {
            let cells = empty_cells(self, rows);
            if cells > 4 * known {
                break;
            }
            if !cells.is_multiple_of(4) {
                continue;
            }
            if cells > 4 * ALWAYS_DECIDED {
                search.steps_left = search.steps_left.min(STEPS);
            }
            if deep::solve(&mut search, self, rows) {
                search.plan.reverse();
                return PerfectClear::Found(search.plan);
            }
            if search.steps_left == 0 {
                return PerfectClear::Unknown;
            }
        }
        PerfectClear::Impossible
    }
}

/// What the parts of one search share.
struct Search {
    /// The moves of a clear, last first: each is added on the way back from the empty board.
    plan: Vec<Landing>,
    steps_left: u64,
}

impl Search {
    /// Pays for some work, and says whether to do it. After a no, a failure proves nothing.
    fn spend(&mut self, steps: u64) -> bool {
        self.steps_left = self.steps_left.saturating_sub(steps);
        self.steps_left > 0
    }
}

/// The empty cells in the lowest rows, which hold the whole stack.
fn empty_cells(position: &Position, rows: usize) -> usize {
    position.board().columns().iter().map(|column| rows - column.count_ones() as usize).sum()
}
