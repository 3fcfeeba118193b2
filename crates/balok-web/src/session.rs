//! A game that the reader plays. [`balok_play::Session`] says what each call does.

use balok_bots::NoMove;
use balok_core::{Input, Replay};
use balok_play::{KeyTiming, Opponent, Phase, Status};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::{Result, send};
use crate::game_view::GameView;
use crate::mark::MarkView;
use crate::new_game::NewGame;
use crate::scene::Shown;
use crate::scores::{Outcome, ScoreTable};
use crate::setup::{BotChoice, Setup};
use crate::words::{Words, problem};

/// An [`Input`] that a key or a button gives.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Key {
    Left = "left",
    Right = "right",
    Down = "down",
    Turn = "turn",
    TurnBack = "turnBack",
    HalfTurn = "halfTurn",
    Hold = "hold",
    Drop = "drop",
}

impl From<Key> for Input {
    fn from(key: Key) -> Self {
        match key {
            Key::Left => Self::Left,
            Key::Right => Self::Right,
            Key::Turn => Self::Turn,
            Key::TurnBack => Self::TurnBack,
            Key::HalfTurn => Self::HalfTurn,
            Key::Hold => Self::Hold,
            Key::Drop => Self::Drop,
            _ => Self::Down,
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SessionView {
    #[tsify(type = r#""ready" | "running" | "waiting" | "paused" | "objection" | "over""#)]
    phase: &'static str,
    #[tsify(type = r#""playing" | "toppedOut" | "finished" | "won" | "solved""#)]
    status: &'static str,
    game: GameView,
    #[tsify(type = "GameView | null")]
    opponent: Option<GameView>,
    /// Whether it goes on from a game of TETR.IO, whose garbage comes again.
    is_imported: bool,
    /// Whether it has had help, and so enters no high score.
    is_assisted: bool,
    can_undo: bool,
    has_hint: bool,
    /// Whether the game stands still until its last move is graded.
    awaits_grade: bool,
    #[tsify(type = "DrillView | null")]
    drill: Option<DrillView>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DrillView {
    solved: usize,
    all: usize,
    has_just_solved: bool,
}

#[wasm_bindgen]
pub struct Session(balok_play::Session);

/// Beginning, and looking.
#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new(game: Ts<NewGame>) -> Result<Session> {
        Ok(Self(game.to_rust()?.start()?))
    }

    pub fn resume(replay: &str) -> Result<Session> {
        Ok(Self(balok_play::Session::resume(Replay::from_json(replay)?)))
    }

    #[wasm_bindgen(js_name = playOn)]
    pub fn play_on(file: &str, moves: usize) -> Result<Session> {
        Ok(Self(balok_play::Session::play_on(Replay::from_json(file)?, moves)))
    }

    /// Sets the positions before some moves, each of a replay file, until all are solved.
    pub fn drill(files: Vec<String>, moves: &[usize]) -> Result<Session> {
        let games = files.iter().map(|file| Ok(Replay::from_json(file)?));
        let games: Vec<Replay> = games.collect::<Result<_>>()?;
        let drill = balok_play::Session::drill(games.iter().zip(moves.iter().copied()));
        drill.map(Self).ok_or_else(|| problem("problem-no-moves", &[]))
    }

    /// What the menu shows for this game. The seed is empty if no link deals it.
    pub fn choices(&self) -> Result<Ts<NewGame>> {
        send(&NewGame::of(self.0.replay()))
    }

    /// Whether the rules have a use for a key.
    pub fn uses(&self, key: Key) -> bool {
        match key {
            Key::Hold => self.0.game().rules().has_hold(),
            Key::TurnBack => self.0.game().rules().turns_both_ways(),
            Key::HalfTurn => self.0.game().rules().has_half_turn(),
            _ => true,
        }
    }

    pub fn view(&self) -> Result<Ts<SessionView>> {
        send(&SessionView {
            phase: match self.0.phase() {
                Phase::Ready => "ready",
                Phase::Running => "running",
                Phase::Waiting => "waiting",
                Phase::Objection => "objection",
                Phase::Over => "over",
                _ => "paused",
            },
            status: match self.0.status() {
                Status::ToppedOut => "toppedOut",
                Status::Finished => "finished",
                Status::Won => "won",
                Status::Solved => "solved",
                _ => "playing",
            },
            game: GameView::of(self.0.replay(), self.0.fresh_moves().last()),
            opponent: self
                .0
                .opponent()
                .map(|it| GameView::of(it.replay(), it.replay().moves().last())),
            is_imported: self.0.replay().is_imported(),
            is_assisted: self.0.replay().is_assisted(),
            can_undo: self.0.can_undo(),
            has_hint: self.0.hint().is_some(),
            awaits_grade: self.0.move_to_judge().is_some(),
            drill: self.0.drill_progress().map(|it| DrillView {
                solved: it.solved,
                all: it.all,
                has_just_solved: it.has_just_solved,
            }),
        })
    }

    /// The high scores that it competes with, unless its mode has none.
    #[wasm_bindgen(js_name = scoreTable)]
    pub fn score_table(&self) -> Option<ScoreTable> {
        ScoreTable::of(self.0.replay())
    }

    /// What it enters in that table, once it has ended with no help.
    pub fn outcome(&self) -> Result<Option<Ts<Outcome>>> {
        Outcome::of(self.0.replay())
    }

    /// The game as a file that `balok review` opens.
    pub fn replay(&self) -> String {
        self.0.replay().to_json()
    }
}

/// Playing.
#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(js_name = setKeyTiming)]
    pub fn set_key_timing(&mut self, delay: u32, interval: u32, down: u32) {
        let mut timing = KeyTiming::default();
        timing.repeat_delay = delay.into();
        timing.repeat_interval = interval.into();
        timing.soft_drop_interval = down.into();
        self.0.set_key_timing(timing);
    }

    /// A browser tells when a key comes up, so each is kept down until then.
    pub fn press(&mut self, key: Key) {
        self.0.press(key.into());
        self.0.keep_down(key.into());
    }

    pub fn release(&mut self, key: Key) {
        self.0.release(key.into());
    }

    pub fn advance(&mut self, milliseconds: u32) {
        self.0.advance(milliseconds.into());
    }

    pub fn pause(&mut self) {
        self.0.pause();
    }

    pub fn interrupt(&mut self) {
        self.0.interrupt();
    }

    #[wasm_bindgen(js_name = goOn)]
    pub fn go_on(&mut self) {
        self.0.go_on();
    }

    #[wasm_bindgen(js_name = pauseOrGoOn)]
    pub fn pause_or_go_on(&mut self) {
        self.0.pause_or_go_on();
    }

    pub fn undo(&mut self) {
        self.0.undo();
    }

    #[wasm_bindgen(js_name = askToRestart)]
    pub fn ask_to_restart(&mut self) -> bool {
        self.0.ask_to_restart()
    }
}

/// What bots are asked. They think in a worker, so a question is a [`Setup`].
#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(js_name = askForHint)]
    pub fn ask_for_hint(&mut self) {
        // The position in play is already the next one, and a hint would spoil the attempt.
        if self.0.move_to_judge().is_none() {
            self.0.ask_for_hint();
        }
    }

