//! "Why not here?"

use balok_bots::{Decision, Limits};
use balok_core::{Message, Placement, Rotation};

use crate::Narrator;

/// A reader's question about another place for the piece in play, with its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WhyNot {
    /// The rotation as it was asked.
    pub rotation: Rotation,
    /// The piece's leftmost column.
    pub column: usize,
    /// The decision's best candidate there, or `None` if the piece does not fit.
    pub candidate: Option<usize>,
    /// The answer, in sentences.
    pub answer: String,
}

impl Narrator {
    /// Answers for the best move of the piece in play at a rotation and column.
    ///
    /// The decision may change: a striker first searches that move as closely as its own, and a program's
    /// decision gets it as a candidate. It is an error if the piece would stick through the wall.
    pub fn why_not(
        &self,
        decision: &mut Decision,
        rotation: Rotation,
        column: usize,
    ) -> Result<WhyNot, Message> {
        let piece = decision.piece();
        let last = decision.size().width() - piece.shape(rotation).width();
        if column > last {
            let message = Message::new(
                "at-through-wall",
                "in rotation {rotation} the {piece} has its leftmost cell in columns 0 to {last}, not {column}",
            );
            let message = message.with("rotation", rotation).with("piece", piece);
            return Err(message.with("last", last).with("column", column));
        }
        let tried = Rotation::new(rotation.turns() % piece.rotations().len());
        let candidate = look_closely(decision, |it| {
            (it.piece(), it.rotation(), it.column()) == (piece, tried, column)
        });
        let mut answer = match candidate.zip(decision.choice()) {
            None => self.say("asked-does-not-fit", &[]),
            Some((asked, choice)) if asked == choice => {
                format!("{} {}", self.say("asked-is-the-choice", &[]), self.reason(decision))
            }
            Some((asked, choice)) => self.comparison(decision, choice, asked),
        };
        if candidate.is_some() && tried != rotation {
            let same = self.say("asked-same-shape", &[("asked", &rotation), ("tried", &tried)]);
            answer = format!("{same} {answer}");
        }
        Ok(WhyNot { rotation, column, candidate, answer })
    }
}

/// The best candidate at a place, once the decision knows as much of it as of its choice.
fn look_closely(decision: &mut Decision, is_there: impl Fn(Placement) -> bool) -> Option<usize> {
    if let Some(&landing) = decision.position().moves().iter().find(|it| is_there(it.placement)) {
        *decision = decision.clone().with_candidate(landing);
    }
    let mut ranking = decision.ranking().iter().copied();
    let candidate = ranking.find(|&at| is_there(decision.candidates()[at].placement))?;
    if decision.bot().method().has_a_budget() {
        let landing = decision.candidates()[candidate].landing();
        *decision = decision.bot().think(decision.position(), Limits::default().about(landing));
    }
    Some(candidate)
}
