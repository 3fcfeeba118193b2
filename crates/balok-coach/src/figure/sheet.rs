//! A figure's page, filled from the top down. Lengths are CSS pixels, 96 to the inch.

use balok_core::printable;
use svg::node::element::{Element, Title};
use svg::{Document, Node};

/// Just under 16 cm: an A4 page inside its usual margins.
const WIDTH: usize = 600;
/// The height inside those margins, less a line for a caption.
pub(super) const PAGE_HEIGHT: usize = 910;
pub(super) const MARGIN: usize = 8;
/// The width between the sheet's own margins.
pub(super) const ROOM: usize = WIDTH - 2 * MARGIN;

pub(super) const INK: &str = "#1f2933";
pub(super) const RULE: &str = "#d9dee3";

/// All but the last have the same widths, and `Font::width` leaves room for the usual last.
const FAMILIES: &str = "Arial, Arimo, 'Liberation Sans', Helvetica, sans-serif";

#[derive(Clone, Copy)]
pub(super) struct Font {
    pub(super) size: usize,
    pub(super) colour: &'static str,
    pub(super) is_bold: bool,
    /// Which part of the text stands at its place: `start`, `middle` or `end`.
    pub(super) anchor: &'static str,
}

impl Font {
    pub(super) const BODY: Self = Self { size: 13, colour: INK, is_bold: false, anchor: "start" };
    pub(super) const TITLE: Self = Self { size: 17, is_bold: true, ..Self::BODY };
    pub(super) const HEADING: Self = Self { is_bold: true, ..Self::BODY };
    /// The smallest, which prints at 8.25 points.
    pub(super) const SMALL: Self = Self { size: 11, colour: "#52606d", ..Self::BODY };
    pub(super) const CENTRED: Self = Self { anchor: "middle", ..Self::SMALL };

    /// From one baseline to the next.
    pub(super) const fn line(self) -> usize {
        self.size * 4 / 3
    }

    /// A generous guess, since it is the viewer that picks the font and measures it.
    pub(super) fn width(self, text: &str) -> usize {
        let percent_of_size = |letter| match letter {
            ' ' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | ':' | '\'' => 30,
            'f' | 'r' | 't' | '-' | '(' | ')' | '[' | ']' => 39,
            'm' | 'w' | 'M' | 'W' | '@' | '%' | '\u{2000}'.. => 98,
            'A'..='Z' | '&' => 76,
            _ => 62,
        };
        let percent: usize = text.chars().map(percent_of_size).sum();
        (percent * self.size).div_ceil(if self.is_bold { 90 } else { 100 })
    }

    /// Breaks text into lines, since SVG does not. Only a word longer than a line is cut.
    pub(super) fn wrap(self, text: &str, room: usize) -> Vec<String> {
        let mut lines = Vec::new();
        let mut line = String::new();
        for letter in text.trim().chars() {
            line.push(letter);
            if self.width(line.trim_end()) > room {
                let cut = line.rfind(' ').map_or(line.len() - letter.len_utf8(), |blank| blank + 1);
                let rest = line.split_off(cut);
                lines.push(line.trim_end().to_owned());
                line = rest;
            }
        }
        lines.extend(Some(line).filter(|line| !line.is_empty()));
        lines
    }
}

pub(super) struct Sheet {
    parts: Vec<Element>,
    /// Where the part that is still blank begins.
    pub(super) y: usize,
}

impl Sheet {
    pub(super) fn new() -> Self {
        Self { parts: Vec::new(), y: MARGIN }
    }

    /// Adds an element, and lends it out for more attributes.
    pub(super) fn add(
        &mut self,
        name: &str,
        numbers: &[(&str, usize)],
        fill: &str,
    ) -> &mut Element {
        let mut element = Element::new(name);
        for &(attribute, number) in numbers {
            element.assign(attribute, number);
        }
        element.assign("fill", fill);
        self.parts.push(element);
        self.parts.last_mut().expect("one was just added")
    }

    pub(super) fn rectangle(
        &mut self,
        (x, y): (usize, usize),
        (width, height): (usize, usize),
        fill: &str,
    ) -> &mut Element {
        self.add("rect", &[("x", x), ("y", y), ("width", width), ("height", height)], fill)
    }

    /// One line, with its baseline at `y`.
    pub(super) fn text(&mut self, text: &str, (x, y): (usize, usize), font: Font) {
        if text.is_empty() {
            return;
        }
        let element =
            self.add("text", &[("x", x), ("y", y), ("font-size", font.size)], font.colour);
        element.assign("text-anchor", font.anchor);
        if font.is_bold {
            element.assign("font-weight", "bold");
        }
        element.append(svg::node::Text::new(printable(text)));
    }

    /// Text across the sheet, beneath all that is on it.
    pub(super) fn paragraph(&mut self, text: &str, font: Font) {
        let lines = font.wrap(text, ROOM);
        for line in &lines {
            self.text(line, (MARGIN, self.y + font.size), font);
            self.y += font.line();
        }
        if !lines.is_empty() {
            self.y += font.size / 2;
        }
    }

    /// A line across the sheet, and a heading under it.
    pub(super) fn heading(&mut self, text: &str) {
        self.rectangle((MARGIN, self.y), (ROOM, 1), RULE);
        self.y += 5;
        self.paragraph(text, Font::HEADING);
    }

    /// The SVG file, on a white ground. `summary` is for those who cannot see it.
    pub(super) fn finish(self, summary: &str) -> String {
        let height = self.y + MARGIN / 2;
        let mut ground = Self::new();
        ground.rectangle((0, 0), (WIDTH, height), "#ffffff");
        let page = Document::new()
            .set("viewBox", (0, 0, WIDTH, height))
            .set("width", WIDTH)
            .set("height", height)
            .set("font-family", FAMILIES)
            .set("role", "img")
            .add(Title::new(summary));
        format!("{}\n", ground.parts.into_iter().chain(self.parts).fold(page, Document::add))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_at_blanks_and_inside_a_word_only_if_they_must() {
        let wrap = |text| Font::BODY.wrap(text, Font::BODY.width("00000"));
        assert_eq!(wrap("12 34 56789 0"), ["12 34", "56789", "0"]);
        assert_eq!(wrap("1 éééééééé"), ["1", "ééééé", "ééé"]);
        assert_eq!(wrap(" "), [""; 0]);
    }
}
