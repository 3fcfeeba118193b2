//! A hint or a verdict as it is being read: the step of its plans in view, and its words or its figures.

use balok_bots::Decision;
use balok_coach::{Advice, Author, Emphasis, Plan};
use ratatui::layout::Rect;

use crate::store::keys::Action;
use crate::tui::canvas::Canvas;

pub(super) struct Reading {
    advice: Advice,
    pub(super) step: usize,
    shows_figures: bool,
    /// A bot of priorities tells what decided last, so its last sentences are those to keep.
    decides_last: bool,
}

impl Reading {
    pub(super) fn new(advice: Advice, decision: &Decision) -> Self {
        let decides_last = Emphasis::of(decision) == Emphasis::Priorities;
        Self { advice, step: 0, shows_figures: false, decides_last }
    }

    /// The plans of the player and the coach stand side by side, and any perfect clear follows them.
    fn turns(&self) -> [Vec<&Plan>; 2] {
        <[_; 2]>::from(self.advice.plans.iter().partition(|it| it.author() != Author::PerfectClear))
    }

    fn steps(&self) -> usize {
        self.turns().iter().map(|plans| longest(plans)).sum::<usize>().max(1)
    }

    /// The plans to show now, and which of their moves.
    pub(super) fn in_view(&self) -> (Vec<&Plan>, usize) {
        let [first, perfect] = self.turns();
        match self.step.checked_sub(longest(&first)) {
            Some(step) => (perfect, step),
            None => (first, self.step),
        }
    }

    pub(super) fn offers(&self, action: Action) -> bool {
        match action {
            Action::NextInPlan | Action::PreviousInPlan => self.steps() > 1,
            Action::Figures => !self.advice.figures.is_empty(),
            _ => false,
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        let steps = self.steps();
        match action {
            _ if !self.offers(action) => {}
            Action::NextInPlan => self.step = (self.step + 1) % steps,
            Action::PreviousInPlan => self.step = (self.step + steps - 1) % steps,
            _ => self.shows_figures ^= true,
        }
    }

    /// Whether what is being read may name rotations and columns.
    pub(super) fn needs_numbers(&self) -> bool {
        self.shows_figures || self.advice.figures.is_empty()
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, area: &mut Rect) {
        let text = if self.shows_figures { &self.advice.figures } else { &self.advice.text };
        canvas.sentences(area, text, self.decides_last);
    }
}

fn longest(plans: &[&Plan]) -> usize {
    plans.iter().map(|plan| plan.steps().len()).max().unwrap_or(0)
}
