//! The games of a TETR.IO match, to choose one for review.

use super::Review;
use crate::failure::refusal;
use crate::imported::{self, Listed};
use crate::store::keys::{Action, KeySet};
use crate::tui::app::{Context, Flow, Screen};
use crate::tui::canvas::{Canvas, bar, take_rows};
use crate::tui::theme::{BOLD, DIM, PLAIN};
use crate::words::{Words, say};
use balok_lab::Contender;

/// The title, a gap, the headings, a gap and the keys.
const OTHER_LINES: u16 = 5;

pub(crate) struct Rounds {
    games: Vec<Listed>,
    /// The headings, and then a line for each game.
    lines: Vec<String>,
    coach: Contender,
    selected: usize,
}

impl Rounds {
    /// There must be a game.
    pub(crate) fn new(games: Vec<Listed>, coach: Contender, words: &Words) -> Self {
        let table = anstream::adapter::strip_str(&imported::table(&games, words)).to_string();
        Self { games, lines: table.lines().map(str::to_owned).collect(), coach, selected: 0 }
    }
}

impl Screen for Rounds {
    fn key_set(&self) -> KeySet {
        KeySet::Menu
    }

    fn needs(&self) -> (u16, u16) {
        (64, 24)
    }

    fn offers(&self, action: Action) -> bool {
        !matches!(action, Action::Left | Action::Right)
    }

    fn draw(&self, canvas: &mut Canvas<'_>) {
        let words = canvas.words;
        let mut area = canvas.centred(76, self.games.len() as u16 + OTHER_LINES);
        let room = usize::from(area.height - OTHER_LINES);
        let first = self.selected.saturating_sub(room / 2).min(self.games.len() - room);
        let place = format!("  {}/{}", self.selected + 1, self.games.len());
        canvas.line(
            &mut take_rows(&mut area, 2),
            &[(&say!(words, "import-title"), BOLD), (&place, DIM)],
        );
        canvas.line(&mut area, &[(&format!("  {}", self.lines[0]), DIM)]);
        for (index, line) in self.lines[1..].iter().enumerate().skip(first).take(room) {
            let (pointer, style) =
                if index == self.selected { ("►", BOLD.reversed()) } else { (" ", PLAIN) };
            canvas.line(&mut area, &[(&format!("{pointer} {line} "), style)]);
        }
        let keys = [
            bar("bar-select", &[Action::Up, Action::Down]),
            bar("bar-review", &[Action::Confirm]),
            bar("bar-quit", &[Action::Quit]),
        ];
        canvas.key_bar(area.y + 1, &keys);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Flow {
        let count = self.games.len();
        match action {
            Action::Up => self.selected = (self.selected + count - 1) % count,
            Action::Down => self.selected = (self.selected + 1) % count,
            Action::Confirm => match self.games[self.selected].to_review() {
                Ok(game) => {
                    let review = Review::new(game, 0, self.coach.clone(), &context.words);
                    return Flow::Open(Box::new(review));
                }
                Err(cause) => context.report(&refusal(cause)),
            },
            Action::Quit => return Flow::Leave,
            _ => {}
        }
        Flow::Stay
    }
}
