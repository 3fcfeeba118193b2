//! A simulation's figures where games are played for another goal than attack.

use std::ops::RangeInclusive;

use balok_bots::Goal;
use balok_lab::{Sample, Summary};
use serde_json::{Value, json};

use crate::words::{Words, say};

/// What the goal is measured in, and each game's figure.
fn measure(goal: Goal, summary: &Summary) -> (&'static str, &Sample) {
    match goal.is_race() {
        true => ("pieces", summary.pieces_to_goal()),
        false => ("points", summary.scores()),
    }
}

/// A race goes to the bot that finishes most games, and then to the one with the fewest pieces.
pub(super) fn merit(goal: Goal, summary: &Summary) -> (f64, f64) {
    let (_, sample) = measure(goal, summary);
    if goal.is_race() { (sample.count() as f64, -sample.mean()) } else { (sample.mean(), 0.0) }
}

/// A game that was stopped short of its goal would have changed the mean.
fn interval(sample: &Sample, summary: &Summary) -> Option<RangeInclusive<f64>> {
    sample.interval().filter(|_| summary.capped() == summary.pieces_to_goal().count())
}

pub(crate) fn headings(goal: Goal) -> [&'static str; 6] {
    let mean = if goal.is_race() { "mean-pieces" } else { "mean-points" };
    ["bot", "budget", "games", "finished", mean, "interval"]
}

pub(crate) fn row(
    bot: &str,
    budget: String,
    goal: Goal,
    summary: &Summary,
    words: &Words,
) -> Vec<String> {
    let (_, sample) = measure(goal, summary);
    let interval = interval(sample, summary).map(|ends| {
        say!(words, "span", low = words.measure(*ends.start()), high = words.measure(*ends.end()))
    });
    let figures = [(sample.count() > 0).then(|| words.measure(sample.mean())), interval];
    let counts = [summary.games(), summary.pieces_to_goal().count()].map(|it| words.count(it));
    let figures = figures.map(|figure| figure.unwrap_or_else(|| "-".into()));
    [[bot.to_owned(), budget], counts, figures].concat()
}

/// Every key here is promised to stay.
pub(crate) fn json(goal: Goal, summary: &Summary) -> Value {
    let (unit, sample) = measure(goal, summary);
    json!({
        "name": goal.name(),
        "finished": summary.pieces_to_goal().count(),
        "unit": unit,
        "mean": (sample.count() > 0).then(|| sample.mean()),
        "interval": interval(sample, summary).map(|ends| [*ends.start(), *ends.end()]),
    })
}
