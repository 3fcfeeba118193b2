//! The network in floating point, and its gradient steps by Adam.

use balok_bots::training::{
    Active, CEILING, FIRST, GAIN, LEAK, Network, Row, SECOND, UNIT, WEIGHT, input_count,
    shared_start,
};
use balok_core::Size;
use fearless_simd::{Level, dispatch};
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

/// Weights stay within this, so that their whole-number forms cannot overflow.
const LIMIT: f32 = 3.9;

/// How fast weights fade, against the learning rate. It keeps rare inputs from learning noise.
const FADING: f32 = 0.03;

/// Errors beyond this pull no harder, since targets near certain death jump about.
const HUBER: f32 = 0.5;

/// All weights in one list: the second layer by unit, its biases, the output's weights, its bias,
/// and then the first layer by input.
#[derive(Deserialize, Serialize)]
pub(super) struct Learner {
    weights: Vec<f32>,
    mean_gradient: Vec<f32>,
    mean_square: Vec<f32>,
}

const SECOND_BIAS: usize = FIRST * SECOND;
const OUTPUT: usize = SECOND_BIAS + SECOND;
const OUTPUT_BIAS: usize = OUTPUT + SECOND;
const FIRST_LAYER: usize = OUTPUT_BIAS + SECOND;

fn weight_count(size: Size) -> usize {
    FIRST_LAYER + FIRST * input_count(size)
}

impl Learner {
    pub(super) fn new(size: Size, random: &mut impl Rng) -> Self {
        let weight = |at| match at {
            ..SECOND_BIAS => random.random_range(-0.12..0.12),
            SECOND_BIAS..OUTPUT => 0.1,
            OUTPUT..OUTPUT_BIAS => random.random_range(-0.2..0.2),
            OUTPUT_BIAS..FIRST_LAYER => -1.0,
            _ => random.random_range(-0.04..0.05),
        };
        let count = FIRST_LAYER + FIRST * shared_start(size);
        let mut learner = Self {
            weights: (0..count).map(weight).collect(),
            mean_gradient: vec![0.0; count],
            mean_square: vec![0.0; count],
        };
        learner.add_shared_inputs(size);
        learner
    }

    /// They start at zero, since many are never on.
    pub(super) fn add_shared_inputs(&mut self, size: Size) {
        let added = FIRST * (input_count(size) - shared_start(size));
        for list in [&mut self.weights, &mut self.mean_gradient, &mut self.mean_square] {
            list.resize(list.len() + added, 0.0);
        }
    }

    pub(super) fn is_sound(&self, size: Size) -> bool {
        let lists = [&self.weights, &self.mean_gradient, &self.mean_square];
        self.mean_square.iter().all(|&square| square >= 0.0)
            && lists.iter().all(|list| {
                list.len() == weight_count(size) && list.iter().all(|value| value.is_finite())
            })
    }

    /// The network in whole numbers, as it plays.
    pub(super) fn network(&self) -> Network {
        let whole =
            |at: usize, scale: i32| (self.weights[at] * scale as f32).round_ties_even() as i32;
        let rows = self.weights[FIRST_LAYER..].as_chunks::<FIRST>().0;
        let mut first = vec![Row([0; FIRST]); rows.len()];
        dispatch!(Level::new(), _ => round_rows(rows, &mut first));
        let second = |pair: usize| {
            std::array::from_fn(|at| whole(at / 2 * FIRST + 2 * pair + at % 2, WEIGHT) as i16)
        };
        Network {
            first,
            second: Box::new(std::array::from_fn(second)),
            second_bias: std::array::from_fn(|unit| whole(SECOND_BIAS + unit, UNIT * WEIGHT)),
            output: std::array::from_fn(|unit| whole(OUTPUT + unit, WEIGHT)),
            output_bias: whole(OUTPUT_BIAS, UNIT * WEIGHT),
        }
    }

    /// Takes step number `step`, from 1, towards the targets. Gives the mean error before it.
    pub(super) fn learn(&mut self, lessons: &[([Active; 2], f32)], rate: f32, step: u64) -> f32 {
        // Inlined into code for the best instruction set, where the compiler vectorises the loops.
        dispatch!(Level::new(), _ => {
            let mut gradient = vec![0.0; self.weights.len()];
            let mut error = 0.0;
            for (views, target) in lessons {
                for view in views {
                    error += self.add_gradient(view.as_slice(), *target, &mut gradient).abs();
                }
            }
            self.descend(&gradient, rate, step);
            error / (2 * lessons.len()) as f32
        })
    }

