//! "Why not here?"

use std::str::FromStr;

use anyhow::Result;
use balok_bots::Decision;
use balok_core::{Message, Placement, Rotation};

use crate::failure::refusal;
use crate::words::{Words, say};

#[derive(Clone, Copy, Debug)]
pub(super) struct Spot {
    pub(super) rotation: Rotation,
    pub(super) column: usize,
}

pub(super) struct Asked {
    pub(super) spot: Spot,
    /// `None` if the piece does not fit there.
    pub(super) candidate: Option<usize>,
    pub(super) answer: String,
}

impl FromStr for Spot {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers = text.split(',').map(|part| part.trim().parse::<usize>().ok());
        match numbers.collect::<Option<Vec<_>>>().as_deref() {
            Some(&[turns @ 0..4, column]) => Ok(Self { rotation: Rotation::new(turns), column }),
            _ => Err("expected a rotation from 0 to 3 and a column from 0, such as 1,7"),
        }
    }
}

/// Answers for the best move of the piece in play at a spot. A striker first searches that move as
/// closely as its own.
pub(super) fn ask(decision: &mut Decision, spot: Spot, words: &Words) -> Result<Asked> {
    let piece = decision.piece();
    let last_column = decision.size().width() - piece.shape(spot.rotation).width();
    if spot.column > last_column {
        return Err(refusal(Message::new("at-through-wall", "--at: in rotation {rotation} the {piece} has its leftmost cell in columns 0 to {last}, not {column}").with("rotation", spot.rotation).with("piece", piece).with("last", last_column).with("column", spot.column)));
    }
    let tried = Rotation::new(spot.rotation.turns() % piece.rotations().len());
    let is_there =
        |it: Placement| (it.piece(), it.rotation(), it.column()) == (piece, tried, spot.column);
    // A program names only its own move.
    let moves = decision.position().moves();
    if let Some(&landing) = moves.iter().find(|it| is_there(it.placement)) {
        *decision = decision.clone().with_candidate(landing);
    }
    let mut ranking = decision.ranking().iter().copied();
    let candidate = ranking.find(|&at| is_there(decision.candidates()[at].placement));
    if let Some(at) = candidate.filter(|_| decision.bot().nodes().is_some()) {
        *decision =
            decision.bot().decide_about(decision.position(), decision.candidates()[at].landing());
    }
    let mut answer = match candidate.zip(decision.choice()) {
        None => say!(words, "explain-does-not-fit"),
        Some((asked, choice)) if asked == choice => {
            format!("{} {}", say!(words, "explain-is-the-choice"), words.narrator.reason(decision))
        }
        Some((asked, choice)) => words.narrator.comparison(decision, choice, asked),
    };
    if candidate.is_some() && tried != spot.rotation {
        let same = say!(words, "explain-same-shape", asked = spot.rotation, tried = tried);
        answer = format!("{same} {answer}");
    }
    Ok(Asked { spot, candidate, answer })
}
