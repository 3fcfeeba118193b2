//! How `survivor` finds the placement of least risk.
//!
//! A weighted bot draws up a shortlist, which is far cheaper than the network. The network ranks
//! that. Where risk is high and the leaders are close, each is tried against all seven next pieces.

use balok_core::{Board, Piece, Placement, Size};

use super::inputs::Active;
use super::network::LOG_STEPS;
use super::{Model, vector};
use crate::evaluator::published;
use crate::fast::instruction_set::with_simd;
use crate::fast::{Choice, Kernel, Ranker, SCORE_PER_UNIT, Shortlist, narrow};
use crate::greedy::after;
use crate::search::{self, Plan, Rated, tries};

/// A placement on the shortlist.
#[derive(Clone, Copy, Debug)]
pub struct Prospect {
    /// Where the piece rests.
    pub placement: Placement,
    /// The logarithm of the risk of the board that it leaves.
    pub log_risk: i32,
    /// The guide's score.
    pub(crate) score: i128,
}

/// In a plan, less risk counts first, and then the guide's score.
impl Rated for Prospect {
    fn placement(&self) -> Placement {
        self.placement
    }

    fn compare(&self, other: &Self) -> std::cmp::Ordering {
        (-self.log_risk, self.score).cmp(&(-other.log_risk, other.score))
    }
}

/// How much thought a move gets.
#[derive(Clone, Copy, Debug)]
pub struct SearchEffort {
    shortlist: Shortlist,
    /// How many leaders are searched, and how far behind the first, in logarithm, one may be.
    leaders: usize,
    lead: i32,
    /// The pieces that the search looks ahead.
    depth: u32,
}

/// A risk below this is never worth a search in ordinary play: it is two in a billion.
const NEGLIGIBLE: i32 = -20 * LOG_STEPS;

impl SearchEffort {
    /// A long shortlist and no search, as in training.
    pub const BROAD: Self = Self::glance(20, 8);

    pub(crate) const EVERY: Self = Self { shortlist: Shortlist::ALL, ..Self::BROAD };

    /// While the stack is low, little is at stake and most of the time is spent.
    const CALM: Self = Self::glance(6, 3);
    const ALERT: Self = Self::glance(22, 8);
    const SEARCH: Self = Self { leaders: 3, lead: LOG_STEPS * 2 / 5, depth: 1, ..Self::ALERT };
    const WIDE_SEARCH: Self = Self { leaders: 4, lead: LOG_STEPS * 3 / 5, ..Self::SEARCH };
    const DEEP_SEARCH: Self = Self { depth: 2, ..Self::SEARCH };
    /// As deep, but cheaper: the pieces ahead get short lists.
    const LEAN_SEARCH: Self =
        Self { shortlist: Self::glance(12, 4).shortlist, ..Self::DEEP_SEARCH };

    /// The network alone, on the best few placements within so many points of the best.
    const fn glance(points: i64, most: usize) -> Self {
        Self {
            shortlist: Shortlist { margin: points * SCORE_PER_UNIT, most },
            leaders: 0,
            lead: 0,
            depth: 0,
        }
    }
}

/// Whether a board has so much room that top-outs are too remote to learn from.
pub fn is_roomy(size: Size) -> bool {
    size.width() * size.height() > 200
}

/// The logarithm of a notional risk that grows with the stack, added on roomy boards. Without it
/// nothing holds the values of safe boards, and in training they sink without end.
fn hazard(size: Size, board: &Board) -> Option<f32> {
    const AT_THE_TOP: f32 = -6.0;
    const ON_THE_FLOOR: f32 = -36.0;
    if !is_roomy(size) {
        return None;
    }
    // A row with a hole counts twice, since it cannot go until it is dug out.
    let mean_height = (0..size.width()).map(|x| board.column_height(x)).sum::<usize>() as f32
        / size.width() as f32;
    let rows = (board.stack_height() as f32 + mean_height) / 2.0 + rows_with_holes(board) as f32;
    let fullness = (rows / size.height() as f32).min(1.0);
    Some(ON_THE_FLOOR + (AT_THE_TOP - ON_THE_FLOOR) * fullness)
}

