use serde_json::{Value, json};

use crate::support::Home;

fn totals(answer: &Value) -> Value {
    json!(
        ["games", "capped", "pieces", "lines", "mean_lines", "std_error"]
            .map(|key| &answer["results"][0][key])
    )
}

#[test]
fn the_default_is_the_priority_bot_on_15x20() {
    let answer = Home::new().json("simulate");
    let result = &answer["results"][0];
    assert_eq!(
        json!([answer["width"], result["bot"], result["games"], result["capped"]]),
        json!([15, "priority", 1000, 0])
    );
    // A separate implementation measured 85.8 with a standard error of 2.2.
    assert!((result["mean_lines"].as_f64().unwrap() - 85.8).abs() < 7.0, "{result}");
}

#[test]
fn kernels_and_threads_agree_and_seeds_do_not() {
    let run = |flags| {
        totals(&Home::new().json(&format!("simulate --bot dt20 --size 6x8 --games 40 {flags}")))
    };
    assert_eq!(run("--threads 1"), run("--threads 3 --kernel reference"));
    assert_ne!(run("--seed 0"), run("--seed 1"));
}

#[test]
fn the_parts_of_a_job_array_join_into_the_whole() {
    let home = Home::new();
    let rows = |flags| {
        home.text(&format!("simulate --size 6x8 --bot priority --bot bcts --seed 9 {flags} --csv"))
    };
    let second = rows("--first-game 30 --games 70");
    let joined = rows("--games 30") + second.split_once('\n').unwrap().1;
    assert_eq!(joined, rows("--games 100"));
    assert_eq!(joined.lines().count(), 201);
    assert!(joined.starts_with(
        "bot,size,seed,game,pieces,lines,capped,randomizer,preview\npriority,6x8,9,0,"
    ));
}

#[test]
fn capped_games_make_the_mean_a_lower_bound() {
    let (home, flags) = (Home::new(), "simulate --bot dt20 --games 3 --max-pieces 500");
    let result = &home.json(flags)["results"][0];
    assert_eq!((&result["capped"], &result["pieces"]), (&json!(3), &json!(1500)));
    assert!(result["interval"].is_null());
    assert!(home.text(&format!("{flags} --lang en")).contains("its mean is a lower bound"));
}

#[test]
fn given_pieces_are_one_game() {
    let home = Home::new();
    home.write("pieces.txt", "i i\r\no\n");
    let result = &home.json("simulate --size 4x4 --pieces pieces.txt")["results"][0];
    assert_eq!(
        json!([result["games"], result["pieces"], result["lines"], result["capped"]]),
        json!([1, 3, 2, 1])
    );
    assert_eq!(result["final_board"], json!(["....", "....", "##..", "##.."]));
}

#[test]
fn bots_are_compared_and_plotted() {
    let home = Home::new();
    let text = home.text(
        "simulate --size 8x8 --games 200 --bot priority --bot dt10 --plot curves.svg --lang en",
    );
    assert!(text.contains("dt10 beats priority") && text.contains("more than noise"), "{text}");
    let svg = home.read("curves.svg");
    let plot = roxmltree::Document::parse(&svg).unwrap();
    let is_curve =
        |node: &roxmltree::Node| node.attribute("points").is_some_and(|points| points.len() > 100);
    assert_eq!(plot.descendants().filter(is_curve).count(), 2);
}

#[test]
fn a_file_with_no_piece_is_bad_input() {
    let home = Home::new();
    for contents in ["", "\n", " \r\n\t", "\u{feff}"] {
        home.write("pieces.txt", contents);
        assert!(home.fails(2, "simulate --pieces pieces.txt --json").contains("no piece letters"));
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_what_is_known() {
    let home = Home::new();
    let mut command = home.command("simulate --games 1e9 --json --csv games.csv");
    let mut child = command.stdout(std::process::Stdio::piped()).spawn().unwrap();
    while !home.path("games.csv").metadata().is_ok_and(|file| file.len() > 0) {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    std::process::Command::new("kill").args(["-INT", &child.id().to_string()]).status().unwrap();
    let output = child.wait_with_output().unwrap();
    let answer: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), &answer["interrupted"]), (Some(130), &json!(true)));
    assert_eq!(answer["results"][0]["games"], home.read("games.csv").lines().count() - 1);
}
