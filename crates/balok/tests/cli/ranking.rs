//! Many bots at once, and every move of a game.

use serde_json::{Value, json};

use crate::support::Home;

#[test]
fn every_order_is_played_and_ranked() {
    let home = Home::new();
    let run = "simulate --all-orders --size 6x8 --games 200";
    let found = home.json(&format!("{run} --plot orders.svg"));
    let results = found["results"].as_array().unwrap();
    assert_eq!(results.len(), 24);
    assert!(results.is_sorted_by(|a, b| a["mean_lines"].as_f64() >= b["mean_lines"].as_f64()));
    assert_eq!(
        json!([found["differences"][0]["better"], found["differences"][0]["worse"]]),
        json!([0, 1])
    );
    let best = results[0]["bot"].as_str().unwrap();
    let alone = home.json(&format!("simulate --size 6x8 --games 200 --priorities {best}"));
    assert_eq!(alone["results"][0]["lines"], results[0]["lines"]);
    assert!(results.iter().all(|it| home.read("orders.svg").contains(it["bot"].as_str().unwrap())));
    insta::assert_snapshot!("all_orders", home.text(run));

    home.write("own.toml", "priorities = ['lines', 'less bumpiness']");
    let own = home.json(&format!("{run} --bot own.toml"));
    assert_eq!(own["results"].as_array().unwrap().len(), 2);
    assert!(home.fails(2, &format!("{run} --bot dt10")).contains("must have priorities"));
}

#[test]
fn a_trace_has_every_move_in_order_and_changes_no_game() {
    let home = Home::new();
    let run = "simulate --size 6x6 --games 3 --bot priority --bot lee --preview 1";
    let (plain, traced) = (home.json(run), home.json(&format!("{run} --trace moves.jsonl")));
    let moves: Vec<Value> =
        home.read("moves.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    for (at, bot) in ["priority", "lee"].into_iter().enumerate() {
        let own = || moves.iter().filter(|it| it["bot"] == bot);
        assert_eq!(plain["results"][at]["pieces"], own().count());
        assert_eq!(
            plain["results"][at]["lines"],
            own().map(|it| it["lines"].as_u64().unwrap()).sum::<u64>()
        );
        assert_eq!(
            plain["results"][at]["placements_tried"],
            traced["results"][at]["placements_tried"]
        );
        assert!(own().map(|it| (it["game"].as_u64(), it["move"].as_u64())).is_sorted());
    }
    assert_eq!(json!([moves[0]["move"], moves[0]["board"][5]]), json!([0, "......"]));
    assert_eq!(moves[1]["board"].to_string().matches('#').count(), 4);
}

#[test]
fn the_placements_tried_include_those_of_the_preview() {
    let home = Home::new();
    home.write("pieces.txt", "TI");
    let tried = |preview| {
        let run = format!("simulate --size 10x20 --pieces pieces.txt --preview {preview}");
        home.json(&run)["results"][0]["placements_tried"].clone()
    };
    assert_eq!([tried(0), tried(1)], [34 + 17, 34 + 34 * 17 + 17]);
    assert!(home.text("explain --size 10x20 --piece T --next I").contains("tried 612 in all"));
}
