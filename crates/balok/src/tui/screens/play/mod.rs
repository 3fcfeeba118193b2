//! Playing a game, with a coach at hand. The [`Session`] decides what each action does.

mod draw;
mod sides;
mod status;

use std::time::Duration;

use anyhow::anyhow;
use balok_bots::{Bot, Decision};
use balok_coach::Narrator;
use balok_core::{Input, Position, Replay, Rules};
use balok_lab::{Background, Contender};
use balok_play::{Leaderboard, Opponent, Phase, Reviewed, Session, Status};

use super::layout::Layout;
use super::reading::Reading;
use super::{Review, fresh_seed};
use crate::adviser::Adviser;
use crate::store::keys::{Action, KeySet};
use crate::store::scores::Score;
use crate::tui::app::{Context, Flow, Screen};
use crate::tui::board_view::{FLASH, Lens};
use crate::tui::canvas::Canvas;
use crate::words::say;

/// How long an opponent's move that is due is waited for, before the game goes on without it.
const BRIEF: Duration = Duration::from_millis(4);

/// What a new game is made from.
#[derive(Clone)]
pub(crate) struct PlaySetup {
    pub(crate) start: Position,
    /// Without one, every game has new pieces.
    pub(crate) seed: Option<u64>,
    pub(crate) coach: Contender,
    pub(crate) practice: bool,
    pub(crate) opponent: Option<OpponentSetup>,
}

#[derive(Clone)]
pub(crate) struct OpponentSetup {
    pub(crate) contender: Contender,
    /// Pieces a second.
    pub(crate) pace: f64,
}

impl From<Bot> for OpponentSetup {
    fn from(bot: Bot) -> Self {
        Self { contender: bot.into(), pace: Opponent::USUAL_PACE }
    }
}

pub(crate) struct Play {
    setup: PlaySetup,
    session: Session,
    /// The opponent thinks on a thread, so that no key waits for it.
    opponents_player: Option<Background>,
    adviser: Adviser,
    /// The position that the session wants a hint for, and the coach's answer.
    hint: Option<(Position, Decision)>,
    /// The words of that hint, or of an objection.
    reading: Option<Reading>,
    pub(super) lens: Lens,
    /// Whether it is a turn in a bot's game, which goes back to the bot.
    is_guest: bool,
    best: Option<Score>,
    /// The game's place among the high scores.
    place: Option<usize>,
}

impl Play {
    pub(crate) fn new(setup: PlaySetup, context: &mut Context) -> Self {
        let mut session = Session::start(&setup.start, setup.seed.unwrap_or_else(fresh_seed));
        // Against the clock or a bot, the game begins with the player's first move.
        if setup.start.rules().mode().is_none() {
            session.go_on();
        }
        Self::of_session(session, setup, context)
    }

    /// Plays on from a position out of a review, with so many of its moves kept.
    pub(super) fn playing_on(
        replay: Replay,
        moves: usize,
        coach: Contender,
        context: &mut Context,
    ) -> Self {
        let start = Position::new(replay.start().rules(), replay.start().board(), &[]);
        let session = Session::play_on(replay, moves);
        let opponent = session.opponent().map(|_| Bot::usual(start.rules()).into());
        let setup = PlaySetup { start, seed: None, coach, practice: false, opponent };
        Self::of_session(session, setup, context)
    }

    /// Drills the positions before some moves of some games, if there are any.
    pub(super) fn drilling<'a>(
        moves: impl IntoIterator<Item = (&'a Replay, usize)>,
        coach: Contender,
        context: &mut Context,
    ) -> Flow {
        let Some(session) = Session::drill(moves) else { return Flow::Stay };
        let start = session.replay().start().position();
        let setup = PlaySetup { start, seed: None, coach, practice: true, opponent: None };
        Flow::Open(Box::new(Self::of_session(session, setup, context)))
    }

    /// Takes a turn in a bot's game.
    pub(super) fn as_own_turn(mut replay: Replay, coach: Contender, context: &mut Context) -> Self {
        replay.mark_assisted();
        let start = replay.game().position();
        let setup = PlaySetup { start, seed: None, coach, practice: false, opponent: None };
        Self { is_guest: true, ..Self::of_session(Session::resume(replay), setup, context) }
    }

