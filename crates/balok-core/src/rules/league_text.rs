//! The settings that only TETR.IO's rules have, as text. Its replays need them, since a room can
//! play by an earlier season's rules or by its own.

use super::attack::{Combo, League};
use super::text::{MOST_ATTACK, Setting, is_yes, yes_or_no};
use super::{Entry, Rules, Scoring, SpinRule};

/// What each season stands for.
const SEASONS: [(&str, [(&str, &str); 7]); 2] = [
    (
        "1",
        [
            ("spins", "t-spins"),
            ("growing_bonus", "yes"),
            ("surge", "no"),
            ("perfect_attack", "10"),
            ("perfect_is_difficult", "no"),
            ("dig_bonus", "no"),
            ("opener", "0"),
        ],
    ),
    (
        "2",
        [
            ("spins", "all-mini+"),
            ("growing_bonus", "no"),
            ("surge", "3"),
            ("perfect_attack", "5"),
            ("perfect_is_difficult", "yes"),
            ("dig_bonus", "yes"),
            ("opener", "14"),
        ],
    ),
];

pub(super) static SETTINGS: [Setting; 15] = [
    Setting {
        key: "season",
        // Any other mixture is written as changes to the present season.
        get: |rules| {
            league(rules, |_| if in_season(rules, "1") == Ok(rules) { "1" } else { "2" }.into())
        },
        set: in_season,
    },
    Setting {
        key: "spins",
        get: |rules| league(rules, |_| name_of(&SpinRule::NAMED, rules.turning.spins)),
        set: |mut rules, value| {
            rules.turning.spins = named(&SpinRule::NAMED, value)?;
            Ok(rules)
        },
    },
    Setting {
        key: "half_turn",
        get: |rules| league(rules, |_| yes_or_no(rules.has_half_turn())),
        set: |mut rules, value| {
            rules.turning.has_half_turn = is_yes(value)?;
            Ok(rules)
        },
    },
    Setting {
        key: "clutch",
        get: |rules| {
            league(rules, |_| yes_or_no(rules.entry == Entry::HighUp { has_clutch: true }))
        },
        set: |rules, value| {
            Ok(Rules { entry: Entry::HighUp { has_clutch: is_yes(value)? }, ..rules })
        },
    },
    Setting {
        key: "combo",
        get: |rules| league(rules, |_| name_of(&Combo::NAMED, rules.attack.combo)),
        set: |mut rules, value| {
            rules.attack.combo = named(&Combo::NAMED, value)?;
            Ok(rules)
        },
    },
    Setting {
        key: "points",
        get: |rules| league(rules, |_| name_of(&Scoring::NAMED, rules.scoring)),
        set: |rules, value| Ok(Rules { scoring: named(&Scoring::NAMED, value)?, ..rules }),
    },
    Setting {
        key: "growing_bonus",
        get: |rules| league(rules, |it| yes_or_no(it.bonus_grows)),
        set: |rules, value| changed(rules, is_yes(value)?, |it| &mut it.bonus_grows),
    },
    Setting {
        key: "surge",
        get: |rules| league(rules, |it| number_or_no(it.surge)),
        set: |rules, value| changed(rules, optional(value, MOST_ATTACK)?, |it| &mut it.surge),
    },
    Setting {
        key: "perfect_attack",
        get: |rules| league(rules, |_| rules.attack.perfect.to_string()),
        set: |mut rules, value| {
            rules.attack.perfect = number(value, MOST_ATTACK)?;
            Ok(rules)
        },
    },
    Setting {
        key: "perfect_is_difficult",
        get: |rules| league(rules, |it| yes_or_no(it.perfect_is_difficult)),
        set: |rules, value| changed(rules, is_yes(value)?, |it| &mut it.perfect_is_difficult),
    },
    Setting {
        key: "dig_bonus",
        get: |rules| league(rules, |it| yes_or_no(it.has_dig_bonus)),
        set: |rules, value| changed(rules, is_yes(value)?, |it| &mut it.has_dig_bonus),
    },
    Setting {
        key: "opener",
        get: |rules| rules.attack.league.and(rules.garbage).map(|it| it.opener.to_string()),
        set: |mut rules, value| {
            let pieces = number(value, 100)?;
            rules.garbage.iter_mut().for_each(|garbage| garbage.opener = pieces);
            Ok(rules)
        },
    },
    Setting {
        key: "cap",
        get: |rules| rules.attack.league.and(rules.garbage).map(|it| number_or_no(it.cap)),
        set: |mut rules, value| {
            let rows = optional(value, 40)?;
            rules.garbage.iter_mut().for_each(|garbage| garbage.cap = rows);
            Ok(rules)
        },
    },
    Setting {
        key: "garbage_ms",
        get: |rules| rules.attack.league.and(rules.garbage).map(|it| it.delay.to_string()),
        set: |mut rules, value| {
            let delay = number(value, 60_000)?;
            rules.garbage.iter_mut().for_each(|garbage| garbage.delay = delay);
            Ok(rules)
        },
    },
    Setting {
        key: "margin",
        get: |rules| league(rules, |it| number_or_no(it.margin)),
        set: |rules, value| changed(rules, optional(value, 3600)?, |it| &mut it.margin),
    },
];

fn in_season(rules: Rules, season: &str) -> Result<Rules, String> {
    named(&SEASONS, season)?.iter().try_fold(rules, |rules, (key, value)| {
        let setting = SETTINGS.iter().find(|setting| setting.key == *key);
        (setting.expect("a season is made of settings").set)(rules, value)
    })
}

fn league(rules: Rules, value: impl Fn(League) -> String) -> Option<String> {
    rules.attack.league.map(value)
}

fn changed<T>(
    mut rules: Rules,
    value: T,
    part: fn(&mut League) -> &mut T,
) -> Result<Rules, String> {
    if let Some(league) = &mut rules.attack.league {
        *part(league) = value;
    }
    Ok(rules)
}

fn name_of<T: PartialEq>(table: &[(&str, T)], value: T) -> String {
    table.iter().find(|(_, known)| *known == value).map_or("", |(name, _)| name).into()
}

fn named<T: Copy>(table: &[(&str, T)], name: &str) -> Result<T, String> {
    table.iter().find(|(known, _)| *known == name).map(|&(_, value)| value).ok_or_else(|| {
        let names: Vec<&str> = table.iter().map(|&(name, _)| name).collect();
        format!("choose from {}", names.join(", "))
    })
}

fn number_or_no(number: Option<impl Into<u16>>) -> String {
    number.map_or("no".into(), |number| number.into().to_string())
}

fn number<T: TryFrom<u16> + Into<u16>>(value: &str, most: T) -> Result<T, String> {
    let most = most.into();
    let number = value.parse().ok().filter(|&number: &u16| number <= most);
    number.and_then(|it| it.try_into().ok()).ok_or(format!("write a whole number from 0 to {most}"))
}

fn optional<T: TryFrom<u16> + Into<u16>>(value: &str, most: T) -> Result<Option<T>, String> {
    match value {
        "no" => Ok(None),
        _ => number(value, most).map(Some).map_err(|advice| advice + ", or `no`"),
    }
}
