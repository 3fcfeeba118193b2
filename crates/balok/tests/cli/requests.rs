//! The requests that Python and the page are put through too.

use serde_json::Value;

use crate::support::Home;

const CASES: &str = include_str!("../../../balok-requests/cases.json");

fn command_line(home: &Home, command: &str, fields: &Value) -> String {
    let word = |(name, value): (&String, &Value)| {
        let text = value.as_str().map_or(value.to_string(), String::from);
        match &name[..] {
            "board" => (home.write("board.txt", text), "board.txt".into()).1,
            "bot_file" => (home.write("mine.toml", text), "--bot mine.toml".into()).1,
            _ => format!("--{} {text}", name.replace('_', "-")),
        }
    };
    let words: Vec<String> = fields.as_object().unwrap().iter().map(word).collect();
    format!("{command} {}", words.join(" "))
}

#[test]
fn the_shared_requests_get_their_answers_and_causes() {
    for case in serde_json::from_str::<Vec<Value>>(CASES).unwrap() {
        let (home, (command, fields)) =
            (Home::new(), case.as_object().unwrap().iter().next().unwrap());
        let line = command_line(&home, command, fields);
        if let Some(cause) = case["cause"].as_str() {
            let message = home.fails(2, &line);
            assert!(cause.len() > 10 && message.contains(cause), "{line}: {message}");
        } else if command == "explain" {
            assert_eq!(home.json(&line)["reason"], case["answer"], "{line}");
        } else if command == "solve" {
            assert_eq!(home.json(&line)["bots"][0]["reason"], case["answer"], "{line}");
        } else {
            assert_eq!(home.json(&line)["results"][0]["lines"], case["lines"], "{line}");
        }
    }
}
