//! A round, in which each game finds its best move.

use std::ops::Range;

use balok_core::{Piece, Placement};
use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use super::LanesKernel;
use super::bounding::Bounding;
use super::measuring::Measuring;
use super::passes::{NO_PIECE, SPOTS_A_PASS, placement_at};
use super::stacks::Stacks;
use super::trials::Trials;
use crate::fast::bits::{look_up_in, ones_where};
use crate::fast::boards::Bits;
use crate::fast::bound::NEVER;
use crate::fast::instruction_set::with_simd;
use crate::fast::moves::Moves;
use crate::fast::row::{LANES, Part, PerLane, Row, Words, each_lane, keep_as_words};

/// So many rivals are listed for each spot whether it has them or not, which saves most branches.
const USUAL_RIVALS: usize = 4;

/// What step 1 finds out.
pub(super) struct Field {
    pub(super) pieces: PerLane,
    /// In a population, who plays each game.
    pub(super) members: Row<usize>,
    /// Each game's best spot so far, or [`NEVER`], with its landing height and keys.
    pub(super) leader: PerLane,
    pub(super) leader_y: PerLane,
    pub(super) keys: Vec<Row<f64>>,
    /// The landing heights in each spot.
    pub(super) y: Vec<PerLane>,
    /// A game, and a spot that could beat its leader. Only the first `rival_count` are real.
    rivals: Vec<[u8; 2]>,
    rival_count: usize,
}

/// A way to take step 1.
enum Look<'a> {
    Measuring(Box<Measuring<'a>>),
    Bounding(Box<Bounding<'a>>),
}

pub(super) struct Round<'a> {
    kernel: &'a LanesKernel,
    pub(super) field: Field,
    look: Look<'a>,
    trials: Trials<'a>,
    /// In a preview, the features of the move that led to each board, each in the row of its number.
    earlier: Vec<Row<i16>>,
}

impl Field {
    /// Gives the lead to those of some rivals whose trials beat their leaders, and gives a bit for each.
    fn take_winners(&mut self, rivals: Range<usize>, trials: &Trials<'_>) -> u64 {
        let (rivals, mut winners) = (&self.rivals[rivals], 0);
        // Most fall short on the first key, and are sifted out with no branch.
        let may_win = |lanes: u64, (&[game, _], own): (&[u8; 2], &f64)| {
            lanes << 1 | u64::from(*own >= self.keys[0].0[usize::from(game) % LANES])
        };
        for lane in each_lane(rivals.iter().zip(&trials.keys[0].0).rfold(0, may_win)) {
            let (game, spot) = (usize::from(rivals[lane][0]) % LANES, rivals[lane][1]);
            // The earlier spot wins a tie.
            let mut is_better = spot < self.leader.0[game];
            for (own, best) in trials.keys.iter().zip(&self.keys).rev() {
                is_better =
                    (own.0[lane] > best.0[game]) | (own.0[lane] == best.0[game]) & is_better;
            }
            if is_better {
                self.keys
                    .iter_mut()
                    .zip(&trials.keys)
                    .for_each(|(best, own)| best.0[game] = own.0[lane]);
                (self.leader.0[game], self.leader_y.0[game]) = (spot, trials.moves.y.0[lane] as u8);
                winners |= 1 << lane;
            }
        }
        winners
    }

    /// `games` has a bit for each.
    #[inline(always)]
    pub(super) fn list_rivals(&mut self, spot: usize, mut games: u64) {
        let mut at = self.rival_count;
        self.rival_count += games.count_ones() as usize;
        loop {
            for rival in &mut self.rivals[at..][..USUAL_RIVALS] {
                *rival = [games.trailing_zeros() as u8, spot as u8];
                games &= games.wrapping_sub(1);
            }
            at += USUAL_RIVALS;
            if games == 0 {
                return;
            }
        }
    }
}

impl<'a> Round<'a> {
    pub(super) fn new(kernel: &'a LanesKernel) -> Self {
        let (trials, width) = (Trials::new(kernel), kernel.size.width());
        let field = Field {
            pieces: Row::zero(),
            members: Row::zero(),
            leader: Row::zero(),
            leader_y: Row::zero(),
            keys: trials.keys.clone(),
            y: vec![Row::zero(); 3 * SPOTS_A_PASS + width],
            rivals: vec![[0; 2]; 4 * width * LANES + USUAL_RIVALS],
            rival_count: 0,
        };
        let look = match &kernel.prices {
            Some(prices) => Look::Bounding(Bounding::new(kernel, prices).into()),
            None => Look::Measuring(Measuring::new(kernel).into()),
        };
        Self { kernel, field, look, trials, earlier: Vec::new() }
    }

    /// To be called when games have come or gone.
    pub(super) fn forget_boards(&mut self) {
        if let Look::Bounding(bounding) = &mut self.look {
            bounding.knows_boards = false;
        }
    }

