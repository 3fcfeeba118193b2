//! Marking one submission: the exam, and then the games.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::Result;
use balok_bots::Kernel;
use balok_core::{Message, Piece, Rules, Size};
use balok_lab::{Contender, Event, Exam, Lineup, Marks, Simulation, Summary};

use super::launch::Player;
use crate::failure::refusal;
use crate::flags::SearchFlags;
use crate::interrupt::Interrupt;

/// The exam, or any one game, may take this many times the seconds for the games.
const LEEWAY: u32 = 5;

/// What is the same for the whole class.
pub(super) struct Marker<'a> {
    pub(super) model: Contender,
    pub(super) exam: Exam,
    /// Those of the exam. The games are on the first.
    pub(super) sizes: Vec<Size>,
    pub(super) games: Simulation,
    /// No game is begun after so long.
    pub(super) time: Duration,
    pub(super) search: SearchFlags,
    pub(super) interrupt: &'a Interrupt,
}

/// How a submission that could be run has done.
pub(super) struct Marked {
    pub(super) is_a_program: bool,
    pub(super) marks: Marks,
    /// There are none after a forfeit.
    pub(super) games: Summary,
    pub(super) seconds_a_move: Option<f64>,
    pub(super) forfeit: Option<Message>,
}

impl Marker<'_> {
    pub(super) fn mark(&self, player: Player) -> Result<Marked> {
        let start = Instant::now();
        let (model, in_time) = (&mut *self.model.plain_player(), |_| self.flow(start));
        let (contender, marks): (Contender, _) = match player {
            Player::Bot(bot) => {
                self.sizes
                    .iter()
                    .try_for_each(|&size| balok_requests::check_fit(&bot, Rules::classic(size)))
                    .map_err(refusal)?;
                let marks = self.exam.mark_player(&mut bot.clone(), model, in_time);
                (bot.into(), marks)
            }
            Player::Program(program) => {
                let program = self.search.timed(program);
                let marks = self.exam.mark(&program, model, in_time);
                (program.into(), marks)
            }
        };
        let marks = marks.map_err(|cause| crate::failure::forfeit(&self.model.name(), cause))?;
        let is_a_program = contender.is_program();
        let played = match &marks.forfeit {
            Some(cause) => Err(cause.clone()),
            None if marks.asked() < self.exam.positions() => Err(Message::new(
                "mark-too-slow",
                "it is too slow: it answered {asked} of {positions} positions in {seconds} seconds",
            )
            .with("asked", marks.asked())
            .with("positions", self.exam.positions())
            .with("seconds", (LEEWAY * self.time).as_secs())),
            None => self.play(contender),
        };
        let forfeit = played.as_ref().err().cloned();
        let (games, seconds) = played.unwrap_or_default();
        let seconds_a_move = (games.pieces() > 0).then(|| seconds / games.pieces() as f64);
        Ok(Marked { is_a_program, marks, games, seconds_a_move, forfeit })
    }

    /// Its games, and the seconds that it took over them.
    fn play(&self, contender: Contender) -> Result<(Summary, f64), Message> {
        let lineup = Lineup::new(Rules::classic(self.sizes[0]), 0, Kernel::Auto, &[contender]);
        // A program's start is no part of its time a move.
        lineup.play_given(0, &[Piece::O], || self.interrupt.flow())?;
        let (mut one, mut games, mut seconds) = (self.games.clone(), Summary::default(), 0.0);
        (one.games, one.threads) = (1, Some(NonZeroUsize::MIN));
        while games.games() < self.games.games
            && seconds < self.time.as_secs_f64()
            && !self.interrupt.is_requested()
        {
            let start = Instant::now();
            one.first_game = games.games();
            let mut report = one.run_lineup(&lineup, |event| {
                if let Event::Game { outcome, .. } = event {
                    games.add(outcome);
                }
                self.flow(start)
            });
            report.forfeits.remove(0).map_or(Ok(()), Err)?;
            seconds += report.busy_seconds[0];
        }
        Ok((games, seconds))
    }

    fn flow(&self, start: Instant) -> ControlFlow<()> {
        if start.elapsed() > LEEWAY * self.time {
            ControlFlow::Break(())
        } else {
            self.interrupt.flow()
        }
    }
}
