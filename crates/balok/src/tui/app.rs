//! A stack of screens, and what they share.

use balok_bots::{Decision, NoMove};
use crossterm::event::{Event, KeyEvent, KeyEventKind, KeyModifiers};
use ratatui::buffer::Buffer;

use super::canvas::Canvas;
use super::keyboard::{Keyboard, Reporting, Stroke};
use super::overlay;
use super::theme::Theme;
use crate::failure;
use crate::store::Store;
use crate::store::keys::{Action, Key, KeySet};
use crate::store::settings::Settings;
use crate::words::Words;

/// What every screen can use.
pub(crate) struct Context {
    pub(crate) words: Words,
    pub(crate) settings: Settings,
    pub(crate) store: Store,
    pub(super) theme: Theme,
    /// Things that went wrong. Each is shown once, and again when the terminal is given back.
    problems: Vec<String>,
    problems_seen: usize,
    /// Reports too long for a panel, which are only shown when the terminal is given back.
    forfeits: Vec<String>,
}

impl Context {
    pub(crate) fn new(words: Words, settings: Settings, store: Store) -> Self {
        let theme = Theme::new(settings.colours, settings.ascii);
        Self {
            words,
            settings,
            store,
            theme,
            problems: Vec::new(),
            problems_seen: 0,
            forfeits: Vec::new(),
        }
    }

    /// Tells the user of a failure that does not stop the game.
    pub(crate) fn report(&mut self, problem: &anyhow::Error) {
        let problem = self.words.error(problem);
        if !self.problems[self.problems_seen..].contains(&problem) {
            self.problems.push(problem);
        }
    }

    pub(super) fn keep_any_forfeit(&mut self, bot: &str, answer: &Result<Decision, NoMove>) {
        if let Err(NoMove::Forfeit(cause)) = answer {
            self.forfeits.push(self.words.error(&failure::forfeit(bot, cause.clone())));
        }
    }

    /// For work in the background, whose failure is told once and not at every game.
    pub(super) fn reported<T>(&mut self, result: anyhow::Result<T>) -> Option<T> {
        let kind = |problem: &str| problem.rsplit(": ").next().map(str::to_owned);
        let is_new = |problem: &anyhow::Error| {
            self.problems.iter().all(|told| kind(told) != kind(&self.words.error(problem)))
        };
        if let Some(problem) = result.as_ref().err().filter(|problem| is_new(problem)) {
            self.report(problem);
        }
        result.ok()
    }
}

pub(crate) enum Flow {
    Stay,
    Leave,
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
}

pub(crate) trait Screen {
    fn key_set(&self) -> KeySet;

    /// Whether an action of its keys does anything here, and so belongs in the help.
    fn offers(&self, _action: Action) -> bool {
        true
    }

    /// The least columns and rows.
    fn needs(&self) -> (u16, u16);

    fn draw(&self, canvas: &mut Canvas<'_>);

    fn act(&mut self, action: Action, context: &mut Context) -> Flow;

    /// The key of an action that was just done is being kept down, or has come up.
    fn set_key_down(&mut self, _action: Action, _is_down: bool) {}

    fn advance(&mut self, _milliseconds: u64, _context: &mut Context) {}

    /// The milliseconds until it would look different, if time changes it.
    fn next_change(&self) -> Option<u64> {
        None
    }

    /// The user has looked away.
    fn pause(&mut self) {}

    /// It is about to go, and should save what it has.
    fn close(&mut self, _context: &mut Context) {}
}

pub(super) struct App {
    context: Context,
    screens: Vec<Box<dyn Screen>>,
    keyboard: Keyboard,
    shows_help: bool,
    is_too_small: bool,
}

impl App {
    pub(super) fn new(context: Context, screen: Box<dyn Screen>, reporting: Reporting) -> Self {
        let keyboard = Keyboard::new(reporting);
        Self { context, screens: vec![screen], keyboard, shows_help: false, is_too_small: false }
    }

    pub(super) fn is_running(&self) -> bool {
        !self.screens.is_empty()
    }

    fn problem(&self) -> Option<&str> {
        self.context.problems.get(self.context.problems_seen).map(String::as_str)
    }

    /// Whether something hides the screen, for which time then stands still.
    fn is_covered(&self) -> bool {
        self.shows_help || self.is_too_small || self.problem().is_some()
    }

