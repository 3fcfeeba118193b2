//! The record of one choice: what was tried, what won, and why the rest lost.

mod build;
mod modern;

use std::cmp::Ordering;

use balok_core::{Board, Clear, Landing, Piece, Placement, Position, Rotation, Size};

pub(crate) use self::modern::Request;
use crate::measure::after;
use crate::striker::Counts;
use crate::weights::shown;
use crate::{Aspect, Bot, Feature, Features, Method, Priority, priority};

/// A bot's whole reasoning about one piece on one board.
///
/// Candidates are named by their index in [`candidates`](Self::candidates). Methods that take an
/// index panic if it is out of range.
#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    bot: Bot,
    position: Position,
    nodes: u64,
    remark: String,
    next: Vec<Piece>,
    candidates: Vec<Candidate>,
    ranking: Vec<usize>,
}

/// One placement that was tried.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Candidate {
    /// Where the piece comes to rest.
    pub placement: Placement,
    /// Every feature of this one move, whichever of them the bot uses.
    pub features: Features,
    /// With a preview, the best placements found for the next pieces, as far as they were followed.
    pub plan: Vec<Placement>,
    /// The features that the bot judges. With a plan, those of the moves are added up, and those of
    /// the board are taken at the end.
    pub outlook: Features,
    /// The weighted sum of the outlook, for a weighted bot, or of the plan's aspects, for a striker.
    pub score: Option<f64>,
    /// For a bot of learned risk, its model's figure for topping out soon after. It is made for
    /// comparing moves, and is too hopeful to be read as a probability.
    pub risk: Option<f64>,
    /// Under modern rules, what the move achieves, and then each move of the plan.
    pub clears: Vec<Clear>,
    /// For a striker's best few moves, the mean score after playing on past the previews, through
    /// several deals of the bag. Where they have one, it decides.
    pub future_score: Option<f64>,
    counts: Counts,
    /// Whether every line that was tried from it tops out within the preview.
    tops_out: bool,
    /// How far it got, and then its worth there. More is better.
    standing: (usize, i128),
}

/// What separates two candidates.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Verdict {
    /// This priority is the first on which they differ, in this feature.
    Priority(Priority, Feature),
    /// Their weighted sums differ, by these terms: the most in favour of the first one first.
    Terms(Vec<Term>),
    /// One has less [risk](Candidate::risk).
    Risk,
    /// One was not among the few that a survivor or a striker looked at most closely.
    Shortlist,
    /// One tops out sooner, in every [plan](Candidate::plan) that was tried.
    TopsOut,
    /// The plans of one fell behind, and the search dropped them before the last piece.
    Pruned,
    /// A striker scores their plans apart, by these gains: the most in favour of the first one first.
    Aspects(Vec<Gain>),
    /// One has the better [future score](Candidate::future_score), though not the better score.
    /// These are the gains within the previews.
    Future(Vec<Gain>),
    /// A program outside Balok put one first.
    #[doc(hidden)]
    Suggested,
    /// The bot rates them alike, so the one tried first wins.
    Tie,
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

impl Candidate {
    /// The move, with its spin.
    pub fn landing(&self) -> Landing {
        Landing {
            placement: self.placement,
            spin: self.clears.first().map(|clear| clear.spin).unwrap_or_default(),
        }
    }

    /// How much of an aspect a striker's plan has. For other bots it is 0.
    pub fn aspect(&self, aspect: Aspect) -> i32 {
        self.counts[aspect as usize]
    }
}

impl Decision {
    /// The bot that decided, as it plays on this size.
    pub fn bot(&self) -> &Bot {
        &self.bot
    }

    /// The position before the move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The board before the move, with any hidden rows.
    pub fn board(&self) -> &Board {
        self.position.board()
    }

    /// The dimensions of the board in view.
    pub fn size(&self) -> Size {
        self.position.rules().size()
    }

    /// The piece in play. Under modern rules a candidate may be of the piece that holding gives.
    pub fn piece(&self) -> Piece {
        self.position.queue()[0]
    }

    /// How many placements a striker looked at. For other bots it is the number of candidates.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// What a program outside Balok said of its move.
    #[doc(hidden)]
    pub fn remark(&self) -> &str {
        &self.remark
    }

    /// The next pieces that the bot was shown.
    pub fn next(&self) -> &[Piece] {
        &self.next
    }

    /// Every placement that fits, in the order tried.
    pub fn candidates(&self) -> &[Candidate] {
        &self.candidates
    }

