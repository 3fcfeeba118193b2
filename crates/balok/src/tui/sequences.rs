//! A Unix terminal's bytes, as messages.
//!
//! termina's parser does the work. Balok holds the bytes itself because it needs two parts of the
//! kitty protocol that no parser passes on: the answer that says whether keys are reported as they
//! come up, and the place of a key on a keyboard with another alphabet.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, ModifierKeyCode};
use termina::event as parsed;

use super::input::Message;
use crate::store::keys::{Key, Keymap};

const ESCAPE: u8 = 0x1b;

/// The bit of the kitty protocol's flags for reporting repeats and releases.
const REPORTS_EVENT_TYPES: u32 = 2;

pub(super) struct Decoder<'a> {
    parser: termina::Parser,
    keys: &'a Keymap,
}

impl<'a> Decoder<'a> {
    pub(super) fn new(keys: &'a Keymap) -> Self {
        Self { parser: termina::Parser::default(), keys }
    }

    /// `has_more` says that the bytes may end in the middle of a sequence.
    pub(super) fn decode(&mut self, bytes: &[u8], has_more: bool, mut send: impl FnMut(Message)) {
        let mut sequences = bytes.chunk_by(|_, &next| next != ESCAPE).peekable();
        while let Some(sequence) = sequences.next() {
            let kitty = kitty_parameters(sequence).unwrap_or_default();
            let flags = kitty.strip_prefix('?').and_then(|flags| flags.parse::<u32>().ok());
            if flags.is_some_and(|flags| flags & REPORTS_EVENT_TYPES != 0) {
                send(Message::ReportsReleases);
            }
            let mut latin = latin_key(kitty);
            self.parser.parse(sequence, has_more && sequences.peek().is_none());
            while let Some(event) = self.parser.pop() {
                match event {
                    parsed::Event::Key(key) => {
                        send(Message::of(Event::Key(self.key(key, latin.take()))))
                    }
                    parsed::Event::FocusOut => send(Message::Event(Event::FocusLost)),
                    // Pasted text is among these: it is not meant as keys.
                    _ => {}
                }
            }
        }
    }

    /// A letter of another alphabet stands for the Latin one on the same key, unless the user has
    /// given it a meaning of its own.
    fn key(&self, key: parsed::KeyEvent, latin: Option<char>) -> KeyEvent {
        let mut modifiers = KeyModifiers::NONE;
        modifiers.set(KeyModifiers::CONTROL, key.modifiers.contains(parsed::Modifiers::CONTROL));
        modifiers.set(KeyModifiers::ALT, key.modifiers.contains(parsed::Modifiers::ALT));
        let code = key_code(key.code);
        let is_foreign = code.as_char().is_some_and(|letter| !letter.is_ascii());
        let is_bound = modifiers.is_empty() && self.keys.has(Key::new(code));
        let code = latin.filter(|_| is_foreign && !is_bound).map_or(code, KeyCode::Char);
        let kind = match key.kind {
            parsed::KeyEventKind::Press => KeyEventKind::Press,
            parsed::KeyEventKind::Repeat => KeyEventKind::Repeat,
            parsed::KeyEventKind::Release => KeyEventKind::Release,
        };
        KeyEvent::new_with_kind(code, modifiers, kind)
    }
}

/// What stands between `ESC [` and `u`.
fn kitty_parameters(sequence: &[u8]) -> Option<&str> {
    let rest = sequence.strip_prefix(&[ESCAPE, b'['])?;
    let end = rest.iter().position(|byte| byte.is_ascii_alphabetic() || *byte == b'~')?;
    str::from_utf8(&rest[..end]).ok().filter(|_| rest[end] == b'u')
}

/// A key comes as `own:shifted:latin;modifiers`.
fn latin_key(parameters: &str) -> Option<char> {
    char::from_u32(parameters.split(';').next()?.split(':').nth(2)?.parse().ok()?)
}

fn key_code(code: parsed::KeyCode) -> KeyCode {
    match code {
        parsed::KeyCode::Char(letter) => KeyCode::Char(letter),
        parsed::KeyCode::Function(number) => KeyCode::F(number),
        parsed::KeyCode::Left => KeyCode::Left,
        parsed::KeyCode::Right => KeyCode::Right,
        parsed::KeyCode::Up => KeyCode::Up,
        parsed::KeyCode::Down => KeyCode::Down,
        parsed::KeyCode::Enter => KeyCode::Enter,
        parsed::KeyCode::Escape => KeyCode::Esc,
        parsed::KeyCode::Tab => KeyCode::Tab,
        parsed::KeyCode::Backspace => KeyCode::Backspace,
        parsed::KeyCode::Insert => KeyCode::Insert,
        parsed::KeyCode::Delete => KeyCode::Delete,
        parsed::KeyCode::Home => KeyCode::Home,
        parsed::KeyCode::End => KeyCode::End,
        parsed::KeyCode::PageUp => KeyCode::PageUp,
        parsed::KeyCode::PageDown => KeyCode::PageDown,
        // No other key can be given an action, so they need not be told apart.
        parsed::KeyCode::Modifier(_) => KeyCode::Modifier(ModifierKeyCode::LeftShift),
        _ => KeyCode::Null,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::keys::KeySet;

    fn decoded(keys: &Keymap, bytes: &str) -> String {
        let mut heard = Vec::new();
        Decoder::new(keys).decode(bytes.as_bytes(), false, |message| {
            heard.push(match message {
                Message::Event(Event::Key(key)) => Key::new(key.code).to_string(),
                Message::Quit => "QUIT".into(),
                Message::Suspend(_) => "SUSPEND".into(),
                Message::ReportsReleases => "RELEASES".into(),
                _ => "OTHER".into(),
            })
        });
        heard.join(" ")
    }

    #[test]
    fn a_key_of_another_alphabet_goes_by_its_place_unless_it_is_bound() {
        let (typed, mut keys) =
            ("\x1b[1089::99;5u\x1b[1103::122;5u\x1b[1089::99u", Keymap::default());
        assert_eq!(decoded(&keys, typed), "QUIT SUSPEND c");
        keys.bind(KeySet::Play, "left", &["с".parse().unwrap()]).unwrap();
        assert_eq!(decoded(&keys, typed), "QUIT SUSPEND с");
        // On Dvorak the letters are Latin, and mean what they say.
        assert_eq!(decoded(&keys, "\x1b[106::99;5u"), "j");
    }

    #[test]
    fn pasted_text_is_no_keys() {
        let pasted = "x\x1b[200~q \x03\x1b[D\x1b[201~\x1b\x1b[Az";
        assert_eq!(decoded(&Keymap::default(), pasted), "x esc up z");
    }

    #[test]
    fn only_flags_with_event_types_promise_releases() {
        assert_eq!(decoded(&Keymap::default(), "\x1b[?15u\x1b[?1u\x1b[?0u"), "RELEASES");
    }
}
