//! A game in a link: `v=1&mode=sprint&level=3&seed=7`.
//!
//! A mode's name is enough for the first preset that has it. Other rules add their text form, as in
//! `rules=modern,hold=no`.

use balok_core::{Rules, Size};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::query::{self, Query};
use crate::bridge::{Result, send};
use crate::new_game::{NewGame, preset_for};
use crate::words::bad_link_part;

fn write(game: &NewGame) -> Result<String> {
    let (rules, seed) = game.rules_and_seed()?;
    let is_implied = preset_for(&game.mode) == Some(rules.rule_set());
    let pace = match rules.has_levels() {
        true => ("level", game.level.to_string()),
        false => ("speed", game.speed.to_string()),
    };
    Ok(query::write(&[
        ("rules", if is_implied { String::new() } else { game.rules.clone() }),
        ("mode", game.mode.clone()),
        pace,
        ("seed", seed.to_string()),
    ]))
}

fn read(text: &str, fresh_seed: String) -> Result<NewGame> {
    let query = Query::read(text, &["rules", "mode", "level", "speed", "seed"])?;
    let rules = match (query.parse::<Rules>("rules")?, query.get("mode")) {
        (Some(rules), _) => rules,
        (None, Some(mode)) => preset_for(&mode).ok_or_else(|| bad_link_part("mode"))?,
        (None, None) => Rules::classic(Size::CLASSIC),
    };
    // The page deals games on the usual board only.
    if rules.size() != rules.rule_set().size() {
        return Err(bad_link_part("rules"));
    }
    let usual = NewGame::under(rules, query.get("seed").unwrap_or(fresh_seed));
    let game = NewGame {
        mode: query.get("mode").unwrap_or(usual.mode),
        level: query.parse("level")?.unwrap_or(usual.level),
        speed: query.parse("speed")?.unwrap_or(usual.speed),
        ..usual
    };
    game.rules_and_seed().map(|_| game)
}

#[wasm_bindgen(js_name = writeGameLink)]
pub fn write_game_link(game: Ts<NewGame>) -> Result<String> {
    write(&game.to_rust()?)
}

#[wasm_bindgen(js_name = readGameLink)]
pub fn read_game_link(query: &str, fresh_seed: String) -> Result<Ts<NewGame>> {
    send(&read(query, fresh_seed)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(query: &str) -> Result<NewGame> {
        read(query, "5".into())
    }

    #[test]
    fn links_to_games_of_version_1_open() {
        let choices = |rules: &str, mode: &str, level, speed, seed: &str| {
            Ok(NewGame { rules: rules.into(), mode: mode.into(), level, speed, seed: seed.into() })
        };
        let sprint = "v=1&mode=sprint&level=3&seed=7";
        assert_eq!(game(sprint), choices("modern", "sprint", 3, 2.0, "7"));
        assert_eq!(write(&game(sprint).unwrap()).unwrap(), sprint);
        assert_eq!(game("speed=8"), choices("classic", "classic", 1, 8.0, "5"));
        for query in ["mode=zen", "seed=-1", "level=16", "speed=NaN", "sede=1", "v=2"] {
            assert!(game(query).is_err(), "{query}");
        }
    }

    #[test]
    fn changed_rules_travel_whole() {
        let link = "v=1&rules=modern,hold=no,attack=1/2/3/5&mode=dig&level=2&seed=5";
        for query in [link, "rules=modern,hold=no,attack=1/2/3/5,mode=dig,level=2"] {
            assert_eq!(write(&game(query).unwrap()).unwrap(), link);
        }
        for query in ["rules=zen", "rules=classic&mode=dig", "rules=modern,size=8x20"] {
            assert!(game(query).is_err(), "{query}");
        }
    }

    #[test]
    fn keys_that_other_sites_add_are_passed_over() {
        assert_eq!(game("utm_source=chat&fbclid=a1&ref=x&si=2&s=20&tag=y&code=3&site=z"), game(""));
        assert!(game("Seed=7").is_err());
    }
}
