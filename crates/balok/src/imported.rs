//! The games in a TETR.IO file, as the commands and the screens list them.

use std::sync::Arc;

use anyhow::Result;
use balok_core::{Message, Replay, TetrioFile, TetrioGame};
use balok_play::Reviewed;

use crate::failure::bad_input;
use crate::print;
use crate::words::{Words, clock, say};

/// One player's game, and the number of its round, from 1.
#[derive(Clone, Debug)]
pub(crate) struct Listed {
    pub(crate) round: usize,
    pub(crate) game: TetrioGame,
    /// Every game of that round.
    games: Arc<[TetrioGame]>,
}

impl Listed {
    /// The game, unless it is not the one that was played.
    pub(crate) fn replay(&self) -> Result<&Replay, Message> {
        self.game.replay().map_err(|cause| self.fault(cause))
    }

    /// The same, unless it has no move to review.
    pub(crate) fn to_review(&self) -> Result<Reviewed, Message> {
        Reviewed::in_round(&self.game, &self.games).map_err(|cause| self.fault(cause))
    }

    fn fault(&self, cause: Message) -> Message {
        let message = Message::new("import-game", "round {round}, {player}: {cause}");
        message
            .with("round", self.round)
            .with("player", self.game.player())
            .with_message("cause", cause)
    }
}

pub(crate) fn list(file: &TetrioFile) -> Vec<Listed> {
    let mut listed = Vec::new();
    for (round, games) in (1..).zip(file.rounds()) {
        let games: Arc<[TetrioGame]> = games[..].into();
        listed.extend(games.iter().cloned().map(|game| Listed {
            round,
            game,
            games: games.clone(),
        }));
    }
    listed
}

/// The games of a round and of a player, where those are given. There is at least one.
pub(crate) fn narrowed(
    mut games: Vec<Listed>,
    round: Option<usize>,
    player: Option<&str>,
) -> Result<Vec<Listed>> {
    if let Some(round) = round {
        let rounds = games.last().map_or(0, |last| last.round);
        games.retain(|it| it.round == round);
        if games.is_empty() {
            return Err(bad_input!(
                "review-no-round",
                "there is no round {round}; the rounds are 1 to {rounds}",
                round = round,
                rounds = rounds
            ));
        }
    }
    let Some(player) = player else { return Ok(games) };
    let mut names: Vec<String> = games.iter().map(|it| it.game.player().to_owned()).collect();
    names.sort();
    names.dedup();
    // TETR.IO shows names in capitals, and stores them in small letters.
    let alike = names.iter().filter(|name| name.to_lowercase() == player.to_lowercase());
    let Some(name) = alike.max_by_key(|name| *name == player) else {
        return Err(bad_input!(
            "review-no-player",
            "no player `{player}` is there; choose from {players}",
            player = player,
            players = names.join(", ")
        ));
    };
    games.retain(|it| it.game.player() == name);
    Ok(games)
}

/// A line of headings, and a line for each game.
pub(crate) fn table(games: &[Listed], words: &Words) -> String {
    let headings = [
        "import-round",
        "import-player",
        "import-time",
        "heading-pieces",
        "import-lines",
        "import-attack",
    ];
    let mut rows =
        vec![headings.map(|id| words.say(id, &[])).into_iter().chain([String::new()]).collect()];
    rows.extend(games.iter().map(|Listed { round, game, .. }| {
        let totals = game.totals();
        let remark = match (game.replay(), game.has_won()) {
            (Err(_), _) => say!(words, "import-differs"),
            (Ok(_), true) => say!(words, "import-won"),
            (Ok(_), false) => String::new(),
        };
        let counts =
            [totals.pieces, totals.lines, totals.attack.unwrap_or(0)].map(|it| words.count(it));
        let start = [round.to_string(), game.player().to_owned(), clock(game.time())];
        start.into_iter().chain(counts).chain([remark]).collect::<Vec<_>>()
    }));
    print::table("><>>>><", &rows)
}