    #[inline]
    pub(super) fn deal(&mut self, pieces: impl Iterator<Item = Piece>) {
        self.field.pieces = Row([NO_PIECE; _]);
        self.field.pieces.0.iter_mut().zip(pieces).for_each(|(own, piece)| *own = piece as u8);
    }

    /// Steps 1 and 2, which leave each game's best move as its leader.
    pub(super) fn choose<B: Bits>(&mut self, stacks: &mut Stacks<B>) {
        let Self { kernel, field, look, trials, earlier } = self;
        (field.leader, field.rival_count) = (Row([NEVER; _]), 0);
        match look {
            Look::Measuring(measuring) => measuring.look(stacks, earlier, field),
            Look::Bounding(bounding) => {
                if !bounding.knows_boards {
                    trials.score_in_place(stacks, &Moves::of(&[]), &[]);
                    bounding.learn_boards(trials, false);
                }
                bounding.look(stacks, field);
                trials.score_in_place(stacks, &leaders(kernel, field), earlier);
                field.keys[0] = trials.keys[0];
                bounding.list_rivals(stacks.games, field);
                bounding.learn_boards(trials, false);
            }
        }
        for first in (0..field.rival_count).step_by(LANES) {
            let rivals = first..field.rival_count.min(first + LANES);
            trials.score_rivals(stacks, field, &field.rivals[rivals.clone()], earlier);
            let winners = field.take_winners(rivals.clone(), trials);
            if let Look::Bounding(bounding) = look {
                bounding.learn_winners(trials, &field.rivals[rivals], winners);
            }
        }
    }

    /// Step 3. It gives a bit for each game where nothing fitted.
    pub(super) fn play<B: Bits>(&mut self, stacks: &mut Stacks<B>) -> u64 {
        stacks.play(&leaders(self.kernel, &self.field));
        let lost = with_simd!(self.kernel.set, simd => u8x64::load_array_ref(simd, &self.field.leader.0).simd_eq(NEVER).to_bitmask());
        lost & !u64::MAX.unbounded_shl(stacks.games as u32)
    }

    /// Plays the first moves of a preview, whose features then count for the next round's moves too.
    pub(super) fn play_first<B: Bits>(&mut self, stacks: &mut Stacks<B>, moves: &Moves) {
        self.trials.score_in_place(stacks, moves, &[]);
        self.earlier.clear();
        self.earlier.extend(self.trials.features());
        if let Look::Bounding(bounding) = &mut self.look {
            bounding.learn_boards(&self.trials, true);
        }
        stacks.play(moves);
    }

    pub(super) fn placement(&self, lane: usize) -> Option<Placement> {
        let Field { pieces, leader, leader_y, .. } = &self.field;
        let piece = || Piece::ALL[usize::from(pieces.0[lane])];
        (leader.0[lane] != NEVER).then(|| placement_at(piece(), leader.0[lane], leader_y.0[lane]))
    }
}

/// The move of each game's leader.
fn leaders(kernel: &LanesKernel, field: &Field) -> Moves {
    let mut moves = Moves { shape: Row::zero(), x: Row::zero(), y: Row::zero() };
    with_simd!(kernel.set, simd => fill_moves(simd, kernel, field, &mut moves));
    moves
}

#[inline(always)]
fn fill_moves<S: Simd>(simd: S, kernel: &LanesKernel, field: &Field, moves: &mut Moves) {
    for part in Part::covering(simd, LANES) {
        let (piece, spot) = (part.of(&field.pieces), part.of(&field.leader));
        let (x, mut shape) = (spot & (SPOTS_A_PASS as u8 - 1), [part.splat(0); 2]);
        for (number, pass) in kernel.passes.iter().enumerate() {
            let is_own = ones_where::<S>((spot - x).simd_eq((number * SPOTS_A_PASS) as u8));
            shape[0] |= look_up_in(&pass.cells[0], piece) & is_own;
            shape[1] |= look_up_in(&pass.cells[1], piece) & is_own;
        }
        keep_pairs(part, shape, &mut moves.shape);
        keep_as_words(part, x, &mut moves.x);
        keep_as_words(
            part,
            spot.simd_eq(NEVER).select(part.splat(0), part.of(&field.leader_y)),
            &mut moves.y,
        );
    }
}

/// Joins a low and a high byte in each lane.
#[inline(always)]
pub(super) fn keep_pairs<S: Simd>(part: Part<S>, [low, high]: [S::u8s; 2], row: &mut Row<i16>) {
    let (first, second) = low.interleave(high);
    Words::at(part.simd, part.first).keep(first.bitcast(), row);
    Words::at(part.simd, part.first + S::i16s::LEN).keep(second.bitcast(), row);
}
