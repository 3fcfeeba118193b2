//! The games in the lanes, and a round in which each finds its best move.

use std::hint::select_unpredictable as select;

use balok_core::{Board, Piece};
use fearless_simd::prelude::*;

use super::BatchedKernel;
use super::bounding::Top;
use super::moves::{Column, Moves};
use super::passes::{SPANS, SPOTS_A_PASS};
use super::trials::Trials;
use crate::fast::HEADROOM;
use crate::fast::bound::NEVER;
use crate::fast::counting::without_row;
use crate::fast::per_lane::{LANES, Part, PerLane};

/// Each game's bound and landing height in one spot.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub(super) bound: PerLane,
    pub(super) y: PerLane,
}

/// A spot that could beat its game's favourite.
#[derive(Clone, Copy)]
#[repr(align(2))]
struct Rival {
    game: u8,
    spot: u8,
}

/// So many rivals are listed for each spot whether it has them or not, which saves most branches.
const USUAL_RIVALS: usize = 4;

pub(in crate::fast) struct GameLanes<'a> {
    pub(super) kernel: &'a BatchedKernel,
    /// The first so many lanes hold a game.
    games: usize,
    pub(super) columns: Vec<Column>,
    lines: [u64; LANES],
    /// The weighted features of each board without `diversity`. Once a move is chosen, they are those
    /// of the board after it.
    board_scores: [i64; LANES],
    has_newcomers: bool,
    pub(super) tops: Vec<Top>,
    pub(super) spots: Vec<Spot>,
    /// The best move so far, and its score.
    pub(super) moves: Moves,
    best_scores: [i64; LANES],
    rivals: Vec<Rival>,
    trials: Trials,
}

/// The steps of a round that score boards.
#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// Boards that have no score yet, as they stand.
    Newcomers,
    Favourites,
    Rivals,
}

impl<'a> GameLanes<'a> {
    pub(in crate::fast) fn new(kernel: &'a BatchedKernel) -> Self {
        let (width, no_spot) =
            (kernel.size.width(), Spot { bound: PerLane([NEVER; _]), y: PerLane::ZERO });
        Self {
            kernel,
            games: 0,
            columns: vec![Column::EMPTY; width],
            lines: [0; LANES],
            board_scores: [0; LANES],
            has_newcomers: false,
            tops: vec![Top::WALL; width + 3],
            spots: vec![no_spot; (SPANS.len() - 1) * SPOTS_A_PASS + width],
            moves: Moves::NONE,
            best_scores: [0; LANES],
            rivals: vec![Rival { game: 0, spot: 0 }; SPANS.len() * width * LANES + USUAL_RIVALS],
            trials: Trials::new(width),
        }
    }

    /// Gives a board the next free lane.
    #[inline(always)]
    pub(super) fn enter_lane(&mut self, board: &Board) {
        for (lanes, &column) in self.columns.iter_mut().zip(board.columns()) {
            lanes.0[self.games % LANES] = column as i16;
        }
        (self.lines[self.games % LANES], self.has_newcomers) = (0, true);
        self.games += 1;
    }

    /// Leaves only so many copies of a board in the lanes.
    pub(super) fn seat_copies(&mut self, board: &Board, count: usize) {
        for (lanes, &column) in self.columns.iter_mut().zip(board.columns()) {
            lanes.0.fill(column as i16);
        }
        (self.games, self.has_newcomers) = (count, false);
    }

    /// Plays moves that were not chosen here, unless one outgrows the lanes. It gives their scores, and
    /// the parts of those that are not about the board.
    #[inline(always)]
    pub(super) fn play_given<S: Simd>(&mut self, simd: S) -> Option<([i64; LANES], [i64; LANES])> {
        self.trials.columns.copy_from_slice(&self.columns);
        self.trials.moves = self.moves;
        self.trials.score(simd, self.kernel, self.games);
        self.board_scores = self.trials.board_scores;
        let (_, too_high) = self.make_moves(simd);
        (too_high == 0).then_some((self.trials.scores, self.trials.of_moves))
    }

