//! Fitting a formula to a size of board.
//!
//! The size fixes the length of every list and the value of every index. So all that can go wrong is
//! found here, once, and working a formula out cannot fail.

use balok_core::{Message, Size};

use super::syntax::{Expression, Kind};
use super::{Input, List, Mistake, Node, Operator};
use crate::greedy::Feature;
use crate::names;

/// Each function's name, and what it does to two numbers.
const FUNCTIONS: [(&str, Operator); 4] = [
    ("abs", Operator::Distance),
    ("sum", Operator::Add),
    ("min", Operator::Min),
    ("max", Operator::Max),
];

#[derive(Clone, Copy)]
enum Meaning {
    Input(Input),
    Width,
    Height,
}

/// A part of a formula, with its length if it is a list.
struct Fitted {
    node: Node,
    length: Option<usize>,
}

/// What a formula can refer to.
pub(super) struct Scope<'a> {
    size: Size,
    names: Vec<(&'a str, Meaning)>,
}

/// Whether a name means something in every formula.
pub(super) fn is_taken(name: &str) -> bool {
    let values = Scope::new(Size::CLASSIC, &[]).names.into_iter().map(|(name, _)| name);
    let mut all = values.chain(FUNCTIONS.map(|(name, _)| name));
    all.any(|taken| names::plain(taken) == names::plain(name))
}

