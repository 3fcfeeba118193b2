//! The choices that make a game, as the menu and a link hold them.

use balok_core::{Board, Mode, Replay, Rules, Size};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::Result;
use crate::words::bad_link_part;

#[derive(Debug, Deserialize, PartialEq, Serialize, Tsify)]
pub struct NewGame {
    /// `classic`, or a modern mode's name.
    pub(crate) mode: String,
    pub(crate) level: usize,
    pub(crate) speed: f64,
    /// As text, since a number cannot hold every seed.
    pub(crate) seed: String,
}

fn mode_name(rules: Rules) -> &'static str {
    rules.mode().map_or("classic", Mode::name)
}

/// The roundest speed that gives these classic rules: 333 ms a row is 3, and not 3.003.
fn round_speed(rules: Rules) -> f64 {
    let rounded = [1.0, 10.0, 100.0, 1e3].map(|scale| (rules.speed() * scale).round() / scale);
    let gives_the_rules = |&speed: &f64| rules.with_speed(speed).is_ok_and(|same| same == rules);
    rounded.into_iter().find(gives_the_rules).unwrap_or(rules.speed())
}

impl NewGame {
    /// The choices nearest to a recorded game. The seed is empty if they would deal another game,
    /// as for a replay from the terminal with a size or a starting board of its own.
    pub(crate) fn of(replay: &Replay) -> Self {
        let rules = replay.start().rules();
        let classic = if rules.is_modern() { Rules::classic(Size::CLASSIC) } else { rules };
        let game = Self {
            mode: mode_name(rules).into(),
            level: replay.start().level(),
            speed: round_speed(classic),
            seed: replay.seed().map(|seed| seed.to_string()).unwrap_or_default(),
        };
        let is_same = game.start().is_ok_and(|dealt| dealt.start() == replay.start());
        if is_same { game } else { Self { seed: String::new(), ..game } }
    }

    pub(crate) fn rules_and_seed(&self) -> Result<(Rules, u64)> {
        let classic = Rules::classic(Size::CLASSIC).with_speed(self.speed)?;
        let modern = Rules::modern(
            Size::MODERN,
            Mode::from_name(&self.mode).unwrap_or_default(),
            self.level,
        )?;
        let rules = [classic, modern].into_iter().find(|&rules| mode_name(rules) == self.mode);
        Ok((
            rules.ok_or_else(|| bad_link_part("mode"))?,
            self.seed.parse().map_err(|_| bad_link_part("seed"))?,
        ))
    }

    pub(crate) fn start(&self) -> Result<Replay> {
        let (rules, seed) = self.rules_and_seed()?;
        Ok(Replay::new(rules, &Board::empty(rules.size()), seed))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_replay_names_the_choices_that_made_it() {
        let classic = [0.1, 0.5, 3.0, 12.0, 7.5].map(|speed| ("classic", 1, speed));
        let modern = Mode::ALL.iter().map(|mode| (mode.name(), 3, 2.0));
        for (mode, level, speed) in modern.chain(classic) {
            let game = NewGame { mode: mode.into(), level, speed, seed: "7".into() };
            let stored = Replay::from_json(&game.start().unwrap().to_json()).unwrap();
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
