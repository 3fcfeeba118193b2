//! One bot in a lesson: its game, its decision on the piece in play, and the film of that.

use balok_bots::{Bot, Decision, DropPlan, Engine, Kernel, Limits, NoMove};
use balok_coach::Step;
use balok_core::{Game, Position, Replay};

use super::film::{Cue, Film, Frame};
use super::timeline::{Moment, Timeline};

/// One bot's game, as a film that can be wound both ways.
#[derive(Debug)]
pub struct Lane {
    decider: Decider,
    timeline: Timeline,
    decision: Decision,
    pub(super) film: Film,
    shows_moves: bool,
    departure: Option<NoMove>,
    /// While this is set, the decision and the film are still those of the move before.
    pub(super) awaited: Option<Awaited>,
    /// The number of pieces that it is playing on towards.
    target: u64,
    /// Its game ends after so many pieces.
    length: u64,
    starts_in_full: bool,
}

#[derive(Debug)]
enum Decider {
    /// It decides on the spot. Under rules of straight drops, the engine plays the pieces that are
    /// not shown.
    Here { bot: Box<Bot>, preview: usize, engine: Option<Box<Engine>> },
    /// The front end brings its decisions.
    Elsewhere { preview: usize },
    /// Its moves are settled already.
    Following(Box<DropPlan>),
}

/// A move that the front end has to bring.
#[derive(Debug)]
pub(super) struct Awaited {
    is_asked: bool,
    pub(super) milliseconds: u64,
    /// The frame to show when it comes.
    cue: Cue,
}

impl Decider {
    fn here(bot: Bot, game: &Game, preview: usize) -> Self {
        // A student may have changed the priorities in `greedy`, so even at full speed no kernel plays them.
        let has_priorities = bot.evaluator().is_some_and(|it| !it.is_weighted());
        let kernel = if has_priorities { Kernel::Reference } else { Kernel::Auto };
        let engine =
            || Box::new(Engine::new(&bot, game.rules().size(), kernel).with_preview(preview));
        Self::Here { engine: game.rules().drops_only().then(engine), bot: Box::new(bot), preview }
    }

    fn preview(&self) -> usize {
        match *self {
            Self::Here { preview, .. } | Self::Elsewhere { preview } => preview,
            Self::Following(_) => 0,
        }
    }

    /// Under rules of straight drops it has its own preview, and not that of a person.
    fn view_of(&self, game: &Game) -> Position {
        if !game.rules().drops_only() {
            return game.position();
        }
        let queue: Vec<_> = game.upcoming().take(1 + self.preview()).collect();
        Position::new(game.rules(), game.board(), &queue)
    }
}

/// Making lanes.
impl Lane {
    /// A bot that decides on the spot. Under classic rules it sees `preview` next pieces.
    ///
    /// # Panics
    /// If that is more than [`balok_bots::LONGEST_PREVIEW`].
    pub fn new(bot: &Bot, game: Game, preview: usize) -> Self {
        Self::with_decider(Decider::here(bot.clone(), &game, preview), bot.name(), game)
    }

    /// A player that may take long, whose decisions the front end [brings](super::Lesson::answer).
    /// Under classic rules it is shown `preview` next pieces.
    pub fn answered_elsewhere(name: &str, game: Game, preview: usize) -> Self {
        Self::with_decider(Decider::Elsewhere { preview }, name, game)
    }

    /// A plan for the game's first pieces.
    pub fn following(name: &str, plan: DropPlan, game: Game) -> Self {
        Self::with_decider(Decider::Following(Box::new(plan)), name, game)
    }

    /// The same with a game that ends after so many pieces, which is at least one.
    pub fn ending_after(self, length: u64) -> Self {
        Self { length, ..self }
    }

    /// The same with a first move that is [searched in full](Limits::in_full), as one that is explained is.
    /// The later ones would take too long so.
    pub fn starting_in_full(mut self) -> Self {
        self.starts_in_full = true;
        self.think();
        self
    }

    /// The same with no frames of the piece on its way, for a front end that moves it by itself.
    pub fn without_moves(mut self) -> Self {
        self.shows_moves = false;
        self.film = Film::of(&self.decision, None);
        self
    }

    fn with_decider(decider: Decider, name: &str, game: Game) -> Self {
        let mut lane = Self {
            decision: no_decision(name, &decider.view_of(&game)),
            decider,
            timeline: Timeline::new(game),
            film: Film::default(),
            shows_moves: true,
            departure: None,
            awaited: None,
            target: 0,
            length: u64::MAX,
            starts_in_full: false,
        };
        lane.think();
        lane
    }
}

/// Looking.
impl Lane {
    /// The game before the piece in play is placed.
    pub fn now(&self) -> &Moment {
        &self.timeline.now
    }

    /// The decision in view.
    pub fn decision(&self) -> &Decision {
        &self.decision
    }

    /// The frame in view. There is none once the game is over, or while its first move is awaited.
    pub fn frame(&self) -> Option<Frame> {
        // The keys of the move before do not fit the game as it is now.
        self.film
            .frame()
            .filter(|frame| self.awaited.is_none() || matches!(frame, Frame::Thinking(_)))
    }

