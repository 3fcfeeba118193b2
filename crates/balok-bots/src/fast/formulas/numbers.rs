//! The two kinds of number that the formula kernel works in.

use crate::evaluator::Operator;

impl Operator {
    /// How far from 0 a result can be, for whole numbers so far from 0. Division has none, since it
    /// need not give a whole number.
    pub(super) fn reach(self, a: f64, b: f64) -> f64 {
        match self {
            Self::Add | Self::Subtract | Self::Distance => a + b,
            Self::Multiply => a * b,
            Self::Divide | Self::DivideDown => f64::INFINITY,
            Self::Min | Self::Max => a.max(b),
            _ => 1.0,
        }
    }
}

/// A kind of number that formulas are worked out in.
pub(super) trait Number: Copy {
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
            Operator::Divide | Operator::DivideDown => 0,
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
