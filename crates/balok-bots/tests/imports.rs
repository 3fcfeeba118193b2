//! The folders of this crate use each other one way only, so a reader can take them in order.

use std::path::Path;

const FOLDERS: [&str; 11] = [
    "greedy",
    "evaluator",
    "search",
    "fast",
    "survivor",
    "striker",
    "candidate",
    "method",
    "bot",
    "decision",
    "engine",
];

fn sources(folder: &Path) -> Vec<std::path::PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

#[test]
fn each_folder_uses_only_those_before_it() {
    for (place, folder) in FOLDERS.iter().enumerate() {
        for path in
            sources(&Path::new("src").join(folder)).iter().filter(|it| !it.ends_with("tests.rs"))
        {
            let text = std::fs::read_to_string(path).unwrap();
            let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
            for used in code.flat_map(|line| line.split("crate::").skip(1)) {
                let is_allowed =
                    FOLDERS[..=place].iter().chain(&["names"]).any(|it| used.starts_with(it));
                assert!(is_allowed, "{} uses crate::{used}", path.display());
            }
        }
    }
    assert_eq!(
        std::fs::read_dir("src").unwrap().filter(|it| it.as_ref().unwrap().path().is_dir()).count(),
        FOLDERS.len()
    );
}
