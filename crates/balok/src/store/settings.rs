//! The settings file. Balok reads it and never changes it.

use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::Result;
use balok_coach::Language;
use balok_core::{Rules, Size, TextError};
use serde::Deserialize;
use toml::Spanned;

use super::Store;
use super::keys::{Key, Keymap, Mode};
use crate::files;

const VERSION: u32 = 1;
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
    pub(crate) timing: Timing,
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

/// How held keys repeat, in milliseconds.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Timing {
    pub(crate) repeat_delay: u64,
    pub(crate) repeat_interval: u64,
    pub(crate) soft_drop_interval: u64,
}

impl Default for Timing {
    fn default() -> Self {
        Self { repeat_delay: 167, repeat_interval: 33, soft_drop_interval: 33 }
    }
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
            timing: Timing::default(),
            keys: Keymap::default(),
        }
    }
}

#[derive(Deserialize)]
struct Header {
    version: Option<Spanned<u32>>,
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
    timing: Option<Spanned<Timing>>,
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

fn from_toml<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, TextError> {
    toml::from_str(text).map_err(|error| {
        TextError::at(text, error.span().map_or(0, |span| span.start), error.message())
    })
}

fn fault<T>(text: &str, place: &Spanned<T>, cause: impl ToString) -> TextError {
    TextError::at(text, place.span().start, cause.to_string())
}

impl Settings {
    fn parse(text: &str) -> Result<Self, TextError> {
        if let Some(version) =
            from_toml::<Header>(text)?.version.filter(|found| *found.get_ref() != VERSION)
        {
            return Err(fault(
                text,
                &version,
                format!("version {version} of the settings needs a newer Balok"),
            ));
        }
        let file: SettingsFile = from_toml(text)?;
        let mut settings = Self {
            colours: file.theme,
            ascii: file.ascii,
            coach: file.coach,
            modern_coach: file.modern_coach,
            ..Self::default()
        };
        if let Some(code) = file.language.filter(|code| code.get_ref() != "auto") {
            settings.language =
                Some(code.get_ref().parse().map_err(|cause| fault(text, &code, cause))?);
        }
        if let Some(speed) = file.speed {
            settings.speed = *speed.get_ref();
            Rules::classic(Size::CLASSIC)
                .with_speed(settings.speed)
                .map_err(|cause| fault(text, &speed, cause))?;
        }
        if let Some(timing) = file.timing {
            settings.timing = *timing.get_ref();
            let Timing { repeat_delay, repeat_interval, soft_drop_interval } = settings.timing;
            if repeat_delay.max(repeat_interval).max(soft_drop_interval) > LONGEST_TIMING {
                return Err(fault(
                    text,
                    &timing,
                    format!("timings are 0 to {LONGEST_TIMING} milliseconds"),
                ));
            }
        }
        for (name, table) in &file.keys {
            let mode = Mode::SETTABLE.into_iter().find(|mode| mode.name() == name.get_ref());
            let mode = mode.ok_or_else(|| {
                fault(text, name, "keys go in [keys.play], [keys.watch] or [keys.review]")
            })?;
            bind(text, &mut settings.keys, mode, table)?;
        }
        Ok(settings)
    }

    /// A file with every setting at its usual value, commented out.
    pub(crate) fn template() -> String {
        let Self { speed, timing, keys, .. } = Self::default();
        let Timing { repeat_delay, repeat_interval, soft_drop_interval } = timing;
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
        for mode in Mode::SETTABLE {
            let _ = writeln!(file, "\n[keys.{}]", mode.name());
            for binding in keys.bindings(mode) {
                let keys: Vec<String> = binding.keys.iter().map(Key::to_string).collect();
                let _ = writeln!(file, "#{} = {}", binding.name, toml::Value::from(keys));
            }
        }
        file
    }
}

fn bind(text: &str, keymap: &mut Keymap, mode: Mode, table: &KeyTable) -> Result<(), TextError> {
    let mut taken: Vec<(Key, &str)> = Vec::new();
    for (action, written) in table {
        let names = match written.get_ref() {
            Keys::One(name) => std::slice::from_ref(name),
            Keys::Several(names) => names,
        };
        let keys = names.iter().map(|name| name.parse()).collect::<Result<Vec<Key>, _>>();
        let keys = keys.map_err(|cause| fault(text, written, cause))?;
        if let Some((key, other)) = taken.iter().find(|(key, _)| keys.contains(key)) {
            return Err(fault(text, written, format!("the key `{key}` is given to `{other}` too")));
        }
        keymap.bind(mode, action.get_ref(), &keys).map_err(|cause| fault(text, action, cause))?;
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
        assert_eq!(
            settings.timing,
            Timing { repeat_delay: 120, repeat_interval: 0, soft_drop_interval: 20 }
        );
        let action = |key: &str| settings.keys.action(Mode::Play, key.parse().unwrap());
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