/// The number of rows with an empty cell that has a filled one above it.
pub fn rows_with_holes(board: &Board) -> u32 {
    let holes = |&column: &u64| !column & u64::MAX.unbounded_shr(column.leading_zeros());
    board.columns().iter().map(holes).fold(0, |rows, holes| rows | holes).count_ones()
}

/// The bot that draws up a survivor's shortlists. It is `dt10`, which stored models were trained with.
#[derive(Debug)]
pub struct Guide(pub(crate) Ranker);

impl Guide {
    /// Prepares it for one size.
    pub fn new(size: Size, kernel: Kernel) -> Self {
        let ranker = Ranker::new(&published::evaluator(published::DT10, false), size, kernel);
        Self(ranker.expect("the kernels count its features"))
    }
}

/// A model with the weighted bot that draws up its shortlists.
#[derive(Clone, Copy)]
pub struct Thinker<'a> {
    model: &'a Model,
    guide: &'a Ranker,
}

/// Room for shortlists, so that a move allocates nothing.
#[derive(Default)]
pub struct Scratch {
    choices: Vec<Choice>,
    /// The last shortlist that was ranked, best first.
    pub prospects: Vec<Prospect>,
    deeper: Option<Box<Scratch>>,
    /// The placements of possible next pieces that searches have tried.
    pub(crate) tried: u64,
}

impl<'a> Thinker<'a> {
    /// The guide must be for the size of the boards that it is asked about.
    pub fn new(model: &'a Model, Guide(guide): &'a Guide) -> Self {
        Self { model, guide }
    }

    /// The size that the model was trained on.
    pub fn size(&self) -> Size {
        self.model.size()
    }

    /// The network's view of a board. A stack that has outgrown the model counts as lost.
    pub fn log_risk(&self, board: &Board) -> i32 {
        self.log_risk_after(board, None)
    }

    fn log_risk_after(&self, board: &Board, placement: Option<Placement>) -> i32 {
        let (model, size) = (self.model, board.size());
        let fits = size.width() <= narrow::WIDEST && (size.height() <= 32 || narrow::holds(board));
        if let Some(set) = self.guide.set.filter(|_| fits) {
            return with_simd!(set, simd => vector::log_risk(simd, model, board, placement));
        }
        let board = placement.map_or(*board, |placement| after(board, placement));
        match board.stack_height() > model.size().height() {
            true => 0,
            false => model.network.log_risk(Active::of(&board, model.size()).as_slice()),
        }
    }

    /// The best plan through a queue that starts with each drop of its first piece.
    pub(crate) fn plans(&self, board: &Board, queue: &[Piece]) -> Vec<Plan<Prospect>> {
        let mut scratch = Scratch::default();
        search::plans(board, queue, search::BEAM, |fork, prospects| {
            let effort =
                if fork.most == usize::MAX { SearchEffort::EVERY } else { SearchEffort::BROAD };
            self.glance(fork.board, fork.piece, effort, &mut scratch);
            prospects.extend(&scratch.prospects);
        })
    }

    /// Ranks a shortlist by the network alone, into `scratch.prospects`. Ties go to the guide.
    pub fn glance(&self, board: &Board, piece: Piece, effort: SearchEffort, scratch: &mut Scratch) {
        self.guide.shortlist(board, piece, effort.shortlist, &mut scratch.choices);
        self.rank_choices(board, scratch);
    }

    fn rank_choices(&self, board: &Board, scratch: &mut Scratch) {
        scratch.prospects.clear();
        scratch.prospects.extend(scratch.choices.iter().map(
            |&Choice { placement, value, .. }| Prospect {
                placement,
                log_risk: self.log_risk_after(board, Some(placement)),
                score: value,
            },
        ));
        scratch.prospects.sort_by_key(|prospect| prospect.log_risk);
    }

