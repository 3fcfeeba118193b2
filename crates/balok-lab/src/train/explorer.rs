//! How the training games move, so that every level of danger is seen.
//!
//! Fair play would stay safe nearly always. So pieces are drawn with a lean towards those that
//! raise the risk. At a lean of 1 that gives the very boards that lost games pass through.

use balok_bots::training::{LOG_STEPS, Scratch, SearchEffort, Thinker, is_roomy};
use balok_core::{Board, Piece, Placement, Size};
use rand::{Rng, RngExt};

pub(super) struct Explorer {
    lean: f32,
    /// The chance of playing any placement on the shortlist, and not the best.
    doubt: f32,
    /// The chance of playing any placement at all. It also gives the first top-outs to learn from.
    recklessness: f32,
    /// The chance of starting over on a high stack.
    upheaval: Option<f32>,
}

impl Explorer {
    pub(super) fn new(game: usize, games: usize, size: Size) -> Self {
        let recklessness = match game % 16 {
            0 => 0.25,
            1..4 => 0.03,
            _ => 0.002,
        };
        // There even leaning pieces seldom reach the top.
        let upheaval = (is_roomy(size) && game % 2 == 1).then_some(0.02);
        Self { lean: 0.2 + game as f32 / games as f32, doubt: 0.12, recklessness, upheaval }
    }

    /// The target for a board's logarithm of risk, and the board that the game goes on with.
    pub(super) fn step(
        &self,
        thinker: Thinker<'_>,
        board: &Board,
        scratch: &mut Scratch,
        random: &mut impl Rng,
    ) -> (i32, Board) {
        let is_doubtful = random.random::<f32>() < self.doubt;
        let replies: [Option<(i32, Placement)>; 7] = Piece::ALL.map(|piece| {
            thinker.glance(board, piece, SearchEffort::BROAD, scratch);
            let (shortlist, best) = (&scratch.prospects, scratch.prospects.first()?);
            let played =
                if is_doubtful { &shortlist[random.random_range(..shortlist.len())] } else { best };
            Some((best.log_risk, played.placement))
        });
        let target =
            thinker.backed_up(board, replies.map(|reply| reply.map(|(log_risk, _)| log_risk)));

        if self.upheaval.is_some_and(|chance| random.random::<f32>() < chance) {
            return (target, raised(board, random));
        }
        let odds = replies.map(|reply| {
            let rise = reply.map_or(0, |(log_risk, _)| log_risk) - target;
            (self.lean * rise as f32 / LOG_STEPS as f32).exp()
        });
        let mut lot = random.random::<f32>() * odds.iter().sum::<f32>();
        let drawn = odds.iter().position(|odds| {
            lot -= odds;
            lot <= 0.0
        });
        let Some((_, mut placement)) = replies[drawn.unwrap_or(0)] else {
            return (target, Board::empty(board.size()));
        };
        if random.random::<f32>() < self.recklessness {
            let all: Vec<Placement> = board.placements(placement.piece()).collect();
            placement = all[random.random_range(..all.len())];
        }
        let mut next = *board;
        next.play(placement).expect("drops are legal");
        (target, next)
    }
}

/// The same stack on top of some rows with a hole each, so that it ends anywhere up to the top.
fn raised(board: &Board, random: &mut impl Rng) -> Board {
    let room = board.size().height() - board.stack_height();
    // The greater of two draws, since it is the top that is seldom seen.
    let rows = random.random_range(..=room).max(random.random_range(..=room));
    let mut columns: Vec<u64> =
        board.columns().iter().map(|column| column << rows | ((1 << rows) - 1)).collect();
    for y in 0..rows {
        columns[random.random_range(..board.size().width())] &= !(1 << y);
    }
    Board::from_columns(board.size(), columns)
}
