//! Formulas as a list of steps, each of which makes some rows of a sheet from others.

use super::Sheet;
use super::numbers::Number;
use crate::evaluator::Operator;
use crate::fast::row::{LANES, Row};

/// Each number is that of a row.
#[derive(Clone, Debug)]
pub(super) enum Work {
    /// Two operands, and where their result goes.
    Each(Vec<[usize; 3]>),
    /// Adds up some rows, and then the results of some pairs of operands, which are never stored.
    Sum { rows: Vec<usize>, pairs: Vec<[usize; 2]>, into: usize },
}

#[derive(Clone, Debug)]
pub(super) enum Step {
    /// On the whole rows, or on the real ones.
    Apply { operator: Operator, is_real: bool, work: Work },
    /// Copies a whole row, in which 1 stands for this much, into a real one.
    Convert(f64, [usize; 2]),
}

#[inline(always)]
pub(super) fn run(steps: &[Step], Sheet { whole, real, .. }: &mut Sheet) {
    // The operator is settled outside the loops, which then have no branch.
    macro_rules! run {
        ($operator:ident, $work:ident, $rows:ident; $($name:ident)*) => {
            match $operator { $(Operator::$name => $work.run(Operator::$name, $rows),)* }
        };
        ($($all:ident),*) => {
            run!($($all),*; Add Subtract Multiply Divide DivideDown Power Less AtMost More AtLeast Equal Unequal Min Max Distance)
        };
    }
    let (whole, real) = (&mut whole[..], &mut real[..]);
    for step in steps {
        match step {
            Step::Apply { operator, is_real: false, work } => run!(operator, work, whole),
            Step::Apply { operator, is_real: true, work } => run!(operator, work, real),
            &Step::Convert(unit, [from, into]) => {
                let (from, into) = (&whole[from], &mut real[into]);
                (0..LANES).for_each(|lane| into.0[lane] = unit * f64::from(from.0[lane]));
            }
        }
    }
}

impl Work {
    #[inline(always)]
    fn run<N: Number>(&self, operator: Operator, sheet: &mut [Row<N>]) {
        match self {
            Self::Each(items) => {
                for &[a, b, into] in items {
                    sheet[into] = combined(operator, &sheet[a], &sheet[b]);
                }
            }
            Self::Sum { rows, pairs, into } => {
                let mut sum = Row::zero();
                for &row in rows {
                    sum = combined(Operator::Add, &sum, &sheet[row]);
                }
                for &[a, b] in pairs {
                    sum = combined(Operator::Add, &sum, &combined(operator, &sheet[a], &sheet[b]));
                }
                sheet[*into] = sum;
            }
        }
    }
}

#[inline(always)]
fn combined<N: Number>(operator: Operator, a: &Row<N>, b: &Row<N>) -> Row<N> {
    let mut result = *a;
    for (a, &b) in result.0.iter_mut().zip(&b.0) {
        *a = N::apply(operator, *a, b);
    }
    result
}
