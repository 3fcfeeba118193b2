//! The state of long work as bytes, in postcard's format.

use balok_core::formats::{Envelope, EnvelopeError};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Why some bytes are not a checkpoint that work can resume from.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CheckpointError {
    /// It is some other kind of file, or the checkpoint of other work.
    #[error("this is not a checkpoint of this command")]
    Foreign,
    /// A later release wrote it.
    #[error("this checkpoint needs a newer Balok")]
    Newer,
    /// It is such a checkpoint, with this fault.
    #[error("this checkpoint is damaged: {0}")]
    Damaged(&'static str),
}

impl From<EnvelopeError> for CheckpointError {
    fn from(cause: EnvelopeError) -> Self {
        match cause {
            EnvelopeError::Foreign => Self::Foreign,
            EnvelopeError::Newer(_) => Self::Newer,
            EnvelopeError::Damaged(fault) => Self::Damaged(fault),
        }
    }
}

/// One kind of checkpoint, by its first line and its latest version.
pub(crate) const fn envelope(heading: &'static str, version: u32) -> Envelope {
    Envelope::new(heading, version, 1)
}

pub(crate) fn encode(state: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(state).expect("a checkpoint is plain data")
}

pub(crate) fn decode<T: DeserializeOwned>(state: &[u8]) -> Result<T, CheckpointError> {
    postcard::from_bytes(state).map_err(|_| CheckpointError::Damaged("its contents cannot be read"))
}
