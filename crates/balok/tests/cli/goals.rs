//! `--goal`, and perfect clears.

use serde_json::json;

use crate::support::Home;

const OPENING: &str = "###.....##\n###....###\n###...####\n###....###\n";

#[test]
fn a_race_is_measured_in_pieces() {
    let home = Home::new();
    let run = home.json("simulate --rules modern,dig=20 --goal dig --games 3 --nodes 1000");
    let (result, goal) = (&run["results"][0], &run["results"][0]["goal"]);
    assert_eq!((&goal["name"], &goal["finished"]), (&json!("dig"), &json!(3)));
    assert!(
        (3.0 * goal["mean"].as_f64().unwrap() - result["pieces"].as_f64().unwrap()).abs() < 1e-9
    );
    let table = home.text("simulate --rules tetrio --goal sprint --games 2 --nodes 1000");
    assert!(table.contains("a sprint of 40 rows") && table.contains("mean pieces"), "{table}");
}

#[test]
fn a_goal_that_cannot_be_played_for_is_refused() {
    let home = Home::new();
    for command in ["simulate", "explain --piece T", "watch", "tune"] {
        assert!(
            home.fails(2, &format!("{command} --goal dig"))
                .contains("choose modern or tetrio rules")
        );
    }
    assert!(home.fails(2, "explain --rules modern --piece T --goal dig").contains("rows to dig"));
    assert!(home.fails(2, "explain --rules modern --piece T --goal win").contains("sprint"));
}

#[test]
fn explain_gives_a_perfect_clear_or_says_that_there_is_none() {
    let home = Home::new();
    home.write("opening.txt", OPENING);
    let question = "explain opening.txt --rules modern --hold I --piece Z --next TLJOS";
    let plan = home.json(question)["perfect_clear_plan"].clone();
    let perfect: Vec<_> =
        plan.as_array().unwrap().iter().map(|it| it["perfect_clear"] == true).collect();
    assert_eq!(perfect, [false, false, false, true]);

    home.write("tower.toml", "[weights]\nlanding_height = 1\n");
    let passing = home.text(&format!("{question} --bot tower.toml")).replace('\n', " ");
    assert!(passing.contains("passes over a perfect clear in four pieces"), "{passing}");

    let none = home.json("explain opening.txt --rules modern --piece O --next OOOO");
    assert_eq!(
        (&none["perfect_clear_plan"], &none["perfect_clear_known"]),
        (&json!(null), &json!(true))
    );
}

#[test]
fn a_race_is_ranked_by_its_own_figure() {
    let bots = "--bot priority --bot lee --bot dt20 --bot striker --nodes 1000";
    let text = Home::new().text(&format!("simulate --rules modern --goal dig {bots} --games 2"));
    let rows: Vec<&str> = text.lines().skip(3).filter_map(|row| row.split(' ').next()).collect();
    assert_eq!((rows[0], rows[3]), ("striker", "priority"), "{text}");
}
