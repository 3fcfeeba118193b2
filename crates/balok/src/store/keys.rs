//! What the keys do on each screen, and their names in the settings.

use std::fmt;
use std::str::FromStr;

use crossterm::event::KeyCode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Left,
    Right,
    Up,
    Down,
    Turn,
    TurnBack,
    HalfTurn,
    Hold,
    Drop,
    Hint,
    NextInPlan,
    PreviousInPlan,
    Figures,
    Summary,
    Drill,
    Undo,
    Confirm,
    Pause,
    Restart,
    NextRotation,
    PreviousRotation,
    NextPiece,
    PreviousPiece,
    NextMistake,
    PreviousMistake,
    NextInaccuracy,
    PreviousInaccuracy,
    First,
    Last,
    Faster,
    Slower,
    Indices,
    Matrix,
    TakeOver,
    Help,
    Quit,
}

/// A screen's set of keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum KeySet {
    Play,
    Watch,
    Review,
    Menu,
    Report,
}

impl KeySet {
    /// Those whose keys can be set.
    pub(crate) const SETTABLE: [Self; 3] = [Self::Play, Self::Watch, Self::Review];

    pub(crate) fn name(self) -> &'static str {
        ["play", "watch", "review", "menu", "report"][self as usize]
    }

    /// Each action, its name in the settings, and its usual keys.
    fn defaults(self) -> &'static [(Action, &'static str, &'static str)] {
        use Action::*;
        match self {
            Self::Play => &[
                (Left, "left", "left"),
                (Right, "right", "right"),
                (Turn, "turn", "up x"),
                (TurnBack, "turn_back", "z"),
                (HalfTurn, "half_turn", "a"),
                (Hold, "hold", "c"),
                (Down, "down", "down"),
                (Drop, "drop", "space"),
                (Hint, "hint", "h"),
                (NextInPlan, "next_in_plan", "tab"),
                (Figures, "figures", "f"),
                (Undo, "undo", "u"),
                (Confirm, "confirm", "enter"),
                (Pause, "pause", "p"),
                (Restart, "restart", "r"),
                (Indices, "indices", "i"),
                (Matrix, "matrix", "m"),
                (TakeOver, "hand_back", "t"),
                (Faster, "faster_opponent", "+ ="),
                (Slower, "slower_opponent", "-"),
                (Help, "help", "? f1"),
                (Quit, "quit", "q esc"),
            ],
            Self::Watch => &[
                (Pause, "pause", "space p"),
                (Right, "next_trial", "right"),
                (Left, "previous_trial", "left"),
                (NextRotation, "next_rotation", "down"),
                (PreviousRotation, "previous_rotation", "up"),
                (NextPiece, "next_piece", "n pagedown"),
                (PreviousPiece, "previous_piece", "b pageup"),
                (Faster, "faster", "+ ="),
                (Slower, "slower", "-"),
                (Indices, "indices", "i"),
                (Matrix, "matrix", "m"),
                (TakeOver, "take_over", "t"),
                (Restart, "restart", "r"),
                (Help, "help", "? f1"),
                (Quit, "quit", "q esc"),
            ],
            Self::Review => &[
                (Right, "next_move", "right"),
                (Left, "previous_move", "left"),
                (NextMistake, "next_mistake", "down n"),
                (PreviousMistake, "previous_mistake", "up b"),
                (NextInaccuracy, "next_inaccuracy", "j pagedown"),
                (PreviousInaccuracy, "previous_inaccuracy", "k pageup"),
                (First, "first_move", "home"),
                (Last, "last_move", "end"),
                (NextInPlan, "next_in_plan", "tab"),
                (PreviousInPlan, "previous_in_plan", "backspace"),
                (Figures, "figures", "f"),
                (Summary, "summary", "s"),
                (Drill, "drill", "d"),
                (Confirm, "play_on", "enter"),
                (Matrix, "matrix", "m"),
                (Help, "help", "? f1"),
                (Quit, "quit", "q esc"),
            ],
            Self::Menu => &[
                (Up, "up", "up k"),
                (Down, "down", "down j"),
                (Left, "less", "left"),
                (Right, "more", "right"),
                (Confirm, "choose", "enter space"),
                (Help, "help", "? f1"),
                (Quit, "quit", "q esc"),
            ],
            Self::Report => &[
                (Down, "next_page", "down j pagedown"),
                (Up, "previous_page", "up k pageup"),
                (NextMistake, "next_loss", "n"),
                (PreviousMistake, "previous_loss", "b"),
                (Right, "next_point", "right"),
                (Left, "previous_point", "left"),
                (First, "first_move", "home"),
                (Last, "last_move", "end"),
                (Confirm, "open", "enter"),
                (Help, "help", "? f1"),
                (Quit, "quit", "q esc"),
            ],
        }
    }
}

