//! One side's game, as the page draws it.

use balok_core::{Game, Mode, Move, Piece, Replay, Tile};
use serde::Serialize;
use tsify::Tsify;

use crate::pace::Pace;
use crate::scene::{Shown, full_rows};
use crate::words::Words;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    width: usize,
    height: usize,
    /// The rows to show above the board, where pieces enter.
    above: usize,
    /// Top first: `.` is empty, `#` is plain, `=` is about to go, and a letter is a piece's cell.
    rows: Vec<String>,
    #[tsify(type = "Shown | null")]
    active: Option<Shown>,
    #[tsify(type = "Shown | null")]
    ghost: Option<Shown>,
    next: String,
    /// It is empty while nothing is held, and absent under rules that have no hold.
    #[tsify(type = "string | null")]
    hold: Option<String>,
    may_hold: bool,
    score: f64,
    lines: f64,
    pieces: f64,
    #[tsify(type = "number | null")]
    level: Option<usize>,
    attack: f64,
    pace: Pace,
    pending: u32,
    /// The rows that the run of difficult clears will send when it ends.
    surge: u32,
    #[tsify(type = "number | null")]
    to_go: Option<f64>,
    /// Milliseconds: those played, or in a timed mode those left.
    clock: f64,
    /// The name of the last move's clear, under rules in which clears differ in kind.
    clear: String,
    /// The rows from the floor that the last move completed, if they went too soon to be seen.
    vanished_rows: Vec<usize>,
}

impl GameView {
    /// `last` is the move whose clear is to be shown.
    pub(crate) fn of(replay: &Replay, last: Option<&Move>) -> Self {
        let (game, rules) = (replay.game(), replay.game().rules());
        let limit = rules.mode().and_then(Mode::time_limit);
        let clear = last
            .filter(|_| rules.has_spins() || rules.has_chains())
            .and_then(|last| Words::now().narrator.clear(last.lock.clear));
        Self {
            width: rules.size().width(),
            height: rules.size().height(),
            // A piece is two rows high as it enters, and all of it is to be seen.
            above: rules.entry_rows().start() + 2 - rules.size().height(),
            rows: rows(game),
            active: game.active().map(Shown::of),
            ghost: game.ghost().map(Shown::of),
            next: game.previews().map(Piece::letter).collect(),
            hold: rules.has_hold().then(|| Piece::letters(game.hold().as_slice())),
            may_hold: game.may_hold(),
            score: game.score() as f64,
            lines: game.lines() as f64,
            pieces: game.pieces() as f64,
            level: rules.has_levels().then(|| game.level()),
            attack: game.attack() as f64,
            pace: Pace::of(replay),
            pending: game.pending_garbage(),
            surge: rules.surge(game.position().streak().chain),
            to_go: game.rows_to_go().map(|rows| rows as f64),
            clock: limit.map_or(game.time(), |limit| limit - game.time()) as f64,
            clear: clear.unwrap_or_default(),
            vanished_rows: last
                .filter(|_| rules.clear_delay() == 0)
                .map_or(Vec::new(), |last| full_rows(&last.board, last.lock.placement)),
        }
    }
}

fn rows(game: &Game) -> Vec<String> {
    let mark = |x, y| match game.tile(x, y) {
        _ if game.is_clearing(y) => '=',
        Tile::Empty => '.',
        Tile::Piece(piece) => piece.letter(),
        _ => '#',
    };
    // Rows that are about to go are still in view, above the board's own stack.
    let (width, height) = (game.rules().size().width(), game.board().stack_height() + 4);
    (0..height).rev().map(|y| (0..width).map(|x| mark(x, y)).collect()).collect()
}

#[cfg(test)]
mod tests {
    use balok_core::{Board, Rules};

    use super::*;

    #[test]
    fn an_entering_piece_is_in_view_under_every_preset() {
        for rules in Rules::presets() {
            let replay = Replay::new(rules, &Board::empty(rules.size()), 1);
            let (view, piece) = (GameView::of(&replay, None), replay.game().active().unwrap());
            assert_eq!(piece.y() + 2, view.height + view.above, "{rules}");
        }
    }
}
