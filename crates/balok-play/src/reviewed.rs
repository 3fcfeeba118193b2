//! A game under review, with what its player saw beside it.

use balok_coach::{Language, Narrator};
use balok_core::{Board, Message, Replay, TetrioGame};

/// A game that has a move.
#[derive(Clone, Debug)]
pub struct Reviewed {
    /// Its moves.
    pub replay: Replay,
    /// Whose it is, unless it is the reader's own.
    pub player: Option<String>,
    /// The other player's name and game, where that was recorded.
    pub opponent: Option<(String, Replay)>,
}

impl Reviewed {
    /// The reader's own game.
    pub fn own(replay: Replay) -> Self {
        Self { replay, player: None, opponent: None }
    }

    /// One of the games of a round of TETR.IO, unless it is not as it was played, or has no move.
    pub fn in_round(game: &TetrioGame, round: &[TetrioGame]) -> Result<Self, Message> {
        let replay = game.replay()?.clone();
        if replay.moves().is_empty() {
            return Err(Message::new("import-empty", "no piece was placed"));
        }
        let other = round.iter().find(|other| other.player() != game.player());
        let opponent = other
            .filter(|_| round.len() == 2)
            .and_then(|it| Some((it.player().into(), it.replay().ok()?.clone())));
        Ok(Self { replay, player: Some(game.player().into()), opponent })
    }

    /// One that speaks of this game's player.
    pub fn narrator(&self, language: Language) -> Narrator {
        Narrator::new(language).speaking_of(self.player.as_deref())
    }

    /// The opponent's name, and their stack as the move of this index was made.
    pub fn opponent_at(&self, index: usize) -> Option<(&str, &Board)> {
        let (name, replay) = self.opponent.as_ref()?;
        Some((name, replay.board_at(self.replay.moves()[index].time)))
    }
}
