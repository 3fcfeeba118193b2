//! Playing many pieces fast, by the kernel that suits a bot.

mod population;

use balok_core::{Board, Piece, Placement, Position, Rules, Size};

pub use self::population::Population;
use crate::bot::Bot;
use crate::fast::{Batch, Kernel, Planner, Ranker, Run};
use crate::method::{Custom, Limits, Method};
use crate::search::{self, LONGEST_PREVIEW, tries};
use crate::survivor::search::Thinker;
use crate::survivor::{Guide, Scratch, Survivor};

/// What makes a bot's moves.
#[derive(Debug)]
enum Mover {
    Evaluator(Ranker),
    Survivor(Survivor, Guide),
    Scorer(Custom),
    /// The bot makes a whole decision for each move. This serves any bot.
    Plain(Bot),
}

/// What an engine keeps from one move to the next, so as not to set it up for each.
struct Workspace<'a> {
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
    /// Prepares a bot's tables for one size.
    pub fn new(bot: &Bot, size: Size, kernel: Kernel) -> Self {
        let bot = bot.as_played_under(Rules::classic(size));
        let fast = match bot.method() {
            _ if kernel == Kernel::Reference => None,
            Method::Evaluator(it) => Ranker::new(it, size, kernel).map(Mover::Evaluator),
            Method::Survivor(it) => Some(Mover::Survivor(it.clone(), Guide::new(size, kernel))),
            Method::Custom(it) => Some(Mover::Scorer(it.clone())),
            _ => None,
        };
        Self { size, preview: 0, mover: fast.unwrap_or(Mover::Plain(bot)) }
    }

    /// The same engine, shown up to so many next pieces.
    ///
    /// # Panics
    /// If that is more than [`LONGEST_PREVIEW`].
    pub fn with_preview(self, pieces: usize) -> Self {
        assert!(pieces <= LONGEST_PREVIEW, "the preview is too long");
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
            Mover::Evaluator(ranker) | Mover::Survivor(_, Guide(ranker)) => ranker.name(),
            Mover::Scorer(_) => "portable",
            Mover::Plain(_) => "reference",
        }
    }

    /// How many games [`play_each`](Self::play_each) wants for its full speed. It is 1 where that
    /// gains nothing.
    pub fn games_at_once(&self) -> usize {
        match &self.mover {
            Mover::Evaluator(ranker) => ranker.games_at_once(self.preview),
            // With a preview, each game has some thirty boards for the scorer.
            Mover::Scorer(scorer) if self.preview > 0 => {
                scorer.0.games_at_once().div_ceil(16).max(1)
            }
            Mover::Scorer(scorer) => scorer.0.games_at_once().max(1),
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
        let mut batches = [Batch::new(board, pieces, count)];
        self.play_each(&mut batches);
        batches[0].run
    }

    /// Like [`play_some`](Self::play_some) for many games. Each gets just the moves that it would alone,
    /// but a processor can work on one while it waits on another.
    ///
    /// ```
    /// use balok_bots::{Bot, Engine, Batch, Kernel};
    /// use balok_core::{Board, Piece, Size};
    ///
    /// let engine = Engine::new(&Bot::default(), Size::new(4, 4)?, Kernel::Auto);
    /// let [mut a, mut b] = [Board::empty(engine.size()); 2];
    /// let mut batches = [Batch::new(&mut a, &[Piece::I], 1), Batch::new(&mut b, &[Piece::O; 2], 2)];
    /// engine.play_each(&mut batches);
    /// assert_eq!(batches.map(|batch| batch.run().lines), [1, 2]);
    /// # Ok::<(), balok_core::SizeError>(())
    /// ```
    pub fn play_each(&self, batches: &mut [Batch<'_>]) {
        assert_of_size(batches, self.size);
        self.play_on(batches);
        count_first_moves(batches);
    }

    fn play_on(&self, batches: &mut [Batch<'_>]) {
        match (&self.mover, self.preview) {
            (Mover::Evaluator(ranker), 0) => ranker.play(batches),
            (Mover::Scorer(scorer), _) => self.ask_together(scorer, batches),
            _ => self.play_move_by_move(batches),
        }
    }

    /// Plays some games a piece at a time, with each question to the scorer for them all.
    fn ask_together(&self, scorer: &Custom, batches: &mut [Batch<'_>]) {
        let mut playing: Vec<&mut Batch<'_>> = batches.iter_mut().collect();
        loop {
            playing.retain(|batch| !batch.rest().is_empty());
            if playing.is_empty() {
                return;
            }
            let games = playing
                .iter()
                .map(|it| (&*it.board, self.in_view(&it.pieces[it.run.pieces as usize..])));
            for (choice, batch) in
                scorer.choose_in_each(&Vec::from_iter(games)).into_iter().zip(&mut playing)
            {
                batch.run.placements_tried += choice.map_or(0, |(_, tried)| tried);
                batch.place(choice.map(|(placement, _)| placement));
            }
        }
    }

    fn play_move_by_move(&self, batches: &mut [Batch<'_>]) {
        let mut workspace = self.workspace();
        if let (Mover::Evaluator(ranker), Some(planner)) = (&self.mover, &mut workspace.planner) {
            plan_together(ranker, planner, batches);
        }
        for batch in batches {
            while !batch.rest().is_empty() {
                let queue = self.in_view(&batch.pieces[batch.run.pieces as usize..]);
                let choice = self.choice(batch.board, queue, &mut workspace);
                batch.run.placements_tried += choice.map_or(0, |(_, tried)| tried);
                batch.place(choice.map(|(placement, _)| placement));
            }
        }
    }

    /// Where it [plays](Self::play) the first piece of a queue, if that fits anywhere, and how many
    /// placements it tries for that.
    pub fn choose(&self, board: &Board, queue: &[Piece]) -> Option<(Placement, u64)> {
        assert_eq!(board.size(), self.size, "the engine was prepared for another size");
        let first = tries::to_sweep(queue.get(..1)?, self.size.width());
        let (placement, later) = self.choice(board, self.in_view(queue), &mut self.workspace())?;
        Some((placement, first + later))
    }

    /// A survivor's model and guide.
    pub fn thinker(&self) -> Option<Thinker<'_>> {
        let Mover::Survivor(survivor, guide) = &self.mover else { return None };
        Some(Thinker::new(survivor.model_for(self.size)?, guide))
    }

    fn in_view<'a>(&self, queue: &'a [Piece]) -> &'a [Piece] {
        &queue[..queue.len().min(1 + self.preview)]
    }

    fn workspace(&self) -> Workspace<'_> {
        let planner = match &self.mover {
            Mover::Evaluator(ranker) if self.preview == 1 => ranker.planner(),
            _ => None,
        };
        Workspace { thinker: self.thinker(), planner, scratch: Scratch::default() }
    }

    /// The move, and the placements of later pieces that were tried for it.
    fn choice(
        &self,
        board: &Board,
        queue: &[Piece],
        Workspace { thinker, planner, scratch }: &mut Workspace<'_>,
    ) -> Option<(Placement, u64)> {
        match (&self.mover, queue) {
            (Mover::Evaluator(ranker), &[piece]) => Some((ranker.choose(board, piece)?, 0)),
            (Mover::Evaluator(ranker), _) => match (planner, queue) {
                (Some(planner), &[piece, next]) => {
                    ranker.plan_each(planner, &[(board, [piece, next])])[0]
                }
                _ => ranker.plan(board, queue),
            },
            (Mover::Survivor(survivor, _), &[piece]) => {
                let placement =
                    thinker.as_ref()?.choose(board, piece, survivor.is_deep, false, scratch)?;
                Some((placement, std::mem::take(&mut scratch.tried)))
            }
            (Mover::Survivor(..), _) => search::best_start(&thinker.as_ref()?.plans(board, queue)),
            (Mover::Scorer(scorer), _) => scorer.choose_in_each(&[(board, queue)])[0],
            (Mover::Plain(bot), _) => {
                let position = Position::new(Rules::classic(self.size), board, queue);
                let decision = bot.think(&position, Limits::default().with_preview(self.preview));
                Some((decision.landing()?.placement, decision.tried_later))
            }
        }
    }
}

