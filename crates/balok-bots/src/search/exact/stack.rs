//! A board as rows of bits, since the search asks about rows far more than about columns.

use balok_core::{Board, Piece, Placement, Rotation, Size};

const TALLEST: usize = *Size::HEIGHTS.end();

/// A rotation of a piece, ready to be dropped.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    piece: Piece,
    rotation: Rotation,
    width: usize,
    height: usize,
    /// Its cells in each of its rows, from the bottom.
    rows: [u32; 4],
    /// For each of its columns, the lowest cell, and the row above the highest.
    bottoms: [u8; 4],
    tops: [u8; 4],
}

impl Shape {
    pub(super) fn all_of(piece: Piece) -> Vec<Self> {
        let shape = |rotation| {
            let own = piece.shape(rotation);
            let (width, height) = (own.width(), own.height());
            let (mut rows, mut bottoms, mut tops) = ([0; 4], [4; 4], [0; 4]);
            for (x, y) in own.cells() {
                rows[y] |= 1 << x;
                (bottoms[x], tops[x]) = (bottoms[x].min(y as u8), tops[x].max(y as u8 + 1));
            }
            Self { piece, rotation, width, height, rows, bottoms, tops }
        };
        piece.rotations().map(shape).collect()
    }
}

/// A shape where it comes to rest.
#[derive(Clone, Copy)]
pub(super) struct Dropped<'a> {
    shape: &'a Shape,
    x: u8,
    y: u8,
}

impl Dropped<'_> {
    pub(super) fn placement(self) -> Placement {
        Placement::new(self.shape.piece, self.shape.rotation, self.x.into(), self.y.into())
    }
}

#[derive(Clone, Copy)]
pub(super) struct Stack {
    rows: [u32; TALLEST],
    heights: [u8; *Size::WIDTHS.end()],
    /// The height of the tallest column.
    top: u8,
    width: u8,
    ceiling: u8,
}

impl Stack {
    pub(super) fn of(board: &Board) -> Self {
        let (width, ceiling) = (board.size().width() as u8, board.size().height() as u8);
        let row = |y| (0..width).map(|x| u32::from(board.is_filled(x.into(), y)) << x).sum();
        let (rows, top) = (std::array::from_fn(row), board.stack_height() as u8);
        let mut stack = Self { rows, heights: [0; _], top, width, ceiling };
        stack.measure_heights();
        stack
    }

    /// From the floor up to the highest cell.
    pub(super) fn rows(&self) -> &[u32] {
        &self.rows[..self.top.into()]
    }

    pub(super) fn heights(&self) -> &[u8] {
        &self.heights[..self.width.into()]
    }

    pub(super) fn full_row(&self) -> u32 {
        u32::MAX >> (32 - self.width)
    }

    /// Every straight drop that fits under the ceiling.
    pub(super) fn for_each_drop<'a>(
        &self,
        shapes: &'a [Shape],
        mut visit: impl FnMut(Dropped<'a>),
    ) {
        for shape in shapes {
            for (x, under) in self.heights().windows(shape.width).enumerate() {
                let resting =
                    under.iter().zip(shape.bottoms).map(|(it, own)| it.saturating_sub(own));
                let y = resting.fold(0, u8::max);
                if y + shape.height as u8 <= self.ceiling {
                    visit(Dropped { shape, x: x as u8, y });
                }
            }
        }
    }

    /// The stack after a drop, and the rows that it completes.
    #[inline]
    pub(super) fn after(mut self, Dropped { shape, x, y }: Dropped<'_>) -> (Self, u32) {
        let (full, mut lines) = (self.full_row(), 0);
        for (row, cells) in self.rows[y.into()..].iter_mut().zip(&shape.rows[..shape.height]) {
            *row |= cells << x;
            lines += u32::from(*row == full);
        }
        self.top = self.top.max(y + shape.height as u8);
        for (height, own) in self.heights[x.into()..].iter_mut().zip(&shape.tops[..shape.width]) {
            *height = y + own;
        }
        if lines > 0 {
            self.remove_full_rows();
        }
        (self, lines)
    }

    fn remove_full_rows(&mut self) {
        let (mut kept, full) = (0, self.full_row());
        for y in 0..self.top.into() {
            let row = std::mem::take(&mut self.rows[y]);
            if row != full {
                self.rows[kept] = row;
                kept += 1;
            }
        }
        self.top = kept as u8;
        self.measure_heights();
    }

    fn measure_heights(&mut self) {
        for x in 0..self.width {
            let highest = self.rows().iter().rposition(|row| row >> x & 1 == 1);
            self.heights[usize::from(x)] = highest.map_or(0, |y| y as u8 + 1);
        }
    }

    /// How untidy it is: its bumps, and its covered cells four times over.
    pub(super) fn untidiness(&self) -> u32 {
        let bumps = self.heights().windows(2).map(|pair| u32::from(pair[0].abs_diff(pair[1])));
        let under_the_surface: u32 = self.heights().iter().map(|&it| u32::from(it)).sum();
        let filled: u32 = self.rows().iter().map(|row| row.count_ones()).sum();
        bumps.sum::<u32>() + 4 * (under_the_surface - filled)
    }

    /// 128 bits that stand for the stack and a number. That two of a billion stacks share theirs is
    /// less likely than a fault in the computer's memory.
    pub(super) fn fingerprint(&self, number: u64) -> u128 {
        const ODD: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;
        let mix =
            |print: u128, more: u64| (print ^ u128::from(more)).wrapping_mul(ODD).rotate_left(61);
        let pairs = self.rows[..usize::from(self.top).next_multiple_of(2)].chunks_exact(2);
        let pairs = pairs.map(|pair| u64::from(pair[0]) << 32 | u64::from(pair[1]));
        mix(pairs.fold(mix(ODD, number), mix), 0)
    }
}
