//! What a caller wants of a bot's thinking.

use balok_core::Landing;

use crate::search::LONGEST_PREVIEW;

/// How far and for how long a bot [thinks](crate::Bot::think). By default it goes by its own budget.
///
/// ```
/// use balok_bots::{Bot, Limits};
/// use balok_core::{Board, Piece, Position, Rules, Size};
///
/// let (rules, queue) = (Rules::classic(Size::MODERN), [Piece::S, Piece::Z, Piece::O]);
/// let position = Position::new(rules, &Board::empty(rules.size()), &queue);
/// let decision = Bot::default().think(&position, Limits::default().with_preview(1));
/// assert_eq!(decision.next(), [Piece::Z]);
/// ```
#[derive(Default)]
pub struct Limits<'a> {
    pub(crate) preview: usize,
    pub(crate) asked: Option<Landing>,
    pub(crate) sequel: Vec<Landing>,
    pub(crate) ignores_budget: bool,
    pub(crate) is_in_full: bool,
    pub(crate) is_in_bulk: bool,
    pub(crate) may_go_on: Option<&'a mut dyn FnMut() -> bool>,
}

impl<'a> Limits<'a> {
    /// Under classic rules, plan over so many next pieces of the queue, up to
    /// [`LONGEST_PREVIEW`]. Under others a bot sees the whole queue anyway.
    pub fn with_preview(self, pieces: usize) -> Self {
        Self { preview: pieces.min(LONGEST_PREVIEW), ..self }
    }

    /// Try every line of moves for up to three next pieces, which can take seconds. Otherwise only the
    /// best few lines are kept past the first next piece. This is for priorities, weights and formulas.
    pub fn in_full(self) -> Self {
        Self { is_in_full: true, ..self }
    }

    /// It is one of a great many moves that nobody reads, so a kernel may count its features.
    pub fn in_bulk(self) -> Self {
        Self { is_in_bulk: true, ..self }
    }

    /// Look at one move as closely as at the best, so that the two can be compared. It is left out
    /// if it is not legal.
    pub fn about(self, landing: Landing) -> Self {
        Self { asked: Some(landing), ..self }
    }

    /// Have a striker's plan for the move that it is asked [about](Self::about) go on with these moves,
    /// so that a player's own line can be compared with the best. They count as far as they are legal.
    pub fn followed_by(self, sequel: &[Landing]) -> Self {
        Self { sequel: sequel.into(), ..self }
    }

    /// End a search early once this says no. It is asked many times a millisecond.
    pub fn only_while<'b>(self, may_go_on: &'b mut dyn FnMut() -> bool) -> Limits<'b> {
        let Self { preview, asked, sequel, ignores_budget, is_in_full, is_in_bulk, .. } = self;
        Limits {
            preview,
            asked,
            sequel,
            ignores_budget,
            is_in_full,
            is_in_bulk,
            may_go_on: Some(may_go_on),
        }
    }

    /// Search for as long as this says yes, whatever the bot's budget. It may finish sooner.
    pub fn for_as_long_as(self, may_go_on: &'a mut dyn FnMut() -> bool) -> Self {
        Self { ignores_budget: true, ..self.only_while(may_go_on) }
    }
}
