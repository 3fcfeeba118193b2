//! Finished work is never lost, and an old file never goes before the new one is good.

use crate::support::{BOARD, Home, wait_until};

#[test]
fn a_kill_leaves_every_finished_row_whole() {
    let (home, flags) = (Home::new(), "simulate --rules modern --nodes 200 --max-pieces 100");
    let mut child = home.command(&format!("{flags} --games 1e6 --csv m.csv")).spawn().unwrap();
    let rows = || std::fs::read_to_string(home.path("m.csv")).unwrap_or_default().lines().count();
    wait_until(|| rows() > 3);
    child.kill().and_then(|()| child.wait()).unwrap();
    let games = rows() - 1;
    assert_eq!(home.read("m.csv"), home.text(&format!("{flags} --games {games} --csv")));
    assert_eq!(std::fs::read_dir(home.path("")).unwrap().count(), 1);
}

#[test]
fn a_kill_leaves_an_old_file_as_it_was_and_the_new_rows_beside_it() {
    for flag in ["--csv", "--trace"] {
        let home = Home::new();
        home.write("rows", "old");
        let mut child = home.command(&format!("simulate --games 1e9 {flag} rows")).spawn().unwrap();
        wait_until(|| home.path("rows.partial").metadata().is_ok_and(|it| it.len() > 1000));
        child.kill().and_then(|()| child.wait()).unwrap();
        assert_eq!(home.read("rows"), "old");
        home.text(&format!("simulate --games 2 {flag} rows"));
        assert_eq!(home.read("rows"), home.text(&format!("simulate --games 2 {flag} -")));
        assert_eq!(std::fs::read_dir(home.path("")).unwrap().count(), 1);
    }
}

#[test]
fn tuning_takes_over_what_a_kill_left_and_draws_what_the_name_promises() {
    let (home, flags) = (Home::new(), "tune --size 6x6 --work 2e4 --out new.toml");
    assert!(home.fails(2, &format!("{flags} --plot curve.jpg")).contains(".svg or .png"));
    home.write("new.toml.checkpoint.partial", "half a checkp");
    home.text(&format!("{flags} --plot curve.png"));
    assert!(std::fs::read(home.path("curve.png")).unwrap().starts_with(b"\x89PNG"));
    assert_eq!(std::fs::read_dir(home.path("")).unwrap().count(), 2);
}

#[test]
fn no_output_may_be_an_input_under_any_name() {
    let home = Home::new();
    home.write("board.txt", BOARD);
    std::fs::hard_link(home.path("board.txt"), home.path("link.svg")).unwrap();
    assert!(home.fails(2, "explain board.txt --piece T --svg link.svg").contains("overwritten"));
    assert!(home.fails(2, "simulate --csv new.txt --plot ./new.txt").contains("overwritten"));
    let board = std::fs::File::open(home.path("board.txt")).unwrap();
    let piped = home.command("explain - --piece T --svg board.txt").stdin(board).output().unwrap();
    assert_eq!((piped.status.code(), &*home.read("board.txt")), (Some(2), BOARD));
}

