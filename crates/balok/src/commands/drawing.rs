//! Boards, and whole reports, as lines of text.

use anstyle::{AnsiColor, Style};
use balok_coach::{Panel, Part};
use balok_core::{Board, Piece, Placement};

use crate::print::{self, BOLD, DIM};

/// A caption, and the piece to show beneath it.
type Shown = (String, Option<Placement>);

pub(super) fn parts(parts: &[Part]) -> String {
    let pair = |panels: &[Panel]| {
        let shown = |it: &Panel| (it.board, (it.caption.clone(), it.placement));
        sequence(&panels.iter().map(shown).collect::<Vec<_>>(), panels[0].board.size().height())
    };
    let part = |part: &Part| match part {
        Part::Heading(text) => format!("{BOLD}{text}{BOLD:#}"),
        Part::Text(text) => print::paragraph(text),
        Part::Verbatim(lines) => lines.clone(),
        Part::Table(sides, rows) => print::table(sides, rows),
        Part::Boards(panels) => panels.chunks(2).map(pair).collect::<Vec<_>>().join("\n\n"),
    };
    parts.iter().map(part).collect::<Vec<_>>().join("\n\n")
}

/// Draws each placement on the same board.
pub(super) fn boards(board: &Board, height: usize, panels: &[Shown]) -> String {
    sequence(&panels.iter().map(|shown| (*board, shown.clone())).collect::<Vec<_>>(), height)
}

/// Draws each board under its caption: side by side, if they fit 80 columns. Rows are numbered
/// from the top of the `height` in view.
pub(super) fn sequence(panels: &[(Board, Shown)], height: usize) -> String {
    // Empty rows far above would only push the reason off the screen.
    let rows = |(board, (_, placement)): &(Board, Shown)| {
        let top = placement.map_or(0, |p| p.y() + p.shape().height()).max(board.stack_height());
        (top + 1).clamp(4, board.size().height())
    };
    let rows = panels.iter().map(rows).max().unwrap_or(0);
    let panels: Vec<Vec<String>> = panels
        .iter()
        .map(|(board, (caption, placement))| panel(board, height, caption, *placement, rows))
        .collect();
    let width =
        panels.iter().flatten().map(|line| print::visible_width(line)).max().unwrap_or(0) + 2;
    match &panels[..] {
        [left, right] if 2 * width <= 82 => {
            let join = |(left, right): (&String, &String)| {
                format!("{left}{}{right}", " ".repeat(width - print::visible_width(left)))
            };
            left.iter().zip(right).map(join).collect::<Vec<_>>().join("\n")
        }
        _ => panels.iter().map(|lines| lines.join("\n")).collect::<Vec<_>>().join("\n\n"),
    }
}

fn panel(
    board: &Board,
    height: usize,
    caption: &str,
    placement: Option<Placement>,
    rows: usize,
) -> Vec<String> {
    let width = board.size().width();
    let digits = |digit: &dyn Fn(usize) -> String| {
        format!("    {DIM}{}{DIM:#}", (0..width).map(digit).collect::<Vec<_>>().join(" "))
    };
    let mut lines = vec![format!("{BOLD}{caption}{BOLD:#}")];
    if width > 10 {
        lines.push(digits(&|x| if x < 10 { " ".into() } else { (x / 10).to_string() }));
    }
    lines.push(digits(&|x| (x % 10).to_string()));
    for y in (0..rows).rev() {
        let piece_at =
            |x| placement.filter(|p| p.coordinates().contains(&(x, y))).map(Placement::piece);
        let cell = |x| match piece_at(x) {
            Some(piece) => format!("{0}{piece}{0:#}", style_of(piece)),
            None if board.is_filled(x, y) => "#".to_owned(),
            None => format!("{DIM}.{DIM:#}"),
        };
        let is_full = (0..width).all(|x| board.is_filled(x, y) || piece_at(x).is_some());
        let cells = (0..width).map(cell).collect::<Vec<_>>().join(" ");
        lines.push(format!(
            "{DIM}{:>2} |{DIM:#}{cells}{DIM}|{DIM:#}{}",
            height as isize - 1 - y as isize,
            if is_full { " <" } else { "" }
        ));
    }
    lines
}

fn style_of(piece: Piece) -> Style {
    let colour = match piece {
        Piece::I => AnsiColor::Cyan,
        Piece::O | Piece::L => AnsiColor::Yellow,
        Piece::T => AnsiColor::Magenta,
        Piece::S => AnsiColor::Green,
        Piece::Z => AnsiColor::Red,
        Piece::J => AnsiColor::Blue,
    };
    colour.on_default().bold().invert()
}
