//! Which row of a sheet holds what.

use std::ops::Range;

use balok_core::Size;

use crate::evaluator::{Input, List, Subject};
use crate::greedy::Feature;
use crate::search::LONGEST_PREVIEW;

const FEATURE_COUNT: usize = Feature::ALL.len();

/// The features come first, then the lists, and then a bot's own features.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout(pub(crate) Size);

impl Layout {
    #[inline(always)]
    pub(crate) fn feature(self, feature: Feature) -> usize {
        feature as usize
    }

    #[inline(always)]
    pub(crate) fn list(self, list: List) -> Range<usize> {
        let width = self.0.width();
        let starts = [0, width, 2 * width, 3 * width - 1, 3 * width - 1 + self.0.height()];
        FEATURE_COUNT + starts[list as usize]..FEATURE_COUNT + starts[list as usize + 1]
    }

    pub(crate) fn own(self, number: usize) -> usize {
        self.list(List::Fills).end + number
    }

    #[inline]
    pub(crate) fn subject(self, subject: Subject) -> usize {
        match subject {
            Subject::Feature(feature) => self.feature(feature),
            Subject::Own(number) => self.own(number),
        }
    }

    pub(super) fn input(self, input: Input) -> Range<usize> {
        match input {
            Input::Feature(feature) => self.feature(feature)..self.feature(feature) + 1,
            Input::Own(number) => self.own(number)..self.own(number) + 1,
            Input::List(list) => self.list(list),
        }
    }

    /// What a 1 in a feature's row of whole numbers stands for.
    #[inline(always)]
    pub(crate) fn halves_a_unit(feature: Feature) -> usize {
        if feature == Feature::LandingHeight { 1 } else { 2 }
    }

    /// No number in a measured row is further from 0 than this, even over the longest plan.
    pub(super) fn reach(self, row: usize) -> f64 {
        use Feature::*;
        let (width, height) = (self.0.width(), self.0.height());
        let Some(&feature) = Feature::ALL.get(row) else { return width.max(height) as f64 };
        let once = match feature {
            Lines | NearFullRows | Diversity => 5,
            ErodedCells => 16,
            NearFull | FullestRow => width,
            RowsWithHoles | FullestRowCount | MaxHeight => height,
            NewHoles | Depth | LandingHeight => 4 * height,
            Wells => width.div_ceil(2) * height * (height + 1) / 2,
            _ => (width + 2) * (height + 2),
        };
        let moves = if feature.is_of_move() { 1 + LONGEST_PREVIEW } else { 1 };
        (once * moves) as f64
    }
}
