//! A bot's share of the rows that the best plans complete, over many positions.

use std::ops::RangeInclusive;
use std::time::Instant;

use balok_bots::{BestPlan, DropPlan, SoFar};
use balok_core::{Board, Piece};
use rayon::prelude::*;

use super::{Allowance, Forfeit, Positions, plan_of};
use crate::pool::Pool;
use crate::{Contender, Sample};

/// The totals over some positions, at one depth.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shares {
    /// The pieces of each position.
    pub depth: usize,
    /// How many there are.
    pub positions: u64,
    /// How many of their best plans are proved.
    pub proved: u64,
    /// The rows of the best plans that were found.
    pub optimal_lines: u64,
    /// The rows that no plans can pass.
    pub upper_bound: u64,
    /// The placements of the middle search.
    pub median_placements: u64,
    /// The seconds of the middle search.
    pub median_seconds: f64,
    /// One for each bot.
    pub bots: Vec<BotShare>,
}

/// One bot's part of some [`Shares`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BotShare {
    /// Its rows.
    pub lines: u64,
    /// Those over the rows of the best plans found, if they complete any.
    pub share: Option<f64>,
    /// The 95% interval. Its lower end takes every position that is not proved at its bound, so such
    /// positions widen it and do not bias it.
    pub interval: Option<RangeInclusive<f64>>,
    /// The positions in which it completes fewer rows than the best plan.
    pub falls_short: u64,
}

/// One position at one depth.
struct Row {
    best: SoFar,
    seconds: f64,
    lines: Vec<u32>,
}

impl Shares {
    /// Solves the first `count` positions at each of some depths, on rayon's threads. `on_position` hears
    /// of each one that is done.
    ///
    /// After a stop, only the positions before the first that was cut off count. The others would be the easy ones.
    pub fn measure(
        positions: &Positions,
        (count, depths): (u64, RangeInclusive<usize>),
        bots: &[Contender],
        allowance: Allowance,
        should_stop: impl Fn() -> bool + Sync,
        on_position: impl Fn() + Sync,
    ) -> Result<Vec<Self>, Forfeit> {
        let pools: Vec<Pool> = bots.iter().map(|_| Pool::default()).collect();
        let solve = |game: u64| -> Result<(u64, Option<Vec<Row>>), Forfeit> {
            let (board, pieces) = positions.get(game, *depths.end());
            let mut plans = Vec::new();
            for (bot, pool) in bots.iter().zip(&pools) {
                match pool.lend(bot, |player| plan_of(player, &board, &pieces, &mut &should_stop)) {
                    Ok(plan) => plans.push(plan),
                    Err(_) if should_stop() => return Ok((game, None)),
                    Err(cause) => return Err((bot.name(), cause.into())),
                }
            }
            let at_depth =
                |depth| Row::new(&board, &pieces[..depth], &plans, allowance, &should_stop);
            let rows = depths.clone().map(at_depth).collect();
            on_position();
            Ok((game, (!should_stop()).then_some(rows)))
        };
        // A bridge hands the positions out in order, so a stop wastes few.
        let games = (0..count).take_while(|_| !should_stop()).par_bridge();
        let mut done: Vec<_> = games.map(solve).collect::<Result<_, _>>()?;
        done.sort_by_key(|(game, _)| *game);
        let whole: Vec<Vec<Row>> = done.into_iter().map_while(|(_, rows)| rows).collect();
        let totals =
            |(at, depth)| Self::of(depth, bots.len(), whole.iter().map(|rows| &rows[at]).collect());
        Ok(depths.clone().enumerate().map(totals).collect())
    }

    fn of(depth: usize, bots: usize, rows: Vec<&Row>) -> Self {
        let sum = |figure: &dyn Fn(&Row) -> u32| rows.iter().map(|it| u64::from(figure(it))).sum();
        let median = |figure: &dyn Fn(&Row) -> f64| {
            let mut figures: Vec<f64> = rows.iter().map(|it| figure(it)).collect();
            figures.sort_by(f64::total_cmp);
            figures.get(figures.len() / 2).copied().unwrap_or(0.0)
        };
        let of_bot = |bot: usize| {
            let pairs = |best: fn(&SoFar) -> u32| {
                rows.iter().map(move |it| (it.lines[bot], best(&it.best)))
            };
            let (found, bound) = (ratio(pairs(|it| it.lines)), ratio(pairs(|it| it.upper_bound)));
            let low = bound.and_then(|(share, reach)| Some((share - reach?).max(0.0)));
            let high = found.and_then(|(share, reach)| Some((share + reach?).min(1.0)));
            BotShare {
                lines: sum(&|it| it.lines[bot]),
                share: found.map(|(share, _)| share),
                interval: low.zip(high).map(|(low, high)| low..=high),
                falls_short: sum(&|it| (it.lines[bot] < it.best.lines).into()),
            }
        };
        Self {
            depth,
            positions: rows.len() as u64,
            proved: sum(&|it| (it.best.lines == it.best.upper_bound).into()),
            optimal_lines: sum(&|it| it.best.lines),
            upper_bound: sum(&|it| it.best.upper_bound),
            median_placements: median(&|it| it.best.placements_tried as f64) as u64,
            median_seconds: median(&|it| it.seconds),
            bots: (0..bots).map(of_bot).collect(),
        }
    }
}

impl Row {
    fn new(
        board: &Board,
        pieces: &[Piece],
        plans: &[DropPlan],
        allowance: Allowance,
        should_stop: impl Fn() -> bool,
    ) -> Self {
        let (used, start) = (allowance.start(), Instant::now());
        let mut best = BestPlan::find(board, pieces, &mut |it| {
            used(it.placements_tried) < 1.0 && !should_stop()
        });
        let seconds = start.elapsed().as_secs_f64();
        let plans: Vec<DropPlan> = plans.iter().map(|plan| plan.up_to(pieces.len())).collect();
        plans.iter().for_each(|plan| best.consider(plan));
        Self { best: best.so_far(), seconds, lines: plans.iter().map(DropPlan::lines).collect() }
    }
}

/// The sum of some parts over the sum of their wholes, and how far its 95% interval reaches. That follows
/// from how far each part is from the same share of its own whole.
fn ratio(pairs: impl Iterator<Item = (u32, u32)>) -> Option<(f64, Option<f64>)> {
    let (parts, wholes): (Vec<f64>, Vec<f64>) =
        pairs.map(|(a, b)| (f64::from(a), f64::from(b))).unzip();
    let all = Some(wholes.iter().sum::<f64>()).filter(|&all| all > 0.0)?;
    let share = parts.iter().sum::<f64>() / all;
    let gaps: Sample =
        parts.iter().zip(&wholes).map(|(part, whole)| part - share * whole).collect();
    Some((share, gaps.reach().map(|reach| reach * wholes.len() as f64 / all)))
}

#[test]
fn a_position_that_is_not_proved_widens_the_interval_downwards() {
    let (positions, bots) =
        (Positions::new(balok_core::Size::MODERN, 1), [balok_bots::Bot::default().into()]);
    let measure = |work| {
        let allowance = Allowance::Placements(work);
        Shares::measure(&positions, (30, 5..=5), &bots, allowance, || false, || {})
            .unwrap()
            .remove(0)
    };
    let (exact, rough) = (measure(u64::MAX), measure(100));
    assert!(exact.proved == 30 && rough.proved < 20);
    let truth = exact.bots[0].share.unwrap();
    assert!(rough.bots[0].share.unwrap() > truth + 0.1, "the best plans found are too low");
    assert!(rough.bots[0].interval.as_ref().unwrap().contains(&truth));
}
