//! Finding what each student has handed in.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::launch::{self, Runner};
use crate::files::{self, SMALL};

/// What a class has handed in.
#[derive(Default)]
pub(super) struct Submissions {
    /// Each gets a row. A folder among them holds no program.
    pub(super) entries: Vec<PathBuf>,
    /// The files in the folders that are no program, and no part of one.
    pub(super) passed_over: Vec<PathBuf>,
}

impl Submissions {
    /// A file that is named gets a row whatever it is. A folder gives the programs in it, at any depth.
    pub(super) fn among(paths: &[PathBuf], runners: &[Runner]) -> Self {
        let mut found = Self::default();
        for path in paths {
            if path.is_dir() {
                found.add_folder(path, runners)
            } else {
                found.entries.push(path.clone())
            }
        }
        found
    }

    fn add_folder(&mut self, folder: &Path, runners: &[Runner]) {
        // Editors, Python and macOS leave such files and folders behind.
        let is_litter =
            |name: &str| name.starts_with('.') || ["__pycache__", "__MACOSX"].contains(&name);
        let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
        let walk = walk.filter_entry(|it| !is_litter(&it.file_name().to_string_lossy()));
        let all: Vec<PathBuf> = walk.flatten().map(walkdir::DirEntry::into_path).collect();
        let (mut programs, others): (Vec<&PathBuf>, _) =
            all.iter().filter(|it| it.is_file()).partition(|it| launch::knows(it, runners));
        let parts: Vec<PathBuf> = programs.iter().flat_map(|it| parts_of(it)).collect();
        programs.retain(|it| !parts.contains(it));

        // Where each student has a folder, one that holds no program must not go unnoticed.
        let is_directly_in = |path: &Path| path.parent() == Some(folder);
        let is_by_student = !programs.iter().any(|it| is_directly_in(it));
        let is_empty_handed = |path: &PathBuf| {
            is_by_student
                && is_directly_in(path)
                && path.is_dir()
                && !programs.iter().any(|it| it.starts_with(path))
        };
        match programs.is_empty() {
            true => self.entries.push(folder.into()),
            false => self.entries.extend(
                all.iter().filter(|it| programs.contains(it) || is_empty_handed(it)).cloned(),
            ),
        }
        let is_a_header =
            |path: &&PathBuf| matches!(&*launch::ending(path), "h" | "hpp" | "class" | "o");
        self.passed_over.extend(others.into_iter().filter(|it| !is_a_header(it)).cloned());
    }
}

/// The source files beside a program that it uses, directly or not, and that are no programs themselves.
pub(super) fn parts_of(program: &Path) -> Vec<PathBuf> {
    let ending = launch::ending(program);
    let text_of = |path: &Path| files::read_text(path, SMALL).unwrap_or_default();
    if !["py", "java", "c", "cc", "cpp"].contains(&&*ending) {
        return Vec::new();
    }
    let beside = files::folder_of(program).read_dir().into_iter().flatten().flatten();
    let mut unused: Vec<PathBuf> =
        beside.map(|it| program.with_file_name(it.file_name())).collect();
    unused.retain(|it| it != program && it.is_file() && launch::ending(it) == ending);
    unused.sort();
    let (mut parts, mut to_read) = (Vec::new(), vec![text_of(program)]);
    while let Some(text) = to_read.pop() {
        for part in unused.extract_if(.., |it| uses(&text, it)) {
            let own = text_of(&part);
            if !uses(&own, program) && ending == "py" || ending != "py" && !has_a_main(&own) {
                to_read.push(own);
                parts.push(part);
            }
        }
    }
    parts
}

/// Whether a source names another: in an import, in an include, or in Java as a class.
fn uses(source: &str, other: &Path) -> bool {
    let (stem, is_java) = (other.file_stem().unwrap_or_default(), launch::ending(other) == "java");
    let may_name_it = |line: &&str| {
        is_java
            || ["import ", "from ", "#include"].iter().any(|it| line.trim_start().starts_with(it))
    };
    source.lines().filter(may_name_it).flat_map(words).any(|word| word == stem)
}

fn has_a_main(source: &str) -> bool {
    source.contains("main(") || source.contains("main (")
}

pub(super) fn words(source: &str) -> impl Iterator<Item = &str> {
    source.split(|it: char| !it.is_alphanumeric() && it != '_').filter(|word| !word.is_empty())
}
