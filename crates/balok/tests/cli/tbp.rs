//! The bot protocol, from both sides.

use assert_cmd::Command;
use serde_json::{Value, json};

use crate::support::Home;

fn start(queue: &[&str]) -> String {
    let mut board = vec![vec![Value::Null; 10]; 40];
    for (y, row) in ["####.#####", "###...####", "...#......"].iter().enumerate() {
        row.match_indices('#').for_each(|(x, _)| board[y][x] = json!("G"));
    }
    json!({ "type": "start", "hold": null, "queue": queue, "combo": 0, "back_to_back": false, "board": board }).to_string()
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
    for flags in ["", "--nodes 500", "--bot priority"] {
        let (answers, complaints) = serve(flags, &lines);
        assert_eq!((answers.len(), &answers[0]["type"], &*complaints), (4, &json!("ready"), ""));
        assert_eq!(answers[1]["moves"][0], spin);
        assert!(answers[1]["move_info"]["extra"].as_str().unwrap().contains("rotation"));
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

fn against(home: &Home, command: &str, flags: &str) -> Value {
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

#[cfg(unix)]
#[test]
fn a_program_that_misbehaves_forfeits_with_the_cause_and_leaves_no_process() {
    let floating = r#"{"location":{"type":"T","orientation":"north","x":4,"y":9},"spin":"none"}"#;
    let answering = |moves: &str| {
        format!(
            r#"while read l; do case $l in *suggest*) echo '{{"type":"suggestion","moves":[{moves}]}}';; esac; done"#
        )
    };
    for (script, cause) in [
        ("wait".to_owned(), "hung"),
        ("echo 'out of cheese' >&2; exit 3".into(), "status: 3), saying \"out of cheese\""),
        ("yes".into(), "flooded"),
        ("cat /dev/zero".into(), "1 MiB"),
        (answering(floating), "illegal move"),
        (answering(&floating.replace("north", "North")), "malformed"),
        (answering(""), "no move"),
    ] {
        let home = Home::new();
        // The child holds the pipes open, as one that a wrapper script starts would.
        let greeting =
            r#"sleep 600 & echo $! > child; echo '{"type":"info"}'; echo '{"type":"ready"}'"#;
        home.write("bot.sh", format!("{greeting}\n{script}\n"));
        let played = against(&home, "sh bot.sh", "--games 1 --timeout-ms 1000");
        let forfeit = played["results"][0]["forfeit"][1].as_str().unwrap_or_default();
        assert!(forfeit.contains(cause), "{script}: {played}");
        assert_eq!(
            (&played["players"][1]["forfeits"], &played["win_rate"]),
            (&json!(1), &Value::Null)
        );
        wait_until_gone(home.read("child").trim());
    }
}

#[cfg(unix)]
#[test]
fn a_program_does_not_outlive_a_referee_that_is_killed() {
    let home = Home::new();
    home.write("bot.sh", "echo $$ > new; mv new own; exec sleep 600\n");
    let mut referee =
        home.command("match dt20 --timeout-ms 600000").arg("sh bot.sh").spawn().unwrap();
    wait_until(|| home.path("own").exists());
    referee.kill().and_then(|()| referee.wait()).unwrap();
    wait_until_gone(home.read("own").trim());
}

#[cfg(unix)]
fn wait_until_gone(process: &str) {
    wait_until(|| {
        let state = std::process::Command::new("ps")
            .args(["-o", "stat=", "-p", process])
            .output()
            .unwrap()
            .stdout;
        state.trim_ascii().first().is_none_or(|&state| state == b'Z')
    });
}

#[cfg(unix)]
#[track_caller]
fn wait_until(is_done: impl Fn() -> bool) {
    let pause = || std::thread::sleep(std::time::Duration::from_millis(20));
    assert!((0..1500).any(|_| (pause(), is_done()).1));
}
