//! Bags and other pieces under classic rules.

use crate::support::Home;

#[test]
fn every_report_names_its_dealing() {
    let home = Home::new();
    for command in [
        "simulate --games 20",
        "simulate --estimate --work 1e5",
        "diagnose --work 2000",
        "tune --work 2e4 --out mine.toml --force",
    ] {
        let line = |rules: &str| format!("{command} --size 6x6 --rules classic,{rules}");
        assert_eq!(home.json(&line("pieces=ZST,bag=yes"))["randomizer"], "bag TSZ", "{command}");
        assert!(home.text(&line("bag=7")).contains("bags of seven"), "{command}");
        assert!(
            home.text(&line("pieces=sz --lang id")).contains("balok acak dari SZ"),
            "{command}"
        );
    }
}

#[test]
fn the_pieces_are_those_of_the_rules() {
    let lines = |rules: &str| {
        let line =
            format!("simulate --games 2 --max-pieces 100 --size 4x8 --rules classic,{rules}");
        Home::new().json(&line)["results"][0]["mean_lines"].clone()
    };
    assert_eq!(lines("pieces=O"), 100.0);
    assert_ne!(lines("bag=7"), lines("bag=no"));
}

#[test]
fn work_that_needs_uniform_pieces_refuses_others_and_a_bad_dealing_is_named() {
    let home = Home::new();
    for command in ["solve --size 4x4", "solve --positions 2", "train --size 6x6", "verify true"] {
        let error = home.fails(2, &format!("{command} --rules classic,bag=7"));
        assert!(error.contains("uniform pieces only"), "{command}: {error}");
    }
    for (rules, cause) in [
        ("classic,pieces=", "1 to 28 letters"),
        ("classic,pieces=SX", "out of IOTSZJL"),
        ("classic,bag=14", "`7`, `yes` or `no`"),
        ("classic,bag=7,pieces=SZ", "for one of yours"),
        ("modern,pieces=SZ", "modern rules have no `pieces`"),
    ] {
        assert!(home.fails(2, &format!("simulate --rules {rules}")).contains(cause), "{rules}");
    }
}
