//! Why a bot loses, found by experiment.
//!
//! 1. If the bot is too strong for its games to end soon, the board is lowered.
//! 2. It plays some games, and a strong bot says what it would have done at each move.
//! 3. For each `habit` it plays the same games again, and is overruled wherever it shows that one
//!    (`experiment`). The `gain` is what the habit costs.
//! 4. A bot file is tried with each small change, and the best is measured on those games (`suggestion`).

mod downfall;
mod experiment;
mod gain;
mod habit;
mod suggestion;

use std::ops::{ControlFlow, Range};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Instant;

use balok_bots::{Bot, Engine, Kernel};
use balok_core::{Board, Message, Randomizer, Rules, Size};
use rayon::prelude::*;

pub use self::downfall::Downfall;
use self::experiment::{Experiment, Game};
pub use self::gain::Gain;
pub use self::habit::{Example, Habit};
pub use self::suggestion::Suggestion;
use crate::chance::{Purpose, derived};
use crate::{Contender, Outcome, Proxy, Summary, game};

const FEWEST_GAMES: u64 = 10;
const MOST_GAMES: u64 = 1000;

/// The whole of a diagnosis takes about as long as so many of its experiments.
const EXPERIMENTS_IN_ALL: u64 = 8;
const LEAST_WORK: u64 = 500;

/// On a lower board than this, luck decides more than habits do.
const LOWEST_BOARD: usize = 6;

/// How much a diagnosis may take.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Workload {
    /// About so many pieces for each experiment, which gives the same answer on any machine.
    Pieces(u64),
    /// About so much time in all.
    Seconds(f64),
}

impl Workload {
    /// The most for an experiment, since each of the bot's own moves is kept in memory.
    pub const MOST_PIECES: u64 = 50_000_000;
}

/// What to find out.
///
/// ```
/// use balok_bots::Bot;
/// use balok_lab::{Examination, Habit, Workload};
///
/// let examination = Examination { rules: "classic,size=10x10".parse()?, seed: 0, workload: Workload::Pieces(20_000) };
/// let diagnosis = examination.run(&Bot::default().into(), &|_| true)?.expect("it was not stopped");
/// assert!(diagnosis.findings[0].habit == Habit::Wells && diagnosis.findings[0].gain.is_real);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Examination {
    /// Classic rules, which are played with no preview.
    pub rules: Rules,
    /// The games are the first of this seed.
    pub seed: u64,
    /// How much it may take.
    pub workload: Workload,
}

/// What an [`Examination`] has found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Diagnosis {
    /// The board that was played on. It is lower than the one asked for, if the bot is too strong for that.
    pub size: Size,
    /// The bot's games as it is.
    pub games: Summary,
    /// One for each habit: the real causes, costliest first, and then the rest.
    pub findings: Vec<Finding>,
    /// How a typical game ended.
    pub downfall: Option<Downfall>,
    /// For a bot of priorities or weights, if any one change helps.
    pub suggestion: Option<Suggestion>,
}

/// What one habit costs.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Finding {
    /// The habit.
    pub habit: Habit,
    /// The share of the bot's own moves that show it.
    pub share_of_moves: f64,
    /// The games in which it was corrected.
    pub games: Summary,
    /// What that gained.
    pub gain: Gain,
    /// A plain case of it, if it ever occurs.
    pub example: Option<Example>,
}

impl Examination {
    /// `watch` often hears the share that is done, and says whether to go on. If it says no, and keeps
    /// saying so, there is no diagnosis. The error is the cause of a forfeit.
    pub fn run(
        &self,
        contender: &Contender,
        watch: &(dyn Fn(f64) -> bool + Sync),
    ) -> Result<Option<Diagnosis>, Message> {
        let (proxy, done) = (Proxy::new(contender.clone()), AtomicU32::new(0));
        let share = || f64::from(done.load(Relaxed)) / EXPERIMENTS_IN_ALL as f64;
        let should_stop = || proxy.forfeit().is_some() || !watch(share());
        let diagnosis =
            self.diagnose(&proxy.bot(), &should_stop, &|| _ = done.fetch_add(1, Relaxed));
        match proxy.forfeit() {
            Some(cause) => Err(cause.clone()),
            None => Ok((!should_stop()).then_some(diagnosis)),
        }
    }

    fn diagnose(
        &self,
        bot: &Bot,
        should_stop: &(impl Fn() -> bool + Sync),
        tick: &(impl Fn() + Sync),
    ) -> Diagnosis {
        let work = self.work_for(bot, should_stop);
        let size = self.board_for(bot, work, should_stop);
        let rules = self.rules.with_size(size).expect("classic rules fit any board");
        let (experiment, limit) = (Experiment::new(bot, rules, self.seed, should_stop), work / 4);

        let play = |experiment: &Experiment<'_>, habit, most| {
            let games = play_within(work, most, |games| experiment.play(habit, games, limit));
            tick();
            games
        };
        let as_it_is = play(&experiment, None, MOST_GAMES);
        let (before, most) = (outcomes(&as_it_is), as_it_is.len() as u64);
        let compared = |games: Vec<Game>, tried| {
            let after = outcomes(&games);
            (summary(&after), Gain::of(&before, &after, tried))
        };

