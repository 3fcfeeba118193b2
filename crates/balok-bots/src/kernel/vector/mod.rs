//! The vector kernel: one source for AVX2, SSE4.2, NEON and WebAssembly SIMD.
//!
//! It uses two layouts. With **one placement a lane** of bytes (`lanes`), a few table look-ups
//! drop the piece everywhere at once. That is all that the `priority` bot needs (`by_priority`).
//! With **one column a lane** (`columns`), bit operations score a whole board exactly (`exact`).
//! A weighted bot (`by_weight`) bounds every placement's score in the first layout (`bound`), and
//! scores in the second only those that can still win.
//!
//! Everything here is `#[inline(always)]`, because code gets an instruction set only by being
//! inlined into the function that enables it.

mod bound;
mod by_priority;
mod by_weight;
mod columns;
mod exact;
mod lanes;
mod network;
mod stack;

use balok_core::{Board, Piece, Placement, Size};
use fearless_simd::{Level, Simd, u16x16, u32x16};

use self::columns::Columns;
use self::lanes::Lanes;
use self::stack::Stack;
use super::{Choice, Rule};
use crate::risk::inputs::Active;
use crate::{Model, Run};

/// A column for each lane of a 128-bit block of bytes, which is as far as a look-up reaches.
const WIDEST: usize = 16;

/// The height of the tallest piece.
const HEADROOM: usize = 4;

