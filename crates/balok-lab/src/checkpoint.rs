//! The state of long work as bytes: a line that names the kind, a version, the state, and a CRC-32.

use serde::Serialize;
use serde::de::DeserializeOwned;

const VERSION: u8 = 1;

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

fn heading(kind: &str) -> Vec<u8> {
    format!("balok-{kind}-checkpoint\n").into_bytes()
}

pub(crate) fn write(kind: &str, state: &impl Serialize) -> Vec<u8> {
    let mut bytes = heading(kind);
    bytes.push(VERSION);
    let mut bytes = postcard::to_extend(state, bytes).expect("a checkpoint is plain data");
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

pub(crate) fn read<T: DeserializeOwned>(kind: &str, bytes: &[u8]) -> Result<T, CheckpointError> {
    let rest = bytes.strip_prefix(&heading(kind)[..]).ok_or(CheckpointError::Foreign)?;
    let (state, checksum) = match rest.split_last_chunk() {
        Some(([VERSION, state @ ..], checksum)) => (state, checksum),
        Some(([version, ..], _)) if *version > VERSION => return Err(CheckpointError::Newer),
        _ => return Err(CheckpointError::Damaged("it is cut short")),
    };
    if crc32fast::hash(&bytes[..bytes.len() - 4]) != u32::from_le_bytes(*checksum) {
        return Err(CheckpointError::Damaged("it does not match its checksum"));
    }
    postcard::from_bytes(state).map_err(|_| CheckpointError::Damaged("its contents cannot be read"))
}
