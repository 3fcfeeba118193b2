use crate::support::Home;

const QUICKLY: &str = "diagnose --size 10x10 --work 2e4";

#[test]
fn it_names_the_ability_that_a_bot_lacks() {
    let home = Home::new();
    let whole = "holes = -8\nwells = -1\nbumpiness = -0.7\nlanding_height = -1.5\nlines = 1.5\n";
    for (feature, habit) in [
        ("holes", "covering"),
        ("wells", "wells"),
        ("bumpiness", "roughness"),
        ("landing_height", "height"),
    ] {
        home.write("mine.toml", format!("[weights]\n{}", whole.replace(feature, "# gone")));
        let first = &home.json("diagnose --size 10x8 --work 5e4 --bot mine.toml")["habits"][0];
        assert_eq!((&first["habit"], &first["is_cause"]), (&habit.into(), &true.into()));
        assert_ne!(first["example"]["played"], first["example"]["better"]);
    }
}

#[test]
fn its_figures_are_those_of_simulate_and_its_advice_pays() {
    let home = Home::new();
    home.write("0.toml", "[weights]\nlanding_height = -1");
    let mut means = Vec::new();
    for round in 0..2 {
        let found = home.json(&format!("{QUICKLY} --bot {round}.toml --out {}.toml", round + 1));
        for (figures, file) in [(&found, round), (&found["suggestion"], round + 1)] {
            let played = home.json(&format!(
                "simulate --size 10x10 --bot {file}.toml --games {}",
                figures["games"]
            ));
            assert_eq!(played["results"][0]["mean_lines"], figures["mean_lines"]);
            means.push(figures["mean_lines"].as_f64().unwrap());
        }
    }
    assert!(means[3] > 10.0 * means[0], "{means:?}");
    assert!(home.fails(2, &format!("{QUICKLY} --bot 1.toml --out 1.toml")).contains("overwritten"));
    assert!(home.fails(2, &format!("{QUICKLY} --bot 0.toml --out 1.toml")).contains("--force"));
}

#[test]
fn a_strong_bot_gets_a_lower_board_and_no_false_cause() {
    let home = Home::new();
    let found = home.json("diagnose --bot dt10 --work 2e4 --out better.toml");
    assert!(found["lowered"] == true && found["height"].as_u64() < Some(10), "{found}");
    assert!(found["habits"].as_array().unwrap().iter().all(|it| it["is_cause"] == false));
    assert_eq!(home.path("better.toml").exists(), !found["suggestion"].is_null());
}

#[test]
fn a_game_ends_as_its_trace_does() {
    let home = Home::new();
    let ending = &home.json(QUICKLY)["ending"];
    let trace = home.text(&format!(
        "simulate --size 10x10 --games 1 --first-game {} --trace -",
        ending["game"]
    ));
    let moves: Vec<serde_json::Value> = trace.lines().map(|line| line.parse().unwrap()).collect();
    let turning = ending["move"].as_u64().unwrap() as usize;
    assert_eq!(moves[turning]["board"], ending["example"]["board"]);
    assert_eq!(moves.len() - turning, ending["heights"].as_array().unwrap().len());
}

#[test]
fn it_speaks_both_languages() {
    let home = Home::new();
    home.write("low.toml", "[weights]\nlanding_height = -1");
    let text = |language| home.text(&format!("{QUICKLY} --bot low.toml --lang {language}"));
    assert!(
        text("en").contains("It covers a cell needlessly on a quarter of its moves. Without that")
    );
    assert!(text("id").contains("menutup sel kosong tanpa perlu pada seperempat langkahnya"));
}

#[test]
#[cfg(unix)]
fn a_program_that_fails_is_not_diagnosed() {
    let home = Home::new();
    home.write_plain_bot("bot", "exit 3");
    assert!(home.fails(1, "diagnose --bot ./bot").contains("crashed"));
}
