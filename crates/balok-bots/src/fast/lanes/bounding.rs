//! Step 1 for the usual weights: the [bound](crate::fast::bound) of every spot in every game, with a byte for
//! each game. The most promising spot is the leader, and the rivals are those that could still beat it.

use fearless_simd::prelude::*;

use super::LanesKernel;
use super::passes::{Pass, SPOTS_A_PASS, columns_of};
use super::round::Field;
use super::stacks::{Stacks, WALLS};
use super::trials::Trials;
use crate::fast::FAR_ABOVE;
use crate::fast::bits::{look_up_in, ones_where};
use crate::fast::boards::{Bits, bytes};
use crate::fast::bound::{Beneath, Beside, Footing, Holes, NEVER, Prices, cliff};
use crate::fast::formulas::Keys;
use crate::fast::instruction_set::with_simd;
use crate::fast::row::{LANES, Part, PerLane, Row, each_lane};
use crate::greedy::Feature;

/// What the bound needs to know about one column, or about a wall.
#[derive(Clone, Copy)]
struct Surroundings {
    height: PerLane,
    /// The lowest height among this column and all to its left, and the same to its right.
    lowest: [PerLane; 2],
    /// Those of the neighbour on the left, and on the right.
    cliffs: [PerLane; 2],
    refund: PerLane,
    has_hole: PerLane,
    first_hole: PerLane,
}

pub(super) struct Bounding<'a> {
    kernel: &'a LanesKernel,
    prices: &'a Prices,
    /// Entry `1 + x` is column `x`.
    tops: Vec<Surroundings>,
    /// The lowest row that has no hole, and so can be completed.
    first_open_row: PerLane,
    bounds: Vec<PerLane>,
    /// What each board would score after a move that changed nothing, `diversity` apart.
    board_scores: Row<f64>,
    pub(super) knows_boards: bool,
    /// The part of a trial's score to take off to get that: `diversity` and the move, or `diversity` alone.
    extras: [Box<dyn Keys>; 2],
}

/// One part of the games, while its spots are being bounded.
struct Passing<'a, S: Simd> {
    part: Part<S>,
    prices: &'a Prices,
    tops: &'a [Surroundings],
    bounds: &'a mut [PerLane],
    y: &'a mut [PerLane],
    pieces: S::u8s,
    first_open_row: S::u8s,
    /// The lowest column's height. Every placement pays for landing that high.
    floor: S::u8s,
    lowest_guess: S::u8s,
    /// The spot of that guess, and its landing height.
    favourite: [S::u8s; 2],
}

impl<'a> Bounding<'a> {
    pub(super) fn new(kernel: &'a LanesKernel, prices: &'a Prices) -> Self {
        let (far, zero, width) = (Row([FAR_ABOVE; _]), Row::zero(), kernel.size.width());
        let wall = Surroundings {
            height: far,
            lowest: [far; 2],
            cliffs: [zero; 2],
            refund: zero,
            has_hole: zero,
            first_hole: zero,
        };
        let extra = |with_move: bool| {
            kernel
                .judge
                .ranking
                .only(|it| it == Feature::Diversity || with_move && it.is_of_move())
                .keys(kernel.set)
        };
        Self {
            kernel,
            prices,
            tops: vec![wall; width + 3],
            first_open_row: zero,
            bounds: vec![zero; 3 * SPOTS_A_PASS + width],
            board_scores: Row::zero(),
            knows_boards: false,
            extras: [extra(true), extra(false)],
        }
    }

    /// Takes the scores of the boards from trials in the games' own lanes. In a preview, the move that was
    /// tried counts for the next one too.
    pub(super) fn learn_boards(&mut self, trials: &Trials<'_>, keeps_the_move: bool) {
        self.extras[usize::from(keeps_the_move)]
            .fill(&trials.sheet, std::slice::from_mut(&mut self.board_scores));
        for (score, whole) in self.board_scores.0.iter_mut().zip(&trials.keys[0].0) {
            *score = whole - *score;
        }
        self.knows_boards = true;
    }

    /// The same from the rivals that took the lead, for which `winners` has a bit each.
    pub(super) fn learn_winners(&mut self, trials: &Trials<'_>, rivals: &[[u8; 2]], winners: u64) {
        let mut extra = [Row::zero()];
        self.extras[0].fill(&trials.sheet, &mut extra);
        for lane in each_lane(winners) {
            self.board_scores.0[usize::from(rivals[lane][0]) % LANES] =
                trials.keys[0].0[lane] - extra[0].0[lane];
        }
    }

    /// Bounds every spot, and takes each game's first spot of the lowest guess for its leader.
    pub(super) fn look<B: Bits>(&mut self, stacks: &mut Stacks<B>, field: &mut Field) {
        with_simd!(self.kernel.set, simd => self.survey(simd, stacks));
        self.passes(stacks.games, field);
    }

