//! Replays as JSON files.

use serde::{Deserialize, Serialize};

use super::events::LONGEST;
use super::{Event, Pieces, Replay};
use crate::formats::Header;
use crate::{
    Board, Dealing, Game, Mode, Piece, Position, Randomizer, Rules, Size, Streak, read_board,
    read_pieces,
};

const FORMAT: &str = "balok-replay";

/// Version 2 adds modern rules and given pieces. Version 3 adds finesse, long digs and TETR.IO's games.
/// Version 4 has TETR.IO's own points, and classic rules that deal in other ways.
/// A game is written in the first version that can hold it.
const VERSION: u64 = 4;

/// Why some text is not a replay that this release can play.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// It is some other kind of file.
    #[error("this is not a Balok replay")]
    Foreign,
    /// A later release wrote it, in this version of the format.
    #[error(
        "this replay has version {0}, and this Balok reads up to version {VERSION}; it needs a newer Balok"
    )]
    Newer(u64),
    /// It was played by rules of this name, which this release does not have.
    #[error("this replay has the rules {0:?}, which may need a newer Balok")]
    UnknownRules(String),
    /// It is a replay, with this fault.
    #[error("this replay is damaged: {0}")]
    Damaged(String),
}

/// The names of the fields are the keys of the stored format.
#[derive(Deserialize, Serialize)]
struct ReplayFile {
    format: String,
    version: u64,
    rules: String,
    size: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    row_ms: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    modern: Option<Modern>,
    /// As text, since JavaScript's numbers cannot hold every seed.
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    generator: Option<[u8; 32]>,
    /// The state of TETR.IO's generator, in place of those two.
    #[serde(skip_serializing_if = "Option::is_none")]
    tetrio_seed: Option<u64>,
    /// Whether pieces fall and lock only as the inputs say, until a player takes over.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    imported: bool,
    /// Whether the generator shuffles bags, where the rules would have it otherwise.
    #[serde(skip_serializing_if = "Option::is_none")]
    bag: Option<bool>,
    /// The pieces that come before those of the seed or generator.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    queue: String,
    /// The pieces that the generator has dealt already.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    dealt: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    board: Vec<String>,
    assisted: bool,
    /// The milliseconds since the input before, then the text of an [`Event`]: `420L 90L 300X`.
    inputs: String,
    result: Totals,
}

#[derive(Deserialize, Serialize)]
struct Modern {
    mode: String,
    level: usize,
    hold: Option<char>,
    back_to_back: bool,
    combo: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    chain: Option<u8>,
}

/// How the game ended. It is checked against the game as it is played again.
#[derive(Deserialize, PartialEq, Serialize)]
struct Totals {
    ms: u64,
    pieces: u64,
    lines: u64,
    score: u64,
    topped_out: bool,
    board: Vec<String>,
}

impl Totals {
    fn of(game: &Game) -> Self {
        let (pieces, lines, score) = (game.pieces(), game.lines(), game.score());
        Self {
            ms: game.time(),
            pieces,
            lines,
            score,
            topped_out: game.is_topped_out(),
            board: game.board().stack_rows(),
        }
    }
}

fn damaged(cause: impl ToString) -> ReplayError {
    ReplayError::Damaged(cause.to_string())
}

impl Replay {
    /// Writes the game so far.
    pub fn to_json(&self) -> String {
        let mut before = 0;
        let token = |&(time, event): &(u64, Event)| {
            let wait = time - std::mem::replace(&mut before, time);
            format!("{wait}{}", event.text(time))
        };
        let (rules, origin) = (self.game.rules(), &self.origin);
        let resumed = if let Pieces::Resumed(pieces) = &self.pieces { Some(pieces) } else { None };
        let modern = rules.mode().map(|mode| Modern {
            mode: mode.name().into(),
            level: self.start.level(),
            hold: origin.hold().map(Piece::letter),
            back_to_back: origin.streak().back_to_back,
            combo: origin.streak().combo,
            chain: rules.counts_runs().then_some(origin.streak().chain),
        });
        let (queue, dealt) = (
            Piece::letters(origin.queue()),
            Piece::letters(&resumed.map_or(Vec::new(), Randomizer::dealt)),
        );
        let bag = resumed.map(Randomizer::has_bag).filter(|&it| it != rules.dealing().has_bag());
        let is_plain = modern.is_none() && bag.is_none() && queue.is_empty() && dealt.is_empty();
        let foreign = resumed.and_then(|pieces| pieces.foreign);
        let deals_otherwise = rules.drops_only() && rules.dealing() != Dealing::UNIFORM;
        let version = if rules.counts_runs() || deals_otherwise {
            4
        } else if foreign.is_some() || rules.long_dig.is_some() {
            3
        } else if is_plain {
            1
        } else {
            2
        };
        let file = ReplayFile {
            format: FORMAT.into(),
            version: self.inputs.iter().map(|(_, event)| event.version()).fold(version, u64::max),
            rules: rules.rule_set().to_string(),
            size: rules.size().to_string(),
            row_ms: modern.is_none().then(|| rules.row_time(0, 0) / 1000),
            modern,
            seed: self.seed().map(|seed| seed.to_string()),
            generator: resumed.filter(|_| foreign.is_none()).map(Randomizer::state),
            tetrio_seed: foreign.map(|it| it.state()),
            imported: self.is_imported(),
            bag,
            queue,
            dealt,
            board: origin.board().stack_rows(),
            assisted: self.assisted,
            inputs: self.inputs.iter().map(token).collect::<Vec<_>>().join(" "),
            result: Totals::of(&self.game),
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
            (Some(FORMAT), Some(1..=VERSION)) => {}
            (Some(FORMAT), Some(version)) if version > VERSION => {
                return Err(ReplayError::Newer(version));
            }
            (Some(FORMAT), _) => return Err(damaged("it has no valid version")),
            _ => return Err(ReplayError::Foreign),
        }
        let file: ReplayFile = serde_json::from_str(text).map_err(damaged)?;
        let rules = file.rules()?;
        match file.played(rules) {
            // In version 3, TETR.IO's rules had the points of modern ones. A game that those made a
            // difference to keeps them, and with them its score.
            Err(_) if file.version == 3 && rules.counts_runs() => {
                file.played(rules.with_setting("points", "modern").map_err(damaged)?)
            }
            played => played,
        }
    }
}

