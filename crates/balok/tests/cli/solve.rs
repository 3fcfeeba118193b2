//! The best plan for known pieces.

use serde_json::{Value, json};

use crate::support::Home;

const WELL: &str = "####.#####\n####.#####\n####.#####\n####.#####\n";
/// No proof of this one comes soon.
const HARD: &str = "solve --size 15x20 --piece S --next ZSZOOSZSZOSZTTJLIOSZSZOOSZSZJLT";

fn with_the_well() -> Home {
    let home = Home::new();
    home.write("well.txt", WELL);
    home
}

fn without_seconds(mut found: Value) -> Value {
    found["median_seconds"].take();
    found["by_depth"].take();
    found
}

#[test]
fn the_best_plan_stands_beside_each_bot() {
    let (home, run) =
        (with_the_well(), "solve well.txt --piece J --next I --bot priority --bot dt20");
    let found = home.json(run);
    assert_eq!(
        [&found["optimal_lines"], &found["upper_bound"], &found["proved"]],
        [&json!(4), &json!(4), &json!(true)]
    );
    assert_eq!((&found["plan"][1]["piece"], &found["plan"][1]["column"]), (&json!("I"), &json!(4)));
    let priority = &found["bots"][0];
    assert_eq!((&priority["lines"], &priority["slip"]["move"]), (&json!(2), &json!(0)));
    assert_eq!(found["bots"][1]["bot"], "dt20");
    insta::assert_snapshot!("solve", home.text(run));
    assert!(home.text(&format!("{run} --lang id")).contains("mengambil baris sekarang"));
}

#[cfg(unix)]
#[test]
fn a_program_is_set_beside_it_too() {
    let home = with_the_well();
    home.write_plain_bot("left", "echo 0 0");
    home.write_plain_bot("broken", "exit 3");
    assert_eq!(home.json("solve well.txt --piece J --next I --bot ./left")["bots"][0]["lines"], 0);
    assert!(home.fails(1, "solve well.txt --piece J --bot ./broken").contains("cannot go on"));
}

#[test]
fn the_plain_searches_count_their_placements() {
    let searches = "--search greedy --search beam,brute-force,branch-and-bound";
    let found = with_the_well().json(&format!("solve well.txt --piece J --next OI {searches}"));
    let column = |key: &str| {
        (0..4).map(|at| found["searches"][at][key].as_u64().unwrap()).collect::<Vec<_>>()
    };
    let tried = column("placements_tried");
    assert_eq!(tried[..3], [34 + 9 + 17, 34 + 24 * 9 + 24 * 17, 34 + 34 * 9 + 34 * 9 * 17]);
    assert!(tried[3] < tried[2]);
    assert_eq!([column("lines")[0], column("lines")[2], column("lines")[3]], [2, 4, 4]);
}

#[test]
fn a_search_that_runs_out_calls_no_plan_the_best() {
    let (home, run) = (Home::new(), format!("{HARD} --work 2000 --search brute-force"));
    let found = home.json(&run);
    assert!(found["optimal_lines"].as_u64() < found["upper_bound"].as_u64());
    assert_eq!(
        (&found["proved"], &found["searches"][0]["finished"]),
        (&json!(false), &json!(false))
    );
    assert_eq!(found["plan"], home.json(&format!("{run} --threads 1"))["plan"]);
    let text = home.text(&run);
    assert!(text.starts_with("The best plan found") && !text.contains("The best plan\n"), "{text}");
}

#[test]
fn shares_are_the_same_on_any_number_of_threads() {
    let (home, run) = (Home::new(), "solve --positions 30 --depth 5 --size 10x20 --work 3000");
    let found = without_seconds(home.json(&format!("{run} --threads 1")));
    assert_eq!(found, without_seconds(home.json(&format!("{run} --threads 3 --plot share.svg"))));
    let (bot, best) = (&found["bots"][0], found["optimal_lines"].as_f64().unwrap());
    assert_eq!(bot["share"], bot["lines"].as_f64().unwrap() / best);
    assert!(
        bot["interval"][0].as_f64() < bot["share"].as_f64() && found["proved"].as_u64() < Some(30)
    );
    assert!(
        home.text(run).contains("not proved")
            && home.read("share.svg").contains("so a share may be too high")
    );
}

#[test]
fn figures_show_both_lines_and_a_tree() {
    let home = with_the_well();
    home.text("solve well.txt --piece J --next OI --figures out");
    let [beside, tree] =
        ["01-bot-1-moves-1-3", "02-search-tree"].map(|it| home.read(&format!("out/{it}.svg")));
    assert_eq!(beside.matches("Move 3").count(), 2);
    assert!(
        roxmltree::Document::parse(&tree)
            .unwrap()
            .descendants()
            .any(|it| it.text().map(str::trim) == Some("cut"))
    );
}

#[test]
fn what_cannot_be_solved_is_refused() {
    let home = with_the_well();
    for (arguments, cause) in [
        ("well.txt", "which piece"),
        ("well.txt --piece T --rules modern", "classic"),
        (&format!("--piece T --next {}", "O".repeat(32)), "at most 31 next"),
        ("--piece T --search depth-first", "branch-and-bound"),
        ("--positions 5 --depth 33", "1..=32"),
        ("", "--piece and --next"),
        ("well.txt --piece T --plot share.png", "--figures"),
    ] {
        assert!(home.fails(2, &format!("solve {arguments}")).contains(cause), "{arguments}");
    }
}
