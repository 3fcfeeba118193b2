//! The bot protocol, from both sides.

use assert_cmd::Command;
use serde_json::{Value, json};

use crate::support::Home;

fn start(queue: &[&str]) -> String {
    start_on(&["####.#####", "###...####", "...#......"], queue)
}

/// `rows` are from the floor up.
fn start_on(rows: &[&str], queue: &[&str]) -> String {
    let mut board = vec![vec![Value::Null; 10]; 40];
    for (y, row) in rows.iter().enumerate() {
        row.match_indices('#').for_each(|(x, _)| board[y][x] = json!("G"));
    }
    json!({ "type": "start", "hold": null, "queue": queue, "combo": 0, "back_to_back": false, "board": board }).to_string()
}

fn play(piece: &str, x: i32, y: i32) -> String {
    let location = json!({ "type": piece, "orientation": "north", "x": x, "y": y });
    json!({ "type": "play", "move": { "location": location, "spin": "none" } }).to_string()
}

/// The piece and the height of each suggestion's first move.
fn first_moves(lines: &[&str]) -> Value {
    let first =
        |answer: &Value| ["type", "y"].map(|key| answer["moves"][0]["location"][key].clone());
    json!(serve("--bot dt20", lines).0.iter().map(first).collect::<Vec<_>>())
}

/// What the bot answers after its `info`, and what it complains of.
fn serve(flags: &str, lines: &[&str]) -> (Vec<Value>, String) {
    let home = Home::new();
    let run = Command::from_std(home.command(&format!("tbp {flags}")))
        .write_stdin(lines.join("\n"))
        .assert()
        .success();
    let text = |bytes: &[u8]| String::from_utf8(bytes.to_vec()).unwrap();
    let mut answers: Vec<Value> = text(&run.get_output().stdout)
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!(answers.remove(0)["type"], "info");
    (answers, text(&run.get_output().stderr))
}

const SUGGEST: &str = r#"{"type":"suggest"}"#;

#[test]
fn it_suggests_follows_and_starts_again_at_any_time() {
    let spin = json!({ "location": { "type": "T", "orientation": "south", "x": 4, "y": 1 }, "spin": "full" });
    let play = json!({ "type": "play", "move": spin }).to_string();
    let new_piece = r#"{"type":"new_piece","piece":"I"}"#;
    let lines = [
        r#"{"type":"rules"}"#,
        &start(&["T"]),
        SUGGEST,
        &play,
        new_piece,
        SUGGEST,
        &start(&["O"]),
        SUGGEST,
        r#"{"type":"quit"}"#,
        SUGGEST,
    ];
    let (deed, place) = ("T-spin double", "rotation");
    for (flags, reason) in [("", deed), ("--nodes 500", deed), ("--bot priority", place)] {
        let (answers, complaints) = serve(flags, &lines);
        assert_eq!((answers.len(), &answers[0]["type"], &*complaints), (4, &json!("ready"), ""));
        assert_eq!(answers[1]["moves"][0], spin);
        assert!(answers[1]["move_info"]["extra"].as_str().unwrap().contains(reason));
        assert_eq!([2, 3].map(|at| &answers[at]["moves"][0]["location"]["type"]), ["I", "O"]);
    }
}

#[test]
fn it_reports_a_bad_line_and_goes_on() {
    let long = "x".repeat(3 << 20);
    let floating = r#"{"type":"play","move":{"location":{"type":"T","orientation":"north","x":4,"y":9},"spin":"none"}}"#;
    let lines = [
        SUGGEST,
        "{",
        r#"{"type":"later","x":1}"#,
        &long,
        &start(&["T"; 50]),
        floating,
        r#"{"type":"new_piece","piece":"Q"}"#,
        SUGGEST,
    ];
    let (answers, complaints) = serve("", &lines);
    assert_eq!((answers.len(), &answers[0]["moves"]), (2, &json!([])));
    assert_eq!(answers[1]["moves"][0]["location"]["type"], "T");
    let causes = ["line 2", "line 4 is over the limit", "rests on nothing", "line 7"];
    assert_eq!(
        complaints.lines().zip(causes).filter(|(line, cause)| line.contains(cause)).count(),
        4,
        "{complaints}"
    );
}

#[test]
fn a_bad_start_ends_the_game_before_it() {
    assert_eq!(serve("", &[&start(&["T"]), &start(&["Q"]), SUGGEST]).0[0]["moves"], json!([]));
}

#[test]
fn it_plays_on_in_the_hidden_rows_and_follows_there() {
    let start = start_on(&["#########."; 20], &["O"]);
    let new_piece = r#"{"type":"new_piece","piece":"O"}"#;
    let lines = [&start, SUGGEST, &play("O", 0, 20), new_piece, &play("O", 2, 20), SUGGEST];
    assert_eq!(first_moves(&lines), json!([["O", 20], [null, null]]));
    // The left is taken now, and the middle has to stay free.
    let (answers, _) = serve("", &[&start, &play("O", 0, 20), new_piece, SUGGEST]);
    assert_eq!(answers[0]["moves"][0]["location"]["x"], 7);
}

#[test]
fn it_holds_a_piece_that_has_no_room_to_enter() {
    let start = start_on(&["...#......"; 22], &["T", "O"]);
    assert_eq!(first_moves(&[&start, SUGGEST]), json!([["O", 0]]));
}

#[test]
fn a_full_row_stays_until_the_next_piece_locks() {
    let start = start_on(&["#########.", "##########"], &["O", "O"]);
    let lines = [&start, SUGGEST, &play("O", 8, 2), SUGGEST];
    assert_eq!(first_moves(&lines), json!([["O", 2], ["O", 1]]));
}

#[test]
fn it_suggests_nothing_once_it_has_lost_track_of_the_game() {
    for lost in [play("Z", 4, 5), play("T", 40, 0), r#"{"type":"play"}"#.into()] {
        let (answers, complaints) = serve("", &[&start(&["T", "O", "I"]), &lost, SUGGEST]);
        assert_eq!(answers[0]["moves"], json!([]));
        assert!(complaints.contains("until the next `start`"), "{complaints}");
    }
}

pub(crate) fn against(home: &Home, command: &str, flags: &str) -> Value {
    let output = home
        .command(&format!("match dt20 --json --think-ms 0 {flags}"))
        .arg(command)
        .output()
        .unwrap();
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"))
}

#[test]
fn a_bot_plays_the_same_games_through_the_protocol() {
    let home = Home::new();
    let outside = against(
        &home,
        &format!("'{}' tbp --bot dellacherie", env!("CARGO_BIN_EXE_balok")),
        "--games 2 --max-pieces 300",
    );
    assert_eq!(
        outside["results"],
        home.json("match dt20 dellacherie --games 2 --max-pieces 300")["results"]
    );
}
