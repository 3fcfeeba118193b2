//! The [bound](crate::fast::bound) of every placement on one board, by look-ups in tables of its columns.

use balok_core::{Piece, Placement};
use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u16x16};

use super::columns::{Columns, column_table};
use super::exact::Scored;
use super::lanes::{Drops, Lanes, PieceLanes};
use super::stack::Stack;
use crate::fast::bits::{look_up, look_up_in, ones_where};
use crate::fast::bound::{
    Beneath, Beside, Footing, Holes, Prices, cells_of, cliff, flanked, top_of,
};
use crate::fast::row::{Part, PerLane};

#[derive(Debug)]
pub(super) struct Bounder {
    pub(super) prices: Prices,
    pieces: [Outline; 7],
}

/// What the bound needs to know about the shapes of a piece's placements.
#[derive(Debug)]
struct Outline {
    shape_price: PerLane,
    cells: [PerLane; 4],
    flanked: [PerLane; 4],
    sides: [Side; 2],
}

/// The piece's left or right edge.
#[derive(Debug)]
struct Side {
    neighbour: PerLane,
    /// The height of the edge's top within the piece's box.
    top: PerLane,
    /// The edge's length, or 0 against a wall.
    length: PerLane,
}

/// What the bound needs to know about a board, as look-up tables by column.
#[derive(Clone, Copy)]
pub(super) struct Surface<S: Simd> {
    /// The lowest column's height. Every placement pays for landing that high.
    floor: u8,
    refund: u8x16<S>,
    /// Those of the neighbour on the left, and on the right.
    cliffs: [u8x16<S>; 2],
    has_hole: u8x16<S>,
    first_hole: u8x16<S>,
    /// The score of a placement that costs nothing.
    pub(super) free_score: i64,
}

impl Bounder {
    pub(super) fn new(prices: Prices, lanes: &Lanes) -> Self {
        let outline =
            |piece: &PieceLanes| Outline::new(&piece.placements, lanes.size.width(), &prices);
        Self { pieces: lanes.pieces.each_ref().map(outline), prices }
    }

    #[inline(always)]
    pub(super) fn survey<S: Simd, C: Columns<S>>(
        &self,
        stack: &Stack<S, C>,
        board: &Scored<S, C>,
    ) -> Surface<S> {
        let (simd, prices) = (stack.simd, &self.prices);
        let (solid, surface) = (stack.columns | stack.wall, board.surface | stack.wall);
        let (zero, one) = (u8x16::splat(simd, 0), C::splat(simd, C::lane(1)));
        let heights = column_table(surface.counts());
        let rim = (!zero).slide::<15>(heights).min(heights.slide::<1>(!zero));
        let floor = if C::ROWS > 16 { heights.reduce_min() } else { 0 };
        let mut surveyed = Surface {
            floor,
            refund: look_up_in(&prices.well_refund, rim.saturating_sub(heights).min(15)),
            cliffs: [
                column_table(cliff(solid.left(), surface, one).to_short()).min(15),
                column_table(cliff(solid.right(), surface, one).to_short()).min(15),
            ],
            has_hole: zero,
            first_hole: zero,
            free_score: board.score + prices.best_diversity + prices.per_row * i64::from(floor),
        };
        if prices.weighs_hole_shape {
            let just_above = (surface + one) & !C::lane(board.rows_with_holes);
            surveyed.has_hole = all_ones_if_any((surface & !solid).counts());
            surveyed.first_hole = all_ones_if_any(just_above.counts()) & prices.row_with_holes;
        }
        surveyed
    }

    /// Drops one part of the placements, and gives each lane's bound.
    #[inline(always)]
    pub(super) fn bound<S: Simd, C: Columns<S>>(
        &self,
        (lanes, piece): (&PieceLanes, Piece),
        part: Part<S>,
        (stack, surface): (&Stack<S, C>, &Surface<S>),
        drops: &mut Drops,
    ) -> S::u8s {
        let (shapes, outline, zero) = (&lanes.shapes, &self.pieces[piece as usize], part.splat(0));
        let landing = shapes.land(stack, part);
        drops.keep(part, &landing);
        let mut footing = Footing {
            shape_price: part.of(&outline.shape_price),
            y: (landing.y - surface.floor).min(15),
            columns: [Beneath { gap: zero, flanked: zero, refund: zero }; 4],
            sides: [Beside { rise: zero, length: zero, cliff: zero }; 2],
            fits: landing.fits,
            completes_none: ones_where::<S>(landing.full_rows().simd_eq(0)),
        };
        for (at, column) in footing.columns.iter_mut().enumerate() {
            let refund =
                look_up(surface.refund, part.of(&shapes.column[at])) & part.of(&shapes.real[at]);
            *column =
                Beneath { gap: landing.gaps[at], flanked: part.of(&outline.flanked[at]), refund };
        }
        for (at, side) in outline.sides.iter().enumerate() {
            let neighbour = part.of(&side.neighbour);
            footing.sides[at] = Beside {
                rise: (landing.y + part.of(&side.top))
                    .saturating_sub(look_up(stack.heights, neighbour)),
                length: part.of(&side.length),
                cliff: look_up(surface.cliffs[at], neighbour),
            };
        }
        self.prices
            .bound::<S, 4>(
                &footing,
                #[inline(always)]
                |at| Holes {
                    cells: part.of(&outline.cells[at]),
                    has_hole: look_up(surface.has_hole, part.of(&shapes.column[at])),
                    first_hole: look_up(surface.first_hole, part.of(&shapes.column[at])),
                },
            )
            .least
    }
}

#[inline(always)]
fn all_ones_if_any<S: Simd>(cells: u16x16<S>) -> u8x16<S> {
    u8x16::splat(cells.token(), 0) - column_table(cells).min(1)
}

impl Outline {
    fn new(placements: &[Placement], width: usize, prices: &Prices) -> Self {
        let each =
            |value: &dyn Fn(Placement) -> usize| PerLane::of(placements, &|it| value(it) as u8);
        let count = |p: Placement, column: usize| cells_of(p.shape(), column).count_ones() as usize;
        let side = |edge: &dyn Fn(Placement) -> usize, outside: &dyn Fn(Placement) -> usize| Side {
            neighbour: each(&|p| outside(p).min(width - 1)),
            top: each(&|p| top_of(cells_of(p.shape(), edge(p)))),
            length: each(&|p| if outside(p) < width { count(p, edge(p)) } else { 0 }),
        };
        Self {
            shape_price: each(&|p| prices.of_shape(p.piece(), p.rotation()).into()),
            cells: [0, 1, 2, 3].map(|x| each(&|p| count(p, x))),
            flanked: [0, 1, 2, 3].map(|x| each(&|p| flanked(p.shape(), x))),
            sides: [
                side(&|_| 0, &|p| p.column().wrapping_sub(1)),
                side(&|p| p.shape().width() - 1, &|p| p.column() + p.shape().width()),
            ],
        }
    }
}
