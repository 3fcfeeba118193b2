//! The guide, followed as a reader would. Each of its fenced blocks is something to do or to see.

use std::path::Path;
use std::process::Command;

use crate::support::Home;

/// Follows a guide, and gives the number of commands that it ran.
fn follow(guide: &str) -> usize {
    let home = Home::new();
    std::os::unix::fs::symlink(
        std::fs::canonicalize("../../examples").unwrap(),
        home.path("examples"),
    )
    .unwrap();
    let (mut printed, mut commands) = (String::new(), 0);
    let mut has_a_bug = false;
    for block in guide.split("```").skip(1).step_by(2) {
        let (info, body) = block.split_once('\n').unwrap();
        match (info.split(' ').next().unwrap(), info.split('"').nth(1)) {
            ("sh", _) => {
                printed = body.lines().map(|line| run(&home, line, has_a_bug)).collect();
                commands += body.lines().count();
            }
            ("diff", Some(file)) => {
                let side = |sign| body.lines().find_map(|line| line.strip_prefix(sign)).unwrap();
                assert!(home.read(file).contains(side('-')), "{body}");
                has_a_bug = true;
                home.write(file, home.read(file).replace(side('-'), side('+')));
            }
            (_, Some(file)) => home.write(file, body),
            ("console", _) => {
                let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
                for line in body.lines() {
                    assert!(words(&printed).contains(&words(line)), "no `{line}` in:\n{printed}");
                }
            }
            _ => {}
        }
    }
    commands
}

fn run(home: &Home, line: &str, has_a_bug: bool) -> String {
    let folder = Path::new(env!("CARGO_BIN_EXE_balok")).parent().unwrap();
    let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
    let mut shell = Command::new("sh");
    shell.args(["-c", line]).current_dir(home.path("")).env("PATH", path);
    let output = shell.env("BALOK_HOME", home.path("")).env("LC_ALL", "C").output().unwrap();
    let [printed, notes] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    // A screen checks all its flags before it looks for a terminal.
    let is_as_told = output.status.success()
        || (line.starts_with("balok watch") && notes.contains(" terminal"))
        || (has_a_bug
            && line.starts_with("balok verify")
            && output.status.code() == Some(1)
            && notes.is_empty());
    assert!(is_as_told, "{line}: {notes}");
    printed
}

#[test]
#[ignore = "it needs python3 and java"]
fn with_tools_the_guide_works_in_both_languages() {
    let english = follow(include_str!("../../../../docs/guide.md"));
    assert!(english > 12);
    assert_eq!(follow(include_str!("../../../../docs/guide.id.md")), english);
}