    fn passes(&mut self, games: usize, field: &mut Field) {
        let (passes, width) = (&self.kernel.passes, self.kernel.size.width());
        with_simd!(self.kernel.set, simd => for part in Part::covering(simd, games) {
            self.survey_heights(part);
            let mut passing = Passing {
                part,
                prices: self.prices,
                tops: &self.tops,
                bounds: &mut self.bounds,
                y: &mut field.y,
                pieces: part.of(&field.pieces),
                first_open_row: part.of(&self.first_open_row),
                floor: part.of(&self.tops[width].lowest[0]),
                lowest_guess: part.splat(NEVER),
                favourite: [part.splat(NEVER); 2],
            };
            passing.pass::<4, true>(0, &passes[0], width);
            passing.pass::<2, true>(1, &passes[1], width);
            passing.pass::<3, false>(2, &passes[2], width);
            passing.pass::<2, false>(3, &passes[3], width);
            part.keep(passing.favourite[0], &mut field.leader);
            part.keep(passing.favourite[1], &mut field.leader_y);
        });
    }

    /// Lists every spot whose bound says that it could beat its game's leader, once that has its score.
    pub(super) fn list_rivals(&self, games: usize, field: &mut Field) {
        with_simd!(self.kernel.set, simd => self.list_with(simd, games, field));
    }

    #[inline(always)]
    fn list_with<S: Simd>(&self, simd: S, games: usize, field: &mut Field) {
        let (prices, width) = (self.prices, self.kernel.size.width());
        let unit = self.kernel.judge.ranking.unit.expect("a bound is for exact sums") as f64;
        let (mut tying, mut beating, floors) =
            (PerLane::zero(), PerLane::zero(), &self.tops[width].lowest[0]);
        for game in 0..LANES {
            let free =
                prices.best_diversity as f64 + prices.per_row as f64 * f64::from(floors.0[game]);
            let cost = (self.board_scores.0[game] - field.keys[0].0[game]) * unit + free;
            (tying.0[game], beating.0[game]) = prices.real_limits(cost);
        }
        for number in 0..4 {
            for spot in columns_of(number, width).map(|x| number * SPOTS_A_PASS + x) {
                let mut rivals = 0;
                for part in Part::covering(simd, games) {
                    // An earlier spot wins a tie, so a later one has to cost less.
                    let leader = part.of(&field.leader);
                    let limit =
                        leader.simd_gt(spot as u8).select(part.of(&tying), part.of(&beating));
                    rivals |= part.lanes(
                        part.of(&self.bounds[spot]).simd_le(limit) & !leader.simd_eq(spot as u8),
                    );
                }
                field.list_rivals(spot, rivals);
            }
        }
    }

    /// Fills in what the tops have from single cells.
    #[inline(always)]
    fn survey<S: Simd, B: Bits>(&mut self, simd: S, stacks: &mut Stacks<B>) {
        let (zero, one) = (B::all(simd, 0), B::all(simd, 1));
        stacks.survey(simd);
        for part in Part::covering(simd, stacks.games) {
            let columns = stacks.walled[WALLS - 1..].windows(3).zip(&stacks.surfaces);
            for ((three, surface), top) in columns.zip(&mut self.tops[1..=self.kernel.size.width()])
            {
                part.keep(bytes!(B, part, |it| it.of(surface).count_ones()), &mut top.height);
                for (beside, cliffs) in [&three[0], &three[2]].into_iter().zip(&mut top.cliffs) {
                    let cliff = bytes!(B, part, |it| cliff(it.of(beside), it.of(surface), one));
                    part.keep(cliff.min(15), cliffs);
                }
                if self.prices.weighs_hole_shape {
                    let has_hole =
                        bytes!(B, part, |it| (it.of(surface) ^ it.of(&three[1])).min(one));
                    let is_first = bytes!(B, part, |it| ((it.of(surface) + one)
                        & !it.of(&stacks.hole_rows))
                    .min(one));
                    part.keep(part.splat(0) - has_hole, &mut top.has_hole);
                    part.keep(
                        (part.splat(0) - is_first) & self.prices.row_with_holes,
                        &mut top.first_hole,
                    );
                }
            }
            let first_open_row = bytes!(B, part, |it| cliff(it.of(&stacks.hole_rows), zero, one));
            part.keep(first_open_row, &mut self.first_open_row);
        }
    }

    #[inline(always)]
    fn survey_heights<S: Simd>(&mut self, part: Part<S>) {
        let width = self.kernel.size.width();
        let (tops, mut lowest) = (&mut self.tops[..width + 2], [part.splat(FAR_ABOVE); 2]);
        for x in 1..=width {
            let rim = part.of(&tops[x - 1].height).min(part.of(&tops[x + 1].height));
            let well = rim.saturating_sub(part.of(&tops[x].height)).min(15);
            part.keep(look_up_in(&self.prices.well_refund, well), &mut tops[x].refund);
            for (side, x) in [x, width + 1 - x].into_iter().enumerate() {
                lowest[side] = lowest[side].min(part.of(&tops[x].height));
                part.keep(lowest[side], &mut tops[x].lowest[side]);
            }
        }
    }
}