impl ReplayFile {
    fn played(&self, rules: Rules) -> Result<Replay, ReplayError> {
        let mut replay = self.beginning(rules)?;
        let mut time: u64 = 0;
        for token in self.inputs.split_whitespace() {
            let event;
            (time, event) = Event::parse(token, time)
                .ok_or_else(|| damaged(format!("{token:?} is not an input")))?;
            replay.apply(time, event);
        }
        replay.advance_to(self.result.ms.min(LONGEST));
        if Totals::of(&replay.game) != self.result {
            return Err(damaged("its inputs do not lead to the result that it records"));
        }
        replay.assisted = self.assisted;
        Ok(replay)
    }

    fn rules(&self) -> Result<Rules, ReplayError> {
        let size: Size = self.size.parse().map_err(damaged)?;
        let unknown = ReplayError::UnknownRules;
        let rules = self.rules.parse::<Rules>().map_err(|_| unknown(self.rules.clone()))?;
        let (name, rules) = (rules.name(), rules.with_size(size).map_err(damaged)?);
        match (rules.has_levels(), self.row_ms, &self.modern) {
            (false, Some(row_ms), None) => {
                rules.with_speed(1000.0 / row_ms as f64).map_err(damaged)
            }
            (true, None, Some(Modern { mode, level, .. })) => {
                let mode =
                    Mode::from_name(mode).ok_or_else(|| unknown(format!("{name} {mode}")))?;
                rules.with_mode(mode).with_level(*level).map_err(damaged)
            }
            (false, ..) => Err(damaged(format!("{name} rules need `row_ms`, and no `modern`"))),
            (true, ..) => Err(damaged(format!("{name} rules need `modern`, and no `row_ms`"))),
        }
    }

    fn beginning(&self, rules: Rules) -> Result<Replay, ReplayError> {
        let board = match self.board.is_empty() {
            true => Board::empty(rules.field()),
            false => {
                read_board(&self.board.join("\n"), Some(rules.field())).map_err(damaged)?.board
            }
        };
        let mut origin = Position::new(rules, &board, &read_pieces(&self.queue).map_err(damaged)?);
        if let Some(Modern { hold, back_to_back, combo, chain, .. }) = self.modern {
            let piece = |letter| {
                Piece::from_letter(letter).ok_or_else(|| damaged("its hold is not a piece"))
            };
            origin = origin
                .with_hold(hold.map(piece).transpose()?)
                .with_streak(Streak::new(back_to_back, combo).with_chain(chain.unwrap_or(0)));
        }
        let resumed = |pieces: Randomizer| {
            Ok(Pieces::Resumed(pieces.after(&read_pieces(&self.dealt).map_err(damaged)?)))
        };
        let pieces = match (&self.seed, self.generator, self.tetrio_seed) {
            (Some(seed), None, None) => {
                Pieces::Seeded(seed.parse().map_err(|_| damaged("its seed is not a number"))?)
            }
            (None, Some(state), None) => {
                let mut dealing = rules.dealing();
                dealing.has_bag = self.bag.unwrap_or(dealing.has_bag);
                resumed(Randomizer::from_state(state, dealing))?
            }
            (None, None, Some(seed)) => resumed(Randomizer::of_tetrio(seed))?,
            _ => return Err(damaged("it needs either a seed or a generator")),
        };
        let replay = Replay::starting(origin, pieces);
        match (self.imported, rules.counts_runs()) {
            (true, true) => Ok(replay.into_imported()),
            (true, false) => Err(damaged("only games by TETR.IO's rules are imported")),
            (false, _) => Ok(replay),
        }
    }
}
