//! From the rows of a sheet to the keys that rank its placements.

use std::iter::zip;
use std::ops::Range;

use super::program::Program;
use super::{LANES, Layout, Row, Sheet};
use crate::evaluator::{self, MOST_PRIORITIES, Rater};
use crate::fast::COUNTED;
use crate::greedy::Feature;

/// The most rows that a bot compares in order. Two of the usual priorities have two each.
pub(super) const MOST_KEYS: usize = MOST_PRIORITIES + 2;

/// The most keys in one vector.
const FEW: usize = 8;

/// A row that a bot goes by, and its weight, or 1 or -1 for a priority.
#[derive(Clone, Copy, Debug)]
struct WeightedRow {
    row: usize,
    factor: f64,
}

/// A bot's way to rank placements, for one size.
#[derive(Debug)]
pub(crate) struct Judge {
    pub(crate) layout: Layout,
    /// Whether boards are measured with their full rows still on them.
    pub(crate) before_clearing: bool,
    program: Program,
    terms: Vec<WeightedRow>,
    pub(crate) is_weighted: bool,
    /// The measured rows that it has need of.
    inputs: Vec<usize>,
}

/// What a 1 in a row of whole numbers stands for.
#[inline(always)]
fn unit_of(row: usize) -> f64 {
    if row == Feature::LandingHeight as usize { 0.5 } else { 1.0 }
}

impl Judge {
    /// Gives `None` if the evaluator looks at a feature that the kernels do not count.
    pub(crate) fn of(Rater { evaluator, size, formulas, needs }: &Rater<'_>) -> Option<Self> {
        let layout = Layout(*size);
        let rows_of = |term: &evaluator::Term| {
            let factor = term.factor();
            term.subjects()
                .into_iter()
                .map(move |it| WeightedRow { row: layout.subject(it), factor })
        };
        let terms: Vec<WeightedRow> = evaluator.terms().iter().flat_map(rows_of).collect();
        let program = Program::new(layout, formulas);
        let is_needed = |&row: &usize| program.reads[row] || terms.iter().any(|it| it.row == row);
        let inputs = (0..layout.own(0)).filter(is_needed).collect();
        needs.iter().all(|feature| COUNTED.contains(feature)).then_some(Self {
            layout,
            before_clearing: evaluator.measures_before_clearing(),
            is_weighted: evaluator.is_weighted(),
            inputs,
            program,
            terms,
        })
    }

    /// The same, for one who reads its rows and wants no ranking.
    pub(crate) fn without_keys(self) -> Self {
        Self { terms: Vec::new(), is_weighted: false, ..self }
    }

    /// Whether every sum of its terms is exact, if they are all features with whole factors.
    pub(crate) fn sums_exactly(&self) -> bool {
        let reach = |term: &WeightedRow| term.factor.abs() * self.layout.reach(term.row);
        self.terms.iter().map(reach).sum::<f64>() < (1_u64 << (f64::MANTISSA_DIGITS - 1)) as f64
    }

    pub(crate) fn needs(&self, rows: Range<usize>) -> bool {
        self.inputs.iter().any(|row| rows.contains(row))
    }

    pub(crate) fn blank_sheet(&self) -> Sheet {
        let Program { rows, is_whole, .. } = self.program;
        let mut sheet = Sheet {
            whole: vec![Row([0; LANES]); if is_whole { rows } else { self.layout.own(0) }],
            real: vec![Row([0.0; LANES]); if is_whole { 0 } else { rows }],
            keys: vec![Row([0.0; LANES]); if self.is_weighted { 1 } else { self.terms.len() }],
        };
        for &(row, number) in &self.program.constants {
            match is_whole {
                true => sheet.whole[row].0.fill(number as i16),
                false => sheet.real[row].0.fill(number),
            }
        }
        sheet
    }

    /// Works out the formulas and the keys of a sheet that has been measured, for its first `used` lanes.
    #[inline(always)]
    pub(crate) fn rate(&self, Sheet { whole, real, keys }: &mut Sheet, used: usize) {
        if !self.program.is_whole {
            for &row in &self.inputs {
                real[row].0 = scaled(&whole[row], unit_of(row));
            }
            self.program.run(real);
            return self.fill_keys::<_, LANES>(real, |_| 1.0, keys);
        }
        self.program.run(whole);
        // On ten columns, a T has two placements more than a sheet.
        match used <= FEW {
            true => self.fill_keys::<_, FEW>(whole, unit_of, keys),
            false => self.fill_keys::<_, LANES>(whole, unit_of, keys),
        }
    }

    /// The same as a function of its own, for code that is not tuned to an instruction set.
    #[inline(never)]
    pub(crate) fn rate_anywhere(&self, sheet: &mut Sheet) {
        self.rate(sheet, LANES);
    }

    #[inline(always)]
    fn fill_keys<N: Copy + Into<f64>, const USED: usize>(
        &self,
        rows: &[Row<N>],
        unit: impl Fn(usize) -> f64,
        keys: &mut [Row<f64>],
    ) {
        let mut key = [0.0; USED];
        for (place, &WeightedRow { row, factor }) in self.terms.iter().enumerate() {
            for (sum, term) in key.iter_mut().zip(scaled::<N, USED>(&rows[row], factor * unit(row)))
            {
                *sum += term;
            }
            if !self.is_weighted {
                keys[place].0[..USED].copy_from_slice(&std::mem::replace(&mut key, [0.0; USED]));
            }
        }
        if self.is_weighted {
            keys[0].0[..USED].copy_from_slice(&key);
        }
    }

    /// A whole row that it has need of, once the sheet is rated.
    #[inline]
    pub(crate) fn values(&self, sheet: &Sheet, row: usize, values: &mut [f32; LANES]) {
        let unit = unit_of(row) as f32;
        match self.program.is_whole {
            true => {
                zip(values, &sheet.whole[row].0).for_each(|(to, &it)| *to = f32::from(it) * unit)
            }
            false => zip(values, &sheet.real[row].0).for_each(|(to, &it)| *to = it as f32),
        }
    }
}

#[inline(always)]
fn scaled<N: Copy + Into<f64>, const USED: usize>(row: &Row<N>, factor: f64) -> [f64; USED] {
    let mut result = [0.0; USED];
    for (result, &number) in result.iter_mut().zip(&row.0) {
        *result = factor * number.into();
    }
    result
}
