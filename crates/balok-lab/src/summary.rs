//! One bot's games, added up.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::statistics::Ratio;
use crate::{Lengths, Outcome, Sample};

/// What one bot's games came to. Games that were stopped count with the lines that they had, so with
/// any of those every figure about lines is a lower bound.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    lines: Lengths,
    attack: Ratio,
    scores: Sample,
    pieces_to_goal: Sample,
    total_lines: u64,
    pieces: u64,
    placements_tried: u64,
    capped: u64,
    /// For each number of lines, the games that ended there and the games stopped there.
    lengths: BTreeMap<u64, (u64, u64)>,
}

impl Summary {
    /// Counts one more game.
    pub fn add(&mut self, outcome: Outcome) {
        self.lines.0.add(outcome.lines as f64);
        self.attack.add(outcome.attack as f64, outcome.pieces as f64);
        self.scores.add(outcome.score as f64);
        if outcome.finished {
            self.pieces_to_goal.add(outcome.pieces as f64);
        }
        self.total_lines += outcome.lines;
        self.pieces += outcome.pieces;
        self.placements_tried += outcome.placements_tried;
        self.capped += u64::from(outcome.capped);
        let (ended, stopped) = self.lengths.entry(outcome.lines).or_default();
        *if outcome.capped { stopped } else { ended } += 1;
    }

    /// The number of games, ended or not.
    pub fn games(&self) -> u64 {
        self.lines.count()
    }

    /// The games that were stopped before they ended.
    pub fn capped(&self) -> u64 {
        self.capped
    }

    /// The pieces that fitted, in all games.
    pub fn pieces(&self) -> u64 {
        self.pieces
    }

    /// The [placements tried](Outcome::placements_tried), in all games.
    pub fn placements_tried(&self) -> u64 {
        self.placements_tried
    }

    /// The rows completed, in all games.
    pub fn total_lines(&self) -> u64 {
        self.total_lines
    }

    /// The rows of garbage earned under modern rules, in all games.
    pub fn attack(&self) -> u64 {
        self.attack.above() as u64
    }

    /// Those rows over all pieces, or 0 if there is no piece.
    pub fn attack_per_piece(&self) -> f64 {
        self.attack.value()
    }

    /// Its 95% interval, from how the games differ. It takes two games.
    pub fn attack_interval(&self) -> Option<RangeInclusive<f64>> {
        self.attack.interval()
    }

    /// [Points](Outcome::score) a game.
    pub fn scores(&self) -> &Sample {
        &self.scores
    }

    /// The pieces of each game that reached its goal.
    pub fn pieces_to_goal(&self) -> &Sample {
        &self.pieces_to_goal
    }

    /// Lines a game.
    pub fn lines(&self) -> &Lengths {
        &self.lines
    }

    /// The 95% interval for the mean lines of a whole game. There is none if a game was stopped before it ended.
    pub fn lines_interval(&self) -> Option<RangeInclusive<f64>> {
        self.lines.interval().filter(|_| self.capped == 0)
    }

    /// All lines, those of stopped games too, for each game that ended.
    ///
    /// Where a game is as likely to end at any time, as a strong bot's is, this estimates the
    /// mean without the bias of counting only the short games that finished. No game
    /// is like that while the board first fills, so it takes 1,000 lines a game, and one top-out.
    pub fn lines_per_top_out(&self) -> Option<f64> {
        let ended = self.games() - self.capped;
        (ended > 0 && self.lines.mean() >= 1000.0).then(|| self.total_lines as f64 / ended as f64)
    }

    /// The fewest and the most lines in a game.
    pub fn range(&self) -> Option<(u64, u64)> {
        Some((*self.lengths.first_key_value()?.0, *self.lengths.last_key_value()?.0))
    }

    /// The lines of the middle game, or the mean of the middle two.
    pub fn median(&self) -> Option<f64> {
        let nth = |index: u64| {
            let mut passed = 0;
            self.lengths.iter().find_map(|(&lines, (ended, stopped))| {
                passed += ended + stopped;
                (passed > index).then_some(lines as f64)
            })
        };
        Some((nth(self.games().checked_sub(1)? / 2)? + nth(self.games() / 2)?) / 2.0)
    }

    /// The share of games that get past each number of lines, by Kaplan and Meier's method: a
    /// stopped game counts for as long as it ran.
    pub(crate) fn survival(&self) -> impl Iterator<Item = (u64, f64)> {
        let (mut running, mut share) = (self.games(), 1.0);
        self.lengths.iter().map(move |(&lines, &(ended, stopped))| {
            share *= 1.0 - ended as f64 / running as f64;
            running -= ended + stopped;
            (lines, share)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stopped_games_count_for_as_long_as_they_ran() {
        let mut summary = Summary::default();
        for (lines, capped) in [(10, false), (20, true), (30, false), (60, true)] {
            summary.add(Outcome { lines, capped, ..Outcome::default() });
        }
        assert_eq!((summary.lines().mean(), summary.lines_per_top_out()), (30.0, None));
        assert_eq!((summary.median(), summary.range()), (Some(25.0), Some((10, 60))));
        let survival: Vec<_> = summary.survival().collect();
        assert_eq!(survival, [(10, 0.75), (20, 0.75), (30, 0.375), (60, 0.375)]);
        summary.add(Outcome { lines: 9880, capped: true, ..Outcome::default() });
        assert_eq!(summary.lines_per_top_out(), Some(5000.0));
    }
}
