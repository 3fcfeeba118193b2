//! The bound: what no plan can do, whatever its moves.
//!
//! Three things are true of every row that a plan completes.
//!
//! 1. **Cells.** Each of its gaps takes a cell, and a piece has four.
//! 2. **Cover.** A piece drops straight down, so every row with a cell above one of its gaps has to be
//!    completed before that gap can be filled.
//! 3. **Time.** A piece's cells in one row lie side by side, so each run of gaps takes a piece of its
//!    own, after the run is uncovered. An O always brings two cells to a row, so a run of odd length
//!    takes some other piece.
//!
//! If no choice of rows meets all three, no plan completes that many.

use balok_core::Piece;

use super::stack::Stack;

/// With more rows than this within reach, or more ways than this to choose among them, the bound only
/// counts cells.
const MOST_ROWS: usize = 32;
const MOST_STEPS: u32 = 2000;

/// A row of the stack that the pieces might have time to complete.
#[derive(Clone, Copy, Default)]
struct Row {
    cells: u32,
    /// A bit for each row that has to be completed before it, by their order from the top.
    covers: u32,
    /// How many gaps it has.
    cost: u8,
    /// The fewest pieces after which it can be complete.
    time: u8,
}

/// The bound for the pieces that are still to come.
pub(super) struct Bound {
    pieces: u8,
    /// At each number of pieces placed, how many will be once another piece than an O has come. For the
    /// pieces T, O, O, L that is 1, 4, 4, 4.
    past_the_os: [u8; 64],
}

impl Bound {
    pub(super) fn new(pieces: &[Piece]) -> Self {
        let past_the_os = std::array::from_fn(|placed| {
            let os = pieces.iter().skip(placed).take_while(|&&piece| piece == Piece::O).count();
            (placed + os + 1).min(63) as u8
        });
        Self { pieces: pieces.len() as u8, past_the_os }
    }

    /// The fewest cells that it could take to complete `wanted` rows, or `None` if no plan does.
    pub(super) fn cells_needed(&self, stack: &Stack, wanted: u32) -> Option<u32> {
        let (full, most_cells) = (stack.full_row(), 4 * u32::from(self.pieces));
        if wanted > most_cells {
            return None;
        }
        let (mut rows, mut count) = ([Row::default(); MOST_ROWS], 0);
        // The columns under a row that cannot be completed in time.
        let mut shut = 0;
        for &cells in stack.rows().iter().rev() {
            let row = (!cells & shut == 0).then(|| self.row(cells, full, &rows[..count]));
            match row.filter(|row| row.time <= self.pieces) {
                Some(_) if count == MOST_ROWS => return by_cells_alone(stack, wanted, most_cells),
                Some(row) => (rows[count], count) = (row, count + 1),
                None if shut | cells == full => break,
                None => shut |= cells,
            }
        }
        let width = stack.heights().len() as u32;
        let mut choice = Choice { width, cheapest: most_cells + 1, steps: 0 };
        choice.go_on(&rows[..count], wanted, 0, 0);
        match choice.steps > MOST_STEPS {
            true => by_cells_alone(stack, wanted, most_cells),
            false => (choice.cheapest <= most_cells).then_some(choice.cheapest),
        }
    }

    /// A row, given those above it.
    #[inline]
    fn row(&self, cells: u32, full: u32, above: &[Row]) -> Row {
        let gaps = full & !cells;
        let (cost, mut time) = (gaps.count_ones(), self.time_to_fill(gaps, full, 0));
        let (mut covers, mut cost_of_covers) = (0, 0);
        for (at, cover) in above.iter().enumerate().rev() {
            if covers >> at & 1 == 1 || gaps & cover.cells != 0 {
                covers |= cover.covers | 1 << at;
                cost_of_covers += u32::from(cover.cost);
                time = time.max(self.time_to_fill(gaps, cover.cells, cover.time));
            }
        }
        // Its last cover goes before the piece that fills the gap beneath.
        let by_cells = (cost_of_covers + cost).div_ceil(4).max(cost_of_covers.div_ceil(4) + 1);
        Row { cells, covers, cost: cost as u8, time: time.max(by_cells.min(63) as u8) }
    }

