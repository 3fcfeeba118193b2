//! The network, in whole numbers, so that it gives the same answer on every processor.
//!
//! The first layer is a sum of one row for each input that is on, as in a chess engine's NNUE.

/// The units of the first layer.
pub const FIRST: usize = 128;
/// The units of the second.
pub const SECOND: usize = 16;

/// The whole number that stands for 1 in the first layer, and in every unit's value.
pub const UNIT: i32 = 512;
/// The same for the weights of the later layers.
pub const WEIGHT: i32 = 1024;
/// The greatest value of a unit of the first layer.
pub const CEILING: i32 = 8;
/// A unit of the second layer passes on a negative value, divided by this.
pub const LEAK: i32 = 8;
/// The output is multiplied by this, since logarithms of risk run to minus several dozen.
pub const GAIN: i32 = 4;

/// A natural logarithm of risk, in this many steps to 1. Certain death is 0.
pub const LOG_STEPS: i32 = 4096;

/// One row of the first layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Row(pub [i16; FIRST]);

/// Every weight. The first layer needs no bias, since some inputs are always on.
#[derive(Clone, PartialEq, Eq)]
pub struct Network {
    /// A row for each input.
    pub first: Vec<Row>,
    /// For each pair of first-layer units, and each second-layer unit, the pair's two weights.
    pub second: Box<[[i16; 2 * SECOND]; FIRST / 2]>,
    /// Scaled as a unit's value times a weight.
    pub second_bias: [i32; SECOND],
    /// A weight for each second-layer unit.
    pub output: [i32; SECOND],
    /// Scaled as a unit's value times a weight.
    pub output_bias: i32,
}

impl Network {
    /// The reference implementation of the vector kernel's version.
    pub(crate) fn log_risk(&self, active: &[u16]) -> i32 {
        let mut first = [0_i16; FIRST];
        for &input in active {
            for (sum, weight) in first.iter_mut().zip(self.first[usize::from(input)].0) {
                *sum = sum.wrapping_add(weight);
            }
        }
        let mut second = self.second_bias;
        for (unit, sum) in first.into_iter().enumerate() {
            let value = i32::from(sum).clamp(0, CEILING * UNIT);
            for (next, sum) in second.iter_mut().enumerate() {
                *sum =
                    sum.wrapping_add(value * i32::from(self.second[unit / 2][2 * next + unit % 2]));
            }
        }
        self.finish(second)
    }

    /// From the sums of the second layer to the logarithm of the risk.
    #[inline(always)]
    pub(crate) fn finish(&self, second: [i32; SECOND]) -> i32 {
        let mut total = self.output_bias;
        for (sum, weight) in second.into_iter().zip(self.output) {
            let value = sum >> WEIGHT.ilog2();
            total = total.wrapping_add(value.max(value >> LEAK.ilog2()).wrapping_mul(weight));
        }
        // Certain death is kept for boards that the network does not see.
        (total >> (UNIT * WEIGHT / GAIN / LOG_STEPS).ilog2()).min(-1)
    }
}

impl std::fmt::Debug for Network {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Network({} inputs)", self.first.len())
    }
}
