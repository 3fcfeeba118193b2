//! Playing many pieces fast.

use balok_core::{Board, Piece, Placement, Rules, Size};

use crate::kernel::{Ranker, Rule, Shortlist, first_best};
use crate::lookahead::{self, Plan};
use crate::risk::search::{Effort, Prospect, Scratch, Thinker};
use crate::{Bot, Method, Survivor};

/// Which code plays the moves. All of them make the same moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kernel {
    /// The fastest that this processor and board allow.
    #[default]
    Auto,
    /// Bit operations on whole columns, with no vector instructions.
    Portable,
    /// The plain code that reads like the rules.
    Reference,
}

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
}

impl Run {
    pub(crate) fn place(&mut self, board: &mut Board, choice: Option<Placement>) {
        match choice {
            Some(placement) => {
                self.lines += board.play(placement).expect("drops are legal") as u64;
                self.pieces += 1;
            }
            None => self.topped_out = true,
        }
    }
}

/// A bot made ready to play on boards of one size. Threads can share it.
#[derive(Debug)]
pub struct Engine {
    size: Size,
    preview: usize,
    /// The bot's own rule, or the one that draws up a survivor's shortlists.
    ranker: Ranker,
    survivor: Option<Survivor>,
}

impl Engine {
    /// The most next pieces that a bot can be shown.
    pub const LONGEST_PREVIEW: usize = 12;

    /// Prepares a bot's tables for one size.
    pub fn new(bot: &Bot, size: Size, kernel: Kernel) -> Self {
        let bot = bot.under(Rules::classic(size));
        let (ranking, survivor) = match bot.method() {
            Method::Risk(survivor) => (Bot::guide(), Some(survivor.clone())),
            _ => (&bot, None),
        };
        let rule = match ranking.method().clone() {
            Method::Priorities(order) => Rule::Priorities(order),
            Method::Weights(weights) => Rule::Weights(weights),
            _ => unreachable!("the guide and the stand-in are weighted bots"),
        };
        Self { size, preview: 0, ranker: Ranker::new(rule, size, kernel), survivor }
    }

    /// The same engine, shown up to so many next pieces.
    ///
    /// # Panics
    /// If that is more than [`LONGEST_PREVIEW`](Self::LONGEST_PREVIEW).
    pub fn with_preview(self, pieces: usize) -> Self {
        assert!(pieces <= Self::LONGEST_PREVIEW, "the preview is too long");
        Self { preview: pieces, ..self }
    }

    /// The size that the engine plays on.
    pub fn size(&self) -> Size {
        self.size
    }

    /// How many next pieces it sees.
    pub fn preview(&self) -> usize {
        self.preview
    }

    /// What plays the moves: `reference`, `portable`, or an instruction set such as `avx2`.
    pub fn kernel_name(&self) -> &'static str {
        self.ranker.name()
    }

    /// Plays the pieces in order, until they run out or one fits nowhere.
    ///
    /// # Panics
    /// If the board is not of the engine's size.
    pub fn play(&self, board: &mut Board, pieces: &[Piece]) -> Run {
        self.play_some(board, pieces, pieces.len())
    }

    /// Like [`play`](Self::play) for the first `count` pieces. The rest are there for the preview,
    /// so that a game played in parts is the same as one played whole.
    pub fn play_some(&self, board: &mut Board, pieces: &[Piece], count: usize) -> Run {
        assert_eq!(board.size(), self.size, "the engine was prepared for another size");
        let (count, thinker) = (count.min(pieces.len()), self.thinker());
        let is_deep = self.survivor.as_ref().is_some_and(|survivor| survivor.is_deep);
        let (mut run, mut scratch) = (Run::default(), Scratch::default());
        while (run.pieces as usize) < count && !run.topped_out {
            let rest = &pieces[run.pieces as usize..];
            match (&rest[..rest.len().min(1 + self.preview)], &thinker) {
                ([_], None) => self.ranker.play(board, &pieces[..count], &mut run),
                (&[piece], Some(thinker)) => {
                    let choice = thinker.choose(board, piece, is_deep, false, &mut scratch);
                    run.place(board, choice);
                }
                (queue, _) => {
                    let best = first_best(self.plans(board, queue).into_iter(), Plan::rank);
                    run.place(board, best.map(|plan| plan.line[0]));
                }
            }
        }
        run
    }

    #[doc(hidden)]
    pub fn thinker(&self) -> Option<Thinker<'_>> {
        Some(self.thinker_with(self.survivor.as_ref()?.model_for(self.size)?))
    }

    /// For an engine of [`Bot::guide`], while a model is being trained.
    #[doc(hidden)]
    pub fn thinker_with<'a>(&'a self, model: &'a crate::Model) -> Thinker<'a> {
        Thinker { model, guide: &self.ranker }
    }

    pub(crate) fn plans(&self, board: &Board, queue: &[Piece]) -> Vec<Plan> {
        let Some(thinker) = self.thinker() else {
            return lookahead::plans(board, queue, |board, piece, wanted, choices| {
                self.ranker.shortlist(board, piece, wanted, choices);
            });
        };
        let mut scratch = Scratch::default();
        lookahead::plans(board, queue, |board, piece, wanted, choices| {
            let effort = if wanted == Shortlist::ALL { Effort::EVERY } else { Effort::BROAD };
            thinker.glance(board, piece, effort, &mut scratch);
            choices.clear();
            choices.extend(scratch.prospects.iter().take(wanted.most).map(Prospect::choice));
        })
    }

    /// An engine for each instruction set that this processor has.
    #[cfg(test)]
    pub(crate) fn on_every_instruction_set(bot: &Bot, size: Size) -> Vec<Self> {
        let plain = Self::new(bot, size, Kernel::Portable);
        let rankers = plain.ranker.on_every_instruction_set(size);
        rankers.map(|ranker| Self { ranker, survivor: plain.survivor.clone(), ..plain }).collect()
    }
}
