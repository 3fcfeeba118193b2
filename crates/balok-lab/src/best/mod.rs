//! Bots beside the best plan for some known pieces: on one position, or in `shares` on many.

mod shares;

use std::time::Instant;

use balok_bots::{Attempt, BestPlan, DropPlan, Found, Player, Search, SoFar};
use balok_core::{Board, Message, Piece, Position, Rules};

pub use self::shares::{BotShare, Positions, Shares, shares_svg};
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
/// use balok_lab::{Allowance, Solved};
///
/// let well = read_board(&"####.#####\n".repeat(4), None)?.board;
/// let (pieces, bots) = ([Piece::J, Piece::I], [Bot::default().into()]);
/// let solved = Solved::new(&well, &pieces, &bots, &[], Allowance::Seconds(10.0), &mut |_, _| true);
/// let solved = solved.expect("a bot does not forfeit");
/// assert_eq!((solved.best.plan.lines(), solved.attempts[0].plan.lines()), (4, 2));
/// assert_eq!(solved.attempts[0].slip.unwrap().at, 0);
/// # Ok::<(), balok_core::TextError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Solved {
    /// The best plan, and its bound.
    pub best: BestPlan,
    /// One for each bot, which saw one piece at a time.
    pub attempts: Vec<Attempt>,
    /// The plain searches that were asked for, each with its seconds.
    pub searches: Vec<(Search, Found, f64)>,
}

/// Says whether to go on. It hears how far the search has come, and the share of its allowance that is used.
pub type Watcher<'a> = dyn FnMut(SoFar, f64) -> bool + 'a;

impl Solved {
    /// Each of the plain `searches` has the whole allowance again, and finding each bot's slip a quarter.
    pub fn new(
        board: &Board,
        pieces: &[Piece],
        bots: &[Contender],
        searches: &[Search],
        allowance: Allowance,
        watch: &mut Watcher<'_>,
    ) -> Result<Self, Forfeit> {
        let play = |bot: &Contender| play_in_turn(bot, &mut *bot.player(), board, pieces);
        let plans: Vec<DropPlan> = bots.iter().map(play).collect::<Result<_, _>>()?;
        let used = allowance.start();
        let mut best = BestPlan::find(board, pieces, &mut |so_far| {
            let used = used(so_far.placements_tried);
            watch(so_far, used) && used < 1.0
        });
        let so_far = best.so_far();
        let mut within = |share: f64, work: &mut dyn FnMut(&mut dyn FnMut(u64) -> bool)| {
            let used = allowance.start();
            work(&mut |tried| watch(so_far, used(tried) / share) && used(tried) < share);
        };

        let mut found = Vec::new();
        for &search in searches {
            let start = Instant::now();
            within(1.0, &mut |may_go_on| {
                found.push((
                    search,
                    search.run(board, pieces, may_go_on),
                    start.elapsed().as_secs_f64(),
                ));
            });
        }
        // If the search was stopped early, another may have done better.
        plans.iter().for_each(|plan| best.consider(plan));
        found.iter().filter(|it| it.1.is_finished).for_each(|it| best.consider(&it.1.plan));

        let mut attempts = Vec::new();
        for (bot, plan) in bots.iter().zip(plans) {
            within(0.25, &mut |may_go_on| {
                attempts.push(Attempt::new(bot.name(), plan.clone(), &best, may_go_on));
            });
        }
        Ok(Self { best, attempts, searches: found })
    }
}

/// Has a bot's player place the pieces, and see only one at a time.
fn play_in_turn(
    bot: &Contender,
    player: &mut dyn Player,
    board: &Board,
    pieces: &[Piece],
) -> Result<DropPlan, Forfeit> {
    let mut plan = DropPlan::new(board);
    for &piece in pieces {
        let position = Position::new(Rules::classic(board.size()), plan.end(), &[piece]);
        if position.moves().is_empty() {
            break;
        }
        let answer = ask(player, &position, &mut || false);
        plan = plan.then(answer.map_err(|cause| (bot.name(), cause.into()))?.0.placement);
    }
    Ok(plan)
}