fn assert_of_size(batches: &[Batch<'_>], size: Size) {
    assert!(
        batches.iter().all(|it| it.board.size() == size),
        "the engine was prepared for another size"
    );
}

fn count_first_moves(batches: &mut [Batch<'_>]) {
    for Batch { board, pieces, run, .. } in batches {
        run.placements_tried +=
            tries::to_sweep(&pieces[..run.pieces as usize], board.size().width());
    }
}

/// Plays on in some games for as long as they have a next piece, with one plan for each at a time.
fn plan_together(ranker: &Ranker, planner: &mut Planner<'_>, batches: &mut [Batch<'_>]) {
    let in_view =
        |batch: &Batch<'_>| batch.pieces[batch.run.pieces as usize..].first_chunk().copied();
    let mut playing: Vec<&mut Batch<'_>> = batches.iter_mut().collect();
    loop {
        playing.retain(|batch| !batch.rest().is_empty() && in_view(batch).is_some());
        if playing.is_empty() {
            return;
        }
        let games: Vec<_> =
            playing.iter().filter_map(|it| Some((&*it.board, in_view(it)?))).collect();
        for (choice, batch) in ranker.plan_each(planner, &games).into_iter().zip(&mut playing) {
            batch.run.placements_tried += choice.map_or(0, |(_, tried)| tried);
            batch.place(choice.map(|(placement, _)| placement));
        }
    }
}