/// A key, whatever the state of Shift and Caps Lock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Key(KeyCode);

const NAMED: [(&str, KeyCode); 15] = [
    ("left", KeyCode::Left),
    ("right", KeyCode::Right),
    ("up", KeyCode::Up),
    ("down", KeyCode::Down),
    ("space", KeyCode::Char(' ')),
    ("enter", KeyCode::Enter),
    ("esc", KeyCode::Esc),
    ("tab", KeyCode::Tab),
    ("backspace", KeyCode::Backspace),
    ("insert", KeyCode::Insert),
    ("delete", KeyCode::Delete),
    ("home", KeyCode::Home),
    ("end", KeyCode::End),
    ("pageup", KeyCode::PageUp),
    ("pagedown", KeyCode::PageDown),
];

impl Key {
    pub(crate) fn new(code: KeyCode) -> Self {
        match code {
            KeyCode::Char(letter) => {
                Self(KeyCode::Char(letter.to_lowercase().next().unwrap_or(letter)))
            }
            other => Self(other),
        }
    }

    pub(crate) fn is_punctuation(self) -> bool {
        self.0.as_char().is_some_and(|typed| typed.is_ascii_punctuation())
    }

    pub(crate) fn code(self) -> KeyCode {
        self.0
    }
}

impl FromStr for Key {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let name = text.to_lowercase();
        let named = NAMED.iter().find(|(known, _)| *known == name).map(|&(_, code)| code);
        let function =
            name.strip_prefix('f').and_then(|n| n.parse().ok()).filter(|n| (1..=12).contains(n));
        let character = text.parse().ok().filter(|c: &char| !c.is_control());
        named
            .or(function.map(KeyCode::F))
            .or(character.map(KeyCode::Char))
            .map(Self::new)
            .ok_or_else(|| {
                let names = NAMED.map(|(name, _)| name).join(", ");
                format!("{text:?} is not a key; write one character, f1 to f12, or one of {names}")
            })
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (NAMED.iter().find(|&&(_, code)| code == self.0), self.0) {
            (Some((name, _)), _) => f.write_str(name),
            (None, KeyCode::F(number)) => write!(f, "f{number}"),
            (None, other) => other.fmt(f),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Binding {
    pub(crate) action: Action,
    pub(crate) name: &'static str,
    pub(crate) keys: Vec<Key>,
}

/// The bindings of every set.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Keymap([Vec<Binding>; 5]);

impl Default for Keymap {
    fn default() -> Self {
        let binding = |&(action, name, keys): &(Action, &'static str, &str)| {
            let keys =
                keys.split(' ').map(|key| key.parse().expect("the usual keys are valid")).collect();
            Binding { action, name, keys }
        };
        Self(
            [KeySet::Play, KeySet::Watch, KeySet::Review, KeySet::Menu, KeySet::Report]
                .map(|key_set| key_set.defaults().iter().map(binding).collect()),
        )
    }
}

impl Keymap {
    pub(crate) fn bindings(&self, key_set: KeySet) -> &[Binding] {
        &self.0[key_set as usize]
    }

    pub(crate) fn action(&self, key_set: KeySet, key: Key) -> Option<Action> {
        self.bindings(key_set)
            .iter()
            .find(|binding| binding.keys.contains(&key))
            .map(|binding| binding.action)
    }

    /// Whether a key does anything on any screen.
    #[cfg(unix)]
    pub(crate) fn has(&self, key: Key) -> bool {
        self.0.iter().flatten().any(|binding| binding.keys.contains(&key))
    }

    /// Gives an action these keys, and takes them from any other. So a new usual key in a later
    /// release cannot clash with a user's own.
    pub(crate) fn bind(&mut self, key_set: KeySet, name: &str, keys: &[Key]) -> Result<(), String> {
        let bindings = &mut self.0[key_set as usize];
        let Some(at) = bindings.iter().position(|binding| binding.name == name) else {
            let names: Vec<&str> = bindings.iter().map(|binding| binding.name).collect();
            return Err(format!(
                "{name:?} is not an action here; choose from {}",
                names.join(", ")
            ));
        };
        bindings.iter_mut().for_each(|binding| binding.keys.retain(|key| !keys.contains(key)));
        bindings[at].keys = keys.to_vec();
        Ok(())
    }
}
