//! A user's text stays text, wherever it is shown.

use crate::support::Home;

const WEIGHTS: &str = "[weights]\nholes = -4\nlanding_height = -1\n";

#[test]
fn a_name_is_no_formula_in_a_csv() {
    let home = Home::new();
    for name in ["=1+1", "+1", "-1", "@SUM(A1)", " =1"] {
        home.write("odd.toml", format!("name = {name:?}\n{WEIGHTS}"));
        let flags = "simulate --size 4x4 --games 1 --bot odd.toml";
        assert!(home.text(&format!("{flags} --csv")).contains(&format!("\n'{name},4x4,")));
        assert_eq!(home.json(flags)["results"][0]["bot"], name);
    }
}

#[test]
fn figures_are_well_formed_with_a_name_that_xml_forbids() {
    let home = Home::new();
    home.write("odd.toml", format!("name = \"a\\uFFFFb\"\n{WEIGHTS}"));
    for command in ["explain --piece T --svg -", "simulate --size 4x4 --plot -"] {
        let svg = home.text(&format!("{command} --bot odd.toml"));
        assert!(
            roxmltree::Document::parse(&svg).is_ok() && svg.contains("a\u{fffd}b"),
            "{command}"
        );
    }
}

/// Everything that a terminal would be sent.
fn on_a_terminal(home: &Home, arguments: &str) -> String {
    let output = home.command(arguments).env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR").output();
    let output = output.unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[cfg(unix)]
#[test]
fn the_name_of_a_file_sends_no_escape_codes() {
    let (home, name) = (Home::new(), "a\x1b]0;b\x07\u{9b}2J");
    home.write(&format!("{name}.toml"), WEIGHTS);
    home.write_bot(name, "exit 1");
    for command in [
        format!("simulate --size 4x4 --bot {name}.toml --bot dt10"),
        format!("explain --piece T --bot {name}.toml"),
        format!("match ./{name} {name}.toml --games 1"),
        format!("explain {name}.txt --piece T"),
        format!("train --size 4x4 --boards 100 --out {name}.model"),
    ] {
        let sent = on_a_terminal(&home, &command);
        assert!(
            sent.contains("a\u{fffd}]0;b\u{fffd}\u{fffd}2J") && !sent.contains(['\x07', '\u{9b}']),
            "{sent}"
        );
    }
}

#[test]
fn stored_scores_and_credits_send_no_escape_codes() {
    let home = Home::new();
    let scores = include_str!("../samples/scores-v1-modern.json");
    let with_codes = ["date", "size", "mode"].iter().fold(scores.to_owned(), |scores, key| {
        scores.replace(&format!(r#""{key}": ""#), &format!(r#""{key}": "\u001b[2J\u009b"#))
    });
    home.write("scores.json", with_codes);
    home.write("odd.toml", format!("credit = \"\\u001b[2J\\u009b\"\n{WEIGHTS}"));
    for command in ["scores", "scores --json", "bots odd.toml", "bots odd.toml --json"] {
        let sent = on_a_terminal(&home, command);
        assert!(
            sent.contains("[2J") && !sent.contains("\x1b[2J") && !sent.contains('\u{9b}'),
            "{sent}"
        );
    }
}
