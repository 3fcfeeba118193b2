//! One game, from the empty board to its end.

use std::ops::ControlFlow;

use balok_bots::{Batch, Engine, NoMove, Run};
use balok_core::{Board, Landing, Lock, Message, Piece, Position, Randomizer, UntimedGame};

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
    /// Points for rows and spins, under rules that are not those of straight drops.
    pub score: u64,
    /// Whether the game was stopped before it ended.
    pub capped: bool,
    /// Whether it was stopped by reaching the goal of its mode.
    pub finished: bool,
    /// The [placements tried](balok_bots::Decision::placements_tried) for the pieces that fitted.
    pub placements_tried: u64,
}

/// Pieces are drawn in batches that grow: few are wasted on a short game, and a long one still
/// looks up many times a second.
const FIRST_BATCH: u64 = 32;
const LARGEST_BATCH: u64 = 256;

impl Outcome {
    /// That of a game as it stands, which is stopped at a limit of pieces. It counts no placements tried.
    pub fn of(game: &UntimedGame, limit: u64) -> Self {
        Self {
            pieces: game.pieces(),
            lines: game.lines(),
            attack: game.attack(),
            score: if game.position().rules().drops_only() { 0 } else { game.score() },
            capped: game.pieces() >= limit || !game.is_topped_out(),
            finished: game.position().rows_to_go() == Some(0),
            placements_tried: 0,
        }
    }

    /// Whether it was stopped short of both its goal and a limit of pieces.
    pub(crate) fn was_cut_before(&self, limit: u64) -> bool {
        self.capped && !self.finished && self.pieces < limit
    }
}

/// Gives the move for a position and the placements tried, unless it is told to stop first.
pub(crate) type Choose<'a> =
    dyn FnMut(&Position, &mut dyn FnMut() -> bool) -> Result<(Landing, u64), NoMove> + 'a;

/// Plays on under any rules, until the game is over or `limit` pieces are placed. Resigning ends it as
/// a top-out does. The error is the cause of a forfeit.
///
/// `on_move` hears of each move, with the position before it. `between` hears of each piece, and of
/// none many times a second, and can stop the game.
pub(crate) fn play_by_moves(
    game: &mut UntimedGame,
    limit: u64,
    choose: &mut Choose<'_>,
    mut on_move: impl FnMut(&Position, Lock),
    mut between: impl FnMut(u64) -> ControlFlow<()>,
) -> Result<Outcome, Message> {
    let mut placements_tried = 0;
    while game.pieces() < limit && !game.is_over() {
        let position = *game.position();
        let (lock, tried) = match choose(&position, &mut || between(0).is_break()) {
            Ok((landing, tried)) => (game.step(landing).ok(), tried),
            Err(NoMove::Forfeit(cause)) => return Err(cause),
            Err(NoMove::Stopped) => break,
            Err(_) => (None, 0),
        };
        // A program outside may choose to top out.
        let Some(lock) = lock else {
            game.resign();
            break;
        };
        placements_tried += tried;
        on_move(&position, lock);
        if between(1).is_break() {
            break;
        }
    }
    Ok(Outcome { placements_tried, ..Outcome::of(game, limit) })
}

/// Plays at most `limit` pieces. `between` hears of each batch's pieces, and can stop the game.
pub(crate) fn play(
    engine: &Engine,
    board: &mut Board,
    mut pieces: impl Iterator<Item = Piece>,
    limit: u64,
    mut between: impl FnMut(u64) -> ControlFlow<()>,
) -> Outcome {
    let mut game = Running::new(*board);
    loop {
        let mut batches =
            [game
                .deal(pace(engine), limit, |drawn, more| drawn.extend(pieces.by_ref().take(more)))];
        engine.play_each(&mut batches);
        let run = batches[0].run();
        let is_over = game.settle(run, limit);
        if between(run.pieces).is_break() || is_over {
            *board = game.board;
            return game.outcome;
        }
    }
}

/// Plays a batch in each of some games. Each is then to [settle](Running::settle) its run.
pub(crate) fn play_together<'a>(
    engine: &Engine,
    games: impl Iterator<Item = (&'a mut Running, &'a mut Randomizer)>,
    limit: u64,
) -> Vec<Run> {
    let deal = |(game, pieces): (&'a mut Running, _)| game.deal_from(pieces, pace(engine), limit);
    let mut batches: Vec<Batch<'_>> = games.map(deal).collect();
    engine.play_each(&mut batches);
    batches.iter().map(Batch::run).collect()
}

/// A game that an engine plays a batch at a time.
pub(crate) struct Running {
    board: Board,
    /// The pieces that have been drawn and not played.
    drawn: Vec<Piece>,
    /// As if it were stopped now.
    pub(crate) outcome: Outcome,
}

impl Running {
    pub(crate) fn new(board: Board) -> Self {
        Self { board, drawn: Vec::new(), outcome: Outcome { capped: true, ..Outcome::default() } }
    }

    /// The next batch of a game that is stopped after `limit` pieces. `draw` adds so many pieces to a list.
    fn deal(
        &mut self,
        (slowness, preview): (u64, usize),
        limit: u64,
        draw: impl FnOnce(&mut Vec<Piece>, usize),
    ) -> Batch<'_> {
        let usual = (self.outcome.pieces / 2).clamp(FIRST_BATCH, LARGEST_BATCH);
        let count = (usual / slowness).max(1).min(limit - self.outcome.pieces) as usize;
        let lacking = (count + preview).saturating_sub(self.drawn.len());
        draw(&mut self.drawn, lacking);
        Batch::new(&mut self.board, &self.drawn, count)
    }

    pub(crate) fn deal_from(
        &mut self,
        pieces: &mut Randomizer,
        pace: (u64, usize),
        limit: u64,
    ) -> Batch<'_> {
        self.deal(pace, limit, |drawn, more| {
            let old = drawn.len();
            drawn.resize(old + more, Piece::I);
            pieces.fill(&mut drawn[old..]);
        })
    }

    /// Counts what became of that batch, and says whether the game is over.
    pub(crate) fn settle(&mut self, run: Run, limit: u64) -> bool {
        self.drawn.drain(..run.pieces as usize);
        self.outcome.pieces += run.pieces;
        self.outcome.lines += run.lines;
        self.outcome.placements_tried += run.placements_tried;
        self.outcome.capped = !run.topped_out;
        run.topped_out || run.pieces == 0 || self.outcome.pieces == limit
    }
}

/// What the size of a batch depends on.
fn pace(engine: &Engine) -> (u64, usize) {
    (slowness(engine), engine.preview())
}

/// Very roughly how many times longer a move takes than it does at best.
pub(crate) fn slowness(engine: &Engine) -> u64 {
    let by_kernel = match engine.kernel_name() {
        "reference" => 16,
        "portable" => 4,
        _ => 1,
    };
    by_kernel * 8_u64.pow(engine.preview() as u32)
}
