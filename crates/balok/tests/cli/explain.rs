use serde_json::json;

use crate::support::{BOARD, Home};

fn home() -> Home {
    let home = Home::new();
    home.write("board.txt", BOARD);
    home
}

#[test]
fn json_has_the_promised_keys() {
    let answer = Home::new().json("explain --piece t --size 10x20");
    let top = ["width", "height", "piece", "bot", "choice"].map(|key| answer[key].clone());
    assert_eq!(json!(top), json!([10, 20, "T", "priority", 0]));
    assert_eq!(answer["candidates"].as_array().unwrap().len(), 34);
    let first = &answer["candidates"][0];
    assert_eq!(first["cells"], json!([[18, 1], [19, 0], [19, 1], [19, 2]]));
    assert_eq!(
        (&first["features"]["near_full"], &first["features"]["landing_height"]),
        (&json!(3), &json!(0.5))
    );
    assert_eq!(answer["candidates"][1]["lost"], json!({"by": "order"}));
    assert_eq!(answer["candidates"][8]["lost"]["priority"], "near_full");
    assert_eq!(answer["after"][19], "###.......");
}

#[test]
fn the_text_for_priorities_and_for_weights() {
    insta::assert_snapshot!("priority", home().text("explain board.txt --piece T --lang en"));
    insta::assert_snapshot!(
        "weights",
        home().text("explain board.txt --piece S --bot dellacherie --at 2,5 --lang en")
    );
    insta::assert_snapshot!("all_id", home().text("explain board.txt --piece O --all --lang id"));
}

#[test]
fn a_board_comes_from_standard_input_in_utf16() {
    let home = home();
    let bytes: Vec<u8> =
        format!("\u{feff}{BOARD}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let mut command = assert_cmd::Command::from_std(home.command("explain - --piece L --json"));
    command
        .write_stdin(bytes)
        .assert()
        .success()
        .stdout(home.text("explain board.txt --piece L --json"));
}

#[test]
fn a_lost_game_is_a_result() {
    let home = Home::new();
    home.write("top.txt", "#.#.\n".repeat(4));
    let answer = home.json("explain top.txt --size 4x4 --piece O --at 0,0");
    assert_eq!((&answer["choice"], &answer["candidates"]), (&json!(null), &json!([])));
    assert_eq!(answer["after"][0], "#.#.");
    assert!(
        home.text("explain top.txt --size 4x4 --piece O --svg lost.svg --lang en")
            .contains("fits nowhere")
    );
}

#[test]
fn the_figure_is_well_formed_whatever_the_bot_is_called() {
    let home = home();
    home.write("odd.toml", "name = \"<R&D>\"\npriorities = [\"depth\"]");
    home.text("explain board.txt --piece J --bot odd.toml --svg sweep.svg --lang en");
    let svg = home.read("sweep.svg");
    let figure = roxmltree::Document::parse(&svg).unwrap();
    let texts =
        || figure.descendants().filter(|node| node.is_text()).filter_map(|node| node.text());
    assert!(texts().any(|text| text.contains("<R&D>")));
    assert_eq!(
        texts()
            .filter(|text| text.trim().starts_with("Rotation ") && text.trim().len() == 10)
            .count(),
        4
    );
}
