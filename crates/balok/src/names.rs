//! Names that tell bots apart.

use std::collections::HashSet;
use std::path::{Component, Path};

use balok_core::printable;

/// The same names, with a number after each that has come before, in capitals or not.
pub(crate) fn numbered(names: Vec<String>) -> Vec<String> {
    let given: HashSet<String> = names.iter().map(|name| name.to_lowercase()).collect();
    let mut taken = HashSet::new();
    let distinct = |name: String| {
        let others = (2..).map(|number| format!("{name} #{number}"));
        let others = others.filter(|other| !given.contains(&other.to_lowercase()));
        let free =
            [name.clone()].into_iter().chain(others).find(|it| taken.insert(it.to_lowercase()));
        free.expect("numbers do not run out")
    };
    names.into_iter().map(distinct).collect()
}

/// A name for each path, of just the parts in which they differ.
pub(crate) fn of_paths(paths: &[&Path]) -> Vec<String> {
    let shorts = differing(paths.iter().map(|path| parts(path, true)).collect());
    let longs = differing(paths.iter().map(|path| parts(path, false)).collect());
    let name =
        |(short, long): (&String, String)| match shorts.iter().filter(|&it| it == short).count() {
            1 => short.clone(),
            _ => long,
        };
    numbered(shorts.iter().zip(longs).map(name).collect())
}

fn parts(path: &Path, drops_the_ending: bool) -> Vec<String> {
    let whole = std::path::absolute(path).unwrap_or_else(|_| path.into());
    let whole = if drops_the_ending && !path.is_dir() { whole.with_extension("") } else { whole };
    let named = whole.components().filter(|it| matches!(it, Component::Normal(_)));
    named.map(|it| printable(&it.as_os_str().to_string_lossy())).collect()
}

/// Leaves out what all begin with, and then whatever is not needed at the end of each.
fn differing(mut paths: Vec<Vec<String>>) -> Vec<String> {
    while paths.iter().all(|it| it.len() > 1 && it[0] == paths[0][0]) && !paths.is_empty() {
        paths.iter_mut().for_each(|it| _ = it.remove(0));
    }
    let shortest = |own: &Vec<String>| {
        let is_its_own =
            |&length: &usize| paths.iter().filter(|it| it.starts_with(&own[..length])).count() == 1;
        own[..(1..own.len()).find(is_its_own).unwrap_or(own.len())].join("/")
    };
    paths.iter().map(shortest).collect()
}

#[test]
fn paths_give_short_names_that_never_collide() {
    let names = |paths: &str| of_paths(&Vec::from_iter(paths.split(' ').map(Path::new))).join(" ");
    assert_eq!(names("a/ani.py"), "ani");
    assert_eq!(names("k/ani/botku.py k/budi/src/Main.java k/cici.toml"), "ani budi cici");
    assert_eq!(names("k/ani/a.py k/ani/b.py k/budi/a.py"), "ani/a ani/b budi");
    assert_eq!(names("k/ani.py k/ani.toml k/Budi.c k/budi.c"), "ani.py ani.toml Budi budi #2");
    assert_eq!(names("a.py a.py"), "a.py a.py #2");
}