impl<S: Simd> Passing<'_, S> {
    /// With `IS_MIXED`, some shapes lack the last column of the span.
    #[inline(always)]
    fn pass<const SPAN: usize, const IS_MIXED: bool>(
        &mut self,
        number: usize,
        pass: &Pass,
        width: usize,
    ) {
        let (part, pieces, zero) = (self.part, self.pieces, self.part.splat(0));
        let is_wide = if IS_MIXED { look_up_in(&pass.is_wide, pieces) } else { !zero };
        let [mut underside, mut flanked, mut cells] = [[zero; SPAN]; 3];
        for at in 0..SPAN {
            underside[at] = look_up_in(&pass.underside[at], pieces);
            flanked[at] = look_up_in(&pass.flanked[at], pieces);
            cells[at] = look_up_in(&pass.cell_count[at], pieces);
        }
        let mut edges = [[zero; 2]; 2];
        for (edge, table) in edges.as_flattened_mut().iter_mut().zip(pass.edges.as_flattened()) {
            *edge = look_up_in(table, pieces);
        }
        let (shape_price, lowest_top) =
            (look_up_in(&pass.shape_price, pieces), look_up_in(&pass.lowest_top, pieces));
        let (too_high, too_far) =
            (look_up_in(&pass.too_high, pieces), look_up_in(&pass.too_far, pieces));

        for x in columns_of(number, width) {
            let tops = &self.tops[x..][..SPAN + 2];
            let (left, last, beyond) = (&tops[0], &tops[SPAN], &tops[SPAN + 1]);
            let mut y = zero;
            for at in 0..SPAN {
                y = y.max(part.of(&tops[1 + at].height).saturating_sub(underside[at]));
            }
            let mut columns = [Beneath { gap: zero, flanked: zero, refund: zero }; SPAN];
            let mut lowest_row = y.max(self.first_open_row);
            for (at, column) in columns.iter_mut().enumerate() {
                let (top, real) = (&tops[1 + at], if at + 1 == SPAN { is_wide } else { !zero });
                let gap = (y + underside[at] - part.of(&top.height)) & real;
                // A column that is no higher than the piece's bottom is empty up to the piece's cells.
                let is_low = ones_where::<S>(part.of(&top.height).simd_le(y)) & real;
                lowest_row = lowest_row.max((y + underside[at]) & is_low);
                *column =
                    Beneath { gap, flanked: flanked[at], refund: part.of(&top.refund) & real };
            }
            let right_height = part.of(&beyond.height) & is_wide | part.of(&last.height) & !is_wide;
            let right_cliff =
                part.of(&beyond.cliffs[1]) & is_wide | part.of(&last.cliffs[1]) & !is_wide;
            let right_lowest =
                part.of(&beyond.lowest[1]) & is_wide | part.of(&last.lowest[1]) & !is_wide;
            // A completed row has no hole, is among the piece's rows, and is below every column's top.
            let lowest_after = part.of(&left.lowest[0]).min(right_lowest).min(y + lowest_top);
            let [[left_top, left_length], [right_top, right_length]] = edges;
            let footing = Footing {
                shape_price,
                y: (y - self.floor).min(15),
                columns,
                sides: [
                    Beside {
                        rise: (y + left_top).saturating_sub(part.of(&left.height)),
                        length: left_length,
                        cliff: part.of(&left.cliffs[0]),
                    },
                    Beside {
                        rise: (y + right_top).saturating_sub(right_height),
                        length: right_length,
                        cliff: right_cliff,
                    },
                ],
                fits: ones_where::<S>(y.simd_lt(too_high) & too_far.simd_gt(x as u8)),
                completes_none: ones_where::<S>(lowest_after.simd_le(lowest_row)),
            };
            let bound = self.prices.bound::<S, SPAN>(
                &footing,
                #[inline(always)]
                |at| Holes {
                    cells: cells[at],
                    has_hole: part.of(&tops[1 + at].has_hole),
                    first_hole: part.of(&tops[1 + at].first_hole),
                },
            );
            let spot = number * SPOTS_A_PASS + x;
            part.keep(bound.least, &mut self.bounds[spot]);
            part.keep(y, &mut self.y[spot]);
            let (is_better, [own, own_y]) =
                (bound.guess.simd_lt(self.lowest_guess), self.favourite);
            self.favourite =
                [is_better.select(part.splat(spot as u8), own), is_better.select(y, own_y)];
            self.lowest_guess = self.lowest_guess.min(bound.guess);
        }
    }
}
