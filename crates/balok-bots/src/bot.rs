//! A bot: a name, a line of credit, and a way to rank placements.

use balok_core::{Board, Piece, Placement};

use crate::{Decision, NameError, Priorities, Weights, names};

/// The bots that come with Balok. Each is an ordinary bot file.
const BUILT_IN: &[(&str, &str)] = &[
    ("priority", include_str!("../bots/priority.toml")),
    ("dellacherie", include_str!("../bots/dellacherie.toml")),
    ("el-tetris", include_str!("../bots/el-tetris.toml")),
    ("bcts", include_str!("../bots/bcts.toml")),
    ("dt10", include_str!("../bots/dt10.toml")),
    ("dt20", include_str!("../bots/dt20.toml")),
    ("rv-ce", include_str!("../bots/rv-ce.toml")),
];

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
        BUILT_IN.iter().map(|&(name, _)| name)
    }

    /// One of the bots that come with Balok.
    pub fn built_in(name: &str) -> Result<Self, NameError> {
        let (name, file) = names::find("bot", name, BUILT_IN, |(name, _)| name)?;
        Ok(Self::from_toml(file, name).expect("the built-in bot files are valid"))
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
    /// To play many pieces, an [`Engine`](crate::Engine) makes the same moves far faster.
    pub fn decide(&self, board: &Board, piece: Piece) -> Decision {
        Decision::new(self.clone(), board, piece, board.placements(piece))
    }

    /// Like [`decide`](Self::decide), with one more placement that a player found, such as a tuck
    /// under an overhang. It is tried last, and left out if it is not legal.
    pub fn decide_with(&self, board: &Board, found: Placement) -> Decision {
        let piece = found.piece();
        let is_new = !board.placements(piece).any(|drop| drop == found);
        let extra = (is_new && { *board }.play(found).is_ok()).then_some(found);
        Decision::new(self.clone(), board, piece, board.placements(piece).chain(extra))
    }
}

impl Default for Bot {
    fn default() -> Self {
        Self::built_in("priority").expect("the priority bot is built in")
    }
}
