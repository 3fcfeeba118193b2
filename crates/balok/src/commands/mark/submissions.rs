//! Finding what each student has handed in.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::launch::{self, Runner};
use super::sources::{ending, parts_of};

/// What tools leave among a student's files, besides hidden ones.
const LITTER: [&str; 7] =
    ["__pycache__", "__MACOSX", "venv", "node_modules", "target", "pyproject.toml", "Cargo.toml"];

/// What a class has handed in.
#[derive(Default)]
pub(super) struct Submissions {
    /// Each gets a row. A folder among them holds no program.
    pub(super) entries: Vec<PathBuf>,
    /// The files in the folders that are no program.
    pub(super) passed_over: Vec<PathBuf>,
    /// Those that are only a part of one.
    pub(super) parts: Vec<PathBuf>,
}

impl Submissions {
    /// A file that is named gets a row whatever it is. A folder gives the programs in it, at any depth,
    /// but for the run's own `outputs`.
    pub(super) fn among(paths: &[PathBuf], runners: &[Runner], outputs: &[&Path]) -> Self {
        let mut found = Self::default();
        for path in paths {
            if path.is_dir() {
                found.add_folder(path, runners, outputs)
            } else {
                found.entries.push(path.clone())
            }
        }
        found
    }

    fn add_folder(&mut self, folder: &Path, runners: &[Runner], outputs: &[&Path]) {
        let is_wanted = |entry: &DirEntry| {
            let name = entry.file_name().to_string_lossy();
            let is_a_test = name.starts_with("test_") && name.ends_with(".py");
            let is_ours = outputs.iter().any(|it| {
                it.exists() && it.canonicalize().ok() == entry.path().canonicalize().ok()
            });
            !(name.starts_with('.') || LITTER.contains(&&*name) || is_a_test || is_ours)
        };
        let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
        let all: Vec<PathBuf> =
            walk.filter_entry(is_wanted).flatten().map(DirEntry::into_path).collect();
        let (mut programs, others): (Vec<&PathBuf>, _) =
            all.iter().filter(|it| it.is_file()).partition(|it| launch::knows(it, runners));
        let parts: Vec<PathBuf> = programs.iter().flat_map(|it| parts_of(it)).collect();
        self.parts.extend(programs.extract_if(.., |it| parts.contains(it)).cloned());

        // A student whose folder holds no program must not go unnoticed.
        let is_empty_handed = |path: &PathBuf| {
            path.parent() == Some(folder)
                && path.is_dir()
                && !programs.iter().any(|it| it.starts_with(path))
        };
        match programs.is_empty() {
            true => self.entries.push(folder.into()),
            false => self.entries.extend(
                all.iter().filter(|it| programs.contains(it) || is_empty_handed(it)).cloned(),
            ),
        }
        let is_a_header = |path: &&PathBuf| matches!(&*ending(path), "h" | "hpp" | "class" | "o");
        self.passed_over.extend(others.into_iter().filter(|it| !is_a_header(it)).cloned());
    }
}
