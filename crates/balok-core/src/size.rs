//! The dimensions of a board.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::Message;

/// A board's width and height, from 4x4 to 32x60. It is written `WIDTHxHEIGHT`.
///
/// ```
/// let size: balok_core::Size = "10x20".parse()?;
/// assert_eq!((size.width(), size.height()), (10, 20));
/// assert!(balok_core::Size::new(3, 20).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Size {
    width: u8,
    height: u8,
}

/// Why some numbers or text are not a [`Size`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Message::from(self.clone()))]
#[non_exhaustive]
pub enum SizeError {
    /// The width is outside the limits.
    Width(usize),
    /// The height is outside the limits.
    Height(usize),
    /// The text is not two numbers around an `x`.
    Syntax,
}

impl From<SizeError> for Message {
    fn from(error: SizeError) -> Self {
        match error {
            SizeError::Width(width) => {
                Message::new("size-width", "a board is 4 to 32 columns wide, not {width}")
                    .with("width", width)
            }
            SizeError::Height(height) => {
                Message::new("size-height", "a board is 4 to 60 rows high, not {height}")
                    .with("height", height)
            }
            SizeError::Syntax => Message::new(
                "size-syntax",
                "write a size as WIDTHxHEIGHT, from 4x4 to 32x60, such as 10x20",
            ),
        }
    }
}

impl Size {
    /// 15 columns by 20 rows: the board of classic rules unless another is asked for.
    pub const CLASSIC: Self = Self { width: 15, height: 20 };
    /// 10 columns by 20 rows: the board of modern rules unless another is asked for.
    pub const MODERN: Self = Self { width: 10, height: 20 };
    /// The columns that a board can have.
    pub const WIDTHS: RangeInclusive<usize> = 4..=32;
    /// The rows that it can have.
    pub const HEIGHTS: RangeInclusive<usize> = 4..=60;

    /// Checks a width and a height against the limits.
    pub fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        if !Self::WIDTHS.contains(&width) {
            return Err(SizeError::Width(width));
        }
        if !Self::HEIGHTS.contains(&height) {
            return Err(SizeError::Height(height));
        }
        Ok(Self { width: width as u8, height: height as u8 })
    }

    /// The number of columns.
    #[inline]
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    #[inline]
    pub const fn height(self) -> usize {
        self.height as usize
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let (width, height) = text.split_once(['x', 'X', '×']).ok_or(SizeError::Syntax)?;
        let number = |part: &str| part.trim().parse().map_err(|_| SizeError::Syntax);
        Self::new(number(width)?, number(height)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn limits_are_inclusive() {
        assert_eq!("4x4".parse(), Size::new(4, 4));
        assert_eq!("32 X 60".parse::<Size>().unwrap().to_string(), "32x60");
        assert_eq!("33x20".parse::<Size>(), Err(SizeError::Width(33)));
        assert_eq!("10x3".parse::<Size>(), Err(SizeError::Height(3)));
        assert_eq!("10x-3".parse::<Size>(), Err(SizeError::Syntax));
    }
}
