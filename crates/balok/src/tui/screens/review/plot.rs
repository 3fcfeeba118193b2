//! The course of a game, as a small plot.

use balok_coach::Grade;
use balok_play::ReviewCursor;
use ratatui::layout::Rect;

use crate::tui::canvas::Canvas;
use crate::tui::theme::{BOLD, DIM, PLAIN};

/// Of the bars. The signs take one more.
pub(super) const LINES: u16 = 3;

/// The quality of the position over the game, with the mistakes and the move in view beneath.
pub(super) fn draw(cursor: &ReviewCursor, moves: usize, canvas: &mut Canvas<'_>, area: Rect) {
    let room = usize::from(area.width);
    let columns = if moves < room { moves * (room / moves).min(4) } else { room };
    let mut previous = None;
    for (column, x) in (0..columns).zip(area.x..) {
        let first = column * moves / columns;
        let span = first..((column + 1) * moves / columns).max(first + 1);
        let graded = || cursor.marks().iter().take(span.end).skip(span.start);
        let quality = graded().map(|mark| mark.quality).reduce(f64::min).unwrap_or(0.0);
        let worst = graded().map(|mark| mark.grade).max().unwrap_or(Grade::Best);
        let is_current = span.contains(&cursor.current());
        let style = if is_current { PLAIN } else { DIM };
        canvas.column(Rect::new(x, area.y, 1, LINES), quality / 100.0, style);
        // A move that is several columns wide gets one sign.
        if previous.replace(first) != Some(first) {
            let sign = match worst {
                _ if is_current => "▲",
                Grade::Mistake => "?",
                Grade::Blunder => "X",
                _ => " ",
            };
            canvas.put(
                x,
                area.y + LINES,
                sign,
                if is_current { BOLD } else { canvas.theme.grade(worst) },
            );
        }
    }
}
