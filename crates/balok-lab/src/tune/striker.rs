//! A striker's weights, by an evolution strategy.
//!
//! Each generation tries opposite pairs of random changes to the weights, and steps towards the
//! better of each pair. Games are short and noisy, so the steps are small and many.

use balok_bots::{Aspect, Bot, Goal, Method, Striker};
use balok_core::Rules;
use balok_core::formats::Envelope;
use rand::RngExt;
use rand_distr::StandardNormal;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::sparring;
use crate::chance::{Purpose, derived, stream};
use crate::{CheckpointError, checkpoint};

/// Version 2 adds the weights that the run began with, and version 3 its rules.
const CHECKPOINT: Envelope = checkpoint::envelope("balok-striker-checkpoint\n", 3);

const GENERATIONS: usize = 100;
const PAIRS: usize = 16;

/// How far the weights move for a pair whose two sides differ by the usual amount, at the start.
const FIRST_STEP: f64 = 0.09;

/// A striker being tuned. It works on rayon's threads, and finds the same on any number of them.
pub struct StrikerTuner {
    state: State,
    /// A checkpoint of version 1 does not have it.
    origin: Option<Origin>,
    rules: Rules,
}

/// What a run began with.
#[derive(Deserialize, Serialize)]
struct Origin {
    weights: Vec<(String, f64)>,
    /// The built-in striker may have other weights by the time that a run goes on.
    is_built_in: bool,
}

#[derive(Deserialize, Serialize)]
struct State {
    seed: u64,
    work: u64,
    nodes: u64,
    /// By name, so that a later release can have more aspects.
    weights: Vec<(String, f64)>,
    /// Each generation's mean fitness.
    history: Vec<f64>,
}

/// How much a weight is changed in a trial. Aspects with large counts have small weights.
fn spread(aspect: Aspect) -> f64 {
    use Aspect::*;
    match aspect {
        // Scaling all weights changes no move, so what the goal counts is the unit.
        Attack | Points | Finish | Keys => 0.0,
        Delay | Exposure | Danger | Cliffs | Parity => 0.012,
        RowChanges | Cover | SlotWait | Bumps | Risen => 0.03,
        FirstGaps | SecondGaps | ThirdGaps | LaterGaps | GapRuns => 0.04,
        Surge | OpenCombo | Height | TopCover | Crevices | ReadyRows => 0.07,
        CoveringRows | Chain | Overhangs | Cavities | Roofs | HoleRows | HeldI | PlainRows => 0.14,
        SpinTriples | TripleSlots => 0.5,
        _ => 0.28,
    }
}

impl StrikerTuner {
    /// Starts from a striker's weights, to play about `work` pieces in all at its budget of nodes.
    pub fn new(start: &Striker, work: u64, seed: u64) -> Self {
        Self::under(Rules::VERSUS, start, work, seed)
    }

    /// The same under other rules than the modern ones.
    pub fn under(rules: Rules, start: &Striker, work: u64, seed: u64) -> Self {
        let named = |striker: &Striker| -> Vec<_> {
            let striker = striker.under(rules);
            let tuned =
                Aspect::ALL.iter().filter(|&&it| it.matters_under(rules) || striker.get(it) != 0.0);
            tuned.map(|&aspect| (aspect.name().into(), striker.get(aspect))).collect()
        };
        let weights = named(start);
        let is_built_in = matches!(
            Bot::built_in("striker").expect("it is built in").method(),
            Method::Striker(built_in) if named(built_in) == weights
        );
        Self {
            origin: Some(Origin { weights: weights.clone(), is_built_in }),
            state: State { seed, work, nodes: start.nodes(), weights, history: Vec::new() },
            rules: Goal::of(rules).map_or(rules, |goal| goal.applied_to(rules.endless())),
        }
    }

    /// Whether two runs began with the same weights. `None` if a checkpoint is too old to say.
    pub fn began_like(&self, other: &Self) -> Option<bool> {
        let (own, other) = (self.origin.as_ref()?, other.origin.as_ref()?);
        Some(own.weights == other.weights || (own.is_built_in && other.is_built_in))
    }

