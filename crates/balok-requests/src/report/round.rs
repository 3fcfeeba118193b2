//! One round, and the slow work on it.

use balok_bots::Limits;
use balok_coach::{Grade, Habit, Judgement, usual_coach};
use balok_core::{Replay, TetrioGame};
use serde::{Deserialize, Serialize};

use super::{Defeat, Figures};

/// One move near the top can lose any amount, and would outweigh a habit of the whole evening.
const MOST_HOLES_OF_A_MISTAKE: f64 = 4.0;

/// An inaccuracy may be a great loss that only a machine sees. It counts as the least of mistakes would.
const MOST_HOLES_OF_AN_INACCURACY: f64 = 1.5;

/// Most moves are plainly fine. Only one that loses so many holes at a glance gets a review's full look.
const NODES_OF_A_GLANCE: u64 = 2500;
const LOSS_WORTH_A_LOOK: f64 = 0.2;

/// A round of a match.
#[derive(Clone, Debug)]
pub struct Round {
    /// The name of its file.
    pub file: String,
    /// Its place in that, from 1.
    pub number: usize,
    /// The player's game, and then the opponent's. Both have a replay with a move.
    pub games: [TetrioGame; 2],
}

/// One move on a timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Beat {
    /// When the piece locked, in milliseconds.
    pub time: u64,
    /// The height of the stack after it, with any garbage that rose.
    pub height: usize,
    /// The rows that it sent.
    pub sent: u32,
}

/// What the coach finds in a round.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Study {
    /// The player's, and then the opponent's.
    pub(super) slips: [Vec<Slip>; 2],
    pub(super) moves: [usize; 2],
    pub(super) defeat: Option<Defeat>,
}

/// An inaccuracy or worse, with a habit behind it.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub(super) struct Slip {
    pub(super) index: usize,
    /// Its place in [`Habit::ALL`].
    pub(super) habit: usize,
    pub(super) holes: f64,
    pub(super) is_a_mistake: bool,
    pub(super) is_a_misdrop: bool,
}

impl Round {
    /// The player's, and then the opponent's.
    pub fn replays(&self) -> [&Replay; 2] {
        self.games.each_ref().map(|game| game.replay().expect("an evening has no other rounds"))
    }

    /// The player's, and then the opponent's.
    pub fn figures(&self) -> [Figures; 2] {
        self.games.each_ref().map(|game| Figures::of(game).unwrap_or_default())
    }

    /// The player's moves, and then the opponent's.
    pub fn timeline(&self) -> [Vec<Beat>; 2] {
        self.replays().map(|replay| {
            let boards = replay.moves()[1..].iter().map(|next| &next.board);
            let moves = replay.moves().iter().zip(boards.chain([replay.game().board()]));
            let beats = moves.map(|(played, after)| Beat {
                time: played.time,
                height: after.stack_height(),
                sent: played.lock.sent,
            });
            beats.collect()
        })
    }

    /// Grades both players' moves, and finds out why the round was lost. It takes a second or so.
    pub fn study(&self) -> Study {
        let slips = self.replays().map(slips_in);
        let defeat = (!self.games[0].has_won()).then(|| Defeat::of(self.replays(), &slips[0]));
        Study { moves: self.replays().map(|it| it.moves().len()), slips, defeat }
    }
}

fn slips_in(replay: &Replay) -> Vec<Slip> {
    let (coach, moves) = (usual_coach(replay.game().rules()), replay.moves());
    let glancing = coach.clone().with_nodes(NODES_OF_A_GLANCE);
    let slip = |index: usize| {
        let played = &moves[index];
        let glance =
            glancing.think(&played.position, Limits::default().about(played.lock.landing()));
        if Judgement::by(glance, played).loss.is_some_and(|loss| loss < LOSS_WORTH_A_LOOK) {
            return None;
        }
        let judgement = Judgement::in_hindsight(&coach, &moves[index..]);
        let habit = (judgement.grade >= Grade::Inaccuracy).then(|| judgement.habit())??;
        let is_a_mistake = judgement.grade >= Grade::Mistake;
        let most = if is_a_mistake { MOST_HOLES_OF_A_MISTAKE } else { MOST_HOLES_OF_AN_INACCURACY };
        Some(Slip {
            index,
            habit: Habit::ALL.iter().position(|&it| it == habit)?,
            holes: judgement.loss.map_or(most, |it| it.min(most)),
            is_a_mistake,
            is_a_misdrop: judgement.is_a_misdrop(),
        })
    };
    (0..moves.len()).filter_map(slip).collect()
}
