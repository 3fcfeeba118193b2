//! What separates two candidates, and by how much.

use crate::greedy::{Feature, Priority};

/// What separates two candidates.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Verdict {
    /// This priority is the first on which they differ, in this feature.
    Priority(Priority, Feature),
    /// The [criterion](crate::Decision::criteria) at this place, a priority of a bot file's own, is the
    /// first on which they differ.
    OwnPriority(usize),
    /// Their weighted sums differ, by their [shares](crate::Decision::shares).
    Sum,
    /// One has less [risk](crate::Candidate::risk).
    Risk,
    /// One was not among the few that a survivor or a striker looked at most closely.
    Shortlist,
    /// One tops out sooner, in every [plan](crate::Candidate::plan) that was tried.
    TopsOut,
    /// The plans of one fell behind, and the search dropped them before the last piece.
    Pruned,
    /// A striker scores their plans apart, by their shares.
    Aspects,
    /// One has the better [future score](crate::Candidate::future_score), though not the better score.
    /// Their shares are those within the previews.
    Future,
    /// The bot puts one first, and gives no reason.
    Preferred,
    /// The bot rates them alike, so the one tried first wins.
    Tie,
    /// One has the higher [score](crate::Candidate::score), which does not come apart into terms.
    Score,
    /// The plan of one ends a race with fewer pieces.
    Goal,
}

/// How much worse a move is than a bot's own.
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
            Self::Priority(..) | Self::OwnPriority(_) => "priority",
            Self::Sum => "terms",
            Self::Risk => "risk",
            Self::Shortlist => "shortlist",
            Self::TopsOut => "top_out",
            Self::Pruned => "pruned",
            Self::Aspects => "aspects",
            Self::Future => "future",
            Self::Preferred => "preferred",
            Self::Tie => "order",
            Self::Score => "score",
            Self::Goal => "goal",
        }
    }
}
