//! TETR.IO's rules and replays, from the command line.

use serde_json::{Value, json};

use crate::support::Home;

const MATCH: &str = include_str!("../../../balok-core/tests/cases/tetrio/match.ttrm");

fn with_match(text: &str) -> Home {
    let home = Home::new();
    home.write("m.ttrm", text);
    home
}

fn refusal(home: &Home, arguments: &str) -> String {
    let output = home.command(arguments).output().unwrap();
    assert_eq!(output.status.code(), Some(2), "{arguments}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_match_is_listed_saved_and_reviewed() {
    let home = with_match(MATCH);
    let listed = home.json("import m.ttrm --out games");
    let budi = &listed["rounds"][0][1];
    assert_eq!(
        json!(["player", "pieces", "lines", "attack", "agrees", "won"].map(|key| &budi[key])),
        json!(["budi", 14, 4, 4, true, false])
    );
    let review = home.json("review m.ttrm --round 1 --player BUDI --rules tetrio");
    // A saved game has neither the player's name nor the opponent.
    let unnamed = review
        .to_string()
        .replace("The move by budi", "Your move")
        .replace("the move by budi", "your move");
    let mut unnamed: Value = serde_json::from_str(&unnamed).unwrap();
    assert_eq!(
        json!([unnamed["player"].take(), unnamed["opponent"].take()]),
        json!(["budi", "ani"])
    );
    for played in unnamed["moves"].as_array_mut().unwrap() {
        assert!(played["opponent_board"].take().is_array());
    }
    assert_eq!(unnamed, home.json(&format!("review {}", budi["file"].as_str().unwrap())));
    assert!(!review.to_string().contains("our move"));
    assert!(review["moves"].as_array().unwrap().iter().any(|it| it["incoming"] == 4));
    assert!(home.text("review m.ttrm").contains("2  budi"));
    assert_eq!(home.json("review m.ttrm --round 2")["rounds"][0][1]["player"], "ani");
}

#[test]
fn importing_again_loses_no_file() {
    let home = with_match(MATCH);
    home.text("import m.ttrm --out games");
    home.text("import m.ttrm --out games");
    home.write("games/m-round02-2-ani.json", "mine");
    assert!(refusal(&home, "import m.ttrm --out games").contains("there already"));
    assert_eq!(home.read("games/m-round02-2-ani.json"), "mine");
}

#[test]
fn a_game_that_differs_from_its_totals_is_neither_reviewed_nor_saved() {
    let home = with_match(&MATCH.replace(r#""piecesplaced":14"#, r#""piecesplaced":15"#));
    let budi = &home.json("import m.ttrm --out games")["rounds"][0][1];
    assert_eq!(json!([budi["agrees"], budi["pieces"], budi["file"]]), json!([false, 14, null]));
    assert_eq!(home.path("games").read_dir().unwrap().count(), 3);
    assert!(home.notes("import m.ttrm").contains("round 1, budi"));
    assert!(
        refusal(&home, "review m.ttrm --round 1 --player budi --json")
            .contains("records pieces 15")
    );
}

#[test]
fn a_players_name_stays_text() {
    let home = with_match(&MATCH.replace("budi", r"../\u001b[2J$(x)"));
    assert!(!home.text("import m.ttrm --out games").contains('\x1b'));
    assert!(home.path("games/m-round01-2-___2J__x_.json").exists());
}

#[test]
fn slips_are_named() {
    let home = with_match(MATCH);
    home.write("cut.ttrm", &MATCH[..5000]);
    home.write("page.ttrm", "<html>");
    for (arguments, cause) in [
        ("review m.ttrm --round 3", "the rounds are 1 to 2"),
        ("review m.ttrm --player citra", "choose from ani, budi"),
        ("review m.ttrm --fumen", "has 4 games"),
        ("review m.ttrm --rules modern", "was played by tetrio rules"),
        ("import cut.ttrm", "cut short"),
        ("import cut.ttrm --lang id", "terpotong"),
        ("review page.ttrm", "not a TETR.IO replay"),
    ] {
        assert!(refusal(&home, arguments).contains(cause), "{arguments}");
    }
}

#[test]
fn explain_names_an_all_spin_and_counts_the_surge() {
    let home = Home::new();
    home.write("slot.txt", "####..####\n###..####.");
    let explained =
        home.json("explain slot.txt --rules tetrio --piece S --next O --chain 5 --nodes 500");
    let find = |spin: &str, lines: u64| -> Value {
        let all = explained["candidates"].as_array().unwrap();
        let found = all.iter().find(|it| it["spin"] == spin && it["lines"] == lines).unwrap();
        json!([found["attack"], found["chain"], found["surge"]])
    };
    assert_eq!([find("mini", 1), find("none", 1)], [json!([1, 6, 0]), json!([5, 0, 5])]);
    home.write("eager.toml", "[aspects]\nminis = 5");
    assert!(
        home.text("explain slot.txt --rules tetrio --piece S --bot eager.toml").contains("S-spin")
    );
}

#[test]
fn the_striker_has_weights_for_each_rule_set() {
    let home = Home::new();
    home.write("modern.toml", home.text("bots striker"));
    home.write("tetrio.toml", home.text("bots striker --rules tetrio"));
    let sent = |bot: &str| {
        let flags = "--rules tetrio --games 1 --max-pieces 80 --nodes 1000";
        home.json(&format!("simulate {flags} --bot {bot}"))["results"][0]["attack"].clone()
    };
    assert_eq!(sent("striker"), sent("tetrio.toml"));
    assert_ne!(sent("striker"), sent("modern.toml"));
}

#[test]
fn a_served_bot_is_told_of_the_garbage_on_its_way() {
    let home = Home::new();
    let flags = "--rules tetrio,dig_bonus=no --nodes 1000";
    let served = format!("'{}' tbp {flags}", env!("CARGO_BIN_EXE_balok"));
    let results = |other: &str| -> Value {
        let mut command =
            home.command(&format!("match striker {flags} --games 1 --max-pieces 90 --json"));
        let output = command.arg(other).output().unwrap();
        serde_json::from_slice::<Value>(&output.stdout).unwrap()["results"].clone()
    };
    assert_eq!(results(&served), results("striker"));
}