    /// Every candidate, best first.
    pub fn ranking(&self) -> &[usize] {
        &self.ranking
    }

    /// The candidate that the bot plays, or `None` if nothing fits and the game is over.
    pub fn choice(&self) -> Option<usize> {
        self.ranking.first().copied()
    }

    /// The second-best candidate.
    pub fn runner_up(&self) -> Option<usize> {
        self.ranking.get(1).copied()
    }

    /// The move that the bot plays.
    pub fn landing(&self) -> Option<Landing> {
        Some(self.candidates[self.choice()?].landing())
    }

    /// The best candidate of one rotation of the piece in play, if that rotation fits anywhere.
    pub fn rotation_winner(&self, rotation: Rotation) -> Option<usize> {
        self.sweep_winner(self.piece(), rotation)
    }

    /// Each piece that can be played, in each of its rotations, in the order tried.
    pub fn sweeps(&self) -> impl Iterator<Item = (Piece, Rotation)> + use<> {
        self.position.playable().flat_map(|piece| piece.rotations().map(move |turn| (piece, turn)))
    }

    /// The best candidate of one of the [sweeps](Self::sweeps).
    pub fn sweep_winner(&self, piece: Piece, rotation: Rotation) -> Option<usize> {
        self.ranking.iter().copied().find(|&at| {
            let placement = self.candidates[at].placement;
            (placement.piece(), placement.rotation()) == (piece, rotation)
        })
    }

    /// The candidate with this placement and spin.
    pub fn find_landing(&self, landing: Landing) -> Option<usize> {
        self.candidates.iter().position(|candidate| candidate.landing() == landing)
    }

    /// The first candidate with this placement.
    pub fn find(&self, placement: Placement) -> Option<usize> {
        self.candidates.iter().position(|candidate| candidate.placement == placement)
    }

    /// The board after a candidate is played and full rows are removed.
    pub fn board_after(&self, candidate: usize) -> Board {
        after(self.board(), self.candidates[candidate].placement)
    }

    /// How the bot rates candidate `a` against `b`. `Greater` is better.
    pub fn compare(&self, a: usize, b: usize) -> Ordering {
        self.candidates[a].standing.cmp(&self.candidates[b].standing)
    }

    /// Why the bot rates candidate `a` as it does against `b`.
    pub fn verdict(&self, a: usize, b: usize) -> Verdict {
        let (a, b) = (&self.candidates[a], &self.candidates[b]);
        match self.bot.method() {
            _ if a.standing == b.standing => Verdict::Tie,
            _ if a.plan.len() != b.plan.len() => {
                let shorter = if a.plan.len() < b.plan.len() { a } else { b };
                if shorter.tops_out { Verdict::TopsOut } else { Verdict::Pruned }
            }
            Method::Priorities(order) => {
                priority::first_difference(order.as_slice(), &a.outlook, &b.outlook)
                    .map_or(Verdict::Tie, |(priority, feature, _)| {
                        Verdict::Priority(priority, feature)
                    })
            }
            Method::Weights(weights) => {
                let gain =
                    |feature| weights.term(feature, &a.outlook) - weights.term(feature, &b.outlook);
                let term = |feature| Term { feature, advantage: shown(gain(feature)) };
                let mut terms: Vec<Term> =
                    weights.features().map(term).filter(|term| term.advantage != 0.0).collect();
                terms.sort_by(|a, b| b.advantage.total_cmp(&a.advantage));
                Verdict::Terms(terms)
            }
            Method::Attack(striker) => {
                let gain = |&aspect: &Aspect| Gain {
                    aspect,
                    advantage: striker.get(aspect) * f64::from(a.aspect(aspect) - b.aspect(aspect)),
                };
                let mut gains: Vec<Gain> =
                    Aspect::ALL.iter().map(gain).filter(|gain| gain.advantage != 0.0).collect();
                gains.sort_by(|a, b| b.advantage.total_cmp(&a.advantage));
                match a.future_score.and(b.future_score) {
                    _ if a.score != b.score && (a.standing > b.standing) == (a.score > b.score) => {
                        Verdict::Aspects(gains)
                    }
                    Some(_) => Verdict::Future(gains),
                    None => Verdict::Shortlist,
                }
            }
            Method::Outside => Verdict::Suggested,
            // The risks explain the order unless they run against it.
            Method::Risk(_)
                if (a.standing > b.standing) == (a.risk < b.risk) && a.risk != b.risk =>
            {
                Verdict::Risk
            }
            Method::Risk(_) => Verdict::Shortlist,
        }
    }
}
