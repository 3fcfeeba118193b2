//! A game that the reader plays, perhaps against a bot.

use balok_core::{Board, Game, Input, Lock, Mode, Piece, Replay, Rules, Size, Tile};
use balok_lab::take_turn;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::new_game::NewGame;
use crate::setup::{BotChoice, Setup};
use crate::shapes::Shown;
use crate::words::Words;
use crate::{Result, send};

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Key {
    Left,
    Right,
    Down,
    Turn,
    TurnBack,
    Hold,
    Drop,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    modern: bool,
    width: usize,
    height: usize,
    /// Top first: `.` is empty, `#` is plain, `=` is about to go, and a letter is a piece's cell.
    rows: Vec<String>,
    #[tsify(type = "Shown | null")]
    active: Option<Shown>,
    #[tsify(type = "Shown | null")]
    ghost: Option<Shown>,
    next: String,
    hold: String,
    may_hold: bool,
    score: f64,
    lines: f64,
    pieces: f64,
    level: usize,
    attack: f64,
    pending: u32,
    #[tsify(type = "number | null")]
    to_go: Option<f64>,
    /// Milliseconds: those played, or in a timed mode those left.
    clock: f64,
    #[tsify(type = r#""playing" | "toppedOut" | "finished" | "won""#)]
    status: &'static str,
    /// The name of the last move's clear, and the rows from the floor that it completed.
    clear: String,
    cleared_rows: Vec<usize>,
}

#[wasm_bindgen]
pub struct Session {
    replay: Replay,
    opponent: Option<Replay>,
}

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new(game: Ts<NewGame>) -> Result<Session> {
        Ok(Self::of(game.to_rust()?.start()?))
    }

    /// In versus, the opponent starts afresh on the same pieces.
    fn of(replay: Replay) -> Self {
        let rules = replay.game().rules();
        let is_versus = rules.mode() == Some(Mode::Versus) && rules.size() == Size::MODERN;
        let start = || {
            Replay::resuming(Rules::VERSUS, &Board::empty(Size::MODERN), replay.start().upcoming())
        };
        Self { opponent: is_versus.then(start), replay }
    }

    /// Plays on from a replay, with its first so many moves kept.
    pub fn resume(file: &[u8], moves: usize) -> Result<Session> {
        let mut replay = Replay::from_json(&balok_core::decode_text(file))?;
        replay.rewind(moves);
        Ok(Self::of(replay))
    }

    /// Takes a game up exactly where it was left. That is no help, but for a fresh opponent.
    pub fn reopen(replay: &str) -> Result<Session> {
        let mut session = Self::of(Replay::from_json(replay)?);
        if session.opponent.is_some() {
            session.replay.mark_assisted();
        }
        Ok(session)
    }

    /// What the menu shows for this game. The seed is empty if no link deals it.
    pub fn choices(&self) -> Result<Ts<NewGame>> {
        send(&NewGame::of(&self.replay))
    }

    fn has_won(&self) -> bool {
        self.opponent.as_ref().is_some_and(|opponent| opponent.game().is_over())
    }

    fn pass_on(&mut self, lock: Option<Lock>) -> bool {
        self.opponent.iter_mut().zip(lock).for_each(|(opponent, lock)| opponent.receive(lock.sent));
        lock.is_some()
    }

    pub fn press(&mut self, key: Ts<Key>) -> Result<()> {
        let input = match key.to_rust()? {
            Key::Left => Input::Left,
            Key::Right => Input::Right,
            Key::Down => Input::Down,
            Key::Turn => Input::Turn,
            Key::TurnBack => Input::TurnBack,
            Key::Hold => Input::Hold,
            Key::Drop => Input::Drop,
        };
        let lock = if self.has_won() { None } else { self.replay.input(input) };
        self.pass_on(lock);
        Ok(())
    }

    pub fn advance(&mut self, milliseconds: u32) {
        let until = self.replay.game().time() + u64::from(milliseconds);
        while !self.has_won() {
            let lock = self.replay.advance(until - self.replay.game().time());
            if !self.pass_on(lock) {
                return;
            }
        }
    }

    pub fn undo(&mut self) {
        if let Some(kept) =
            self.replay.moves().len().checked_sub(1).filter(|_| self.opponent.is_none())
        {
            self.replay.rewind(kept);
        }
    }

    /// The position for the coach to give a hint on. The game then counts as assisted.
    #[wasm_bindgen(js_name = askForHint)]
    pub fn ask_for_hint(&mut self) -> Result<Ts<Setup>> {
        self.replay.mark_assisted();
        send(&Setup::of(&self.replay.game().position(), BotChoice::Coach))
    }

    /// Under modern rules, the keys that make a move from where the piece is now, in words.
    #[wasm_bindgen(js_name = keysTo)]
    pub fn keys_to(&self, shown: Ts<Shown>) -> Result<String> {
        let (game, landing) = (self.replay.game(), shown.to_rust()?.landing()?);
        let keys = game.rules().is_modern().then(|| game.inputs_to(landing)).flatten();
        Ok(Words::now().narrator.keys(&keys.unwrap_or_default()))
    }

    /// The position that the opponent has to find a move in.
    #[wasm_bindgen(js_name = opponentSetup)]
    pub fn opponent_setup(&self) -> Result<Option<Ts<Setup>>> {
        let playing = self.opponent.as_ref().map(Replay::game).filter(|game| !game.is_over());
        playing.map(|game| send(&Setup::of(&game.position(), BotChoice::Coach))).transpose()
    }

    /// Makes the opponent's move. With none, it tops out.
    #[wasm_bindgen(js_name = moveOpponent)]
    pub fn move_opponent(&mut self, shown: Option<Ts<Shown>>) -> Result<()> {
        let landing = shown.map(|shown| shown.to_rust()?.landing()).transpose()?;
        // A game that is lost must not turn into a win by one more move of the opponent.
        if let Some(opponent) = self.opponent.as_mut().filter(|_| !self.replay.game().is_over()) {
            self.replay.receive(take_turn(opponent, landing));
        }
        Ok(())
    }

    pub fn view(&self) -> Result<Ts<GameView>> {
        let view = GameView::of(&self.replay);
        send(&GameView { status: if self.has_won() { "won" } else { view.status }, ..view })
    }

    #[wasm_bindgen(js_name = opponentView)]
    pub fn opponent_view(&self) -> Result<Option<Ts<GameView>>> {
        self.opponent.as_ref().map(|opponent| send(&GameView::of(opponent))).transpose()
    }

    /// The game as a file that `balok review` opens.
    pub fn replay(&self) -> String {
        self.replay.to_json()
    }
}

