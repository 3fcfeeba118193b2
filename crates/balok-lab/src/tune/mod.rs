//! Weights for a size of board, by the noisy cross-entropy method.
//!
//! Each generation draws bots from a sampling distribution of weights, has each play the same number of pieces,
//! and moves the distribution towards those that topped out least.

mod distribution;
mod sparring;
mod striker;

use balok_bots::{Bot, Engine, Feature, Kernel, Method, Weights};
use balok_core::formats::Envelope;
use balok_core::{Board, Piece, Randomizer, Size};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use self::distribution::{Distribution, Point};
pub use self::striker::StrikerTuner;
use crate::chance::{Purpose, derived, stream};
use crate::chart::{Axis, chart};
use crate::{CheckpointError, checkpoint};

const CHECKPOINT: Envelope = checkpoint::envelope("balok-tune-checkpoint\n", 1);

/// The features of the strongest published bots.
const FEATURES: [Feature; distribution::DIMENSIONS] = [
    Feature::LandingHeight,
    Feature::ErodedCells,
    Feature::RowTransitions,
    Feature::ColumnTransitions,
    Feature::Holes,
    Feature::Wells,
    Feature::HoleDepth,
    Feature::RowsWithHoles,
    Feature::Diversity,
];

const GENERATIONS: usize = 48;
const POPULATION: usize = 64;
const ELITE: usize = 16;

/// With fewer top-outs than this, luck would pick the elite, so the practice board is made lower.
const FEWEST_TOP_OUTS: u64 = 12;

/// Weights being tuned. It works on rayon's threads, and finds the same on any number of them.
pub struct Tuner(State);

