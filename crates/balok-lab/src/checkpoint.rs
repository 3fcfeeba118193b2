//! The state of long work as bytes: a line that names the kind, a version, the state, and a CRC-32.

use serde::Serialize;
use serde::de::DeserializeOwned;

/// One kind of checkpoint, and the latest version of its format.
#[derive(Clone, Copy)]
pub(crate) struct Format {
    pub(crate) kind: &'static str,
    pub(crate) version: u8,
}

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

impl Format {
    fn heading(self) -> Vec<u8> {
        format!("balok-{}-checkpoint\n", self.kind).into_bytes()
    }

    pub(crate) fn write(self, state: &impl Serialize) -> Vec<u8> {
        let mut bytes = self.heading();
        bytes.push(self.version);
        let mut bytes = postcard::to_extend(state, bytes).expect("a checkpoint is plain data");
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// The version that wrote a checkpoint, and its state for [`decode`].
    pub(crate) fn open(self, bytes: &[u8]) -> Result<(u8, &[u8]), CheckpointError> {
        let rest = bytes.strip_prefix(&self.heading()[..]).ok_or(CheckpointError::Foreign)?;
        let Some((&[version @ 1..=u8::MAX, ref state @ ..], checksum)) = rest.split_last_chunk()
        else {
            return Err(CheckpointError::Damaged("it is cut short"));
        };
        if version > self.version {
            return Err(CheckpointError::Newer);
        }
        if crc32fast::hash(&bytes[..bytes.len() - 4]) != u32::from_le_bytes(*checksum) {
            return Err(CheckpointError::Damaged("it does not match its checksum"));
        }
        Ok((version, state))
    }
}

pub(crate) fn decode<T: DeserializeOwned>(state: &[u8]) -> Result<T, CheckpointError> {
    postcard::from_bytes(state).map_err(|_| CheckpointError::Damaged("its contents cannot be read"))
}