    /// The fewest pieces after which a row's gaps are filled, if those in the columns `under` have to wait
    /// until `placed` pieces are placed.
    #[inline]
    fn time_to_fill(&self, mut gaps: u32, under: u32, placed: u8) -> u8 {
        let (mut by_runs, mut by_odd_runs) = (placed, placed);
        while gaps & under != 0 {
            let start = gaps.trailing_zeros();
            let length = (gaps >> start).trailing_ones();
            let run = u32::MAX >> (32 - length) << start;
            gaps &= !run;
            // Of a run that is only partly covered, the rest may have been filled in any way by then.
            if run & !under == 0 {
                by_runs += length.div_ceil(4) as u8;
                if length % 2 == 1 {
                    by_odd_runs = self.past_the_os[usize::from(by_odd_runs.min(63))];
                }
            } else if run & under != 0 {
                by_runs += 1;
            }
        }
        by_runs.max(by_odd_runs)
    }
}

/// The cells that the rows with the fewest gaps lack, covered or not, if that is at most `most_cells`.
fn by_cells_alone(stack: &Stack, wanted: u32, most_cells: u32) -> Option<u32> {
    let width = stack.heights().len() as u32;
    let mut costs: Vec<u32> = stack.rows().iter().map(|row| width - row.count_ones()).collect();
    costs.sort_unstable();
    let cells = costs.into_iter().chain(std::iter::repeat(width)).take(wanted as usize).sum();
    (cells <= most_cells).then_some(cells)
}

/// A small search for the cheapest rows that cover each other's gaps only among themselves.
struct Choice {
    width: u32,
    /// The fewest cells so far.
    cheapest: u32,
    steps: u32,
}

impl Choice {
    /// Chooses `wanted` more of some rows. `cost` is that of the rows chosen so far, and `shut` has the
    /// columns under those that were passed over.
    fn go_on(&mut self, rows: &[Row], wanted: u32, cost: u32, mut shut: u32) {
        // New rows above the stack cover nothing once they are complete, and can always be chosen.
        self.cheapest = self.cheapest.min(cost + wanted * self.width);
        self.steps += 1;
        if wanted == 0 || self.steps > MOST_STEPS {
            return;
        }
        for (at, row) in rows.iter().enumerate() {
            let with_it = cost + u32::from(row.cost);
            // A well has many rows alike, and it makes no difference which of them are taken.
            let is_new = at == 0 || rows[at - 1].cells != row.cells;
            if is_new && shut & !row.cells == 0 && with_it + (wanted - 1) < self.cheapest {
                self.go_on(&rows[at + 1..], wanted - 1, with_it, shut);
            }
            shut |= row.cells;
        }
    }
}

#[cfg(test)]
mod tests {
    use balok_core::{Board, Size, read_board, read_pieces};
    use proptest::prelude::*;

    use super::*;
    use crate::search::Search;

    fn allows_the_best(board: &Board, pieces: &[Piece]) -> bool {
        let best = Search::BranchAndBound.run(board, pieces, &mut |_| true).plan.lines();
        Bound::new(pieces).cells_needed(&Stack::of(board), best).is_some()
    }

    #[test]
    fn an_o_can_fill_a_run_that_was_partly_covered() {
        let board = read_board("#...######\n..########", None).unwrap().board;
        assert!(allows_the_best(&board, &read_pieces("LO").unwrap()));
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(20_000))]

        /// Wide boards with a few short runs of gaps, where the answer hangs on digging and on time.
        #[test]
        fn it_never_rules_out_the_best_plan(
            width in 5..=10_usize,
            rows in prop::collection::vec(prop::collection::vec((0..7_usize, 1..=4_u32), 1..=2), 1..=5),
            pieces in prop::collection::vec(prop::sample::select(read_pieces("IOOOTSZJL").unwrap()), 1..=3),
        ) {
            let is_gap = |runs: &[(usize, u32)], x: usize| {
                runs.iter().any(|&(start, length)| (start % width..start % width + length as usize).contains(&x))
            };
            let column = |x| rows.iter().fold(0, |bits, runs| bits << 1 | u64::from(!is_gap(runs, x)));
            let board = Board::from_columns(Size::new(width, 12).unwrap(), (0..width).map(column));
            prop_assert!(allows_the_best(&board, &pieces), "{board}");
        }
    }
}
