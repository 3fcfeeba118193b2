//! One game, from the empty board to its end.

use std::ops::ControlFlow;

use balok_bots::{Engine, NoMove, Player};
use balok_core::{Board, Landing, Lock, Message, Piece, Position, UntimedGame};

use crate::versus::ask;

/// How one game went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Pieces that fitted.
    pub pieces: u64,
    /// Rows completed.
    pub lines: u64,
    /// Rows of garbage earned, under rules that have garbage.
    pub attack: u64,
    /// Whether the game was stopped alive.
    pub capped: bool,
    /// The [placements tried](balok_bots::Decision::placements_tried) for the pieces that fitted.
    pub placements_tried: u64,
}

/// Pieces are drawn in batches that grow: few are wasted on a short game, and a long one still
/// looks up every millisecond or so.
const FIRST_BATCH: usize = 64;
const LARGEST_BATCH: usize = 2048;

impl Outcome {
    /// Plays on a board until a piece fits nowhere or the pieces run out.
    ///
    /// # Panics
    /// If the board is not of the engine's size.
    pub fn of_game(
        engine: &Engine,
        board: &mut Board,
        pieces: impl IntoIterator<Item = Piece>,
    ) -> Self {
        play(engine, board, pieces.into_iter(), u64::MAX, |_| ControlFlow::Continue(()))
    }

    /// Has a player go on with a game under any rules, until it is over or `limit` pieces are placed.
    /// Resigning ends it as a top-out does. The error is the cause of a forfeit.
    ///
    /// `between` hears of each piece, and of none many times a second, and can stop the game.
    pub fn of_player(
        player: &mut dyn Player,
        game: &mut UntimedGame,
        limit: u64,
        between: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<Self, Message> {
        let choose: &mut Choose<'_> =
            &mut |position, should_stop| ask(player, position, should_stop);
        play_by_moves(game, limit, choose, |_, _| {}, between)
    }
}

/// Gives the move for a position and the placements tried, unless it is told to stop first.
pub(crate) type Choose<'a> =
    dyn FnMut(&Position, &mut dyn FnMut() -> bool) -> Result<(Landing, u64), NoMove> + 'a;

/// See [`Outcome::of_player`]. `on_move` hears of each move, with the position before it.
pub(crate) fn play_by_moves(
    game: &mut UntimedGame,
    limit: u64,
    choose: &mut Choose<'_>,
    mut on_move: impl FnMut(&Position, Lock),
    mut between: impl FnMut(u64) -> ControlFlow<()>,
) -> Result<Outcome, Message> {
    let mut placements_tried = 0;
    let capped = loop {
        if game.pieces() >= limit || game.is_over() {
            break game.pieces() >= limit || !game.is_topped_out();
        }
        let position = *game.position();
        let (landing, tried) = match choose(&position, &mut || between(0).is_break()) {
            Ok(choice) => choice,
            Err(NoMove::Forfeit(cause)) => return Err(cause),
            Err(other) => break other == NoMove::Stopped,
        };
        // A program outside may choose to top out.
        let Ok(lock) = game.step(landing) else { break false };
        placements_tried += tried;
        on_move(&position, lock);
        if between(1).is_break() {
            break true;
        }
    };
    let (pieces, lines, attack) = (game.pieces(), game.lines(), game.attack());
    Ok(Outcome { pieces, lines, attack, capped, placements_tried })
}

/// Plays at most `limit` pieces. `between` hears of each batch's pieces, and can stop the game.
pub(crate) fn play(
    engine: &Engine,
    board: &mut Board,
    mut pieces: impl Iterator<Item = Piece>,
    limit: u64,
    mut between: impl FnMut(u64) -> ControlFlow<()>,
) -> Outcome {
    let mut outcome = Outcome::default();
    let mut batch = Vec::with_capacity(FIRST_BATCH);
    loop {
        let usual = (outcome.pieces / 2).clamp(FIRST_BATCH as u64, LARGEST_BATCH as u64);
        let wanted = (usual / slowness(engine)).max(1);
        let count = wanted.min(limit - outcome.pieces) as usize;
        batch.extend(pieces.by_ref().take((count + engine.preview()).saturating_sub(batch.len())));
        let run = engine.play_some(board, &batch, count);
        batch.drain(..run.pieces as usize);
        outcome.pieces += run.pieces;
        outcome.lines += run.lines;
        outcome.placements_tried += run.placements_tried;
        if between(run.pieces).is_break() || run.topped_out || run.pieces == 0 {
            return Outcome { capped: !run.topped_out, ..outcome };
        }
    }
}

/// Very roughly how many times longer a move takes than it does at best.
fn slowness(engine: &Engine) -> u64 {
    let by_kernel = if engine.kernel_name() == "reference" { 64 } else { 1 };
    by_kernel * 8_u64.pow(engine.preview() as u32)
}
