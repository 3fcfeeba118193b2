//! What a player saw beside their own board.

use balok_core::{Board, Move, Size};
use ratatui::layout::Rect;

use crate::tui::canvas::{Canvas, clipped, width_of};
use crate::tui::theme::{BOLD, DIM, PLAIN};
use crate::words::clock;

/// The clock, the chains, the garbage, and the keys that the move wasted. Each has a line.
pub(super) fn figures(played: &Move, canvas: &mut Canvas<'_>, mut area: Rect) {
    let (position, streak) = (&played.position, played.position.streak());
    let count = |count: u32| (count > 0).then(|| count.to_string());
    let back_to_back = match streak.chain {
        0 => streak.back_to_back.then(|| canvas.words.say("seen-yes", &[])),
        chain => Some(format!("x{chain}")),
    };
    let figures = [
        ("label-time", Some(clock(played.time))),
        ("label-to-go", position.rows_to_go().map(|rows| rows.to_string())),
        ("seen-back-to-back", back_to_back),
        ("seen-combo", count(streak.combo.saturating_sub(1).into())),
        ("label-surge", count(position.rules().surge(streak.chain))),
        ("label-incoming", count(position.incoming())),
        ("seen-announced", count(played.announced)),
        ("label-faults", played.finesse_faults().and_then(count)),
    ];
    for (label, value) in figures {
        let Some(value) = value.filter(|_| !area.is_empty()) else { continue };
        let room = area.width.saturating_sub(width_of(&value) + 1);
        let label = clipped(&canvas.words.say(label, &[]), room);
        canvas.line(&mut area, &[(&format!("{label:<0$} ", room.into()), DIM), (&value, BOLD)]);
    }
}

/// The other player's stack, small: a character is two cells, one above the other.
pub(super) fn opponent(
    name: &str,
    board: &Board,
    size: Size,
    canvas: &mut Canvas<'_>,
    mut area: Rect,
) {
    let name = clipped(name, area.width);
    canvas.line(&mut area, &[(&name, DIM)]);
    let lines = size.height().div_ceil(2).min(area.height.into());
    for y in (0..lines).rev().map(|line| 2 * line) {
        let pair = |x| match [y + 1, y].map(|y| board.is_filled(x, y)) {
            [true, true] => '█',
            [true, false] => '▀',
            [false, true] => '▄',
            [false, false] => '·',
        };
        let line: String = (0..size.width().min(area.width.into())).map(pair).collect();
        canvas.line(&mut area, &[(&line, PLAIN)]);
    }
}
