//! The high scores of one rule set and size.

use balok_core::Rules;
use balok_play::Leaderboard;

use crate::score_table;
use crate::store::keys::{Action, KeySet};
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
        let contest = Leaderboard::under(rules);
        scores.retain(|score| score.contest == contest);
        let table = score_table::table(&scores, &context.words);
        Self {
            title: score_table::title(&contest, &context.words),
            table: anstream::adapter::strip_str(&table).to_string(),
        }
    }
}

impl Screen for Scores {
    fn key_set(&self) -> KeySet {
        KeySet::Menu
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
