//! A bot: a name, a line of credit, and a way to rank placements.

use std::sync::LazyLock;

use balok_core::{Board, Landing, Message, Piece, Placement, Position, Rules, Size, TextError};

use crate::built_in::BOTS;
use crate::formula::Wish;
use crate::weights::{LIMIT, in_steps};
use crate::{Decision, Formulas, Limits, Method, NameError, Striker, names};

/// An automatic player. The default is the `priority` bot.
///
/// ```
/// use balok_bots::{Bot, Limits};
/// use balok_core::{Board, Piece, Position, Rules};
///
/// let rules = Rules::VERSUS;
/// let position = Position::new(rules, &Board::empty(rules.size()), &[Piece::S, Piece::I]);
/// let decision = Bot::usual(rules).think(&position, Limits::default());
/// assert!(position.moves().contains(&decision.landing().unwrap()));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Bot {
    name: String,
    credit: String,
    method: Method,
}

/// It plays wherever another bot cannot.
static STAND_IN: LazyLock<Bot> = LazyLock::new(|| Bot::built_in("dt20").expect("it is built in"));

/// Making bots, and asking about them.
impl Bot {
    /// A bot with no line of credit.
    pub fn new(name: impl Into<String>, method: Method) -> Self {
        Self { name: name.into(), credit: String::new(), method }
    }

    /// The same bot with a line that says where it comes from.
    pub fn with_credit(self, credit: impl Into<String>) -> Self {
        Self { credit: credit.into(), ..self }
    }

    /// The same bot with a budget of placements for each move, if it is one that searches so.
    pub fn with_nodes(mut self, nodes: u64) -> Self {
        if let Method::Attack(striker) = self.method {
            self.method = Method::Attack(striker.with_nodes(nodes));
        }
        self
    }

    /// The same bot with these weights for its [criteria](Method::criteria), each held within a million.
    /// It gives `None` unless the bot weighs just so many features.
    pub fn with_weights(mut self, weights: &[f64]) -> Option<Self> {
        let is_one_each = weights.len() == self.method.criteria().len();
        let weights = weights.iter().map(|weight| weight.clamp(-LIMIT, LIMIT));
        match &mut self.method {
            Method::Weights(own) if is_one_each => {
                let features: Vec<_> = own.features().collect();
                features
                    .into_iter()
                    .zip(weights)
                    .try_for_each(|(it, weight)| own.set(it, weight))
                    .ok()?
            }
            Method::Formulas(own) if is_one_each && own.is_weighted() => own
                .aims
                .iter_mut()
                .zip(weights)
                .for_each(|(aim, weight)| aim.wish = Wish::Weight(in_steps(weight))),
            _ => return None,
        }
        Some(self)
    }

