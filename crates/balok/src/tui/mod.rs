//! The terminal game. `terminal` owns the real terminal, and the loop here keeps time. Screens
//! are driven by events and milliseconds, and draw into a buffer.

mod app;
mod board_view;
mod canvas;
mod input;
mod keyboard;
mod overlay;
pub(crate) mod screens;
#[cfg(unix)]
mod sequences;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;

use std::panic;
use std::time::{Duration, Instant};

use anyhow::Result;

use self::app::App;
pub(crate) use self::app::{Context, Screen};
use self::input::Message;
use self::keyboard::Reporting;
use self::terminal::Terminal;
pub(crate) use self::terminal::{has_terminal, require_terminal};
use crate::failure::Interrupted;
use crate::print;

/// The longest sleep. A closed terminal sends no signal to some processes, so it is looked for.
const LONGEST_WAIT: u64 = 500;

/// Changes that no key caused are drawn at most this often.
const FRAME: Duration = Duration::from_millis(16);

/// Shows a screen until the user leaves it.
pub(crate) fn run(context: Context, screen: Box<dyn Screen>) -> Result<()> {
    let reporting =
        if cfg!(windows) { Reporting::RepeatsAsPresses } else { Reporting::PressesOnly };
    let keys = context.settings.keys.clone();
    let mut app = App::new(context, screen, reporting);
    let mut terminal = Terminal::open(keys)?;
    let outcome = panic::catch_unwind(panic::AssertUnwindSafe(|| drive(&mut app, &mut terminal)));
    drop(terminal);
    // However it ended, a game in progress is saved.
    for problem in app.close() {
        print::note(problem);
    }
    outcome.unwrap_or_else(|cause| panic::resume_unwind(cause))
}

fn drive(app: &mut App, terminal: &mut Terminal) -> Result<()> {
    let mut clock = Instant::now();
    let mut next_frame = clock;
    while app.is_running() {
        let is_drawn = Instant::now() >= next_frame;
        if is_drawn {
            terminal.draw(|buffer| app.draw(buffer))?;
            next_frame = Instant::now() + FRAME;
        }
        let longest = if is_drawn { LONGEST_WAIT } else { FRAME.as_millis() as u64 };
        let wait = app.next_change().map_or(longest, |wait| wait.min(longest));
        let message = terminal.wait(Duration::from_millis(wait).saturating_sub(clock.elapsed()));

        let elapsed = clock.elapsed().as_millis() as u64;
        clock += Duration::from_millis(elapsed);
        // A machine that slept has not been playing.
        app.advance(elapsed.min(2 * LONGEST_WAIT));
        match message {
            None => continue,
            Some(Message::Event(event)) => app.handle(&event),
            Some(Message::ReportsReleases) => app.expect_releases(),
            Some(Message::Suspend(cause)) => {
                app.pause();
                terminal.suspend(cause)?;
            }
            Some(Message::Quit) => break,
            Some(Message::Terminate) => return Err(Interrupted.into()),
        }
        next_frame = clock;
    }
    Ok(())
}
