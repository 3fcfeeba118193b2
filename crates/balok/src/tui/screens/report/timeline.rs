//! Both stacks of a round over time, with the rows that each player sent.

use balok_requests::report::{Beat, Round};
use ratatui::layout::Rect;

use crate::tui::canvas::{Canvas, clipped, take_rows};
use crate::tui::theme::{BOLD, DIM, PLAIN};
use crate::words::{clock, say};

/// Of each player's stack.
const LINES: u16 = 4;

/// The rows sent in so many columns are added up, so that numbers do not run together.
const COLUMNS_OF_A_NUMBER: u16 = 3;

/// Takes its lines from the area. `current` is the index of the player's move to point at.
pub(super) fn draw(round: &Round, current: usize, canvas: &mut Canvas<'_>, area: &mut Rect) {
    let (timeline, columns) = (round.timeline(), u64::from(area.width));
    let end = timeline.iter().filter_map(|beats| beats.last()).map(|it| it.time).max().unwrap_or(0);
    let column_of = |beat: &Beat| (beat.time * columns / (end + 1)) as u16;
    let pointer = column_of(&timeline[0][current]);
    for (game, beats) in round.games.iter().zip(&timeline) {
        let caption = say!(canvas.words, "report-stack", player = clipped(game.player(), 20));
        canvas.line(area, &[(&caption, BOLD)]);
        let (sent, bars) = (take_rows(area, 1), take_rows(area, LINES));
        for column in 0..area.width {
            let so_far = &beats[..beats.partition_point(|it| column_of(it) <= column)];
            let height = so_far.last().map_or(0, |it| it.height);
            let share = height as f64 / game.rules().size().height() as f64;
            let style = if column == pointer { PLAIN } else { DIM };
            canvas.column(Rect { x: bars.x + column, ..bars }, share, style);
        }
        let slot_of = |beat: &Beat| column_of(beat) / COLUMNS_OF_A_NUMBER * COLUMNS_OF_A_NUMBER;
        for beats in beats.chunk_by(|a, b| slot_of(a) == slot_of(b)) {
            let rows: u32 = beats.iter().map(|it| it.sent).sum();
            if rows > 0 {
                let x = sent.x + slot_of(&beats[0]);
                canvas.put(x, sent.y, &rows.to_string(), canvas.theme.bad());
            }
        }
    }
    let (line, moves) = (take_rows(area, 1), timeline[0].len());
    let title = say!(canvas.words, "review-title", number = current + 1, moves = moves);
    let label = format!(" {title}, {} ", clock(timeline[0][current].time));
    let width = label.len() as u16;
    let left = if pointer + width < line.width { pointer + 1 } else { pointer - width };
    canvas.put(line.x + pointer, line.y, "▲", BOLD);
    canvas.put(line.x + left, line.y, &label, PLAIN);
}
