//! Rules as one line of text, for flags, replays, links and workers: a preset's name, and then
//! whatever differs from it, such as `modern,hold=no,attack=1/2/3/5,mode=sprint`.

use std::fmt;
use std::str::FromStr;

use super::timing::Gravity;
use super::{Mode, Rules, league_text};
use crate::{Dealing, Piece, printable};

/// The most rows that a clear may be set to send: a whole board.
pub(super) const MOST_ATTACK: u8 = 20;

/// Why some text is not a rule set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseRulesError(String);

/// Something about a preset that the text can change.
pub(super) struct Setting {
    pub(super) key: &'static str,
    /// Its value, unless the rules have no such thing.
    pub(super) get: fn(Rules) -> Option<String>,
    pub(super) set: fn(Rules, &str) -> Result<Rules, String>,
}

fn settings() -> impl Iterator<Item = &'static Setting> {
    league_text::SETTINGS.iter().chain(&SETTINGS)
}

static SETTINGS: [Setting; 11] = [
    // A striker counts on bags of the seven, so only classic rules deal in other ways.
    Setting {
        key: "pieces",
        get: |rules| rules.drops_only().then(|| rules.dealing.letters()),
        set: |rules, value| {
            let pieces: Option<Vec<Piece>> = value.chars().map(Piece::from_letter).collect();
            let dealing =
                pieces.and_then(|it| rules.dealing.with_pieces(&it)).ok_or_else(|| {
                    format!("write 1 to {} letters out of IOTSZJL", Dealing::MOST_PIECES)
                })?;
            Ok(Rules { dealing, ..rules })
        },
    },
    Setting {
        key: "bag",
        get: |rules| {
            let bag = if rules.has_bag() { "7".into() } else { yes_or_no(rules.dealing.has_bag) };
            rules.drops_only().then_some(bag)
        },
        set: |mut rules, value| {
            rules.dealing.has_bag = match value {
                "7" if rules.dealing.has_the_usual_pieces() => true,
                "7" => {
                    return Err(
                        "that is a bag of the seven pieces; for one of yours, write `yes`".into()
                    );
                }
                _ => is_yes(value).map_err(|_| "write `7`, `yes` or `no`")?,
            };
            Ok(rules)
        },
    },
    Setting {
        key: "hold",
        // The kernels play rules of straight drops, and know of no hold.
        get: |rules| (!rules.drops_only()).then(|| yes_or_no(rules.has_hold)),
        set: |rules, value| Ok(Rules { has_hold: is_yes(value)?, ..rules }),
    },
    Setting { key: "attack", get: get_attack::<0>, set: set_attack::<0> },
    Setting { key: "mini_attack", get: get_attack::<1>, set: set_attack::<1> },
    Setting { key: "spin_attack", get: get_attack::<2>, set: set_attack::<2> },
    Setting {
        key: "dig",
        get: |rules| rules.mode.map(|_| rules.long_dig.map_or("no".into(), |it| it.to_string())),
        set: |rules, value| {
            let rows = value.parse().ok().filter(|rows| (1..=10_000).contains(rows));
            match rows.is_some() || value == "no" {
                true => Ok(Rules { long_dig: rows, ..rules }),
                false => Err("write the rows of garbage, from 1 to 10000, or `no`".into()),
            }
        },
    },
    Setting {
        key: "size",
        get: |rules| Some(rules.size.to_string()),
        set: |rules, value| rules.with_size(value.parse().map_err(cause)?).map_err(cause),
    },
    Setting {
        key: "mode",
        get: |rules| Some(rules.mode?.name().into()),
        set: |rules, value| {
            Ok(rules.with_mode(Mode::from_name(value).ok_or("there is no such mode")?))
        },
    },
    Setting {
        key: "level",
        get: |rules| rules.has_levels().then(|| rules.first_level().to_string()),
        set: |rules, value| rules.with_level(value.parse().map_err(cause)?).map_err(cause),
    },
    Setting {
        key: "speed",
        get: |rules| match rules.timing.gravity {
            Gravity::Steady { .. } => Some(rules.speed().to_string()),
            Gravity::ByLevel { .. } => None,
        },
        set: |rules, value| rules.with_speed(value.parse().map_err(cause)?).map_err(cause),
    },
];

pub(super) fn yes_or_no(is_so: bool) -> String {
    if is_so { "yes" } else { "no" }.into()
}

pub(super) fn is_yes(value: &str) -> Result<bool, String> {
    match value {
        "yes" | "no" => Ok(value == "yes"),
        _ => Err("write `yes` or `no`".into()),
    }
}

fn cause(error: impl ToString) -> String {
    error.to_string()
}

/// `SPIN` is 0 for no spin, 1 for a mini and 2 for a full one.
fn get_attack<const SPIN: usize>(rules: Rules) -> Option<String> {
    rules.has_garbage().then(|| rules.attack.by_rows[SPIN].map(|rows| rows.to_string()).join("/"))
}

fn set_attack<const SPIN: usize>(mut rules: Rules, value: &str) -> Result<Rules, String> {
    let number = |text: &str| text.trim().parse().ok().filter(|&rows| rows <= MOST_ATTACK);
    let rows: Option<Vec<u8>> = value.split('/').map(number).collect();
    rules.attack.by_rows[SPIN] = rows.and_then(|rows| rows.try_into().ok()).ok_or(format!(
        "write what one to four rows send, each from 0 to {MOST_ATTACK}, such as 0/1/2/4"
    ))?;
    Ok(rules)
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)?;
        // One setting can stand for several, which are then not written again.
        let mut written = self.preset();
        for Setting { key, get, set } in settings() {
            if let Some(value) = get(*self).filter(|_| get(*self) != get(written)) {
                write!(f, ",{key}={value}")?;
                written = set(written, &value).unwrap_or(written);
            }
        }
        Ok(())
    }
}

impl FromStr for Rules {
    type Err = ParseRulesError;

    fn from_str(text: &str) -> Result<Self, ParseRulesError> {
        let text = text.to_lowercase();
        let mut parts = text.split(',').map(str::trim);
        let name = parts.next().unwrap_or_default();
        // What a bag holds depends on the pieces, wherever they are written.
        let (bags, others): (Vec<&str>, Vec<&str>) = parts.partition(|it| it.starts_with("bag"));
        let mut parts = others.into_iter().chain(bags);
        let preset = Self::presets().find(|preset| preset.name == name).ok_or_else(|| {
            let names: Vec<&str> = Self::presets().map(Self::name).collect();
            format!("no rules are called {}; choose from {}", quoted(name), names.join(", "))
        });
        preset.and_then(|preset| parts.try_fold(preset, changed)).map_err(ParseRulesError)
    }
}

impl Rules {
    /// The same rules with one setting of their text changed.
    pub(crate) fn with_setting(self, key: &str, value: &str) -> Result<Self, String> {
        changed(self, &format!("{key}={value}"))
    }
}

fn changed(rules: Rules, change: &str) -> Result<Rules, String> {
    let settings = || settings().filter(|setting| (setting.get)(rules).is_some());
    let (key, value) = change.split_once('=').unwrap_or((change, ""));
    let setting = settings().find(|setting| setting.key == key.trim()).ok_or_else(|| {
        let keys: Vec<&str> = settings().map(|setting| setting.key).collect();
        format!("{} rules have no {}; they have {}", rules.name, quoted(key), keys.join(", "))
    })?;
    (setting.set)(rules, value.trim()).map_err(|cause| format!("{}: {cause}", quoted(change)))
}

fn quoted(text: &str) -> String {
    format!("`{}`", printable(&text.chars().take(40).collect::<String>()))
}
