//! The kinds of number that formulas and keys are worked out in.

use fearless_simd::prelude::*;

use crate::evaluator::Operator;

impl Operator {
    /// How far from 0 a result can be, for whole numbers so far from 0. A division or a power has
    /// none, since it need not give a whole number.
    pub(super) fn reach(self, a: f64, b: f64) -> f64 {
        match self {
            _ if a.is_infinite() || b.is_infinite() => f64::INFINITY,
            Self::Add | Self::Subtract | Self::Distance => a + b,
            Self::Multiply => a * b,
            Self::Divide | Self::DivideDown | Self::Power => f64::INFINITY,
            Self::Min | Self::Max => a.max(b),
            _ => 1.0,
        }
    }
}

/// A kind of number that formulas are worked out in.
pub(super) trait Number: Copy + Default {
    fn apply(operator: Operator, a: Self, b: Self) -> Self;
}

impl Number for f64 {
    #[inline(always)]
    fn apply(operator: Operator, a: f64, b: f64) -> f64 {
        operator.apply(a, b)
    }
}

/// Four times as many fit in a vector. They serve where no [reach](Operator::reach) is too far.
impl Number for i16 {
    #[inline(always)]
    fn apply(operator: Operator, a: i16, b: i16) -> i16 {
        // Lanes with no placement hold any numbers, so nothing here may panic.
        match operator {
            Operator::Add => a.wrapping_add(b),
            Operator::Subtract => a.wrapping_sub(b),
            Operator::Multiply => a.wrapping_mul(b),
            Operator::Divide | Operator::DivideDown | Operator::Power => 0,
            Operator::Less => (a < b).into(),
            Operator::AtMost => (a <= b).into(),
            Operator::More => (a > b).into(),
            Operator::AtLeast => (a >= b).into(),
            Operator::Equal => (a == b).into(),
            Operator::Unequal => (a != b).into(),
            Operator::Min => a.min(b),
            Operator::Max => a.max(b),
            Operator::Distance => a.wrapping_sub(b).wrapping_abs(),
        }
    }
}

/// A kind of number for keys.
pub(crate) trait Key:
    Copy + Default + From<i16> + Into<f64> + Send + Sync + 'static
{
    type Vector<S: Simd>: SimdBase<S, Element = Self>;
    const IS_REAL: bool = false;
    /// Less than any key.
    const LEAST: Self;

    fn of_real(number: f64) -> Self;
    fn plus_product(self, a: Self, b: Self) -> Self;
}

macro_rules! whole_key {
    ($number:ty, $vector:ident) => {
        impl Key for $number {
            type Vector<S: Simd> = S::$vector;
            const LEAST: Self = Self::MIN;

            #[inline(always)]
            fn of_real(number: f64) -> Self {
                number as Self
            }

            #[inline(always)]
            fn plus_product(self, a: Self, b: Self) -> Self {
                self.wrapping_add(a.wrapping_mul(b))
            }
        }
    };
}
whole_key!(i16, i16s);
whole_key!(i32, i32s);

impl Key for f64 {
    type Vector<S: Simd> = S::f64s;
    const IS_REAL: bool = true;
    const LEAST: Self = Self::NEG_INFINITY;

    #[inline(always)]
    fn of_real(number: f64) -> Self {
        number
    }

    #[inline(always)]
    fn plus_product(self, a: Self, b: Self) -> Self {
        self + a * b
    }
}