    #[inline(always)]
    fn add_gradient(&self, active: &[u16], target: f32, gradient: &mut [f32]) -> f32 {
        let weights = &self.weights;
        let row = |input: u16| FIRST_LAYER + FIRST * usize::from(input);
        let mut first = [0.0; FIRST];
        for &input in active {
            add_scaled(&mut first, &weights[row(input)..], 1.0);
        }
        for value in &mut first {
            *value = value.clamp(0.0, CEILING as f32);
        }
        let (mut second, mut slopes, mut output) =
            ([0.0; SECOND], [1.0; SECOND], weights[OUTPUT_BIAS]);
        for unit in 0..SECOND {
            let sum = weights[SECOND_BIAS + unit] + dot(&first, &weights[unit * FIRST..]);
            slopes[unit] = if sum < 0.0 { 1.0 / LEAK as f32 } else { 1.0 };
            second[unit] = sum * slopes[unit];
            output += second[unit] * weights[OUTPUT + unit];
        }

        let error = GAIN as f32 * output - target;
        let pull = error.clamp(-HUBER, HUBER);
        gradient[OUTPUT_BIAS] += pull;
        let mut back = [0.0; FIRST];
        for unit in 0..SECOND {
            let unit_pull = pull * weights[OUTPUT + unit] * slopes[unit];
            gradient[OUTPUT + unit] += pull * second[unit];
            gradient[SECOND_BIAS + unit] += unit_pull;
            add_scaled(&mut gradient[unit * FIRST..], &first, unit_pull);
            add_scaled(&mut back, &weights[unit * FIRST..], unit_pull);
        }
        for (back, value) in back.iter_mut().zip(first) {
            *back = if value > 0.0 && value < CEILING as f32 { *back } else { 0.0 };
        }
        for &input in active {
            add_scaled(&mut gradient[row(input)..], &back, 1.0);
        }
        error
    }

    #[inline(always)]
    fn descend(&mut self, gradient: &[f32], rate: f32, step: u64) {
        const MEMORY: (f32, f32) = (0.9, 0.998);
        // Keeps the means of inputs that are never on away from subnormal numbers, which are slow.
        const FLOOR: f32 = 1e-12;
        let unbiased = |memory: f32| 1.0 - memory.powf(step as f32);
        let kept = 1.0 - rate * FADING;
        let rate = rate * unbiased(MEMORY.1).sqrt() / unbiased(MEMORY.0);
        let means = self.mean_gradient.iter_mut().zip(&mut self.mean_square);
        for ((weight, &gradient), (mean, square)) in
            self.weights.iter_mut().zip(gradient).zip(means)
        {
            *mean = MEMORY.0 * *mean + (1.0 - MEMORY.0) * gradient + FLOOR;
            *square = MEMORY.1 * *square + (1.0 - MEMORY.1) * gradient * gradient + FLOOR;
            *weight = (*weight * kept - rate * *mean / (square.sqrt() + 1e-3)).clamp(-LIMIT, LIMIT);
        }
    }
}

#[inline(always)]
fn round_rows(rows: &[[f32; FIRST]], rounded: &mut [Row]) {
    // Adding this leaves the nearest whole number in the low bits, which vectorises as a cast does not.
    const SHIFT: f32 = (3 << 22) as f32;
    for (row, rounded) in rows.iter().zip(rounded) {
        for (weight, rounded) in row.iter().zip(&mut rounded.0) {
            *rounded = (weight * UNIT as f32 + SHIFT).to_bits() as i16;
        }
    }
}

/// Over the first [`FIRST`] entries of each.
#[inline(always)]
fn add_scaled(sums: &mut [f32], values: &[f32], scale: f32) {
    for (sum, value) in sums[..FIRST].iter_mut().zip(&values[..FIRST]) {
        *sum += scale * value;
    }
}

/// In eight running sums, so that it vectorises, and comes out the same whether it does or not.
#[inline(always)]
fn dot(a: &[f32; FIRST], b: &[f32]) -> f32 {
    let mut sums = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b[..FIRST].as_chunks::<8>().0) {
        for lane in 0..8 {
            sums[lane] += a[lane] * b[lane];
        }
    }
    sums.iter().sum()
}