impl GameView {
    fn of(replay: &Replay) -> Self {
        let (game, rules, last) = (replay.game(), replay.game().rules(), replay.moves().last());
        let limit = rules.mode().and_then(Mode::time_limit);
        let clear = last
            .filter(|_| rules.is_modern())
            .and_then(|last| Words::now().narrator.clear(last.lock.clear));
        Self {
            modern: rules.is_modern(),
            width: rules.size().width(),
            height: rules.size().height(),
            rows: rows(game),
            active: game.active().map(Shown::of),
            ghost: game.ghost().map(Shown::of),
            next: game.previews().map(Piece::letter).collect(),
            hold: Piece::letters(game.hold().as_slice()),
            may_hold: game.may_hold(),
            score: game.score() as f64,
            lines: game.lines() as f64,
            pieces: game.pieces() as f64,
            level: game.level(),
            attack: game.attack() as f64,
            pending: game.pending_garbage(),
            to_go: game.rows_to_go().map(|rows| rows as f64),
            clock: limit.map_or(game.time(), |limit| limit - game.time()) as f64,
            status: match game.is_over() {
                false => "playing",
                true if game.is_finished() => "finished",
                true => "toppedOut",
            },
            clear: clear.unwrap_or_default(),
            cleared_rows: last.map_or(Vec::new(), |last| {
                crate::shapes::full_rows(&last.board, last.lock.placement)
            }),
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
    use super::*;

    #[test]
    fn a_lost_game_stays_lost() {
        let game = NewGame { mode: "versus".into(), level: 1, speed: 2.0, seed: "1".into() };
        let mut session = Session::of(game.start().unwrap());
        while !session.replay.game().is_over() {
            session.replay.input(Input::Drop);
        }
        // With no move to make, the opponent would drop its pieces in the middle until it is out.
        for _ in 0..40 {
            session.move_opponent(None).unwrap();
        }
        assert!(!session.has_won());
    }
}
