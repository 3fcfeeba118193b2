//! The sweep kernel: any features and formulas, on any width.
//!
//! Each lane holds the whole board that one placement leaves, so a vector is one column of 32 boards.
//! `stamps` knows where each lane's piece goes, `dropping` and `counting` put what the bot needs on a
//! [sheet](super::formulas), whose judge rates every lane. `by_heights` is a short cut for the simplest needs.

mod by_heights;
mod dropping;
mod stamps;

use balok_core::{Board, Piece, Placement};
use fearless_simd::i16x32;
use fearless_simd::prelude::*;

use self::by_heights::Skyline;
use self::stamps::Sweep;
use super::boards::{Boards, Short, Slot, Tall};
use super::counting::{Counting, Needs};
use super::formulas::{Judge, Keys, LANES, Row, Sheet};
use super::instruction_set::{InstructionSet, with_simd};
use super::{Batch, Kernel, portable, rows_needed};
use crate::greedy::{self, Features, after};
use crate::search::{self, Plan, Rated};

/// A judge with the tables for its size.
#[derive(Debug)]
pub(crate) struct Sweeper {
    judge: Judge,
    needs: Needs,
    /// Without one, and for a stack too high for any lanes, the sheets are measured lane by lane.
    set: Option<InstructionSet>,
    sweeps: [Sweep; 7],
}

/// A piece's placements on a board, rated. It is kept from move to move, so that none allocates.
pub(crate) struct RatedDrops {
    piece: Piece,
    /// As many as the widest sweep needs. Only those of the piece's own hold its placements.
    sheets: Vec<Sheet>,
    landing_heights: Vec<Row<i16>>,
    columns: Vec<Slot>,
    skyline: Skyline,
    /// The lane of the first best placement, counting on from one sheet to the next.
    pub(crate) best: Option<usize>,
}

impl RatedDrops {
    pub(crate) fn keys(&self, lane: usize) -> Keys {
        self.sheets[lane / LANES].keys_of(lane % LANES)
    }

    /// Those that the judge has no need of may be wrong.
    pub(crate) fn features(&self, lane: usize) -> Features {
        self.sheets[lane / LANES].features(lane % LANES)
    }
}

impl Sweeper {
    pub(crate) fn new(judge: Judge, kernel: Kernel) -> Self {
        let sweeps = Piece::ALL.map(|piece| Sweep::new(piece, judge.layout.0));
        Self { needs: Needs::of(&judge), judge, set: InstructionSet::for_kernel(kernel), sweeps }
    }

    pub(crate) fn blank(&self) -> RatedDrops {
        let sheets = self.sweeps[Piece::T as usize].sheets.len();
        RatedDrops {
            piece: Piece::T,
            sheets: vec![self.judge.blank_sheet(); sheets],
            landing_heights: vec![Row([0; LANES]); sheets],
            columns: vec![Slot([0; _]); self.judge.layout.0.width()],
            skyline: Skyline::default(),
            best: None,
        }
    }

    /// Rates every drop of a piece. In a plan, `earlier` are the features of the moves before it.
    pub(crate) fn rate(
        &self,
        board: &Board,
        piece: Piece,
        earlier: Option<&Features>,
        rated: &mut RatedDrops,
    ) {
        rated.piece = piece;
        let Some(set) = self.set else { return self.rate_without_vectors(board, earlier, rated) };
        match rows_needed(board) {
            _ if self.needs.are_of_heights() => {
                with_simd!(set, simd => self.measure_by_heights(simd, board, rated))
            }
            ..=16 => with_simd!(set, simd => self.measure::<_, Short>(simd, board, rated)),
            17..=32 => with_simd!(set, simd => self.measure::<_, Tall>(simd, board, rated)),
            _ => self.measure_lane_by_lane(board, rated),
        }
        with_simd!(set, simd => self.judge(simd, earlier, rated));
    }

    fn rate_without_vectors(
        &self,
        board: &Board,
        earlier: Option<&Features>,
        rated: &mut RatedDrops,
    ) {
        self.measure_lane_by_lane(board, rated);
        for sheet in &mut rated.sheets[..self.sweeps[rated.piece as usize].sheets.len()] {
            sheet.add_earlier(earlier.unwrap_or(&Features::default()));
            self.judge.rate_anywhere(sheet);
        }
        let lanes: Vec<usize> = self.placements(rated).map(|(lane, _)| lane).collect();
        let best = greedy::best(&lanes, |&a, &b| greedy::compare(&rated.keys(a), &rated.keys(b)));
        rated.best = best.map(|at| lanes[at]);
    }

