//! Modern rules and fumen, on the command line.

use balok_core::{Piece, read_fumen};
use serde_json::json;

use crate::support::Home;

/// A slot for a T-spin double.
const SLOT: &str = "...#......\n###...####\n####.#####\n";

fn quiz(home: &Home) -> String {
    home.write("slot.txt", SLOT);
    home.text("explain slot.txt --rules modern --piece T --next OSZ --hold I --fumen").trim().into()
}

#[test]
fn perft_counts_with_and_without_spins() {
    let home = Home::new();
    assert_eq!(home.json("perft szlt")["nodes"], 391_035);
    assert_eq!(home.json("perft SZLT --spins")["nodes"], 397_112);
    assert!(home.fails(2, "perft IOX").contains("letters"));
}

#[test]
fn striker_says_its_plan_and_its_terms_add_up() {
    let home = Home::new();
    home.write("slot.txt", SLOT);
    let now = home.json("explain slot.txt --rules modern --piece T --back-to-back");
    let choice = &now["candidates"][now["choice"].as_u64().unwrap() as usize];
    assert_eq!(
        (&now["bot"], &choice["spin"], &choice["attack"]),
        (&json!("striker"), &json!("full"), &json!(5))
    );
    assert_eq!(choice["cells"], json!([[18, 3], [18, 4], [18, 5], [19, 4]]));
    assert_eq!(choice["keys"].as_array().unwrap().len(), 4);
    assert_eq!(
        (now["after"].as_array().unwrap().len(), &now["after"][19]),
        (20, &json!("...#......"))
    );
    for other in
        now["candidates"].as_array().unwrap().iter().filter(|c| c["lost"]["by"] == "aspects")
    {
        let gap: f64 = other["lost"]["terms"]
            .as_object()
            .unwrap()
            .values()
            .map(|term| term.as_f64().unwrap())
            .sum();
        assert!(
            (choice["score"].as_f64().unwrap() - other["score"].as_f64().unwrap() - gap).abs()
                < 1e-9
        );
    }

    // Only attack counts here, and the sooner the better.
    home.write("eager.toml", "[aspects]\nattack = 1\ndelay = -0.1\n");
    let later =
        home.json("explain slot.txt --rules modern --bot eager.toml --piece O --hold O --next OT");
    let reason = later["reason"].as_str().unwrap();
    assert!(
        reason.contains("keeps the slot open for a T-spin double two pieces later"),
        "{reason}"
    );
}

#[test]
fn every_bot_can_tuck_and_hold() {
    let home = Home::new();
    home.write("ledge.txt", "##........\n.......###\n");
    for bot in ["priority", "dt20", "survivor", "striker"] {
        let answer =
            home.json(&format!("explain ledge.txt --rules modern --bot {bot} --piece O --hold I"));
        let moves = answer["candidates"].as_array().unwrap();
        assert!(
            moves.iter().any(|it| it["holds"] == true
                && it["cells"].as_array().unwrap().contains(&json!([19, 0]))),
            "{bot}"
        );
        let result = &home.json(&format!(
            "simulate --rules modern --bot {bot} --nodes 2000 --games 2 --max-pieces 40"
        ))["results"][0];
        assert!(result["pieces"] == 80 && result["lines"].as_u64() > Some(10), "{result}");
    }
}

#[test]
fn a_node_budget_repeats_on_any_number_of_threads() {
    let home = Home::new();
    let games = |threads| {
        home.text(&format!("simulate --rules modern --nodes 3000 --games 3 --max-pieces 150 --threads {threads} --csv"))
    };
    let rows = games(1);
    assert_eq!(rows, games(3));
    assert!(rows.starts_with("bot,size,seed,game,pieces,lines,capped,randomizer,preview,attack\n"));
    let attack: u64 = rows
        .lines()
        .skip(1)
        .map(|row| row.rsplit(',').next().unwrap().parse::<u64>().unwrap())
        .sum();
    assert!(attack > 450 / 2, "{rows}");
}

