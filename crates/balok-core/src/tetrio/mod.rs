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

use crate::{Message, Replay, Rules};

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
    recorded: TetrioTotals,
    /// The options that may have changed the game in a way that Balok does not follow.
    doubtful: Vec<String>,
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
    /// It fails on a file that is damaged, or has a version or an option that Balok cannot follow.
    pub fn read(text: &str) -> Result<Self, Message> {
        let game = |recording: &file::Recording<'_>| {
            let options = options::Options::read(&recording.options)?;
            let mut recorded = recording.totals;
            recorded.attack = recorded.attack.filter(|&rows| rows > 0 || options.has_garbage);
            Ok(TetrioGame {
                player: recording.player.clone(),
                has_won: recording.has_won,
                replay: pilot::fly(&options, &recording.events()?),
                recorded,
                doubtful: options.doubtful,
            })
        };
        let rounds = file::rounds(text)?;
        let rounds = rounds.iter().map(|round| round.iter().map(game).collect());
        Ok(Self { rounds: rounds.collect::<Result<_, Message>>()? })
    }

    /// The players' games, round by round. There is at least one round, and each has a game.
    pub fn rounds(&self) -> &[Vec<TetrioGame>] {
        &self.rounds
    }
}

impl TetrioGame {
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
    /// was played, and the error says what differs.
    pub fn replay(&self) -> Result<&Replay, Message> {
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
