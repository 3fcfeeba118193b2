//! The game through a real pseudo-terminal.

use serde_json::json;

use crate::support::pty::Session;
use crate::support::{Home, opening_moves, suggesting, wait_until};

const LEFT: &str = "\x1b[D";

fn start(home: &Home, arguments: &str) -> Session {
    let mut session = Session::start(&home.command(arguments));
    session.wait_for("? help");
    session
}

#[test]
fn a_replay_reproduces_the_game_that_was_played() {
    let home = Home::new();
    let mut session = start(&home, "play --seed 5 --size 6x10 --speed 60 --ascii");
    session.send(&format!("{LEFT}{LEFT}\x1b[A"));
    let screen = session.wait_for("Game over");
    session.send("q");
    assert_eq!(session.finish(), 0);

    let review = home.json("review");
    assert_eq!(
        json!([review["topped_out"], review["assisted"], review["seed"]]),
        json!([true, false, 5])
    );
    let rows = screen
        .lines()
        .filter(|line| !line.contains("Game over"))
        .filter_map(|line| line.split('|').nth(1));
    let shown: Vec<String> = rows
        .map(|row| row.replace("[]", "X").replace(" .", ".").replace("##", ".").replace('X', "#"))
        .collect();
    assert_eq!(shown.len(), 9, "the banner hides one row:\n{screen}");
    let mut replayed = review["final_board"].as_array().unwrap().clone();
    replayed.remove(3);
    assert_eq!(json!(shown), json!(replayed));
    assert_eq!(home.json("scores")["scores"][0]["score"], review["score"]);
}

#[test]
fn a_held_key_repeats_where_releases_are_reported() {
    let home = Home::new();
    let mut session = start(&home, "play --seed 5 --speed 0.1 --ascii");
    // Enter comes up, which shows that there are releases. Then Left goes down, and stays down.
    session.send("\x1b[13;1:3u\x1b[1;1:1D");
    session.wait_for(":##");
}

#[test]
fn the_terminal_is_restored_and_the_game_saved_however_it_ends() {
    for (how, status) in [("q", 0), ("\x03", 0), ("TERM", 130), ("HUP", 130)] {
        let home = Home::new();
        let mut session = start(&home, "play --seed 5 --speed 0.1");
        assert!(!session.is_restored());
        session.send(" ");
        session.wait_for("Score     40");
        if how.len() > 1 {
            session.signal(how)
        } else {
            session.send(how)
        }
        assert_eq!(session.finish(), status, "{how}");
        assert!(session.is_restored(), "{how}");
        assert_eq!(home.json("review")["pieces"], 1);
    }
}

/// Runs a shell's script in the terminal, with the program as `$0`.
fn in_a_shell(home: &Home, script: &str) -> Session {
    let mut shell = std::process::Command::new("bash");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_balok")]).env("BALOK_HOME", home.path(""));
    Session::start(&shell)
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_the_game_resumes() {
    // The second is a script that starts the game, and has to stop with it.
    for game in [r#""$0" play --lang en"#, r#"sh -c '"$0" play --lang en; exit' "$0""#] {
        let home = Home::new();
        let mut session = in_a_shell(&home, &format!("set -m; {game}; echo suspended; read; fg"));
        session.wait_for("? help");
        session.send("\x1a");
        session.wait_for("suspended");
        assert!(session.is_restored());
        session.send("\r");
        session.wait_for("Paused");
        assert!(!session.is_restored());
    }
}

#[test]
fn with_no_shell_to_resume_it_ctrl_z_only_pauses() {
    let home = Home::new();
    let mut session = start(&home, "play");
    session.send("\x1a");
    session.wait_for("Paused");
    session.send("q");
    assert_eq!(session.finish(), 0);
}

#[test]
fn a_terminal_that_reports_no_size_gets_the_usual_one() {
    let home = Home::new();
    let mut session = in_a_shell(&home, r#"stty rows 0 cols 0; "$0" play --lang en"#);
    session.wait_for("Score");
    session.resize(60, 20);
    session.wait_for("80x24");
    session.resize(0, 0);
    session.wait_for("Score");
}

#[test]
fn the_first_held_key_repeats_once_the_terminal_has_answered() {
    let home = Home::new();
    let mut session = start(&home, "play --seed 5 --speed 0.1 --ascii");
    assert!(session.has_written("\x1b[?u"));
    session.send(&format!("\x1b[?15u{LEFT}"));
    session.wait_for(":##");
}

#[test]
fn a_paste_is_not_played_and_ctrl_c_works_in_cyrillic() {
    let home = Home::new();
    let mut session = start(&home, "play --seed 5 --speed 0.1");
    assert!(session.has_written("\x1b[?2004h"));
    session.send("\x1b[200~a quick word\x1b[201~p");
    assert!(session.wait_for("Paused").contains("Score     0"));
    session.send("\x1b[1089::99;5u");
    assert_eq!(session.finish(), 0);
}

#[test]
fn a_program_that_hangs_blocks_no_key() {
    for command in ["watch --bot", "play --opponent"] {
        let home = Home::new();
        home.write_bot("bot", ":");
        let mut session =
            start(&home, &format!("{command} ./bot --rules modern --timeout-ms 600000"));
        wait_until(|| home.bot_has_heard("suggest"));
        session.send("r?");
        session.wait_for("Any key closes");
        session.send("xq");
        assert_eq!(session.finish(), 0, "{command}");
    }
}

#[test]
fn a_program_is_told_to_stop_while_its_game_stands_still() {
    for command in ["watch --paused --bot", "play --opponent"] {
        let home = Home::new();
        home.write_bot("bot", &suggesting(&opening_moves()));
        let _session = start(&home, &format!("{command} ./bot --rules modern"));
        wait_until(|| home.bot_has_heard("stop"));
    }
}

#[test]
fn a_program_is_watched_and_coaches_from_the_pieces_that_are_given() {
    let home = Home::new();
    home.write_plain_bot("bot", r#"echo "0 0 I like the $piece""#);
    start(&home, "watch --bot ./bot --piece L --paused").wait_for("I like the L");
    let mut session = start(&home, "play --coach ./bot --piece J --next S --speed 0.1");
    session.send("h");
    session.wait_for("I like the J");
    session.send(" ");
    session.wait_for("Score");
    session.send("q");
    assert_eq!(session.finish(), 0);
    start(&home, "review --coach ./bot").wait_for("best moves: 0");
}

#[test]
fn the_whole_report_of_a_forfeit_is_printed_on_leaving() {
    let home = Home::new();
    home.write_plain_bot("bot", "echo 'at line 9' >&2; echo 9 9");
    let mut session = start(&home, "watch --bot ./bot");
    session.wait_for("forfeits");
    session.send("q");
    session.wait_until(|session| session.has_written("    at line 9"));
}

#[test]
fn resizing_redraws() {
    let home = Home::new();
    let mut session = start(&home, "watch");
    session.resize(60, 20);
    session.wait_for("80x24");
    session.resize(100, 30);
    session.wait_for("Sweeping");
}

#[test]
fn a_closed_terminal_ends_the_process() {
    let home = Home::new();
    assert!(Session::start_and_hang_up(&home.command("watch --paused")));
}

#[test]
fn bad_settings_are_reported_and_kept_and_play_goes_on() {
    let home = Home::new();
    home.write("settings.toml", "version = 9");
    let mut session = Session::start(&home.command("play"));
    session.wait_for("newer");
    session.send("\r");
    session.wait_for("Score");
    assert!(home.fails(2, "settings --create").contains("there already"));
    assert_eq!(home.read("settings.toml"), "version = 9");
}
