//! What comes from the terminal, as messages.

use std::sync::mpsc::Sender;

use crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers};

use crate::store::keys::Keymap;
use crate::suspend::Cause;

pub(super) enum Message {
    Event(Event),
    /// The terminal has said that it reports when keys come up.
    #[cfg_attr(not(unix), expect(dead_code, reason = "a Windows console always does"))]
    ReportsReleases,
    /// Ctrl-C.
    Quit,
    /// Ctrl-Z.
    Suspend(Cause),
    /// A signal to end, or a terminal that is gone.
    Terminate,
}

impl Message {
    /// In raw mode, Ctrl-C and Ctrl-Z arrive as keys.
    pub(super) fn of(event: Event) -> Self {
        match event {
            Event::Key(key)
                if key.modifiers.contains(KeyModifiers::CONTROL)
                    && key.kind == KeyEventKind::Press =>
            {
                match key.code {
                    KeyCode::Char('c' | 'C') => Self::Quit,
                    KeyCode::Char('z' | 'Z') => Self::Suspend(Cause::Key),
                    _ => Self::Event(event),
                }
            }
            _ => Self::Event(event),
        }
    }
}

/// Reads keys until the terminal is gone.
#[cfg(unix)]
pub(super) fn forward_keys(sender: &Sender<Message>, keys: &Keymap) {
    let (mut decoder, mut bytes) = (super::sequences::Decoder::new(keys), [0; 4096]);
    while let Ok(count @ 1..) = std::io::Read::read(&mut std::io::stdin(), &mut bytes) {
        decoder.decode(&bytes[..count], count == bytes.len(), |message| _ = sender.send(message));
    }
    let _ = sender.send(Message::Terminate);
}

#[cfg(not(unix))]
pub(super) fn forward_keys(sender: &Sender<Message>, _: &Keymap) {
    while let Ok(event) = crossterm::event::read() {
        let _ = sender.send(Message::of(event));
    }
    let _ = sender.send(Message::Terminate);
}

#[cfg(unix)]
pub(super) fn forward_signals(sender: Sender<Message>) -> std::io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH])?;
    std::thread::spawn(move || {
        for signal in signals.forever() {
            let _ = sender.send(match signal {
                SIGTSTP => Message::Suspend(Cause::Signal),
                SIGWINCH => {
                    let (columns, rows) = crate::print::terminal_size();
                    Message::Event(Event::Resize(columns, rows))
                }
                _ => Message::Terminate,
            });
        }
    });
    Ok(())
}
