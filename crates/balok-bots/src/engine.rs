//! Playing many pieces fast.

use balok_core::{Board, Piece, Placement, Rules, Size};

use crate::formula;
use crate::kernel::sweep::Sweeper;
use crate::kernel::{Planner, Ranker, Shortlist, first_best};
use crate::lookahead::{self, Fork, Plan};
use crate::risk::search::{Effort, Prospect, Scratch, Thinker};
use crate::{Bot, Custom, Hand, Model, Run, Survivor, tries};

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
    /// Like `Auto`, but on x86 with nothing above AVX2. This is for measuring.
    Avx2,
    /// The same with nothing above SSE4.2.
    Sse42,
}

/// What plays a bot's straight drops.
#[derive(Debug)]
#[expect(clippy::enum_variant_names, reason = "they read as the modules of `ways` do")]
pub(crate) enum Mover {
    ByRule(Ranker),
    /// With the rule that draws up its shortlists.
    ByRisk(Ranker, Survivor),
    ByScorer(Custom),
    ByFormulas(Sweeper),
}

/// What an engine keeps from one move to the next.
struct Desk<'a> {
    thinker: Option<Thinker<'a>>,
    planner: Option<Planner<'a>>,
    scratch: Scratch,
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
        match &self.mover {
            Mover::ByRule(ranker) | Mover::ByRisk(ranker, _) => ranker.name(),
            Mover::ByFormulas(sweeper) => sweeper.name(),
            Mover::ByScorer(_) => "portable",
        }
    }

    /// How many games [`play_each`](Self::play_each) wants for its full speed. It is 1 where that
    /// gains nothing.
    pub fn games_at_once(&self) -> usize {
        match &self.mover {
            Mover::ByRule(ranker) if self.preview == 0 => ranker.games_at_once(),
            Mover::ByScorer(scorer) if self.preview == 0 => scorer.0.games_at_once().max(1),
            _ => 1,
        }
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
        let mut hands = [Hand::new(board, pieces, count)];
        self.play_each(&mut hands);
        hands[0].run
    }

    /// Like [`play_some`](Self::play_some) for many games. Each gets just the moves that it would alone,
    /// but a processor can work on one while it waits on another.
    ///
    /// ```
    /// use balok_bots::{Bot, Engine, Hand, Kernel};
    /// use balok_core::{Board, Piece, Size};
    ///
    /// let engine = Engine::new(&Bot::default(), Size::new(4, 4)?, Kernel::Auto);
    /// let [mut a, mut b] = [Board::empty(engine.size()); 2];
    /// let mut hands = [Hand::new(&mut a, &[Piece::I], 1), Hand::new(&mut b, &[Piece::O; 2], 2)];
    /// engine.play_each(&mut hands);
    /// assert_eq!(hands.map(|hand| hand.run().lines), [1, 2]);
    /// # Ok::<(), balok_core::SizeError>(())
    /// ```
    pub fn play_each(&self, hands: &mut [Hand<'_>]) {
        let is_fit = hands.iter().all(|hand| hand.board.size() == self.size);
        assert!(is_fit, "the engine was prepared for another size");
        match (&self.mover, self.preview) {
            (Mover::ByRule(ranker), 0) => ranker.play(hands),
            (Mover::ByFormulas(sweeper), 0) => sweeper.play(hands),
            (Mover::ByScorer(scorer), 0) if self.games_at_once() > 1 => scorer.play_together(hands),
            _ => self.play_move_by_move(hands),
        }
        for Hand { pieces, run, .. } in hands {
            run.placements_tried +=
                tries::to_sweep(&pieces[..run.pieces as usize], self.size.width());
        }
    }

    fn play_move_by_move(&self, hands: &mut [Hand<'_>]) {
        let mut desk = self.desk();
        for hand in hands {
            while !hand.rest().is_empty() {
                let queue = self.in_view(&hand.pieces[hand.run.pieces as usize..]);
                hand.place(self.choice(hand.board, queue, &mut desk));
            }
            hand.run.placements_tried = std::mem::take(&mut desk.scratch.tried);
        }
    }

    /// Where it [plays](Self::play) the first piece of a queue, if that fits anywhere, and how many
    /// placements it tries for that.
    pub fn choose(&self, board: &Board, queue: &[Piece]) -> Option<(Placement, u64)> {
        assert_eq!(board.size(), self.size, "the engine was prepared for another size");
        let (first, mut desk) = (queue.get(..1)?, self.desk());
        let placement = self.choice(board, self.in_view(queue), &mut desk)?;
        Some((placement, tries::to_sweep(first, self.size.width()) + desk.scratch.tried))
    }

    fn in_view<'a>(&self, queue: &'a [Piece]) -> &'a [Piece] {
        &queue[..queue.len().min(1 + self.preview)]
    }

    fn desk(&self) -> Desk<'_> {
        let planner = match &self.mover {
            Mover::ByRule(ranker) if self.preview == 1 => ranker.planner(),
            Mover::ByFormulas(sweeper) if self.preview == 1 => Some(Planner::of_sweeper(sweeper)),
            _ => None,
        };
        Desk { thinker: self.thinker(), planner, scratch: Scratch::default() }
    }

    fn choice(&self, board: &Board, queue: &[Piece], desk: &mut Desk<'_>) -> Option<Placement> {
        let Desk { thinker, planner, scratch } = desk;
        if let (&[piece, next], Some(planner)) = (queue, planner) {
            let (placement, tried) = planner.choose(board, [piece, next])?;
            scratch.tried += tried;
            return Some(placement);
        }
        match (queue, &self.mover, thinker) {
            (&[piece], Mover::ByRule(ranker), _) => ranker.choose(board, piece),
            (&[piece], Mover::ByRisk(_, survivor), Some(thinker)) => {
                thinker.choose(board, piece, survivor.is_deep, false, scratch)
            }
            (&[piece], Mover::ByFormulas(sweeper), _) => {
                sweeper.choose(board, piece, &mut sweeper.blank())
            }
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
            Mover::ByFormulas(sweeper) => {
                let mut rated = sweeper.blank();
                lookahead::by_rank(lookahead::plans(board, queue, |fork, listed| {
                    formula::list((sweeper, &mut rated), board, fork, listed)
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
