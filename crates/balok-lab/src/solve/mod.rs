//! Exact means on tiny boards, by value iteration over every board that can be reached.

mod graph;

use balok_bots::Engine;
use balok_core::{Board, Size};

use self::graph::{Graph, MOST_CELLS};

/// The exact mean of some way to play, from the empty board.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Solution {
    /// Lines a game, good to six decimal places.
    pub mean_lines: f64,
    /// The boards that this play can reach, the empty one included.
    pub boards: usize,
}

/// Why a game cannot be solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The board has too many cells.
    #[error(
        "{0} is too large to solve: the limit is {MOST_CELLS} cells, which allows 4x4, 4x5, 4x6, 5x4, 5x5 and 6x4"
    )]
    TooLarge(Size),
    /// The engine has a preview.
    #[error("only play without a preview can be solved")]
    Preview,
}

impl Solution {
    /// The best possible play, with the piece in play known and no other.
    ///
    /// ```
    /// let best = balok_lab::Solution::optimal("4x4".parse()?)?;
    /// assert_eq!(format!("{:.5}", best.mean_lines), "7.06694");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn optimal(size: Size) -> Result<Self, SolveError> {
        Graph::explore(size, |board, piece, found| {
            for placement in board.placements(piece) {
                let mut after = *board;
                let lines = after.play(placement).expect("drops are legal");
                found(&after, lines as u64);
            }
        })
        .map(|graph| Self::of(&graph))
    }

    /// One bot's play.
    pub fn of_bot(engine: &Engine) -> Result<Self, SolveError> {
        if engine.preview() > 0 {
            return Err(SolveError::Preview);
        }
        Graph::explore(engine.size(), |board, piece, found| {
            let mut after: Board = *board;
            let run = engine.play(&mut after, &[piece]);
            if !run.topped_out {
                found(&after, run.lines);
            }
        })
        .map(|graph| Self::of(&graph))
    }

    fn of(graph: &Graph) -> Self {
        const TOLERANCE: f64 = 1e-9;
        const SWEEPS_BETWEEN_LEAPS: usize = 8;
        let mut values = vec![0.0; graph.boards()];
        let mut changes = vec![0.0; graph.boards()];
        let mut last_total = f64::NAN;
        for sweep in 1.. {
            graph.sweep(&mut values, &mut changes);
            if changes.iter().all(|change| change.abs() < TOLERANCE) {
                break;
            }
            // The changes soon shrink by a steady ratio, so their sum to infinity can be added at
            // once. The sweeps that follow mend what that gets wrong.
            let total: f64 = changes.iter().sum();
            let ratio = total / std::mem::replace(&mut last_total, total);
            if sweep % SWEEPS_BETWEEN_LEAPS == 0 && sweep < 200 && (0.0..0.99).contains(&ratio) {
                for (value, change) in values.iter_mut().zip(&changes) {
                    *value += change * ratio / (1.0 - ratio);
                }
            }
        }
        // The empty board is last.
        Self { mean_lines: values[graph.boards() - 1], boards: graph.boards() }
    }
}
