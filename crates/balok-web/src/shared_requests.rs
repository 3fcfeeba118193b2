//! The requests that the command line and Python are put through too, made as a reader makes them: by
//! a link, and then by pasting.

use serde_json::Value;

use crate::best::BestView;
use crate::bridge::Result;
use crate::experiment::Experiment;
use crate::link::read_position;
use crate::paste::Pasted;
use crate::setup::Setup;
use crate::words::Words;

const CASES: &str = include_str!("../../balok-requests/cases.json");

fn text(fields: &Value, name: &str) -> String {
    fields.get(name).map_or(String::new(), |it| it.as_str().map_or(it.to_string(), String::from))
}

fn setup_of(fields: &Value) -> Result<Setup> {
    let keys = ["rules", "size", "goal", "hold", "combo", "chain", "incoming", "bot", "bot_file"];
    let pairs = keys.map(|key| (key, key)).into_iter().chain([("to_go", "rows_to_go")]);
    let given = pairs.map(|(key, name)| (key, text(fields, name))).filter(|it| !it.1.is_empty());
    read_position(&form_urlencoded::Serializer::new(String::new()).extend_pairs(given).finish())
}

fn pasted(fields: &Value) -> Result<Setup> {
    let page = fields["page"].as_u64().unwrap_or(1) as usize;
    let mut setup = Pasted::over(setup_of(fields)?, &text(fields, "board"), page)?.setup;
    if fields.get("piece").is_some() {
        setup.queue.replace_range(..1, &text(fields, "piece"));
    }
    if fields.get("next").is_some() {
        setup.queue.replace_range(1.., &text(fields, "next"));
    }
    Ok(setup)
}

fn explain(fields: &Value) -> Result<Value> {
    Ok(Words::now().narrator.reason(&*pasted(fields)?.decide()?).into())
}

fn solve(fields: &Value) -> Result<Value> {
    Ok(BestView::of(&pasted(fields)?, &[])?.plans.remove(0).account.into())
}

fn simulate(fields: &Value) -> Result<Value> {
    let request = serde_json::from_value(fields.clone()).unwrap();
    let mut experiment = Experiment::of(&request, &setup_of(fields)?.bot, None)?;
    while experiment.play_some()? {}
    let lines = serde_json::to_value(experiment.so_far()).unwrap()["lines"].as_f64();
    Ok((lines.unwrap() as u64).into())
}

#[test]
fn they_get_their_answers_and_causes() {
    for case in serde_json::from_str::<Vec<Value>>(CASES).unwrap() {
        let (found, right) = match (case.get("explain"), case.get("solve")) {
            (Some(fields), _) => (explain(fields), &case["answer"]),
            (_, Some(fields)) => (solve(fields), &case["answer"]),
            _ => (simulate(&case["simulate"]), &case["lines"]),
        };
        match case["cause"].as_str() {
            Some(cause) => assert!(found.is_err_and(|it| it.0.contains(cause)), "{case}"),
            None => assert_eq!(found.as_ref(), Ok(right), "{case}"),
        }
    }
}
