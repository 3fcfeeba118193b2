//! What separates two candidates, and by how much.

use crate::{Aspect, Feature, Priority};

/// What separates two candidates.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Verdict {
    /// This priority is the first on which they differ, in this feature.
    Priority(Priority, Feature),
    /// Their weighted sums differ, by these terms: the most in favour of the first one first.
    Terms(Vec<Term>),
    /// One has less [risk](crate::Candidate::risk).
    Risk,
    /// One was not among the few that a survivor or a striker looked at most closely.
    Shortlist,
    /// One tops out sooner, in every [plan](crate::Candidate::plan) that was tried.
    TopsOut,
    /// The plans of one fell behind, and the search dropped them before the last piece.
    Pruned,
    /// A striker scores their plans apart, by these gains: the most in favour of the first one first.
    Aspects(Vec<Gain>),
    /// One has the better [future score](crate::Candidate::future_score), though not the better score.
    /// These are the gains within the previews.
    Future(Vec<Gain>),
    /// The bot puts one first, and gives no reason.
    Preferred,
    /// The bot rates them alike, so the one tried first wins.
    Tie,
    /// One has the higher [score](crate::Candidate::score), which does not come apart into terms.
    Score,
    /// The [criterion](crate::Decision::criteria) at this place is the first on which they differ.
    Aim(usize),
    /// The weighted sums of a bot of formulas differ, by their [shares](crate::Decision::shares).
    Sum,
    /// The plan of one ends a race with fewer pieces.
    Goal,
}

/// One feature's share of the difference between two weighted sums.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Term {
    /// The feature.
    pub feature: Feature,
    /// Its weight times how much more of it the first candidate has.
    pub advantage: f64,
}

/// One aspect's share of the difference between two plans' scores.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Gain {
    /// The aspect.
    pub aspect: Aspect,
    /// Its weight times how much more of it the first plan has.
    pub advantage: f64,
}

/// How much worse a move is than a bot's own. Every way of choosing has to say.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Loss {
    /// As bad as so many needless holes, by the bot's own scale.
    Holes(f64),
    /// The bot has no scale, and the move falls short only on what it minds least.
    Slight,
    /// The bot has no scale, and the move falls short on something in between, or it does not say.
    Noticeable,
    /// The bot has no scale, and the move falls short on what it minds most.
    Serious,
}

impl Verdict {
    /// The name in JSON.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Priority(..) | Self::Aim(_) => "priority",
            Self::Terms(_) | Self::Sum => "terms",
            Self::Risk => "risk",
            Self::Shortlist => "shortlist",
            Self::TopsOut => "top_out",
            Self::Pruned => "pruned",
            Self::Aspects(_) => "aspects",
            Self::Future(_) => "future",
            Self::Preferred => "preferred",
            Self::Tie => "order",
            Self::Score => "score",
            Self::Goal => "goal",
        }
    }
}