    /// The same bot with the weights that it uses under some rules, as [`Striker::under`] gives them.
    pub fn under(&self, rules: Rules) -> Self {
        let mut bot = self.clone();
        if let Method::Attack(striker) = &mut bot.method {
            *striker = striker.under(rules);
        }
        bot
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
    pub fn usual(rules: Rules) -> Self {
        if rules.drops_only() {
            Self::default()
        } else if Striker::plays(rules) {
            Self::built_in("striker").expect("it is built in")
        } else {
            STAND_IN.clone()
        }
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

    /// Its formulas, if it goes by any.
    pub fn formulas(&self) -> Option<&Formulas> {
        if let Method::Formulas(formulas) = &self.method { Some(formulas) } else { None }
    }

    /// Finds the mistake in a formula that does not fit a size, such as an index off the board. On
    /// such a size the bot has a [stand-in](Self::stand_in).
    pub fn check_size(&self, size: Size) -> Result<(), TextError> {
        self.formulas().map_or(Ok(()), |formulas| formulas.judge(size).map(drop))
    }

    /// Refuses a model that a user has trained for another size. A built-in one has a stand-in there.
    pub fn check_model(&self, size: Size) -> Result<(), Message> {
        let Method::Risk(survivor) = &self.method else { return Ok(()) };
        let Some(trained) = survivor.trained_size().filter(|&it| it != size) else { return Ok(()) };
        let message = Message::new(
            "model-other-size",
            "the model `{bot}` is for {trained}, and the board is {size}; give --size {trained}, or train one for {size}",
        );
        Err(message.with("bot", &self.name).with("trained", trained).with("size", size))
    }

    /// Its budget of placements for a move, if it is one that searches so.
    pub fn nodes(&self) -> Option<u64> {
        if let Method::Attack(striker) = &self.method { Some(striker.nodes()) } else { None }
    }

    /// The size of the model that it plays with on a board, if it plays with one.
    pub fn model_size(&self, board: Size) -> Option<Size> {
        if let Method::Risk(survivor) = &self.method {
            survivor.model_size_for(board)
        } else {
            None
        }
    }

    /// The bot that plays in its place under rules that it cannot play by, as `dt20` does for a
    /// survivor with no model for the width.
    pub fn stand_in(&self, rules: Rules) -> Option<&'static Self> {
        // A model that has not been supplied yet is no reason to name another bot.
        let can_play = self.model_size(rules.size()).is_some() || self.method.way().can_play(rules);
        (!can_play).then(|| &*STAND_IN)
    }

    /// The bot itself, or its stand-in under a name that says so.
    pub(crate) fn as_played_under(&self, rules: Rules) -> Self {
        match self.method.way().can_play(rules) {
            true => self.under(rules),
            false => {
                Self { name: format!("{} ({})", self.name, STAND_IN.name), ..STAND_IN.clone() }
            }
        }
    }
}

/// Deciding. `think` does it all, and the rest are short ways to call it.
impl Bot {
    /// Chooses a move by the position's own rules, and keeps the whole reasoning.
    ///
    /// Under classic rules it tries every straight drop. Under modern ones it tries all that keys can
    /// reach, with the hold too; `striker` plans through the queue, and the others look at one move.
    /// To play many classic pieces, an [`Engine`](crate::Engine) makes the same moves far faster.
    ///
    /// # Panics
    /// If the queue is empty.
    pub fn think(&self, position: &Position, limits: Limits<'_>) -> Decision {
        Decision::new(self, position, limits)
    }

    /// Thinks about one piece under classic rules.
    pub fn decide(&self, board: &Board, piece: Piece) -> Decision {
        self.decide_in(&classic(board, &[piece]))
    }

    /// Like [`decide`](Self::decide), [planning](Limits::with_preview) over the next pieces.
    pub fn decide_ahead(&self, board: &Board, piece: Piece, next: &[Piece]) -> Decision {
        let position = classic(board, &[&[piece], next].concat());
        self.think(&position, Limits::default().with_preview(next.len()))
    }

    /// Like [`decide`](Self::decide), with one more placement that a player found, such as a tuck
    /// under an overhang. It is tried last, and left out if it is not legal.
    pub fn decide_with(&self, board: &Board, found: Placement) -> Decision {
        self.decide_about(&classic(board, &[found.piece()]), found.into())
    }

    /// Thinks with the usual limits.
    pub fn decide_in(&self, position: &Position) -> Decision {
        self.think(position, Limits::default())
    }

    /// Thinks [for as long as](Limits::for_as_long_as) `may_go_on` says yes.
    pub fn decide_while(
        &self,
        position: &Position,
        mut may_go_on: impl FnMut() -> bool,
    ) -> Decision {
        self.think(position, Limits::default().for_as_long_as(&mut may_go_on))
    }

    /// Thinks [about](Limits::about) one move as closely as about the best.
    pub fn decide_about(&self, position: &Position, asked: Landing) -> Decision {
        self.think(position, Limits::default().about(asked))
    }
}

fn classic(board: &Board, queue: &[Piece]) -> Position {
    Position::new(Rules::classic(board.size()), board, queue)
}

impl Default for Bot {
    fn default() -> Self {
        Self::built_in("priority").expect("the priority bot is built in")
    }
}
