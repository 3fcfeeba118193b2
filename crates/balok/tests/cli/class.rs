//! A teacher's commands.

use balok_bots::Bot;
use balok_core::{Rotation, read_board, read_pieces};
use serde_json::{Value, json};

use crate::support::Home;

fn column(found: &Value, key: &str) -> Value {
    found["entries"].as_array().unwrap().iter().map(|it| it[key].clone()).collect()
}

fn hand_in(home: &Home, file: &str, contents: &str) {
    std::fs::create_dir_all(home.path(file).parent().unwrap()).unwrap();
    home.write(file, contents);
}

#[test]
#[cfg(unix)]
fn each_failure_costs_only_its_own_row() {
    let home = Home::new();
    let files = [
        (
            "=ani/bot.toml",
            "name = 'botku'\npriorities = ['lines', 'near_full', 'new_holes', 'depth']",
        ),
        ("budi<b>/bot.toml", "name = 'botku'\npriorities = ['depth']"),
        ("cici/bot.toml", "priorities = ["),
        ("dodi/bot", "#!/bin/sh\r\necho '<i>' >&2\r\nexit 3\r\n"),
        ("eka/bot", "#!/bin/sh\nsleep 600 &\necho $! > child\nwait\n"),
        ("fani/bot", "#!/bin/sh\nyes\n"),
        ("gita/essay.pdf", "%PDF"),
    ];
    files.iter().for_each(|(file, contents)| hand_in(&home, &format!("class/{file}"), contents));
    let found = home.json("mark class --size 6x8 --timeout-ms 200 --csv marks.csv --out pages");
    assert_eq!(
        column(&found, "name"),
        json!(["=ani", "budi<b>", "cici", "dodi", "eka", "fani", "gita"])
    );
    assert_eq!(
        column(&found, "status"),
        json!(["agrees", "differs", "unreadable", "forfeit", "forfeit", "forfeit", "unreadable"])
    );
    let causes = ["first differs", "line 1", "status: 3", "hung", "not a move", "no program"];
    for (entry, cause) in found["entries"].as_array().unwrap()[1..].iter().zip(causes) {
        assert!(entry["cause"].as_str().unwrap().contains(cause), "{entry}");
    }
    let played = home.json("simulate --size 6x8 --games 10");
    assert_eq!(found["entries"][0]["interval"], played["results"][0]["interval"]);

    let rows = home.read("marks.csv");
    assert!(
        rows.lines().count() == 8 && rows.lines().nth(1).unwrap().starts_with("'=ani,"),
        "{rows}"
    );
    let [differs, crashes] = ["pages/budi_b_.html", "pages/dodi.html"].map(|it| home.read(it));
    assert!(differs.contains("<svg") && !differs.contains("<b>") && !differs.contains("=ani"));
    assert!(crashes.contains("&lt;i&gt;"));
    home.notes("mark class/cici --out pages");
    assert!(home.path("pages/cici.html").exists() && home.path("pages/dodi.html").exists());
    let mut state = std::process::Command::new("ps");
    state.args(["-o", "stat=", "-p", home.read("class/eka/child").trim()]);
    assert!(matches!(state.output().unwrap().stdout.trim_ascii(), [] | [b'Z', ..]));
}

#[test]
#[cfg(unix)]
fn a_teacher_can_give_a_way_to_run_a_file() {
    let home = Home::new();
    home.write("a.lua", "exit 7");
    let cause =
        |flags: &str| column(&home.json(&format!("mark a.lua {flags}")), "cause")[0].to_string();
    assert!(cause("").contains("--run") && cause("--run lua=sh").contains("status: 7"));
    assert!(home.fails(2, "mark nothing.py").contains("no such file"));
    home.write_script("crlf", "#!/bin/sh\r\nexit\r\n");
    assert!(home.fails(2, "verify ./crlf").contains("Windows line ends"));
}

#[test]
#[ignore = "it needs python3, java and cc"]
fn with_tools_sources_are_compiled_and_run() {
    let home = Home::new();
    let example = |name| std::fs::read_to_string(format!("../../examples/{name}")).unwrap();
    hand_in(&home, "class/a/shapes.py", "COUNT = 7");
    hand_in(&home, "class/a/test_bot.py", "import bot");
    let python = format!("import heapq, shapes\n{}", example("priority.py"));
    hand_in(&home, "class/a/bot.py", &python.replace('\n', "\r\n"));
    hand_in(&home, "class/a/heapq.py", "raise SystemExit");
    // It is another student's, and no part of `b.java`, whose class has that name too.
    hand_in(&home, "class/Priority.java", "class Priority { void main( }");
    hand_in(&home, "class/b.java", &format!("\u{feff}{}", example("Priority.java")));
    hand_in(&home, "class/c.c", &example("priority.c"));
    hand_in(&home, "class/d.c", "int play() { return }");
    let found = home.json("mark class --size 6x8");
    assert_eq!(column(&found, "name"), json!(["Priority", "a", "b", "c", "d"]));
    assert_eq!(
        column(&found, "status"),
        json!(["unreadable", "agrees", "agrees", "agrees", "unreadable"])
    );
    assert_eq!(found["entries"][1]["mean_lines"], found["entries"][2]["mean_lines"]);
}

