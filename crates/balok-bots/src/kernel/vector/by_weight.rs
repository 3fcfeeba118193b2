//! A weighted bot by branch and bound: score the most promising lane exactly, and then only the
//! lanes whose bound says that they could still beat the best so far.

use balok_core::{Piece, Rotation};
use fearless_simd::prelude::*;
use fearless_simd::u8x32;

use super::Mover;
use super::bound::{Bounder, NEVER};
use super::columns::{Columns, column_table};
use super::exact::{Scored, Scorer};
use super::lanes::{BLOCK, Drop, Drops, Lanes, PieceLanes, cells_in_row};
use super::stack::{Stack, fullest_row};
use crate::kernel::Choice;
use crate::measure::fullest;
use crate::{Feature, Weights};

#[derive(Debug)]
pub(super) struct Tables {
    scorer: Scorer,
    bounder: Option<Bounder>,
    /// What the move adds to the score, by piece, rotation and completed rows, on the floor.
    on_floor: [[[i64; 16]; 4]; 7],
    /// What each row of landing height adds to that.
    per_row: i64,
    /// The weights, if they use features that only the `priority` bot commonly does.
    uncommon: Option<Weights>,
}

pub(super) struct Memory<S: Simd, C> {
    drops: Drops,
    board: Scored<S, C>,
}

/// A lane that has been scored.
struct Trial<'a, S: Simd, C> {
    lane: usize,
    drop: Drop<'a>,
    score: i64,
    /// The part of the score that is not about the board.
    of_move: i64,
    after: Scored<S, C>,
}

impl Tables {
    pub(super) fn new(weights: &Weights, lanes: &Lanes) -> Self {
        use Feature::*;
        let per = |feature| weights.per_count(feature);
        let on_floor = |piece: Piece, turns: usize, full_rows: usize| {
            let shape = piece.shape(Rotation::new(turns));
            let rows = (0..4).filter(|row| full_rows >> row & 1 == 1);
            let lines = full_rows.count_ones() as i64;
            let eroded = lines * rows.map(|row| cells_in_row(shape, row) as i64).sum::<i64>();
            let depth: usize = shape.cells().iter().map(|(_, y)| lanes.size.height() - 1 - y).sum();
            per(LandingHeight) / 2 * (shape.height() as i64 - 1)
                + per(Depth) * depth as i64
                + per(Lines) * lines
                + per(ErodedCells) * eroded
        };
        let uncommon = [NearFull, NearFullRows, NewHoles, FullestRow, FullestRowCount];
        Self {
            scorer: Scorer::new(weights),
            bounder: Bounder::new(weights, lanes),
            on_floor: Piece::ALL.map(|piece| {
                [0, 1, 2, 3].map(|turns| std::array::from_fn(|full| on_floor(piece, turns, full)))
            }),
            per_row: per(LandingHeight) - 4 * per(Depth),
            uncommon: uncommon
                .iter()
                .any(|&feature| weights.uses(feature))
                .then(|| weights.clone()),
        }
    }

