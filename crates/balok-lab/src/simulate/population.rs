//! A few games each for many bots, as a genetic algorithm needs.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use balok_bots::{Batch, Bot, Kernel, Population};
use balok_core::{Board, Randomizer, Rules};

use super::{Simulation, thread_count};
use crate::game::Running;
use crate::{Contender, Lineup};

/// The games that a thread keeps going, which is enough to fill a population's lanes.
const GAMES_AT_ONCE: u64 = 512;

impl Simulation {
    /// The mean lines of each bot, as [`run_lineup`](Self::run_lineup) would give them. Under classic rules
    /// with no preview all bots play side by side, which is far quicker where each has few games.
    ///
    /// `go_on` often hears how many games are over. If it breaks, and keeps doing so, the means are of no use.
    pub fn mean_lines(
        &self,
        bots: &[Bot],
        (rules, preview): (Rules, usize),
        go_on: &(impl Fn(u64) -> ControlFlow<()> + Sync),
    ) -> Vec<f64> {
        if !rules.drops_only() || preview > 0 {
            let contenders: Vec<Contender> = bots.iter().cloned().map(Contender::from).collect();
            let (lineup, mut over) = (Lineup::new(rules, preview, Kernel::Auto, &contenders), 0);
            let report = self.run_lineup(&lineup, |event| {
                over += u64::from(matches!(event, super::Event::Game { .. }));
                go_on(over)
            });
            return report.summaries.iter().map(|it| it.lines().mean()).collect();
        }
        let shared = Shared {
            simulation: self,
            population: Population::new(bots, rules.size(), Kernel::Auto),
            rules,
            jobs: bots.len() as u64 * self.games,
            begun: AtomicU64::new(0),
            over: AtomicU64::new(0),
            lines: bots.iter().map(|_| AtomicU64::new(0)).collect(),
        };
        let threads = thread_count(self.threads);
        let at_once = shared.jobs.div_ceil(threads as u64).min(GAMES_AT_ONCE) as usize;
        std::thread::scope(|scope| {
            (1..threads).for_each(|_| drop(scope.spawn(|| shared.work(at_once, go_on))));
            shared.work(at_once, go_on);
        });
        shared.lines.iter().map(|lines| lines.load(Relaxed) as f64 / self.games as f64).collect()
    }
}

/// A job is one game of one bot. Those of a bot stand together.
struct Shared<'a> {
    simulation: &'a Simulation,
    population: Population,
    rules: Rules,
    jobs: u64,
    begun: AtomicU64,
    over: AtomicU64,
    lines: Vec<AtomicU64>,
}

impl Shared<'_> {
    fn work(&self, at_once: usize, go_on: &impl Fn(u64) -> ControlFlow<()>) {
        let (mut playing, limit) = (Vec::new(), self.simulation.limit());
        while go_on(self.over.load(Relaxed)).is_continue() {
            playing.extend(std::iter::from_fn(|| self.begin()).take(at_once - playing.len()));
            if playing.is_empty() {
                return;
            }
            let deals = playing.iter_mut();
            let deals =
                deals.map(|(bot, game, it)| game.deal_from(it, (1, 0), limit).played_by(*bot));
            let mut batches: Vec<Batch<'_>> = deals.collect();
            self.population.play_each(&mut batches);
            let mut runs = Vec::from_iter(batches.iter().map(Batch::run)).into_iter();
            playing.retain_mut(|(bot, game, _)| {
                let is_over = game.settle(runs.next().expect("each game has had a batch"), limit);
                if is_over {
                    self.lines[*bot].fetch_add(game.outcome.lines, Relaxed);
                    self.over.fetch_add(1, Relaxed);
                }
                !is_over
            });
        }
    }

    fn begin(&self) -> Option<(usize, Running, Randomizer)> {
        let Simulation { seed, first_game, games, .. } = *self.simulation;
        let job = Some(self.begun.fetch_add(1, Relaxed)).filter(|&job| job < self.jobs)?;
        let pieces = Randomizer::under(self.rules, seed, first_game + job % games);
        Some(((job / games) as usize, Running::new(Board::empty(self.rules.size())), pieces))
    }
}
