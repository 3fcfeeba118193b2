//! What stands beside the board under modern rules: hold, figures, previews and garbage.

use balok_core::{Game, Mode, Size};
use ratatui::layout::Rect;

use super::opponent::Opponent;
use super::{Play, draw};
use crate::tui::board_view::{BoardView, MARGIN, board_width, draw_piece};
use crate::tui::canvas::{Canvas, take_rows};
use crate::tui::screens::stage::Stage;
use crate::tui::theme::{BOLD, DIM, Look, PLAIN};
use crate::words::{clock, exact_clock, say};

const LEFT: u16 = 9;
const PREVIEWS: u16 = 10;
const PANEL: u16 = 34;

/// How long the name of a clear stays, in milliseconds.
const ANNOUNCED: u64 = 2000;

pub(super) fn needs(size: Size, has_opponent: bool) -> (u16, u16) {
    let panel = if has_opponent { PANEL.max(board_width(size) + 12) } else { PANEL };
    (LEFT + MARGIN + board_width(size) + 2 + PREVIEWS + panel, Stage::needs(size).1)
}

/// A stage with room on both sides of the board.
pub(super) fn stage(play: &Play, canvas: &Canvas<'_>) -> Stage {
    let size = play.rules().size();
    let all = canvas.centred(needs(size, play.opponent.is_some()).0, 1);
    let mut stage = Stage::at(canvas, size, all.x + LEFT + MARGIN);
    let left = stage.panel.x + PREVIEWS;
    stage.panel = Rect { x: left, width: all.right() - left, ..stage.panel };
    stage
}

pub(super) fn sides(play: &Play, stage: &Stage, canvas: &mut Canvas<'_>) {
    let (game, words) = (play.replay.game(), canvas.words);
    let rows = Rect { y: stage.top(), height: stage.bottom - stage.top(), ..stage.panel };
    let mut previews = Rect { x: stage.panel.x - PREVIEWS, width: PREVIEWS, ..rows };
    canvas.line(&mut previews, &[(&say!(words, "label-next"), DIM)]);
    for piece in game.previews() {
        let place = take_rows(&mut previews, 3);
        draw_piece(canvas, (place.x, place.y), piece, Look::Active);
    }

    let mut left = Rect { x: stage.left() - MARGIN - LEFT, width: LEFT + 1, ..rows };
    canvas.line(&mut left, &[(&say!(words, "label-hold"), DIM)]);
    let place = take_rows(&mut left, 3);
    if let Some(piece) = game.hold() {
        draw_piece(
            canvas,
            (place.x, place.y),
            piece,
            if game.may_hold() { Look::Active } else { Look::Ghost },
        );
    }
    let limit = game.rules().mode().and_then(Mode::time_limit);
    let time = match limit {
        Some(limit) => clock((limit - game.time()).next_multiple_of(1000)),
        None if game.is_finished() => exact_clock(game.time()),
        None => clock(game.time()),
    };
    let figures = [
        (say!(words, "label-time"), Some(time)),
        (say!(words, "label-to-go"), game.rows_to_go().map(|rows| rows.to_string())),
        (say!(words, "label-sent"), play.opponent.is_some().then(|| words.count(game.attack()))),
        (say!(words, "label-score"), Some(words.count(game.score()))),
        (say!(words, "label-lines"), Some(words.count(game.lines()))),
        (say!(words, "label-level"), Some(game.level().to_string())),
    ];
    for (label, value) in figures {
        let Some(value) = value else { continue };
        canvas.line(&mut left, &[(&label, DIM)]);
        canvas.line(&mut take_rows(&mut left, 2), &[(&value, BOLD)]);
    }
    garbage(game, stage, canvas);
}

/// The rows that are on their way, as a bar beside the right wall.
fn garbage(game: &Game, stage: &Stage, canvas: &mut Canvas<'_>) {
    let size = game.rules().size();
    for row in 0..game.pending_garbage().min(size.height() as u32) as u16 {
        canvas.put(
            stage.left() + board_width(size),
            stage.top() + size.height() as u16 - 1 - row,
            "█",
            canvas.theme.bad(),
        );
    }
}

/// The last clear's name, while it is fresh.
pub(super) fn announcement(play: &Play, canvas: &Canvas<'_>) -> String {
    let recent = play
        .replay
        .moves()
        .iter()
        .rev()
        .take_while(|last| play.replay.game().time() - last.time < ANNOUNCED);
    recent
        .filter_map(|last| canvas.words.narrator.clear(last.lock.clear))
        .next()
        .unwrap_or_default()
}

/// The opponent's board at the left of the panel. Gives the rest of the panel.
pub(super) fn opponent(opponent: &Opponent, panel: Rect, canvas: &mut Canvas<'_>) -> Rect {
    let (game, words) = (opponent.replay.game(), canvas.words);
    let stage = Stage::at(canvas, game.rules().size(), panel.x);
    stage.draw_board(canvas, &BoardView::of_game(game, true), Default::default());
    garbage(game, &stage, canvas);
    let mut rest = Rect {
        x: stage.panel.x,
        y: stage.top(),
        width: panel.right() - stage.panel.x,
        height: stage.bottom - stage.top(),
    };
    canvas.paragraph(&mut rest, &opponent.name, BOLD);
    canvas.paragraph(&mut rest, &say!(words, "pace-pieces", rate = opponent.pace), DIM);
    take_rows(&mut rest, 1);
    canvas.line(&mut rest, &[(&say!(words, "label-sent"), DIM)]);
    canvas.line(&mut take_rows(&mut rest, 2), &[(&words.count(game.attack()), BOLD)]);
    rest
}

pub(super) fn status(play: &Play, canvas: &mut Canvas<'_>, panel: &mut Rect) {
    let (words, mode) = (canvas.words, play.rules().mode().unwrap_or_default());
    draw::title(play, &words.say(&format!("mode-{}", mode.name()), &[]), canvas, panel);
    let seed = play.replay.seed().map(|seed| format!("seed {seed}")).unwrap_or_default();
    canvas.line(panel, &[(&seed, DIM)]);
    let best = play.best.as_ref().map_or("-".into(), |best| {
        if mode.is_race() { exact_clock(best.ms) } else { words.count(best.score) }
    });
    canvas.line(panel, &[(&format!("{} ", say!(words, "label-best")), DIM), (&best, PLAIN)]);
}
