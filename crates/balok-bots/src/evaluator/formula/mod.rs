//! A bot's own features, such as `rough = "sum(steps * steps)"`.
//!
//! A formula is read as a tree (`syntax`), fitted to a size of board (`fitting`), and then worked out
//! for a placement (`node`).

mod arithmetic;
mod effects;
mod fitting;
mod node;
mod syntax;

use std::sync::Arc;

use balok_core::{Message, Size, TextError};

pub(crate) use self::arithmetic::Operator;
use self::effects::EFFECTS;
pub use self::effects::Effects;
use self::fitting::{Scope, is_taken};
pub(crate) use self::node::{Facts, Input, List, Node};
use self::syntax::{Expression, Kind, is_in_names};
use crate::names;

const LONGEST_NAME: usize = 24;

/// One feature that a bot file defines.
#[derive(Clone, Debug)]
pub(crate) struct Formula {
    name: String,
    text: String,
    tree: Expression,
    /// The file, and where the formula stands in it, for a mistake that only shows on some size.
    file: Arc<str>,
    start: usize,
}

/// What is wrong with a formula, and at which of its bytes.
#[derive(Debug)]
struct Mistake {
    at: usize,
    message: Message,
    depends_on_size: bool,
}

/// Fits a bot's formulas to a size of board.
pub(super) fn fit(formulas: &[Formula], size: Size) -> Result<Vec<Node>, TextError> {
    fit_each(formulas, size).map_err(|(formula, mistake)| formula.error(mistake))
}

/// Finds the mistakes that no size of board would mend.
pub(super) fn check(formulas: &[Formula]) -> Result<(), TextError> {
    match fit_each(formulas, Size::CLASSIC) {
        Err((formula, mistake)) if !mistake.depends_on_size => Err(formula.error(mistake)),
        _ => Ok(()),
    }
}

fn fit_each(formulas: &[Formula], size: Size) -> Result<Vec<Node>, (&Formula, Mistake)> {
    let (mut scope, mut nodes) = (None, Vec::new());
    for (number, it) in formulas.iter().enumerate() {
        let scope = scope.get_or_insert_with(|| Scope::new(size, Effects::FORESEEN));
        nodes.push(scope.define(&it.name, number, &it.tree).map_err(|mistake| (it, mistake))?);
    }
    Ok(nodes)
}

impl Formula {
    /// Reads a formula that stands at byte `start` of a file.
    pub(crate) fn read(
        name: &str,
        text: &str,
        file: &Arc<str>,
        start: usize,
    ) -> Result<Self, TextError> {
        let tree = syntax::parse(text).map_err(|it| it.in_file(file, start, text))?;
        Ok(Self { name: name.into(), text: text.into(), tree, file: Arc::clone(file), start })
    }

    /// The one that is just a name, such as that of a list or an effect.
    pub(crate) fn of_name(name: &str) -> Self {
        let effect = EFFECTS.iter().position(|&it| it == name);
        let tree = Expression { at: 0, kind: effect.map_or(Kind::Name(name.into()), Kind::Effect) };
        Self { name: name.into(), text: name.into(), tree, file: name.into(), start: 0 }
    }

    /// Whether a new feature can be called so, after some earlier ones.
    pub(crate) fn check_name<'a>(
        name: &str,
        mut earlier: impl Iterator<Item = &'a str>,
    ) -> Result<(), Message> {
        let is_a_word = name.starts_with(char::is_alphabetic) && name.chars().all(is_in_names);
        if !is_a_word || name.chars().count() > LONGEST_NAME {
            Err(Message::new("feature-name", "a feature's name is a letter, then letters, digits and `_`, and at most {most} in all").with("most", LONGEST_NAME))
        } else if is_taken(name) || earlier.any(|it| names::plain(it) == names::plain(name)) {
            let message = Message::new(
                "name-taken",
                "`{name}` has a meaning already; give your feature another name",
            );
            Err(message.with("name", name))
        } else {
            Ok(())
        }
    }

    /// Itself, or if it gives a list, a formula for each item: `heights[0]` and so on.
    pub(crate) fn item_by_item(self, earlier: &[Self], size: Size) -> Result<Vec<Self>, TextError> {
        let mut scope = Scope::new(size, Effects::FORESEEN);
        for (number, it) in earlier.iter().enumerate() {
            scope.define(&it.name, number, &it.tree).map_err(|mistake| it.error(mistake))?;
        }
        let Some(length) = scope.length(&self.tree).map_err(|it| self.error(it))? else {
            return Ok(vec![self]);
        };
        let item = |index: usize| {
            let pair = [self.tree.clone(), Expression { at: 0, kind: Kind::Number(index as f64) }];
            Self {
                name: format!("{}[{index}]", self.name),
                text: format!("({})[{index}]", self.text),
                tree: Expression { at: 0, kind: Kind::Item(Box::new(pair)) },
                ..self.clone()
            }
        };
        Ok((0..length).map(item).collect())
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    /// Fits it by itself, with every effect at hand.
    pub(crate) fn fit_as_a_reward(&self, size: Size) -> Result<Node, TextError> {
        Scope::new(size, &EFFECTS).define("", 0, &self.tree).map_err(|it| self.error(it))
    }

    pub(crate) fn mentions(&self, name: &str) -> bool {
        self.tree.mentions(name)
    }

    fn error(&self, mistake: Mistake) -> TextError {
        mistake.in_file(&self.file, self.start, &self.text)
    }
}

/// Where it was written makes no difference.
impl PartialEq for Formula {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, &self.text) == (&other.name, &other.text)
    }
}

impl Mistake {
    fn new(at: usize, message: Message) -> Self {
        Self { at, message, depends_on_size: false }
    }

    fn in_file(self, file: &str, start: usize, formula: &str) -> TextError {
        // Escapes in the file shift the bytes, so the place is found by the text before it.
        let before = file[start..].find(&formula[..self.at]);
        let shift = before.filter(|&shift| shift <= 2).map_or(0, |shift| shift + self.at);
        TextError::saying(file, start + shift, self.message)
    }
}
