//! Noticing that a run will outlast its user, who is then told how to get an answer anyway.

use std::time::Duration;

const FIRST_LOOK: Duration = Duration::from_secs(2);
const TOO_LONG: Duration = Duration::from_secs(1200);
/// So long with no game over is enough, however few are left.
const STANDSTILL: Duration = Duration::from_secs(8);

/// It looks each time that the run's age has doubled, and judges by the games that ended since its
/// last look. The earlier ones may all have been those of a weaker bot.
pub(super) struct Lookout {
    all_games: u64,
    last_look: Duration,
    games_over: u64,
}

impl Lookout {
    pub(super) fn new(all_games: u64) -> Self {
        Self { all_games, last_look: Duration::ZERO, games_over: 0 }
    }

    pub(super) fn sees_no_end(&mut self, elapsed: Duration, games_over: u64) -> bool {
        if elapsed < FIRST_LOOK.max(2 * self.last_look) {
            return false;
        }
        let (since, ended) = (elapsed - self.last_look, games_over - self.games_over);
        (self.last_look, self.games_over) = (elapsed, games_over);
        let seconds_a_game = since.as_secs_f64() / (ended + 1) as f64;
        let seconds_left = seconds_a_game * (self.all_games - games_over) as f64;
        // A great many short games take long too, but they do end.
        let are_long = seconds_a_game > 1.0 && seconds_left > TOO_LONG.as_secs_f64();
        are_long || (ended == 0 && since >= STANDSTILL)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The second at which the user is told, given the games that are over by each second.
    fn told_at(all_games: u64, games_over: fn(u64) -> u64) -> Option<u64> {
        let mut lookout = Lookout::new(all_games);
        (0..100).find(|&at| lookout.sees_no_end(Duration::from_secs(at), games_over(at)))
    }

    #[test]
    fn a_bot_that_does_not_lose_is_told_of_within_seconds() {
        assert_eq!(told_at(1000, |_| 0), Some(2));
        assert_eq!(told_at(1000, |at| at / 6), Some(2));
        assert_eq!(told_at(1, |_| 0), Some(16));
    }

    #[test]
    fn so_is_one_beside_a_bot_that_soon_loses() {
        assert_eq!(told_at(2000, |_| 512), Some(4));
    }

    #[test]
    fn games_that_end_are_not_called_endless() {
        assert_eq!(told_at(1_000_000, |at| 100 * at), None);
        assert_eq!(told_at(50, |at| at / 2), None);
    }
}
