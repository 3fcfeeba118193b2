//! Reading the text of a formula as a tree. What its names mean is left for later.

use balok_core::Message;
use winnow::combinator::{alt, opt, preceded, repeat, separated, separated_foldl1, terminated};
use winnow::error::ParserError;
use winnow::stream::Location;
use winnow::token::{one_of, take_while};
use winnow::{LocatingSlice, Parser};

use super::arithmetic::GREATEST;
use super::{Mistake, Operator};
use crate::names;

/// The most characters in a formula, and the most brackets that may be open at once.
const LONGEST: usize = 500;
const DEEPEST: usize = 20;

/// A part of a formula.
#[derive(Clone, Debug)]
pub(super) struct Expression {
    /// The byte that an error about it points to.
    pub(super) at: usize,
    pub(super) kind: Kind,
}

#[derive(Clone, Debug)]
pub(super) enum Kind {
    Number(f64),
    Name(String),
    /// The effect of this number, even where a feature has taken its name. No text gives it.
    Effect(usize),
    Call(String, Vec<Expression>),
    Operation(Operator, Box<[Expression; 2]>),
    /// A list, and the index.
    Item(Box<[Expression; 2]>),
    /// A list, and the start, the stop and the step.
    Slice(Box<Expression>, Box<[Option<Expression>; 3]>),
}

impl Expression {
    /// Whether a name stands anywhere in it.
    pub(super) fn mentions(&self, name: &str) -> bool {
        let any = |parts: &[Self]| parts.iter().any(|part| part.mentions(name));
        match &self.kind {
            Kind::Number(_) | Kind::Effect(_) => false,
            Kind::Name(own) => names::plain(own) == names::plain(name),
            Kind::Call(_, arguments) => any(arguments),
            Kind::Operation(_, pair) | Kind::Item(pair) => any(&pair[..]),
            Kind::Slice(list, bounds) => {
                list.mentions(name) || bounds.iter().flatten().any(|bound| bound.mentions(name))
            }
        }
    }
}

type Input<'a> = LocatingSlice<&'a str>;
type Parsed<T> = Result<T, Failure>;

enum Failure {
    /// This is not what stands here, and something else may be tried.
    NoMatch,
    Mistake(Mistake),
}

impl ParserError<Input<'_>> for Failure {
    type Inner = Self;

    fn from_input(_: &Input<'_>) -> Self {
        Self::NoMatch
    }

    fn is_backtrack(&self) -> bool {
        matches!(self, Self::NoMatch)
    }

    fn into_inner(self) -> Result<Self, Self> {
        Ok(self)
    }
}

pub(super) fn parse(text: &str) -> Result<Expression, Mistake> {
    check_limits(text)?;
    let mut input = Input::new(text);
    match preceded(blanks, comparison).parse_next(&mut input) {
        Ok(formula) if input.is_empty() => Ok(formula),
        Err(Failure::Mistake(mistake)) => Err(mistake),
        _ => Err(not_an_operator(&input, None)),
    }
}

/// This comes first, so that no text can make the parser work long or go deep.
fn check_limits(text: &str) -> Result<(), Mistake> {
    let mut depth = 0_usize;
    for (count, (at, character)) in text.char_indices().enumerate() {
        depth = match character {
            '(' | '[' => depth + 1,
            ')' | ']' => depth.saturating_sub(1),
            _ => depth,
        };
        if count == LONGEST {
            let message = Message::new(
                "formula-too-long",
                "a formula has at most {most} characters; split it into several features",
            );
            return Err(Mistake::new(at, message.with("most", LONGEST)));
        }
        if depth > DEEPEST {
            let message = Message::new(
                "formula-too-deep",
                "at most {most} brackets may be open at once; split it into several features",
            );
            return Err(Mistake::new(at, message.with("most", DEEPEST)));
        }
    }
    Ok(())
}

// From here down, each rule binds tighter than the one before, and takes the blanks after it.

fn comparison(input: &mut Input<'_>) -> Parsed<Expression> {
    let left = sum(input)?;
    let Some(sign) = opt(operator(Operator::COMPARING)).parse_next(input)? else { return Ok(left) };
    let compared = operation(left, sign, sum(input)?);
    match opt(operator(Operator::COMPARING)).parse_next(input)? {
        None => Ok(compared),
        Some((_, at)) => fail(
            at,
            Message::new(
                "formula-chained",
                "comparisons do not chain; for both to hold, write `(a < b) * (b < c)`",
            ),
        ),
    }
}

fn sum(input: &mut Input<'_>) -> Parsed<Expression> {
    separated_foldl1(product, operator(Operator::ADDING), operation).parse_next(input)
}

fn product(input: &mut Input<'_>) -> Parsed<Expression> {
    separated_foldl1(signed, operator(Operator::MULTIPLYING), operation).parse_next(input)
}

fn signed(input: &mut Input<'_>) -> Parsed<Expression> {
    let signs: Vec<_> = repeat(0.., operator(Operator::ADDING)).parse_next(input)?;
    let mut value = indexed(input)?;
    // As in Python, `-2 ** 2` is -4, and `2 ** 3 ** 2` is 512.
    if let Some(sign) = opt(operator(Operator::RAISING)).parse_next(input)? {
        value = operation(value, sign, signed(input)?);
    }
    let from_zero = |value, (sign, at)| {
        operation(Expression { at, kind: Kind::Number(0.0) }, (sign, at), value)
    };
    Ok(signs.into_iter().rfold(value, from_zero))
}

