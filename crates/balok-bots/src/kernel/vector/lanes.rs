//! One placement a lane: what is known about each before any board is seen, and where it lands.

use balok_core::{Piece, Placement, Shape, Size};
use fearless_simd::prelude::*;
use fearless_simd::{i8x32, u8x32};

use super::columns::{Columns, look_up, ones_where};
use super::stack::Stack;

/// The lanes in a block. No piece has more placements than two blocks hold.
pub(super) const BLOCK: usize = 32;

/// A byte for each placement of a block.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
pub(super) struct PerLane(pub(super) [u8; BLOCK]);

impl PerLane {
    /// One byte for each of up to [`BLOCK`] placements, and zeros after them.
    pub(super) fn of(placements: &[Placement], value: impl Fn(Placement) -> usize) -> Self {
        Self(std::array::from_fn(|lane| placements.get(lane).map_or(0, |&p| value(p) as u8)))
    }

    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S) -> u8x32<S> {
        u8x32::load_array_ref(simd, &self.0)
    }
}

/// The placements of every piece on one size of board.
#[derive(Debug)]
pub(super) struct Lanes {
    pub(super) size: Size,
    pub(super) pieces: [PieceLanes; 7],
}

#[derive(Debug)]
pub(super) struct PieceLanes {
    /// Each rotation and column in the order tried, on the floor.
    pub(super) placements: Vec<Placement>,
    pub(super) blocks: Vec<Block>,
    pub(super) stamps: Box<[Stamp; 2 * BLOCK]>,
}

/// The shapes of a block of placements. Arrays of four go by the piece's columns or rows.
#[derive(Debug)]
pub(super) struct Block {
    /// The board's column under each of the piece's. A narrow piece repeats its last.
    pub(super) column: [PerLane; 4],
    /// The rows of the piece's box beneath its lowest cell in that column.
    pub(super) underside: [PerLane; 4],
    /// All ones where the column is not a repeat.
    pub(super) real: [PerLane; 4],
    /// The piece's cells in each of its rows.
    pub(super) row_cells: [PerLane; 4],
    /// The fill of a row that those cells complete.
    completing_fill: [PerLane; 4],
    /// The least landing height at which the piece does not fit. It is 0 in spare lanes.
    too_high: PerLane,
}

/// One placement as it is added to a [`Stack`].
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub(super) struct Stamp {
    /// The piece's cells in each column of the board, on the floor.
    pub(super) columns: [u16; 16],
    /// Entry `1 + row` is the piece's cells in that row of its own.
    pub(super) row_cells: [u8; 16],
    /// Which of the piece's shapes it is.
    pub(super) rotation: u8,
}

/// Where the placements of a block come to rest.
#[derive(Clone, Copy)]
pub(super) struct LandingRows<S: Simd> {
    /// Rows beneath the piece.
    pub(super) y: u8x32<S>,
    /// Empty cells beneath each of the piece's columns.
    pub(super) gaps: [u8x32<S>; 4],
    /// The fill of each of the piece's rows, without the piece.
    pub(super) fills: [u8x32<S>; 4],
    /// All ones where the piece completes that row.
    pub(super) completes: [u8x32<S>; 4],
    /// All ones where the placement fits.
    pub(super) fits: u8x32<S>,
}

pub(super) fn cells_in_row(shape: &Shape, row: usize) -> usize {
    shape.cells().iter().filter(|&&(_, y)| y == row).count()
}

impl Lanes {
    pub(super) fn new(size: Size) -> Self {
        Self { size, pieces: Piece::ALL.map(|piece| PieceLanes::new(piece, size)) }
    }
}

impl PieceLanes {
    fn new(piece: Piece, size: Size) -> Self {
        let sweep = |rotation| {
            let columns = 0..=size.width() - piece.shape(rotation).width();
            columns.map(move |column| Placement::new(piece, rotation, column, 0))
        };
        let placements: Vec<Placement> = piece.rotations().flat_map(sweep).collect();
        let mut stamps = Box::new([Stamp::default(); 2 * BLOCK]);
        for (stamp, placement) in stamps.iter_mut().zip(&placements) {
            stamp.rotation = placement.rotation().turns() as u8;
            for (x, y) in placement.coordinates() {
                stamp.columns[x] |= 1 << y;
                stamp.row_cells[1 + y] += 1;
            }
        }
        let blocks = placements.chunks(BLOCK).map(|block| Block::new(block, size)).collect();
        Self { placements, blocks, stamps }
    }
}

