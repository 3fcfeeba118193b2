//! The one account of what follows a move. Words, boards, figures and fumens all take it from here,
//! so that none of them promises a perfect clear that another does not show.

use balok_bots::Decision;
use balok_core::PerfectClear;

use super::plan::{Author, Plan};

/// What follows a bot's move, and what becomes of a perfect clear.
///
/// ```
/// use balok_bots::{Bot, Limits};
/// use balok_coach::{PerfectClearFate, Plans};
/// use balok_core::{Piece, Position, Rules, read_board};
///
/// let board = read_board("######....\n######....", None)?.board;
/// let position = Position::new(Rules::VERSUS, &board, &[Piece::O, Piece::O]);
/// let decision = Bot::usual(Rules::VERSUS).think(&position, Limits::default());
/// let plans = Plans::of(&decision).expect("an O fits");
/// assert_eq!(plans.fate, PerfectClearFate::Made);
/// assert!(plans.own.step(1).clear.perfect);
/// # Ok::<(), balok_core::TextError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plans {
    /// The move and the bot's plan. Where that leads to a perfect clear, it ends on the empty board.
    pub own: Plan,
    /// What that does about a perfect clear.
    pub fate: PerfectClearFate,
}

/// Whether the known pieces make a perfect clear, and whether a plan takes it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PerfectClearFate {
    /// It is nothing special under these rules.
    NotSought,
    /// The known pieces make none.
    Impossible,
    /// The search reached its limit.
    Unknown,
    /// They make one, but the garbage on its way could rise first.
    Spoiled,
    /// The plan makes one.
    Made,
    /// The plan goes another way. This is the quickest one.
    PassedOver(Box<Plan>),
}

impl Plans {
    /// Those of the bot's choice, if it has one.
    pub fn of(decision: &Decision) -> Option<Self> {
        let mut plans =
            Self::along(Plan::of_candidate(Author::Coach, decision, decision.choice()?)?);
        if plans.fate == PerfectClearFate::Made {
            plans.own = plans.own.up_to_perfect_clear()?;
        }
        Some(plans)
    }

    /// A plan is kept whole here, since a verdict may compare all that two plans send.
    pub(super) fn along(own: Plan) -> Self {
        let start = *own.start();
        let unchanged = |fate| Self { own: own.clone(), fate };
        if !start.rules().has_chains() {
            return unchanged(PerfectClearFate::NotSought);
        }
        if own.up_to_perfect_clear().is_some_and(|it| !it.lets_garbage_in()) {
            return unchanged(PerfectClearFate::Made);
        }
        let moves = match start.perfect_clear() {
            PerfectClear::Found(moves) => moves,
            PerfectClear::Impossible => return unchanged(PerfectClearFate::Impossible),
            _ => return unchanged(PerfectClearFate::Unknown),
        };
        if let Some(own) = carried_on(&own) {
            return Self { own, fate: PerfectClearFate::Made };
        }
        match Plan::of_moves(Author::PerfectClear, &start, moves).filter(|it| !it.lets_garbage_in())
        {
            Some(quickest) => unchanged(PerfectClearFate::PassedOver(Box::new(quickest))),
            None => unchanged(PerfectClearFate::Spoiled),
        }
    }

    /// Whether the known pieces make a perfect clear. Of several, it is the one that is spoken of.
    pub fn perfect_clear_of(decision: &Decision) -> PerfectClear {
        let plans = Self::of(decision);
        match plans.as_ref().and_then(Self::perfect_clear) {
            Some(told) => PerfectClear::Found(told.steps().iter().map(|it| it.landing).collect()),
            None => decision.position().perfect_clear(),
        }
    }

    /// The perfect clear that the bot's own plan does not take.
    pub fn passed_over(&self) -> Option<&Plan> {
        match &self.fate {
            PerfectClearFate::PassedOver(plan) => Some(plan),
            _ => None,
        }
    }

    /// The perfect clear that is spoken of, whether it is made or passed over.
    pub fn perfect_clear(&self) -> Option<&Plan> {
        self.passed_over().or((self.fate == PerfectClearFate::Made).then_some(&self.own))
    }
}

/// A bot may plan fewer moves than there are known pieces. This is its plan with the moves after it
/// that empty the board, if there are such.
fn carried_on(plan: &Plan) -> Option<Plan> {
    if plan.pieces_to_goal().is_some() {
        return None;
    }
    let PerfectClear::Found(rest) = plan.end().perfect_clear() else { return None };
    let moves = plan.steps().iter().map(|step| step.landing).chain(rest);
    Plan::of_moves(plan.author(), plan.start(), moves).filter(|it| !it.lets_garbage_in())
}
