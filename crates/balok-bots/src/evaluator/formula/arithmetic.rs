//! What a formula can do with numbers.
//!
//! Every operation gives a finite number. IEEE 754 defines each to the last bit, but for the power,
//! which is worked out in software. So every processor gives the same.

/// A result further from 0 than this is held at it. Whole numbers up to here are exact.
pub(super) const GREATEST: f64 = 1e15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    DivideDown,
    Power,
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
    pub(crate) const RAISING: &[(&str, Self)] = &[("**", Self::Power), ("^", Self::Power)];

    #[inline(always)]
    pub(crate) fn apply(self, a: f64, b: f64) -> f64 {
        let result = match self {
            Self::Add => a + b,
            Self::Subtract => a - b,
            Self::Multiply => a * b,
            Self::Divide | Self::DivideDown if b == 0.0 => 0.0,
            Self::Divide => a / b,
            Self::DivideDown => divided_down(a, b),
            Self::Power => power(a, b),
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
}

/// `a ** b`. Where there is no such number it is 0, as for a division by 0.
fn power(a: f64, b: f64) -> f64 {
    let result = libm::pow(a, b);
    if result.is_nan() || (a == 0.0 && b < 0.0) { 0.0 } else { result }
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
