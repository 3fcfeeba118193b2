//! The whole search in one figure: the answer on top, then a band of trials for each rotation.

use balok_bots::Decision;
use balok_core::{Piece, Rotation};
use svg::Document;
use svg::node::element::{Group, Title};

use super::board::{BoardView, squares};
use super::{
    CHOSEN, CHOSEN_WASH, FAINT_INK, INK, LOSING, PAPER, label, piece_fill, rectangle, wrap,
};
use crate::{Emphasis, Narrator};

const MARGIN: usize = 28;
/// The room on the left for a rotation's name and the names of the values.
const GUTTER: usize = 130;
const PADDING: usize = 5;
const LINE: usize = 15;
const LEAST_WIDTH: usize = 860;

struct Sweep<'a> {
    narrator: &'a Narrator,
    decision: &'a Decision,
    trial: BoardView<'a>,
    /// What each line beneath a trial shows.
    value_names: Vec<String>,
    trials_in_a_line: usize,
}

impl Narrator {
    /// A figure of the search as an SVG file: every trial, rotation by rotation, and the reason.
    pub fn sweep_svg(&self, decision: &Decision) -> String {
        let sweep = Sweep::new(self, decision);
        let width =
            LEAST_WIDTH.max(2 * MARGIN + GUTTER + sweep.trials_in_a_line * sweep.card_size().0);
        let (summary, mut height) = sweep.summary(width - 2 * MARGIN);
        let mut parts = vec![moved(summary, MARGIN, MARGIN)];
        height += MARGIN;
        for (piece, rotation) in decision.sweeps() {
            let (band, band_height) = sweep.band(piece, rotation, width - 2 * MARGIN);
            parts.push(moved(band, MARGIN, height));
            height += band_height;
        }
        height += MARGIN / 2;
        let page = Document::new()
            .set("viewBox", (0, 0, width, height))
            .set("width", width)
            .set("height", height)
            .set("font-family", "Inter, 'Segoe UI', Helvetica, Arial, sans-serif")
            .set("role", "img")
            .add(Title::new(self.reason(decision)))
            .add(rectangle((0, 0), (width, height), PAPER));
        format!("{}\n", parts.into_iter().fold(page, Document::add))
    }
}

fn moved(group: Group, x: usize, y: usize) -> Group {
    group.set("transform", format!("translate({x} {y})"))
}

impl<'a> Sweep<'a> {
    fn new(narrator: &'a Narrator, decision: &'a Decision) -> Self {
        let (board, size) = (decision.board(), decision.board().size());
        let placements = || decision.candidates().iter().map(|candidate| candidate.placement);
        // Only the rows where something happens, so that the cells can be large.
        let lowest =
            (0..size.width()).map(|x| board.column_height(x)).min().unwrap_or(0).saturating_sub(2);
        let highest = placements().map(|p| p.y() + p.shape().height()).max().unwrap_or(0);
        let rows = lowest..size.height().min(highest.max(board.stack_height()) + 1);
        let trial = BoardView {
            board,
            top: decision.size().height(),
            rows,
            cell: (84 / size.width()).clamp(5, 14),
        };
        let mut value_names = vec![narrator.say("figure-column", &[])];
        value_names.extend(narrator.headings(decision));
        // Even with no figure to show, a trial needs a line to say that it is too high.
        value_names.resize(value_names.len().max(2), String::new());
        let trials_in_a_line =
            if size.width() <= 16 { size.width() } else { size.width().div_ceil(3) };
        Self { narrator, decision, trial, value_names, trials_in_a_line }
    }

    fn card_size(&self) -> (usize, usize) {
        let height = self.trial.height() + self.value_names.len() * LINE + 3 * PADDING;
        (self.trial.width() + 2 * PADDING + 2, height)
    }

    /// The chosen placement, large, beside the reason. Gives its height too.
    fn summary(&self, width: usize) -> (Group, usize) {
        let (narrator, decision) = (self.narrator, self.decision);
        let view = BoardView { cell: 16, rows: self.trial.rows.clone(), ..self.trial };
        let chosen = decision.choice().map(|choice| decision.candidates()[choice].placement);
        let mut group = Group::new().add(moved(view.draw(chosen).add(view.indices()), 20, 14));
        let bot = decision.bot();
        let headline = match chosen {
            Some(chosen) => narrator.say(
                "figure-chosen",
                &[("piece", &chosen.piece()), ("place", &narrator.placement(chosen))],
            ),
            None => narrator.say("figure-game-over", &[]),
        };
        let key = match Emphasis::of(decision) {
            Emphasis::Priorities => "figure-key-priorities",
            _ => "figure-key-scores",
        };
        let about = narrator.say(
            "figure-about",
            &[
                ("bot", &bot.name()),
                ("count", &decision.candidates().len()),
                ("size", &decision.size()),
            ],
        );
        let paragraphs = [
            (headline, 24, INK, 700),
            (narrator.reason(decision), 16, INK, 400),
            (format!("{about} {}", narrator.method(bot.method())), 13, FAINT_INK, 400),
            (narrator.say(key, &[]), 13, FAINT_INK, 400),
        ];
        let (left, mut y) = (view.width() + 50, 0);
        for (text, size, fill, weight) in paragraphs {
            for line in wrap(&text, size, width - left) {
                y += size * 14 / 10;
                group = group.add(label(line, (left, y), size, fill).set("font-weight", weight));
            }
            y += 8;
        }
        (group, y.max(view.height() + 14) + 20)
    }