#[derive(Deserialize, Serialize)]
struct State {
    size: (usize, usize),
    seed: u64,
    work: u64,
    practice_height: usize,
    distribution: Distribution,
    /// Each generation's height and lines, and the centre after it.
    history: Vec<((usize, f64), Point)>,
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
        let (practice_height, size) = (size.height(), (size.width(), size.height()));
        Self(State {
            size,
            seed,
            work,
            practice_height,
            distribution: Distribution::around_zero(),
            history: Vec::new(),
        })
    }

    /// Goes on from a checkpoint, exactly as if there had been no pause.
    pub fn from_checkpoint(bytes: &[u8]) -> Result<Self, CheckpointError> {
        let tuner: State = checkpoint::decode(CHECKPOINT.open(bytes)?.1)?;
        let (width, height) = tuner.size;
        if Size::new(width, height).and(Size::new(width, tuner.practice_height)).is_err() {
            return Err(CheckpointError::Damaged("its size is outside the limits"));
        }
        let is_sound = |((_, lines), centre): &((usize, f64), Point)| {
            lines.is_finite() && centre.iter().all(|w| w.abs() <= 1.0)
        };
        if !tuner.distribution.is_sound() || !tuner.history.iter().all(is_sound) {
            return Err(CheckpointError::Damaged(
                "it holds a number that is not finite, or out of range",
            ));
        }
        Ok(Self(tuner))
    }

    /// Everything needed to go on.
    pub fn to_checkpoint(&self) -> Vec<u8> {
        CHECKPOINT.seal(&checkpoint::encode(&self.0))
    }

    /// The size being tuned for.
    pub fn size(&self) -> Size {
        Size::new(self.0.size.0, self.0.size.1).expect("the size was checked")
    }

    /// The seed that it began with.
    pub fn seed(&self) -> u64 {
        self.0.seed
    }

    /// The pieces that it is to play.
    pub fn work(&self) -> u64 {
        self.0.work
    }

    /// A seed whose games tuning never plays, for a fair check of the result.
    pub fn fresh_seed(&self) -> u64 {
        // Small enough for any program to read from JSON.
        derived(self.0.seed, Purpose::TuningCheck, 0) >> 32
    }

    /// The generations so far.
    pub fn generations(&self) -> impl ExactSizeIterator<Item = Generation> + DoubleEndedIterator {
        self.0.history.iter().map(|&((height, lines), _)| Generation { height, lines })
    }

    /// The share of the work that is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        (self.0.history.len() as f64 / GENERATIONS as f64).powi(3).min(1.0)
    }

    /// Plays one generation. If `should_stop` says so meanwhile, it is given up and nothing changes.
    pub fn step(&mut self, should_stop: impl Fn() -> bool + Sync) {
        let round = self.0.history.len();
        // Later generations are closer in strength, and need longer games to tell apart.
        let share = 3.0 * ((round + 1) as f64 / GENERATIONS as f64).powi(2) / GENERATIONS as f64;
        let pieces = ((share * self.0.work as f64) as u64 / POPULATION as u64).max(500);
        let mut random = stream(self.0.seed, Purpose::Tuning, round as u64);
        let mut points = self.0.distribution.sample(POPULATION, &mut random);
        points.push(self.0.distribution.centre);

        let size = Size::new(self.0.size.0, self.0.practice_height).expect("the size was checked");
        let randomizer =
            Randomizer::uniform(derived(self.0.seed, Purpose::TuningGames, 0), round as u64);
        let trial =
            |point: &Point| play(&weights(point), size, randomizer.clone(), pieces, &should_stop);
        let results: Option<Vec<(u64, u64)>> =
            points.par_iter().with_max_len(1).map(trial).collect();
        let Some(results) = results else { return };

        let mut ranking: Vec<usize> = (0..POPULATION).collect();
        ranking.sort_by_key(|&at| (results[at].0, std::cmp::Reverse(results[at].1)));
        let elite: Vec<Point> = ranking[..ELITE].iter().map(|&at| points[at]).collect();
        self.0.distribution.move_towards(&elite);
        let (top_outs, lines) = results[POPULATION];
        let generation = (size.height(), lines as f64 / top_outs.max(1) as f64);
        self.0.history.push((generation, self.0.distribution.centre));

        // Judged by the length of the last generation, so that short early ones do not lower it.
        let last_pieces = self.0.work / (GENERATIONS * POPULATION / 3) as u64;
        let typical = results[ranking[ELITE]].0;
        if typical.saturating_mul(last_pieces) < FEWEST_TOP_OUTS * 4 * pieces
            && round >= GENERATIONS / 8
        {
            let lowered = if typical == 0 { size.height() * 4 / 5 } else { size.height() - 1 };
            self.0.practice_height = lowered.max(4);
        } else if typical > 40 * FEWEST_TOP_OUTS && size.height() < self.0.size.1 {
            self.0.practice_height += 1;
        }
    }

    /// The weights so far: the mean of the last centres, which is steadier than any one of them.
    pub fn weights(&self) -> Weights {
        let recent = &self.0.history[self.0.history.len() - self.0.history.len().div_ceil(6)..];
        let mean = |axis: usize| {
            recent.iter().map(|(_, centre)| centre[axis]).sum::<f64>() / recent.len().max(1) as f64
        };
        weights(&std::array::from_fn(mean))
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
                    format!("{}x{}", self.0.size.0, stretch[0].0),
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

/// A point as weights of a readable size, to three decimals.
fn weights(point: &Point) -> Weights {
    let mut weights = Weights::default();
    for (feature, value) in FEATURES.into_iter().zip(distribution::normalised(*point)) {
        weights
            .set(feature, (value * 10_000.0).round() / 1000.0)
            .expect("a direction is within the limits");
    }
    weights
}

/// Plays so many pieces, with a new game after each top-out. Gives the top-outs and the lines.
fn play(
    weights: &Weights,
    size: Size,
    mut randomizer: Randomizer,
    pieces: u64,
    should_stop: &impl Fn() -> bool,
) -> Option<(u64, u64)> {
    let engine = Engine::new(&Bot::new("", Method::Weights(weights.clone())), size, Kernel::Auto);
    let (mut board, mut top_outs, mut lines) = (Board::empty(size), 0, 0);
    for start in (0..pieces).step_by(1 << 13) {
        let batch: Vec<Piece> =
            randomizer.by_ref().take((pieces - start).min(1 << 13) as usize).collect();
        let mut rest = &batch[..];
        while !rest.is_empty() {
            let run = engine.play(&mut board, rest);
            rest = &rest[run.pieces as usize + usize::from(run.topped_out)..];
            lines += run.lines;
            if run.topped_out {
                (board, top_outs) = (Board::empty(size), top_outs + 1);
            }
        }
        if should_stop() {
            return None;
        }
    }
    Some((top_outs, lines))
}
