//! Cards side by side, each a board above a column of values, wrapped into as many lines as it takes.

use std::ops::Range;

use balok_core::Size;
use svg::Node;

use super::board::{BoardView, INDEX_ROOM, Scene};
use super::sheet::{Font, INK, MARGIN, ROOM, RULE, Sheet};

const PADDING: usize = 3;
const LINE: usize = Font::SMALL.line();
const LARGEST_CELL: usize = 24;
/// Cells shrink to keep a board within this height, as far as the scale lets them.
const TALLEST_BOARD: usize = 320;

const BEST: &str = "#0b7a4b";
const ASKED: &str = "#1d4ed8";
const VALUE: Font = Font { colour: INK, ..Font::CENTRED };
const LABEL: Font = Font { is_bold: true, ..VALUE };
const LOSING: Font = Font { colour: "#c2410c", ..LABEL };

/// How large a grid's boards are.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    most_abreast: usize,
    least_cell: usize,
    has_indices: bool,
}

impl Scale {
    /// Large enough for a digit in each cell.
    pub(super) const MATRIX: Self = Self { most_abreast: 2, least_cell: 14, has_indices: true };
    pub(super) const LARGE: Self = Self { most_abreast: 2, least_cell: 5, has_indices: true };
    pub(super) const MEDIUM: Self = Self { most_abreast: 5, least_cell: 5, has_indices: false };
    pub(super) const SMALL: Self = Self { most_abreast: 9, least_cell: 4, has_indices: false };
}

/// Frames differ in more than colour, since many reports are printed in black and white.
#[derive(Clone, Copy)]
pub(super) enum Frame {
    Thick,
    Thin,
    Dashed,
}

pub(super) struct Card {
    /// A word or two above the board.
    pub(super) label: String,
    pub(super) scene: Scene,
    /// One for each of the grid's headings, or fewer.
    pub(super) values: Vec<String>,
    /// The value that is put in brackets.
    pub(super) lost_on: Option<usize>,
    /// A few words beneath the values.
    pub(super) note: String,
    pub(super) frame: Option<Frame>,
}

impl Card {
    pub(super) fn new(label: String, scene: Scene) -> Self {
        Self { label, scene, values: Vec::new(), lost_on: None, note: String::new(), frame: None }
    }

    fn value(&self, line: usize) -> (String, Font) {
        match self.lost_on == Some(line) {
            true => (format!("[{}]", self.values[line]), LOSING),
            false => (self.values[line].clone(), VALUE),
        }
    }

    /// The width of the widest text that may not be broken.
    fn least_width(&self) -> usize {
        let values = (0..self.values.len()).map(|line| self.value(line));
        let words = self.note.split(' ').map(|word| Font::SMALL.width(word));
        let widths = values.map(|(value, font)| font.width(&value)).chain(words);
        widths.fold(LABEL.width(&self.label), usize::max)
    }
}

pub(super) struct Grid {
    headings: Vec<String>,
    cards: Vec<Card>,
    view: BoardView,
    has_indices: bool,
    /// The room on the left for the headings.
    gutter: usize,
    abreast: usize,
    card_width: usize,
}

impl Grid {
    /// `rows` are those to show of each board, counted from the floor.
    pub(super) fn new(
        mut headings: Vec<String>,
        cards: Vec<Card>,
        (size, rows): (Size, Range<usize>),
        Scale { most_abreast, least_cell, has_indices }: Scale,
    ) -> Self {
        // A heading that no card has a value for would make an empty row.
        headings.truncate(cards.iter().map(|card| card.values.len()).fold(0, usize::max));
        let gutter = headings.iter().map(|it| Font::SMALL.width(it) + PADDING).fold(0, usize::max);
        let room = ROOM - gutter.min(ROOM / 2);
        let around_board = 2 * PADDING + if has_indices { INDEX_ROOM.0 + PADDING } else { 0 };
        let least_width = (cards.iter().map(|card| card.least_width() + 2 * PADDING))
            .fold(size.width() * least_cell + around_board, usize::max);

        // As few lines as will do, filled evenly.
        let fitting = (room / least_width).clamp(1, most_abreast);
        let lines = cards.len().div_ceil(fitting).max(1);
        let abreast = cards.len().div_ceil(lines).max(1);
        // A card that stands alone is no larger than one of a pair.
        let card_width = room / abreast.max(fitting.min(2));

        let cell = ((card_width - around_board) / size.width())
            .min(TALLEST_BOARD / lines.min(2) / rows.len().max(1))
            .clamp(least_cell, LARGEST_CELL);
        let view = BoardView { columns: size.width(), rows, top: size.height(), cell };
        Self { headings, cards, view, has_indices, gutter: ROOM - room, abreast, card_width }
    }

