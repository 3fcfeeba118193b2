//! What the kernels do with vectors. A column is a bit mask, with a bit for each row from the floor up.

use fearless_simd::prelude::*;
use fearless_simd::u8x16;

/// Every cell at or below the highest set one, in lanes of so many rows.
#[inline(always)]
pub(crate) fn filled_down<S: Simd, V: SimdInt<S>>(mut columns: V, rows: usize) -> V {
    columns |= columns >> 1;
    columns |= columns >> 2;
    columns |= columns >> 4;
    columns |= columns >> 8;
    if rows > 16 {
        columns |= columns >> 16;
    }
    if rows > 32 { columns | columns >> 32 } else { columns }
}

/// For each lane, the sum over its well cells of the run of empty cells from there down.
#[inline(always)]
pub(super) fn well_depths<S: Simd, V: SimdInt<S>>(well_cells: V, solid: V) -> V {
    let (none, empty) = (solid & !solid, !solid);
    // `deep[n]` has the well cells with more than `n` empty cells from there down.
    let (mut deep, mut total) = ([well_cells; 8], none);
    let mut run = empty;
    loop {
        for n in 1..8 {
            run = run << 1 & empty;
            deep[n] = deep[n - 1] & run;
        }
        // Each set is within the one before, so these are the bits of a cell's count, up to 7.
        let ones = (deep[0] ^ deep[1]) | (deep[2] ^ deep[3]) | (deep[4] ^ deep[5]) | deep[6];
        let twos = (deep[1] ^ deep[3]) | deep[5];
        total += ones.count_ones() + (twos.count_ones() << 1) + (deep[3].count_ones() << 2);
        if deep[7].simd_eq(none).all_true() {
            return total;
        }
        deep[0] = deep[7];
    }
}

/// Looks up each lane's index, 0 to 15, in a table.
#[inline(always)]
pub(super) fn look_up<S: Simd, V>(table: u8x16<S>, indices: V) -> V
where
    V: SimdBase<S, Element = u8, Block = u8x16<S>, ByteVector = V>,
{
    V::block_splat(table).swizzle_dyn_within_blocks(indices)
}

/// The same for a table in memory.
#[inline(always)]
pub(super) fn look_up_in<S: Simd, V>(table: &[u8; 16], indices: V) -> V
where
    V: SimdBase<S, Element = u8, Block = u8x16<S>, ByteVector = V>,
{
    look_up(u8x16::load_array_ref(indices.token(), table), indices)
}

/// A comparison's result as bytes: all ones where it holds, which is -1 in a sum.
#[inline(always)]
pub(super) fn ones_where<S: Simd>(mask: S::mask8s) -> S::u8s {
    mask.to_vector().bitcast()
}