    fn of_session(mut session: Session, setup: PlaySetup, context: &mut Context) -> Self {
        match &setup.opponent {
            Some(opponent) => session.set_opponents_pace(opponent.pace),
            None => session = session.alone(),
        }
        if setup.practice {
            session = session.as_practice();
        }
        session.set_key_timing(context.settings.timing);
        let contest = Leaderboard::under(setup.start.rules());
        let scores = context.reported(context.store.scores()).unwrap_or_default();
        let mut play = Self {
            best: scores.into_iter().find(|score| score.contest == contest && !score.assisted),
            opponents_player: setup.opponent.as_ref().map(|it| it.contender.in_background()),
            adviser: Adviser::new(&setup.coach),
            setup,
            session,
            hint: None,
            reading: None,
            lens: Lens::default(),
            is_guest: false,
            place: None,
        };
        play.attend_to_session(context);
        play
    }

    pub(super) fn replay(&self) -> &Replay {
        self.session.replay()
    }

    fn rules(&self) -> Rules {
        self.setup.start.rules()
    }

    fn hint(&self) -> Option<&Decision> {
        self.hint.as_ref().map(|(_, decision)| decision)
    }

    fn opponents_name(&self) -> String {
        self.setup.opponent.as_ref().map(|it| it.contender.name()).unwrap_or_default()
    }

    /// Does what the session cannot: it has bots think, and saves a game that is over.
    fn attend_to_session(&mut self, context: &mut Context) {
        let consulted = self.consult_coach(&context.words.narrator);
        context.reported(consulted);
        if let Some(player) = &mut self.opponents_player
            && let Some(position) = self.session.take_opponents_question()
        {
            player.ask(&position);
        }
        if self.session.phase() == Phase::Over {
            self.save(context);
        }
    }

    fn consult_coach(&mut self, narrator: &Narrator) -> anyhow::Result<()> {
        while let Some(played) = self.session.move_to_judge() {
            match self.adviser.judge(std::slice::from_ref(played))? {
                None if !self.adviser.has_failed() => return Ok(()),
                judgement => self.session.take_judgement(judgement),
            }
        }
        let wanted = self.session.hint().copied();
        let is_stale = self.hint.take_if(|&mut (position, _)| Some(position) != wanted).is_some();
        self.reading
            .take_if(|_| is_stale || (self.hint.is_none() && self.session.objection().is_none()));
        if let Some(position) = wanted.filter(|_| self.hint.is_none()) {
            self.hint = self.adviser.decide(&position)?.map(|decision| (position, decision));
        }
        if let Some(landing) = self.hint().and_then(Decision::landing) {
            self.session.advise(landing);
        }
        if self.reading.is_none() {
            let verdict =
                self.session.objection().map(|it| Reading::new(narrator.verdict(it), &it.decision));
            self.reading =
                verdict.or_else(|| self.hint().map(|it| Reading::new(narrator.hint(it), it)));
        }
        Ok(())
    }

    fn waits_for_hint(&self) -> bool {
        self.session.hint().is_some() && self.hint.is_none() && !self.adviser.has_failed()
    }

    fn hear_from_opponent(&mut self, context: &mut Context) {
        let is_due = self.session.next_change() == Some(0);
        let patience = if is_due { BRIEF } else { Duration::ZERO };
        if let Some(answer) =
            self.opponents_player.as_mut().and_then(|player| player.answer(patience))
        {
            context.keep_any_forfeit(&self.opponents_name(), &answer);
            self.session.answer_for_opponent(answer.map(|decision| decision.landing()));
        }
    }

    fn change_opponents_pace(&mut self, faster: bool) {
        if let Some(opponent) = &mut self.setup.opponent {
            opponent.pace = Opponent::next_pace(opponent.pace, faster);
            self.session.set_opponents_pace(opponent.pace);
        }
    }

    fn save(&mut self, context: &mut Context) {
        if !self.session.take_unsaved() {
            return;
        }
        let file = context.reported(context.store.save_replay(self.replay()));
        if !self.is_guest && Leaderboard::admits(self.session.game()) {
            let score = Score::of(self.replay(), file.as_deref());
            self.place = context.reported(context.store.add_score(&score)).flatten();
        }
    }
}