    /// Goes on from a checkpoint, exactly as if there had been no pause.
    pub fn from_checkpoint(bytes: &[u8]) -> Result<Self, CheckpointError> {
        let (state, origin, rules): (State, _, Option<String>) = match CHECKPOINT.open(bytes)? {
            (1, contents) => (checkpoint::decode(contents)?, None, None),
            (2, contents) => {
                checkpoint::decode(contents).map(|(state, origin)| (state, origin, None))?
            }
            (_, contents) => checkpoint::decode(contents)?,
        };
        let rules = rules.map_or(Ok(Rules::VERSUS), |rules| rules.parse());
        let rules = rules.map_err(|_| CheckpointError::Damaged("its rules are not known"))?;
        let is_sound =
            |(name, weight): &(String, f64)| name.parse::<Aspect>().is_ok() && weight.is_finite();
        match state.weights.iter().all(is_sound) {
            true => Ok(Self { state, origin, rules }),
            false => Err(CheckpointError::Damaged(
                "it holds an unknown aspect, or a number that is not finite",
            )),
        }
    }

    /// Everything needed to go on.
    pub fn to_checkpoint(&self) -> Vec<u8> {
        CHECKPOINT.seal(&checkpoint::encode(&(
            &self.state,
            &self.origin,
            Some(self.rules.to_string()),
        )))
    }

    /// The rules that it is tuned for.
    pub fn rules(&self) -> Rules {
        self.rules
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
        derived(self.state.seed, Purpose::TuningCheck, 0) >> 32
    }

    /// For each generation so far, the mean of its trials: rows sent a piece, less 30 for a top-out. For
    /// another goal than attack it is the rows towards that, or the hundreds of points.
    pub fn fitness(&self) -> &[f64] {
        &self.state.history
    }

    /// The share of the work that is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        (self.state.history.len() as f64 / GENERATIONS as f64).min(1.0)
    }

    /// The weights so far, with the budget that they are tuned at.
    pub fn striker(&self) -> Striker {
        self.changed(|_| 0.0)
    }

    fn aspects(&self) -> impl Iterator<Item = Aspect> {
        self.state.weights.iter().map(|(name, _)| name.parse().expect("the names were checked"))
    }

    /// The striker with each weight, by its index, changed by so many spreads.
    fn changed(&self, change: impl Fn(usize) -> f64) -> Striker {
        let mut striker = Striker::default().with_nodes(self.state.nodes);
        for (at, aspect) in self.aspects().enumerate() {
            let weight = self.state.weights[at].1 + change(at) * spread(aspect);
            striker.set(aspect, weight.clamp(-100.0, 100.0)).expect("it is within the limits");
        }
        striker
    }

    /// Plays one generation. If `should_stop` says so meanwhile, it is given up and nothing changes.
    pub fn step(&mut self, should_stop: impl Fn() -> bool + Sync) {
        let State { seed, work, .. } = self.state;
        let generation = self.state.history.len();
        let mut chance = stream(seed, Purpose::Tuning, generation as u64);
        let change = |_| self.aspects().map(|_| chance.sample(StandardNormal)).collect();
        let changes: Vec<Vec<f64>> = (0..PAIRS).map(change).collect();
        let pieces = (work / (2 * PAIRS * GENERATIONS) as u64).max(1);
        let trial = |trial: usize| {
            let (pair, sign) = (trial / 2, [1.0, -1.0][trial % 2]);
            let bot = Bot::new("", Method::Striker(self.changed(|at| sign * changes[pair][at])));
            // Both sides of a pair get the same pieces and attacks.
            sparring::fitness(
                &bot,
                self.rules,
                pieces,
                seed,
                (generation * PAIRS + pair) as u64,
                &should_stop,
            )
        };
        let Some(fitness) = (0..2 * PAIRS).into_par_iter().map(trial).collect::<Option<Vec<f64>>>()
        else {
            return;
        };

        let gaps: Vec<f64> = fitness.chunks(2).map(|pair| pair[0] - pair[1]).collect();
        let usual = (gaps.iter().map(|gap| gap * gap).sum::<f64>() / PAIRS as f64).sqrt().max(1e-9);
        let step = FIRST_STEP * (1.0 - 0.8 * self.progress());
        for (at, aspect) in self.aspects().enumerate().collect::<Vec<_>>() {
            let slope: f64 =
                gaps.iter().zip(&changes).map(|(gap, change)| gap / usual * change[at]).sum();
            self.state.weights[at].1 += step * slope * spread(aspect);
        }
        self.state.history.push(fitness.iter().sum::<f64>() / fitness.len() as f64);
    }
}
