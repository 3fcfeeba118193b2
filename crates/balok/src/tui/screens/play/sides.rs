//! What stands at the sides of a board: the hold, figures, previews, garbage and an opponent.

use balok_core::{Game, Mode, Replay, Rules};
use balok_play::{Opponent, Session};
use ratatui::layout::Rect;

use crate::tui::board_view::{BoardView, MARGIN, board_width, draw_piece};
use crate::tui::canvas::{Canvas, take_rows};
use crate::tui::screens::layout::Layout;
use crate::tui::theme::{BOLD, DIM, Look};
use crate::words::{clock, say};

const LEFT: u16 = 9;
const PREVIEWS: u16 = 10;
const PANEL: u16 = 34;

/// The lines that the hold and the most figures take.
const HEIGHT: u16 = 21;

/// How long the name of a clear stays, in milliseconds.
const ANNOUNCED: u64 = 2000;

/// One next piece fits in the panel, and more than that does not.
pub(super) fn are_needed(rules: Rules) -> bool {
    rules.has_hold() || rules.has_garbage() || rules.previews() > 1
}

pub(super) fn needs(session: &Session) -> (u16, u16) {
    let (size, has_opponent) = (session.game().rules().size(), session.opponent().is_some());
    let panel = if has_opponent { PANEL.max(board_width(size) + 12) } else { PANEL };
    (LEFT + MARGIN + board_width(size) + 2 + PREVIEWS + panel, Layout::needs(size).1)
}

/// A layout with room on both sides of the board.
pub(super) fn layout(session: &Session, canvas: &Canvas<'_>) -> Layout {
    let all = canvas.centred(needs(session).0, 1);
    let mut layout = Layout::at(canvas, session.game().rules(), all.x + LEFT + MARGIN);
    let left = layout.panel.x + PREVIEWS;
    layout.panel = Rect { x: left, width: all.right() - left, ..layout.panel };
    layout
}

pub(super) fn draw(session: &Session, layout: &Layout, canvas: &mut Canvas<'_>) {
    let (game, words) = (session.game(), canvas.words);
    let top = layout.top().min(layout.bottom - HEIGHT);
    let rows = Rect { y: top, height: layout.bottom - top, ..layout.panel };
    let mut previews = Rect { x: layout.panel.x - PREVIEWS, width: PREVIEWS, ..rows };
    canvas.line(&mut previews, &[(&say!(words, "label-next"), DIM)]);
    for piece in game.previews() {
        let place = take_rows(&mut previews, 3);
        draw_piece(canvas, (place.x, place.y), piece, Look::Active);
    }
    training(session.replay(), previews, canvas);

    let mut left = Rect { x: layout.left() - MARGIN - LEFT, width: LEFT + 1, ..rows };
    let mut hold = take_rows(&mut left, 4);
    if game.rules().has_hold() {
        canvas.line(&mut hold, &[(&say!(words, "label-hold"), DIM)]);
    }
    if let Some(piece) = game.hold() {
        let look = if game.may_hold() { Look::Active } else { Look::Ghost };
        draw_piece(canvas, (hold.x, hold.y), piece, look);
    }
    let limit = game.rules().mode().and_then(Mode::time_limit);
    let time = match limit {
        Some(limit) => clock((limit - game.time()).next_multiple_of(1000)),
        None if game.is_finished() => words.exact_clock(game.time()),
        None => clock(game.time()),
    };
    let surge = game.rules().surge(game.position().streak().chain);
    let figures = [
        (say!(words, "label-time"), Some(time)),
        (say!(words, "label-to-go"), game.rows_to_go().map(|rows| rows.to_string())),
        (
            say!(words, "label-attack"),
            (session.opponent().is_some() || session.replay().is_imported())
                .then(|| words.count(game.attack())),
        ),
        (say!(words, "label-surge"), (surge > 0).then(|| surge.to_string())),
        (say!(words, "label-score"), Some(words.count(game.score()))),
        (say!(words, "label-lines"), Some(words.count(game.lines()))),
        (say!(words, "label-level"), Some(game.level().to_string())),
    ];
    for (label, value) in figures {
        let Some(value) = value else { continue };
        canvas.line(&mut left, &[(&label, DIM)]);
        canvas.line(&mut take_rows(&mut left, 2), &[(&value, BOLD)]);
    }
    garbage(game, layout, canvas);
}

/// Pieces a second, attack a minute and finesse faults, a line each.
fn training(replay: &Replay, mut area: Rect, canvas: &mut Canvas<'_>) {
    let (words, language) = (canvas.words, canvas.words.language());
    let attack = replay.game().rules().has_garbage().then(|| replay.attack_per_minute());
    let figures = [
        (say!(words, "label-pps"), Some(language.decimal(replay.pieces_per_second(), 2))),
        (
            say!(words, "label-apm"),
            attack.map(|rate| language.decimal(rate, usize::from(rate < 999.0))),
        ),
        (say!(words, "label-faults"), replay.finesse_faults().map(|faults| faults.to_string())),
    ];
    for (label, value) in figures {
        let Some(value) = value else { continue };
        // A long number takes room from its label, and never loses a digit.
        let room = usize::from(PREVIEWS - 1).saturating_sub(value.len() + 1);
        canvas.line(&mut area, &[(&format!("{label:<room$.room$} "), DIM), (&value, BOLD)]);
    }
}

/// The rows that are on their way, as a bar beside the right wall.
fn garbage(game: &Game, layout: &Layout, canvas: &mut Canvas<'_>) {
    let size = game.rules().size();
    for row in 0..game.pending_garbage().min(size.height() as u32) as u16 {
        canvas.put(
            layout.left() + board_width(size),
            layout.top() + size.height() as u16 - 1 - row,
            "█",
            canvas.theme.bad(),
        );
    }
}

/// The last clear's name, while it is fresh.
pub(super) fn announcement(session: &Session, canvas: &Canvas<'_>) -> String {
    let now = session.game().time();
    let mut recent =
        session.fresh_moves().iter().rev().take_while(|last| now - last.time < ANNOUNCED);
    recent.find_map(|last| canvas.words.narrator.clear(last.lock.clear)).unwrap_or_default()
}

/// The opponent's board at the left of the panel. Gives the rest of the panel.
pub(super) fn opponent(
    name: &str,
    opponent: &Opponent,
    panel: Rect,
    canvas: &mut Canvas<'_>,
) -> Rect {
    let (game, words) = (opponent.game(), canvas.words);
    let layout = Layout::at(canvas, game.rules(), panel.x);
    layout.draw_board(canvas, &BoardView::of_game(game, true), Default::default());
    garbage(game, &layout, canvas);
    let mut rest = Rect {
        x: layout.panel.x,
        y: layout.top(),
        width: panel.right() - layout.panel.x,
        height: layout.bottom - layout.top(),
    };
    canvas.paragraph(&mut rest, name, BOLD);
    canvas.paragraph(
        &mut rest,
        &say!(words, "pace-pieces", rate = words.language().numeral(opponent.pace())),
        DIM,
    );
    take_rows(&mut rest, 1);
    canvas.line(&mut rest, &[(&say!(words, "label-attack"), DIM)]);
    canvas.line(&mut take_rows(&mut rest, 2), &[(&words.count(game.attack()), BOLD)]);
    rest
}
