//! Bots beside the best plan for some known pieces: on one position, or in `shares` on many.

mod plot;
mod positions;
mod shares;

use std::time::Instant;

use balok_bots::{Attempt, BestPlan, DropPlan, Found, NoMove, Player, Search, SoFar};
use balok_core::{Board, Message, Piece, Position, Rules};

pub use self::plot::shares_svg;
pub use self::positions::Positions;
pub use self::shares::{BotShare, Shares};
use crate::Contender;
use crate::versus::ask;

/// What the search of one position may take.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Allowance {
    /// So much time.
    Seconds(f64),
    /// So many placements, which gives the same answer on any machine.
    Placements(u64),
}

impl Allowance {
    /// Starts the clock, if there is one. The function gives the share that is used, after so many placements.
    fn start(self) -> impl Fn(u64) -> f64 {
        // A web page has no clock here, and asks by placements.
        let start = matches!(self, Self::Seconds(_)).then(Instant::now);
        move |tried| match self {
            Self::Seconds(all) => start.map_or(0.0, |it| it.elapsed().as_secs_f64() / all),
            Self::Placements(all) => tried as f64 / all as f64,
        }
    }
}

/// A contender, by its name, could not go on for this cause.
pub type Forfeit = (String, Message);

/// The best plan for a position, and what others make of the same pieces.
///
/// ```
/// use balok_bots::Bot;
/// use balok_core::{Piece, read_board};
/// use balok_lab::{Allowance, Solved, play_in_turn};
///
/// let well = read_board(&"####.#####\n".repeat(4), None)?.board;
/// let (pieces, bot) = ([Piece::J, Piece::I], Bot::default().into());
/// let plans = vec![play_in_turn(&bot, &well, &pieces, &mut || false).expect("a bot does not forfeit")];
/// let solved = Solved::new(&well, &pieces, plans, &[], Allowance::Seconds(10.0), &mut |_, _| true);
/// assert_eq!((solved.best.plan.lines(), solved.attempts[0].plan.lines()), (4, 2));
/// assert_eq!(solved.attempts[0].slip.unwrap().at, 0);
/// # Ok::<(), balok_core::TextError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Solved {
    /// The best plan, and its bound.
    pub best: BestPlan,
    /// One for each plan that was set beside it.
    pub attempts: Vec<Attempt>,
    /// The plain searches that were asked for, each with its seconds.
    pub searches: Vec<(Search, Found, f64)>,
}

/// Says whether to go on. It hears how far the search has come, and the share of its allowance that is used.
pub type Watcher<'a> = dyn FnMut(SoFar, f64) -> bool + 'a;

impl Solved {
    /// Sets some named plans beside the best. Each of the plain `searches` has the whole allowance again,
    /// and finding each plan's slip a quarter.
    pub fn new(
        board: &Board,
        pieces: &[Piece],
        plans: Vec<(String, DropPlan)>,
        searches: &[Search],
        allowance: Allowance,
        watch: &mut Watcher<'_>,
    ) -> Self {
        // 1. The best plan.
        let used = allowance.start();
        let mut best = BestPlan::find(board, pieces, &mut |so_far| {
            let used = used(so_far.placements_tried);
            watch(so_far, used) && used < 1.0
        });
        let so_far = best.so_far();

        // 2. The plain searches. One that is stopped before it begins has nothing to say.
        let mut found = Vec::new();
        for &search in searches {
            let start = Instant::now();
            let result = search.run(board, pieces, &mut limited(allowance, 1.0, so_far, watch));
            if result.is_finished || result.placements_tried > 0 {
                found.push((search, result, start.elapsed().as_secs_f64()));
            }
        }

        // 3. If the first search was stopped early, another may have done better.
        plans.iter().for_each(|(_, plan)| best.consider(plan));
        found.iter().for_each(|(_, result, _)| best.consider(&result.plan));

        // 4. The slips.
        let attempt = |(name, plan)| {
            Attempt::new(name, plan, &best, &mut limited(allowance, 0.25, so_far, watch))
        };
        let attempts: Vec<Attempt> = plans.into_iter().map(attempt).collect();

        // 5. Of the many best plans, one that parts from the first attempt only at its slip is easiest to compare.
        let mended = attempts.first().and_then(|it| it.mended.clone());
        best.plan = mended.filter(|it| it.lines() == best.plan.lines()).unwrap_or(best.plan);
        Self { best, attempts, searches: found }
    }
}

/// Says, after so many placements, whether a search may go on with its share of an allowance.
fn limited(
    allowance: Allowance,
    share: f64,
    so_far: SoFar,
    watch: &mut Watcher<'_>,
) -> impl FnMut(u64) -> bool {
    let used = allowance.start();
    move |tried| watch(so_far, used(tried) / share) && used(tried) < share
}

/// A bot's name, and its plan when it sees only one piece at a time.
pub fn play_in_turn(
    bot: &Contender,
    board: &Board,
    pieces: &[Piece],
    should_stop: &mut dyn FnMut() -> bool,
) -> Result<(String, DropPlan), Forfeit> {
    let plan = plan_of(&mut *bot.player(), board, pieces, should_stop);
    Ok((bot.name(), plan.map_err(|cause| (bot.name(), cause.into()))?))
}

fn plan_of(
    player: &mut dyn Player,
    board: &Board,
    pieces: &[Piece],
    should_stop: &mut dyn FnMut() -> bool,
) -> Result<DropPlan, NoMove> {
    let mut plan = DropPlan::new(board);
    for &piece in pieces {
        let position = Position::new(Rules::classic(board.size()), plan.end(), &[piece]);
        if position.moves().is_empty() {
            break;
        }
        plan = plan.then(ask(player, &position, should_stop)?.0.placement);
    }
    Ok(plan)
}
