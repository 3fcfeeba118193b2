//! Playing many pieces fast.

use balok_core::{Board, Piece, Placement, Rules, Size};

use crate::formula::Rater;
use crate::kernel::{Ranker, Shortlist, first_best};
use crate::lookahead::{self, Fork, Plan};
use crate::risk::search::{Effort, Prospect, Scratch, Thinker};
use crate::{Bot, Custom, Model, Survivor, tries};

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
    /// The [placements tried](crate::Decision::placements_tried) for the pieces that fitted.
    pub placements_tried: u64,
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

/// What plays a bot's straight drops.
#[derive(Debug)]
#[expect(clippy::enum_variant_names, reason = "they read as the modules of `ways` do")]
pub(crate) enum Mover {
    ByRule(Ranker),
    /// With the rule that draws up its shortlists.
    ByRisk(Ranker, Survivor),
    ByScorer(Custom),
    ByFormulas(Rater),
}

/// A bot made ready to play many pieces under classic rules, on boards of one size. Threads can
/// share it.
///
/// ```
/// use balok_bots::{Bot, Engine, Kernel};
/// use balok_core::{Board, Piece, Size};
///
/// let size = Size::new(4, 8)?;
/// let engine = Engine::new(&Bot::default(), size, Kernel::Auto).with_preview(1);
/// assert_eq!(engine.play(&mut Board::empty(size), &[Piece::O, Piece::O, Piece::I]).lines, 3);
/// # Ok::<(), balok_core::SizeError>(())
/// ```
#[derive(Debug)]
pub struct Engine {
    size: Size,
    preview: usize,
    mover: Mover,
}

impl Engine {
    /// The most next pieces that a bot can be shown.
    pub const LONGEST_PREVIEW: usize = 12;

    /// Prepares a bot's tables for one size.
    pub fn new(bot: &Bot, size: Size, kernel: Kernel) -> Self {
        let mover = bot.as_played_under(Rules::classic(size)).method().way().mover(size, kernel);
        Self { size, preview: 0, mover: mover.expect("a bot that can play classic rules has one") }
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
        self.ranker().map_or("portable", Ranker::name)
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
        let (mut run, mut scratch) = (Run::default(), Scratch::default());
        while (run.pieces as usize) < count && !run.topped_out {
            match (self.in_view(&pieces[run.pieces as usize..]), &self.mover) {
                ([_], Mover::ByRule(ranker)) => ranker.play(board, &pieces[..count], &mut run),
                (queue, _) => run.place(board, self.choice(board, queue, thinker, &mut scratch)),
            }
        }
        let placed = &pieces[..run.pieces as usize];
        Run { placements_tried: tries::to_sweep(placed, self.size.width()) + scratch.tried, ..run }
    }

    /// Where it [plays](Self::play) the first piece of a queue, if that fits anywhere, and how many
    /// placements it tries for that.
    pub fn choose(&self, board: &Board, queue: &[Piece]) -> Option<(Placement, u64)> {
        assert_eq!(board.size(), self.size, "the engine was prepared for another size");
        let (first, mut scratch) = (queue.get(..1)?, Scratch::default());
        let placement = self.choice(board, self.in_view(queue), self.thinker(), &mut scratch)?;
        Some((placement, tries::to_sweep(first, self.size.width()) + scratch.tried))
    }

    fn in_view<'a>(&self, queue: &'a [Piece]) -> &'a [Piece] {
        &queue[..queue.len().min(1 + self.preview)]
    }

    fn choice(
        &self,
        board: &Board,
        queue: &[Piece],
        thinker: Option<Thinker<'_>>,
        scratch: &mut Scratch,
    ) -> Option<Placement> {
        match (queue, &self.mover, thinker) {
            (&[piece], Mover::ByRule(ranker), _) => ranker.choose(board, piece),
            (&[piece], Mover::ByRisk(_, survivor), Some(thinker)) => {
                thinker.choose(board, piece, survivor.is_deep, false, scratch)
            }
            (&[piece], Mover::ByFormulas(rater), _) => rater.choose(board, piece),
            _ => {
                let plans = self.plans(board, queue);
                scratch.tried += plans.iter().map(|plan| plan.tried).sum::<u64>();
                first_best(plans.into_iter(), Plan::standing).map(|plan| plan.line[0])
            }
        }
    }

    fn ranker(&self) -> Option<&Ranker> {
        match &self.mover {
            Mover::ByRule(ranker) | Mover::ByRisk(ranker, _) => Some(ranker),
            Mover::ByScorer(_) | Mover::ByFormulas(_) => None,
        }
    }

    pub(crate) fn thinker(&self) -> Option<Thinker<'_>> {
        let Mover::ByRisk(guide, survivor) = &self.mover else { return None };
        Some(Thinker { model: survivor.model_for(self.size)?, guide })
    }

    /// The best plan through a queue that starts with each drop of its first piece.
    pub(crate) fn plans(&self, board: &Board, queue: &[Piece]) -> Vec<Plan> {
        match &self.mover {
            Mover::ByRule(ranker) => lookahead::plans(board, queue, |fork, choices| {
                ranker.shortlist(fork.board, fork.piece, fork.wanted, choices);
            }),
            Mover::ByScorer(scorer) => lookahead::plans(board, queue, |fork, choices| {
                scorer.list(board, queue, fork, choices)
            }),
            Mover::ByFormulas(rater) => {
                lookahead::by_rank(lookahead::plans(board, queue, |fork, rated| {
                    rater.list(board, fork, rated)
                }))
            }
            Mover::ByRisk(..) => {
                let thinker = self.thinker().expect("a survivor with no model has a stand-in");
                let mut scratch = Scratch::default();
                lookahead::plans(board, queue, |Fork { board, piece, wanted, .. }, choices| {
                    let effort =
                        if wanted == Shortlist::ALL { Effort::EVERY } else { Effort::BROAD };
                    thinker.glance(board, piece, effort, &mut scratch);
                    choices.clear();
                    choices
                        .extend(scratch.prospects.iter().take(wanted.most).map(Prospect::choice));
                })
            }
        }
    }

    /// An engine for each instruction set that this processor has.
    #[cfg(test)]
    pub(crate) fn on_every_instruction_set(bot: &Bot, size: Size) -> Vec<Self> {
        let plain = Self::new(bot, size, Kernel::Portable);
        let with = |ranker| match &plain.mover {
            Mover::ByRisk(_, survivor) => Mover::ByRisk(ranker, survivor.clone()),
            _ => Mover::ByRule(ranker),
        };
        let rankers = plain.ranker().into_iter().flat_map(|it| it.on_every_instruction_set(size));
        rankers.map(|ranker| Self { mover: with(ranker), ..plain }).collect()
    }
}

impl<'a> Thinker<'a> {
    /// That of a survivor's engine.
    pub fn of(engine: &'a Engine) -> Option<Self> {
        engine.thinker()
    }

    /// For a model in training, with an engine of the [`guide`](crate::training::guide).
    pub fn in_training(model: &'a Model, guide: &'a Engine) -> Self {
        Self { model, guide: guide.ranker().expect("the guide is a weighted bot") }
    }
}
