//! One board as spreadsheets, chats, programs and reports have it. No file gives another board.

mod readings;
use readings::{offered, outcome};

const BOARD: &str = "....#.....\n#..##....#\n##.###..##\n####.#####";

/// The name and the text of each file in a folder of `cases/awkward`.
fn files(folder: &str) -> Vec<(String, String)> {
    let entries = std::fs::read_dir(format!("tests/cases/awkward/{folder}")).unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    let file = |path: std::path::PathBuf| {
        (path.file_stem().unwrap().display().to_string(), std::fs::read_to_string(path).unwrap())
    };
    let files: Vec<_> = paths.map(file).collect();
    assert!(files.len() > 10, "{folder}");
    files
}

#[test]
fn a_file_with_one_reading_gives_the_board() {
    for (name, text) in files("read") {
        for text in [text.replace('\n', "\r\n"), text] {
            assert_eq!(outcome(&text).as_deref(), Ok(BOARD), "{name}");
        }
    }
}

#[test]
fn a_file_with_several_readings_offers_the_board() {
    for (name, text) in files("offered") {
        let readings = offered(&outcome(&text).expect_err(&name));
        let (choice, _) = readings.iter().find(|(_, shown)| shown == BOARD).expect(&name);
        assert_eq!(outcome(&format!("{text}{choice}")).as_deref(), Ok(BOARD), "{name}");
    }
}

#[test]
fn a_file_that_cannot_be_read_is_refused_even_beneath_a_title_that_could() {
    for (name, text) in files("refused") {
        for title in ["", "1352104217\n", "05-01-2027\n", "----------\n"] {
            assert!(outcome(&format!("{title}{text}")).is_err(), "{title}{name}");
        }
    }
}

#[test]
fn one_line_of_a_few_rows_asks_for_its_width() {
    let readings = offered(&outcome("#.......####..#..######.######").unwrap_err());
    assert_eq!(readings[0], ("width: 10".into(), "#.......##\n##..#..###\n###.######".into()));
}
