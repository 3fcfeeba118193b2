//! Taking over the terminal, and always giving it back.

use std::io::{self, IsTerminal, Stdout, Write};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::time::Duration;

use anyhow::{Context, Result};

use crossterm::{cursor, event, execute, terminal};
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::{TerminalOptions, Viewport};

use super::input::{self, Message};
use crate::failure::bad_input;
use crate::store::keys::Keymap;
use crate::{print, suspend};

/// Whether the terminal is ours. The panic hook and `Drop` may both try to give it back.
static TAKEN: AtomicBool = AtomicBool::new(false);

type Screen = ratatui::Terminal<CrosstermBackend<io::BufWriter<Stdout>>>;

pub(super) struct Terminal {
    /// Never dropped: it would print, and so panic, if the terminal is gone.
    screen: ManuallyDrop<Screen>,
    messages: mpsc::Receiver<Message>,
}

pub(crate) fn has_terminal() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}

/// `instead` is the way to get results without a screen.
pub(crate) fn require_terminal(instead: &str) -> Result<()> {
    if has_terminal() {
        return Ok(());
    }
    Err(bad_input!(
        "needs-terminal",
        "this needs a terminal for its keys and screen; without one, use any of {instead}",
        instead = instead
    ))
}

impl Terminal {
    pub(super) fn open(keys: Keymap) -> Result<Self> {
        let (sender, messages) = mpsc::channel();
        #[cfg(unix)]
        input::forward_signals(sender.clone())?;
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            report_panic(panic);
        }));
        let backend = CrosstermBackend::new(io::BufWriter::with_capacity(1 << 16, io::stdout()));
        // Left to itself, ratatui would believe a terminal that reports no size, and draw nothing.
        let viewport = Viewport::Fixed(whole_screen());
        let screen = Screen::with_options(backend, TerminalOptions { viewport })?;
        let terminal = Self { screen: ManuallyDrop::new(screen), messages };
        take().context("cannot set up the terminal")?;
        std::thread::spawn(move || input::forward_keys(&sender, &keys));
        Ok(terminal)
    }

    pub(super) fn draw(&mut self, draw: impl FnOnce(&mut Buffer)) -> Result<()> {
        let area = whole_screen();
        let resized = match self.screen.get_frame().area() == area {
            true => Ok(()),
            false => self.screen.resize(area),
        };
        let drawn = resized.and_then(|()| self.screen.draw(|frame| draw(frame.buffer_mut())));
        drawn.map(drop).context("cannot draw on the terminal")
    }

    pub(super) fn wait(&self, longest: Duration) -> Option<Message> {
        let message = self.messages.recv_timeout(longest).ok();
        message.or_else(|| (!io::stdout().is_terminal()).then_some(Message::Terminate))
    }

    /// Stops the process as Ctrl-Z does, and returns when the shell resumes it.
    pub(super) fn suspend(&mut self, cause: suspend::Cause) -> Result<()> {
        if !suspend::can_be_resumed() {
            return Ok(());
        }
        give_back();
        suspend::until_resumed(cause)?;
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

fn whole_screen() -> Rect {
    let (columns, rows) = print::terminal_size();
    Rect::new(0, 0, columns, rows)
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
    // A terminal without the kitty protocol ignores both the request and the question after it, so
    // no answer is waited for. If one comes, it comes among the keys.
    #[cfg(unix)]
    execute!(
        io::stdout(),
        event::EnableBracketedPaste,
        event::PushKeyboardEnhancementFlags(event::KeyboardEnhancementFlags::all()),
        crossterm::style::Print("\x1b[?u")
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
    let _ = execute!(output, event::PopKeyboardEnhancementFlags, event::DisableBracketedPaste);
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
            let _terminal = ManuallyDrop::new(Terminal::open(Keymap::default()).unwrap());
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