#[test]
fn every_exercise_has_one_right_answer() {
    let home = Home::new();
    let found = home.json("exercises --count 30 --seed 4");
    for exercise in found["exercises"].as_array().unwrap() {
        let rows =
            Vec::from_iter(exercise["board"].as_array().unwrap().iter().filter_map(Value::as_str));
        let board = read_board(&rows.join("\n"), "10x10".parse().ok()).unwrap().board;
        let pieces = read_pieces(exercise["pieces"].as_str().unwrap()).unwrap();
        let first = &exercise["answer"][0];
        let [turns, at] = ["rotation", "column"].map(|key| first[key].as_u64().unwrap() as usize);
        let answer = board.drop_piece(pieces[0], Rotation::new(turns), at).unwrap();
        let decision = Bot::default().decide(&board, pieces[0]);
        let (best, second) = (decision.choice().unwrap(), decision.runner_up().unwrap());
        if let [piece, next] = pieces[..] {
            let plans = board.placements(piece).flat_map(|first| {
                let mut middle = board;
                let lines = middle.play(first).unwrap();
                Vec::from_iter(
                    middle.placements(next).map(|it| (first, lines + { middle }.play(it).unwrap())),
                )
            });
            let as_good =
                Vec::from_iter(plans.filter(|it| Some(it.1 as u64) >= exercise["lines"].as_u64()));
            assert!(
                as_good.len() == 1 && as_good[0].0 == answer && decision.find(answer) != Some(best)
            );
        } else {
            assert_eq!(decision.find(answer), Some(best));
            assert_eq!(
                exercise["topic"],
                decision.deciding(best, second).map_or("tie", |it| it.name())
            );
        }
    }
    assert_ne!(found["exercises"][0], home.json("exercises --seed 5")["exercises"][0]);
}

#[test]
fn the_sheets_and_their_keys_are_apart() {
    let home = Home::new();
    home.notes("exercises --sheets 3 --seed 7 --out exam --lang id");
    let (sheet, key) = (home.read("exam/sheet.html"), home.read("exam/key.html"));
    assert!(sheet.contains("lembar 9") && key.contains("lembar 9"));
    assert!(key.contains("jebakan") && !sheet.contains("jebakan") && !sheet.contains("Terbaik"));
    assert!(home.fails(2, "exercises --count 1e9").contains("at most"));
}

#[test]
fn a_report_has_a_baseline_and_several_previews() {
    let home = Home::new();
    let means = |flags: &str| {
        let found = home
            .json(&format!("simulate --size 6x8 --games 200 --bot random --bot priority {flags}"));
        let results = found["results"].as_array().unwrap().iter();
        Vec::from_iter(
            results.map(|it| (it["preview"].as_u64().unwrap(), it["mean_lines"].as_f64().unwrap())),
        )
    };
    let (both, [none, one]) = (means("--preview 0,1"), ["--threads 1", "--preview 1"].map(means));
    assert_eq!(both, [none[0], one[0], none[1], one[1]]);
    assert!(5.0 * none[0].1 < none[1].1 && none[0] != means("--seed 1")[0]);
}

#[test]
#[cfg(unix)]
fn bots_of_one_name_are_told_apart_and_a_forfeit_spares_the_others() {
    let home = Home::new();
    ["a.toml", "b.toml"]
        .iter()
        .for_each(|it| home.write(it, "name = 'botku'\npriorities = ['depth']"));
    home.write_plain_bot("broken", "exit 1");
    let line = "simulate --size 6x8 --games 50 --bot a.toml --bot ./broken --bot b.toml --json";
    let output = home.command(line).output().unwrap();
    let found: Value = serde_json::from_slice(&output.stdout).unwrap();
    let each = |key| {
        Value::from_iter(found["results"].as_array().unwrap().iter().map(|it| it[key].clone()))
    };
    assert_eq!(
        (each("bot"), each("games")),
        (json!(["a.toml", "broken", "b.toml"]), json!([50, 0, 50]))
    );
    assert!(output.status.code() == Some(1) && each("forfeit")[1].is_string());
}