impl<'a> Scope<'a> {
    pub(super) fn new(size: Size, effects: &[&'a str]) -> Self {
        let lists = List::ALL.map(|(name, list)| (name, Meaning::Input(Input::List(list))));
        let sides = [("width", Meaning::Width), ("height", Meaning::Height)];
        let features =
            Feature::ALL.iter().map(|&it| (it.name(), Meaning::Input(Input::Feature(it))));
        let effects = (0..).zip(effects).map(|(at, &it)| (it, Meaning::Input(Input::Effect(at))));
        Self {
            size,
            names: lists.into_iter().chain(sides).chain(effects).chain(features).collect(),
        }
    }

    /// How many items a formula gives, unless it is one number.
    pub(super) fn length(&self, formula: &Expression) -> Result<Option<usize>, Mistake> {
        Ok(self.fit(formula)?.length)
    }

    /// Fits an own feature's formula. Later ones can then use its name.
    pub(super) fn define(
        &mut self,
        name: &'a str,
        number: usize,
        formula: &Expression,
    ) -> Result<Node, Mistake> {
        let Fitted { node, length: None } = self.fit(formula)? else {
            let message = Message::new(
                "formula-is-a-list",
                "this gives a list, and a feature is one number; put `sum(...)` or `max(...)` around it",
            );
            return Err(Mistake::new(0, message));
        };
        // A feature may have the name of an effect, and then stands in its place.
        self.names.retain(|(other, _)| names::plain(other) != names::plain(name));
        self.names.push((name, Meaning::Input(Input::Own(number))));
        Ok(node)
    }

    fn fit(&self, &Expression { at, ref kind }: &Expression) -> Result<Fitted, Mistake> {
        match kind {
            &Kind::Number(number) => Ok(single(Node::Number(number))),
            &Kind::Effect(number) => Ok(single(Node::Input(Input::Effect(number)))),
            Kind::Name(name) => self.look_up(name, at),
            Kind::Call(name, arguments) => self.call(name, arguments, at),
            Kind::Operation(operator, pair) => {
                self.combine(*operator, self.fit(&pair[0])?, self.fit(&pair[1])?, at)
            }
            Kind::Item(pair) => {
                let ((list, length), index) = (self.list(&pair[0], at)?, self.index(&pair[1])?);
                let from_the_start = if index < 0 { index + length } else { index };
                if !(0..length).contains(&from_the_start) {
                    let message = Message::new(
                        "formula-off-the-board",
                        "on {size} this list has {length} items, counted from 0, so it has no item {index}",
                    );
                    let message = message.with("length", length).with("index", index);
                    return Err(self.on_this_size(pair[1].at, message));
                }
                Ok(single(Node::Items(Box::new(list), vec![from_the_start as usize])))
            }
            Kind::Slice(list, bounds) => {
                let (list, length) = self.list(list, at)?;
                let index = |at: usize| bounds[at].as_ref().map(|it| self.index(it)).transpose();
                let (start, stop, step) = (index(0)?, index(1)?, index(2)?.unwrap_or(1));
                if step == 0 {
                    let message =
                        Message::new("formula-no-step", "the step of a slice cannot be 0");
                    return Err(Mistake::new(at, message));
                }
                let items = slice(length, start, stop, step);
                Ok(Fitted { length: Some(items.len()), node: Node::Items(Box::new(list), items) })
            }
        }
    }

    fn look_up(&self, name: &str, at: usize) -> Result<Fitted, Mistake> {
        let found = names::find("value", name, &self.names, |(name, _)| name);
        Ok(match found.map_err(|cause| Mistake::new(at, cause.into()))?.1 {
            Meaning::Width => single(Node::Number(self.size.width() as f64)),
            Meaning::Height => single(Node::Number(self.size.height() as f64)),
            Meaning::Input(input @ Input::List(list)) => {
                Fitted { length: Some(list.length(self.size)), node: Node::Input(input) }
            }
            Meaning::Input(input) => single(Node::Input(input)),
        })
    }

    fn call(&self, name: &str, arguments: &[Expression], at: usize) -> Result<Fitted, Mistake> {
        let found = names::find("function", name, &FUNCTIONS, |(name, _)| name);
        let (name, operator) = found.map_err(|cause| Mistake::new(at, cause.into()))?;
        match (operator, arguments) {
            (Operator::Distance, [only]) => {
                self.combine(operator, self.fit(only)?, single(Node::Number(0.0)), at)
            }
            (_, [only]) => match self.list(only, at)? {
                (_, 0) if operator == Operator::Add => Ok(single(Node::Number(0.0))),
                (_, 0) => {
                    let message = Message::new(
                        "formula-empty-list",
                        "on {size} this list is empty, so it has no `{name}`",
                    );
                    Err(self.on_this_size(at, message.with("name", name)))
                }
                (list, _) => Ok(single(Node::Fold(operator, Box::new(list)))),
            },
            (Operator::Min | Operator::Max, [first, rest @ ..]) => {
                rest.iter().try_fold(self.fit(first)?, |so_far, next| {
                    self.combine(operator, so_far, self.fit(next)?, next.at)
                })
            }
            _ => {
                let message = Message::new("formula-one-value", "`{name}` takes one value");
                Err(Mistake::new(at, message.with("name", name)))
            }
        }
    }

    /// Two lists go item by item, and a number goes with every item of a list.
    fn combine(
        &self,
        operator: Operator,
        a: Fitted,
        b: Fitted,
        at: usize,
    ) -> Result<Fitted, Mistake> {
        if let Some((left, right)) = a.length.zip(b.length).filter(|(left, right)| left != right) {
            let message = Message::new(
                "formula-lengths",
                "on {size} these lists have {left} and {right} items; cut them to one length, as in `heights[1:]`",
            );
            return Err(self.on_this_size(at, message.with("left", left).with("right", right)));
        }
        let node = match (a.node, b.node) {
            (Node::Number(a), Node::Number(b)) => Node::Number(operator.apply(a, b)),
            // A square is common, and a product is far quicker than a power.
            (Node::Input(a), Node::Number(2.0)) if operator == Operator::Power => {
                Node::Operation(Operator::Multiply, Box::new([a, a].map(Node::Input)))
            }
            (a, b) => Node::Operation(operator, Box::new([a, b])),
        };
        Ok(Fitted { node, length: a.length.or(b.length) })
    }

    /// Something that must be a list, and its length.
    fn list(&self, list: &Expression, at: usize) -> Result<(Node, i64), Mistake> {
        let Fitted { node, length } = self.fit(list)?;
        let message = Message::new(
            "formula-no-list",
            "this needs a list, and gets one number; the lists are heights, column_holes, steps and fills",
        );
        Ok((node, length.ok_or(Mistake::new(at, message))? as i64))
    }

    fn index(&self, index: &Expression) -> Result<i64, Mistake> {
        match self.fit(index)?.node {
            Node::Number(number) if number.fract() == 0.0 => Ok(number as i64),
            Node::Number(number) => {
                let message = Message::new(
                    "formula-fraction",
                    "on {size} this index is {number}, which is not whole; `//` divides and rounds down",
                );
                Err(self.on_this_size(index.at, message.with("number", number)))
            }
            _ => {
                let message = Message::new(
                    "formula-moving-index",
                    "an index is made of numbers, `width` and `height` alone",
                );
                Err(Mistake::new(index.at, message))
            }
        }
    }

    fn on_this_size(&self, at: usize, message: Message) -> Mistake {
        Mistake { depends_on_size: true, ..Mistake::new(at, message.with("size", self.size)) }
    }
}

fn single(node: Node) -> Fitted {
    Fitted { node, length: None }
}

/// The items that Python's `[start:stop:step]` takes. Bounds past the ends stop at the ends.
fn slice(length: i64, start: Option<i64>, stop: Option<i64>, step: i64) -> Vec<usize> {
    let (first, past_last) = if step > 0 { (0, length) } else { (length - 1, -1) };
    let within = |bound: i64| {
        let from_the_start = if bound < 0 { bound + length } else { bound };
        from_the_start.clamp(first.min(past_last), first.max(past_last))
    };
    let (start, stop) = (start.map_or(first, within), stop.map_or(past_last, within));
    let items = std::iter::successors(Some(start), |item| Some(item + step));
    items.take_while(|item| (stop - item).signum() == step.signum()).map(|it| it as usize).collect()
}
