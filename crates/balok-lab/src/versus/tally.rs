//! The score of a match.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::{Bout, Ending};

/// The games of a match, added up. Each pair of values has the first player's first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// All games.
    pub games: u64,
    /// Games won because the other player topped out or resigned.
    pub wins: [u64; 2],
    /// Games lost by forfeit.
    pub forfeits: [u64; 2],
    /// Games in which both topped out at once, or neither did.
    pub draws: u64,
    /// Pieces placed.
    pub pieces: [u64; 2],
    /// Rows of garbage earned.
    pub attack: [u64; 2],
    /// The time taken for all moves.
    pub thinking: [Duration; 2],
}

impl Tally {
    /// Counts one more game.
    pub fn add(&mut self, bout: &Bout) {
        self.games += 1;
        let forfeited =
            bout.endings.each_ref().map(|ending| matches!(ending, Some(Ending::Forfeit(_))));
        for (player, replay) in bout.replays.iter().enumerate() {
            self.pieces[player] += replay.game().pieces();
            self.attack[player] += replay.game().attack();
            self.thinking[player] += bout.thinking[player];
            self.forfeits[player] += u64::from(forfeited[player]);
        }
        match bout.winner() {
            _ if forfeited.contains(&true) => {}
            Some(winner) => self.wins[winner] += 1,
            None => self.draws += 1,
        }
    }

    /// The first player's share of the games that were won. A forfeit says nothing of
    /// strength, so it is left out.
    pub fn win_rate(&self) -> Option<f64> {
        let decided = self.wins[0] + self.wins[1];
        (decided > 0).then(|| self.wins[0] as f64 / decided as f64)
    }

    /// Wilson's 95% interval for the win rate.
    pub fn interval(&self) -> Option<RangeInclusive<f64>> {
        const Z: f64 = 1.959_964;
        let (rate, games) = (self.win_rate()?, (self.wins[0] + self.wins[1]) as f64);
        let pull = Z * Z / games;
        let centre = (rate + pull / 2.0) / (1.0 + pull);
        let reach = Z * ((rate * (1.0 - rate) + pull / 4.0) / games).sqrt() / (1.0 + pull);
        // Rounding must not leave a rate of 0 or 1 outside its own interval.
        Some((centre - reach).clamp(0.0, rate)..=(centre + reach).clamp(rate, 1.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_textbook_interval() {
        let interval = Tally { wins: [81, 182], ..Tally::default() }.interval().unwrap();
        assert!((interval.start() - 0.2553).abs() < 1e-4 && (interval.end() - 0.3662).abs() < 1e-4);
    }
}
