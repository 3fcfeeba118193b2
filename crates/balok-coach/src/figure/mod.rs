//! Figures in SVG. They use only shapes and text, so slides and editors show them alike.

mod board;
mod sweep;

use balok_core::Piece;
use svg::node::element::{Rectangle, Text};

const INK: &str = "#1f2933";
const FAINT_INK: &str = "#616e7c";
const PAPER: &str = "#ffffff";
const CHOSEN: &str = "#0b7a4b";
const CHOSEN_WASH: &str = "#e3f5ec";
const LOSING: &str = "#c2410c";

/// The colour of a piece as red, green and blue. It shows on both white and black.
pub fn piece_colour(piece: Piece) -> [u8; 3] {
    match piece {
        Piece::I => [0x12, 0xa5, 0xc4],
        Piece::O => [0xd9, 0xa4, 0x06],
        Piece::T => [0xa2, 0x55, 0xd6],
        Piece::S => [0x2f, 0xa8, 0x4f],
        Piece::Z => [0xe0, 0x44, 0x44],
        Piece::J => [0x3f, 0x76, 0xe8],
        Piece::L => [0xec, 0x7c, 0x1c],
    }
}

fn piece_fill(piece: Piece) -> String {
    let [red, green, blue] = piece_colour(piece);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn rectangle((x, y): (usize, usize), (width, height): (usize, usize), fill: &str) -> Rectangle {
    Rectangle::new()
        .set("x", x)
        .set("y", y)
        .set("width", width)
        .set("height", height)
        .set("fill", fill)
}

fn label(text: impl Into<String>, (x, y): (usize, usize), size: usize, fill: &str) -> Text {
    Text::new(text).set("x", x).set("y", y).set("font-size", size).set("fill", fill)
}

/// Breaks text into lines, since SVG does not.
fn wrap(text: &str, font_size: usize, room: usize) -> Vec<String> {
    // Letters of the widest common sans-serif faces average just over half their height.
    let letters = room * 100 / (56 * font_size);
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < letters => *line += &format!(" {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
