//! Figures for a report, and the words that go with them.

use crate::support::{BOARD, Home};

const PAPAN: &str = include_str!("../samples/papan.txt");

fn names_in(home: &Home, folder: &str) -> Vec<String> {
    let entries = std::fs::read_dir(home.path(folder)).unwrap();
    let mut names: Vec<String> =
        entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    names
}

/// A figure's text, as it reads.
fn text_of(home: &Home, file: &str) -> String {
    let svg = home.read(file);
    let figure = roxmltree::Document::parse(&svg).unwrap();
    let texts = figure.descendants().filter(|node| node.has_tag_name("text"));
    texts.filter_map(|node| node.text()).map(str::trim).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_series_has_each_step_as_svg_and_png() {
    let home = Home::new();
    home.write("board.txt", BOARD);
    home.text("explain board.txt --piece S --next I --at 0,2 --figures report");
    let steps = [
        "01-position",
        "02-rotation-0-sweep",
        "03-rotation-0-winner",
        "04-rotation-1-sweep",
        "05-rotation-1-winner",
        "06-winners",
        "07-after",
        "08-plan",
        "09-why-not",
    ];
    let files =
        steps.iter().flat_map(|step| ["png", "svg"].map(|ending| format!("{step}.{ending}")));
    assert_eq!(names_in(&home, "report"), files.collect::<Vec<_>>());
    let png = std::fs::read(home.path("report/06-winners.png")).unwrap();
    assert_eq!((&png[1..4], &png[16..20]), (&b"PNG"[..], &1875_u32.to_be_bytes()[..]));
    assert!(text_of(&home, "report/09-why-not.svg").contains("Why not rotation 0, column 2?"));
}

#[test]
fn a_second_series_replaces_the_first_and_nothing_of_the_users() {
    let home = Home::new();
    home.text("explain --size 6x6 --piece S --figures report");
    home.write("report/notes.txt", "mine");
    home.write("report/07-after.svg", "edited by hand");
    assert!(home.notes("explain --size 6x6 --piece O --figures report").contains("07-after.svg"));
    assert_eq!(names_in(&home, "report").len(), 2 * 5 + 2);
    assert!(home.fails(2, "explain --size 6x6 --piece S --figures report").contains("in the way"));
    assert_eq!(home.read("report/07-after.svg"), "edited by hand");
}

#[test]
fn the_record_of_a_folder_of_version_1_is_read() {
    let home = Home::new();
    std::fs::create_dir(home.path("report")).unwrap();
    home.write(
        "report/.balok-figures.json",
        r#"{"version":1,"files":[["09-plan.svg",3421780262]]}"#,
    );
    home.write("report/09-plan.svg", "123456789");
    home.text("explain --size 4x4 --piece O --figures report");
    assert!(!home.path("report/09-plan.svg").exists());
}

#[test]
fn one_figure_takes_its_format_from_its_name() {
    let home = Home::new();
    home.text("explain --size 6x6 --piece O --figure o.PNG");
    home.text("simulate --size 6x6 --games 10 --plot curves.png");
    for file in ["o.PNG", "curves.png"] {
        assert!(std::fs::read(home.path(file)).unwrap().starts_with(b"\x89PNG"));
    }
    assert!(home.fails(2, "explain --piece O --figure o.pdf").contains(".svg or .png"));
}

#[test]
fn text_and_figures_give_one_account_in_names_that_the_table_has() {
    let home = Home::new();
    home.write("papan.txt", PAPAN);
    insta::assert_snapshot!("papan", home.text("explain papan.txt --piece L"));
    let text = home.text("explain papan.txt --piece L --all --figures report");
    let accounts = text.split("How each rotation was won\n").nth(1).unwrap().lines();
    for (rotation, account) in accounts.take(4).enumerate() {
        let figure = text_of(
            &home,
            &format!("report/{:02}-rotation-{rotation}-winner.svg", 3 + 2 * rotation),
        );
        assert!(figure.contains(account.split_once(". ").unwrap().1), "{account}\n{figure}");
    }
}

#[test]
fn a_plans_figures_are_given_move_by_move() {
    let home = Home::new();
    home.write("board.txt", BOARD);
    let text = home.text("explain board.txt --piece T --next SI");
    let near_full = |row: &str, at: usize| row.split_whitespace().nth(at).unwrap().to_owned();
    let moves = text.lines().filter(|line| line.get(1..11) == Some(": rotation"));
    let cells =
        moves.map(|row| near_full(row, 6).split('x').next().unwrap().parse::<u32>().unwrap());
    let choice = text.lines().find(|line| line.ends_with("chosen")).unwrap().replace('*', "");
    assert_eq!(near_full(&choice, 3), cells.sum::<u32>().to_string(), "{text}");
}

#[test]
fn why_not_draws_the_later_pieces_of_both_plans() {
    let home = Home::new();
    home.write("board.txt", BOARD);
    let figure = home.text("explain board.txt --piece T --next SI --at 0,0 --svg -");
    assert_eq!(figure.matches("The plan that starts with").count(), 2);
}
