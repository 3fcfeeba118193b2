//! One next piece: the board after each first move gets a lane, as if it were a game of its own.

use std::any::Any;
use std::ops::Range;

use balok_core::{Board, Piece, Placement};

use super::LanesKernel;
use super::round::Round;
use super::stacks::Stacks;
use crate::fast::boards::{Bits, with_rows};
use crate::fast::bound::NEVER;
use crate::fast::moves::{Moves, packed};
use crate::fast::portable::height_of;
use crate::fast::row::LANES;
use crate::fast::{FAR_ABOVE, HEADROOM};

/// Plans two pieces in many games. It is kept from move to move, so that few allocate.
pub(crate) struct Planner<'a> {
    kernel: &'a LanesKernel,
    round: Round<'a>,
    /// One of each height of column that has been needed.
    stacks: Vec<Box<dyn Any>>,
    /// The first moves that wait in the lanes, and the rows that their boards need.
    moves: Moves,
    waiting: Vec<Firsts>,
    rows: usize,
    /// The keys of the best plan so far, in the game that is in hand.
    best: Vec<f64>,
}

/// Some lanes that hold first moves of one game.
struct Firsts {
    game: usize,
    lanes: Range<usize>,
}

/// What was found for one game.
#[derive(Clone, Copy, Default)]
pub(crate) struct Start {
    /// The first move of the best plan that places both pieces, if any does.
    pub(crate) placement: Option<Placement>,
    pub(crate) first_moves: u64,
}

impl LanesKernel {
    pub(in crate::fast) fn planner(&self) -> Planner<'_> {
        let (round, (stacks, waiting, rows)) = (Round::new(self), Default::default());
        let best = vec![0.0; round.field.keys.len()];
        Planner { kernel: self, round, stacks, moves: Moves::of(&[]), waiting, rows, best }
    }
}

impl Planner<'_> {
    pub(crate) fn choose(&mut self, games: &[(&Board, [Piece; 2])]) -> Vec<Start> {
        let (mut starts, size, mut count) =
            (vec![Start::default(); games.len()], self.kernel.size, 0);
        for (game, &(board, [piece, _])) in games.iter().enumerate() {
            let (mut heights, mut first) = ([0; LANES], count);
            heights
                .iter_mut()
                .zip(board.columns())
                .for_each(|(to, &it)| *to = height_of(it) as i16);
            let mut tallest = board.stack_height() as i16;
            for shape in piece.rotations().map(|it| piece.shape(it)) {
                let (cells, tallness, mut underside) =
                    (packed(shape), shape.height() as i16, [i16::from(FAR_ABOVE); 4]);
                underside
                    .iter_mut()
                    .zip(shape.columns())
                    .for_each(|(to, it)| *to = it.trailing_zeros() as i16);
                for (x, heights) in
                    (0..).zip(heights.windows(4).take(size.width() + 1 - shape.width()))
                {
                    let y = (0..4).fold(0, |y, at| y.max(heights[at] - underside[at]));
                    let Moves { shape: shapes, x: columns, y: rows } = &mut self.moves;
                    (shapes.0[count % LANES], columns.0[count % LANES], rows.0[count % LANES]) =
                        (cells, x, y);
                    count += usize::from(y + tallness <= size.height() as i16);
                    tallest = tallest.max(y + tallness);
                    if count == LANES {
                        self.wait(game, first..count, tallest);
                        self.plan(games, &mut starts);
                        (first, count) = (0, 0);
                    }
                }
            }
            self.wait(game, first..count, tallest);
        }
        self.moves.shape.0[count..].fill(0);
        self.moves.y.0[count..].fill(0);
        self.plan(games, &mut starts);
        starts
    }

    fn wait(&mut self, game: usize, lanes: Range<usize>, tallest: i16) {
        self.rows = self.rows.max(self.kernel.size.height().min(tallest as usize + HEADROOM));
        self.waiting.extend((!lanes.is_empty()).then_some(Firsts { game, lanes }));
    }

    /// Finds the best second move after each first one that waits.
    fn plan(&mut self, games: &[(&Board, [Piece; 2])], starts: &mut [Start]) {
        if !self.waiting.is_empty() {
            with_rows!(std::mem::take(&mut self.rows), B => self.play_in::<B>(games));
        }
        let (field, moves) = (&self.round.field, &self.moves);
        for Firsts { game, lanes } in self.waiting.drain(..) {
            let (start, mut winner) = (&mut starts[game], None);
            let mut has_best = start.placement.is_some();
            start.first_moves += lanes.len() as u64;
            for lane in lanes.filter(|&lane| field.leader.0[lane] != NEVER) {
                let keys = || field.keys.iter().map(|key| key.0[lane]);
                if !has_best
                    || field.keys[0].0[lane] >= self.best[0] && keys().gt(self.best.iter().copied())
                {
                    self.best.iter_mut().zip(keys()).for_each(|(best, key)| *best = key);
                    (has_best, winner) = (true, Some(lane));
                }
            }
            start.placement =
                winner.map(|lane| moves.placement(lane, games[game].1[0])).or(start.placement);
        }
    }

    fn play_in<B: Bits>(&mut self, games: &[(&Board, [Piece; 2])]) {
        if !self.stacks.iter().any(|it| it.is::<Stacks<B>>()) {
            self.stacks.push(Box::new(Stacks::<B>::new(self.kernel)));
        }
        let stacks = self
            .stacks
            .iter_mut()
            .find_map(|it| it.downcast_mut::<Stacks<B>>())
            .expect("it is there");
        stacks.clear();
        self.round.deal([].into_iter());
        for Firsts { game, lanes } in &self.waiting {
            let (board, [_, next]) = games[*game];
            stacks.seat(board, lanes.len());
            self.round.field.pieces.0[lanes.clone()].fill(next as u8);
        }
        self.round.play_first(stacks, &self.moves);
        self.round.choose(stacks);
    }
}
