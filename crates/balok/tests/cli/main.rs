//! The program as scripts and people use it.

mod class;
mod dealing;
mod diagnose;
mod explain;
mod figures;
mod flags;
#[cfg(unix)]
mod goals;
mod guide;
mod indonesian;
#[cfg(unix)]
mod line_protocol;
mod messages;
mod modern;
mod names;
#[cfg(unix)]
mod programs;
mod ranking;
mod released;
mod report;
mod requests;
mod research;
mod saving;
mod simulate;
mod solve;
mod support;
mod tbp;
#[cfg(unix)]
mod terminal;
mod tetrio;

use support::Home;

#[test]
fn a_printed_bot_can_be_edited_and_played() {
    let home = Home::new();
    assert!(home.text("bots").contains("Pierre Dellacherie"));
    home.write("mine.toml", home.text("bots dt10").replace("holes = 0.95", "holes = -9"));
    let results =
        &home.json("simulate --size 6x6 --games 50 --bot dt10 --bot mine.toml")["results"];
    assert_eq!(results[1]["bot"], "mine");
    assert_ne!(results[0]["lines"], results[1]["lines"]);
}

#[test]
fn bad_input_names_its_cause() {
    let home = Home::new();
    home.write("ragged.txt", "#...\n##?#\n");
    home.write("huge.txt", "#...\n".repeat(300_000));
    home.write("nan.toml", "[weights]\nholes = nan\n");
    home.write("board.txt", "#...\n");
    for (arguments, cause) in [
        ("explain ragged.txt --piece T", "ragged.txt: line 2, column 3: unknown mark `?`"),
        ("explain huge.txt --piece T", "limit of 1 MiB"),
        ("explain missing.txt --piece T", "cannot read missing.txt"),
        ("explain board.txt --piece T --size 10x20", "the size is 10x20"),
        ("explain board.txt --piece T --svg board.txt", "would be overwritten"),
        ("explain --piece Q", "I, O, T, S, Z, J and L"),
        ("explain --piece I --at 0,12", "columns 0 to 11"),
        ("explain --piece T --bot nan.toml", "nan.toml: line 2"),
        ("simulate --bot delacherie", "did you mean `dellacherie`?"),
        ("simulate --priorities lines,deep", "did you mean `depth`?"),
        ("simulate --bot dt10 --priorities depth", "cannot order those of `dt10`"),
        ("simulate --size 33x20", "4 to 32"),
        ("", "use any of `balok simulate`"),
        ("play", "needs a terminal"),
        ("play --speed 0", "0.1 to 60"),
        ("review", "no game is saved"),
        ("review board.txt --json", "not a Balok replay"),
        ("simulate --games 0", "at least 1"),
        ("simulate --json --csv", "only one of"),
        ("simulate --pieces ragged.txt", "line 1, column 1"),
    ] {
        let error = home.fails(2, arguments);
        assert!(error.contains(cause), "{arguments}: {error}");
    }
    assert!(
        home.fails(1, "simulate --plot no/such/folder.svg")
            .contains("cannot write no/such/folder.svg")
    );
}

#[test]
fn a_closed_pipe_is_a_quiet_exit() {
    for arguments in
        ["simulate --games 1e9 --csv", "explain --piece T --all", "completions bash", "man"]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = Home::new().command(arguments).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()), "{arguments}");
    }
}

#[test]
fn completions_and_man_pages_know_the_flags() {
    let home = Home::new();
    assert!(home.text("completions zsh").contains("--first-game"));
    assert!(home.text("man").contains("simulate"));
    home.text("man --out pages");
    assert!(home.read("pages/balok-explain.1").contains("why not here"));
}
