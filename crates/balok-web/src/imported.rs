//! The games in a TETR.IO file, as the page lists them.

use balok_core::{Replay, ReplayError, TetrioFile, TetrioGame};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::{Result, send};
use crate::words::Words;

/// One player's game in one round.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ListedGame {
    /// From 1.
    round: usize,
    player: String,
    has_won: bool,
    /// Milliseconds.
    time: f64,
    pieces: f64,
    lines: f64,
    attack: f64,
    /// The game as a replay of Balok's own. It is empty if there is a fault.
    replay: String,
    /// Why it cannot be reviewed, or nothing.
    fault: String,
}

impl ListedGame {
    fn of(round: usize, game: &TetrioGame) -> Self {
        let (words, totals) = (Words::now(), game.totals());
        let (replay, fault) = match game.replay() {
            Err(cause) => (String::new(), words.narrator.translate(cause)),
            Ok(replay) if replay.moves().is_empty() => {
                (String::new(), words.say("problem-no-moves", &[]))
            }
            Ok(replay) => (replay.to_json(), String::new()),
        };
        Self {
            round,
            player: game.player().into(),
            has_won: game.has_won(),
            time: game.time() as f64,
            pieces: totals.pieces as f64,
            lines: totals.lines as f64,
            attack: totals.attack.unwrap_or(0) as f64,
            replay,
            fault,
        }
    }
}

/// The contents say whose file it is. Its name only chooses the words for one that is nobody's.
fn is_tetrios(text: &str, name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let (looks_so, is_named_so) =
        (TetrioFile::is_one(text), name.ends_with(".ttrm") || name.ends_with(".ttr"));
    (looks_so || is_named_so)
        && Replay::from_json(text).is_err_and(|cause| looks_so || cause == ReplayError::Foreign)
}

fn list(file: &str, name: &str) -> Result<Vec<ListedGame>> {
    let mut listed = Vec::new();
    if is_tetrios(file, name) {
        for (round, games) in (1..).zip(TetrioFile::read(file)?.rounds()) {
            listed.extend(games.iter().map(|game| ListedGame::of(round, game)));
        }
    }
    Ok(listed)
}

/// The games of a TETR.IO file, round by round. Any other file has none.
#[wasm_bindgen(js_name = listGames)]
pub fn list_games(file: &str, name: &str) -> Result<Vec<Ts<ListedGame>>> {
    list(file, name)?.iter().map(send).collect()
}

/// The most bytes in a replay of either kind, as in the terminal.
#[wasm_bindgen(js_name = replayLimit)]
pub fn replay_limit() -> usize {
    TetrioFile::LIMIT
}

#[cfg(test)]
mod tests {
    use balok_core::{Board, Rules, Size};

    use super::*;

    #[test]
    fn the_contents_say_whose_file_it_is() {
        let own = Replay::new(Rules::TETRIO, &Board::empty(Size::MODERN), 7).to_json();
        assert!(list(&own, "own.ttrm").unwrap().is_empty());
        assert!(list("a letter", "letter.txt").unwrap().is_empty());
        let problem = |text: &str, name| list(text, name).unwrap_err().0;
        assert!(problem("a letter", "LETTER.TTR").contains("not a TETR.IO replay"));
        assert!(problem(r#"{"users": [{"#, "match.json").contains("cut short"));
    }
}