    /// Scores one lane exactly.
    #[inline(always)]
    fn try_lane<'a, S: Simd, C: Columns<S>>(
        &self,
        stack: &Stack<S, C>,
        (lanes, piece): (&'a PieceLanes, Piece),
        drops: &Drops,
        lane: usize,
    ) -> Trial<'a, S, C> {
        let drop = drops.get(lanes, lane);
        let after = self.scorer.score(stack.columns_after(drop), stack.wall);
        let by_rows = &self.on_floor[piece as usize][usize::from(drop.stamp.rotation) % 4];
        let of_move = by_rows[drop.full_rows as usize % 16] + self.per_row * i64::from(drop.y);
        Trial { lane, drop, score: after.score + after.diversity + of_move, of_move, after }
    }

    /// Every lane's bound, and the score of a placement that costs nothing.
    #[inline(always)]
    fn bound_all<S: Simd, C: Columns<S>>(
        &self,
        bounder: &Bounder,
        (lanes, piece): (&PieceLanes, Piece),
        stack: &Stack<S, C>,
        board: &Scored<S, C>,
        drops: &mut Drops,
    ) -> ([u8x32<S>; 2], i64) {
        let surface = bounder.survey(stack, board);
        let mut bounds = [u8x32::splat(stack.simd, NEVER); 2];
        bounds[0] = bounder.bound((lanes, piece), 0, stack, &surface, drops);
        if lanes.blocks.len() > 1 {
            bounds[1] = bounder.bound((lanes, piece), 1, stack, &surface, drops);
        }
        (bounds, bounder.free_score(board, &surface, self.per_row))
    }

    /// Scores every lane that could be within `margin` of the best.
    #[inline(always)]
    pub(super) fn weigh<S: Simd, C: Columns<S>>(
        &self,
        all: &Lanes,
        piece: Piece,
        stack: &Stack<S, C>,
        margin: i64,
        choices: &mut Vec<Choice>,
    ) {
        let (lanes, mut drops) = (&all.pieces[piece as usize], Drops::default());
        let offset = self.scorer.offset(all.size, C::ROWS);
        let choice = |trial: &Trial<'_, S, C>, drops: &Drops| Choice {
            log_risk: 0,
            placement: drops.placement(lanes, trial.lane),
            value: (trial.score + offset).into(),
            of_move: trial.of_move.into(),
        };
        let Some(bounder) = &self.bounder else {
            return self.try_all((lanes, piece), stack, &mut drops, |trial, drops| {
                choices.push(choice(&trial, drops))
            });
        };
        let board = self.scorer.score(stack.columns, stack.wall);
        let (bounds, free_score) =
            self.bound_all(bounder, (lanes, piece), stack, &board, &mut drops);
        let mut untried = at_most(&bounds, NEVER - 1);
        let mut next = untried & at_most(&bounds, bounds[0].min(bounds[1]).reduce_min());
        while next != 0 {
            let trial =
                self.try_lane(stack, (lanes, piece), &drops, next.trailing_zeros() as usize);
            choices.push(choice(&trial, &drops));
            untried &= !(1 << trial.lane)
                & at_most(&bounds, bounder.limit(free_score - trial.score + margin));
            next = untried;
        }
    }

    #[inline(always)]
    fn choose_by_bound<'a, S: Simd, C: Columns<S>>(
        &self,
        bounder: &Bounder,
        (lanes, piece): (&'a PieceLanes, Piece),
        stack: &Stack<S, C>,
        Memory { drops, board }: &mut Memory<S, C>,
    ) -> Option<Trial<'a, S, C>> {
        let (bounds, free_score) = self.bound_all(bounder, (lanes, piece), stack, board, drops);
        let lowest = bounds[0].min(bounds[1]).reduce_min();
        if lowest == NEVER {
            return None;
        }
        let mut lane = at_most(&bounds, lowest).trailing_zeros() as usize;
        // Two times in three this lane is the only one to try, and the processor is then well
        // into the next piece before the score is known. So it stands outside the loop.
        let mut best = self.try_lane(stack, (lanes, piece), drops, lane);
        let mut untried = u64::MAX;
        loop {
            // An earlier lane wins a tie, so a later one has to cost less.
            let cost = free_score - best.score;
            let earlier = at_most(&bounds, bounder.limit(cost)) & ((1 << best.lane) - 1);
            untried &= !(1 << lane) & (earlier | at_most(&bounds, bounder.limit(cost - 1)));
            if untried == 0 {
                return Some(best);
            }
            lane = untried.trailing_zeros() as usize;
            let trial = self.try_lane(stack, (lanes, piece), drops, lane);
            if trial.score + i64::from(lane < best.lane) > best.score {
                best = trial;
            }
        }
    }

    /// For weights that have no bound: scores every lane that fits, in order.
    #[inline(always)]
    fn try_all<'a, S: Simd, C: Columns<S>>(
        &self,
        (lanes, piece): (&'a PieceLanes, Piece),
        stack: &Stack<S, C>,
        drops: &mut Drops,
        mut take: impl FnMut(Trial<'a, S, C>, &Drops),
    ) {
        for (index, block) in lanes.blocks.iter().enumerate() {
            let landing = block.land(stack);
            drops.keep(index, &landing);
            let mut untried = landing.fits.simd_ne(0).to_bitmask();
            while untried != 0 {
                let within = untried.trailing_zeros() as usize;
                let mut trial = self.try_lane(stack, (lanes, piece), drops, index * BLOCK + within);
                if let Some(weights) = &self.uncommon {
                    let (of_move, of_board) =
                        score_uncommon(weights, stack, trial.drop, landing.new_holes()[within]);
                    trial.of_move += of_move;
                    trial.score += of_move + of_board;
                }
                take(trial, drops);
                untried &= untried - 1;
            }
        }
    }
}

