//! The record of one choice: what was tried, what won, and why the rest lost.

use std::cmp::Ordering;

use balok_core::{Board, Piece, Placement, Rotation};

use crate::weights::shown;
use crate::{Bot, Feature, Features, Method, Priority, priority};

/// A bot's whole reasoning about one piece on one board.
///
/// Candidates are named by their index in [`candidates`](Self::candidates). Methods that take an
/// index panic if it is out of range.
#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    bot: Bot,
    board: Board,
    piece: Piece,
    candidates: Vec<Candidate>,
    ranking: Vec<usize>,
}

/// One placement that was tried.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Candidate {
    /// Where the piece comes to rest.
    pub placement: Placement,
    /// Every feature, whichever of them the bot uses.
    pub features: Features,
    /// The weighted sum, for a weighted bot.
    pub score: Option<f64>,
}

/// What separates two candidates.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Verdict {
    /// This priority is the first on which they differ, in this feature.
    Priority(Priority, Feature),
    /// Their weighted sums differ, by these terms: the most in favour of the first one first.
    Terms(Vec<Term>),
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

impl Decision {
    pub(crate) fn new(
        bot: Bot,
        board: &Board,
        piece: Piece,
        placements: impl Iterator<Item = Placement>,
    ) -> Self {
        let measured = placements.map(|placement| {
            let features = Features::measure(board, placement);
            let score = match bot.method() {
                Method::Weights(weights) => Some(shown(weights.score(&features))),
                Method::Priorities(_) => None,
            };
            Candidate { placement, features, score }
        });
        let candidates: Vec<Candidate> = measured.collect();
        let mut ranking: Vec<usize> = (0..candidates.len()).collect();
        let mut decision = Self { bot, board: *board, piece, candidates, ranking: Vec::new() };
        // The sort is stable, so among equals the first one tried stays first.
        ranking.sort_by(|&a, &b| decision.compare(b, a));
        decision.ranking = ranking;
        decision
    }

    /// The bot that decided.
    pub fn bot(&self) -> &Bot {
        &self.bot
    }

    /// The board before the move.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The piece to place.
    pub fn piece(&self) -> Piece {
        self.piece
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

    /// The best candidate of one rotation, if that rotation fits anywhere.
    pub fn rotation_winner(&self, rotation: Rotation) -> Option<usize> {
        self.ranking
            .iter()
            .copied()
            .find(|&at| self.candidates[at].placement.rotation() == rotation)
    }

    /// The candidate with this placement.
    pub fn find(&self, placement: Placement) -> Option<usize> {
        self.candidates.iter().position(|candidate| candidate.placement == placement)
    }

    /// The board after a candidate is played and full rows are removed.
    pub fn board_after(&self, candidate: usize) -> Board {
        let mut board = self.board;
        board.play(self.candidates[candidate].placement).expect("candidates are legal");
        board
    }

    /// How the bot rates candidate `a` against `b`. `Greater` is better.
    pub fn compare(&self, a: usize, b: usize) -> Ordering {
        let (a, b) = (&self.candidates[a].features, &self.candidates[b].features);
        match self.bot.method() {
            Method::Priorities(order) => priority::first_difference(order.as_slice(), a, b)
                .map_or(Ordering::Equal, |(_, _, order)| order),
            Method::Weights(weights) => weights.score(a).cmp(&weights.score(b)),
        }
    }

    /// Why the bot rates candidate `a` as it does against `b`.
    pub fn verdict(&self, a: usize, b: usize) -> Verdict {
        let (a, b) = (&self.candidates[a].features, &self.candidates[b].features);
        match self.bot.method() {
            Method::Priorities(order) => priority::first_difference(order.as_slice(), a, b)
                .map_or(Verdict::Tie, |(priority, feature, _)| {
                    Verdict::Priority(priority, feature)
                }),
            Method::Weights(weights) if weights.score(a) == weights.score(b) => Verdict::Tie,
            Method::Weights(weights) => {
                let term = |feature| Term {
                    feature,
                    advantage: shown(weights.term(feature, a) - weights.term(feature, b)),
                };
                let mut terms: Vec<Term> =
                    weights.features().map(term).filter(|term| term.advantage != 0.0).collect();
                terms.sort_by(|a, b| b.advantage.total_cmp(&a.advantage));
                Verdict::Terms(terms)
            }
        }
    }
}
