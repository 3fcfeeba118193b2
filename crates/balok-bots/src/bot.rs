//! A bot: a name, a line of credit, and a way to rank placements.

use std::sync::LazyLock;

use balok_core::{Board, Landing, Piece, Placement, Position, Rules};

use crate::built_in::BOTS;
use crate::decision::Request;
use crate::{Decision, Engine, NameError, Priorities, Striker, Survivor, Weights, names};

/// An automatic player. The default is the `priority` bot.
#[derive(Clone, Debug, PartialEq)]
pub struct Bot {
    name: String,
    credit: String,
    method: Method,
}

/// How a bot ranks placements.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Method {
    /// One priority at a time.
    Priorities(Priorities),
    /// By a weighted sum of features.
    Weights(Weights),
    /// By the learned risk of topping out.
    Risk(Survivor),
    /// By the best plan for attack that starts with each, under modern rules.
    Attack(Striker),
    /// By the word of a program outside Balok. Such a bot only labels that program's decisions.
    #[doc(hidden)]
    Outside,
}

impl Bot {
    /// A bot with no line of credit.
    pub fn new(name: impl Into<String>, method: Method) -> Self {
        Self { name: name.into(), credit: String::new(), method }
    }

    /// The same bot with a line that says where it comes from.
    pub fn with_credit(self, credit: impl Into<String>) -> Self {
        Self { credit: credit.into(), ..self }
    }

    /// The names of the bots that come with Balok.
    pub fn built_in_names() -> impl Iterator<Item = &'static str> {
        BOTS.iter().map(|&(name, ..)| name)
    }

    /// One of the bots that come with Balok.
    pub fn built_in(name: &str) -> Result<Self, NameError> {
        let (name, credit, recipe) = names::find("bot", name, BOTS, |(name, ..)| name)?;
        Ok(Self::new(name, recipe.method()).with_credit(credit))
    }

    /// The bot that plays by some rules unless another is asked for.
    #[doc(hidden)]
    pub fn usual(rules: Rules) -> Self {
        let name = match rules.is_modern() {
            true if Striker::plays(rules) => "striker",
            true => "dt20",
            false => "priority",
        };
        Self::built_in(name).expect("it is built in")
    }

    /// The weighted bot that draws up a survivor's shortlists. Stored models were trained with it.
    #[doc(hidden)]
    pub fn guide() -> &'static Self {
        static GUIDE: LazyLock<Bot> =
            LazyLock::new(|| Bot::built_in("dt10").expect("it is built in"));
        &GUIDE
    }

    /// The bot as it plays by some rules. One that cannot, such as a survivor with no model for the
    /// width, plays by the weights of `dt20`, and its name says so.
    pub(crate) fn under(&self, rules: Rules) -> Self {
        static STAND_IN: LazyLock<Bot> =
            LazyLock::new(|| Bot::built_in("dt20").expect("it is built in"));
        let can_play = match &self.method {
            Method::Risk(survivor) => survivor.model_for(rules.size()).is_some(),
            Method::Attack(_) => Striker::plays(rules),
            Method::Outside => false,
            Method::Priorities(_) | Method::Weights(_) => true,
        };
        match can_play {
            true => self.clone(),
            false => {
                Self { name: format!("{} ({})", self.name, STAND_IN.name), ..STAND_IN.clone() }
            }
        }
    }

    /// The same bot with a budget of placements for each move, if it is one that searches so.
    pub fn with_nodes(mut self, nodes: u64) -> Self {
        if let Method::Attack(striker) = self.method {
            self.method = Method::Attack(striker.with_nodes(nodes));
        }
        self
    }

    /// The name under which results are reported.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Where the bot comes from. It may be empty.
    pub fn credit(&self) -> &str {
        &self.credit
    }

    /// How the bot ranks placements.
    pub fn method(&self) -> &Method {
        &self.method
    }

    /// Tries every straight drop of a piece, and keeps the whole reasoning.
    ///
    /// To play many pieces, an [`Engine`] makes the same moves far faster.
    pub fn decide(&self, board: &Board, piece: Piece) -> Decision {
        Decision::new(self, board, &[piece], None)
    }

    /// Like [`decide`](Self::decide), planning over the next pieces, of which it heeds the first
    /// [`LONGEST_PREVIEW`](Engine::LONGEST_PREVIEW).
    pub fn decide_ahead(&self, board: &Board, piece: Piece, next: &[Piece]) -> Decision {
        let next = next.iter().copied().take(Engine::LONGEST_PREVIEW);
        Decision::new(self, board, &[piece].into_iter().chain(next).collect::<Vec<_>>(), None)
    }

    /// Like [`decide`](Self::decide), with one more placement that a player found, such as a tuck
    /// under an overhang. It is tried last, and left out if it is not legal.
    pub fn decide_with(&self, board: &Board, found: Placement) -> Decision {
        let piece = found.piece();
        let is_new = !board.placements(piece).any(|drop| drop == found);
        let extra = (is_new && { *board }.play(found).is_ok()).then_some(found);
        Decision::new(self, board, &[piece], extra)
    }

    /// Decides by the position's own rules. Under modern ones it tries all that keys can reach,
    /// with the hold too; `striker` plans through the queue, and the other bots look at one move.
    /// Under classic ones it is [`decide`](Self::decide) for the piece in play.
    ///
    /// # Panics
    /// If the queue is empty.
    pub fn decide_in(&self, position: &Position) -> Decision {
        self.answer(position, Request::default())
    }

    /// Like [`decide_in`](Self::decide_in), but under classic rules it plans through the queue.
    #[doc(hidden)]
    pub fn decide_through(&self, position: &Position) -> Decision {
        match position.queue() {
            [piece, next @ ..] if !position.rules().is_modern() => {
                self.decide_ahead(position.board(), *piece, next)
            }
            _ => self.decide_in(position),
        }
    }

    /// Like [`decide_in`](Self::decide_in), but a bot that searches does so for as long as
    /// `may_go_on` says yes, which it asks many times a millisecond. It may finish sooner.
    pub fn decide_while(
        &self,
        position: &Position,
        mut may_go_on: impl FnMut() -> bool,
    ) -> Decision {
        let may_go_on = Some(&mut may_go_on as _);
        self.answer(position, Request { may_go_on, ignores_budget: true, asked: None })
    }

    /// Like [`decide_in`](Self::decide_in), but a search ends early if `should_stop` says so.
    #[doc(hidden)]
    pub fn decide_unless(
        &self,
        position: &Position,
        mut should_stop: impl FnMut() -> bool,
    ) -> Decision {
        let may_go_on = &mut || !should_stop();
        self.answer(position, Request { may_go_on: Some(may_go_on), ..Request::default() })
    }

    /// Like [`decide_in`](Self::decide_in), with one move looked at as closely as the best, so that
    /// the two can be compared. It is left out if it is not legal.
    pub fn decide_about(&self, position: &Position, asked: Landing) -> Decision {
        self.answer(position, Request { asked: Some(asked), ..Request::default() })
    }

    fn answer(&self, position: &Position, request: Request<'_>) -> Decision {
        let piece = *position.queue().first().expect("a piece is in play");
        match request.asked {
            _ if position.rules().is_modern() => Decision::modern(self, position, request),
            Some(asked) if asked.piece() == piece => {
                self.decide_with(position.board(), asked.placement)
            }
            _ => self.decide(position.board(), piece),
        }
    }
}

impl Default for Bot {
    fn default() -> Self {
        Self::built_in("priority").expect("the priority bot is built in")
    }
}
