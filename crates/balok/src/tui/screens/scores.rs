//! The high scores of one rule set and size.

use balok_core::Rules;

use crate::store::keys::{Action, Mode};
use crate::tui::app::{Context, Flow, Screen};
use crate::tui::canvas::{Canvas, bar, take_rows};
use crate::tui::theme::{BOLD, PLAIN};

pub(super) struct Scores {
    title: String,
    table: String,
}

impl Scores {
    pub(super) fn new(rules: Rules, context: &mut Context) -> Self {
        let mut scores = context.reported(context.store.scores()).unwrap_or_default();
        scores.retain(|score| score.is_under(rules));
        let table =
            anstream::adapter::strip_str(&crate::store::scores::table(&scores, &context.words))
                .to_string();
        Self {
            title: crate::store::scores::title(
                rules.mode().map(|mode| mode.name()),
                &rules.size().to_string(),
                &context.words,
            ),
            table,
        }
    }
}

impl Screen for Scores {
    fn mode(&self) -> Mode {
        Mode::Menu
    }

    fn needs(&self) -> (u16, u16) {
        (64, 24)
    }

    fn draw(&self, canvas: &mut Canvas<'_>) {
        let mut area = canvas.centred(64, (self.table.lines().count() as u16 + 4).max(8));
        canvas.key_bar(area.bottom() - 1, &[bar("bar-back", &[Action::Quit])]);
        canvas.line(&mut area, &[(&self.title, BOLD)]);
        take_rows(&mut area, 1);
        for line in self.table.lines() {
            canvas.line(&mut area, &[(line, PLAIN)]);
        }
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Flow {
        if matches!(action, Action::Quit | Action::Confirm) { Flow::Leave } else { Flow::Stay }
    }
}
