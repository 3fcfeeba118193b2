//! High scores: which games earn one, which are ranked together, and how.

use balok_core::{Game, Mode, Rules};
use serde::{Deserialize, Serialize};

/// How many games a table keeps.
const PLACES: usize = 10;

/// What games must share to be ranked together. The names of the fields are keys of the stored formats.
#[derive(Clone, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Leaderboard {
    /// The rule set in its text form.
    pub rules: String,
    /// Under rules that have modes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mode: Option<String>,
    /// The board's, such as `10x20`.
    pub size: String,
}

impl Leaderboard {
    /// The one that a game by these rules is in.
    pub fn under(rules: Rules) -> Self {
        Self {
            rules: rules.rule_set().to_string(),
            mode: rules.mode().map(|mode| mode.name().into()),
            size: rules.size().to_string(),
        }
    }

    /// Whether such games are ranked at all. Versus has only a winner.
    pub fn is_held_under(rules: Rules) -> bool {
        rules.mode() != Some(Mode::Versus)
    }

    /// Whether a game has a result to rank. A race has no time unless it was finished.
    pub fn admits(game: &Game) -> bool {
        let is_race = game.rules().mode().is_some_and(Mode::is_race);
        Self::is_held_under(game.rules()) && (!is_race || game.is_finished())
    }

    /// Whether the shortest time wins, and not the highest score.
    pub fn is_race(&self) -> bool {
        self.mode.as_deref().and_then(Mode::from_name).is_some_and(Mode::is_race)
    }

    /// Takes each game's score and milliseconds, and gives the indices of those that make the table,
    /// from the best down. Of two equals, the one given first is ahead.
    pub fn places(&self, games: impl IntoIterator<Item = (u64, u64)>) -> Vec<usize> {
        let is_race = self.is_race();
        let mut table: Vec<(u64, usize)> = Vec::new();
        for (index, (score, milliseconds)) in games.into_iter().enumerate() {
            let rank = if is_race { milliseconds } else { u64::MAX - score };
            table.insert(table.partition_point(|other| other.0 <= rank), (rank, index));
            table.truncate(PLACES);
        }
        table.into_iter().map(|(_, index)| index).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_race_goes_by_time_and_an_equal_stays_behind() {
        let leaderboard = |mode| Leaderboard::under(Rules::VERSUS.with_mode(mode));
        let games = [(100, 70), (300, 90), (100, 60)];
        assert_eq!(leaderboard(Mode::Marathon).places(games), [1, 0, 2]);
        assert_eq!(leaderboard(Mode::Sprint).places(games), [2, 0, 1]);
        let rising = leaderboard(Mode::Ultra).places((0..12).map(|score| (score, 0)));
        assert_eq!(rising, [11, 10, 9, 8, 7, 6, 5, 4, 3, 2]);
    }
}
