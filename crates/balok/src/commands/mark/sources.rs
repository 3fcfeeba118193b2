//! What can be told of a program from its text.

use std::path::{Path, PathBuf};

use crate::files::{self, SMALL};

pub(super) fn ending(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// The source files beside a program that it uses, directly or not, and that are no programs themselves.
pub(super) fn parts_of(program: &Path) -> Vec<PathBuf> {
    let language = ending(program);
    // What only a file that is to be run has.
    let signs: &[&str] = match &*language {
        "py" => &["stdin", "input("],
        "java" | "c" | "cc" | "cpp" => &["main(", "main ("],
        _ => return Vec::new(),
    };
    let text_of = |path: &Path| files::read_text(path, SMALL).unwrap_or_default();
    let beside = files::folder_of(program).read_dir().into_iter().flatten().flatten();
    let mut unused: Vec<PathBuf> =
        beside.map(|it| program.with_file_name(it.file_name())).collect();
    unused.retain(|it| it != program && it.is_file() && ending(it) == language);
    unused.sort();
    let (mut parts, mut to_read) = (Vec::new(), vec![text_of(program)]);
    while let Some(text) = to_read.pop() {
        for part in unused.extract_if(.., |it| uses(&text, it)) {
            let own = text_of(&part);
            if !signs.iter().any(|sign| own.contains(sign)) {
                to_read.push(own);
                parts.push(part);
            }
        }
    }
    parts
}

/// Whether a source names another: in an import, in an include, or in Java as a class.
fn uses(source: &str, other: &Path) -> bool {
    let (stem, is_java) = (other.file_stem().unwrap_or_default(), ending(other) == "java");
    let may_name_it = |line: &&str| {
        is_java
            || ["import ", "from ", "#include"].iter().any(|it| line.trim_start().starts_with(it))
    };
    code(source).filter(may_name_it).flat_map(words).any(|word| word == stem)
}

/// The lines, without the usual comments of C and Java.
fn code(source: &str) -> impl Iterator<Item = &str> {
    let lines = source.lines().filter(|line| !line.trim_start().starts_with(['*', '/']));
    lines.filter_map(|line| line.split("//").next())
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|it: char| !it.is_alphanumeric() && it != '_').filter(|word| !word.is_empty())
}

/// The name that Java wants for a file: that of its public class. A student's is often named for the student.
pub(super) fn java_name(path: &Path, source: &str) -> String {
    let words: Vec<&str> =
        code(source).flat_map(words).filter(|it| !["final", "abstract"].contains(it)).collect();
    let public: Vec<&str> =
        words.windows(3).filter(|it| it[..2] == ["public", "class"]).map(|it| it[2]).collect();
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    format!(
        "{}.java",
        public.first().filter(|_| !public.contains(&&*stem)).copied().unwrap_or(&stem)
    )
}
