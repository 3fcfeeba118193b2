//! All that a tuning run knows, which is what its checkpoint holds.

use balok_core::formats::Envelope;
use balok_core::{Rules, Size};
use serde::{Deserialize, Serialize};

use super::distribution::{Distribution, Point};
use crate::{CheckpointError, checkpoint};

/// Version 3 is version 2 and then the text of the rules. Plain classic rules need none.
const CHECKPOINT: Envelope = checkpoint::envelope(FORMAT, 3);
const OF_PLAIN_RULES: Envelope = checkpoint::envelope(FORMAT, 2);
const FORMAT: &str = "balok-tune-checkpoint\n";

#[derive(Deserialize, Serialize)]
pub(super) struct State {
    pub(super) size: (usize, usize),
    pub(super) seed: u64,
    pub(super) work: u64,
    pub(super) practice_height: usize,
    pub(super) distribution: Distribution,
    /// Each generation's height and lines, and the centre after it.
    pub(super) history: Vec<((usize, f64), Point)>,
    /// The file of the bot that it began with, unless it began from zero.
    pub(super) start: Option<String>,
    #[serde(skip)]
    pub(super) rule_set: Option<Rules>,
}

/// Version 1 always had nine features, and began from zero.
#[derive(Deserialize)]
struct Version1 {
    size: (usize, usize),
    seed: u64,
    work: u64,
    practice_height: usize,
    centre: [f64; 9],
    covariance: [[f64; 9]; 9],
    history: Vec<((usize, f64), [f64; 9])>,
}

impl From<Version1> for State {
    fn from(old: Version1) -> Self {
        let (centre, covariance) = (old.centre.into(), old.covariance.map(Vec::from).into());
        Self {
            size: old.size,
            seed: old.seed,
            work: old.work,
            practice_height: old.practice_height,
            distribution: Distribution { centre, covariance },
            history: old.history.into_iter().map(|(made, centre)| (made, centre.into())).collect(),
            start: None,
            rule_set: None,
        }
    }
}

impl State {
    pub(super) fn read(bytes: &[u8]) -> Result<Self, CheckpointError> {
        let state: Self = match CHECKPOINT.open(bytes)? {
            (1, contents) => checkpoint::decode::<Version1>(contents)?.into(),
            (2, contents) => checkpoint::decode(contents)?,
            (_, contents) => {
                let (state, text): (Self, String) = checkpoint::decode(contents)?;
                let rules = text.parse().ok().filter(|it: &Rules| it.drops_only());
                let rules = rules.ok_or(CheckpointError::Damaged("its rules cannot be read"))?;
                Self { rule_set: Some(rules), ..state }
            }
        };
        let (width, height) = state.size;
        match Size::new(width, height).and(Size::new(width, state.practice_height)) {
            Ok(_) => Ok(state),
            Err(_) => Err(CheckpointError::Damaged("its size is outside the limits")),
        }
    }

    pub(super) fn write(&self) -> Vec<u8> {
        match self.rule_set {
            Some(rules) => CHECKPOINT.seal(&checkpoint::encode(&(self, rules.to_string()))),
            None => OF_PLAIN_RULES.seal(&checkpoint::encode(self)),
        }
    }

    pub(super) fn is_sound(&self, dimensions: usize) -> bool {
        let is_sound = |((_, lines), centre): &((usize, f64), Point)| {
            lines.is_finite() && centre.len() == dimensions && centre.iter().all(|w| w.abs() <= 1.0)
        };
        self.distribution.is_sound(dimensions) && self.history.iter().all(is_sound)
    }
}
