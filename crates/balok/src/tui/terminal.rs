//! Taking over the terminal, and always giving it back.

use std::io::{self, IsTerminal, Stdout, Write};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::time::Duration;

use anyhow::{Context, Result};
use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::{cursor, execute, terminal};
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;

use crate::failure::bad_input;

/// Whether the terminal is ours. The panic hook and `Drop` may both try to give it back.
static TAKEN: AtomicBool = AtomicBool::new(false);

pub(super) enum Message {
    Event(Event),
    /// Ctrl-C.
    Quit,
    /// Ctrl-Z.
    Suspend,
    /// A signal to end, or a terminal that is gone.
    Terminate,
}

type Screen = ratatui::Terminal<CrosstermBackend<io::BufWriter<Stdout>>>;

pub(super) struct Terminal {
    /// Never dropped: it would print, and so panic, if the terminal is gone.
    screen: ManuallyDrop<Screen>,
    messages: mpsc::Receiver<Message>,
}

/// `instead` is the way to get results without a screen.
pub(crate) fn require_terminal(instead: &str) -> Result<()> {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    if io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb {
        return Ok(());
    }
    Err(bad_input!("this needs a terminal for its keys and screen; without one, use {instead}"))
}

impl Terminal {
    pub(super) fn open() -> Result<Self> {
        let (sender, messages) = mpsc::channel();
        #[cfg(unix)]
        forward_signals(sender.clone())?;
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            report_panic(panic);
        }));
        let screen = Screen::new(CrosstermBackend::new(io::BufWriter::with_capacity(
            1 << 16,
            io::stdout(),
        )))?;
        let terminal = Self { screen: ManuallyDrop::new(screen), messages };
        take().context("cannot set up the terminal")?;
        std::thread::spawn(move || {
            while let Ok(event) = event::read() {
                let _ = sender.send(interpret(event));
            }
            let _ = sender.send(Message::Terminate);
        });
        Ok(terminal)
    }

    pub(super) fn draw(&mut self, draw: impl FnOnce(&mut Buffer)) -> Result<()> {
        self.screen
            .draw(|frame| draw(frame.buffer_mut()))
            .context("cannot draw on the terminal")?;
        Ok(())
    }

    pub(super) fn wait(&self, longest: Duration) -> Option<Message> {
        let message = self.messages.recv_timeout(longest).ok();
        message.or_else(|| (!io::stdout().is_terminal()).then_some(Message::Terminate))
    }

    /// Stops the process as Ctrl-Z does, and returns when the shell resumes it.
    pub(super) fn suspend(&mut self) -> Result<()> {
        give_back();
        #[cfg(unix)]
        signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
        take()?;
        // The screen is blank now, so the last frame must be forgotten.
        self.screen.swap_buffers();
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}

/// In raw mode, Ctrl-C and Ctrl-Z arrive as keys.
fn interpret(event: Event) -> Message {
    match event {
        Event::Key(key)
            if key.modifiers.contains(KeyModifiers::CONTROL) && key.kind == KeyEventKind::Press =>
        {
            match key.code {
                KeyCode::Char('c' | 'C') => Message::Quit,
                KeyCode::Char('z' | 'Z') => Message::Suspend,
                _ => Message::Event(event),
            }
        }
        _ => Message::Event(event),
    }
}

#[cfg(unix)]
fn forward_signals(sender: mpsc::Sender<Message>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    std::thread::spawn(move || {
        for signal in signals.forever() {
            let _ =
                sender.send(if signal == SIGTSTP { Message::Suspend } else { Message::Terminate });
        }
    });
    Ok(())
}

fn take() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    TAKEN.store(true, Ordering::SeqCst);
    let clear = terminal::Clear(terminal::ClearType::All);
    execute!(
        io::stdout(),
        terminal::EnterAlternateScreen,
        clear,
        cursor::Hide,
        event::EnableFocusChange
    )?;
    // Asking whether the kitty protocol is there can take two seconds. A terminal without it
    // ignores the request, and one with it shows as much by its first key release.
    #[cfg(unix)]
    execute!(
        io::stdout(),
        event::PushKeyboardEnhancementFlags(event::KeyboardEnhancementFlags::all())
    )?;
    Ok(())
}

/// Every step is tried, since the terminal may be gone.
fn give_back() {
    if !TAKEN.swap(false, Ordering::SeqCst) {
        return;
    }
    let mut output = io::stdout();
    // The keyboard flags belong to the alternate screen, so they go first.
    #[cfg(unix)]
    let _ = execute!(output, event::PopKeyboardEnhancementFlags);
    let _ =
        execute!(output, event::DisableFocusChange, terminal::LeaveAlternateScreen, cursor::Show);
    let _ = output.flush();
    let _ = terminal::disable_raw_mode();
}

#[cfg(all(test, unix))]
#[path = "../../tests/cli/support/pty.rs"]
#[expect(dead_code, reason = "the tests of the whole program use the rest")]
mod pty;

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    /// The test runs itself again in a pseudo-terminal, and panics there.
    #[test]
    fn a_panic_restores_the_terminal_before_its_message() {
        const INSIDE: &str = "BALOK_TEST_INSIDE_A_TERMINAL";
        if std::env::var_os(INSIDE).is_some() {
            let _terminal = ManuallyDrop::new(Terminal::open().unwrap());
            panic!("on purpose");
        }
        let mut command = std::process::Command::new(std::env::current_exe().unwrap());
        command
            .args(["a_panic_restores_the_terminal", "--nocapture"])
            .env(INSIDE, "1")
            .env("RUST_BACKTRACE", "0");
        let mut session = pty::Session::start(&command);
        assert_eq!(session.finish(), 101);
        assert!(session.is_restored());
        session.wait_for("on purpose");
    }
}
