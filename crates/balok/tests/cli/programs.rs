//! Programs outside as players, each a shell script.

use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::{Home, opening_moves, signal, suggesting, wait_until};
use crate::tbp::against;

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

#[test]
fn a_program_that_resigns_has_lost() {
    let home = Home::new();
    home.write_bot("bot", &suggesting(""));
    let played = against(&home, "./bot", "--games 1 --timeout-ms 1000");
    let game = &played["results"][0];
    assert_eq!(
        json!([game["winner"], game["resigned"], game["forfeit"], played["win_rate"]]),
        json!([0, [false, true], [null, null], 1.0])
    );
    let alone = home.json("simulate --rules modern --bot ./bot --games 1 --timeout-ms 1000");
    assert_eq!(json!([alone["results"][0]["games"], alone["results"][0]["capped"]]), json!([1, 0]));
}

#[test]
fn unreadable_moves_are_passed_over_and_play_carries_the_programs_own_words() {
    let home = Home::new();
    home.write("pieces.txt", "SO");
    let west = r#"{"location":{"type":"S","orientation":"west","x":4,"y":1},"spin":"none","id":7}"#;
    let square = r#"{"location":{"type":"O","orientation":"south","x":9,"y":1},"spin":"none"}"#;
    home.write_bot("bot", &suggesting(&format!(r#"null,{west},{{"location":"here"}},{square}"#)));
    let played = home.json("simulate --rules modern --bot ./bot --pieces pieces.txt");
    assert_eq!(played["results"][0]["pieces"], 2);
    assert!(home.read("heard").contains(&format!(r#"{{"type":"play","move":{west}}}"#)));
}

#[test]
fn time_spent_suspended_does_not_count_against_a_program() {
    let home = Home::new();
    let answer = suggesting(&opening_moves());
    home.write_bot("bot", &format!("until [ -e go ]; do sleep 0.05; done; {answer}"));
    let mut command =
        home.command("match dt20 ./bot --games 1 --max-pieces 1 --timeout-ms 3000 --json");
    let referee = command.stdout(Stdio::piped()).spawn().unwrap();
    wait_until(|| home.bot_has_heard("suggest"));
    signal(&referee, "STOP");
    std::thread::sleep(std::time::Duration::from_millis(3200));
    signal(&referee, "CONT");
    home.write("go", "");
    let played: Value =
        serde_json::from_slice(&referee.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(json!([played["players"][1]["forfeits"], played["draws"]]), json!([0, 1]));
}

#[test]
fn a_program_is_told_to_stop_before_ctrl_z_suspends_a_match() {
    use std::os::unix::process::CommandExt;
    let home = Home::new();
    home.write_bot("bot", ":");
    let mut command = home.command("match dt20 ./bot --think-ms 600000");
    let mut referee = command.process_group(0).stdout(Stdio::null()).spawn().unwrap();
    wait_until(|| home.bot_has_heard("start"));
    signal(&referee, "TSTP");
    wait_until(|| home.bot_has_heard("stop"));
    referee.kill().and_then(|()| referee.wait()).unwrap();
}

/// There the session's leader is out of sight, and has the number 0.
#[test]
#[cfg(target_os = "linux")]
fn a_program_plays_inside_a_container() {
    let contained = |program: &str| {
        let mut command = std::process::Command::new("unshare");
        command.args(["--map-root-user", "--pid", "--fork", program]);
        command
    };
    if !contained("true").output().is_ok_and(|output| output.status.success()) {
        return eprintln!("skipped: this system lets no test make a container");
    }
    let home = Home::new();
    home.write_bot("bot", &suggesting(&opening_moves()));
    let mut command = contained(env!("CARGO_BIN_EXE_balok"));
    command.args("match dt20 --games 1 --max-pieces 1 --json".split(' ')).arg(home.path("bot"));
    let output = command.current_dir(home.path("")).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap()["draws"], 1);
}

#[test]
fn a_signal_does_not_wait_for_a_program_that_hangs() {
    for command in ["match dt20 ./bot", "simulate --rules modern --bot ./bot"] {
        let home = Home::new();
        home.write_bot("bot", ":");
        let mut command = home.command(&format!("{command} --timeout-ms 600000 --json"));
        let child = command.stdout(Stdio::piped()).spawn().unwrap();
        wait_until(|| home.bot_has_heard("suggest"));
        signal(&child, "TERM");
        let output = child.wait_with_output().unwrap();
        let answer: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!((output.status.code(), &answer["interrupted"]), (Some(130), &json!(true)));
    }
}
