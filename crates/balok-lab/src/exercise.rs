//! Positions for a worksheet, each with exactly one right answer.

use std::collections::HashSet;

use balok_bots::{Bot, DropPlan, Priority, Search, Verdict};
use balok_core::{Board, Piece, Size};

use crate::Positions;
use crate::chance::{Purpose, derived};

/// On a board where a topic is rarer than once in so many positions, the search gives up.
const MOST_TRIES: usize = 5000;

/// What an exercise turns on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Point {
    /// This priority decides between the best placement and the runner-up.
    Priority(Priority),
    /// None does, so the one that is tried first wins.
    Tie,
    /// Just one plan for two pieces completes the most rows, and the greedy one completes fewer.
    Trap,
}

impl Point {
    /// The four priorities in their order, and the other two.
    pub const ALL: [Self; 6] = [
        Self::Priority(Priority::Lines),
        Self::Priority(Priority::NearFull),
        Self::Priority(Priority::NewHoles),
        Self::Priority(Priority::Depth),
        Self::Tie,
        Self::Trap,
    ];

    /// Its name in flags and JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Priority(priority) => priority.name(),
            Self::Tie => "tie",
            Self::Trap => "trap",
        }
    }
}

/// One question and its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exercise {
    /// What it turns on.
    pub point: Point,
    /// The board, and the right move for each piece.
    pub answer: DropPlan,
}

impl Exercise {
    /// The pieces, in order.
    pub fn pieces(&self) -> Vec<Piece> {
        self.answer.moves().iter().map(|it| it.piece()).collect()
    }
}

/// A source of exercises, from the games of the `priority` bot. It never gives one board twice.
///
/// ```
/// use balok_lab::{Exercises, Point};
///
/// let trap = Exercises::new("10x10".parse()?, 4).on(Point::Trap).expect("traps are common");
/// assert!(trap.pieces().len() == 2 && trap.answer.lines() > 0);
/// # Ok::<(), balok_core::SizeError>(())
/// ```
pub struct Exercises {
    positions: Positions,
    games: std::ops::RangeFrom<u64>,
    used: HashSet<Vec<u64>>,
}

impl Exercises {
    /// The same size and seed give the same ones.
    pub fn new(size: Size, seed: u64) -> Self {
        let positions = Positions::new(size, derived(seed, Purpose::Exercises, 0));
        Self { positions, games: 0.., used: HashSet::new() }
    }

    /// The next one on a point, unless none is to be found.
    pub fn on(&mut self, point: Point) -> Option<Exercise> {
        let answer = self.games.by_ref().take(MOST_TRIES).find_map(|game| {
            let (board, pieces) = self.positions.get(game, 2);
            let answer = match point {
                Point::Trap => escape(&board, [pieces[0], pieces[1]]),
                _ => greedy_move(&board, pieces[0], point),
            };
            answer.filter(|_| board.stack_height() > 0 && self.used.insert(board.columns().into()))
        });
        Some(Exercise { point, answer: answer? })
    }
}

/// The method's move, if it turns on the point.
fn greedy_move(board: &Board, piece: Piece, point: Point) -> Option<DropPlan> {
    let decision = Bot::default().decide(board, piece);
    let turns_on = match decision.verdict(decision.choice()?, decision.runner_up()?) {
        Verdict::Priority(priority, _) => Point::Priority(priority),
        _ => Point::Tie,
    };
    (turns_on == point).then_some(DropPlan::new(board).then(decision.landing()?.placement))
}

/// The best plan, if no other is as good and the greedy one is worse.
fn escape(board: &Board, pieces: [Piece; 2]) -> Option<DropPlan> {
    let mut plans = vec![DropPlan::new(board)];
    for piece in pieces {
        let longer = |plan: &DropPlan| {
            Vec::from_iter(plan.end().placements(piece).map(|it| plan.clone().then(it)))
        };
        plans = plans.iter().flat_map(longer).collect();
    }
    let most = plans.iter().map(DropPlan::lines).max()?;
    plans.retain(|plan| plan.lines() == most);
    let greedy = Search::Greedy.run(board, &pieces, &mut |_| true).plan;
    plans.pop().filter(|_| plans.is_empty() && greedy.lines() < most)
}
