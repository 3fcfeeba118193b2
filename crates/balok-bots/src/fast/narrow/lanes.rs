//! One placement a lane: what is known about each before any board is seen, and where it lands.

use balok_core::{Piece, Placement, Size};
use fearless_simd::prelude::*;

use super::columns::Columns;
use super::stack::Stack;
use crate::fast::bits::{look_up, ones_where};
use crate::fast::bound::form;
use crate::fast::row::{LANES, Part, PerLane};
use crate::fast::{cells_in_row, on_the_floor};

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
    pub(super) shapes: Shapes,
    pub(super) stamps: Box<[Stamp; LANES]>,
}

/// The shapes of the placements. Arrays of four go by the piece's columns or rows.
#[derive(Debug)]
pub(super) struct Shapes {
    /// The board's column under each of the piece's. A narrow piece repeats its last.
    pub(super) column: [PerLane; 4],
    /// The rows of the piece's box beneath its lowest cell in that column.
    pub(super) underside: [PerLane; 4],
    /// All ones where the column is not a repeat.
    pub(super) real: [PerLane; 4],
    /// The piece's cells in each of its rows.
    pub(super) row_cells: [PerLane; 4],
    /// All ones for the rows that the piece has a cell in.
    pub(super) touches: [PerLane; 4],
    /// The fill of a row that those cells complete.
    completing_fill: [PerLane; 4],
    /// The least landing height at which the piece does not fit. It is 0 in spare lanes.
    too_high: PerLane,
}

/// One placement as it is added to a [`Stack`].
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(super) struct Stamp {
    /// The piece's cells in each column of the board, on the floor.
    pub(super) columns: [u16; 16],
    /// Entry `1 + row` is the piece's cells in that row of its own.
    pub(super) row_cells: [u8; 16],
    pub(super) form: u8,
}

/// Where the placements of a part come to rest.
#[derive(Clone, Copy)]
pub(super) struct LandingRows<S: Simd> {
    /// Rows beneath the piece.
    pub(super) y: S::u8s,
    /// Empty cells beneath each of the piece's columns.
    pub(super) gaps: [S::u8s; 4],
    /// The fill of each of the piece's rows, without the piece.
    pub(super) fills: [S::u8s; 4],
    /// All ones where the piece completes that row.
    pub(super) completes: [S::u8s; 4],
    /// All ones where the placement fits.
    pub(super) fits: S::u8s,
}

impl Lanes {
    pub(super) fn new(size: Size) -> Self {
        Self { size, pieces: Piece::ALL.map(|piece| PieceLanes::new(piece, size)) }
    }
}

impl PieceLanes {
    fn new(piece: Piece, size: Size) -> Self {
        let placements = on_the_floor(piece, size);
        let mut stamps = Box::new([Stamp { columns: [0; _], row_cells: [0; _], form: 0 }; LANES]);
        for (stamp, placement) in stamps.iter_mut().zip(&placements) {
            stamp.form = form(piece, placement.rotation());
            for (x, y) in placement.coordinates() {
                stamp.columns[x] |= 1 << y;
                stamp.row_cells[1 + y] += 1;
            }
        }
        Self { shapes: Shapes::new(&placements, size), placements, stamps }
    }
}

impl Shapes {
    fn new(placements: &[Placement], size: Size) -> Self {
        let four = |value: &dyn Fn(Placement, usize) -> usize| {
            [0, 1, 2, 3]
                .map(|index| PerLane::of(placements, &|placement| value(placement, index) as u8))
        };
        let own = |p: Placement, index: usize| index.min(p.shape().width() - 1);
        Self {
            column: four(&|p, index| p.column() + own(p, index)),
            underside: four(&|p, index| {
                p.shape().columns()[own(p, index)].trailing_zeros() as usize
            }),
            real: four(&|p, index| if index < p.shape().width() { 0xff } else { 0 }),
            row_cells: four(&|p, row| cells_in_row(p.shape(), row)),
            touches: four(&|p, row| if row < p.shape().height() { 0xff } else { 0 }),
            // Above the piece this is the whole width, which no row has.
            completing_fill: four(&|p, row| size.width() - cells_in_row(p.shape(), row)),
            too_high: PerLane::of(placements, &|p| (size.height() + 1 - p.shape().height()) as u8),
        }
    }

    /// Drops every placement of a part.
    #[inline(always)]
    pub(super) fn land<S: Simd, C: Columns<S>>(
        &self,
        stack: &Stack<S, C>,
        part: Part<S>,
    ) -> LandingRows<S> {
        let zero = part.splat(0);
        // The landing height that each column alone would give. It can be below the floor.
        let mut alone = [zero.bitcast::<S::i8s>(); 4];
        for (index, alone) in alone.iter_mut().enumerate() {
            let height = look_up(stack.heights, part.of(&self.column[index]));
            *alone = (height - part.of(&self.underside[index])).bitcast();
        }
        let y = alone[0].max(alone[1]).max(alone[2].max(alone[3]));
        let fits = ones_where::<S>(y.simd_lt(part.of(&self.too_high).bitcast::<S::i8s>()));
        let mut landing = LandingRows::<S> {
            y: y.bitcast(),
            gaps: [zero; 4],
            fills: [zero; 4],
            completes: [zero; 4],
            fits,
        };
        for (index, alone) in alone.into_iter().enumerate() {
            let fill = C::by_row(stack.fills, landing.y + index as u8);
            landing.gaps[index] = (y - alone).bitcast::<S::u8s>() & part.of(&self.real[index]);
            landing.fills[index] = fill;
            landing.completes[index] =
                ones_where::<S>(fill.simd_eq(part.of(&self.completing_fill[index])));
        }
        landing
    }
}

impl<S: Simd> LandingRows<S> {
    /// A bit for each of the piece's rows that it completes.
    #[inline(always)]
    pub(super) fn full_rows(&self) -> S::u8s {
        let [a, b, c, d] = self.completes;
        (a & 1 | b & 2) | (c & 4 | d & 8)
    }

    #[inline(always)]
    pub(super) fn new_holes(&self) -> S::u8s {
        let [a, b, c, d] = self.gaps;
        (a + b) + (c + d)
    }
}

/// The landing height and completed rows of every lane, kept for when a lane is picked.
pub(super) struct Drops {
    y: PerLane,
    full_rows: PerLane,
}

impl Default for Drops {
    #[inline(always)]
    fn default() -> Self {
        Self { y: PerLane::zero(), full_rows: PerLane::zero() }
    }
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
    pub(super) fn keep<S: Simd>(&mut self, part: Part<S>, landing: &LandingRows<S>) {
        part.keep(landing.y, &mut self.y);
        part.keep(landing.full_rows(), &mut self.full_rows);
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
        let lane = lane % LANES;
        Drop {
            stamp: &lanes.stamps[lane],
            y: self.y.0[lane].into(),
            full_rows: u32::from(self.full_rows.0[lane]) % 16,
        }
    }
}
