//! Packing the engine for its journey to the browser.
//!
//! A static host compresses with gzip at best. With xz the engine is nearly a quarter smaller than
//! that, and the page unpacks it as it arrives.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::Result;
use lzma_rust2::{CheckType, XzOptions, XzWriter};

/// More than the engine's size. The page sets this much memory aside to unpack it.
const DICTIONARY: u32 = 2 << 20;

pub(crate) fn pack(from: &Path, to: &Path) -> Result<()> {
    let mut options = XzOptions::with_preset(6);
    options.lzma_options.dict_size = DICTIONARY;
    // Every decoder knows this checksum.
    options.set_check_sum_type(CheckType::Crc32);
    let mut writer = XzWriter::new(Vec::new(), options)?;
    writer.write_all(&fs::read(from)?)?;
    Ok(fs::write(to, writer.finish()?)?)
}
