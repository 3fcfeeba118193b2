//! Two players, a piece each at a time, with garbage between them.

use std::thread;
use std::time::Duration;

use balok_bots::{NoMove, Player};
use balok_core::{Board, Lock, Message, Randomizer, Replay, Rules};

use super::ask;
use crate::stopwatch::Stopwatch;

/// Which games two players are to play. Start from the default and set what differs.
///
/// ```
/// use balok_bots::Bot;
/// use balok_lab::Match;
///
/// let (mut striker, mut priority) = (Bot::built_in("striker")?.with_nodes(1000), Bot::default());
/// let bout = Match::default().play(0, [&mut striker, &mut priority], || false).unwrap();
/// assert_eq!(bout.winner(), Some(0));
/// # Ok::<(), balok_bots::NameError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Match {
    /// The default is [`Rules::VERSUS`]. Any goal or margin in them is left out.
    pub rules: Rules,
    /// With a game's number, this fixes its pieces and its garbage. The default is 0.
    pub seed: u64,
    /// After this many pieces each, a game is a draw. The default is 2,000.
    pub max_pieces: u64,
}

/// How a game ended for a player that did not last.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// It ran out of room.
    TopOut,
    /// It gave up.
    Resigned,
    /// It made no legal move, for this cause.
    Forfeit(Message),
}

/// One game between two players. Each pair of values has the first player's first.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bout {
    /// Each player's game.
    pub replays: [Replay; 2],
    /// What ended it for each.
    pub endings: [Option<Ending>; 2],
    /// The time that each really took to give its moves.
    pub thinking: [Duration; 2],
}

impl Default for Match {
    fn default() -> Self {
        Self { rules: Rules::VERSUS, seed: 0, max_pieces: 2000 }
    }
}

impl Bout {
    /// The player that lasted when the other did not.
    pub fn winner(&self) -> Option<usize> {
        match self.endings {
            [None, Some(_)] => Some(0),
            [Some(_), None] => Some(1),
            _ => None,
        }
    }
}

impl Match {
    /// Plays one game, or gives `None` if `should_stop` says so first. Both players think at once,
    /// each on a thread. Games `2n` and `2n + 1` have the same pieces, with the sides swapped.
    pub fn play(
        &self,
        game: u64,
        players: [&mut dyn Player; 2],
        should_stop: impl Fn() -> bool + Sync,
    ) -> Option<Bout> {
        let [first, second] = players;
        let rules = self.rules.endless().without_margin();
        let side = |player: u64| Randomizer::under(rules, self.seed, game ^ player);
        let empty = Board::empty(rules.size());
        let replays = [0, 1].map(|player| Replay::resuming(rules, &empty, side(player)));
        let mut bout = Bout { replays, endings: [None, None], thinking: [Duration::ZERO; 2] };
        for _ in 0..self.max_pieces {
            let ([left, right], [left_time, right_time]) = (&mut bout.replays, &mut bout.thinking);
            let turns = thread::scope(|scope| {
                let other = scope.spawn(|| ask_and_play(second, right, right_time, &should_stop));
                [
                    ask_and_play(first, left, left_time, &should_stop),
                    other.join().unwrap_or_else(|cause| std::panic::resume_unwind(cause)),
                ]
            });
            for (player, turn) in turns.into_iter().enumerate() {
                bout.endings[player] = match turn {
                    Ok(lock) => {
                        let attacks = lock.iter().flat_map(Lock::attacks);
                        attacks.for_each(|rows| bout.replays[1 - player].receive(rows));
                        bout.replays[player].game().is_over().then_some(Ending::TopOut)
                    }
                    Err(NoMove::Resigned) => Some(Ending::Resigned),
                    Err(NoMove::Forfeit(forfeit)) => Some(Ending::Forfeit(forfeit)),
                    Err(_) => return None,
                };
            }
            if bout.endings != [None, None] {
                break;
            }
        }
        Some(bout)
    }
}

/// Asks a player for its move, makes it, and gives the lock.
fn ask_and_play(
    player: &mut dyn Player,
    replay: &mut Replay,
    thinking: &mut Duration,
    should_stop: &impl Fn() -> bool,
) -> Result<Option<Lock>, NoMove> {
    let (position, mut stopwatch) = (replay.game().position(), Stopwatch::start());
    let should_stop = &mut || {
        // Looking at the stopwatch tells it that the process is still running.
        stopwatch.elapsed();
        should_stop()
    };
    // Where every move tops out, it is not asked.
    let has_a_move = !position.moves().is_empty();
    let answer = has_a_move.then(|| ask(player, &position, should_stop)).transpose()?;
    *thinking += stopwatch.elapsed();
    Ok(replay.turn(answer.map(|(landing, _)| landing)))
}
