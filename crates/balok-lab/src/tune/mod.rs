//! Weights for a size of board, by the noisy cross-entropy method.
//!
//! Each generation draws bots from a sampling distribution of weights, has each play the same number
//! of pieces, and moves the distribution towards those that topped out least.

mod distribution;
mod space;
mod sparring;
mod state;
mod striker;

use balok_bots::Bot;
use balok_core::{Dealing, Rules, Size};

use self::distribution::{Distribution, Point};
use self::space::Space;
use self::state::State;
pub use self::striker::StrikerTuner;
use crate::CheckpointError;
use crate::chance::{Purpose, derived, stream};
use crate::chart::{Axis, chart};
use crate::trials;

const GENERATIONS: usize = 48;
const POPULATION: usize = 64;
const ELITE: usize = 16;

/// With fewer top-outs than this, luck would pick the elite, so the practice board is made lower.
const FEWEST_TOP_OUTS: u64 = 12;

/// Weights being tuned. It works on rayon's threads, and finds the same on any number of them.
///
/// ```
/// let mut tuner = balok_lab::Tuner::new("6x6".parse()?, 50_000, 1);
/// while tuner.progress() < 1.0 {
///     tuner.step(|| false);
/// }
/// assert!(tuner.bot().to_toml().is_some_and(|file| file.contains("[weights]")));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Tuner {
    state: State,
    space: Space,
}

/// How one generation went.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Generation {
    /// The height of the board that it played on.
    pub height: usize,
    /// The lines a game of the distribution's centre. With few top-outs it is rough.
    pub lines: f64,
}

impl Tuner {
    /// Starts from zero weights, to play about `work` pieces in all.
    pub fn new(size: Size, work: u64, seed: u64) -> Self {
        let space = Space::usual();
        Self::around(vec![0.0; space.dimensions()], space, size, work, seed)
    }

    /// Starts from a bot's weights, and tunes those of all its features. It gives `None` unless the
    /// bot weighs some, and [fits the size](Bot::check_size).
    pub fn starting_from(bot: &Bot, size: Size, work: u64, seed: u64) -> Option<Self> {
        let space = Space::of(bot, size)?;
        let mut tuner = Self::around(space.start(), space, size, work, seed);
        tuner.state.start = bot.clone().with_credit("").to_toml();
        Some(tuner)
    }

    /// The same, with the pieces that some classic rules deal.
    pub fn dealt_as(mut self, rules: Rules) -> Self {
        self.state.rule_set = (rules.dealing() != Dealing::UNIFORM).then(|| rules.rule_set());
        self
    }

    /// The rules that it tunes for.
    pub fn rules(&self) -> Rules {
        self.rules_on(self.size())
    }

    fn rules_on(&self, size: Size) -> Rules {
        self.state.rule_set.and_then(|it| it.with_size(size).ok()).unwrap_or(Rules::classic(size))
    }

    fn around(centre: Point, space: Space, size: Size, work: u64, seed: u64) -> Self {
        let state = State {
            size: (size.width(), size.height()),
            seed,
            work,
            practice_height: size.height(),
            distribution: Distribution::around(centre),
            history: Vec::new(),
            start: None,
            rule_set: None,
        };
        Self { state, space }
    }

    /// Goes on from a checkpoint, exactly as if there had been no pause.
    pub fn from_checkpoint(bytes: &[u8]) -> Result<Self, CheckpointError> {
        let mut tuner = Self { state: State::read(bytes)?, space: Space::usual() };
        if let Some(file) = &tuner.state.start {
            let space = Bot::from_toml(file, "").ok().and_then(|bot| Space::of(&bot, tuner.size()));
            tuner.space = space.ok_or(CheckpointError::Damaged("its bot cannot be read"))?;
        }
        if !tuner.state.is_sound(tuner.space.dimensions()) {
            return Err(CheckpointError::Damaged(
                "it holds a number that is not finite, or out of range",
            ));
        }
        Ok(tuner)
    }

    /// Everything needed to go on.
    pub fn to_checkpoint(&self) -> Vec<u8> {
        self.state.write()
    }

    /// Whether both began from zero, or both from the same bot.
    pub fn began_like(&self, other: &Self) -> bool {
        let method =
            |it: &Self| Some(Bot::from_toml(it.state.start.as_ref()?, "").ok()?.method().clone());
        method(self) == method(other)
    }

    /// The size being tuned for.
    pub fn size(&self) -> Size {
        Size::new(self.state.size.0, self.state.size.1).expect("the size was checked")
    }

    /// The seed that it began with.
    pub fn seed(&self) -> u64 {
        self.state.seed
    }

    /// The pieces that it is to play.
    pub fn work(&self) -> u64 {
        self.state.work
    }

