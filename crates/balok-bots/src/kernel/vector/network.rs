//! The network of `survivor`, with the whole first layer in registers.

use fearless_simd::prelude::*;
use fearless_simd::{i16x16, i32x8, i32x16};

use crate::risk::network::{CEILING, FIRST, Network, UNIT};

#[inline(always)]
pub(super) fn log_risk<S: Simd>(simd: S, network: &Network, active: &[u16]) -> i32 {
    let mut first = [i16x16::splat(simd, 0); FIRST / 16];
    for &input in active {
        for (sum, weights) in
            first.iter_mut().zip(network.first[usize::from(input)].0.as_chunks().0)
        {
            *sum += i16x16::load_array_ref(simd, weights);
        }
    }
    // Two neighbouring units as one word, to be spread over a vector and multiplied at once.
    let mut pairs = [0; FIRST / 2];
    for (sum, pairs) in first.into_iter().zip(pairs.as_chunks_mut().0) {
        sum.max(0).min((CEILING * UNIT) as i16).bitcast::<i32x8<S>>().store_array(pairs);
    }
    let (mut low, mut high) = i32x16::load_array_ref(simd, &network.second_bias).split();
    for (&pair, weights) in pairs.iter().zip(network.second.iter()) {
        let values: i16x16<S> = i32x8::splat(simd, pair).bitcast();
        low += values.pairwise_dot_product(i16x16::from_slice(simd, &weights[..16]));
        high += values.pairwise_dot_product(i16x16::from_slice(simd, &weights[16..]));
    }
    network.finish(low.combine(high).to_array())
}
