//! The boards in the lanes.

use balok_core::Board;
use fearless_simd::prelude::*;

use super::LanesKernel;
use crate::fast::HEADROOM;
use crate::fast::bits::filled_down;
use crate::fast::boards::{Bits, Columns};
use crate::fast::counting::without_row;
use crate::fast::instruction_set::{InstructionSet, with_simd};
use crate::fast::moves::Moves;
use crate::fast::row::{LANES, Row};

/// Columns of wall on each side, so that whatever looks at a piece's neighbours needs no edge case.
pub(super) const WALLS: usize = 5;

pub(super) struct Stacks<B> {
    set: InstructionSet,
    /// The first so many lanes hold a game. The others are empty.
    pub(super) games: usize,
    /// Entry `WALLS + x` is column `x`.
    pub(super) walled: Vec<Row<B>>,
    /// No stack is higher.
    pub(super) tallest: usize,
    /// A bit for each game whose last move left too few rows in these columns for any piece.
    pub(super) near_the_top: u64,
    lines: [u64; LANES],
    /// After a [survey](Self::survey): the cells up to each column's top, and the rows that have a hole.
    pub(super) surfaces: Vec<Row<B>>,
    pub(super) hole_rows: Row<B>,
    copies: Vec<Row<B>>,
}

impl<B: Bits> Stacks<B> {
    pub(super) fn new(&LanesKernel { set, size, .. }: &LanesKernel) -> Self {
        let mut walled =
            vec![Row([B::low_bits((1 << size.height()) - 1); _]); size.width() + 2 * WALLS];
        walled[WALLS..][..size.width()].fill(Row::zero());
        let (surfaces, hole_rows) = (vec![Row::zero(); size.width() + 1], Row::zero());
        let copies = vec![Row::zero(); size.width()];
        Self {
            set,
            games: 0,
            walled,
            tallest: 0,
            near_the_top: 0,
            lines: [0; _],
            surfaces,
            hole_rows,
            copies,
        }
    }

    #[inline(always)]
    pub(super) fn columns(&self) -> &[Row<B>] {
        &self.walled[WALLS..self.walled.len() - WALLS]
    }

    /// Gives a board the next so many free lanes.
    #[inline(always)]
    pub(super) fn seat(&mut self, board: &Board, copies: usize) {
        let lanes = self.games..self.games + copies;
        for (row, &column) in self.walled[WALLS..].iter_mut().zip(board.columns()) {
            row.0[lanes.clone()].fill(B::low_bits(column));
        }
        self.lines[lanes].fill(0);
        (self.games, self.tallest) = (self.games + copies, self.tallest.max(board.stack_height()));
    }

    /// Hands back a game's board, and gives its lines. The last game takes over its lane.
    pub(super) fn unseat(&mut self, lane: usize, board: &mut Board) -> u64 {
        self.games -= 1;
        let (lane, last, width) = (lane % LANES, self.games % LANES, board.size().width());
        let take = |row: &mut Row<B>| {
            let own = row.0[lane];
            (row.0[lane], row.0[last]) = (row.0[last], B::default());
            own.into()
        };
        board.set_columns(self.walled[WALLS..][..width].iter_mut().map(take));
        let lines = self.lines[lane];
        self.lines[lane] = self.lines[last];
        lines
    }

    /// The columns of some games' boards, in the first `count` lanes.
    pub(super) fn copies(&mut self, games: &Row<u8>, count: usize) -> &[Row<B>] {
        for (copy, column) in self.copies.iter_mut().zip(&self.walled[WALLS..]) {
            for (lanes, games) in copy
                .0
                .as_chunks_mut::<8>()
                .0
                .iter_mut()
                .zip(games.0.as_chunks::<8>().0)
                .take(count.div_ceil(8))
            {
                *lanes = games.map(|game| column.0[usize::from(game) % LANES]);
            }
        }
        &self.copies
    }

    pub(super) fn clear(&mut self) {
        let walls = self.walled.len() - WALLS;
        self.walled[WALLS..walls].fill(Row::zero());
        (self.games, self.tallest) = (0, 0);
    }

    #[inline(always)]
    pub(super) fn survey<S: Simd>(&mut self, simd: S) {
        let columns = &self.walled[WALLS..self.walled.len() - WALLS];
        for part in Columns::<S, B>::covering(simd, self.games) {
            let mut hole_rows = B::all(simd, 0);
            for (column, kept) in columns.iter().zip(&mut self.surfaces) {
                let surface = filled_down(part.of(column), B::ROWS);
                hole_rows |= surface ^ part.of(column);
                part.keep(surface, kept);
            }
            part.keep(hole_rows, &mut self.hole_rows);
        }
    }

    pub(super) fn play(&mut self, moves: &Moves) {
        with_simd!(self.set, simd => self.play_with(simd, moves));
    }

    #[inline(always)]
    fn play_with<S: Simd>(&mut self, simd: S, moves: &Moves) {
        let (zero, one, walls) = (B::all(simd, 0), B::all(simd, 1), self.walled.len() - WALLS);
        let (columns, mut all_cells, mut lines) =
            (&mut self.walled[WALLS..walls], zero, Row::zero());
        self.near_the_top = 0;
        for part in Columns::<S, B>::covering(simd, self.games) {
            let (mut stamper, mut full, mut any_cell) = (moves.stamper::<S, B>(part), !zero, zero);
            for row in &mut *columns {
                let column = part.of(row) | stamper.next();
                (full, any_cell) = (full & column, any_cell | column);
                part.keep(column, row);
            }
            B::write(part, full.count_ones(), &mut lines);
            while !full.simd_eq(zero).all_true() {
                let below = !full & (full - one);
                for row in &mut *columns {
                    part.keep(without_row(part.of(row), below), row);
                }
                (any_cell, full) = (without_row(any_cell, below), (full & (full - one)) >> 1);
            }
            all_cells |= any_cell;
            self.near_the_top |=
                part.lanes((any_cell >> (B::ROWS - HEADROOM) as u32).simd_ne(zero));
        }
        self.tallest = (u64::BITS - all_cells.reduce_max().into().leading_zeros()) as usize;
        for (all, more) in self.lines.iter_mut().zip(lines.0) {
            *all += u64::from(more.cast_unsigned());
        }
    }
}