    /// A seed whose games tuning never plays, for a fair check of the result.
    pub fn fresh_seed(&self) -> u64 {
        // Small enough for any program to read from JSON.
        derived(self.state.seed, Purpose::TuningCheck, 0) >> 32
    }

    /// The generations so far.
    pub fn generations(&self) -> impl ExactSizeIterator<Item = Generation> + DoubleEndedIterator {
        self.state.history.iter().map(|&((height, lines), _)| Generation { height, lines })
    }

    /// The share of the work that is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        (self.state.history.len() as f64 / GENERATIONS as f64).powi(3).min(1.0)
    }

    /// Plays one generation. If `should_stop` says so meanwhile, it is given up and nothing changes.
    pub fn step(&mut self, should_stop: impl Fn() -> bool + Sync) {
        let round = self.state.history.len();
        // Later generations are closer in strength, and need longer games to tell apart.
        let share = 3.0 * ((round + 1) as f64 / GENERATIONS as f64).powi(2) / GENERATIONS as f64;
        let pieces = ((share * self.state.work as f64) as u64 / POPULATION as u64).max(500);
        let mut random = stream(self.state.seed, Purpose::Tuning, round as u64);
        let mut points = self.state.distribution.sample(POPULATION, &mut random);
        points.push(self.state.distribution.centre.clone());

        let size =
            Size::new(self.state.size.0, self.state.practice_height).expect("the size was checked");
        let bots: Vec<Bot> = points.iter().map(|point| self.space.bot(point)).collect();
        let seed = (derived(self.state.seed, Purpose::TuningGames, 0), round as u64);
        let Some(results) = trials::play(&bots, self.rules_on(size), seed, pieces, &should_stop)
        else {
            return;
        };

        let mut ranking: Vec<usize> = (0..POPULATION).collect();
        ranking.sort_by_key(|&at| (results[at].0, std::cmp::Reverse(results[at].1)));
        let elite: Vec<Point> = ranking[..ELITE].iter().map(|&at| points[at].clone()).collect();
        self.state.distribution.move_towards(&elite);
        let (top_outs, lines) = results[POPULATION];
        let generation = (size.height(), lines as f64 / top_outs.max(1) as f64);
        self.state.history.push((generation, self.state.distribution.centre.clone()));

        // Judged by the length of the last generation, so that short early ones do not lower it.
        let last_pieces = self.state.work / (GENERATIONS * POPULATION / 3) as u64;
        let typical = results[ranking[ELITE]].0;
        if typical.saturating_mul(last_pieces) < FEWEST_TOP_OUTS * 4 * pieces
            && round >= GENERATIONS / 8
        {
            let lowered = if typical == 0 { size.height() * 4 / 5 } else { size.height() - 1 };
            self.practise_at(lowered.max(4));
        } else if typical > 40 * FEWEST_TOP_OUTS && size.height() < self.state.size.1 {
            self.practise_at(size.height() + 1);
        }
    }

    /// A formula may need rows that a lower board lacks. Practice then stays where it is.
    fn practise_at(&mut self, height: usize) {
        if Size::new(self.state.size.0, height).is_ok_and(|size| self.space.fits(size)) {
            self.state.practice_height = height;
        }
    }

    /// The bot so far. Its weights are the mean of the last centres, which is steadier than any one.
    pub fn bot(&self) -> Bot {
        if self.state.history.is_empty() {
            return self.space.bot(&self.state.distribution.centre);
        }
        let recent =
            &self.state.history[self.state.history.len() - self.state.history.len().div_ceil(6)..];
        let mean = |axis: usize| {
            recent.iter().map(|(_, centre)| centre[axis]).sum::<f64>() / recent.len() as f64
        };
        self.space.bot(&(0..self.space.dimensions()).map(mean).collect())
    }

    /// The learning curve as an SVG file. After the title come those of the two axes.
    pub fn curve_svg(&self, title: &str, [generations, lines]: [&str; 2]) -> String {
        let points = (1..)
            .zip(self.generations())
            .map(|(at, made)| (made.height, (f64::from(at), made.lines.max(1.0).log10())));
        let points: Vec<(usize, (f64, f64))> = points.collect();
        let top = points.iter().map(|(_, point)| point.1).fold(1.0, f64::max).ceil();
        let stretches: Vec<(String, Vec<_>)> = points
            .chunk_by(|a, b| a.0 == b.0)
            .map(|stretch| {
                (
                    format!("{}x{}", self.state.size.0, stretch[0].0),
                    stretch.iter().map(|&(_, point)| point).collect(),
                )
            })
            .collect();
        chart(
            title,
            &Axis { title: generations, logarithmic: false, range: 0.0..GENERATIONS as f64 },
            &Axis { title: lines, logarithmic: true, range: 0.0..top },
            &stretches
                .iter()
                .map(|(name, points)| (name.as_str(), points.clone()))
                .collect::<Vec<_>>(),
        )
    }
}