#[test]
fn a_fumen_is_read_wherever_a_board_is_with_its_pages_and_quiz() {
    let home = Home::new();
    let fumen = quiz(&home);
    let pages = read_fumen(&fumen).unwrap();
    assert_eq!((pages.len(), pages[0].hold, pages[0].queue[0]), (4, Some(Piece::I), Piece::T));
    home.write("link.txt", format!("https://fumen.zui.jp/?{fumen}\r\n"));
    for board in [&fumen, "link.txt"] {
        let answer = home.json(&format!("explain {board} --rules modern"));
        assert_eq!(
            [&answer["piece"], &answer["next"], &answer["hold"], &answer["fumen"]],
            ["T", "OSZ", "I", &fumen]
        );
    }
    assert_eq!(home.json(&format!("explain {fumen} --page 2"))["piece"], "O");
    for (arguments, cause) in [
        (format!("explain {fumen} --page 5"), "the last is page 4"),
        (format!("explain {fumen} --size 15x20"), "is 10 wide"),
        (format!("explain {}", &fumen[..14]), "the fumen: line 1"),
        ("explain --piece T --fumen".into(), "15"),
        ("explain slot.txt".into(), "--piece"),
    ] {
        let message = home.fails(2, &arguments);
        assert!(message.contains(cause), "{arguments}: {message}");
    }
}

/// A script that runs every listed bot under classic rules has to keep working.
#[test]
fn under_classic_rules_striker_plays_as_dt20_and_says_so() {
    let home = Home::new();
    let output = home
        .command("simulate --size 6x6 --games 20 --bot striker --bot dt20 --json")
        .output()
        .unwrap();
    let results = &serde_json::from_slice::<serde_json::Value>(&output.stdout).unwrap()["results"];
    assert_eq!(
        (&results[0]["model"], &results[0]["lines"]),
        (&json!("dt20"), &results[1]["lines"])
    );
    assert!(String::from_utf8(output.stderr).unwrap().contains("only under modern rules"));
}

#[test]
fn flags_of_the_other_rules_are_refused() {
    let home = Home::new();
    for (arguments, cause) in [
        (
            "explain --piece T --hold I",
            "--hold: the rules `classic` have no hold; choose modern rules",
        ),
        ("play --mode sprint", "--rules modern"),
        ("play --rules modern --speed 3", "--level"),
        ("play --rules modern --level 16", "1 to 15"),
        ("play --rules modern --size 10x41", "at most 40"),
        ("simulate --rules modern --preview 0", "5 next pieces"),
        ("simulate --rules modern --estimate", "classic"),
        ("solve --rules modern --size 4x4", "classic"),
        ("match striker strikr", "did you mean"),
    ] {
        let message = home.fails(2, arguments);
        assert!(message.contains(cause), "{arguments}: {message}");
    }
}

#[test]
fn a_match_repeats_swaps_sides_and_leaves_replays_to_review() {
    let home = Home::new();
    let played =
        home.json("match striker priority --games 4 --nodes 2000 --seed 3 --replays games");
    assert_eq!(
        played["results"],
        home.json("match striker priority --games 4 --nodes 2000 --seed 3")["results"]
    );
    assert_eq!((&played["players"][0]["wins"], &played["win_rate"]), (&json!(4), &json!(1.0)));
    let pieces =
        |name: &str| balok_core::Replay::from_json(&home.read(name)).unwrap().start().upcoming();
    assert_eq!(pieces("games/game-0000-a.json"), pieces("games/game-0001-b.json"));
    assert_ne!(pieces("games/game-0000-a.json"), pieces("games/game-0000-b.json"));

    let review = home.json("review games/game-0000-b.json");
    assert_eq!((&review["rules"], &review["topped_out"]), (&json!("modern"), &json!(true)));
    assert!(review["grades"]["best"].as_u64() < review["pieces"].as_u64());
    let pages = read_fumen(&home.text("review games/game-0000-a.json --fumen")).unwrap();
    assert_eq!(json!(pages.len()), played["results"][0]["pieces"][0]);
    assert!(home.fails(2, "match dt10 dt20 --replays games").contains("another match"));
}

#[test]
fn tuning_a_striker_is_the_same_on_any_number_of_threads() {
    let home = Home::new();
    let tune = |threads| {
        home.json(&format!(
            "tune --rules modern --work 6400 --nodes 100 --threads {threads} --out {threads}.toml"
        ))
    };
    assert_eq!(tune(1)["aspects"], tune(3)["aspects"]);
    assert_eq!(home.json("explain --rules modern --piece T --bot 1.toml")["bot"], "1");
}