    #[inline(always)]
    fn measure_by_heights<S: Simd>(&self, simd: S, board: &Board, rated: &mut RatedDrops) {
        let (sweep, needs) = (&self.sweeps[rated.piece as usize], &self.needs);
        rated.skyline.survey(board);
        let mut doubtful = 0_u128;
        for first in (0..sweep.placements.len()).step_by(S::u16s::LEN) {
            let (stamps, rows) =
                (&sweep.sheets[first / LANES], &mut rated.sheets[first / LANES].whole);
            let (y, lanes) = Counting { simd, needs, columns: &mut [], rows, first }
                .sweep_by_heights(&rated.skyline, stamps);
            <Short as Boards<S>>::write(y, &mut rated.landing_heights[first / LANES], first);
            doubtful |= u128::from(lanes) << first;
        }
        while doubtful != 0 {
            let lane = doubtful.trailing_zeros() as usize;
            if let Some(placement) = self.placement(rated, lane) {
                by_heights::correct(
                    needs,
                    board,
                    placement,
                    &mut rated.sheets[lane / LANES].whole,
                    lane,
                );
            }
            doubtful &= doubtful - 1;
        }
    }

    #[inline(always)]
    fn measure<S: Simd, B: Boards<S>>(&self, simd: S, board: &Board, rated: &mut RatedDrops) {
        let RatedDrops { piece, sheets, landing_heights, columns, .. } = rated;
        let (sweep, needs) = (&self.sweeps[*piece as usize], &self.needs);
        for first in (0..sweep.placements.len()).step_by(B::Column::LEN) {
            let (stamps, rows) = (&sweep.sheets[first / LANES], &mut sheets[first / LANES].whole);
            let y = Counting { simd, needs, columns, rows, first }.sweep::<B>(board, stamps);
            B::write(y, &mut landing_heights[first / LANES], first);
        }
    }

    fn measure_lane_by_lane(&self, board: &Board, rated: &mut RatedDrops) {
        let measurer = portable::LaneMeasurer::new(&self.judge, board);
        for (lane, on_floor) in self.sweeps[rated.piece as usize].placements.iter().enumerate() {
            let dropped = board.drop_piece(rated.piece, on_floor.rotation(), on_floor.column());
            let y = dropped.map_or(i16::MAX, |placement| placement.y() as i16);
            rated.landing_heights[lane / LANES].0[lane % LANES] = y;
            if let Some(placement) = dropped {
                measurer.fill(placement, &mut rated.sheets[lane / LANES], lane % LANES);
            }
        }
    }

    #[inline(always)]
    fn judge<S: Simd>(&self, simd: S, earlier: Option<&Features>, rated: &mut RatedDrops) {
        let (sweep, mut fitting) = (&self.sweeps[rated.piece as usize], 0_u128);
        let all = sweep.placements.len();
        for (index, (sheet, stamps)) in rated.sheets.iter_mut().zip(&sweep.sheets).enumerate() {
            if let Some(earlier) = earlier {
                sheet.add_earlier(earlier);
            }
            self.judge.rate(sheet, all - index * LANES);
            let y = i16x32::load_array_ref(simd, &rated.landing_heights[index].0);
            let fits = y.simd_lt(i16x32::load_array_ref(simd, &stamps.too_high.0));
            fitting |= u128::from(fits.to_bitmask()) << (index * LANES);
        }
        let mut best = fitting;
        for place in 0..rated.sheets[0].keys.len() {
            best = with_the_greatest(simd, &rated.sheets, place, all, best);
        }
        rated.best = (best != 0).then_some(best.trailing_zeros() as usize);
    }

    /// Where a lane's piece rests, if it fits.
    #[inline(always)]
    pub(crate) fn placement(&self, rated: &RatedDrops, lane: usize) -> Option<Placement> {
        let sweep = &self.sweeps[rated.piece as usize];
        let (on_floor, y) =
            (sweep.placements[lane], rated.landing_heights[lane / LANES].0[lane % LANES]);
        (y < sweep.sheets[lane / LANES].too_high.0[lane % LANES]).then(|| {
            Placement::new(rated.piece, on_floor.rotation(), on_floor.column(), y as usize)
        })
    }

