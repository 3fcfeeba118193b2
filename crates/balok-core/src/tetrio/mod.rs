//! Reading TETR.IO's replays.
//!
//! A file (`file`) holds a seed, some `options`, and the moments at which keys went down and up and
//! garbage came. It holds no board. So each game is played again: a `pilot` keeps TETR.IO's time,
//! frame by frame, and steers one of Balok's own games, which has all the rules. The totals that the
//! file records then show whether that was the game that was played.

mod crossfire;
mod descent;
mod file;
mod options;
mod pilot;
mod repeat;

use crate::{Message, Randomizer, Replay, Rules};

/// The games in a replay file of TETR.IO: a match (`.ttrm`) or a single game (`.ttr`).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TetrioFile {
    rounds: Vec<Vec<TetrioGame>>,
}

/// One player's game in one round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TetrioGame {
    player: String,
    has_won: bool,
    replay: Replay,
    received: u64,
    recorded: TetrioTotals,
    /// The options that may have changed the game in a way that Balok does not follow.
    doubtful: Vec<String>,
    /// Why it could not be played again. Its replay is then empty.
    fault: Option<Message>,
    /// How long the file says that it took.
    frames: Option<u32>,
}

/// What a game came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TetrioTotals {
    /// Pieces placed.
    pub pieces: u64,
    /// Rows completed.
    pub lines: u64,
    /// Rows of garbage earned. A file does not record it for a game that has no garbage.
    pub attack: Option<u64>,
}

impl TetrioFile {
    /// The most bytes in a file. A real match has one or two million.
    pub const LIMIT: usize = 32 << 20;

    /// Whether some text, whole or cut short, looks like such a file.
    pub fn is_one(text: &str) -> bool {
        file::looks_like_one(text)
    }

    /// Reads a file of version 19, and plays every game in it again from its key presses.
    ///
    /// A game that is damaged, or has a version or an option that Balok cannot follow, has no
    /// [replay](TetrioGame::replay). If all are such, so is the file.
    pub fn read(text: &str) -> Result<Self, Message> {
        let games = |round: Vec<file::Seat<'_>>| round.into_iter().map(TetrioGame::of).collect();
        let rounds: Vec<Vec<TetrioGame>> = file::rounds(text)?.into_iter().map(games).collect();
        match &rounds[0][0].fault {
            Some(fault) if rounds.iter().flatten().all(|it| it.fault.is_some()) => {
                Err(fault.clone())
            }
            _ => Ok(Self { rounds }),
        }
    }

    /// The players' games, round by round. There is at least one round, and each has a game.
    pub fn rounds(&self) -> &[Vec<TetrioGame>] {
        &self.rounds
    }
}

impl TetrioGame {
    fn of(file::Seat { player, recording }: file::Seat<'_>) -> Self {
        let unplayed = Self {
            player,
            has_won: false,
            replay: Replay::importing(Rules::TETRIO, Randomizer::bag(0, 0)),
            received: 0,
            recorded: TetrioTotals { pieces: 0, lines: 0, attack: None },
            doubtful: Vec::new(),
            fault: None,
            frames: None,
        };
        let played = recording.and_then(|recording| {
            let options = options::Options::read(&recording.options)?;
            let mut recorded = recording.totals;
            recorded.attack = recorded.attack.filter(|&rows| rows > 0 || options.has_garbage);
            let (replay, received) = pilot::fly(&options, &recording.events()?);
            Ok(Self {
                has_won: recording.has_won,
                replay,
                received,
                recorded,
                doubtful: options.doubtful,
                frames: recording.frames,
                ..unplayed.clone()
            })
        });
        played.unwrap_or_else(|fault| Self { fault: Some(fault), ..unplayed })
    }

    /// The player's name, made [`printable`](crate::printable). No other in the round has it.
    pub fn player(&self) -> &str {
        &self.player
    }

    /// Whether the file names the player as the round's winner.
    pub fn has_won(&self) -> bool {
        self.has_won
    }

    /// The rules that it was played by.
    pub fn rules(&self) -> Rules {
        self.replay.game().rules()
    }

    /// The milliseconds that it took.
    pub fn time(&self) -> u64 {
        self.replay.game().time()
    }

    /// The seconds by TETR.IO's own clock, which its rates are of. That runs on for a moment after a top-out.
    pub fn seconds(&self) -> f64 {
        self.frames.map_or(self.time() as f64 / 1000.0, |frames| f64::from(frames) / 60.0)
    }

    /// The rows of garbage that were still on their way when the server confirmed them, which is what
    /// TETR.IO counts as received. Some of those may be cancelled later.
    pub fn received(&self) -> u64 {
        self.received
    }

    /// The totals as Balok worked them out.
    pub fn totals(&self) -> TetrioTotals {
        let game = self.replay.game();
        TetrioTotals { pieces: game.pieces(), lines: game.lines(), attack: Some(game.attack()) }
    }

    /// The totals that the file records.
    pub fn recorded(&self) -> TetrioTotals {
        self.recorded
    }

    /// The game, if its totals are those that the file records. Otherwise it is not the game that
    /// was played, and the error says what differs or is damaged.
    pub fn replay(&self) -> Result<&Replay, Message> {
        if let Some(fault) = &self.fault {
            return Err(fault.clone());
        }
        let (own, recorded) = (self.totals(), self.recorded);
        if recorded == (TetrioTotals { attack: recorded.attack.and(own.attack), ..own }) {
            return Ok(&self.replay);
        }
        let cause = match self.doubtful.is_empty() {
            true => Message::new(
                "tetrio-cause-unknown",
                "the file may have been changed, or was played by a rule that Balok does not know",
            ),
            false => Message::new("tetrio-cause-options", "Balok does not follow its {options}")
                .with("options", self.doubtful.join(", ")),
        };
        let message = Message::new(
            "tetrio-differs",
            "its keys lead to {found}, but it records {recorded}, so this is not the game that was played; {cause}",
        );
        Err(message
            .with_message("found", own.in_words())
            .with_message("recorded", recorded.in_words())
            .with_message("cause", cause))
    }
}

impl TetrioTotals {
    fn in_words(self) -> Message {
        Message::new("tetrio-totals", "pieces {pieces}, lines {lines}, attack {attack}")
            .with("pieces", self.pieces)
            .with("lines", self.lines)
            .with("attack", self.attack.unwrap_or(0))
    }
}

/// The first millisecond of a frame, at 60 frames a second.
fn start_of(frame: u32) -> u64 {
    (u64::from(frame) * 1000).div_ceil(60)
}
