//! What there is to tell of a decision. Each section draws itself beneath what is on the sheet.

use balok_core::{Piece, Rotation};

use super::Subject;
use super::board::{Scene, piece_fill, squares};
use super::grid::{Card, Grid, Scale};
use super::sheet::{Font, MARGIN, ROOM, Sheet};
use super::trials::{Layout, Trial, busy_rows};
use crate::key::features_of;
use crate::{Author, Emphasis, Plan, PlanStep, Plans};

/// The matrix of a taller board leaves out empty rows above these.
const MATRIX_ROWS: usize = 20;

impl Subject<'_> {
    /// Which bot decided, and by what method.
    pub(super) fn about(&self) -> String {
        let (narrator, decision) = (self.narrator, self.decision);
        let (name, count) = (decision.bot().name(), decision.candidates().len());
        let about = narrator.say(
            if self.decision.shows_its_search() { "figure-about" } else { "figure-about-program" },
            &[("bot", &name), ("count", &count), ("size", &decision.size())],
        );
        let sentences = [
            Some(about),
            narrator.tried_in_all(decision),
            Some(narrator.method(decision.bot().method())),
        ];
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// The move, or that there is none.
    pub(super) fn outcome(&self) -> String {
        let Some(chosen) = self.decision.landing() else {
            return self.narrator.say("figure-game-over", &[]);
        };
        let place = self.narrator.placement(chosen.placement);
        self.narrator.say("figure-chosen", &[("piece", &chosen.piece()), ("place", &place)])
    }

    /// A heading about one of a piece's sweeps, which says so if the piece comes by holding.
    pub(super) fn of_piece(&self, piece: Piece, heading: String) -> String {
        if piece == self.decision.piece() {
            return heading;
        }
        format!("{heading} ({})", self.narrator.say("figure-by-hold", &[("piece", &piece)]))
    }

    /// The pieces that are known, each shape of the one in play, and the board beside its matrix.
    pub(super) fn draw_position(&self, sheet: &mut Sheet) {
        let (narrator, decision) = (self.narrator, self.decision);
        let (position, board, size) = (decision.position(), *decision.board(), decision.size());
        let mut sentences = vec![self.about()];
        if let [_, next @ ..] = position.queue()
            && !next.is_empty()
        {
            sentences.push(narrator.say("figure-next", &[("next", &Piece::letters(next))]));
        }
        sentences.extend(position.hold().map(|it| narrator.say("figure-held", &[("piece", &it)])));
        sheet.paragraph(&sentences.join(" "), Font::BODY);
        self.draw_shapes(sheet);

        let height = size.height().min(MATRIX_ROWS.max(board.stack_height() + 4));
        let rows = 0..height.max(board.stack_height());
        let cards = vec![
            Card::new(narrator.say("figure-board", &[]), Scene::Cells(board, None)),
            Card::new(narrator.say("figure-matrix", &[]), Scene::Matrix(board)),
        ];
        Grid::new(Vec::new(), cards, (size, rows), Scale::MATRIX).draw(sheet);
        sheet.paragraph(&narrator.say("figure-key-matrix", &[]), Font::SMALL);
    }

    fn draw_shapes(&self, sheet: &mut Sheet) {
        const CELL: usize = 11;
        let piece = self.decision.piece();
        let tallest = piece.rotations().map(|turn| piece.shape(turn).height()).fold(0, usize::max);
        let floor = sheet.y + tallest * CELL;
        for (at, rotation) in piece.rotations().enumerate() {
            let centre = MARGIN + ROOM * (2 * at + 1) / (2 * piece.rotations().len());
            let shape = piece.shape(rotation);
            let left = centre - shape.width() * CELL / 2;
            let corners = shape.cells().map(|(x, y)| (left + x * CELL, floor - (y + 1) * CELL));
            squares(sheet, &corners, CELL, &piece_fill(piece));
            sheet.text(&self.rotation_name(rotation), (centre, floor + 13), Font::CENTRED);
        }
        sheet.y = floor + 22;
    }

    pub(super) fn rotation_name(&self, rotation: Rotation) -> String {
        self.narrator.say("figure-rotation", &[("rotation", &rotation)])
    }

    /// A candidate beside its rival, and why it is the better. Gives the trials drawn.
    pub(super) fn draw_pair(
        &self,
        sheet: &mut Sheet,
        best: usize,
        rival: Option<Trial>,
        why: &str,
    ) -> Vec<Trial> {
        let trials: Vec<Trial> = [self.trial(best)].into_iter().chain(rival).collect();
        self.grid(&trials, Some(best), Layout::Pair).draw(sheet);
        sheet.paragraph(why, Font::BODY);
        if !self.shares(&trials, Layout::Pair).is_empty() {
            sheet.paragraph(&self.narrator.say("figure-key-terms", &[]), Font::SMALL);
        }
        trials
    }

    /// The reader's question, if there is one.
    pub(super) fn why_not(&self) -> Option<String> {
        let question = self.question?;
        let values = [("rotation", &question.rotation as _), ("column", &question.column as _)];
        Some(self.narrator.say("figure-why-not", &values))
    }

    /// The choice beside the trial that is asked about, and the answer. Gives the trials drawn.
    pub(super) fn draw_answer(&self, sheet: &mut Sheet, choice: usize) -> Vec<Trial> {
        // If that is the choice itself, the answer is about the runner-up.
        let rival = (self.asked().filter(|asked| asked.candidate != Some(choice)))
            .or(self.decision.runner_up().map(|at| self.trial(at)));
        let trials =
            self.draw_pair(sheet, choice, rival, self.question.map_or("", |it| &it.answer));
        // The answer may speak of what comes later, so both plans are shown.
        for at in trials.iter().filter_map(|trial| trial.candidate) {
            let plan = Plan::of_candidate(Author::Coach, self.decision, at);
            if let Some(plan) = plan.filter(|plan| plan.steps().len() > 1) {
                let place = self.narrator.placement(plan.step(0).landing.placement);
                sheet.paragraph(
                    &self.narrator.say("figure-plan-after", &[("place", &place)]),
                    Font::HEADING,
                );
                self.draw_moves(sheet, &plan);
            }
        }
        trials
    }

    /// How to read the cards of some trials. `frames` explains any frames that have no label.
    pub(super) fn draw_key(&self, sheet: &mut Sheet, trials: &[Trial], frames: Option<&str>) {
        let (narrator, decision) = (self.narrator, self.decision);
        let shown: Vec<usize> = trials.iter().filter_map(|trial| trial.candidate).collect();
        let mut sentences: Vec<String> = frames.iter().map(|id| narrator.say(id, &[])).collect();
        if Emphasis::of(decision) == Emphasis::Priorities && shown.len() > 1 {
            sentences.push(narrator.say("figure-key-brackets", &[]));
        }
        sentences.extend(narrator.key(decision, &shown));
        let (size, rows) = self.trial_rows();
        if rows.start > 0 {
            let row = size.height() - rows.start - 1;
            sentences.push(narrator.say("figure-key-cropped", &[("row", &row)]));
        }
        sheet.paragraph(&sentences.join(" "), Font::SMALL);
    }

    /// The chosen move as it lands, and the board once full rows are gone.
    pub(super) fn draw_after(&self, sheet: &mut Sheet, choice: usize) {
        let (narrator, decision) = (self.narrator, self.decision);
        let (board, placement) = (decision.board(), decision.candidates()[choice].placement);
        let cards = vec![
            Card::new(narrator.say("figure-landed", &[]), Scene::Cells(*board, Some(placement))),
            Card::new(
                narrator.say("figure-left", &[]),
                Scene::Cells(decision.board_after(choice), None),
            ),
        ];
        let (size, rows) = self.trial_rows();
        Grid::new(Vec::new(), cards, (size, 0..rows.end), Scale::LARGE).draw(sheet);
        let lines = board.rows_completed_by(placement).count();
        let in_words = narrator.say("count", &[("n", &lines)]);
        let cleared = narrator.say("figure-cleared", &[("x", &lines), ("xs", &in_words)]);
        sheet.paragraph(&format!("{}. {cleared}", self.outcome()), Font::BODY);
    }

    /// Whether the bot looked past this move, even if it found no way on.
    pub(super) fn has_plan(&self, plans: &Plans) -> bool {
        plans.own.steps().len() > 1 || self.dead_end(&plans.own).is_some()
    }

    /// The next piece for which a plan has no place.
    fn dead_end(&self, plan: &Plan) -> Option<Piece> {
        // With a hold, a whole plan can be shorter than the preview.
        let follows_the_preview = !self.decision.position().rules().has_hold();
        let last = plan.step(usize::MAX);
        let next = self.decision.next().get(plan.steps().len() - 1).copied();
        next.filter(|_| follows_the_preview && !last.clear.perfect)
    }

    pub(super) fn draw_plan(&self, sheet: &mut Sheet, plans: &Plans) {
        self.draw_moves(sheet, &plans.own);
        let ends = |piece| self.narrator.say("figure-plan-ends", &[("piece", &piece)]);
        let mut sentences = vec![self.narrator.say("figure-key-plan", &[])];
        sentences.extend(self.dead_end(&plans.own).map(ends));
        sheet.paragraph(&sentences.join(" "), Font::BODY);
    }

    /// A perfect clear that the bot does not take, and why.
    pub(super) fn draw_passed_over(&self, sheet: &mut Sheet, plans: &Plans, perfect: &Plan) {
        self.draw_moves(sheet, perfect);
        let fate = self.narrator.fate(self.decision, plans).unwrap_or_default();
        sheet.paragraph(&self.narrator.say("figure-passed-over", &[("fate", &fate)]), Font::BODY);
    }

    /// Each move of a plan, on the board as it will be then.
    fn draw_moves(&self, sheet: &mut Sheet, plan: &Plan) {
        let narrator = self.narrator;
        let card = |(index, step): (usize, &PlanStep)| {
            let placement = step.landing.placement;
            let place = [
                placement.piece().to_string(),
                placement.rotation().to_string(),
                placement.column().to_string(),
            ];
            Card {
                values: [place.to_vec(), narrator.move_figures(self.decision, step)].concat(),
                note: narrator.clear_of(step).unwrap_or_default(),
                ..Card::new(
                    narrator.say("figure-move", &[("n", &(index + 1))]),
                    Scene::Cells(*step.position.board(), Some(placement)),
                )
            }
        };
        let headings =
            ["figure-piece", "figure-turns", "figure-column"].map(|id| narrator.say(id, &[]));
        let steps = plan.steps().iter();
        let moves: Vec<_> =
            steps.clone().map(|it| (it.position.board(), Some(it.landing.placement))).collect();
        Grid::new(
            [headings.to_vec(), narrator.move_headings(self.decision)].concat(),
            steps.enumerate().map(card).collect(),
            busy_rows(self.decision.size(), &moves),
            Scale::MEDIUM,
        )
        .draw(sheet);
        let key = narrator.rows_key(self.decision, plan.steps().iter().map(features_of));
        sheet.paragraph(&key.unwrap_or_default(), Font::SMALL);
    }
}