    /// One row of the sheets, lane by lane.
    #[inline]
    pub(crate) fn values(&self, rated: &RatedDrops, row: usize, values: &mut [f32]) {
        let sheets = &rated.sheets[..self.sweeps[rated.piece as usize].sheets.len()];
        for (sheet, values) in sheets.iter().zip(values.as_chunks_mut().0) {
            self.judge.values(sheet, row, values);
        }
    }

    /// The lanes that fit, in the order tried.
    #[inline]
    pub(crate) fn placements(
        &self,
        rated: &RatedDrops,
    ) -> impl Iterator<Item = (usize, Placement)> {
        let lanes = 0..self.sweeps[rated.piece as usize].placements.len();
        lanes.filter_map(|lane| Some((lane, self.placement(rated, lane)?)))
    }

    pub(crate) fn choose(
        &self,
        board: &Board,
        piece: Piece,
        rated: &mut RatedDrops,
    ) -> Option<Placement> {
        self.rate(board, piece, None, rated);
        self.placement(rated, rated.best?)
    }

    /// Plays the rest of some batches, with no preview.
    pub(crate) fn play(&self, batches: &mut [Batch<'_>]) {
        let mut rated = self.blank();
        for batch in batches {
            while let [piece, ..] = *batch.rest() {
                batch.place(self.choose(batch.board, piece, &mut rated));
            }
        }
    }

    /// The best plan through a queue that starts with each drop of its first piece.
    pub(super) fn plans(&self, start: &Board, queue: &[Piece]) -> Vec<Plan<(Placement, Keys)>> {
        let mut rated = self.blank();
        search::plans(start, queue, search::BEAM, |fork, listed| {
            let earlier = portable::features_of_line(start, &(fork.line)());
            self.rate(fork.board, fork.piece, Some(&earlier), &mut rated);
            listed.extend(self.placements(&rated).map(|(lane, it)| (it, rated.keys(lane))));
        })
    }

    /// The first move of the best plan for two pieces, and how many first moves there are.
    pub(super) fn choose_ahead(
        &self,
        board: &Board,
        [piece, next]: [Piece; 2],
        [first, second]: &mut [RatedDrops; 2],
    ) -> Option<(Placement, u64)> {
        self.rate(board, piece, None, first);
        let (mut best, mut tried) = (None, 0);
        for (lane, placement) in self.placements(first) {
            self.rate(&after(board, placement), next, Some(&first.features(lane)), second);
            // A plan that places both pieces beats any that does not.
            let worth = second.best.map_or((false, first.keys(lane)), |at| (true, second.keys(at)));
            if best.is_none_or(|(most, _)| worth > most) {
                best = Some((worth, placement));
            }
            tried += 1;
        }
        best.map(|(_, placement)| (placement, tried))
    }
}

impl Rated for (Placement, Keys) {
    fn placement(&self) -> Placement {
        self.0
    }

    fn compare(&self, other: &Self) -> std::cmp::Ordering {
        greedy::compare(&self.1, &other.1)
    }
}

/// Of some lanes among the first `all`, those whose key at a place is the greatest.
#[inline(always)]
fn with_the_greatest<S: Simd>(
    simd: S,
    sheets: &[Sheet],
    place: usize,
    all: usize,
    lanes: u128,
) -> u128 {
    let (mut tops, mut found) = (S::f64s::splat(simd, f64::NEG_INFINITY), 0);
    let sheets = &sheets[..all.div_ceil(LANES)];
    for (index, sheet) in sheets.iter().enumerate() {
        let own = (lanes >> (index * LANES)) as u64;
        for (at, keys) in sheet.keys[place].0.chunks_exact(S::f64s::LEN).enumerate() {
            let is_in = S::mask64s::from_bitmask(simd, own >> (at * S::f64s::LEN));
            tops = is_in.select(tops.max(S::f64s::from_slice(simd, keys)), tops);
        }
    }
    let top = tops.reduce_max();
    for (index, sheet) in sheets.iter().enumerate() {
        let mut own = 0;
        for (at, keys) in sheet.keys[place].0.chunks_exact(S::f64s::LEN).enumerate() {
            own |= S::f64s::from_slice(simd, keys).simd_eq(top).to_bitmask() << (at * S::f64s::LEN);
        }
        found |= u128::from(own) << (index * LANES);
    }
    lanes & found
}
