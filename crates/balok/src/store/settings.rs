//! The settings file. Balok reads it and never changes it.

use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::Result;
use balok_coach::Language;
use balok_core::formats::{read_toml, toml_error};
use balok_core::{Rules, Size, TextError};
use balok_play::KeyTiming;
use serde::Deserialize;
use toml::Spanned;

use super::Store;
use super::keys::{Key, KeySet, Keymap};
use crate::files;

const VERSION: u64 = 1;
const LONGEST_TIMING: u64 = 2000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    pub(crate) language: Option<Language>,
    pub(crate) colours: Colours,
    pub(crate) ascii: bool,
    /// Rows a second, within the limits of [`Rules::with_speed`].
    pub(crate) speed: f64,
    pub(crate) coach: Option<String>,
    pub(crate) modern_coach: Option<String>,
    pub(crate) timing: KeyTiming,
    pub(crate) keys: Keymap,
}

#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Colours {
    #[default]
    Auto,
    TrueColor,
    #[serde(rename = "256")]
    Indexed,
    #[serde(rename = "16")]
    Basic,
    None,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            colours: Colours::Auto,
            ascii: false,
            speed: Rules::classic(Size::CLASSIC).speed(),
            coach: None,
            modern_coach: None,
            timing: KeyTiming::default(),
            keys: Keymap::default(),
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TimingTable {
    repeat_delay: Option<u64>,
    repeat_interval: Option<u64>,
    soft_drop_interval: Option<u64>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a key in quotes, or a list of them")]
enum Keys {
    One(String),
    Several(Vec<String>),
}

type KeyTable = BTreeMap<Spanned<String>, Spanned<Keys>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SettingsFile {
    #[serde(rename = "version")]
    _version: Option<u32>,
    language: Option<Spanned<String>>,
    #[serde(default)]
    theme: Colours,
    #[serde(default)]
    ascii: bool,
    speed: Option<Spanned<f64>>,
    coach: Option<String>,
    modern_coach: Option<String>,
    timing: Option<Spanned<TimingTable>>,
    #[serde(default)]
    keys: BTreeMap<Spanned<String>, KeyTable>,
}

impl Store {
    /// The user's settings, or the usual ones if there is no file.
    pub(crate) fn settings(&self) -> Result<Settings> {
        match self.settings_path() {
            Ok(path) if path.exists() => files::parse(&path, files::SMALL, Settings::parse),
            _ => Ok(Settings::default()),
        }
    }
}

impl Settings {
    fn parse(text: &str) -> Result<Self, TextError> {
        let file: SettingsFile = read_toml(text, VERSION)?;
        let mut settings = Self {
            colours: file.theme,
            ascii: file.ascii,
            coach: file.coach,
            modern_coach: file.modern_coach,
            ..Self::default()
        };
        if let Some(code) = file.language.filter(|code| code.get_ref() != "auto") {
            settings.language = Some(
                code.get_ref()
                    .parse::<Language>()
                    .map_err(|cause| toml_error(text, &code, cause.to_string()))?,
            );
        }
        if let Some(speed) = file.speed {
            settings.speed = *speed.get_ref();
            Rules::classic(Size::CLASSIC)
                .with_speed(settings.speed)
                .map_err(|cause| toml_error(text, &speed, cause.to_string()))?;
        }
        if let Some(timing) = file.timing {
            let (asked, set) = (timing.get_ref(), &mut settings.timing);
            set.repeat_delay = asked.repeat_delay.unwrap_or(set.repeat_delay);
            set.repeat_interval = asked.repeat_interval.unwrap_or(set.repeat_interval);
            set.soft_drop_interval = asked.soft_drop_interval.unwrap_or(set.soft_drop_interval);
            if set.repeat_delay.max(set.repeat_interval).max(set.soft_drop_interval)
                > LONGEST_TIMING
            {
                return Err(toml_error(
                    text,
                    &timing,
                    format!("timings are 0 to {LONGEST_TIMING} milliseconds"),
                ));
            }
        }
        for (name, table) in &file.keys {
            let key_set =
                KeySet::SETTABLE.into_iter().find(|key_set| key_set.name() == name.get_ref());
            let key_set = key_set.ok_or_else(|| {
                toml_error(text, name, "keys go in [keys.play], [keys.watch] or [keys.review]")
            })?;
            bind(text, &mut settings.keys, key_set, table)?;
        }
        Ok(settings)
    }

    /// A file with every setting at its usual value, commented out.
    pub(crate) fn template() -> String {
        let Self { speed, timing, keys, .. } = Self::default();
        let KeyTiming { repeat_delay, repeat_interval, soft_drop_interval, .. } = timing;
        let mut file = format!(
            "# Balok's settings. Remove the # before a line to change it.
version = {VERSION}

#language = \"auto\"  # or \"en\", \"id\"
#theme = \"auto\"     # or \"truecolor\", \"256\", \"16\", \"none\"
#ascii = false
#speed = {speed:?}        # rows a second
#coach = \"survivor\" # any bot's name or file
#modern_coach = \"striker\"

# Milliseconds, where the terminal reports key releases. An interval of 0 goes all the way at once.
[timing]
#repeat_delay = {repeat_delay}
#repeat_interval = {repeat_interval}
#soft_drop_interval = {soft_drop_interval}
"
        );
        for key_set in KeySet::SETTABLE {
            let _ = writeln!(file, "\n[keys.{}]", key_set.name());
            for binding in keys.bindings(key_set) {
                let keys: Vec<String> = binding.keys.iter().map(Key::to_string).collect();
                let _ = writeln!(file, "#{} = {}", binding.name, toml::Value::from(keys));
            }
        }
        file
    }
}

fn bind(
    text: &str,
    keymap: &mut Keymap,
    key_set: KeySet,
    table: &KeyTable,
) -> Result<(), TextError> {
    let mut taken: Vec<(Key, &str)> = Vec::new();
    for (action, written) in table {
        let names = match written.get_ref() {
            Keys::One(name) => std::slice::from_ref(name),
            Keys::Several(names) => names,
        };
        let keys = names.iter().map(|name| name.parse()).collect::<Result<Vec<Key>, _>>();
        let keys = keys.map_err(|cause| toml_error(text, written, cause.to_string()))?;
        if let Some((key, other)) = taken.iter().find(|(key, _)| keys.contains(key)) {
            return Err(toml_error(
                text,
                written,
                format!("the key `{key}` is given to `{other}` too"),
            ));
        }
        keymap
            .bind(key_set, action.get_ref(), &keys)
            .map_err(|cause| toml_error(text, action, cause.to_string()))?;
        taken.extend(keys.into_iter().map(|key| (key, action.get_ref().as_str())));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::keys::Action;

    #[test]
    fn version_1_opens() {
        let settings =
            Settings::parse(include_str!("../../tests/samples/settings-v1.toml")).unwrap();
        assert_eq!(
            (settings.language, settings.colours),
            (Some(Language::Indonesian), Colours::Basic)
        );
        assert_eq!(
            (settings.ascii, settings.speed, settings.coach.as_deref()),
            (true, 3.5, Some("bcts"))
        );
        let KeyTiming { repeat_delay, repeat_interval, soft_drop_interval, .. } = settings.timing;
        assert_eq!((repeat_delay, repeat_interval, soft_drop_interval), (120, 0, 20));
        let action = |key: &str| settings.keys.action(KeySet::Play, key.parse().unwrap());
        assert_eq!(["A", "w", "up"].map(action), [Some(Action::Left), Some(Action::Turn), None]);
    }

    #[test]
    fn the_template_shows_the_usual_values() {
        let uncommented = Settings::template().replace("\n# ", "\n## ").replace("\n#", "\n");
        assert_eq!(
            Settings { coach: None, modern_coach: None, ..Settings::parse(&uncommented).unwrap() },
            Settings::default()
        );
    }

    #[test]
    fn errors_show_the_line_and_the_cause() {
        for (text, line, cause) in [
            ("\nspeed = nan", 2, "0.1 to 60"),
            ("sped = 2", 1, "unknown field `sped`"),
            ("new = 1\nversion = 2", 2, "newer Balok"),
            ("[timing]\nrepeat_delay = 9999", 1, "0 to 2000"),
            ("[keys.play]\nleft = \"shift\"", 2, "is not a key"),
            ("[keys.play]\nlfet = \"a\"", 2, "is not an action"),
            ("[keys.play]\nleft = \"a\"\nright = \"a\"", 3, "given to `left` too"),
        ] {
            let error = Settings::parse(text).expect_err(text);
            assert!(error.line() == line && error.to_string().contains(cause), "{error}");
        }
    }
}
