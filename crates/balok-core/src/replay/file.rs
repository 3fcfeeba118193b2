//! Replays as JSON files.

use serde::{Deserialize, Serialize};

use super::{Pieces, Replay};
use crate::{Board, Game, Input, Randomizer, Rules, Size, read_board};

const FORMAT: &str = "balok-replay";
const VERSION: u64 = 1;

/// Longer than any game, and short enough that no sum of times overflows.
const LONGEST: u64 = 1 << 48;

const LETTERS: [(Input, char); 5] = [
    (Input::Left, 'L'),
    (Input::Right, 'R'),
    (Input::Down, 'D'),
    (Input::Turn, 'T'),
    (Input::Drop, 'X'),
];

/// Why some text is not a replay that this release can play.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// It is some other kind of file.
    #[error("this is not a Balok replay")]
    Foreign,
    /// A later release wrote it, in this version of the format.
    #[error(
        "this replay has version {0}, and this Balok reads version {VERSION}; it needs a newer Balok"
    )]
    Newer(u64),
    /// It was played by rules of this name, which this release does not have.
    #[error("this replay has the rules {0:?}, which may need a newer Balok")]
    UnknownRules(String),
    /// It is a replay, with this fault.
    #[error("this replay is damaged: {0}")]
    Damaged(String),
}

#[derive(Deserialize)]
struct Header {
    format: Option<String>,
    version: Option<u64>,
}

/// The names of the fields are the keys of the stored format.
#[derive(Deserialize, Serialize)]
struct ReplayFile {
    format: String,
    version: u64,
    rules: String,
    size: String,
    row_ms: u64,
    /// As text, since JavaScript's numbers cannot hold every seed.
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    generator: Option<[u8; 32]>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    board: Vec<String>,
    assisted: bool,
    /// The milliseconds since the input before, then a letter: `420L 90L 300X`.
    inputs: String,
    result: Tally,
}

/// How the game ended. It is checked against the game as it is played again.
#[derive(Deserialize, PartialEq, Serialize)]
struct Tally {
    ms: u64,
    pieces: u64,
    lines: u64,
    score: u64,
    topped_out: bool,
    board: Vec<String>,
}

impl Tally {
    fn of(game: &Game) -> Self {
        let (pieces, lines, score) = (game.pieces(), game.lines(), game.score());
        Self {
            ms: game.time(),
            pieces,
            lines,
            score,
            topped_out: game.is_over(),
            board: stack(game.board()),
        }
    }
}

fn stack(board: &Board) -> Vec<String> {
    board.rows().skip(board.size().height() - board.stack_height()).collect()
}

fn damaged(cause: impl ToString) -> ReplayError {
    ReplayError::Damaged(cause.to_string())
}

impl Replay {
    /// Writes the game so far.
    pub fn to_json(&self) -> String {
        let mut before = 0;
        let token = |&(time, input): &(u64, Input)| {
            let letter =
                LETTERS.iter().find(|&&(known, _)| known == input).map(|&(_, letter)| letter);
            format!(
                "{}{}",
                time - std::mem::replace(&mut before, time),
                letter.expect("every input has a letter")
            )
        };
        let rules = self.game.rules();
        let file = ReplayFile {
            format: FORMAT.into(),
            version: VERSION,
            rules: rules.name().into(),
            size: rules.size().to_string(),
            row_ms: rules.row_time(),
            seed: self.seed().map(|seed| seed.to_string()),
            generator: self.seed().is_none().then(|| self.start.upcoming().state()),
            board: stack(self.start.board()),
            assisted: self.assisted,
            inputs: self.inputs.iter().map(token).collect::<Vec<_>>().join(" "),
            result: Tally::of(&self.game),
        };
        serde_json::to_string(&file).expect("a replay is plain data") + "\n"
    }

    /// Reads a replay and plays it through, which must end as the file says.
    pub fn from_json(text: &str) -> Result<Self, ReplayError> {
        let header: Header = match serde_json::from_str(text) {
            Ok(header) => header,
            Err(cause) if text.contains(FORMAT) => return Err(damaged(cause)),
            Err(_) => return Err(ReplayError::Foreign),
        };
        match (header.format.as_deref(), header.version) {
            (Some(FORMAT), Some(VERSION)) => {}
            (Some(FORMAT), Some(version)) if version > VERSION => {
                return Err(ReplayError::Newer(version));
            }
            (Some(FORMAT), _) => return Err(damaged("it has no valid version")),
            _ => return Err(ReplayError::Foreign),
        }
        let file: ReplayFile = serde_json::from_str(text).map_err(damaged)?;
        let mut replay = file.beginning()?;
        let mut time: u64 = 0;
        for token in file.inputs.split_whitespace() {
            let (wait, input) =
                parse_input(token).ok_or_else(|| damaged(format!("{token:?} is not an input")))?;
            time = time.saturating_add(wait).min(LONGEST);
            replay.advance_to(time);
            replay.input(input);
        }
        replay.advance_to(file.result.ms.min(LONGEST));
        if Tally::of(&replay.game) != file.result {
            return Err(damaged("its inputs do not lead to the result that it records"));
        }
        replay.assisted = file.assisted;
        Ok(replay)
    }
}

fn parse_input(token: &str) -> Option<(u64, Input)> {
    LETTERS
        .iter()
        .find_map(|&(input, letter)| Some((token.strip_suffix(letter)?.parse().ok()?, input)))
}

impl ReplayFile {
    fn beginning(&self) -> Result<Replay, ReplayError> {
        let size: Size = self.size.parse().map_err(damaged)?;
        let rules =
            Rules::classic(size).with_speed(1000.0 / self.row_ms as f64).map_err(damaged)?;
        if self.rules != rules.name() {
            return Err(ReplayError::UnknownRules(self.rules.clone()));
        }
        let board = match self.board.is_empty() {
            true => Board::empty(size),
            false => read_board(&self.board.join("\n"), Some(size)).map_err(damaged)?.board,
        };
        let pieces = match (&self.seed, self.generator) {
            (Some(seed), None) => {
                Pieces::Seeded(seed.parse().map_err(|_| damaged("its seed is not a number"))?)
            }
            (None, Some(state)) => Pieces::Resumed(Randomizer::from_state(state)),
            _ => return Err(damaged("it needs either a seed or a generator")),
        };
        Ok(Replay::starting(rules, &board, pieces))
    }
}