/// Runs `$body` with `$simd` bound to the best instruction set, or gives `None` if there is none.
macro_rules! with_simd {
    ($level:expr, $simd:ident => $body:expr) => {
        'found: {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            with_simd!(@try 'found, $level.as_avx2(), "avx2", $simd => $body);
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            with_simd!(@try 'found, $level.as_sse4_2(), "sse4.2", $simd => $body);
            #[cfg(target_arch = "aarch64")]
            with_simd!(@try 'found, $level.as_neon(), "neon", $simd => $body);
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            with_simd!(@try 'found, $level.as_wasm_simd128(), "simd128", $simd => $body);
            None
        }
    };
    (@try $label:lifetime, $token:expr, $name:literal, $simd:ident => $body:expr) => {
        if let Some($simd) = $token {
            break $label Some(($name, $simd.vectorize(#[inline(always)] || $body)));
        }
    };
}

/// A bot's tables for one size.
#[derive(Debug)]
pub(super) struct VectorKernel {
    level: Level,
    instruction_set: &'static str,
    lanes: Lanes,
    chooser: Chooser,
}

#[derive(Debug)]
enum Chooser {
    Priorities(by_priority::Tables),
    Weights(Box<by_weight::Tables>),
}

/// Whether the board, with any piece on it, fits the widest lanes.
pub(super) fn holds(board: &Board) -> bool {
    rows_needed(board) <= u32::BITS as usize
}

fn rows_needed(board: &Board) -> usize {
    board.size().height().min(board.stack_height() + HEADROOM)
}

impl VectorKernel {
    /// Gives `None` if the board is too wide or the processor has no suitable instructions.
    pub(super) fn new(rule: &Rule, size: Size) -> Option<Self> {
        Self::at_level(Level::new(), rule, size)
    }

    fn at_level(level: Level, rule: &Rule, size: Size) -> Option<Self> {
        let (instruction_set, ()) = with_simd!(level, _simd => ())?;
        let lanes = (size.width() <= WIDEST).then(|| Lanes::new(size))?;
        let chooser = match rule {
            Rule::Priorities(order) => Chooser::Priorities(by_priority::Tables::new(order)),
            Rule::Weights(weights) => {
                Chooser::Weights(by_weight::Tables::new(weights, &lanes).into())
            }
        };
        Some(Self { level, instruction_set, lanes, chooser })
    }

    #[cfg(test)]
    pub(super) fn on_every_instruction_set(rule: &Rule, size: Size) -> Vec<Self> {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let levels = [Some(Level::new()), Level::new().as_sse4_2().map(Level::Sse4_2)];
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        let levels = [Some(Level::new())];
        levels.into_iter().filter_map(|level| Self::at_level(level?, rule, size)).collect()
    }

    pub(super) fn instruction_set(&self) -> &'static str {
        self.instruction_set
    }

    /// Plays on from piece number `run.pieces`, on a board that it [`holds`]. It returns early
    /// when the stack calls for lanes of another width.
    pub(super) fn play(&self, board: &mut Board, pieces: &[Piece], run: &mut Run) {
        let short = rows_needed(board) <= u16::BITS as usize;
        match (&self.chooser, short) {
            (Chooser::Priorities(tables), true) => with_simd!(self.level, simd => {
                self.play_on::<_, u16x16<_>, _>(simd, tables, board, pieces, run);
            }),
            (Chooser::Priorities(tables), false) => with_simd!(self.level, simd => {
                self.play_on::<_, u32x16<_>, _>(simd, tables, board, pieces, run);
            }),
            (Chooser::Weights(tables), true) => with_simd!(self.level, simd => {
                self.play_on::<_, u16x16<_>, _>(simd, &**tables, board, pieces, run);
            }),
            (Chooser::Weights(tables), false) => with_simd!(self.level, simd => {
                self.play_on::<_, u32x16<_>, _>(simd, &**tables, board, pieces, run);
            }),
        };
    }

    /// The choice of a bot of priorities, on a board that it [`holds`].
    pub(super) fn best_by_priority(&self, board: &Board, piece: Piece) -> Option<Placement> {
        let Chooser::Priorities(tables) = &self.chooser else { return None };
        let lanes = &self.lanes.pieces[piece as usize];
        with_simd!(self.level, simd => tables.best(lanes, &Stack::<_, u32x16<_>>::load(simd, board)))?.1
    }

    /// Adds at least every placement within `margin` of the best, for a weighted bot on a board
    /// that it [`holds`].
    pub(super) fn weigh(
        &self,
        board: &Board,
        piece: Piece,
        margin: i64,
        choices: &mut Vec<Choice>,
    ) {
        let Chooser::Weights(tables) = &self.chooser else { return };
        if rows_needed(board) <= u16::BITS as usize {
            with_simd!(self.level, simd => tables.weigh(&self.lanes, piece, &Stack::<_, u16x16<_>>::load(simd, board), margin, choices));
        } else {
            with_simd!(self.level, simd => tables.weigh(&self.lanes, piece, &Stack::<_, u32x16<_>>::load(simd, board), margin, choices));
        }
    }

    pub(super) fn log_risk(&self, model: &Model, board: &Board) -> i32 {
        let found = with_simd!(self.level, simd => {
            network::log_risk(simd, &model.network, Active::of(board, model.size()).as_slice())
        });
        found.expect("a player has an instruction set").1
    }

    #[inline(always)]
    fn play_on<S: Simd, C: Columns<S>, M: Mover<S, C>>(
        &self,
        simd: S,
        mover: &M,
        board: &mut Board,
        pieces: &[Piece],
        run: &mut Run,
    ) {
        // Wide lanes hand back a little lower than they took over, so as not to switch every move.
        let lowest = if C::ROWS > 16 { 16 - HEADROOM - 2 } else { 0 };
        let highest = if self.lanes.size.height() > C::ROWS { C::ROWS - HEADROOM } else { C::ROWS };
        let mut stack = Stack::<S, C>::load(simd, board);
        let mut memory = mover.start(&stack);
        let mut sum = *run;
        for &piece in &pieces[sum.pieces as usize..] {
            let Some(lines) = mover.play(&self.lanes, &mut stack, &mut memory, piece) else {
                sum.topped_out = true;
                break;
            };
            sum.pieces += 1;
            sum.lines += u64::from(lines);
            if stack.exceeds(highest) || (lowest > 0 && !stack.exceeds(lowest)) {
                break;
            }
        }
        *run = sum;
        *board = stack.to_board(self.lanes.size);
    }
}

/// A way to choose and make one move.
trait Mover<S: Simd, C: Columns<S>> {
    /// What one move works out that the next one can use.
    type Memory;

    fn start(&self, stack: &Stack<S, C>) -> Self::Memory;

    /// Plays the best placement and gives the rows completed, or `None` if nothing fits.
    fn play(
        &self,
        lanes: &Lanes,
        stack: &mut Stack<S, C>,
        memory: &mut Self::Memory,
        piece: Piece,
    ) -> Option<u32>;
}
