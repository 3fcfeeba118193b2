//! The value of `--at`.

use std::str::FromStr;

use balok_core::Rotation;

#[derive(Clone, Copy, Debug)]
pub(super) struct Spot {
    pub(super) rotation: Rotation,
    pub(super) column: usize,
}

impl FromStr for Spot {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers = text.split(',').map(|part| part.trim().parse::<usize>().ok());
        match numbers.collect::<Option<Vec<_>>>().as_deref() {
            Some(&[turns @ 0..4, column]) => Ok(Self { rotation: Rotation::new(turns), column }),
            _ => Err("expected a rotation from 0 to 3 and a column from 0, such as 1,7"),
        }
    }
}