    /// Gives a game's board and lines. The last game takes over its lane.
    #[inline(always)]
    pub(super) fn leave_lane(&mut self, lane: usize) -> (Board, u64) {
        self.games -= 1;
        let (lane, last) = (lane % LANES, self.games % LANES);
        let columns = self.columns.iter().map(|lanes| lanes.0[lane].cast_unsigned().into());
        let left = (Board::from_columns(self.kernel.size, columns), self.lines[lane]);
        self.columns.iter_mut().for_each(|lanes| lanes.0[lane] = lanes.0[last]);
        (self.lines[lane], self.board_scores[lane]) = (self.lines[last], self.board_scores[last]);
        left
    }

    #[inline(always)]
    pub(super) fn deal(&mut self, pieces: impl Iterator<Item = Piece>) {
        for (own, piece) in self.moves.piece.0.iter_mut().zip(pieces) {
            *own = piece as u8;
        }
    }

    pub(super) fn best_scores(&self) -> impl Iterator<Item = Option<i64>> {
        (0..self.games)
            .map(|game| (self.moves.spot.0[game] != NEVER).then_some(self.best_scores[game]))
    }

    /// Finds each game's best move.
    #[inline(always)]
    pub(super) fn choose<S: Simd>(&mut self, simd: S) {
        const STAGES: [Stage; 3] = [Stage::Newcomers, Stage::Favourites, Stage::Rivals];
        for index in 0..self.games.div_ceil(S::u8s::LEN) {
            self.bound(Part::new(simd, index));
        }
        let (mut all, skipped) =
            (self.games, usize::from(!std::mem::take(&mut self.has_newcomers)));
        // One loop for all stages, so that the code that scores is there once.
        for &stage in &STAGES[skipped..] {
            for first in (0..all).step_by(LANES) {
                let some = first..all.min(first + LANES);
                if stage == Stage::Rivals {
                    self.set_up_rivals(some.clone());
                } else {
                    self.trials.columns.copy_from_slice(&self.columns);
                    self.trials.moves =
                        if stage == Stage::Newcomers { Moves::NONE } else { self.moves };
                }
                self.trials.score(simd, self.kernel, some.len());
                match stage {
                    Stage::Newcomers => self.board_scores = self.trials.board_scores,
                    Stage::Favourites => all = self.take_favourites(simd),
                    Stage::Rivals => self.take_rivals(some),
                }
            }
        }
    }

    /// Lists every spot whose bound says that it could beat its game's favourite, and counts them.
    #[inline(always)]
    fn take_favourites<S: Simd>(&mut self, simd: S) -> usize {
        let (prices, mut tying, mut beating) = (&self.kernel.prices, PerLane::ZERO, PerLane::ZERO);
        for game in 0..self.games.min(LANES) {
            let cost = self.board_scores[game] + prices.best_diversity - self.trials.scores[game];
            (tying.0[game], beating.0[game]) = prices.limits(cost);
        }
        (self.board_scores, self.best_scores) = (self.trials.board_scores, self.trials.scores);
        let (lanes_in_use, mut count) = (self.lanes_in_use(), 0);
        for pass in 0..SPANS.len() {
            let first = pass * SPOTS_A_PASS;
            for (spot, Spot { bound, .. }) in
                (first as u8..).zip(&self.spots[first..][..self.kernel.size.width()])
            {
                let mut games = 0;
                for part in Part::all(simd) {
                    // An earlier spot wins a tie, so a later one has to cost less.
                    let favourite = part.of(&self.moves.spot);
                    let limit = favourite.simd_gt(spot).select(part.of(&tying), part.of(&beating));
                    let is_rival = part.of(bound).simd_le(limit) & !favourite.simd_eq(spot);
                    games |= is_rival.to_bitmask() << part.first;
                }
                games &= lanes_in_use;
                let mut at = count;
                count += games.count_ones() as usize;
                loop {
                    for rival in &mut self.rivals[at..][..USUAL_RIVALS] {
                        *rival = Rival { game: games.trailing_zeros() as u8, spot };
                        games &= games.wrapping_sub(1);
                    }
                    at += USUAL_RIVALS;
                    if games == 0 {
                        break;
                    }
                }
            }
        }
        count
    }

