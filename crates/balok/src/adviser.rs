//! A coach at work. One of our bots answers at once, and a program when it is ready.

use std::time::Duration;

use anyhow::Result;
use balok_bots::{Bot, Decision, Limits, NoMove};
use balok_coach::Judgement;
use balok_core::{Move, Position};
use balok_lab::{Background, Contender};
use rayon::prelude::*;

use crate::failure::forfeit;

/// How long a program is waited for before a screen looks at its keys again.
const BRIEF: Duration = Duration::from_millis(4);

/// Each question gives `None` until the answer has come, and is then put again.
pub(crate) struct Adviser {
    name: String,
    source: Source,
}

/// Where its answers come from.
enum Source {
    Here(Box<Bot>),
    Elsewhere {
        player: Background,
        asked: Option<Box<Position>>,
    },
    /// A program that has failed is asked no more, so its fault is told once.
    Failed,
}

impl Adviser {
    pub(crate) fn new(coach: &Contender) -> Self {
        let source = match coach.bot() {
            Some(bot) => Source::Here(Box::new(bot.clone())),
            None => Source::Elsewhere { player: coach.in_background(), asked: None },
        };
        Self { name: coach.name(), source }
    }

    pub(crate) fn has_failed(&self) -> bool {
        matches!(self.source, Source::Failed)
    }

    pub(crate) fn decide(&mut self, position: &Position) -> Result<Option<Decision>> {
        let answer = match &mut self.source {
            Source::Here(bot) => return Ok(Some(bot.think(position, Limits::default()))),
            Source::Failed => return Ok(None),
            Source::Elsewhere { player, asked } => {
                if asked.as_deref() != Some(position) {
                    player.ask(position);
                }
                let answer = player.answer(BRIEF);
                *asked = answer.is_none().then(|| Box::new(*position));
                answer
            }
        };
        // A coach that gives up on a position can still judge the next.
        if let Some(Err(NoMove::Resigned)) = answer {
            return Ok(Some(Decision::suggested(&self.name, position, &[], String::new())));
        }
        answer.transpose().map_err(|cause| {
            self.source = Source::Failed;
            forfeit(&self.name, cause)
        })
    }

    /// Judges the first of some moves, in the light of the rest.
    pub(crate) fn judge(&mut self, moves: &[Move]) -> Result<Option<Judgement>> {
        match &self.source {
            Source::Here(bot) => Ok(Some(Judgement::in_hindsight(bot, moves))),
            _ => Ok(self.decide(&moves[0].position)?.map(|it| Judgement::by(it, &moves[0]))),
        }
    }

    /// Judges the first few of some moves, or none yet.
    pub(crate) fn judge_some(&mut self, moves: &[Move]) -> Result<Vec<Judgement>> {
        match (&self.source, moves) {
            (Source::Here(bot), _) => {
                let few = (0..moves.len().min(2 * rayon::current_num_threads())).into_par_iter();
                Ok(few.map(|at| Judgement::in_hindsight(bot, &moves[at..])).collect())
            }
            (_, [_, ..]) => Ok(Vec::from_iter(self.judge(moves)?)),
            (_, []) => Ok(Vec::new()),
        }
    }

    /// Waits until every move is judged, and keeps what `keep` makes of each with its index.
    pub(crate) fn judge_all<T>(
        &mut self,
        moves: &[Move],
        keep: impl Fn(usize, Judgement) -> T,
    ) -> Result<Vec<T>> {
        let mut kept = Vec::new();
        while let rest @ [_, ..] = &moves[kept.len()..] {
            kept.extend(
                (kept.len()..).zip(self.judge_some(rest)?).map(|(at, found)| keep(at, found)),
            );
        }
        Ok(kept)
    }
}
