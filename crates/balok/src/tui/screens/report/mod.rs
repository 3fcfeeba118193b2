//! A report on an evening, page by page. Its habits open drills, and its rounds open reviews.

mod draw;
mod timeline;

use std::rc::Rc;

use balok_coach::usual_coach;
use balok_lab::Contender;
use balok_play::Reviewed;
use balok_requests::report::{Exercise, Report, Round};

use super::{Play, Review};
use crate::store::keys::{Action, KeySet};
use crate::tui::app::{Context, Flow, Screen};
use crate::tui::canvas::Canvas;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Habits,
    Figures,
    Round(usize),
}

pub(crate) struct ReportScreen {
    report: Rc<Report>,
    pages: Vec<Page>,
    page: usize,
    /// The habit or the move that is chosen on the page.
    point: usize,
}

impl ReportScreen {
    pub(crate) fn new(report: Rc<Report>) -> Self {
        let rounds = (0..report.evening.rounds.len()).map(Page::Round);
        let pages = [Page::Habits, Page::Figures].into_iter().chain(rounds).collect();
        Self { report, pages, page: 0, point: 0 }
    }

    fn round(&self, index: usize) -> &Round {
        &self.report.evening.rounds[index]
    }

    fn last_point(&self) -> usize {
        match self.pages[self.page] {
            Page::Habits => self.report.habits.costliest.len().saturating_sub(1),
            Page::Figures => 0,
            Page::Round(index) => self.round(index).replays()[0].moves().len() - 1,
        }
    }

    fn is_a_loss(&self, page: usize) -> bool {
        matches!(self.pages[page], Page::Round(index) if self.report.defeats[index].is_some())
    }

    /// A lost round opens at the move where it turned.
    fn turn_to(&mut self, page: Option<usize>) {
        let Some(page) = page.filter(|&page| page < self.pages.len()) else { return };
        let turn = match self.pages[page] {
            Page::Round(index) => self.report.defeats[index].and_then(|defeat| defeat.turn),
            _ => None,
        };
        (self.page, self.point) = (page, turn.unwrap_or(0));
    }

    fn open(&self, context: &mut Context) -> Flow {
        let coach = |index: usize| Contender::from(usual_coach(self.round(index).games[0].rules()));
        match (self.pages[self.page], self.report.habits.costliest.get(self.point)) {
            (Page::Habits, Some(habit)) => {
                let position = |it: &Exercise| (self.round(it.round).replays()[0], it.index);
                Play::drilling(
                    habit.drill.iter().map(position),
                    coach(habit.drill[0].round),
                    context,
                )
            }
            (Page::Round(index), _) => {
                let games = &self.round(index).games;
                let game = Reviewed::in_round(&games[0], games).expect("a report has whole rounds");
                Flow::Open(Box::new(Review::new(game, self.point, coach(index), &context.words)))
            }
            _ => Flow::Stay,
        }
    }
}

impl Screen for ReportScreen {
    fn key_set(&self) -> KeySet {
        KeySet::Report
    }

    fn needs(&self) -> (u16, u16) {
        (78, 24)
    }

    fn draw(&self, canvas: &mut Canvas<'_>) {
        draw::screen(self, canvas);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Flow {
        let (mut earlier, mut later) = (0..self.page, self.page + 1..self.pages.len());
        match action {
            Action::Down => self.turn_to(later.next()),
            Action::Up => self.turn_to(earlier.next_back()),
            Action::NextMistake => self.turn_to(later.find(|&page| self.is_a_loss(page))),
            Action::PreviousMistake => self.turn_to(earlier.rfind(|&page| self.is_a_loss(page))),
            Action::Right => self.point = self.last_point().min(self.point + 1),
            Action::Left => self.point = self.point.saturating_sub(1),
            Action::First => self.point = 0,
            Action::Last => self.point = self.last_point(),
            Action::Confirm => return self.open(context),
            Action::Quit => return Flow::Leave,
            _ => {}
        }
        Flow::Stay
    }
}
