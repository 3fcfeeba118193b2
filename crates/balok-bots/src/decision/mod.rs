//! The record of one choice: what was tried, what won, and why the rest lost.

mod comparing;
mod making;
mod player;

use balok_core::{Board, Landing, Piece, Placement, Position, Rotation, Size};

pub use self::player::{NoMove, Player};
use crate::bot::Bot;
use crate::candidate::Candidate;
use crate::greedy::after;
use crate::search::tries;

/// A bot's whole reasoning about one piece on one board.
///
/// Candidates are named by their index in [`candidates`](Self::candidates). Methods that take an
/// index panic if it is out of range.
///
/// ```
/// use balok_bots::Bot;
/// use balok_core::{Piece, read_board};
///
/// let board = read_board("##..######", None)?.board;
/// let decision = Bot::built_in("dellacherie")?.decide(&board, Piece::O);
/// let (best, second) = (decision.choice().unwrap(), decision.runner_up().unwrap());
/// assert_eq!(decision.candidates()[best].placement.column(), 2);
/// for share in decision.shares(best, second) {
///     println!("{}: {:+}", share.criterion.name(), share.advantage);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    bot: Bot,
    position: Position,
    nodes: u64,
    pub(crate) tried_later: u64,
    remark: Option<String>,
    next: Vec<Piece>,
    has_tried_every_line: bool,
    candidates: Vec<Candidate>,
    ranking: Vec<usize>,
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

    /// All its trials: the [nodes](Self::nodes), the straight drops that did not fit, and the placements
    /// of later pieces. It is 0 for a program outside, which does not say.
    pub fn placements_tried(&self) -> u64 {
        if !self.shows_its_search() {
            return 0;
        }
        let misfits = self.position.rules().drops_only().then(|| {
            let fits = self.board().placements(self.piece()).count() as u64;
            tries::to_sweep(&[self.piece()], self.size().width()) - fits
        });
        self.nodes + self.tried_later + misfits.unwrap_or(0)
    }

    /// Whether the candidates are all that the bot tried. A program outside only names its moves.
    pub fn shows_its_search(&self) -> bool {
        self.remark.is_none()
    }

    /// What the bot itself said of its move, if it speaks for itself as a program outside does.
    pub fn remark(&self) -> Option<&str> {
        self.remark.as_deref()
    }

    /// The next pieces that the bot was shown.
    pub fn next(&self) -> &[Piece] {
        &self.next
    }

    /// Whether each plan is the bot's best through the next pieces, and not just the best that it found.
    pub fn has_tried_every_line(&self) -> bool {
        self.has_tried_every_line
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

    /// Whether even its choice tops out within the pieces in view, in every plan that was tried.
    pub fn is_hopeless(&self) -> bool {
        self.choice().is_some_and(|choice| self.candidates[choice].tops_out)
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

    /// The candidate that puts this one out: the winner of its sweep or, for that winner, the choice.
    /// It is `None` for the choice.
    pub fn beaten_by(&self, candidate: usize) -> Option<usize> {
        let placement = self.candidates[candidate].placement;
        let winner = self.sweep_winner(placement.piece(), placement.rotation());
        [winner, self.choice()].into_iter().flatten().find(|&rival| rival != candidate)
    }

    /// The candidate with this placement and spin.
    pub fn find_landing(&self, landing: Landing) -> Option<usize> {
        self.candidates.iter().position(|candidate| candidate.landing() == landing)
    }

    /// The first candidate with this placement.
    pub fn find(&self, placement: Placement) -> Option<usize> {
        self.candidates.iter().position(|candidate| candidate.placement == placement)
    }

    /// The name and the value of each feature that the bot's file defines, for a candidate's own move.
    pub fn own_features(&self, candidate: usize) -> Vec<(&str, f64)> {
        let names = self.bot.evaluator().into_iter().flat_map(|it| it.formulas());
        let values = &self.candidates[candidate].own_features;
        names.zip(values).map(|((name, _), &value)| (name, value)).collect()
    }

    /// The board after a candidate is played and full rows are removed.
    pub fn board_after(&self, candidate: usize) -> Board {
        after(self.board(), self.candidates[candidate].placement)
    }
}
