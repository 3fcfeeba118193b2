//! Positions out of a review, played again and again until each is solved.

use std::collections::VecDeque;

use balok_coach::Mark;
use balok_core::Replay;

use super::{Phase, Session};

#[derive(Clone, Debug)]
pub(super) struct Drill {
    /// The games as they stood in the positions that are not solved yet. The first is being played.
    open: VecDeque<Replay>,
    all: usize,
    /// Whether the player has seen the answer to the position in play.
    pub(super) is_shown: bool,
    /// Whether the last move solved its position.
    has_just_solved: bool,
}

/// How a drill stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DrillProgress {
    /// The positions that are solved.
    pub solved: usize,
    /// All its positions.
    pub all: usize,
    /// Whether the last move solved one.
    pub has_just_solved: bool,
}

impl Drill {
    pub(super) fn is_solved(&self) -> bool {
        self.open.is_empty()
    }

    pub(super) fn position(&self) -> Option<&Replay> {
        self.open.front()
    }
}

/// Drilling.
impl Session {
    /// Sets the player the positions before some moves, each of a game and by its index. A move that the
    /// coach finds [sound](Mark::is_sound) solves its position, unless a hint has shown it. Any other comes
    /// round again.
    ///
    /// It is `None` if there is no move.
    pub fn drill<'a>(moves: impl IntoIterator<Item = (&'a Replay, usize)>) -> Option<Self> {
        let open: VecDeque<Replay> =
            moves.into_iter().map_while(|(game, at)| game.before(at)).collect();
        let session = Self::resume(open.front()?.clone()).as_practice();
        let drill = Drill { all: open.len(), open, is_shown: false, has_just_solved: false };
        Some(Self { drill: Some(Box::new(drill)), ..session })
    }

    /// How the drill stands, if this is one.
    pub fn drill_progress(&self) -> Option<DrillProgress> {
        let Drill { open, all, has_just_solved, .. } = self.drill.as_deref()?;
        Some(DrillProgress {
            solved: all - open.len(),
            all: *all,
            has_just_solved: *has_just_solved,
        })
    }

    /// Takes the coach's view of an attempt. With no coach there is nothing to hold against it.
    pub(super) fn mark_attempt(&mut self, mark: Option<Mark>) {
        let Some(drill) = &mut self.drill else { return };
        let is_good = mark.is_none_or(|mark| mark.is_sound);
        drill.has_just_solved = is_good && !drill.is_shown;
        if drill.has_just_solved {
            drill.open.pop_front();
            self.set_position();
        } else if is_good {
            self.put_position_off();
        } else {
            self.stop(Phase::Objection);
        }
    }

    /// Goes on to the next position, and leaves this one for later.
    pub(super) fn put_position_off(&mut self) {
        if let Some(drill) = self.drill.as_mut().filter(|drill| !drill.is_solved()) {
            drill.open.rotate_left(1);
            self.set_position();
        }
    }

    fn set_position(&mut self) {
        let Some(drill) = &mut self.drill else { return };
        drill.is_shown = false;
        if let Some(replay) = drill.position() {
            (self.replay, self.earlier_moves) = (replay.clone(), replay.moves().len());
        }
        (self.hint, self.objection) = (None, None);
        self.stop(Phase::Ready);
    }
}
