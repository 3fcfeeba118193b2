//! A folder of figures that is written again and again, among files that are the user's.
//!
//! A name proves nothing about who made a file. So the folder has a record of each file that Balok
//! wrote, with its checksum, and only a file that still matches it is replaced or removed.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::{
    SMALL, cannot_write, check_distinct, is_standard_stream, read_bytes, replace_atomically,
};
use crate::failure::refusal;
use crate::print;
use crate::words::{Words, say};

const RECORD_NAME: &str = ".balok-figures.json";
const VERSION: u32 = 1;

/// No figure has so many mebibytes.
const LARGEST_FILE: u64 = 64;

/// Names of files, each with the CRC-32 of its contents.
type Checksums = BTreeSet<(String, u32)>;

#[derive(Deserialize, Serialize)]
struct Record {
    version: u32,
    files: Checksums,
}

/// Files that are to take the place of those that Balok last wrote to a folder.
pub(crate) struct FolderUpdate<'a> {
    folder: &'a Path,
    files: Vec<(String, Vec<u8>)>,
    /// Whether an old file stays if no new one has its name.
    keeps_the_rest: bool,
}

impl<'a> FolderUpdate<'a> {
    /// Refuses what cannot be a folder, before any work is done.
    pub(crate) fn check(folder: &Path, words: &Words) -> Result<()> {
        match is_standard_stream(folder) || (folder.exists() && !folder.is_dir()) {
            true => Err(refusal(say!(words, "folder-expected", folder = folder.display()))),
            false => Ok(()),
        }
    }

    pub(crate) fn new(folder: &'a Path) -> Self {
        Self { folder, files: Vec::new(), keeps_the_rest: false }
    }

    /// One that removes nothing.
    pub(crate) fn beside_the_old(folder: &'a Path) -> Self {
        Self { keeps_the_rest: true, ..Self::new(folder) }
    }

    pub(crate) fn add(&mut self, name: String, contents: Vec<u8>) {
        self.files.push((name, contents));
    }

    /// Makes the folder if need be. No file is touched if one in the way is not Balok's, or is among
    /// those to be `spared`.
    pub(crate) fn apply(self, spared: &[&Path], words: &Words) -> Result<()> {
        fs::create_dir_all(self.folder).with_context(|| cannot_write(self.folder))?;
        let record = self.folder.join(RECORD_NAME);
        let old = read_record(&record).ok_or_else(|| in_the_way(&record, words))?;
        let checksum =
            |(name, contents): &(String, Vec<u8>)| (name.clone(), crc32fast::hash(contents));
        let mut new: Checksums = self.files.iter().map(checksum).collect();

        // 1. Decide everything. A file with just the contents that it is to get loses nothing.
        let known: Checksums = old.union(&new).cloned().collect();
        let targets: Vec<PathBuf> = new.iter().map(|(name, _)| self.folder.join(name)).collect();
        if let Some(taken) = targets.iter().find(|it| is_there(it) && !is_listed(it, &known)) {
            return Err(in_the_way(taken, words));
        }
        if self.keeps_the_rest {
            let is_replaced = |name: &String| self.files.iter().any(|(own, _)| own == name);
            new.extend(old.iter().filter(|(name, _)| !is_replaced(name)).cloned());
        }
        let (stale, changed): (Vec<PathBuf>, Vec<PathBuf>) =
            self.left_over(&old, &new)?.into_iter().partition(|path| is_listed(path, &old));
        let touched = || targets.iter().chain(&stale).chain([&record]).map(PathBuf::as_path);
        for &path in spared {
            check_distinct([], [path].into_iter().chain(touched()))?;
        }

        // 2. Change the folder. Meanwhile both sets are on record, so a run that is cut short leaves
        // no file that the next would take for the user's.
        write_record(&record, known)?;
        for path in &stale {
            fs::remove_file(path).with_context(|| format!("cannot remove {}", path.display()))?;
        }
        for (name, contents) in &self.files {
            replace_atomically(&self.folder.join(name), contents)?;
        }
        write_record(&record, new)?;
        for path in changed {
            print::note(say!(words, "folder-changed-file", file = path.display()));
        }
        Ok(())
    }

    /// The files with a name from the old set that the new one lacks. They are looked for in the
    /// folder, so that no name in a record can lead out of it.
    fn left_over(&self, old: &Checksums, new: &Checksums) -> Result<BTreeSet<PathBuf>> {
        let mut paths = BTreeSet::new();
        for entry in fs::read_dir(self.folder).with_context(|| cannot_write(self.folder))? {
            let entry = entry.with_context(|| cannot_write(self.folder))?;
            let is_in = |set: &Checksums| set.iter().any(|(name, _)| entry.file_name() == **name);
            if is_in(old) && !is_in(new) {
                paths.insert(entry.path());
            }
        }
        Ok(paths)
    }
}

/// `None` if something else has the record's name.
fn read_record(path: &Path) -> Option<Checksums> {
    if !is_there(path) {
        return Some(Checksums::new());
    }
    let record: Record = serde_json::from_slice(&plain_file(path, SMALL)?).ok()?;
    (record.version == VERSION).then_some(record.files)
}

fn write_record(path: &Path, files: Checksums) -> Result<()> {
    replace_atomically(path, &serde_json::to_vec(&Record { version: VERSION, files })?)
}

/// Even a link that leads nowhere is.
fn is_there(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

fn is_listed(path: &Path, checksums: &Checksums) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    plain_file(path, LARGEST_FILE)
        .is_some_and(|it| checksums.contains(&(name, crc32fast::hash(&it))))
}

/// The contents of a file, unless it is a link, a pipe or the like, which Balok never makes.
fn plain_file(path: &Path, mebibytes: u64) -> Option<Vec<u8>> {
    path.symlink_metadata().ok()?.is_file().then(|| read_bytes(path, mebibytes).ok())?
}

fn in_the_way(path: &Path, words: &Words) -> anyhow::Error {
    refusal(say!(words, "folder-in-the-way", file = path.display()))
}