    pub(super) fn pause(&mut self) {
        self.keyboard.release_all();
        if let Some(screen) = self.screens.last_mut() {
            screen.pause();
        }
    }

    pub(super) fn expect_releases(&mut self) {
        self.keyboard.expect_releases();
    }

    pub(super) fn handle(&mut self, event: &Event) {
        match event {
            Event::Key(key) => self.key(key),
            Event::FocusLost
                if self.screens.last().is_some_and(|s| s.key_set() == KeySet::Play) =>
            {
                self.pause()
            }
            Event::FocusLost => self.keyboard.release_all(),
            _ => {}
        }
    }

    fn key(&mut self, event: &KeyEvent) {
        let Some(key_set) = self.screens.last().map(|screen| screen.key_set()) else { return };
        let key = Key::new(event.code);
        // Ctrl with Alt is how Windows reports AltGr, which only types a character.
        let chord = event.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
        let is_plain = chord.is_empty() || chord == KeyModifiers::CONTROL | KeyModifiers::ALT;
        let bound = self.context.settings.keys.action(key_set, key).filter(|_| is_plain);
        let stroke = self.keyboard.event(key, event.kind, bound, key_set == KeySet::Play);
        let action = match stroke {
            Some(Stroke::Up(action)) => return self.set_key_down(action, false),
            Some(Stroke::Tap(action) | Stroke::Down(action)) => Some(action),
            None => None,
        };
        let is_fresh = action.is_some() || (bound.is_none() && event.kind == KeyEventKind::Press);
        if self.is_too_small || (self.problem().is_some() && key.to_string() == "q") {
            if action == Some(Action::Quit) {
                self.act(Action::Quit);
            }
        } else if self.problem().is_some() {
            // Only deliberate keys, so that a player in full flow does not wave it away unread.
            self.context.problems_seen +=
                usize::from(matches!(key.to_string().as_str(), "enter" | "esc") && is_fresh);
        } else if self.shows_help {
            self.shows_help =
                !is_fresh || matches!(event.code, crossterm::event::KeyCode::Modifier(_));
        } else if let Some(action) = action {
            self.act(action);
            if stroke == Some(Stroke::Down(action)) {
                self.set_key_down(action, true);
            }
        }
    }

    fn set_key_down(&mut self, action: Action, is_down: bool) {
        if let Some(screen) = self.screens.last_mut() {
            screen.set_key_down(action, is_down);
        }
    }

    fn act(&mut self, action: Action) {
        let Some(screen) = self.screens.last_mut() else { return };
        if action == Action::Help {
            self.shows_help = true;
            return;
        }
        let flow = screen.act(action, &mut self.context);
        if matches!(flow, Flow::Leave | Flow::Replace(_)) {
            screen.close(&mut self.context);
            self.screens.pop();
        }
        if let Flow::Open(next) | Flow::Replace(next) = flow {
            self.screens.push(next);
        }
    }

    pub(super) fn advance(&mut self, milliseconds: u64) {
        self.keyboard.advance(milliseconds);
        let is_covered = self.is_covered();
        if let Some(screen) = self.screens.last_mut().filter(|_| !is_covered) {
            screen.advance(milliseconds, &mut self.context);
        }
    }

    pub(super) fn next_change(&self) -> Option<u64> {
        self.screens.last()?.next_change().filter(|_| !self.is_covered())
    }

    pub(super) fn draw(&mut self, buffer: &mut Buffer) {
        let Some(needs) = self.screens.last().map(|screen| screen.needs()) else { return };
        self.is_too_small = buffer.area.width < needs.0 || buffer.area.height < needs.1;
        if self.is_too_small {
            self.pause();
        }
        let screen = &self.screens[self.screens.len() - 1];
        let mut canvas = Canvas::new(buffer, &self.context, screen.key_set());
        if self.is_too_small {
            overlay::too_small(&mut canvas, needs);
        } else if let Some(problem) = self.problem() {
            overlay::problem(&mut canvas, problem);
        } else if self.shows_help {
            overlay::help(&mut canvas, &**screen);
        } else {
            screen.draw(&mut canvas);
        }
        canvas.finish();
    }

    /// Closes every screen, and gives all the problems that came up.
    pub(super) fn close(mut self) -> Vec<String> {
        while let Some(mut screen) = self.screens.pop() {
            screen.close(&mut self.context);
        }
        [self.context.problems, self.context.forfeits].concat()
    }
}
