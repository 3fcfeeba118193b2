//! Every message exists in both languages, and every one that the code names exists.

use std::collections::BTreeSet;
use std::path::Path;

use fluent_syntax::ast::Entry;

const CRATES: [&str; 2] = [".", "../balok-coach"];

fn ids(file: &Path) -> BTreeSet<String> {
    let resource = fluent_syntax::parser::parse(std::fs::read_to_string(file).unwrap()).unwrap();
    let id = |entry| {
        if let Entry::Message::<String>(message) = entry { Some(message.id.name) } else { None }
    };
    resource.body.into_iter().filter_map(id).collect()
}

fn source_under(folder: &Path) -> String {
    let entries = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries
        .map(|path| {
            if path.is_dir() { source_under(&path) } else { std::fs::read_to_string(path).unwrap() }
        })
        .collect()
}

#[test]
fn both_languages_have_the_same_messages() {
    for folder in CRATES.into_iter().chain(["../balok-web"]).map(Path::new) {
        let (english, indonesian) =
            (ids(&folder.join("locales/en.ftl")), ids(&folder.join("locales/id.ftl")));
        assert_eq!(english.symmetric_difference(&indonesian).collect::<Vec<_>>(), [""; 0]);
    }
}

#[test]
fn the_code_names_no_missing_message() {
    for folder in CRATES.map(Path::new) {
        let known = ids(&folder.join("locales/en.ftl"));
        let source: String = source_under(&folder.join("src")).split_whitespace().collect();
        let calls = ["words,\"", ".say(\"", "bar(\""]
            .into_iter()
            .flat_map(|call| source.split(call).skip(1));
        let named: Vec<&str> = calls.filter_map(|rest| rest.split('"').next()).collect();
        let missing: Vec<_> =
            named.iter().filter(|id| !known.contains(**id) && **id != "id").collect();
        assert!(named.len() > 10 && missing.is_empty(), "{missing:?}");
    }
}
