//! Working out a formula that has been fitted to a size of board.

use balok_core::Size;

use super::{Effects, Operator};
use crate::greedy::{Feature, Features, Grid};

/// A part of a formula. It gives one number, or a list of them.
#[derive(Debug)]
pub(crate) enum Node {
    Number(f64),
    Input(Input),
    /// Some items of a list. They are evenly spaced, as those of a slice are.
    Items(Box<Node>, Vec<usize>),
    Operation(Operator, Box<[Node; 2]>),
    /// The items of a list that is not empty, combined from the first on.
    Fold(Operator, Box<Node>),
}

/// What a name in a formula stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Feature(Feature),
    /// The formula of this number.
    Own(usize),
    /// The effect of this number.
    Effect(usize),
    List(List),
}

/// A number for each column or row of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum List {
    Heights,
    ColumnHoles,
    Steps,
    Fills,
}

/// What is known of one placement.
#[derive(Clone, Copy)]
pub(crate) struct Facts<'a> {
    /// Gives the board that it leaves, which only lists need.
    pub(crate) board: &'a dyn Fn() -> Grid,
    pub(crate) size: Size,
    pub(crate) effects: Effects,
    pub(crate) features: &'a Features,
    /// The values of the formulas before this one.
    pub(crate) own: &'a [f64],
}

impl List {
    pub(crate) const ALL: [(&str, Self); 4] = [
        ("heights", Self::Heights),
        ("column_holes", Self::ColumnHoles),
        ("steps", Self::Steps),
        ("fills", Self::Fills),
    ];

    pub(crate) fn length(self, size: Size) -> usize {
        match self {
            Self::Heights | Self::ColumnHoles => size.width(),
            Self::Steps => size.width() - 1,
            Self::Fills => size.height(),
        }
    }

    fn item(self, index: i32, board: &Grid, size: Size) -> i32 {
        match self {
            Self::Heights => board.height(index),
            Self::ColumnHoles => {
                (0..board.height(index)).filter(|&y| !board.is_filled(index, y)).count() as i32
            }
            Self::Steps => board.height(index + 1) - board.height(index),
            // Row 0 is on top.
            Self::Fills => board.fill(size.height() as i32 - 1 - index),
        }
    }
}

impl Node {
    /// The value of a whole formula, which fitting has shown to be one number.
    pub(crate) fn value(&self, facts: Facts<'_>) -> f64 {
        match self {
            &Self::Number(number) => number,
            &Self::Input(Input::Feature(feature)) => facts.features.get(feature),
            &Self::Input(Input::Own(number)) => facts.own[number],
            &Self::Input(Input::Effect(number)) => facts.effects.get(number),
            Self::Operation(operator, pair) => {
                operator.apply(pair[0].value(facts), pair[1].value(facts))
            }
            Self::Input(Input::List(_)) | Self::Items(..) | Self::Fold(..) => self.values(facts)[0],
        }
    }

    /// A single number is a list of one.
    fn values(&self, facts: Facts<'_>) -> Vec<f64> {
        match self {
            &Self::Input(Input::List(list)) => {
                let (board, indices) = ((facts.board)(), 0..list.length(facts.size) as i32);
                indices.map(|index| list.item(index, &board, facts.size).into()).collect()
            }
            Self::Number(_) | Self::Input(_) => vec![self.value(facts)],
            Self::Items(list, indices) => {
                let list = list.values(facts);
                indices.iter().map(|&index| list[index]).collect()
            }
            Self::Operation(operator, pair) => {
                match (&pair[0].values(facts)[..], &pair[1].values(facts)[..]) {
                    (&[a], list) => list.iter().map(|&b| operator.apply(a, b)).collect(),
                    (list, &[b]) => list.iter().map(|&a| operator.apply(a, b)).collect(),
                    (a, b) => a.iter().zip(b).map(|(&a, &b)| operator.apply(a, b)).collect(),
                }
            }
            Self::Fold(operator, list) => {
                Vec::from_iter(list.values(facts).into_iter().reduce(|a, b| operator.apply(a, b)))
            }
        }
    }

    /// Whether an input stands anywhere in it.
    pub(crate) fn reads(&self, input: Input) -> bool {
        match self {
            Self::Number(_) => false,
            Self::Input(own) => *own == input,
            Self::Items(list, _) | Self::Fold(_, list) => list.reads(input),
            Self::Operation(_, pair) => pair.iter().any(|part| part.reads(input)),
        }
    }
}
