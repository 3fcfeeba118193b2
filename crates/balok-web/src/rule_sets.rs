//! The rule sets that the page offers, and what each lets the reader choose.

use balok_bots::Goal;
use balok_core::{Mode, Rules, Size};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::{Result, send};
use crate::new_game::{in_each_mode, mode_name, preset_for};
use crate::setup::counts_rows;
use crate::words::Words;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RuleSet {
    /// Its text form.
    rules: String,
    label: String,
    has_hold: bool,
    has_chains: bool,
    counts_runs: bool,
    has_garbage: bool,
    widths: Vec<usize>,
    heights: Vec<usize>,
    games: Vec<GameKind>,
    /// Rules with no modes have none.
    goals: Vec<GoalChoice>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GoalChoice {
    name: &'static str,
    label: String,
    /// Whether it is reached after so many rows.
    counts_rows: bool,
}

/// A rule set in one of its modes: an entry in the menu of games.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GameKind {
    /// No other entry has the same.
    id: String,
    rules: String,
    mode: &'static str,
    label: String,
    /// With none, the reader chooses a speed.
    levels: Vec<usize>,
    has_opponent: bool,
}

/// The numbers that pass a test. No limit is as high as 100.
fn allowed(test: &dyn Fn(usize) -> bool) -> Vec<usize> {
    (0..100).filter(|&number| test(number)).collect()
}

impl RuleSet {
    fn of(rules: Rules) -> Self {
        let (words, text, usual) = (Words::now(), rules.to_string(), rules.size());
        let mut label = words.say("rules-name", &[("name", &rules.name())]);
        if let Some((_, changes)) = text.split_once(',') {
            let changes = changes.replace(',', ", ");
            label = words.say("rules-changed", &[("rules", &label), ("changes", &changes)]);
        }
        let fits =
            |width, height| Size::new(width, height).is_ok_and(|it| rules.with_size(it).is_ok());
        let game = |game: Rules| {
            let mode = mode_name(game);
            let with_mode = |_| {
                let mode = words.say(&format!("mode-{mode}"), &[]);
                words.say("rules-and-mode", &[("rules", &label), ("mode", &mode)])
            };
            let is_implied = preset_for(mode) == Some(rules);
            GameKind {
                id: if is_implied { mode.into() } else { format!("{text} {mode}") },
                rules: text.clone(),
                mode,
                label: game.mode().map_or(label.clone(), with_mode),
                levels: allowed(&|level| rules.has_levels() && rules.with_level(level).is_ok()),
                has_opponent: game.mode() == Some(Mode::Versus),
            }
        };
        let goal = |&goal: &Goal| GoalChoice {
            name: goal.name(),
            label: words.say(&format!("goal-{}", goal.name()), &[]),
            counts_rows: counts_rows(goal.applied_to(rules)),
        };
        Self {
            goals: Goal::of(rules).map_or(Vec::new(), |_| Goal::ALL.iter().map(goal).collect()),
            games: in_each_mode(rules).map(game).collect(),
            has_hold: rules.has_hold(),
            has_chains: rules.has_chains(),
            counts_runs: rules.counts_runs(),
            has_garbage: rules.has_garbage(),
            widths: allowed(&|width| fits(width, usual.height())),
            heights: allowed(&|height| fits(usual.width(), height)),
            rules: text,
            label,
        }
    }
}

fn presets_and(text: &str) -> impl Iterator<Item = RuleSet> {
    let named = text.parse().ok().map(Rules::rule_set);
    let changed = named.filter(|&named| Rules::presets().all(|preset| preset != named));
    Rules::presets().chain(changed).map(RuleSet::of)
}

/// Every preset, and then the rule set that a text names, if that is none of them.
#[wasm_bindgen(js_name = listRuleSets)]
pub fn list_rule_sets(text: &str) -> Result<Vec<Ts<RuleSet>>> {
    presets_and(text).map(|rule_set| send(&rule_set)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_preset_is_offered_and_changed_rules_beside_them() {
        let presets = Rules::presets().count();
        for text in ["", "modern", "modern,mode=dig", "unheard-of"] {
            assert_eq!(presets_and(text).count(), presets, "{text}");
        }
        let changed = presets_and("modern,hold=no").nth(presets).unwrap();
        assert_eq!(changed.games[0].label, "Modern (hold=no): marathon");
        assert!(!changed.has_hold && changed.has_chains);
    }
}
