//! A move for each lane: putting its piece on the lane's board, and counting its features.

use balok_core::{Piece, Placement, Shape};
use fearless_simd::prelude::*;

use super::bits::filled_down;
use super::boards::{Bits, Columns};
use super::counting::Counting;
use super::row::Row;
use crate::greedy::Feature::{self, *};

#[derive(Clone, Copy, Debug)]
pub(super) struct Moves {
    /// [Packed](packed). It is 0 in a lane with no move.
    pub(super) shape: Row<i16>,
    pub(super) x: Row<i16>,
    pub(super) y: Row<i16>,
}

/// A shape's cells, with four bits for each column from the left.
pub(super) fn packed(shape: &Shape) -> i16 {
    shape.columns().iter().rfold(0, |packed, &cells| packed << 4 | i16::from(cells))
}

/// Gives out the cells of some lanes' pieces, one column of the board after another.
pub(super) struct Stamper<V> {
    shape: V,
    /// The columns to go before the piece begins.
    wait: V,
    /// Times this, a shape on the floor is lifted into place.
    lift: V,
    one: V,
    low_four: V,
}

impl Moves {
    pub(super) fn of(placements: &[Placement]) -> Self {
        Self {
            shape: Row::of(placements, &|it| packed(it.shape())),
            x: Row::of(placements, &|it| it.column() as i16),
            y: Row::of(placements, &|it| it.y() as i16),
        }
    }

    /// The move in a lane, which is one of this piece.
    pub(super) fn placement(&self, lane: usize, piece: Piece) -> Placement {
        let rotation = piece.rotations().find(|&it| packed(piece.shape(it)) == self.shape.0[lane]);
        let (x, y) = (self.x.0[lane] as usize, self.y.0[lane] as usize);
        Placement::new(piece, rotation.expect("the shape is the piece's"), x, y)
    }

    #[inline(always)]
    pub(super) fn stamper<S: Simd, B: Bits>(&self, part: Columns<S, B>) -> Stamper<B::Column<S>> {
        let (one, low_four) = (B::all(part.simd, 1), B::all(part.simd, 15));
        let (shape, wait) = (B::read(part, &self.shape), B::read(part, &self.x));
        Stamper { shape, wait, lift: one << B::read(part, &self.y), one, low_four }
    }
}

impl<V> Stamper<V> {
    #[inline(always)]
    pub(super) fn next<S: Simd>(&mut self) -> V
    where
        V: SimdInt<S>,
    {
        let none = self.one >> 1;
        let has_begun = self.wait.simd_eq(none);
        let cells = has_begun.select(self.shape & self.low_four, none);
        self.shape = has_begun.select(self.shape >> 4, self.shape);
        self.wait = has_begun.select(none, self.wait - self.one);
        cells * self.lift
    }
}

/// The empty cells between a piece's `cells` in a column and the `surface` of the stack there.
#[inline(always)]
pub(super) fn covered<S: Simd, V: SimdInt<S>>(cells: V, surface: V, one: V) -> V {
    let none = one >> 1;
    cells.simd_eq(none).select(none, (cells - one) & !cells & !surface)
}

impl<S: Simd, B: Bits> Counting<'_, S, B> {
    /// Makes each lane's move on a copy of its board, and fills in the rows that are needed.
    #[inline(always)]
    pub(super) fn try_moves(&mut self, moves: &Moves, column: impl Fn(usize) -> B::Column<S>) {
        let (needs, zero, one) = (*self.needs, self.number(0), self.number(1));
        let (mut stamper, mut full, mut gaps) = (moves.stamper::<S, B>(self.part), !zero, zero);
        for (x, slot) in self.columns.iter_mut().enumerate() {
            let (stack, cells) = (column(x), stamper.next());
            if needs.any(&[NewHoles]) {
                gaps += covered(cells, filled_down(stack, B::ROWS), one).count_ones();
            }
            B::put::<S>(stack | cells, slot);
            full &= stack | cells;
        }
        self.set(NewHoles, gaps);
        self.count_move(moves, full);
        if needs.are_of_the_board() {
            self.count_boards(if needs.before_clearing { zero } else { full });
        }
    }

    #[inline(always)]
    fn count_move(&mut self, moves: &Moves, full: B::Column<S>) {
        let (needs, part, low_four) = (*self.needs, self.part, self.number(15));
        let (shape, y) = (B::read(part, &moves.shape), B::read(part, &moves.y));
        let own_rows = (shape | shape >> 4 | shape >> 8 | shape >> 12) & low_four;
        self.set(Lines, full.count_ones());
        self.set(LandingHeight, y + y + own_rows.count_ones() - self.number(1));
        if needs.any(&[Depth]) {
            // The cells in the odd rows of the shape are one up, and those in its upper half two more.
            let [odd, upper] = [shape & self.number(0xaaaa), shape & self.number(0xcccc)];
            let above_the_floor = (y << 2) + odd.count_ones() + (upper.count_ones() << 1);
            self.set(Depth, self.number(4 * (needs.layout.0.height() - 1)) - above_the_floor);
        }
        if needs.any(&[ErodedCells]) {
            let in_full_rows = shape & ((full >> y & low_four) * self.number(0x1111));
            self.set(ErodedCells, in_full_rows.count_ones() * full.count_ones());
        }
        if needs.any(&[NearFull, NearFullRows, FullestRow, FullestRowCount]) {
            let fills = self.row_fills();
            self.set_fullest(&fills, own_rows << y & !full, [NearFull, NearFullRows]);
            let gone = if needs.before_clearing { self.number(0) } else { full };
            self.set_fullest(&fills, !gone, [FullestRow, FullestRowCount]);
        }
    }

    /// The greatest fill among some rows, and how many have it. From the highest bit of the counts
    /// down, only the rows with that bit stay in, if any has it.
    #[inline(always)]
    fn set_fullest(
        &mut self,
        fills: &[B::Column<S>; 6],
        mut rows: B::Column<S>,
        [most, count]: [Feature; 2],
    ) {
        let (zero, one) = (self.number(0), self.number(1));
        let mut fill = zero;
        for &bit in fills.iter().rev() {
            let none_has_it = (rows & bit).simd_eq(zero);
            fill = fill << 1 | none_has_it.select(zero, one);
            rows = none_has_it.select(rows, rows & bit);
        }
        self.set(most, fill);
        self.set(count, fill.simd_eq(zero).select(zero, rows.count_ones()));
    }
}
