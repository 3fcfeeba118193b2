//! Every board that can be reached, and the moves between them, packed small.

use balok_core::{Board, Piece, Size};
#[cfg(not(target_family = "wasm"))]
use rayon::prelude::*;

#[cfg(target_family = "wasm")]
use self::one_thread::OneThread;
use super::SolveError;

/// One more cell doubles the boards. 5x5 has six million.
pub(super) const MOST_CELLS: usize = 25;

/// A move is one word: the board that it leads to, the rows that it completes, and a flag.
const BOARD: u32 = (1 << MOST_CELLS) - 1;
const LAST_OF_ITS_PIECE: u32 = 1 << 31;
const LINES: u32 = !(BOARD | LAST_OF_ITS_PIECE);

/// Boards are numbered from the highest code down. A move that completes no row only adds bits,
/// so it leads to an earlier board, and one sweep carries a value back along a whole run of them.
pub(super) struct Graph {
    /// The number of moves from each board.
    degrees: Vec<u8>,
    moves: Vec<u32>,
}

fn encode(board: &Board) -> u32 {
    board
        .columns()
        .iter()
        .rev()
        .fold(0, |code, &column| code << board.size().height() | column as u32)
}

fn decode(size: Size, code: u32) -> Board {
    Board::from_columns(size, (0..size.width()).map(|x| u64::from(code) >> (x * size.height())))
}

impl Graph {
    /// `moves` reports each board that a piece may lead to, with the rows completed.
    pub(super) fn explore(
        size: Size,
        moves: impl Fn(&Board, Piece, &mut dyn FnMut(&Board, u64)) + Sync,
    ) -> Result<Self, SolveError> {
        let cells = size.width() * size.height();
        if cells > MOST_CELLS {
            return Err(SolveError::TooLarge(size));
        }
        let expand = |codes: &[u32]| {
            let mut part = Self { degrees: Vec::with_capacity(codes.len()), moves: Vec::new() };
            for &code in codes {
                let (board, start) = (decode(size, code), part.moves.len());
                for piece in Piece::ALL {
                    moves(&board, piece, &mut |after, lines| {
                        part.moves.push(encode(after) | (lines as u32) << MOST_CELLS)
                    });
                    if let Some(last) = part.moves[start..].last_mut() {
                        *last |= LAST_OF_ITS_PIECE;
                    }
                }
                part.degrees.push((part.moves.len() - start) as u8);
            }
            part
        };

        // Each board's code, and where its moves are, in the order found.
        let (mut boards, mut found): (Vec<(u32, u32, u8)>, Vec<u32>) = (Vec::new(), Vec::new());
        let mut is_seen = vec![false; 1 << cells];
        is_seen[0] = true;
        let mut waiting = vec![0];
        while !waiting.is_empty() {
            let codes = waiting.split_off(waiting.len().saturating_sub(1 << 16));
            let parts: Vec<Self> = codes.par_chunks(256).map(expand).collect();
            let mut start = found.len() as u32;
            for (&code, &degree) in codes.iter().zip(parts.iter().flat_map(|part| &part.degrees)) {
                boards.push((code, start, degree));
                start += u32::from(degree);
            }
            for &step in parts.iter().flat_map(|part| &part.moves) {
                found.push(step);
                if !std::mem::replace(&mut is_seen[(step & BOARD) as usize], true) {
                    waiting.push(step & BOARD);
                }
            }
        }

        boards.par_sort_unstable_by_key(|&(code, ..)| std::cmp::Reverse(code));
        let mut number = vec![0_u32; 1 << cells];
        for (index, &(code, ..)) in boards.iter().enumerate() {
            number[code as usize] = index as u32;
        }
        let mut moves = Vec::with_capacity(found.len());
        for &(_, start, degree) in &boards {
            let own = &found[start as usize..][..degree.into()];
            moves.extend(own.iter().map(|step| step & !BOARD | number[(step & BOARD) as usize]));
        }
        Ok(Self { degrees: boards.iter().map(|&(.., degree)| degree).collect(), moves })
    }

    pub(super) fn boards(&self) -> usize {
        self.degrees.len()
    }

    /// Sets each board's value to the mean, over the pieces, of its best move's lines and value.
    pub(super) fn sweep(&self, values: &mut [f64], changes: &mut [f64]) {
        let mut moves = self.moves.iter();
        for (board, &degree) in self.degrees.iter().enumerate() {
            let (mut sum, mut best) = (0.0, 0.0_f64);
            for &step in moves.by_ref().take(degree.into()) {
                best = best
                    .max(f64::from((step & LINES) >> MOST_CELLS) + values[(step & BOARD) as usize]);
                // Multiplied, since a branch here would be mispredicted.
                let is_last = f64::from(step >> LAST_OF_ITS_PIECE.ilog2());
                sum += best * is_last;
                best *= 1.0 - is_last;
            }
            changes[board] = sum / 7.0 - std::mem::replace(&mut values[board], sum / 7.0);
        }
    }
}

/// WebAssembly has one thread, so the web page does without the code of a thread pool.
#[cfg(target_family = "wasm")]
mod one_thread {
    pub(super) trait OneThread<T> {
        fn par_chunks(&self, size: usize) -> std::slice::Chunks<'_, T>;
        fn par_sort_unstable_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K);
    }

    impl<T> OneThread<T> for [T] {
        fn par_chunks(&self, size: usize) -> std::slice::Chunks<'_, T> {
            self.chunks(size)
        }

        fn par_sort_unstable_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
            self.sort_unstable_by_key(key);
        }
    }
}
