//! One player's rounds, gathered from files that may be damaged, repeated or someone else's.

use std::cmp::Reverse;

use balok_core::{Message, TetrioFile, TetrioGame};

use super::Round;

/// A file as it was given.
#[derive(Clone, Debug)]
pub struct MatchFile {
    /// What the reader knows it by.
    pub name: String,
    /// What it holds, or why it could not be read.
    pub contents: Result<TetrioFile, Message>,
}

/// A file, or one round of it, that plays no part in a report.
#[derive(Clone, Debug)]
pub struct Skipped {
    /// Its name.
    pub file: String,
    /// From 1. It is `None` for the whole file.
    pub round: Option<usize>,
    /// Why.
    pub cause: Message,
}

/// The rounds that a report is of.
#[derive(Clone, Debug)]
pub struct Evening {
    /// Whose they are.
    pub player: String,
    /// The files that gave a round.
    pub matches: usize,
    /// In the order of the files. There is at least one.
    pub rounds: Vec<Round>,
    /// What was left out.
    pub skipped: Vec<Skipped>,
}

impl MatchFile {
    fn games(&self) -> impl Iterator<Item = &TetrioGame> {
        self.contents.iter().flat_map(TetrioFile::rounds).flatten()
    }

    fn has(&self, player: &str) -> bool {
        self.games().any(|game| is_named(game, player))
    }
}

/// TETR.IO shows names in capitals, and stores them in small letters.
fn is_named(game: &TetrioGame, player: &str) -> bool {
    game.player().to_lowercase() == player.trim().to_lowercase()
}

/// Everyone who played, those in the most files first.
fn players(files: &[MatchFile]) -> Vec<&str> {
    let played = files.iter().flat_map(MatchFile::games).filter(|game| game.replay().is_ok());
    let mut names: Vec<&str> = played.map(TetrioGame::player).collect();
    names.sort_unstable();
    names.dedup();
    names.sort_by_cached_key(|name| Reverse(files.iter().filter(|it| it.has(name)).count()));
    names
}

impl Evening {
    /// Whom a report could be on: those who are in every file that can be read, or else everyone.
    /// If that is more than one, the reader has to be asked.
    pub fn likely_players(files: &[MatchFile]) -> Vec<String> {
        let is_in_all = |name: &&str| files.iter().all(|it| it.contents.is_err() || it.has(name));
        let (in_all, others): (Vec<&str>, _) = players(files).into_iter().partition(is_in_all);
        if in_all.is_empty() { others } else { in_all }.into_iter().map(str::to_owned).collect()
    }

    /// The rounds of a player, or of the only [likely](Self::likely_players) one. It fails if there are none.
    pub fn gather(files: &[MatchFile], player: Option<&str>) -> Result<Self, Message> {
        let player = Self::whose(files, player)?;
        let mut evening = Self { player, matches: 0, rounds: Vec::new(), skipped: Vec::new() };
        files.iter().for_each(|file| evening.add(file));
        match evening.skipped.first() {
            Some(Skipped { file, cause, .. }) if evening.rounds.is_empty() => {
                let message = Message::new(
                    "report-no-round",
                    "there is no round to report on; {file}: {cause}",
                );
                Err(message.with("file", file).with_message("cause", cause.clone()))
            }
            _ => Ok(evening),
        }
    }

    fn whose(files: &[MatchFile], asked: Option<&str>) -> Result<String, Message> {
        let (all, likely) = (players(files), Self::likely_players(files));
        let mut games = files.iter().flat_map(MatchFile::games);
        match (asked, &likely[..]) {
            // The files' own faults say more than a missing name would.
            (_, []) => Ok(asked.unwrap_or("?").to_owned()),
            (None, [only]) => Ok(only.clone()),
            (None, _) => {
                let message = Message::new(
                    "report-whose",
                    "say whose report it is with --player; choose from {players}",
                );
                Err(message.with("players", likely.join(", ")))
            }
            (Some(asked), _) => match games.find(|game| is_named(game, asked)) {
                Some(game) => Ok(game.player().to_owned()),
                None => {
                    let message = Message::new(
                        "report-no-player",
                        "no player `{player}` is there; choose from {players}",
                    );
                    Err(message.with("player", asked).with("players", all.join(", ")))
                }
            },
        }
    }

    fn add(&mut self, file: &MatchFile) {
        let skipped = |round, cause| Skipped { file: file.name.clone(), round, cause };
        let rounds = match &file.contents {
            Ok(contents) => contents.rounds(),
            Err(cause) => return self.skipped.push(skipped(None, cause.clone())),
        };
        let (before, mut left_out) = (self.rounds.len(), Vec::new());
        for (number, games) in (1..).zip(rounds) {
            match self.pair(number, games) {
                Ok(games) => self.rounds.push(Round { file: file.name.clone(), number, games }),
                Err(cause) => left_out.push(skipped(Some(number), cause)),
            }
        }
        self.matches += usize::from(self.rounds.len() > before);
        if self.rounds.len() == before && left_out.iter().all(|it| it.cause == left_out[0].cause) {
            left_out.truncate(1);
            left_out[0].round = None;
        }
        self.skipped.extend(left_out);
    }

    /// The player's game and the opponent's, if the round can be used.
    fn pair(&self, number: usize, games: &[TetrioGame]) -> Result<[TetrioGame; 2], Message> {
        games.iter().try_for_each(|game| game.replay().map(drop))?;
        let [own, other] = match games {
            [a, b] if is_named(a, &self.player) => [a, b],
            [a, b] if is_named(b, &self.player) => [b, a],
            [_, _] => {
                let message = Message::new("report-absent", "{player} does not play in it");
                return Err(message.with("player", &self.player));
            }
            _ => return Err(Message::new("report-no-duel", "it is not between two players")),
        };
        if [own, other].iter().any(|game| game.totals().pieces == 0) {
            return Err(Message::new("report-unplayed", "a player placed no piece"));
        }
        // Each player can save a match, and the winner may have placed a piece or two more in one copy.
        let moves = own.replay()?.moves();
        let is_same = |round: &&Round| {
            let mut pairs = moves.iter().zip(round.replays()[0].moves());
            round.number == number && pairs.all(|(a, b)| a == b)
        };
        match self.rounds.iter().find(is_same) {
            Some(first) => {
                Err(Message::new("report-repeated", "it is counted already, from {file}")
                    .with("file", &first.file))
            }
            None => Ok([own.clone(), other.clone()]),
        }
    }
}