    pub fn hint(&self) -> Result<Option<Ts<Setup>>> {
        self.0.hint().map(|position| send(&Setup::of(position, BotChoice::Coach))).transpose()
    }

    pub fn advise(&mut self, shown: Ts<Shown>) -> Result<()> {
        self.0.advise(shown.to_rust()?.landing()?);
        Ok(())
    }

    /// Takes a worker's mark for the last move.
    #[wasm_bindgen(js_name = takeMark)]
    pub fn take_mark(&mut self, mark: Ts<MarkView>) -> Result<()> {
        self.0.take_mark(Some(mark.to_rust()?.into()));
        Ok(())
    }

    /// The keys that make a move from where the piece is now, in words.
    #[wasm_bindgen(js_name = keysTo)]
    pub fn keys_to(&self, shown: Ts<Shown>) -> Result<String> {
        let (game, landing) = (self.0.game(), shown.to_rust()?.landing()?);
        Ok(Words::now().keys(game.rules(), || game.presses_to(landing)))
    }

    #[wasm_bindgen(js_name = takeOpponentsQuestion)]
    pub fn take_opponents_question(&mut self) -> Result<Option<Ts<Setup>>> {
        let Some(position) = self.0.take_opponents_question() else { return Ok(None) };
        send(&Setup::of(&position, BotChoice::usual(position.rules()))).map(Some)
    }

    /// With no move, the opponent drops its piece where it is.
    #[wasm_bindgen(js_name = answerForOpponent)]
    pub fn answer_for_opponent(&mut self, shown: Option<Ts<Shown>>) -> Result<()> {
        let landing = shown.map(|shown| shown.to_rust()?.landing()).transpose()?;
        self.0.answer_for_opponent(Ok(landing));
        Ok(())
    }

    /// The question got no answer, and is to be taken again.
    #[wasm_bindgen(js_name = returnOpponentsQuestion)]
    pub fn return_opponents_question(&mut self) {
        self.0.answer_for_opponent(Err(NoMove::Stopped));
    }

    #[wasm_bindgen(js_name = setOpponentsPace)]
    pub fn set_opponents_pace(&mut self, pace: f64) {
        self.0.set_opponents_pace(pace);
    }
}

/// The next step of the opponent's pace, up or down.
#[wasm_bindgen(js_name = nextPace)]
pub fn next_pace(pace: f64, faster: bool) -> f64 {
    Opponent::next_pace(pace, faster)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lost_game_stays_lost() {
        let (rules, mode) = ("modern".into(), "versus".into());
        let game = NewGame { rules, mode, level: 1, speed: 2.0, seed: "1".into() };
        let mut session = Session(game.start().unwrap());
        while !session.0.game().is_over() {
            session.press(Key::Drop);
        }
        // With no move to make, the opponent would drop its pieces in the middle until it is out.
        for _ in 0..40 {
            session.0.take_opponents_question();
            session.answer_for_opponent(None).unwrap();
            session.advance(2000);
        }
        assert_eq!(session.0.status(), Status::ToppedOut);
        assert_eq!(session.0.opponent().unwrap().game().pieces(), 0);
    }
}