    /// The steps of the search up to the one in view.
    pub fn steps_so_far(&self) -> impl DoubleEndedIterator<Item = Step> {
        self.film.frames.iter().take(self.film.cursor + 1).filter_map(|frame| match frame {
            Frame::Thinking(step) => Some(*step),
            Frame::Moving(_) => None,
        })
    }

    /// The game as the frame in view shows it.
    pub fn game_in_view(&self) -> Game {
        let mut game = self.now().game.clone();
        if let Some(Frame::Moving(done)) = self.frame() {
            self.film.inputs[..done].iter().for_each(|&input| _ = game.input(input));
        }
        game
    }

    /// Whether its game has ended.
    pub fn is_over(&self) -> bool {
        self.film.frames.is_empty() && self.awaited.is_none()
    }

    /// Whether its game has come to its goal, or to its last piece.
    pub fn is_finished(&self) -> bool {
        self.now().game.is_finished() || self.now().pieces >= self.length
    }

    /// Why its player has stopped, if that was not a top-out.
    pub fn departure(&self) -> Option<&NoMove> {
        self.departure.as_ref().filter(|_| self.awaited.is_none())
    }

    /// The milliseconds that it has been waiting for a move, if it is.
    pub fn waited(&self) -> Option<u64> {
        self.awaited.as_ref().map(|awaited| awaited.milliseconds)
    }
}

/// What its lesson does with it.
impl Lane {
    /// Goes to the start of the piece after so many, or as near as the game and its history reach.
    pub(super) fn go_to(&mut self, pieces: u64) {
        self.target = pieces.min(self.length);
        if self.timeline.rewind_to(pieces) {
            self.think();
        }
        self.cue(Cue::Start);
        self.play_towards_target();
    }

    /// Winds to a frame now, or once the move that is awaited has come.
    pub(super) fn cue(&mut self, cue: Cue) {
        match &mut self.awaited {
            Some(awaited) => awaited.cue = cue,
            None => _ = self.film.wind_to(cue),
        }
    }

    pub(super) fn follow(&mut self, replay: &Replay) {
        self.timeline.follow(replay);
        self.target = 0;
        self.think();
    }

    /// Has another bot decide from here on, with as many steps of the search in view as before.
    pub(super) fn change_bot(&mut self, bot: &Bot) {
        let (preview, cursor) = (self.decider.preview(), self.film.cursor);
        self.decider = Decider::here(bot.clone(), &self.now().game, preview);
        self.think();
        self.film.cursor = cursor.min(self.film.frames.len().saturating_sub(1));
    }

    pub(super) fn take_question(&mut self) -> Option<Position> {
        let was_asked = std::mem::replace(&mut self.awaited.as_mut()?.is_asked, true);
        (!was_asked).then(|| self.decider.view_of(&self.now().game))
    }

    pub(super) fn answer(&mut self, answer: Result<Decision, NoMove>) {
        let Some(Awaited { cue, .. }) = self.awaited.take_if(|awaited| awaited.is_asked) else {
            return;
        };
        self.departure = answer.as_ref().err().cloned();
        self.show(answer.ok());
        if self.now().pieces < self.target {
            self.film.wind_to(Cue::Choice);
            self.play_towards_target();
        }
        self.cue(cue);
    }

    fn play_towards_target(&mut self) {
        while self.now().pieces < self.target
            && self.awaited.is_none()
            && let Some(landing) = self.decision.landing()
        {
            self.timeline.place(landing);
            let left = self.target.saturating_sub(self.now().pieces) as usize;
            if let Decider::Here { engine: Some(engine), .. } = &self.decider {
                self.timeline.fast_forward(engine, left);
            }
            self.think();
        }
    }

    /// Decides on the piece in play, or begins to wait for that.
    fn think(&mut self) {
        let game = &self.timeline.now.game;
        let position = self.decider.view_of(game);
        (self.awaited, self.departure) = (None, None);
        let decision = match &self.decider {
            _ if game.is_over() || self.is_finished() => None,
            Decider::Following(plan) => plan.moves().get(self.now().pieces as usize).map(|&it| {
                Decision::suggested(
                    self.decision.bot().name(),
                    &position,
                    &[it.into()],
                    String::new(),
                )
            }),
            Decider::Here { bot, preview, .. } => {
                let limits = Limits::default().with_preview(*preview);
                let is_in_full = self.starts_in_full && self.now().pieces == 0;
                Some(bot.think(&position, if is_in_full { limits.in_full() } else { limits }))
            }
            Decider::Elsewhere { .. } if position.moves().is_empty() => None,
            Decider::Elsewhere { .. } => {
                self.awaited = Some(Awaited { is_asked: false, milliseconds: 0, cue: Cue::Start });
                return;
            }
        };
        self.show(decision);
    }

    fn show(&mut self, decision: Option<Decision>) {
        let game = &self.timeline.now.game;
        let name = self.decision.bot().name();
        self.decision = decision.unwrap_or_else(|| no_decision(name, &self.decider.view_of(game)));
        self.film = Film::of(&self.decision, self.shows_moves.then_some(game));
    }
}

fn no_decision(name: &str, position: &Position) -> Decision {
    Decision::suggested(name, position, &[], String::new())
}
