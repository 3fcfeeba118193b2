//! Learning the risk of topping out, by fitted value iteration.
//!
//! Many games run at once. At each step every board gets a target from one move of lookahead with
//! the network as it stands, the network takes a step towards the targets, and the games move on.

mod explorer;
mod learner;

use balok_bots::training::{Active, Guide, LOG_STEPS, Scratch, SearchEffort, Thinker, new_model};
use balok_bots::{Kernel, Model};
use balok_core::formats::Envelope;
use balok_core::{Board, Randomizer, Size};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use self::explorer::Explorer;
use self::learner::Learner;
use crate::chance::{Purpose, derived, stream};
use crate::{CheckpointError, checkpoint};

const CHECKPOINT: Envelope = checkpoint::envelope("balok-train-checkpoint\n", 2);

/// The games that run at once. Each gives one board a step, which is also learned mirrored.
const GAMES: usize = 256;

/// How much less a top-out counts for each piece that it is further off.
const DISCOUNT: f32 = 0.96;
/// Where top-outs are near enough to hold the values, a longer view plays better.
const DISCOUNT_UP_TO_100_CELLS: f32 = 0.985;

const HIGHEST_RATE: f32 = 1.5e-3;
const LOWEST_RATE: f32 = 1e-5;

/// A model in training. It works on rayon's threads, and learns the same on any number of them.
///
/// ```
/// let mut trainer = balok_lab::Trainer::new("5x5".parse()?, 2_000, 1);
/// while trainer.boards_done() < trainer.boards() {
///     trainer.step();
/// }
/// assert_eq!(trainer.model().size().to_string(), "5x5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Trainer {
    size: Size,
    discount: f32,
    state: State,
    guide: Guide,
}

#[derive(Deserialize, Serialize)]
struct State {
    size: (usize, usize),
    seed: u64,
    boards: u64,
    steps: u64,
    error: f32,
    learner: Learner,
    games: Vec<Vec<u64>>,
}

impl Trainer {
    /// Starts to train on this many boards. The learning rate falls to nothing over that many.
    pub fn new(size: Size, boards: u64, seed: u64) -> Self {
        let learner = Learner::new(size, &mut stream(seed, Purpose::Training, u64::MAX));
        let games = vec![Vec::new(); GAMES];
        let state = State {
            size: (size.width(), size.height()),
            seed,
            boards,
            steps: 0,
            error: 0.0,
            learner,
            games,
        };
        let is_small = size.width() * size.height() <= 100;
        let discount = if is_small { DISCOUNT_UP_TO_100_CELLS } else { DISCOUNT };
        Self { size, discount, state, guide: Guide::new(size, Kernel::Auto) }
    }

    /// Goes on from a checkpoint, exactly as if there had been no pause.
    pub fn from_checkpoint(bytes: &[u8]) -> Result<Self, CheckpointError> {
        let (version, contents) = CHECKPOINT.open(bytes)?;
        let (discount, mut state): (f32, State) = match version {
            1 => (DISCOUNT, checkpoint::decode(contents)?),
            _ => checkpoint::decode(contents)?,
        };
        let size = Size::new(state.size.0, state.size.1)
            .map_err(|_| CheckpointError::Damaged("its size is outside the limits"))?;
        if version == 1 {
            state.learner.add_shared_inputs(size);
        }
        let has_sound_figures = state.error.is_finite() && discount > 0.0 && discount <= 1.0;
        if !state.learner.is_sound(size) || state.games.is_empty() || !has_sound_figures {
            return Err(CheckpointError::Damaged(
                "it lacks a number, or holds one that is not finite, or out of range",
            ));
        }
        Ok(Self { size, discount, state, guide: Guide::new(size, Kernel::Auto) })
    }

    /// Everything needed to go on.
    pub fn to_checkpoint(&self) -> Vec<u8> {
        CHECKPOINT.seal(&checkpoint::encode(&(self.discount, &self.state)))
    }

    /// The size being learned.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The seed that it began with.
    pub fn seed(&self) -> u64 {
        self.state.seed
    }

    /// The boards that it is to learn from.
    pub fn boards(&self) -> u64 {
        self.state.boards
    }

    /// The boards that it has learned from.
    pub fn boards_done(&self) -> u64 {
        self.state.steps.saturating_mul(self.state.games.len() as u64).min(self.state.boards)
    }

    /// The recent mean distance from the network's logarithm of risk to its target.
    pub fn error(&self) -> f64 {
        self.state.error.into()
    }

    /// Learns from one board of each game. It takes a few milliseconds.
    pub fn step(&mut self) {
        let done = self.boards_done() as f32 / self.state.boards as f32;
        let (size, state) = (self.size, &mut self.state);
        let model = new_model(size, self.discount, [0; 2], state.learner.network());
        let thinker = Thinker::new(&model, &self.guide);
        let (seed, first, games) = (state.seed, state.steps * GAMES as u64, state.games.len());
        let lessons = state.games.par_iter_mut().enumerate().map_init(
            Scratch::default,
            |scratch, (game, columns)| {
                let board = Board::from_columns(size, columns.iter().copied());
                let mirrored = Board::from_columns(size, board.columns().iter().rev().copied());
                let mut random = stream(seed, Purpose::Training, first + game as u64);
                let (target, next) =
                    Explorer::new(game, games, size).step(thinker, &board, scratch, &mut random);
                next.columns().clone_into(columns);
                (
                    [board, mirrored].map(|board| Active::of(&board, size)),
                    target as f32 / LOG_STEPS as f32,
                )
            },
        );
        let lessons: Vec<_> = lessons.collect();

        let warmth = ((state.steps + 1) as f32 / 200.0).min(1.0);
        let rate = warmth * (LOWEST_RATE + HIGHEST_RATE * (1.0 - done) * (1.0 - done));
        state.steps += 1;
        let error = state.learner.learn(&lessons, rate, state.steps);
        state.error += (error - state.error) / state.steps.min(200) as f32;
    }

    /// The model as it stands. It plays a short while, to learn what risks are usual for it.
    pub fn model(&self) -> Model {
        const MOVES: usize = 50_000;
        let network = self.state.learner.network();
        let model = new_model(self.size, self.discount, [0; 2], network.clone());
        let (thinker, mut scratch) = (Thinker::new(&model, &self.guide), Scratch::default());
        let mut board = Board::empty(self.size);
        let mut risks = Vec::new();
        for piece in
            Randomizer::uniform(derived(self.state.seed, Purpose::Calibration, 0), 0).take(MOVES)
        {
            thinker.glance(&board, piece, SearchEffort::BROAD, &mut scratch);
            let best = scratch.prospects.first();
            risks.push(best.map_or(0, |best| best.log_risk));
            if best.is_none_or(|best| board.play(best.placement).is_err()) {
                board = Board::empty(self.size);
            }
        }
        risks.sort_unstable();
        new_model(self.size, self.discount, [risks[MOVES / 2], risks[MOVES - MOVES / 20]], network)
    }
}
