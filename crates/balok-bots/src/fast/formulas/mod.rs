//! The formula kernel: rating many placements at once, as on a spreadsheet.
//!
//! A sheet has a lane for each of 32 placements, and a row for each number that is known of them
//! (`layout`). A kernel fills in what it has measured. Formulas then add rows of their own (`program`),
//! and the rows that the bot goes by become keys (`judge`). Every step runs along whole rows, in
//! plain loops that the compiler turns into vector instructions.

mod judge;
mod layout;
mod numbers;
mod program;

pub(crate) use self::judge::Judge;
use self::judge::MOST_KEYS;
pub(crate) use self::layout::Layout;
use crate::greedy::{Feature, Features};

/// The placements on one sheet.
pub(crate) const LANES: usize = 32;

#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(crate) struct Row<N>(pub(crate) [N; LANES]);

/// What a placement is judged by. They are compared in order, and more is better.
pub(crate) type Keys = [f64; MOST_KEYS];

/// Made by [`Judge::blank_sheet`].
#[derive(Clone, Debug)]
pub(crate) struct Sheet {
    /// What was measured, with the landing height in halves. Formulas follow, if they are whole.
    pub(crate) whole: Vec<Row<i16>>,
    /// Otherwise this has every row, with its true value.
    real: Vec<Row<f64>>,
    pub(crate) keys: Vec<Row<f64>>,
}

impl Sheet {
    #[inline]
    pub(crate) fn keys_of(&self, lane: usize) -> Keys {
        let mut keys = Keys::default();
        keys.iter_mut().zip(&self.keys).for_each(|(key, row)| *key = row.0[lane]);
        keys
    }

    /// A lane's features. Those that the judge has no need of may be wrong.
    #[inline]
    pub(crate) fn features(&self, lane: usize) -> Features {
        let mut features = Features::default();
        for (&feature, row) in Feature::ALL.iter().zip(&self.whole) {
            features.set_halves(
                feature,
                i32::from(row.0[lane].cast_unsigned()) * Layout::halves_a_unit(feature) as i32,
            );
        }
        features
    }

    /// Adds the features of the moves that came before, in a plan, to those of every lane's own move.
    #[inline(always)]
    pub(crate) fn add_earlier(&mut self, earlier: &Features) {
        for &feature in Feature::ALL.iter().filter(|feature| feature.is_of_move()) {
            let row = &mut self.whole[feature as usize];
            let count = (earlier.halves(feature) / Layout::halves_a_unit(feature) as i32) as i16;
            for own in &mut row.0 {
                *own = own.wrapping_add(count);
            }
        }
    }
}
