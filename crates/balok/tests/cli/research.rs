use serde_json::json;

use crate::support::{BOARD, Home};

#[test]
fn an_estimate_says_that_it_is_one_and_when_it_cannot_tell() {
    let (home, flags) =
        (Home::new(), "simulate --size 10x10 --bot dellacherie --estimate --lang en");
    let found = &home.json(&format!("{flags} --work 3e6"))["results"][0];
    assert_eq!(json!([found["estimate"], found["too_short"]]), json!([true, false]));
    assert!((2100.0..2600.0).contains(&found["mean_lines"].as_f64().unwrap()), "{found}");
    let again = &home.json(&format!("{flags} --work {}", found["pieces"]))["results"][0];
    assert_eq!(again["interval"], found["interval"]);
    let text = home.text(&format!("{flags} --work 1000"));
    assert!(text.contains("estimated lines") && text.contains("too short to tell"), "{text}");
    assert!(home.text(&format!("{flags} --work 3e6")).contains("An estimate by splitting"));
}

#[test]
fn an_estimate_of_short_games_is_the_mean_of_plain_ones() {
    let (home, flags) = (Home::new(), "simulate --size 12x24 --estimate --work 1e6");
    let found = &home.json(flags)["results"][0];
    let played = home.json(&format!("simulate --size 12x24 --games {}", found["games"]));
    for key in ["mean_lines", "std_error", "interval"] {
        assert_eq!(found[key], played["results"][0][key]);
    }
    assert!(home.text(flags).contains("plain games"));
}

#[test]
fn games_that_turn_out_too_long_are_estimated_unless_they_were_asked_for() {
    let (home, flags) = (Home::new(), "simulate --size 10x16 --bot priority --bot dt20");
    let output = home.command(&format!("{flags} --json --plot means.svg")).output().unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().contains("games of dt20 are too long"));
    let found: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let (weak, strong) = (&found["results"][0], &found["results"][1]);
    assert_eq!(
        json!([found["estimate"], weak["games"], strong["games"]]),
        json!([true, 1000, null])
    );
    assert!((5e5..3e6).contains(&strong["mean_lines"].as_f64().unwrap()), "{strong}");
    assert_eq!(home.read("means.svg").matches("<circle").count(), 2);
    assert_eq!(home.json(&format!("{flags} --max-pieces 100"))["estimate"], false);
}

#[test]
fn solve_sets_a_bot_beside_the_optimum_and_refuses_a_large_board() {
    let home = Home::new();
    let found = home.json("solve --size 4x4 --bot priority");
    let [optimal, bot] =
        ["optimal_mean_lines", "bot_mean_lines"].map(|key| found[key].as_f64().unwrap());
    assert!((optimal - 7.06694).abs() < 1e-5 && (4.0..optimal).contains(&bot), "{found}");
    assert!(home.fails(2, "solve").contains("15x20 is too large"));
}

#[test]
fn a_preview_is_stated_and_helps() {
    let run = |preview| {
        Home::new().json(&format!(
            "simulate --size 8x8 --bot bcts --games 30 --max-pieces 3000 --preview {preview}"
        ))
    };
    let (blind, seeing) = (run(0), run(1));
    assert_eq!(json!([seeing["preview"], seeing["randomizer"]]), json!([1, "uniform"]));
    assert!(
        seeing["results"][0]["lines"].as_u64().unwrap()
            > 2 * blind["results"][0]["lines"].as_u64().unwrap()
    );
}

#[test]
fn explain_shows_plans_and_risks() {
    let home = Home::new();
    home.write("board.txt", BOARD);
    insta::assert_snapshot!("plan", home.text("explain board.txt --piece S --next TI --lang en"));
    insta::assert_snapshot!(
        "risk",
        home.text("explain board.txt --piece S --bot survivor --lang en")
    );
    let answer = home.json("explain board.txt --piece S --next TI --bot survivor --size 10x12");
    let choice = &answer["candidates"][answer["choice"].as_u64().unwrap() as usize];
    assert_eq!(json!([answer["model"], choice["plan"][1]["piece"]]), json!(["10x10", "I"]));
}

#[test]
fn on_another_size_the_survivor_says_what_it_plays_with() {
    for (size, note) in [("10x12", "the one for 10x10"), ("12x12", "the weights of dt20")] {
        let output = Home::new()
            .command(&format!("explain --piece T --bot survivor --size {size} --lang en"))
            .output()
            .unwrap();
        assert!(String::from_utf8(output.stderr).unwrap().contains(note));
    }
}

#[test]
fn tune_writes_an_ordinary_bot_file_and_overwrites_nothing() {
    let (home, flags) =
        (Home::new(), "tune --size 6x6 --work 2e6 --out mine.toml --plot curve.svg");
    let check = &home.json(flags)["check"];
    let again = home.json(&format!(
        "simulate --size 6x6 --bot mine.toml --seed {} --games {}",
        check["seed"], check["games"]
    ));
    assert_eq!(again["results"][0]["mean_lines"], check["mean_lines"]);
    assert!(
        roxmltree::Document::parse(&home.read("curve.svg")).is_ok()
            && !home.path("mine.toml.checkpoint").exists()
    );
    assert!(home.fails(2, flags).contains("--force"));
}

#[test]
fn a_run_goes_on_from_its_checkpoint() {
    let (home, size) = (Home::new(), "6x6".parse().unwrap());
    let mut tuner = balok_lab::Tuner::new(size, 2_000_000, 5);
    (0..30).for_each(|_| tuner.step(|| false));
    home.write("cut.toml.checkpoint", tuner.to_checkpoint());
    let run = |file| {
        home.command(&format!("tune --size 6x6 --work 2e6 --seed 5 --lang en --out {file}"))
            .output()
            .unwrap()
    };
    let resumes = |file| String::from_utf8(run(file).stderr).unwrap().contains("going on from");
    assert!(resumes("cut.toml") && !resumes("whole.toml"));
    assert_eq!(home.read("cut.toml"), home.read("whole.toml"));
}

#[test]
fn training_survives_a_kill_and_its_model_is_checked() {
    let (home, flags) = (Home::new(), "train --size 5x5 --boards 100000 --threads 1 --out");
    let mut child = home.command(&format!("{flags} cut.model")).spawn().unwrap();
    while !home.path("cut.model.checkpoint").exists() {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(home.fails(2, &format!("{flags} cut.model --seed 1")).contains("--seed 0"));
    home.text(&format!("{flags} cut.model"));
    home.text(&format!("{flags} whole.model"));
    let model = std::fs::read(home.path("cut.model")).unwrap();
    assert!(model == std::fs::read(home.path("whole.model")).unwrap());

    assert_eq!(
        home.json("simulate --size 5x5 --bot cut.model --games 9")["results"][0]["model"],
        "5x5"
    );
    assert!(
        home.fails(2, "simulate --bot cut.model").contains("is for 5x5, and the board is 15x20")
    );
    home.write("short.model", &model[..9000]);
    assert!(
        home.fails(2, "simulate --size 5x5 --bot short.model")
            .contains("short.model: this model is damaged")
    );
}