    /// The logarithm of a board's risk from those after each piece, `None` where it fits nowhere.
    pub fn backed_up(&self, board: &Board, after_each: [Option<i32>; 7]) -> i32 {
        let discount = libm::logf(self.model.discount);
        let logs =
            after_each.map(|log| log.map_or(0.0, |log| log as f32 / LOG_STEPS as f32 + discount));
        let greatest = logs.into_iter().fold(f32::MIN, f32::max);
        // `libm` gives the same bits on every platform, which the standard library does not promise.
        let mean = logs.into_iter().map(|log| libm::expf(log - greatest)).sum::<f32>() / 7.0;
        let mut log_risk = greatest + libm::logf(mean);
        if let Some(hazard) = hazard(self.size(), board) {
            log_risk = log_risk.max(hazard) + libm::log1pf(libm::expf(-(log_risk - hazard).abs()));
        }
        (log_risk * LOG_STEPS as f32) as i32
    }

    /// Tries the leaders of the ranked shortlist against every next piece, and ranks them again.
    fn search(&self, board: &Board, effort: SearchEffort, scratch: &mut Scratch) {
        let Scratch { prospects, deeper, tried, .. } = scratch;
        let Some(first) = prospects.first().map(|first| first.log_risk) else { return };
        let leaders = prospects
            .iter()
            .take(effort.leaders)
            .take_while(|p| p.log_risk - first <= effort.lead)
            .count();
        let (deeper, further) = (
            deeper.get_or_insert_default(),
            SearchEffort { depth: effort.depth - 1, leaders: 2, ..effort },
        );
        for leader in &mut prospects[..leaders] {
            let board = after(board, leader.placement);
            leader.log_risk = self.backed_up(
                &board,
                Piece::ALL.map(|piece| {
                    self.glance(&board, piece, further, deeper);
                    if further.depth > 0 {
                        self.search(&board, further, deeper);
                    }
                    deeper.prospects.first().map(|best| best.log_risk)
                }),
            );
        }
        *tried += leaders as u64 * tries::to_sweep(&Piece::ALL, board.size().width());
        *tried += std::mem::take(&mut deeper.tried);
        prospects[..leaders].sort_by_key(|prospect| prospect.log_risk);
    }

    fn worth_searching(&self, log_risk: i32, is_deep: bool) -> Option<SearchEffort> {
        let Model { usual_risk, high_risk, .. } = *self.model;
        let is_above = |level: i32, steps| log_risk > level.saturating_add(steps);
        let notable_risk = high_risk.max(NEGLIGIBLE);
        match is_deep {
            true if is_above(high_risk, LOG_STEPS) => Some(SearchEffort::DEEP_SEARCH),
            true => is_above(usual_risk, 0).then_some(SearchEffort::WIDE_SEARCH),
            false if is_above(notable_risk, LOG_STEPS * 3 / 2) => Some(SearchEffort::LEAN_SEARCH),
            false => is_above(notable_risk, 0).then_some(SearchEffort::SEARCH),
        }
    }

    /// The bot's move. With `always_rank`, `scratch.prospects` has the ranked shortlist even when
    /// that has one entry, which in play is not worth the time.
    pub(crate) fn choose(
        &self,
        board: &Board,
        piece: Piece,
        is_deep: bool,
        always_rank: bool,
        scratch: &mut Scratch,
    ) -> Option<Placement> {
        let is_calm = !is_deep && 10 * board.stack_height() <= 3 * board.size().height();
        let effort = if is_calm { SearchEffort::CALM } else { SearchEffort::ALERT };
        self.guide.shortlist(board, piece, effort.shortlist, &mut scratch.choices);
        if let ([only], false) = (&scratch.choices[..], always_rank) {
            return Some(only.placement);
        }
        self.rank_choices(board, scratch);
        if let [first, second, ..] = scratch.prospects[..]
            && let Some(effort) = self.worth_searching(first.log_risk, is_deep)
            && second.log_risk - first.log_risk <= effort.lead
        {
            self.search(board, effort, scratch);
        }
        scratch.prospects.first().map(|best| best.placement)
    }
}
