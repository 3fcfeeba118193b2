//! A bot: a name, a line of credit, and a way to rank placements.

use std::sync::LazyLock;

use balok_core::{Board, Piece, Placement, Size};

use crate::{Decision, Engine, NameError, Priorities, Survivor, Weights, names};

/// Where a bot that comes with Balok is defined.
#[derive(Clone, Copy)]
enum Source {
    File(&'static str),
    Models { is_deep: bool },
}

const BUILT_IN: &[(&str, Source)] = &[
    ("priority", Source::File(include_str!("../bots/priority.toml"))),
    ("dellacherie", Source::File(include_str!("../bots/dellacherie.toml"))),
    ("el-tetris", Source::File(include_str!("../bots/el-tetris.toml"))),
    ("bcts", Source::File(include_str!("../bots/bcts.toml"))),
    ("dt10", Source::File(include_str!("../bots/dt10.toml"))),
    ("dt20", Source::File(include_str!("../bots/dt20.toml"))),
    ("rv-ce", Source::File(include_str!("../bots/rv-ce.toml"))),
    ("survivor", Source::Models { is_deep: false }),
    ("survivor-deep", Source::Models { is_deep: true }),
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
    /// By the learned risk of topping out.
    Risk(Survivor),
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
        Ok(match names::find("bot", name, BUILT_IN, |(name, _)| name)? {
            (name, Source::File(file)) => {
                Self::from_toml(file, name).expect("the built-in bot files are valid")
            }
            (name, Source::Models { is_deep }) => {
                let credit = if is_deep {
                    "The same, with more search: slower and stronger"
                } else {
                    "Learned risk of topping out, by Balok's own trainer"
                };
                Self::new(name, Method::Risk(Survivor::built_in(is_deep))).with_credit(credit)
            }
        })
    }

    /// The weighted bot that draws up a survivor's shortlists. Stored models were trained with it.
    #[doc(hidden)]
    pub fn guide() -> &'static Self {
        static GUIDE: LazyLock<Bot> =
            LazyLock::new(|| Bot::built_in("dt10").expect("it is built in"));
        &GUIDE
    }

    /// The bot as it plays on one size. A survivor with no model for it is a weighted bot there,
    /// and its name says so.
    pub(crate) fn on(&self, size: Size) -> Self {
        match &self.method {
            Method::Risk(survivor) if survivor.model_for(size).is_none() => {
                let stand_in = Self::built_in("dt20").expect("it is built in");
                Self { name: format!("{} ({})", self.name, stand_in.name), ..stand_in }
            }
            _ => self.clone(),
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
}

impl Default for Bot {
    fn default() -> Self {
        Self::built_in("priority").expect("the priority bot is built in")
    }
}