fn input_of(action: Action) -> Option<Input> {
    Some(match action {
        Action::Left => Input::Left,
        Action::Right => Input::Right,
        Action::Down => Input::Down,
        Action::Turn => Input::Turn,
        Action::TurnBack => Input::TurnBack,
        Action::HalfTurn => Input::HalfTurn,
        Action::Hold => Input::Hold,
        Action::Drop => Input::Drop,
        _ => return None,
    })
}

impl Screen for Play {
    fn key_set(&self) -> KeySet {
        KeySet::Play
    }

    fn needs(&self) -> (u16, u16) {
        match sides::are_needed(self.rules()) {
            true => sides::needs(&self.session),
            false => Layout::needs(self.rules().size()),
        }
    }

    fn offers(&self, action: Action) -> bool {
        match action {
            Action::TurnBack => self.rules().turns_both_ways(),
            Action::HalfTurn => self.rules().has_half_turn(),
            Action::Hold => self.rules().has_hold(),
            Action::Faster | Action::Slower => self.session.opponent().is_some(),
            Action::NextInPlan | Action::Figures => {
                self.reading.as_ref().is_some_and(|it| it.offers(action))
            }
            Action::Restart => self.session.drill_progress().is_none(),
            Action::TakeOver => self.is_guest,
            Action::Undo => self.session.opponent().is_none(),
            _ => true,
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>) {
        draw::screen(self, canvas);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Flow {
        let can_review = self.session.phase() == Phase::Over
            && !self.is_guest
            && !self.replay().moves().is_empty();
        match action {
            _ if !self.offers(action) => {}
            Action::Faster | Action::Slower => self.change_opponents_pace(action == Action::Faster),
            Action::Hint if self.adviser.has_failed() => {
                let bot = self.setup.coach.name();
                context.report(&anyhow!(say!(context.words, "coach-failed", bot = bot)));
            }
            Action::NextInPlan | Action::Figures => {
                self.reading.iter_mut().for_each(|it| it.act(action))
            }
            Action::Confirm if self.session.status() == Status::Solved => return Flow::Leave,
            Action::Hint => self.session.ask_for_hint(),
            Action::Undo => {
                self.session.undo();
                self.place = None;
            }
            Action::Confirm if can_review => {
                let game = Reviewed::own(self.replay().clone());
                let review = Review::new(game, 0, self.setup.coach.clone(), &context.words);
                return Flow::Replace(Box::new(review));
            }
            Action::Confirm => self.session.go_on(),
            Action::Pause => self.session.pause_or_go_on(),
            Action::Restart if self.session.ask_to_restart() && !self.is_guest => {
                self.save(context);
                *self = Self { lens: self.lens, ..Self::new(self.setup.clone(), context) };
            }
            Action::Indices => self.lens.indices ^= true,
            Action::Matrix => self.lens.matrix ^= true,
            Action::TakeOver | Action::Quit => return Flow::Leave,
            other => {
                if let Some(input) = input_of(other) {
                    // A player who moves the piece has to see it.
                    self.reading.iter_mut().for_each(|reading| reading.step = 0);
                    self.session.press(input);
                }
            }
        }
        self.attend_to_session(context);
        Flow::Stay
    }

    fn set_key_down(&mut self, action: Action, is_down: bool) {
        match input_of(action) {
            Some(input) if is_down => self.session.keep_down(input),
            Some(input) => self.session.release(input),
            None => {}
        }
    }

    fn advance(&mut self, milliseconds: u64, context: &mut Context) {
        self.hear_from_opponent(context);
        self.session.advance(milliseconds);
        self.attend_to_session(context);
    }

    fn next_change(&self) -> Option<u64> {
        if self.waits_for_hint() || self.session.move_to_judge().is_some() {
            return Some(0);
        }
        let (game, change) = (self.session.game(), self.session.next_change()?);
        let clearing = game.next_change().filter(|_| game.active().is_none());
        let next_flash = clearing.map_or(u64::MAX, |left| left.saturating_sub(1) % FLASH + 1);
        let next_second = 1000 - game.time() % 1000;
        Some(change.min(next_flash).min(next_second))
    }

    fn pause(&mut self) {
        self.session.interrupt();
    }

    fn close(&mut self, context: &mut Context) {
        self.save(context);
    }
}