    /// One rotation's trials from left to right. Gives its height too.
    fn band(&self, piece: Piece, rotation: Rotation, width: usize) -> (Group, usize) {
        let top = 12;
        let shape = piece.shape(rotation);
        let title = self.narrator.say("figure-rotation", &[("rotation", &rotation)]);
        let icon = squares(&shape.cells(), shape.height(), 7).set("fill", piece_fill(piece));
        let mut group = Group::new()
            .add(rectangle((0, 0), (width, 1), "#d9dee3"))
            .add(label(title, (0, top + 16), 15, INK).set("font-weight", 700))
            .add(moved(Group::new().add(icon), 90, top + 3));
        if piece != self.decision.piece() {
            let by_hold = self.narrator.say("figure-by-hold", &[("piece", &piece)]);
            group = group.add(label(by_hold, (0, top + 32), 11, FAINT_INK));
        }
        let (card_width, card_height) = self.card_size();
        let mut y = top;
        for (at, (column, found)) in self.trials(piece, rotation).into_iter().enumerate() {
            let slot = at % self.trials_in_a_line;
            y = top + at / self.trials_in_a_line * (card_height + PADDING);
            if slot == 0 {
                for (line, name) in self.value_names.iter().enumerate() {
                    let place = (GUTTER - 8, y + self.baseline(line));
                    group = group.add(label(name, place, 11, FAINT_INK).set("text-anchor", "end"));
                }
            }
            group = group.add(moved(self.card(column, found), GUTTER + slot * card_width, y));
        }
        (group, y + card_height + 10)
    }

    /// Each trial's column, and its candidate unless it is a classic drop that rests too high.
    fn trials(&self, piece: Piece, rotation: Rotation) -> Vec<(usize, Option<usize>)> {
        let (decision, board) = (self.decision, self.decision.board());
        if !decision.position().rules().drops_only() {
            let placements =
                decision.candidates().iter().map(|candidate| candidate.placement).enumerate();
            let own = placements.filter(|(_, p)| (p.piece(), p.rotation()) == (piece, rotation));
            return own.map(|(index, placement)| (placement.column(), Some(index))).collect();
        }
        let found = |column| decision.find(board.drop_piece(piece, rotation, column)?);
        (0..=board.size().width() - piece.shape(rotation).width())
            .map(|column| (column, found(column)))
            .collect()
    }

    fn baseline(&self, line: usize) -> usize {
        PADDING + self.trial.height() + (line + 1) * LINE
    }

    fn card(&self, column: usize, found: Option<usize>) -> Group {
        let decision = self.decision;
        let (width, height) = self.card_size();
        let centre = PADDING + self.trial.width() / 2;
        let text = |text: String, line, fill| label(text, (centre, self.baseline(line)), 12, fill);
        let mut card = Group::new().set("text-anchor", "middle");
        let placement = found.map(|index| decision.candidates()[index].placement);
        let trial = moved(self.trial.draw(placement), PADDING, PADDING);
        let winner = placement.and_then(|own| decision.sweep_winner(own.piece(), own.rotation()));
        let (Some(index), Some(winner), Some(choice)) = (found, winner, decision.choice()) else {
            let why =
                text(self.narrator.say("figure-too-high", &[]), 1, LOSING).set("font-size", 10);
            return card
                .add(trial.set("opacity", 0.4))
                .add(text(column.to_string(), 0, FAINT_INK))
                .add(why);
        };
        if index == winner {
            let (fill, stroke, thickness) =
                if index == choice { (CHOSEN_WASH, CHOSEN, 3) } else { ("none", INK, 1) };
            let frame = rectangle((0, 0), (width - 2, height), fill).set("rx", 5);
            card = card.add(frame.set("stroke", stroke).set("stroke-width", thickness));
        }
        card = card.add(trial).add(text(column.to_string(), 0, FAINT_INK));
        // A trial meets its rotation's winner, and that winner meets the choice.
        let rival = if index == winner { choice } else { winner };
        let lost_on = self.narrator.deciding_heading(decision, rival, index);
        let is_rated = Emphasis::of(decision) != Emphasis::Priorities;
        for (line, value) in self.narrator.figures(decision, index).into_iter().enumerate() {
            card = card.add(if lost_on == Some(line) {
                text(format!("[{value}]"), line + 1, LOSING).set("font-weight", 700)
            } else if is_rated {
                text(value, line + 1, INK)
                    .set("font-weight", if index == winner { 700 } else { 400 })
            } else {
                text(value, line + 1, INK)
            });
        }
        card
    }
}