    #[inline(always)]
    fn set_up_rivals(&mut self, some: std::ops::Range<usize>) {
        let Trials { columns, moves, .. } = &mut self.trials;
        for (lane, &Rival { game, spot }) in self.rivals[some].iter().enumerate() {
            let (lane, game) = (lane % LANES, usize::from(game) % LANES);
            (moves.piece.0[lane], moves.spot.0[lane]) = (self.moves.piece.0[game], spot);
            moves.y.0[lane] = self.spots[usize::from(spot)].y.0[game];
            for (trials, games) in columns.iter_mut().zip(&self.columns) {
                trials.0[lane] = games.0[game];
            }
        }
    }

    #[inline(always)]
    fn take_rivals(&mut self, some: std::ops::Range<usize>) {
        let (trials, Moves { spot: spots, y, .. }) = (&self.trials, &mut self.moves);
        for (lane, &Rival { game, spot }) in self.rivals[some].iter().enumerate() {
            let (lane, game) = (lane % LANES, usize::from(game) % LANES);
            let is_better =
                trials.scores[lane] + i64::from(spot < spots.0[game]) > self.best_scores[game];
            spots.0[game] = select(is_better, spot, spots.0[game]);
            y.0[game] = select(is_better, trials.moves.y.0[lane], y.0[game]);
            self.board_scores[game] =
                select(is_better, trials.board_scores[lane], self.board_scores[game]);
            self.best_scores[game] = self.best_scores[game].max(trials.scores[lane]);
        }
    }

    /// A bit for each lane that holds a game.
    #[inline(always)]
    pub(super) fn lanes_in_use(&self) -> u64 {
        !u64::MAX.unbounded_shl(self.games as u32)
    }

    /// Plays what was chosen. It gives a bit for each game where nothing fitted, and one for each that
    /// has outgrown the lanes.
    #[inline(always)]
    pub(super) fn make_moves<S: Simd>(&mut self, simd: S) -> (u64, u64) {
        let (mut topped_out, mut too_high, mut lines) = (0, 0, Column::EMPTY);
        for part in Part::all(simd) {
            topped_out |= part.of(&self.moves.spot).simd_eq(NEVER).to_bitmask() << part.first;
        }
        self.moves.stamp(simd, &self.kernel.passes, self.games, &mut self.columns);
        for first in (0..self.games).step_by(S::u16s::LEN) {
            let (mut full, mut any_cell) =
                (S::u16s::splat(simd, u16::MAX), S::u16s::splat(simd, 0));
            for column in &self.columns {
                full &= column.lanes(simd, first);
                any_cell |= column.lanes(simd, first);
            }
            lines.keep::<S>(full.count_ones(), first);
            while !full.simd_eq(0).all_true() {
                let below = !full & (full - 1);
                for column in &mut self.columns {
                    column.keep::<S>(without_row(column.lanes(simd, first), below), first);
                }
                (any_cell, full) = (without_row(any_cell, below), (full & (full - 1)) >> 1);
            }
            too_high |= (any_cell >> (16 - HEADROOM as u32)).simd_ne(0).to_bitmask() << first;
        }
        for (all, &more) in self.lines.iter_mut().zip(&lines.0) {
            *all += u64::from(more.cast_unsigned());
        }
        let can_outgrow = self.kernel.size.height() > 16;
        (
            topped_out & self.lanes_in_use(),
            if can_outgrow { too_high & self.lanes_in_use() } else { 0 },
        )
    }
}