    /// How many cards fit in a height. It is at least a line of them.
    pub(super) fn capacity(&self, height: usize) -> usize {
        (height / (self.card_height(&self.cards) + 2 * PADDING)).max(1) * self.abreast
    }

    pub(super) fn draw(&self, sheet: &mut Sheet) {
        self.draw_some(sheet, 0..self.cards.len());
    }

    pub(super) fn draw_some(&self, sheet: &mut Sheet, cards: Range<usize>) {
        for line in self.cards[cards].chunks(self.abreast) {
            let (board_top, height) = (sheet.y + self.above_board(line), self.card_height(line));
            for (at, heading) in self.headings.iter().enumerate() {
                let y = self.baseline(board_top, at);
                sheet.text(heading, (MARGIN, y), Font::SMALL);
                let width = self.gutter + line.len() * self.card_width;
                sheet.rectangle((MARGIN, y + 3), (width, 1), RULE);
            }
            for (at, card) in line.iter().enumerate() {
                let left = MARGIN + self.gutter + at * self.card_width;
                self.draw_frame(sheet, card, left, height);
                self.draw_card(sheet, card, left + self.card_width / 2, board_top);
            }
            sheet.y += height + 2 * PADDING;
        }
    }

    fn above_board(&self, line: &[Card]) -> usize {
        let labels = if line.iter().all(|card| card.label.is_empty()) { 0 } else { LINE };
        PADDING + labels + if self.has_indices { INDEX_ROOM.1 } else { 0 }
    }

    fn card_height(&self, line: &[Card]) -> usize {
        let notes = line.iter().map(|card| self.note(card).len()).fold(0, usize::max);
        let texts = (self.headings.len() + notes) * LINE;
        self.above_board(line) + self.view.height() + texts + 2 * PADDING
    }

    fn baseline(&self, board_top: usize, line: usize) -> usize {
        board_top + self.view.height() + (line + 1) * LINE
    }

    fn note(&self, card: &Card) -> Vec<String> {
        Font::SMALL.wrap(&card.note, self.card_width - 2 * PADDING)
    }

    fn draw_frame(&self, sheet: &mut Sheet, card: &Card, left: usize, height: usize) {
        let (colour, thickness, dashes) = match card.frame {
            Some(Frame::Thick) => (BEST, "2.5", "none"),
            Some(Frame::Thin) => (INK, "1", "none"),
            Some(Frame::Dashed) => (ASKED, "1.5", "5 3"),
            None => return,
        };
        let frame = sheet.rectangle((left + 1, sheet.y), (self.card_width - 2, height), "none");
        let look = [("stroke", colour), ("stroke-width", thickness), ("stroke-dasharray", dashes)];
        for (attribute, value) in look {
            frame.assign(attribute, value);
        }
    }

    fn draw_card(&self, sheet: &mut Sheet, card: &Card, centre: usize, board_top: usize) {
        sheet.text(&card.label, (centre, sheet.y + LINE - 1), LABEL);
        let indent = if self.has_indices { INDEX_ROOM.0 / 2 } else { 0 };
        let corner = (centre + indent - self.view.width() / 2, board_top);
        self.view.draw(sheet, corner, &card.scene);
        if self.has_indices {
            self.view.draw_indices(sheet, corner);
        }
        for line in 0..card.values.len() {
            let (value, font) = card.value(line);
            sheet.text(&value, (centre, self.baseline(board_top, line)), font);
        }
        for (line, text) in (self.headings.len()..).zip(self.note(card)) {
            sheet.text(&text, (centre, self.baseline(board_top, line) + 1), Font::CENTRED);
        }
    }
}
