//! The whole search in one figure: the answer on top, then a band of trials for each rotation.

use balok_bots::Decision;
use balok_core::{Board, Placement, Size};

use super::Subject;
use super::board::Scene;
use super::grid::{Card, Grid, Scale};
use super::sheet::{Font, Sheet};
use super::trials::{Layout, Trial, busy_rows};
use crate::{Narrator, Plans, WhyNot};

impl Narrator {
    /// A board as an SVG file, with any piece on it. `size` is the part in view.
    pub fn board_svg(&self, board: &Board, size: Size, placement: Option<Placement>) -> String {
        let (mut sheet, title) = (Sheet::new(), self.say("figure-board", &[]));
        let card = Card::new(String::new(), Scene::Cells(*board, placement));
        let (_, rows) = busy_rows(size, &[(board, placement)]);
        Grid::new(Vec::new(), vec![card], (size, 0..rows.end), Scale::LARGE).draw(&mut sheet);
        sheet.finish(&title)
    }

    /// A figure of the search as an SVG file: every trial, rotation by rotation, and the reason.
    pub fn sweep_svg(&self, decision: &Decision) -> String {
        self.overview_svg(decision, None)
    }

    /// The figure of [`sweep_svg`](Self::sweep_svg), with the answer to a question if there is one.
    ///
    /// It is as wide as a figure of the [series](Self::series), and as long as the search needs.
    ///
    /// # Panics
    /// If the question's candidate is not one of the decision's.
    pub fn overview_svg(&self, decision: &Decision, question: Option<&WhyNot>) -> String {
        let subject = Subject { narrator: self, decision, question };
        let (mut sheet, reason) = (Sheet::new(), self.reason(decision));
        sheet.paragraph(&subject.outcome(), Font::TITLE);
        sheet.paragraph(&subject.about(), Font::SMALL);
        match decision.choice() {
            Some(choice) => subject.draw_overview(&mut sheet, choice, &reason),
            None => {
                let card = Card::new(String::new(), Scene::Cells(*decision.board(), None));
                let (size, rows) = subject.trial_rows();
                Grid::new(Vec::new(), vec![card], (size, 0..rows.end), Scale::LARGE)
                    .draw(&mut sheet);
                sheet.paragraph(&reason, Font::BODY);
            }
        }
        sheet.finish(&reason)
    }
}

impl Subject<'_> {
    fn draw_overview(&self, sheet: &mut Sheet, choice: usize, reason: &str) {
        let runner_up = self.decision.runner_up().filter(|_| self.decision.shows_its_search());
        self.draw_pair(sheet, choice, runner_up.map(|at| self.trial(at)), reason);
        if let Some(question) = self.why_not() {
            sheet.heading(&question);
            self.draw_answer(sheet, choice);
        }
        if let Some(plans) = Plans::of(self.decision) {
            if self.has_plan(&plans) {
                sheet.heading(&self.narrator.say("figure-plan", &[]));
                self.draw_plan(sheet, &plans);
            }
            if let Some(perfect) = plans.passed_over() {
                sheet.heading(&self.narrator.author(perfect.author()));
                self.draw_passed_over(sheet, &plans, perfect);
            }
        }
        if self.decision.shows_its_search() {
            self.draw_sweeps(sheet, choice);
        }
    }

    fn draw_sweeps(&self, sheet: &mut Sheet, choice: usize) {
        let mut trials: Vec<Trial> = Vec::new();
        let mut bands = Vec::new();
        for (piece, rotation) in self.decision.sweeps() {
            let start = trials.len();
            trials.extend(self.sweep(piece, rotation));
            bands.push((self.of_piece(piece, self.rotation_name(rotation)), start..trials.len()));
        }
        // One grid for them all, so that every band has the same scale.
        let grid = self.grid(&trials, Some(choice), Layout::Overview);
        for (heading, cards) in bands.into_iter().filter(|(_, cards)| !cards.is_empty()) {
            sheet.heading(&heading);
            grid.draw_some(sheet, cards);
        }
        self.draw_key(sheet, &trials, Some("figure-key-frames"));
    }
}
