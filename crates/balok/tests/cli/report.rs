//! `balok report`.

use serde_json::{Value, json};

use crate::support::Home;

const MATCH: &str = include_str!("../../../balok-core/tests/cases/tetrio/match.ttrm");

fn with_match() -> Home {
    let home = Home::new();
    home.write("m.ttrm", MATCH);
    home
}

#[test]
fn a_lost_round_has_its_cause_and_the_move_where_it_turned() {
    let home = with_match();
    home.write("l.ttrm", include_str!("../../../balok-core/tests/cases/tetrio/losses.ttrm"));
    let report = home.json("report l.ttrm m.ttrm --player BUDI");
    let counts = ["player", "matches", "rounds", "won"].map(|key| &report[key]);
    assert_eq!(json!(counts), json!(["budi", 2, 5, 1]));
    let games = report["games"].as_array().unwrap();
    let losses = games.iter().map(|it| json!([it["loss"]["cause"], it["loss"]["move"].is_u64()]));
    let causes = json!([
        ["stacking", true],
        ["spike", true],
        ["spike", false],
        ["forfeit", false],
        [null, false]
    ]);
    assert_eq!(losses.collect::<Value>(), causes);
    assert_eq!(json!([games[1]["received"], games[3]["opponent"]["attack"]]), json!([18, 52]));
    assert_eq!(report["habits"][0]["habit"], "holes");

    let text = home.text("report l.ttrm --player budi");
    let turn = games[0]["loss"]["move"].as_u64().unwrap();
    assert!(text.contains(&format!("move {} of 19", turn + 1)) && text.contains("No move would"));
    assert!(home.text("report l.ttrm --player budi --lang id").contains("kalah karena spike"));
}

#[test]
fn a_bad_file_or_round_costs_only_itself_and_a_match_counts_once() {
    let home = with_match();
    home.write("again.ttrm", format!("\u{feff}{MATCH}\r\n"));
    home.write("cut.ttrm", &MATCH[..5000]);
    home.write("changed.ttrm", MATCH.replace(r#""piecesplaced":14"#, r#""piecesplaced":15"#));
    home.write("others.ttrm", MATCH.replace("budi", "citra"));
    let report = home.json(
        "report changed.ttrm cut.ttrm missing.ttrm m.ttrm again.ttrm others.ttrm --player budi",
    );
    let listed = |key: &str| -> Value {
        report[key].as_array().unwrap().iter().map(|it| json!([it["file"], it["round"]])).collect()
    };
    assert_eq!(listed("games"), json!([["changed.ttrm", 2], ["m.ttrm", 1]]));
    let causes = [
        "records pieces 15",
        "cut short",
        "no such file",
        "counted already",
        "counted already",
        "counted already",
        "does not play",
    ];
    let skipped = report["skipped"].as_array().unwrap();
    assert_eq!(skipped.len(), causes.len(), "{skipped:?}");
    for (skipped, cause) in skipped.iter().zip(causes) {
        assert!(skipped["cause"].as_str().unwrap().contains(cause), "{skipped}");
    }
    assert!(home.fails(2, "report cut.ttrm").contains("cut short"));
    assert!(Home::new().fails(2, "report .").contains("no .ttrm file"));
}

#[test]
fn the_player_is_the_one_in_every_file_or_has_to_be_named() {
    let home = with_match();
    home.write("other.ttrm", MATCH.replace("budi", r"\u001b[2J"));
    assert_eq!(home.json("report m.ttrm other.ttrm")["player"], "ani");
    assert!(!home.text("report other.ttrm --player ani").contains('\x1b'));
    assert_eq!(home.json("report .")["player"], "ani");
    assert!(home.fails(2, "report m.ttrm").contains("choose from ani, budi"));
    assert!(home.fails(2, "report m.ttrm --player citra").contains("no player `citra`"));
}

/// Real matches are other people's files, so they are not kept here.
#[test]
#[ignore = "it needs BALOK_TETRIO_REPLAYS, a folder of .ttrm files"]
fn real_figures_are_those_that_the_files_record() {
    let folder = std::env::var_os("BALOK_TETRIO_REPLAYS").expect("BALOK_TETRIO_REPLAYS is set");
    let (mut games, mut differing) = (0, Vec::new());
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let unpacked = std::process::Command::new("gzip").arg("-dcf").arg(&path).output().unwrap();
        let text = String::from_utf8_lossy(&unpacked.stdout);
        let Ok(file) = balok_core::TetrioFile::read(&text) else { continue };
        let recorded: Value = serde_json::from_str(&text).unwrap();
        let seats = recorded["replay"]["rounds"]
            .as_array()
            .unwrap()
            .iter()
            .flat_map(|it| it.as_array().unwrap());
        for (game, seat) in file.rounds().iter().flatten().zip(seats) {
            let own = balok_requests::report::Figures::of(game).unwrap();
            let results = &seat["replay"]["results"];
            let get = |path: &str| results.pointer(path).unwrap().as_f64().unwrap();
            let clears = |kinds: &str| {
                kinds.split(' ').map(|it| get(&format!("/stats/clears/{it}"))).sum::<f64>()
            };
            let kinds = [
                "singles",
                "doubles",
                "triples",
                "quads tspinquads",
                "minitspinsingles minitspindoubles minitspintriples minitspinquads",
                "tspinsingles",
                "tspindoubles",
                "tspintriples",
                "allclear",
            ];
            let others = [
                (own.pieces_per_second(), "/aggregatestats/pps"),
                (own.attack_per_minute(), "/aggregatestats/apm"),
                (own.versus_score(), "/aggregatestats/vsscore"),
                (own.sent as f64, "/stats/garbage/sent"),
                (own.received as f64, "/stats/garbage/received"),
                (own.garbage_cleared as f64, "/stats/garbage/cleared"),
                (own.finesse_faults as f64, "/stats/finesse/faults"),
            ];
            let pairs = own.clears.iter().zip(kinds).map(|(&own, it)| (own as f64, clears(it), it));
            let mut pairs = pairs.chain(others.map(|(own, path)| (own, get(path), path)));
            differing.extend(pairs.find(|(own, recorded, _)| (own - recorded).abs() > 1e-6));
            games += 1;
        }
    }
    println!("{} of {games} games differ: {differing:?}", differing.len());
    assert!(games > 0 && 100 * differing.len() <= games);
}
