//! What a formula can do with numbers.
//!
//! Every operation gives a finite number. They are all ones that IEEE 754 defines to the last bit, so
//! every processor gives the same.

/// A result further from 0 than this is held at it. Whole numbers up to here are exact.
pub(crate) const GREATEST: f64 = 1e15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    DivideDown,
    Less,
    AtMost,
    More,
    AtLeast,
    Equal,
    Unequal,
    Min,
    Max,
    /// How far apart two numbers are. `abs(x)` is the distance of `x` from 0.
    Distance,
}

impl Operator {
    // A sign stands before any that it begins with. Word processors make the last of each list.
    pub(crate) const COMPARING: &[(&str, Self)] = &[
        ("<=", Self::AtMost),
        (">=", Self::AtLeast),
        ("<", Self::Less),
        (">", Self::More),
        ("==", Self::Equal),
        ("!=", Self::Unequal),
        ("≤", Self::AtMost),
        ("≥", Self::AtLeast),
    ];
    pub(crate) const ADDING: &[(&str, Self)] =
        &[("+", Self::Add), ("-", Self::Subtract), ("−", Self::Subtract), ("–", Self::Subtract)];
    pub(crate) const MULTIPLYING: &[(&str, Self)] = &[
        ("*", Self::Multiply),
        ("//", Self::DivideDown),
        ("/", Self::Divide),
        ("×", Self::Multiply),
    ];

    #[inline(always)]
    pub(crate) fn apply(self, a: f64, b: f64) -> f64 {
        let result = match self {
            Self::Add => a + b,
            Self::Subtract => a - b,
            Self::Multiply => a * b,
            Self::Divide | Self::DivideDown if b == 0.0 => 0.0,
            Self::Divide => a / b,
            Self::DivideDown => divided_down(a, b),
            Self::Less => (a < b).into(),
            Self::AtMost => (a <= b).into(),
            Self::More => (a > b).into(),
            Self::AtLeast => (a >= b).into(),
            Self::Equal => (a == b).into(),
            Self::Unequal => (a != b).into(),
            Self::Min => a.min(b),
            Self::Max => a.max(b),
            Self::Distance => (a - b).abs(),
        };
        // Adding zero turns -0 into 0.
        result.clamp(-GREATEST, GREATEST) + 0.0
    }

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

/// `a // b`. The nearest number to 0.1 is a little more than a tenth, so `1 // 0.1` is 9, though `1 / 0.1`
/// rounds up to 10. What is left over shows when that has happened.
#[inline(always)]
fn divided_down(a: f64, b: f64) -> f64 {
    let quotient = (a / b).floor();
    let left_over = quotient.mul_add(-b, a);
    let is_one_too_many = left_over != 0.0 && (left_over < 0.0) != (b < 0.0);
    quotient - f64::from(is_one_too_many)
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
