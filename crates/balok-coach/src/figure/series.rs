//! The method as a numbered series of figures, one for each step.

use balok_bots::Decision;
use balok_core::{Piece, Rotation};

use super::Subject;
use super::sheet::{Font, PAGE_HEIGHT, Sheet};
use super::trials::{Layout, Trial};
use crate::sweeps::sweep_runner_up;
use crate::{Narrator, Plans, Stage, Step, WhyNot};

/// One figure of a [series](Narrator::series).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Figure {
    /// A name for its file, without an ending, such as `02-rotation-0-sweep`. It is the same in
    /// every language.
    pub name: String,
    /// Its heading.
    pub title: String,
    /// The SVG file.
    pub svg: String,
}

impl Narrator {
    /// The method as figures for a report, each as wide as the text of an A4 page.
    ///
    /// They are the position, each rotation's sweep and its winner, the winners compared, and the
    /// board after. Then come the plan, a perfect clear that it passes over, and the answer to the
    /// question, where there are any. A sweep that is too long for a page goes on in another figure.
    ///
    /// ```
    /// use balok_bots::Bot;
    /// use balok_coach::{Language, Narrator};
    /// use balok_core::{Piece, read_board};
    ///
    /// let decision = Bot::default().decide(&read_board("####..####", None)?.board, Piece::O);
    /// let series = Narrator::new(Language::English).series(&decision, None);
    /// assert_eq!(series[2].name, "03-rotation-0-winner");
    /// assert_eq!(series[2].title, "Column 4 wins rotation 0");
    /// # Ok::<(), balok_core::TextError>(())
    /// ```
    ///
    /// # Panics
    /// If the question's candidate is not one of the decision's.
    pub fn series(&self, decision: &Decision, question: Option<&WhyNot>) -> Vec<Figure> {
        let subject = Subject { narrator: self, decision, question };
        let mut series = Series { subject: &subject, figures: Vec::new() };
        let title = self.say("figure-position", &[("piece", &decision.piece())]);
        series.add("position", title, &|sheet| {
            subject.draw_position(sheet);
            if decision.choice().is_none() {
                sheet.paragraph(&self.reason(decision), Font::BODY);
            }
        });
        let Some(choice) = decision.choice() else { return series.figures };
        if decision.shows_its_search() {
            decision.sweeps().for_each(|(piece, rotation)| series.add_rotation(piece, rotation));
        }
        series.add_final(choice);
        series.add("after", self.say("figure-after", &[]), &|it| subject.draw_after(it, choice));
        if let Some(plans) = Plans::of(decision) {
            if subject.has_plan(&plans) {
                let title = self.say("figure-plan", &[]);
                series.add("plan", title, &|sheet| subject.draw_plan(sheet, &plans));
            }
            if let Some(perfect) = plans.passed_over() {
                series.add("perfect-clear", self.author(perfect.author()), &|sheet| {
                    subject.draw_passed_over(sheet, &plans, perfect);
                });
            }
        }
        if let Some(question) = subject.why_not() {
            series.add("why-not", question, &|sheet| {
                let trials = subject.draw_answer(sheet, choice);
                subject.draw_key(sheet, &trials, None);
            });
        }
        series.figures
    }
}

struct Series<'a> {
    subject: &'a Subject<'a>,
    figures: Vec<Figure>,
}

impl Series<'_> {
    fn add(&mut self, name: &str, title: String, draw: &dyn Fn(&mut Sheet)) {
        let name = format!("{:02}-{name}", self.figures.len() + 1);
        let svg = titled(&title, draw).finish(&title);
        self.figures.push(Figure { name, title, svg });
    }

    /// A rotation's sweep, and then its winner beside the next best.
    fn add_rotation(&mut self, piece: Piece, rotation: Rotation) {
        let subject @ &Subject { narrator, decision, .. } = self.subject;
        let by_hold = if piece == decision.piece() { "" } else { "hold-" };
        let name = format!("{by_hold}rotation-{rotation}");
        self.add_sweep(&name, piece, rotation);
        let Some(winner) = decision.sweep_winner(piece, rotation) else { return };
        let step = Step { stage: Stage::RotationWinner, candidate: winner, rival: None };
        let title = subject.of_piece(piece, narrator.step(decision, step));
        self.add(&format!("{name}-winner"), title, &|sheet| {
            let rival = sweep_runner_up(decision, winner).map(|at| subject.trial(at));
            let why = narrator.sweep_reason(decision, winner);
            let trials = subject.draw_pair(sheet, winner, rival, &why);
            subject.draw_key(sheet, &trials, None);
        });
    }

    fn add_sweep(&mut self, name: &str, piece: Piece, rotation: Rotation) {
        let subject @ &Subject { narrator, decision, .. } = self.subject;
        let trials = subject.sweep(piece, rotation);
        let grid = subject.grid(&trials, decision.sweep_winner(piece, rotation), Layout::Sweep);
        let title =
            subject.of_piece(piece, narrator.say("figure-sweep", &[("rotation", &rotation)]));
        let draw_key = |it: &mut Sheet| subject.draw_key(it, &trials, Some("figure-key-sweep"));
        let most = grid.capacity(PAGE_HEIGHT.saturating_sub(titled(&title, &draw_key).y));
        let parts = trials.len().div_ceil(most);
        for part in 0..parts {
            let (name, title) = match parts {
                1 => (format!("{name}-sweep"), title.clone()),
                _ => (
                    format!("{name}-sweep-{}", part + 1),
                    format!("{title} ({}/{parts})", part + 1),
                ),
            };
            self.add(&name, title, &|sheet| {
                grid.draw_some(sheet, part * most..trials.len().min((part + 1) * most));
                draw_key(sheet);
            });
        }
    }

    /// The rotations' winners, with the runner-up, since the reason names that.
    fn add_final(&mut self, choice: usize) {
        let subject @ &Subject { narrator, decision, .. } = self.subject;
        let meets_the_choice = |&at: &usize| {
            let placement = decision.candidates()[at].placement;
            decision.sweep_winner(placement.piece(), placement.rotation()) == Some(at)
                || decision.runner_up() == Some(at)
        };
        let trials: Vec<Trial> = (0..decision.candidates().len())
            .filter(meets_the_choice)
            .map(|at| subject.trial(at))
            .collect();
        let title = match decision.shows_its_search() {
            true => narrator.say("step-final", &[]),
            false => subject.outcome(),
        };
        self.add("winners", title, &|sheet| {
            subject.grid(&trials, Some(choice), Layout::Final).draw(sheet);
            sheet.paragraph(&narrator.reason(decision), Font::BODY);
            subject.draw_key(sheet, &trials, None);
        });
    }
}

pub(super) fn titled(title: &str, draw: &dyn Fn(&mut Sheet)) -> Sheet {
    let mut sheet = Sheet::new();
    sheet.paragraph(title, Font::TITLE);
    draw(&mut sheet);
    sheet
}
