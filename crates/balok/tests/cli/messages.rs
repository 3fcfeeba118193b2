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
    let others = ["web/locales", "requests/locales/diagnose", "requests/locales/report"];
    let others = others.map(|folder| format!("../balok-{folder}"));
    for folder in CRATES.map(|folder| format!("{folder}/locales")).iter().chain(&others) {
        let [english, indonesian] = ["en.ftl", "id.ftl"].map(|it| ids(&Path::new(folder).join(it)));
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

/// The names between braces, with or without Fluent's `$`.
fn blanks(text: &str) -> BTreeSet<&str> {
    let names = text.split('{').skip(1).filter_map(|rest| rest.split(['}', '-']).next());
    names
        .map(|name| name.trim().trim_start_matches('$'))
        .filter(|it| !it.starts_with('"'))
        .collect()
}

#[test]
fn every_fault_has_a_translation_with_the_same_blanks() {
    let translations = format!("\n{}", source_under(Path::new("../balok-coach/locales/faults")));
    let mut found = 0;
    for folder in std::fs::read_dir("..").unwrap() {
        let source = source_under(&folder.unwrap().path().join("src"));
        let code: Vec<_> = source.lines().filter(|line| !line.trim().starts_with("//")).collect();
        let code = code.join("\n").replace("\\\"", "'").replace("bad_input!(", "Message::new(");
        for call in code.split("Message::new(").skip(1) {
            let quoted: Vec<&str> = call.split('"').collect();
            let (name, english) = (quoted[1], quoted[3]);
            if name != "test" {
                let (_, rest) = translations.split_once(&format!("\n{name} =")).expect(name);
                let lines = rest.lines().enumerate();
                let own = lines.take_while(|(at, line)| {
                    *at == 0 || line.starts_with([' ', '}']) || line.is_empty()
                });
                let indonesian: String = own.map(|(_, line)| line).collect();
                assert_eq!(blanks(&indonesian), blanks(english), "{name}");
                found += 1;
            }
        }
    }
    let names = translations.lines().filter(|line| line.starts_with(char::is_alphabetic));
    assert_eq!(found, names.count(), "a translation is not used, or a name is used twice");
}
