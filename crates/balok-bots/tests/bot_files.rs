//! Bot files: old ones open, written ones read back, and bad ones say where and why.

use balok_bots::{Bot, Evaluator, Feature};

#[test]
fn version_1_opens() {
    let bot = Bot::from_toml(include_str!("samples/weights-v1.toml"), "unused").unwrap();
    assert_eq!((bot.name(), bot.credit()), ("careful", "A sample of version 1"));
    let weights = [(Feature::LandingHeight, -1.0), (Feature::Holes, -4.25)];
    assert_eq!(bot.evaluator(), Some(&Evaluator::of_weights(weights).unwrap()));

    let bot = Bot::from_toml(include_str!("samples/priorities-v1.toml"), "unused").unwrap();
    assert_eq!(
        bot.evaluator(),
        Some(&Evaluator::of_priorities(&"new_holes,fullest_row,depth".parse().unwrap()))
    );
}

#[test]
fn every_built_in_bot_reads_back() {
    for name in Bot::built_in_names() {
        let bot = Bot::built_in(name).unwrap();
        assert!(!bot.credit().is_empty());
        match bot.to_toml() {
            Some(file) => assert_eq!(Bot::from_toml(&file, name), Ok(bot)),
            None => assert!(name.starts_with("survivor") || name == "random"),
        }
    }
}

#[test]
fn errors_show_the_line_and_the_cause() {
    for (text, line, cause) in [
        ("[weights]\nhoels = -1", 2, "did you mean `holes`?"),
        ("[weights]\nholes = nan", 2, "is NaN"),
        ("[weights]\nholes = -1e300", 2, "from -1000000 to 1000000"),
        ("[weights]\nholes = 1e-9", 2, "seven decimal places"),
        ("[weights]\nholes = \"many\"", 2, "expected a number"),
        ("[weights]\nHoles = 1\nholes = 2", 3, "two weights"),
        ("\npriorities = [\"lines\", \"lines\"]", 2, "twice"),
        ("priorities = []", 1, "at least one"),
        ("priorities = [\"lines\"]\n[weights]", 1, "not both"),
        ("name = \"x\"\n[wieghts]", 2, "did you mean `weights`?"),
        ("novelty = 1\nversion = 99", 2, "newer Balok"),
        ("", 1, "needs `priorities"),
    ] {
        let error = Bot::from_toml(text, "bad").expect_err(text);
        assert_eq!(error.line(), line, "{error}");
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_weight_very_near_zero_is_zero_beside_others() {
    for (table, usual, tiny) in [("weights", "holes", "wells"), ("aspects", "attack", "height")] {
        let bot = |weight| {
            Bot::from_toml(&format!("[{table}]\n{usual} = -1\n{tiny} = {weight}"), "mine").unwrap()
        };
        assert_eq!(bot("3e-9").to_toml(), bot("0").to_toml());
    }
}
