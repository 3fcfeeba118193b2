//! No flag is ignored without a word.

use crate::support::Home;

#[test]
fn a_flag_that_changes_nothing_gets_a_note_and_the_command_still_works() {
    let home = Home::new();
    home.write("pieces.txt", "IOT");
    let modern = "simulate --rules modern --games 1 --max-pieces 2";
    for (command, flag) in [
        ("simulate --pieces pieces.txt", "--games 5"),
        ("simulate --pieces pieces.txt", "--seed 5"),
        ("simulate --pieces pieces.txt", "--threads 1"),
        ("simulate --games 1", "--nodes 5"),
        ("simulate --games 1", "--think-ms 5"),
        ("simulate --games 1 --size 6x6 --bot striker", "--nodes 5"),
        ("simulate --games 1", "--seconds 5"),
        ("simulate --games 1", "--work 5"),
        ("simulate --games 1", "--danger shape"),
        (modern, "--kernel auto"),
        (modern, "--timeout-ms 5"),
        ("match dt10 dt20 --games 1 --max-pieces 2", "--nodes 5"),
        ("tbp", "--timeout-ms 5"),
        ("explain --piece T", "--nodes 5"),
        ("explain --piece T", "--seed 5"),
        ("explain --piece T --json", "--all"),
        ("explain --piece T --size 10x20 --fumen", "--at 0,0"),
        ("explain --piece T --rules modern --bot dt20", "--next SZ"),
        ("man", "--lang=id"),
    ] {
        let name = flag.split([' ', '=']).next().unwrap();
        assert!(!home.notes(command).contains(name), "{command}");
        let notes = home.notes(&format!("{command} {flag}"));
        assert!(notes.contains(&format!("note: {name} ")), "{command} {flag}: {notes}");
    }
    assert_eq!(home.notes(&format!("{modern} --nodes 50")), "");
}

#[test]
fn a_name_that_promises_another_format_gets_a_note() {
    let home = Home::new();
    assert!(home.notes("explain --piece L --svg l.PNG").contains("as SVG, and not as PNG"));
    assert!(home.notes("simulate --games 1 --csv a.xlsx").contains("as CSV, and not as XLSX"));
    assert_eq!(home.notes("simulate --games 1 --csv a.txt --plot a.svg"), "");
}

#[test]
fn an_error_names_the_flag_at_fault() {
    let home = Home::new();
    assert!(home.fails(2, "play --rules modern --size 10x60").starts_with("error: --size:"));
    assert!(home.fails(2, "play --rules modern --level 60").starts_with("error: --level:"));
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_flag_the_locale_picks_the_language() {
    let home = Home::new();
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_balok"));
    command.arg("scores").env("BALOK_HOME", home.path("")).env_remove("LANGUAGE");
    let printed = command.env("LC_ALL", "id_ID.UTF-8").output().unwrap().stdout;
    assert_eq!(String::from_utf8(printed).unwrap(), home.text("scores --lang id"));
    assert_ne!(home.text("scores"), home.text("scores --lang id"));
}