#[test]
fn a_tuning_run_resumes_only_from_the_weights_that_it_began_with() {
    let home = Home::new();
    home.write("a.toml", "[aspects]\nattack = 1\nheight = -0.3");
    home.write("b.toml", "[aspects]\nattack = -3\nheight = 5");
    let bot = balok_bots::Bot::from_toml(&home.read("a.toml"), "a").unwrap().with_nodes(50);
    let balok_bots::Method::Attack(start) = bot.method() else { panic!("it has aspects") };
    home.write("new.toml.checkpoint", balok_lab::StrikerTuner::new(start, 3200, 0).to_checkpoint());
    let flags = "tune --rules modern --work 3200 --nodes 50 --out new.toml";
    for other in ["--from b.toml", ""] {
        assert!(home.fails(2, &format!("{flags} {other}")).contains("give the same --from"));
    }
    assert!(home.notes(&format!("{flags} --from a.toml")).contains("going on from"));
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::PermissionsExt;
    use std::process::Stdio;

    use serde_json::{Value, json};

    use crate::support::{Home, opening_moves, signal, suggesting, wait_until};

    #[test]
    fn a_bot_that_crashes_at_once_leaves_the_old_files() {
        let home = Home::new();
        home.write_bot("bot", "exit 1");
        for bots in ["--bot ./bot", "--bot dt20 --bot ./bot --threads 1"] {
            home.write("old.csv", "old");
            home.write("old.svg", "old");
            let flags = format!("simulate --rules modern {bots} --csv old.csv --plot old.svg");
            assert_eq!(home.command(&flags).output().unwrap().status.code(), Some(1));
            assert_eq!([home.read("old.csv"), home.read("old.svg")], ["old", "old"]);
        }
    }

    #[test]
    fn the_games_before_a_crash_are_written_and_reported() {
        let home = Home::new();
        let answer = suggesting(&opening_moves());
        home.write_bot("bot", &format!("[ $(grep -c suggest heard) = 4 ] && exit 1; {answer}"));
        let flags = "--bot ./bot --max-pieces 1 --threads 1 --csv new.csv --json";
        let output = home.command(&format!("simulate --rules modern {flags}")).output().unwrap();
        let answer: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!((output.status.code(), &answer["results"][0]["games"]), (Some(1), &json!(3)));
        assert_eq!(home.read("new.csv").lines().count(), 4);
    }

    #[test]
    fn a_write_that_fails_leaves_whole_rows() {
        let home = Home::new();
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", r#"ulimit -f 400; exec "$0" simulate --games 1e6 --csv rows.csv"#]);
        let output = shell.arg(env!("CARGO_BIN_EXE_balok")).current_dir(home.path("")).output();
        assert_eq!(output.unwrap().status.code(), Some(1));
        let games = home.read("rows.csv").lines().count() - 1;
        assert_eq!(home.read("rows.csv"), home.text(&format!("simulate --games {games} --csv")));
    }

    #[test]
    fn bots_that_a_signal_cut_off_are_neither_compared_nor_ranked() {
        let (home, bots) = (Home::new(), "--bot priority --bot dt20 --bot dt20 --bot dellacherie");
        let stopped = |flags: &str| {
            let mut command = home.command(&format!("simulate {bots} --games 99 {flags}"));
            let child = command.stdout(Stdio::piped()).spawn().unwrap();
            wait_until(|| has_used_a_second(child.id()));
            signal(&child, "INT");
            String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap()
        };
        assert_eq!(
            serde_json::from_str::<Value>(&stopped("--json")).unwrap()["differences"],
            json!([])
        );
        let text = stopped("");
        assert!(
            text.contains("not compared") && !text.contains("lead") && !text.contains("noise"),
            "{text}"
        );
        assert!(text.find("priority") < text.find("dt20"), "{text}");
    }

    #[test]
    fn a_program_and_its_script_are_inputs() {
        let home = Home::new();
        home.write_bot("bot.sh", ":");
        for bot in ["./bot.sh", "sh bot.sh"] {
            let mut command = home.command("simulate --rules modern --csv bot.sh --bot");
            assert_eq!(command.arg(bot).output().unwrap().status.code(), Some(2));
            assert!(home.read("bot.sh").starts_with("#!"));
        }
    }

    #[test]
    fn a_replaced_file_keeps_its_link_and_its_mode_and_a_device_is_written_through() {
        let home = Home::new();
        home.write("real.csv", "old");
        std::fs::set_permissions(home.path("real.csv"), PermissionsExt::from_mode(0o600)).unwrap();
        std::os::unix::fs::symlink("real.csv", home.path("link.csv")).unwrap();
        home.text("simulate --games 2 --csv link.csv");
        assert!(home.path("link.csv").is_symlink());
        assert_eq!(home.path("real.csv").metadata().unwrap().permissions().mode() & 0o777, 0o600);
        let printed = home.text("simulate --games 2 --csv /dev/stdout");
        assert!(printed.starts_with(&home.read("real.csv")), "{printed}");
    }

    #[test]
    fn every_kind_of_simulation_reports_when_it_is_terminated() {
        let home = Home::new();
        home.write("pieces.txt", "IOTSZJL".repeat(100_000));
        for flags in [
            "--rules modern --pieces pieces.txt",
            "--rules modern --think-ms 600000",
            "--bot dt20 --preview 12 --pieces pieces.txt",
            "--estimate --size 32x60 --preview 12 --seconds 600",
        ] {
            let mut command = home.command(&format!("simulate {flags} --json"));
            let child = command.stdout(Stdio::piped()).spawn().unwrap();
            // The signal is caught before any game begins, and only games take this much time.
            wait_until(|| has_used_a_second(child.id()));
            signal(&child, "TERM");
            let output = child.wait_with_output().unwrap();
            let answer: Value = serde_json::from_slice(&output.stdout).expect(flags);
            assert_eq!((output.status.code(), &answer["interrupted"]), (Some(130), &json!(true)));
        }
    }

    fn has_used_a_second(process: u32) -> bool {
        let mut ps = std::process::Command::new("ps");
        let time = ps.args(["-o", "time=", "-p", &process.to_string()]).output().unwrap().stdout;
        // macOS adds hundredths after a point.
        time.iter().take_while(|&&byte| byte != b'.').any(|byte| (b'1'..=b'9').contains(byte))
    }
}