impl Block {
    fn new(placements: &[Placement], size: Size) -> Self {
        let four = |value: &dyn Fn(Placement, usize) -> usize| {
            [0, 1, 2, 3].map(|index| PerLane::of(placements, |placement| value(placement, index)))
        };
        let own = |p: Placement, index: usize| index.min(p.shape().width() - 1);
        Self {
            column: four(&|p, index| p.column() + own(p, index)),
            underside: four(&|p, index| {
                p.shape().columns()[own(p, index)].trailing_zeros() as usize
            }),
            real: four(&|p, index| if index < p.shape().width() { 0xff } else { 0 }),
            row_cells: four(&|p, row| cells_in_row(p.shape(), row)),
            // Above the piece this is the whole width, which no row has.
            completing_fill: four(&|p, row| size.width() - cells_in_row(p.shape(), row)),
            too_high: PerLane::of(placements, |p| size.height() + 1 - p.shape().height()),
        }
    }

    /// Drops every placement of the block.
    #[inline(always)]
    pub(super) fn land<S: Simd, C: Columns<S>>(&self, stack: &Stack<S, C>) -> LandingRows<S> {
        let simd = stack.simd;
        let zero = u8x32::splat(simd, 0);
        // The landing height that each column alone would give. It can be below the floor.
        let mut alone = [i8x32::splat(simd, 0); 4];
        for (index, alone) in alone.iter_mut().enumerate() {
            let height = look_up(stack.heights, self.column[index].load(simd));
            *alone = (height - self.underside[index].load(simd)).bitcast();
        }
        let y = alone[0].max(alone[1]).max(alone[2].max(alone[3]));
        let fits = ones_where(y.simd_lt(self.too_high.load(simd).bitcast::<i8x32<S>>()));
        let mut landing = LandingRows {
            y: y.bitcast(),
            gaps: [zero; 4],
            fills: [zero; 4],
            completes: [zero; 4],
            fits,
        };
        for (index, alone) in alone.into_iter().enumerate() {
            let fill = C::by_row(stack.fills, landing.y + index as u8);
            landing.gaps[index] = (y - alone).bitcast::<u8x32<S>>() & self.real[index].load(simd);
            landing.fills[index] = fill;
            landing.completes[index] =
                ones_where(fill.simd_eq(self.completing_fill[index].load(simd)));
        }
        landing
    }
}

impl<S: Simd> LandingRows<S> {
    /// A bit for each of the piece's rows that it completes.
    #[inline(always)]
    pub(super) fn full_rows(&self) -> u8x32<S> {
        let [a, b, c, d] = self.completes;
        (a & 1 | b & 2) | (c & 4 | d & 8)
    }

    #[inline(always)]
    pub(super) fn new_holes(&self) -> u8x32<S> {
        let [a, b, c, d] = self.gaps;
        (a + b) + (c + d)
    }
}

/// The landing height and completed rows of every lane, kept for when a lane is picked.
#[derive(Default)]
pub(super) struct Drops {
    y: [PerLane; 2],
    full_rows: [PerLane; 2],
}

/// One placement where it lands.
#[derive(Clone, Copy)]
pub(super) struct Drop<'a> {
    pub(super) stamp: &'a Stamp,
    pub(super) y: u32,
    /// A bit for each of the piece's rows that it completes.
    pub(super) full_rows: u32,
}

impl Drops {
    #[inline(always)]
    pub(super) fn keep<S: Simd>(&mut self, block: usize, landing: &LandingRows<S>) {
        landing.y.store_array(&mut self.y[block].0);
        landing.full_rows().store_array(&mut self.full_rows[block].0);
    }

    #[inline(always)]
    pub(super) fn placement(&self, lanes: &PieceLanes, lane: usize) -> Placement {
        let on_floor = lanes.placements[lane];
        Placement::new(
            on_floor.piece(),
            on_floor.rotation(),
            on_floor.column(),
            self.get(lanes, lane).y as usize,
        )
    }

    #[inline(always)]
    pub(super) fn get<'a>(&self, lanes: &'a PieceLanes, lane: usize) -> Drop<'a> {
        let (block, within) = (lane / BLOCK % 2, lane % BLOCK);
        Drop {
            stamp: &lanes.stamps[lane % (2 * BLOCK)],
            y: self.y[block].0[within].into(),
            full_rows: u32::from(self.full_rows[block].0[within]) % 16,
        }
    }
}
