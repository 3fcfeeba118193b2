//! The weights of the published bots.

use super::{Evaluator, Term};
use crate::greedy::Feature::{self, *};

/// A bot's features, each with its weight.
pub(crate) type Table = &'static [(Feature, f64)];

pub(crate) const DELLACHERIE: Table = &[
    (LandingHeight, -1.0),
    (ErodedCells, 1.0),
    (RowTransitions, -1.0),
    (ColumnTransitions, -1.0),
    (Holes, -4.0),
    (Wells, -1.0),
];

pub(crate) const EL_TETRIS: Table = &[
    (LandingHeight, -4.500159),
    (Lines, 3.418127),
    (RowTransitions, -3.217888),
    (ColumnTransitions, -9.348695),
    (Holes, -7.899265),
    (Wells, -3.385597),
];

pub(crate) const BCTS: Table = &[
    (LandingHeight, -12.629),
    (ErodedCells, 6.601974),
    (RowTransitions, -9.215815),
    (ColumnTransitions, -19.77356),
    (Holes, -13.08335),
    (Wells, -10.48747),
    (HoleDepth, -1.611863),
    (RowsWithHoles, -24.04087),
];

pub(crate) const DT10: Table = &[
    (LandingHeight, -2.18),
    (ErodedCells, 2.42),
    (RowTransitions, -2.17),
    (ColumnTransitions, -3.31),
    (Holes, 0.95),
    (Wells, -2.22),
    (HoleDepth, -0.81),
    (RowsWithHoles, -9.65),
    (Diversity, 1.27),
];

pub(crate) const DT20: Table = &[
    (LandingHeight, -2.68),
    (ErodedCells, 1.38),
    (RowTransitions, -2.41),
    (ColumnTransitions, -6.32),
    (Holes, 2.03),
    (Wells, -2.71),
    (HoleDepth, -0.43),
    (RowsWithHoles, -9.48),
    (Diversity, 0.89),
];

pub(crate) const RV_CE: Table = &[
    (LandingHeight, -11.3348),
    (ErodedCells, 5.5992),
    (RowTransitions, -9.9515),
    (ColumnTransitions, -15.1223),
    (Holes, -3.3014),
    (Wells, -10.9907),
    (HoleDepth, -5.651),
    (RowsWithHoles, -34.6718),
    (Diversity, 5.4843),
];

pub(crate) const LEE: Table =
    &[(AggregateHeight, -0.510066), (Lines, 0.760666), (Holes, -0.35663), (Bumpiness, -0.184483)];

pub(crate) fn evaluator(table: Table, before_clearing: bool) -> Evaluator {
    let term =
        |&(feature, weight): &(Feature, f64)| Term::weighted(feature, weight).expect("it is small");
    Evaluator::new(table.iter().map(term).collect(), [].into(), before_clearing)
}
