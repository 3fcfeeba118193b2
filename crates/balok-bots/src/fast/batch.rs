//! Some pieces to be played on a board, and what became of them.

use balok_core::{Board, Piece, Placement};

/// What became of some pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Run {
    /// Pieces that fitted.
    pub pieces: u64,
    /// Rows completed.
    pub lines: u64,
    /// Whether a piece fitted nowhere, which ends the game.
    pub topped_out: bool,
    /// The [placements tried](crate::Decision::placements_tried) for the pieces that fitted.
    pub placements_tried: u64,
}

/// One game's part in [`Engine::play_each`](crate::Engine::play_each).
#[derive(Debug)]
pub struct Batch<'a> {
    pub(crate) board: &'a mut Board,
    pub(crate) pieces: &'a [Piece],
    count: usize,
    pub(crate) member: usize,
    pub(crate) run: Run,
    pub(crate) record: Option<&'a mut Vec<Placement>>,
}

impl<'a> Batch<'a> {
    /// The first `count` of some pieces are to be played. The rest are there for the preview.
    pub fn new(board: &'a mut Board, pieces: &'a [Piece], count: usize) -> Self {
        Self {
            board,
            pieces,
            count: count.min(pieces.len()),
            member: 0,
            run: Run::default(),
            record: None,
        }
    }

    /// The same, with each move added to a list.
    pub fn recorded_in(self, record: &'a mut Vec<Placement>) -> Self {
        Self { record: Some(record), ..self }
    }

    /// The same, for the bot of this number in a [`Population`](crate::Population).
    pub fn played_by(self, member: usize) -> Self {
        Self { member, ..self }
    }

    /// What has become of them.
    pub fn run(&self) -> Run {
        self.run
    }

    /// Plays the next piece, or tops out if it has no place.
    pub(crate) fn place(&mut self, choice: Option<Placement>) {
        let Some(placement) = choice else { return self.run.topped_out = true };
        self.run.lines += self.board.play(placement).expect("drops are legal") as u64;
        self.run.pieces += 1;
        self.note(|| placement);
    }

    /// Records a move, if that is wanted.
    #[inline(always)]
    pub(crate) fn note(&mut self, placement: impl FnOnce() -> Placement) {
        if let Some(record) = &mut self.record {
            record.push(placement());
        }
    }

    /// The pieces that are still to be played. After a top-out there are none.
    pub(crate) fn rest(&self) -> &'a [Piece] {
        if self.run.topped_out { &[] } else { &self.pieces[self.run.pieces as usize..self.count] }
    }
}
