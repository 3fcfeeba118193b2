//! The choices that make a game, as the menu and a link hold them.

use balok_core::{Board, Mode, Position, Replay, Rules, Size};
use balok_play::Session;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::bridge::Result;
use crate::words::bad_link_part;

/// It has both a level and a speed, so that the menu keeps each while the other is in use.
#[derive(Debug, Deserialize, PartialEq, Serialize, Tsify)]
pub struct NewGame {
    /// The rule set in its text form.
    pub(crate) rules: String,
    /// See [`mode_name`].
    pub(crate) mode: String,
    pub(crate) level: usize,
    pub(crate) speed: f64,
    /// As text, since a number cannot hold every seed.
    pub(crate) seed: String,
}

/// The name of the mode or, under rules that have none, of the rules: `sprint`, or `classic`.
pub(crate) fn mode_name(rules: Rules) -> &'static str {
    rules.mode().map_or(rules.name(), Mode::name)
}

/// The rules in each of their modes, or else as they are.
pub(crate) fn in_each_mode(rules: Rules) -> impl Iterator<Item = Rules> {
    let with_modes = rules.modes().iter().map(move |&mode| rules.with_mode(mode));
    with_modes.chain(rules.modes().is_empty().then_some(rules))
}

fn in_mode(rules: Rules, name: &str) -> Option<Rules> {
    in_each_mode(rules).find(|&rules| mode_name(rules) == name)
}

/// The rules that a mode's name stands for by itself: the first preset that has such a mode.
pub(crate) fn preset_for(mode: &str) -> Option<Rules> {
    Rules::presets().find(|&preset| in_mode(preset, mode).is_some())
}

/// The roundest speed that gives these rules: 333 ms a row is 3, and not 3.003.
fn round_speed(rules: Rules) -> f64 {
    let rounded = [1.0, 10.0, 100.0, 1e3].map(|scale| (rules.speed() * scale).round() / scale);
    let gives_the_rules = |&speed: &f64| rules.with_speed(speed).is_ok_and(|same| same == rules);
    rounded.into_iter().find(gives_the_rules).unwrap_or(rules.speed())
}

impl NewGame {
    pub(crate) fn under(rules: Rules, seed: String) -> Self {
        let with_a_speed = if rules.has_levels() { Rules::classic(Size::CLASSIC) } else { rules };
        Self {
            rules: rules.rule_set().to_string(),
            mode: mode_name(rules).into(),
            level: rules.first_level(),
            speed: round_speed(with_a_speed),
            seed,
        }
    }

    /// The choices nearest to a recorded game. The seed is empty if they would deal another game,
    /// as for a replay from the terminal with a size or a starting board of its own.
    pub(crate) fn of(replay: &Replay) -> Self {
        let seed = replay.seed().map(|seed| seed.to_string()).unwrap_or_default();
        let game = Self::under(replay.start().rules(), seed);
        let is_same = game.start().is_ok_and(|dealt| dealt.replay().start() == replay.start());
        if is_same && !replay.is_imported() { game } else { Self { seed: String::new(), ..game } }
    }

    pub(crate) fn rules_and_seed(&self) -> Result<(Rules, u64)> {
        let rules = self.rules.parse::<Rules>()?.with_speed(self.speed)?.with_level(self.level)?;
        Ok((
            in_mode(rules, &self.mode).ok_or_else(|| bad_link_part("mode"))?,
            self.seed.parse().map_err(|_| bad_link_part("seed"))?,
        ))
    }

    pub(crate) fn start(&self) -> Result<Session> {
        let (rules, seed) = self.rules_and_seed()?;
        Ok(Session::start(&Position::new(rules, &Board::empty(rules.size()), &[]), seed))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_replay_names_the_choices_that_made_it() {
        let classic = [0.1, 0.5, 3.0, 12.0, 7.5].map(|speed| ("classic", "classic", 1, speed));
        let modern = Mode::ALL.iter().map(|mode| ("modern", mode.name(), 3, 2.0));
        let changed = ("modern,hold=no,attack=1/2/3/5", "dig", 2, 2.0);
        for (rules, mode, level, speed) in modern.chain(classic).chain([changed]) {
            let (rules, mode) = (rules.into(), mode.into());
            let game = NewGame { rules, mode, level, speed, seed: "7".into() };
            let stored = Replay::from_json(&game.start().unwrap().replay().to_json()).unwrap();
            assert_eq!(NewGame::of(&stored), game);
        }
    }

    #[test]
    fn a_game_that_no_link_deals_has_no_seed() {
        let small = Replay::new(Rules::classic(Size::MODERN), &Board::empty(Size::MODERN), 7);
        let prepared = Board::from_columns(Size::CLASSIC, (0..15).map(|column| column % 2));
        for replay in [small, Replay::new(Rules::classic(Size::CLASSIC), &prepared, 7)] {
            assert_eq!(NewGame::of(&replay).seed, "");
        }
    }
}