        let sightings = habit::sightings(as_it_is.iter().flat_map(Game::examples));
        let finding = |habit: Habit| {
            let (count, example) = sightings[habit as usize];
            let share_of_moves = count as f64 / pieces_in(&as_it_is).max(1) as f64;
            let (games, gain) = compared(play(&experiment, Some(habit), most), Habit::ALL.len());
            Finding { habit, share_of_moves, games, gain, example }
        };
        let mut findings: Vec<Finding> = Habit::ALL.into_par_iter().map(finding).collect();
        findings.sort_by(|a, b| b.rank().partial_cmp(&a.rank()).expect("lines are numbers"));

        let promising = suggestion::most_promising(bot, rules, self.seed, 3 * work, should_stop);
        tick();
        let suggestion = promising.map(|(change, bot)| {
            let changed = Experiment::new(&bot, rules, self.seed, should_stop);
            let (games, gain) = compared(play(&changed, None, most), 1);
            Suggestion { change, bot, games, gain }
        });
        Diagnosis {
            size,
            games: summary(&before),
            findings,
            downfall: Downfall::among(&as_it_is),
            suggestion: suggestion.filter(|it| it.gain.is_real),
        }
    }

    /// The pieces for each experiment.
    fn work_for(&self, bot: &Bot, should_stop: &(impl Fn() -> bool + Sync)) -> u64 {
        let seconds = match self.workload {
            Workload::Pieces(pieces) => return pieces.clamp(LEAST_WORK, Workload::MOST_PIECES),
            Workload::Seconds(seconds) => seconds,
        };
        let experiment = Experiment::new(bot, self.rules, self.seed, should_stop);
        // A program's start is no part of its pace.
        experiment.play(None, 0..FEWEST_GAMES, 1);
        let (start, mut pieces, mut limit) = (Instant::now(), 0, 1);
        while start.elapsed().as_secs_f64() < (seconds / 50.0).min(1.0) && !should_stop() {
            pieces += pieces_in(&experiment.play(None, 0..FEWEST_GAMES, limit));
            limit += limit.div_ceil(2).min(1000);
        }
        let in_all = pieces as f64 * seconds / start.elapsed().as_secs_f64();
        (in_all as u64 / EXPERIMENTS_IN_ALL).clamp(LEAST_WORK, Workload::MOST_PIECES)
    }

    /// The highest board, up to the one asked for, on which the bot's games are short enough.
    fn board_for(&self, bot: &Bot, work: u64, should_stop: &impl Fn() -> bool) -> Size {
        // Corrected games need room to be far longer. A slow bot keeps its board if it can at all.
        let longest_mean = (work / 200).max((work / 10).min(500));
        let seed = derived(self.seed, Purpose::Lowering, 0);
        let is_too_easy = |&size: &Size| {
            let (engine, mut left) =
                (Engine::new(bot, size, Kernel::Auto), FEWEST_GAMES * longest_mean);
            let go_on =
                |_| if should_stop() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
            (0..FEWEST_GAMES).any(|number| {
                let pieces = Randomizer::under(self.rules, seed, number);
                left -= game::play(&engine, &mut Board::empty(size), pieces, left, go_on).pieces;
                left == 0
            })
        };
        let asked = self.rules.size();
        if !is_too_easy(&asked) {
            return asked;
        }
        let heights =
            (LOWEST_BOARD..asked.height()).filter_map(|it| Size::new(asked.width(), it).ok());
        let lower: Vec<Size> = heights.filter(|&size| bot.check_size(size).is_ok()).collect();
        let hard_enough = lower.partition_point(|size| !is_too_easy(size));
        lower.get(hard_enough.saturating_sub(1)).copied().unwrap_or(asked)
    }
}

impl Finding {
    /// Where games were stopped, the mean says less of their length than the top-outs do.
    fn rank(&self) -> (bool, f64) {
        let top_outs = (self.games.games() - self.games.capped()) as f64;
        (self.gain.is_real, self.games.total_lines() as f64 / top_outs.max(0.5))
    }
}

/// Plays the first games, and then as many more as `work` pieces are likely to allow, up to `most`.
fn play_within(work: u64, most: u64, play: impl Fn(Range<u64>) -> Vec<Game>) -> Vec<Game> {
    let mut games = play(0..FEWEST_GAMES);
    loop {
        let (played, pieces) = (games.len() as u64, pieces_in(&games));
        // The first games may have been short by luck, so their number grows by steps.
        let affordable = (played.saturating_mul(work) / pieces.max(1)).min(10 * played).min(most);
        if affordable < played + played / 4 {
            return games;
        }
        games.extend(play(played..affordable));
    }
}

fn pieces_in(games: &[Game]) -> u64 {
    games.iter().map(|game| game.outcome.pieces).sum()
}

fn outcomes(games: &[Game]) -> Vec<Outcome> {
    games.iter().map(|game| game.outcome).collect()
}

fn summary(outcomes: &[Outcome]) -> Summary {
    let mut summary = Summary::default();
    outcomes.iter().for_each(|&outcome| summary.add(outcome));
    summary
}
