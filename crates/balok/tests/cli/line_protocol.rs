//! Programs as bots under classic rules.

use serde_json::{Value, json};

use crate::support::{BOARD, Home};

fn home_with(on_position: &str) -> Home {
    let home = Home::new();
    home.write("board.txt", BOARD);
    home.write_plain_bot("bot", on_position);
    home
}

#[test]
fn a_program_is_explained_with_its_own_reason_and_sees_the_next_pieces() {
    let home = home_with(r#"echo "2 3 because of $piece then $next"; echo thinking >&2"#);
    let answer = home.json("explain board.txt --piece I --next SZ --bot ./bot --at 1,9");
    let choice = &answer["candidates"][answer["choice"].as_u64().unwrap() as usize];
    assert_eq!(json!([choice["rotation"], choice["column"]]), json!([0, 3]));
    assert!(answer["reason"].as_str().unwrap().ends_with("because of I then SZ"));
    assert_eq!(
        answer["candidates"][answer["at"]["candidate"].as_u64().unwrap() as usize]["column"],
        9
    );
    assert_eq!(
        home.notes("explain board.txt --piece I --bot ./bot --figures out").lines().next(),
        Some("thinking")
    );
}

#[test]
fn a_program_plays_beside_our_bots_and_coaches() {
    let home =
        home_with(r#"echo "$next" >> seen; echo "0 $((${turn:=0} % 2 * 2))"; turn=$((turn + 1))"#);
    home.write("pieces.txt", "OOOOI");
    let run = "simulate --size 4x6 --bot ./bot --bot priority --pieces pieces.txt --preview 2";
    let results = &home.json(run)["results"];
    assert_eq!(json!([results[0]["lines"], results[0]["placements_tried"]]), json!([5, null]));
    assert_eq!(results[1]["lines"], 5);
    assert_eq!(home.read("seen"), "OO\nOO\nOI\nI\n-\n");

    home.write_plain_bot("left", "echo 0 0 always left");
    home.write("replay.json", include_str!("../../../balok-core/tests/samples/replay-v1.json"));
    let review = home.json("review replay.json --coach ./left");
    assert_eq!(review["coach"], "left");
    let moves = review["moves"].as_array().unwrap();
    assert!(moves.iter().any(|it| it["better"]["column"] == 0 && it["grade"] != "best"));
}

#[test]
fn a_program_that_misbehaves_is_told_what_to_change() {
    for (on_position, cause, advice) in [
        ("sleep 600", "no answer came", "endless loop"),
        ("cat > /dev/null; echo 0 0", "did not flush", "fflush(stdout)"),
        ("exit 3", "status: 3", "standard error ends"),
        ("exit 0", "quit", "in a loop"),
        ("echo Enter the board:", "`Enter the board:`, which is not a move", "sys.stderr"),
        ("echo 7 0", "0, 1, 2 or 3", "rotation comes first"),
        ("echo 0 14", "columns 0 to", "leftmost"),
    ] {
        let home = home_with(&format!("echo 'at line 9' >&2; {on_position}"));
        for command in ["simulate --threads 1", "simulate --estimate --threads 1"] {
            let error = home.fails(1, &format!("{command} --bot ./bot --timeout-ms 300"));
            for part in [cause, advice, "    at line 9", "    15 20 ", "    ..............."] {
                assert!(error.contains(part), "{on_position}: no `{part}` in {error}");
            }
        }
    }
    let error = home_with("echo halo").fails(1, "solve --size 4x4 --bot ./bot --lang id");
    assert!(error.contains("`halo`, dan itu bukan langkah"), "{error}");
}

#[test]
fn source_code_named_as_a_bot_says_how_to_run_it() {
    let home = Home::new();
    home.write("mine.py", "import sys\n");
    home.write("mine.c", "#include <stdio.h>\nint main() {}\n");
    home.write("mine.sh", "#!/bin/sh\necho 0 0\n");
    for (file, advice) in [
        ("mine.py", "\"python3 mine.py\""),
        ("mine.c", "cc mine.c -o bot"),
        ("mine.sh", "chmod +x mine.sh"),
    ] {
        for command in ["simulate --bot", "verify"] {
            let error = home.fails(2, &format!("{command} {file}"));
            assert!(error.contains(advice), "{error}");
        }
    }
}

#[test]
fn an_executable_bot_file_is_still_a_bot_file() {
    let home = Home::new();
    home.write_script("mine", "priorities = [\"depth\"]\n");
    assert_eq!(home.json("explain --piece T --bot mine")["placements_tried"], 54);
}

#[test]
fn verify_takes_one_program_and_says_how_to_give_it_a_file() {
    let home = home_with("echo 0 1");
    home.write_script("other", "#!/bin/sh");
    for (words, second) in [
        ("python3 a.py b.py", "b.py"),
        ("venv/bin/python -u A.PY B.PY C.PY", "B.PY"),
        ("java A.java B.java", "B.java"),
        ("./bot ./other", "./other"),
    ] {
        let error = home.fails(2, &format!("verify -- {words}"));
        assert!(error.contains(&format!("{second} is a second program")), "{error}");
        assert!(error.contains(&format!("'{words}'")), "{error}");
    }
    home.write("weights.txt", "1 2 3");
    for command in [&["./bot", "weights.txt"][..], &["./bot ./other"]] {
        let output = home.command("verify --size 6x8").args(command).output().unwrap();
        assert!(String::from_utf8(output.stdout).unwrap().contains("positions"), "{command:?}");
    }
}

#[test]
fn verify_draws_the_first_difference_and_fails() {
    let home = home_with("echo 0 1");
    let output = home.command("verify ./bot --size 6x8 --json").output().unwrap();
    let marks: Value = serde_json::from_slice(&output.stdout).unwrap();
    let first = &marks["first_difference"];
    assert_eq!(output.status.code(), Some(1));
    assert!((1..marks["positions"].as_u64().unwrap()).contains(&marks["agreed"].as_u64().unwrap()));
    assert_eq!(
        json!([
            first["piece"],
            first["expected"]["column"],
            first["answered"]["column"],
            first["by"]
        ]),
        json!(["I", 0, 1, "order"])
    );
    let text = home.command("verify ./bot --size 6x8").output().unwrap().stdout;
    insta::assert_snapshot!("verify", String::from_utf8(text).unwrap());
}

#[test]
#[ignore = "it needs python3, java and cc"]
fn with_tools_the_example_programs_play_as_priority_does() {
    let (home, examples) = (Home::new(), std::fs::canonicalize("../../examples").unwrap());
    let mut compiler = std::process::Command::new("cc");
    compiler.args(["-O2", "-Wall", "-Wextra", "-Werror", "-std=c99", "-o"]).arg(home.path("c"));
    assert!(compiler.arg(examples.join("priority.c")).status().unwrap().success());
    for file in ["priority.py", "Priority.java"] {
        std::fs::copy(examples.join(file), home.path(file)).unwrap();
    }
    for program in ["python3 priority.py", "java Priority.java", "./c"] {
        for size in ["", "--size 32x60", "--size 4x4"] {
            let marks = home.json(&format!("verify {program} {size} --timeout-ms 20000"));
            assert_eq!(marks["agreed"], marks["positions"], "{program}");
            assert!(marks["first_difference"].is_null() && marks["positions"].as_u64() > Some(300));
        }
    }
    let games = &home.json("simulate --size 8x10 --games 100 --bot ./c --bot priority")["results"];
    assert_eq!(games[0]["pieces"], games[1]["pieces"]);
    let exact = &home.json("solve --size 4x4 --bot ./c --bot priority")["bots"];
    assert_eq!(exact[0]["mean_lines"], exact[1]["mean_lines"]);
    let estimates =
        &home.json("simulate --size 4x5 --estimate --work 2e5 --bot ./c --bot priority")["results"];
    assert!(
        estimates[0]["mean_lines"].is_f64()
            && estimates[0]["mean_lines"] == estimates[1]["mean_lines"]
    );
}

#[test]
fn programs_of_one_name_are_told_apart_and_an_old_trace_outlives_a_crash() {
    let home = home_with("echo 0 0");
    std::fs::create_dir(home.path("b")).unwrap();
    home.write_plain_bot("b/bot", "exit 3");
    home.write("old.jsonl", "old");
    let run = "simulate --games 1 --max-pieces 3 --bot ./bot --bot b/bot --trace old.jsonl";
    let notes = String::from_utf8(home.command(run).output().unwrap().stderr).unwrap();
    assert!(notes.contains("`b/bot` cannot go on"), "{notes}");
    assert_eq!(home.read("old.jsonl"), "old");
}

#[test]
fn slips_in_naming_a_bot_are_named() {
    let home = home_with("echo 0 0");
    home.write("flat.toml", "priorities = ['lines']\n[features]\nrough = 'sum(steps)'");
    for (bot, note) in [
        ("python3 mine.py", "--bot \"python3 mine.py\""),
        ("flat", "the file `flat.toml`"),
        ("flat.toml", "defines `rough` and does not use it"),
    ] {
        let notes = home
            .command(&format!("explain board.txt --piece T --bot {bot}"))
            .output()
            .unwrap()
            .stderr;
        assert!(String::from_utf8(notes).unwrap().contains(note), "{bot}");
    }
}

#[test]
fn asking_a_bot_of_formulas_about_a_spin_adds_no_candidate() {
    let home = Home::new();
    home.write("well.txt", ".#########");
    let run = "explain well.txt --rules modern --piece T --bot lee";
    assert_eq!(home.json(&format!("{run} --at 1,0"))["candidates"], home.json(run)["candidates"]);
}
