//! Counting every line of play, to check and to time the move generator.
//!
//! Boards wait at each depth until there are sixteen, and one flood then serves them all.

use fearless_simd::{Level, Simd, dispatch, prelude::*, u16x16};

use super::lane::count_ones;
use super::{Lane, Source, clear_rows, flood, map_width, set_bits, with_piece};
use crate::rules::Turning;
use crate::{Piece, Placement, Rotation, Rules, Size};

const WIDTH: usize = Size::MODERN.width();
const MAP: usize = map_width(WIDTH);

/// The boards in a batch, and the highest stack that leaves a lane the rows that a flood needs.
const LANES: usize = 16;
const HIGHEST_IN_A_LANE: u32 = 13;

type Columns = [u32; WIDTH];

/// Whether [`perft`] tells landings on the same cells apart by their spin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Spins {
    /// They count once.
    Merged,
    /// They count once for each spin that is possible there.
    Apart,
}

/// The ways to place a queue of pieces on an empty modern board, with no hold. A piece enters with
/// its lowest cells in the top row, or not at all.
///
/// ```
/// use balok_core::{Piece, Spins, perft};
///
/// assert_eq!(perft(&[Piece::I, Piece::O, Piece::L], Spins::Merged), 5266);
/// ```
pub fn perft(queue: &[Piece], spins: Spins) -> u64 {
    perft_under(Rules::VERSUS, queue, spins)
}

/// Like [`perft`] on 10x20, with the kicks, spins and first entry row of other rules.
///
/// # Panics
/// If they have no kicks.
pub fn perft_under(rules: Rules, queue: &[Piece], spins: Spins) -> u64 {
    assert!(rules.turns_both_ways(), "these rules have no kicks");
    let turning = if spins == Spins::Apart { rules.turning } else { rules.turning.without_spins() };
    let entry =
        *rules.with_size(Size::MODERN).expect("it is the usual size").entry_rows().start() as u32;
    let mut depths: Vec<Depth> = queue.iter().map(|&piece| Depth::new(piece)).collect();
    let mut counter = Counter { level: Level::new(), turning, entry, leaves: 0 };
    if depths.is_empty() {
        return 1;
    }
    counter.add(&mut depths, [0; WIDTH]);
    for depth in 0..depths.len() {
        counter.run_batch(&mut depths[depth..]);
    }
    counter.leaves
}

/// The boards that wait for one piece of the queue.
struct Depth {
    piece: Piece,
    /// Column by column, with a board in each lane.
    columns: [[u16; LANES]; WIDTH],
    boards: usize,
}

impl Depth {
    fn new(piece: Piece) -> Self {
        Self { piece, columns: [[0; LANES]; WIDTH], boards: 0 }
    }
}

struct Counter {
    level: Level,
    turning: Turning,
    entry: u32,
    leaves: u64,
}

impl Counter {
    /// Counts a board on which the piece of `depths[0]` is to be placed.
    #[inline(always)]
    fn add(&mut self, depths: &mut [Depth], board: Columns) {
        if board.iter().fold(0, |all, column| all | column) >> HIGHEST_IN_A_LANE != 0 {
            return self.run_alone(depths, board);
        }
        let depth = &mut depths[0];
        for (lanes, column) in depth.columns.iter_mut().zip(board) {
            lanes[depth.boards % LANES] = column as u16;
        }
        depth.boards += 1;
        if depth.boards == LANES {
            self.run_batch(depths);
        }
    }

    #[inline(never)]
    fn run_alone(&mut self, depths: &mut [Depth], board: Columns) {
        let (piece, later) = (depths[0].piece, &mut depths[1..]);
        let height = u32::BITS - board.iter().fold(0, |all, column| all | column).leading_zeros();
        let source = Source::for_stack(height, self.entry);
        flood::<_, MAP>(&board, piece, source, self.turning, |rotation, x, _, rows: u32| {
            if later.is_empty() {
                self.leaves += u64::from(rows.count_ones());
            } else {
                set_bits(rows.into())
                    .for_each(|y| self.add(later, after(board, piece, rotation, x, y)));
            }
        });
    }

    #[inline(never)]
    fn run_batch(&mut self, depths: &mut [Depth]) {
        dispatch!(self.level, simd => self.flood_batch(simd, depths));
    }

    #[inline(always)]
    fn flood_batch<S: Simd>(&mut self, simd: S, depths: &mut [Depth]) {
        let [depth, later @ ..] = depths else { return };
        let (piece, boards) = (depth.piece, std::mem::take(&mut depth.boards));
        let mut columns = [u16x16::splat(simd, 0); WIDTH];
        for (column, lanes) in columns.iter_mut().zip(&depth.columns) {
            *column = u16x16::from_slice(simd, lanes);
        }
        if later.is_empty() && boards == LANES {
            let mut leaves = 0;
            flood::<_, MAP>(
                &columns,
                piece,
                Source::Sky,
                self.turning,
                #[inline(always)]
                |_, _, _, rows| leaves += count_ones(rows),
            );
            self.leaves += u64::from(leaves);
            return;
        }
        // Three spins for each of four rotations in each column.
        let (mut found, mut entries) = ([(Rotation::SPAWN, 0, [0; LANES]); 12 * WIDTH], 0);
        flood::<_, MAP>(
            &columns,
            piece,
            Source::Sky,
            self.turning,
            #[inline(always)]
            |rotation, x, _, rows| {
                found[entries] = (rotation, x, rows.into());
                entries += usize::from(!rows.is_zero());
            },
        );
        for lane in 0..boards {
            let board: Columns = std::array::from_fn(|x| depth.columns[x][lane].into());
            for &(rotation, x, ref rows) in &found[..entries] {
                for y in set_bits(rows[lane].into()) {
                    match later.is_empty() {
                        true => self.leaves += 1,
                        false => self.add(later, after(board, piece, rotation, x, y)),
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn after(board: Columns, piece: Piece, rotation: Rotation, x: usize, y: usize) -> Columns {
    let mut board = with_piece(&board, Placement::new(piece, rotation, x, y));
    clear_rows(&mut board);
    board
}
