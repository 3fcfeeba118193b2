//! Making a move in each lane on a copy of its board, and counting the whole of what it leaves.

use fearless_simd::prelude::*;

use super::LanesKernel;
use super::passes::SPOTS_A_PASS;
use super::round::Field;
use super::stacks::Stacks;
use crate::fast::boards::{Bits, Columns, Slot};
use crate::fast::counting::Counting;
use crate::fast::formulas::{Keys, Sheet};
use crate::fast::instruction_set::with_simd;
use crate::fast::moves::Moves;
use crate::fast::row::{LANES, Row};
use crate::greedy::Feature;

pub(super) struct Trials<'a> {
    kernel: &'a LanesKernel,
    pub(super) moves: Moves,
    slots: Vec<Slot>,
    earlier: Vec<Row<i16>>,
    pub(super) sheet: Sheet,
    scoring: Box<dyn Keys>,
    pub(super) keys: Vec<Row<f64>>,
}

impl<'a> Trials<'a> {
    pub(super) fn new(kernel: &'a LanesKernel) -> Self {
        Self {
            kernel,
            moves: Moves::of(&[]),
            slots: vec![Slot([0; _]); kernel.size.width()],
            earlier: Vec::new(),
            sheet: kernel.judge.blank_sheet(),
            scoring: kernel.judge.ranking.keys(kernel.set),
            keys: kernel.judge.ranking.blank_keys(),
        }
    }

    /// The row of each feature.
    pub(super) fn features(&self) -> &[Row<i16>] {
        &self.sheet.whole[..Feature::ALL.len()]
    }

    /// Each game's move is tried in its own lane.
    pub(super) fn score_in_place<B: Bits>(
        &mut self,
        stacks: &Stacks<B>,
        moves: &Moves,
        earlier: &[Row<i16>],
    ) {
        self.moves = *moves;
        self.score(stacks.columns(), stacks.games, earlier);
    }

    /// Each rival gets a lane, with a copy of its game's board.
    pub(super) fn score_rivals<B: Bits>(
        &mut self,
        stacks: &mut Stacks<B>,
        field: &Field,
        rivals: &[[u8; 2]],
        earlier: &[Row<i16>],
    ) {
        let (mut games, Moves { shape, x, y }) = (Row::<u8>::zero(), &mut self.moves);
        for (lane, &[game, spot]) in rivals.iter().enumerate() {
            let (lane, own, spot) = (lane % LANES, usize::from(game) % LANES, usize::from(spot));
            let (cells, piece) =
                (&self.kernel.passes[spot / SPOTS_A_PASS % 4].cells, field.pieces.0[own] % 16);
            shape.0[lane] = i16::from_le_bytes([0, 1].map(|byte| cells[byte][usize::from(piece)]));
            (x.0[lane], y.0[lane]) = ((spot % SPOTS_A_PASS) as i16, field.y[spot].0[own].into());
            games.0[lane] = game;
        }
        if self.kernel.is_shared() {
            let members = Row(games.0.map(|game| field.members.0[usize::from(game) % LANES]));
            self.scoring.share_out(&self.kernel.judge.ranking, &members);
        }
        let mut gathered = std::mem::take(&mut self.earlier);
        gathered.resize(earlier.len(), Row::zero());
        for (&feature, (from, to)) in Feature::ALL.iter().zip(earlier.iter().zip(&mut gathered)) {
            if feature.is_of_move() && self.kernel.judge.needs.any(&[feature]) {
                to.0 = games.0.map(|game| from.0[usize::from(game) % LANES]);
            }
        }
        self.score(stacks.copies(&games, rivals.len()), rivals.len(), &gathered);
        self.earlier = gathered;
    }

    fn score<B: Bits>(&mut self, boards: &[Row<B>], count: usize, earlier: &[Row<i16>]) {
        let (set, judge) = (self.kernel.set, &self.kernel.judge);
        with_simd!(set, simd => self.count(simd, boards, count));
        if !earlier.is_empty() {
            self.sheet.add_earlier(&judge.needs, |feature| earlier[feature as usize]);
        }
        judge.run_formulas(set, 0, &mut self.sheet);
        self.scoring.fill(&self.sheet, &mut self.keys);
    }

    #[inline(always)]
    fn count<S: Simd, B: Bits>(&mut self, simd: S, boards: &[Row<B>], count: usize) {
        for part in Columns::<S, B>::covering(simd, count) {
            let (needs, columns, rows) =
                (&self.kernel.judge.needs, &mut self.slots[..], &mut self.sheet.whole[..]);
            Counting::<S, B> { part, needs, columns, rows }.try_moves(
                &self.moves,
                #[inline(always)]
                |x| part.of(&boards[x]),
            );
        }
    }
}
