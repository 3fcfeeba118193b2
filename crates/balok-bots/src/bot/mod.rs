//! A bot: a name, a line of credit, and a way to rank placements.

mod built_in;
mod changes;
mod feature_table;
mod file;
mod orders;

use std::sync::LazyLock;

use balok_core::{Message, Rules, Size, TextError};

use self::built_in::BOTS;
pub use self::changes::Change;
use crate::evaluator::Evaluator;
use crate::method::Method;
use crate::names::{self, NameError};
use crate::striker::Striker;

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

impl Bot {
    /// A bot with no line of credit.
    pub fn new(name: impl Into<String>, method: Method) -> Self {
        Self { name: name.into(), credit: String::new(), method }
    }

    /// The same bot under another name.
    pub fn with_name(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self }
    }

    /// The same bot with a line that says where it comes from.
    pub fn with_credit(self, credit: impl Into<String>) -> Self {
        Self { credit: credit.into(), ..self }
    }

    /// The same bot with a budget of placements for each move, if it is one that searches so.
    pub fn with_nodes(mut self, nodes: u64) -> Self {
        if let Method::Striker(striker) = self.method {
            self.method = Method::Striker(striker.with_nodes(nodes));
        }
        self
    }

    /// The same bot with these weights for its [criteria](Method::criteria), each held within a million.
    /// It gives `None` unless the bot weighs just so many features.
    pub fn with_weights(self, weights: &[f64]) -> Option<Self> {
        let own =
            self.evaluator().filter(|it| it.is_weighted() && it.terms().len() == weights.len())?;
        Some(Self { method: Method::Evaluator(own.with_weights(weights)?), ..self })
    }

    /// The same bot with the weights that it uses under some rules, as [`Striker::under`] gives them.
    pub fn under(&self, rules: Rules) -> Self {
        let mut bot = self.clone();
        if let Method::Striker(striker) = &mut bot.method {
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

    /// Its evaluator, if it goes by one.
    pub fn evaluator(&self) -> Option<&Evaluator> {
        if let Method::Evaluator(evaluator) = &self.method { Some(evaluator) } else { None }
    }

    /// Finds the mistake in a formula that does not fit a size, such as an index off the board. On
    /// such a size the bot has a [stand-in](Self::stand_in).
    pub fn check_size(&self, size: Size) -> Result<(), TextError> {
        self.evaluator().map_or(Ok(()), |evaluator| evaluator.rater(size).map(drop))
    }

    /// Refuses a model that a user has trained for another size. A built-in one has a stand-in there.
    pub fn check_model(&self, size: Size) -> Result<(), Message> {
        let Method::Survivor(survivor) = &self.method else { return Ok(()) };
        let Some(trained) = survivor.trained_size().filter(|&it| it != size) else { return Ok(()) };
        let message = Message::new(
            "model-other-size",
            "the model `{bot}` is for {trained}, and the board is {size}; choose {trained}, or train one for {size}",
        );
        Err(message.with("bot", &self.name).with("trained", trained).with("size", size))
    }

    /// Its budget of placements for a move, if it is one that searches so.
    pub fn nodes(&self) -> Option<u64> {
        if let Method::Striker(striker) = &self.method { Some(striker.nodes()) } else { None }
    }

    /// The size of the model that it plays with on a board, if it plays with one.
    pub fn model_size(&self, board: Size) -> Option<Size> {
        if let Method::Survivor(survivor) = &self.method {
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

impl Default for Bot {
    fn default() -> Self {
        Self::built_in("priority").expect("the priority bot is built in")
    }
}