fn indexed(input: &mut Input<'_>) -> Parsed<Expression> {
    let mut list = atom(input)?;
    while let Some(at) = opt(mark('[')).parse_next(input)? {
        let bounds: Vec<_> = separated(1..=3, bound, mark(':')).parse_next(input)?;
        close(input, ']')?;
        let is_slice = bounds.len() > 1;
        let mut bounds = bounds.into_iter();
        let kind = match [(); 3].map(|()| bounds.next().flatten()) {
            bounds if is_slice => Kind::Slice(Box::new(list), Box::new(bounds)),
            [Some(index), ..] => Kind::Item(Box::new([list, index])),
            [None, ..] => return no_value(at + 1),
        };
        list = Expression { at, kind };
    }
    Ok(list)
}

/// One of the numbers in `[start:stop:step]`, any of which may be left out.
fn bound(input: &mut Input<'_>) -> Parsed<Option<Expression>> {
    if input.starts_with([':', ']']) { Ok(None) } else { comparison(input).map(Some) }
}

fn atom(input: &mut Input<'_>) -> Parsed<Expression> {
    let at = input.current_token_start();
    if opt(mark('(')).parse_next(input)?.is_some() {
        let inside = comparison(input)?;
        return close(input, ')').map(|()| inside);
    }
    match opt(alt((number, name_or_call))).parse_next(input)? {
        Some(kind) => Ok(Expression { at, kind }),
        None => no_value(at),
    }
}

fn number(input: &mut Input<'_>) -> Parsed<Kind> {
    let at = input.current_token_start();
    let exponent = (one_of(['e', 'E']), opt(one_of(['+', '-'])), take_while(1.., '0'..='9'));
    let digits = (take_while(1.., ('0'..='9', '.')), opt(exponent)).take();
    match terminated(digits, blanks).parse_next(input)?.parse() {
        Ok(number) if number <= GREATEST => Ok(Kind::Number(number)),
        _ => fail(
            at,
            Message::new(
                "formula-number",
                "a number is written like 2 or 0.5, and is at most 1e15",
            ),
        ),
    }
}

fn name_or_call(input: &mut Input<'_>) -> Parsed<Kind> {
    let name: &str = terminated(take_while(1.., is_in_names), blanks).parse_next(input)?;
    if opt(mark('(')).parse_next(input)?.is_none() {
        return Ok(Kind::Name(name.to_owned()));
    }
    let arguments = separated(1.., comparison, mark(',')).parse_next(input)?;
    close(input, ')').map(|()| Kind::Call(name.to_owned(), arguments))
}

pub(super) fn is_in_names(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// One of some operators, with its place.
fn operator(
    signs: &'static [(&'static str, Operator)],
) -> impl FnMut(&mut Input<'_>) -> Parsed<(Operator, usize)> {
    move |input| {
        let at = input.current_token_start();
        let found = signs.iter().find(|(sign, _)| input.starts_with(sign));
        let &(sign, operator) = found.ok_or(Failure::NoMatch)?;
        terminated(sign, blanks).value((operator, at)).parse_next(input)
    }
}

fn operation(left: Expression, (operator, at): (Operator, usize), right: Expression) -> Expression {
    Expression { at, kind: Kind::Operation(operator, Box::new([left, right])) }
}

/// A bracket, a comma or a colon. It gives its place.
fn mark(mark: char) -> impl FnMut(&mut Input<'_>) -> Parsed<usize> {
    move |input| terminated(mark.span(), blanks).map(|span| span.start).parse_next(input)
}

fn close(input: &mut Input<'_>, bracket: char) -> Parsed<()> {
    match opt(mark(bracket)).parse_next(input)? {
        Some(_) => Ok(()),
        None => Err(Failure::Mistake(not_an_operator(input, Some(bracket)))),
    }
}

fn blanks(input: &mut Input<'_>) -> Parsed<()> {
    take_while(0.., char::is_whitespace).void().parse_next(input)
}

fn fail<T>(at: usize, message: Message) -> Parsed<T> {
    Err(Failure::Mistake(Mistake::new(at, message)))
}

fn no_value<T>(at: usize) -> Parsed<T> {
    fail(at, Message::new("formula-no-value", "expected a number or a name here"))
}

/// What is wrong where a value has ended, and neither an operator nor the `bracket` follows.
fn not_an_operator(input: &Input<'_>, bracket: Option<char>) -> Mistake {
    let message = match (input.chars().next(), bracket) {
        (Some(','), _) => Message::new(
            "formula-comma",
            "a comma cannot stand here; a fraction is written with a point, as in 0.5",
        ),
        (Some('='), _) => Message::new("formula-equals", "to compare, write `==`"),
        (None | Some(')' | ']'), Some(bracket)) => {
            Message::new("formula-unclosed", "expected `{bracket}` here").with("bracket", bracket)
        }
        (Some(')' | ']'), None) => {
            Message::new("formula-unopened", "this bracket was never opened")
        }
        _ => Message::new(
            "formula-no-operator",
            "expected an operator here: + - * / // ** < <= > >= == !=",
        ),
    };
    Mistake::new(input.current_token_start(), message)
}