/// A bit for each lane whose bound is within the limit.
#[inline(always)]
fn at_most<S: Simd>(bounds: &[u8x32<S>; 2], limit: u8) -> u64 {
    let mut lanes = 0;
    for (index, bounds) in bounds.iter().enumerate() {
        lanes |= bounds.simd_le(limit).to_bitmask() << (index * BLOCK);
    }
    lanes
}

/// What those features add for the move, and for the board.
#[inline(always)]
fn score_uncommon<S: Simd, C: Columns<S>>(
    weights: &Weights,
    stack: &Stack<S, C>,
    drop: Drop<'_>,
    new_holes: u8,
) -> (i64, i64) {
    let fills = stack.fills.to_array();
    let cells = |row: usize| usize::from(drop.stamp.row_cells[1 + row]);
    let unfinished = (0..4).filter(|&row| cells(row) > 0 && drop.full_rows >> row & 1 == 0);
    let (near_full, near_full_rows) =
        fullest(unfinished.map(|row| usize::from(fills[drop.y as usize + row]) + cells(row)));
    let (most, rows) = fullest_row(stack.fills_after(drop));
    let of_move = weights.per_count(Feature::NearFull) * near_full as i64
        + weights.per_count(Feature::NearFullRows) * near_full_rows as i64
        + weights.per_count(Feature::NewHoles) * i64::from(new_holes);
    let of_board = weights.per_count(Feature::FullestRow) * i64::from(most)
        + weights.per_count(Feature::FullestRowCount) * i64::from(rows);
    (of_move, of_board)
}

impl<S: Simd, C: Columns<S>> Mover<S, C> for Tables {
    type Memory = Memory<S, C>;

    #[inline(always)]
    fn start(&self, stack: &Stack<S, C>) -> Memory<S, C> {
        let board = self.scorer.score(stack.columns, stack.wall);
        Memory { drops: Drops::default(), board }
    }

    #[inline(always)]
    fn play(
        &self,
        lanes: &Lanes,
        stack: &mut Stack<S, C>,
        memory: &mut Memory<S, C>,
        piece: Piece,
    ) -> Option<u32> {
        let lanes = &lanes.pieces[piece as usize];
        let Trial { drop, after, .. } = match &self.bounder {
            Some(bounder) => self.choose_by_bound(bounder, (lanes, piece), stack, memory),
            None => {
                let mut best: Option<Trial<'_, S, C>> = None;
                self.try_all((lanes, piece), stack, &mut memory.drops, |trial, _| {
                    if best.as_ref().is_none_or(|best| trial.score > best.score) {
                        best = Some(trial);
                    }
                });
                best
            }
        }?;
        memory.board = after;
        stack.fills = stack.fills_after(drop);
        stack.columns = memory.board.columns;
        stack.heights = column_table(memory.board.heights);
        Some(drop.full_rows.count_ones())
    }
}
