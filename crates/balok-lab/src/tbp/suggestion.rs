//! Which of the moves that a program suggests is played.

use balok_core::{Landing, Message, PlayError, Position};
use serde_json::Value;

use super::message::{FromBot, Move};
use crate::program::lines::excerpt;

/// No position has more moves than this, under all the names that the protocol has for them.
const MOST_READ: usize = 1000;

/// The legal moves of a suggestion, best first.
pub(super) struct Accepted {
    pub(super) landings: Vec<Landing>,
    /// The first, as the program wrote it. The same cells have several names, and some programs
    /// know their own move only by the name that they gave it. It is `None` if the move has
    /// another spin than the program thinks.
    pub(super) own_words: Option<Value>,
}

/// Passes over the moves that are illegal or cannot be read. If that leaves none, the error says
/// what is wrong with the first. There must be at least one.
pub(super) fn accept(moves: &[Value], position: &Position) -> Result<Accepted, Message> {
    // A move that tops out is no foul.
    let legal = position.landings();
    let (mut landings, mut own_words) = (Vec::new(), None);
    for words in moves.iter().take(MOST_READ) {
        let Some(said) = Move::read(words).ok().and_then(|it| it.landing(position.rules())) else {
            continue;
        };
        if let Some(landing) = meant(said, &legal, position).filter(|it| !landings.contains(it)) {
            if landings.is_empty() && landing == said {
                own_words = Some(words.clone());
            }
            landings.push(landing);
        }
    }
    match landings.is_empty() {
        false => Ok(Accepted { landings, own_words }),
        true => Err(fault(&moves[0], position, &legal)),
    }
}

/// Most programs know only the spins of modern rules. Under others, the cells are what counts.
fn meant(said: Landing, legal: &[Landing], position: &Position) -> Option<Landing> {
    let is_lenient = position.rules().counts_runs();
    let same_cells =
        legal.iter().filter(|it| **it == said || (is_lenient && it.placement == said.placement));
    same_cells.max_by_key(|it| (**it == said, it.spin)).copied()
}

fn fault(words: &Value, position: &Position, legal: &[Landing]) -> Message {
    let shown = excerpt(&words.to_string(), 200);
    let landing = match Move::read(words) {
        Ok(read) => read.landing(position.rules()),
        Err(cause) => {
            let fault = Message::new("tbp-malformed-move", "its move {move} is malformed: {cause}");
            return fault.with("move", shown).with("cause", excerpt(&cause, 200));
        }
    };
    let cause = match landing.map(|landing| (landing, { *position }.play(landing))) {
        None | Some((_, Err(PlayError::ThroughWall | PlayError::AboveTop))) => {
            Message::new("tbp-outside", "the piece is outside the board")
        }
        Some((_, Err(PlayError::Overlap))) => {
            Message::new("tbp-overlap", "the piece overlaps the stack")
        }
        Some((_, Err(PlayError::Floating))) => {
            Message::new("tbp-floating", "the piece rests on nothing")
        }
        Some((_, Err(PlayError::NotAtHand))) => Message::new(
            "tbp-not-at-hand",
            "that piece is neither in play nor to be had by holding",
        ),
        Some((own, _)) if legal.iter().any(|other| other.placement == own.placement) => {
            Message::new("tbp-wrong-spin", "the piece cannot get there with that spin")
        }
        Some(_) => Message::new("tbp-out-of-reach", "no keys take the piece there"),
    };
    let fault = Message::new("tbp-illegal", "it suggested an illegal move, {move}: {cause}");
    fault.with("move", shown).with_message("cause", cause)
}

/// The legal moves in a line that a bot wrote, or why it has none.
pub fn read_suggestion(line: &str, position: &Position) -> Result<Vec<Landing>, String> {
    match serde_json::from_str(line).map_err(|cause| cause.to_string())? {
        FromBot::Suggestion { moves, .. } if !moves.is_empty() => {
            Ok(accept(&moves, position).map_err(|cause| cause.to_string())?.landings)
        }
        _ => Err("it suggests no move".into()),
    }
}
