//! Scripts read our JSON, so what a release printed has to be printed still. Each sample is a
//! command line and what it has answered since release d5f8d78. New keys may appear; none may go, and a
//! value changes only with a line in the changelog.

use serde_json::Value;

use crate::support::Home;

/// These depend on the machine, or are sentences for people. Only their type is promised.
const FREE_KEYS: [&str; 7] =
    ["seconds", "pieces_per_second", "ms_per_move", "kernel", "error", "reason", "fumen"];

/// These lists may get longer.
const GROWING_KEYS: [&str; 1] = ["bots"];

fn home() -> Home {
    let home = Home::new();
    home.write("narrow.txt", "#....#\n##.###\n");
    home.write("slot.txt", "...#......\n###...####\n####.#####\n");
    home.write("top.txt", "#.#.\n".repeat(4));
    home.write("pieces.txt", "IOTSZJLIOT");
    home.write(
        "eager.toml",
        "[aspects]\nattack = 1\ndelay = -0.1\nheight = -0.1\nhole_rows = -0.5",
    );
    home.write("scores.json", include_str!("../samples/scores-v1-modern.json"));
    home.write("replay-v1.json", include_str!("../../../balok-core/tests/samples/replay-v1.json"));
    home.write("replay-v2.json", include_str!("../../../balok-core/tests/samples/replay-v2.json"));
    home
}

/// The first place where `now` does not keep what was `released`.
fn broken_promise(key: &str, released: &Value, now: &Value) -> Option<String> {
    let is_kept = match (released, now) {
        (Value::Object(released), Value::Object(now)) => {
            return released.iter().find_map(|(inner, value)| {
                let fault = match now.get(inner) {
                    Some(found) => broken_promise(inner, value, found)?,
                    None => format!("{inner} is gone"),
                };
                Some(format!("{key}.{fault}"))
            });
        }
        (Value::Array(released), Value::Array(now))
            if released.len() == now.len()
                || (GROWING_KEYS.contains(&key) && released.len() < now.len()) =>
        {
            return released.iter().zip(now).find_map(|(old, new)| broken_promise(key, old, new));
        }
        _ if FREE_KEYS.contains(&key) => {
            std::mem::discriminant(released) == std::mem::discriminant(now)
        }
        // The last digits of a logarithm differ between systems.
        (Value::Number(old), Value::Number(new)) if old.is_f64() && new.is_f64() => {
            let [old, new] = [old, new].map(|number| number.as_f64().unwrap());
            (old - new).abs() <= 1e-6 * old.abs()
        }
        _ => released == now,
    };
    (!is_kept).then(|| format!("{key} was {released}, and is {now}"))
}

#[test]
fn every_command_prints_the_json_that_was_released() {
    let samples = std::fs::read_dir("tests/samples/released-json").unwrap();
    let samples: Vec<String> =
        samples.map(|entry| std::fs::read_to_string(entry.unwrap().path()).unwrap()).collect();
    assert_eq!(samples.len(), 20);
    for sample in samples {
        let (command, released) = sample.split_once('\n').unwrap();
        let released = serde_json::from_str(released).unwrap();
        assert_eq!(broken_promise("", &released, &home().json(command)), None, "{command}");
    }
}

#[test]
fn a_key_that_goes_or_changes_is_noticed_and_a_new_one_is_not() {
    let check = |now: &str| {
        let [released, now] = [r#"{"a": [{"b": 1}], "seconds": 0.5}"#, now]
            .map(|text| serde_json::from_str(text).unwrap());
        broken_promise("", &released, &now)
    };
    assert_eq!(check(r#"{"a": [{"b": 1, "c": 2}], "seconds": 9.0}"#), None);
    assert_eq!(check(r#"{"a": [{"c": 1}], "seconds": 0.5}"#).unwrap(), ".a.b is gone");
    assert_eq!(check(r#"{"a": [{"b": 1.0}], "seconds": 0.5}"#).unwrap(), ".a.b was 1, and is 1.0");
    assert!(check(r#"{"a": [], "seconds": 0.5}"#).is_some());
    assert!(check(r#"{"a": [{"b": 1}], "seconds": "0.5"}"#).is_some());
}
