//! The line protocol: a program as a player of straight drops, in plain text.

mod advice;
mod answer;

use std::time::Duration;

use balok_bots::{Decision, NoMove, Player};
use balok_core::{Message, Position};

pub(crate) use self::answer::{Answer, question};
use super::process::{Process, Silence};
use super::{Program, fault};
use crate::stopwatch::Stopwatch;

/// See [`Program::player`].
pub(crate) struct Client {
    program: Program,
    running: Option<Running>,
}

struct Running {
    process: Process,
    /// The last position that it was sent, and whether its answer to that is still to come.
    question: String,
    owes_answer: bool,
    /// How long it may take over that. It has longer until it has answered once.
    patience: Duration,
}

impl Client {
    pub(crate) fn new(program: Program) -> Self {
        Self { program, running: None }
    }

    /// Its move in a position that has one, legal or not.
    pub(crate) fn ask(
        &mut self,
        position: &Position,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Result<Answer, NoMove> {
        let running = match &mut self.running {
            Some(running) => running,
            None => self.running.insert(Running {
                process: Process::start(&self.program).map_err(NoMove::Forfeit)?,
                question: String::new(),
                owes_answer: false,
                patience: self.program.time_to_start(),
            }),
        };
        match running.ask(position, self.program.patience, should_stop) {
            Err(NoMove::Forfeit(fault)) => Err(self.forfeit(fault)),
            answer => answer,
        }
    }

    /// Ends the program, since there is no telling what it would answer next.
    fn forfeit(&mut self, fault: Message) -> NoMove {
        NoMove::Forfeit(match self.running.take() {
            Some(ended) => fault::in_position(ended.process.with_errors(fault), &ended.question),
            None => fault,
        })
    }
}

impl Player for Client {
    fn decide(
        &mut self,
        position: &Position,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Result<Decision, NoMove> {
        let (board, piece) = (position.board(), position.queue()[0]);
        if board.placements(piece).next().is_none() {
            return Ok(self.program.decision(position, &[], ""));
        }
        let answer = self.ask(position, should_stop)?;
        match answer.placement(board, piece) {
            Ok(placement) => {
                Ok(self.program.decision(position, &[placement.into()], &answer.reason))
            }
            Err(cause) => Err(self.forfeit(advice::illegal(&answer, cause))),
        }
    }
}

impl Running {
    fn ask(
        &mut self,
        position: &Position,
        usual_patience: Duration,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Result<Answer, NoMove> {
        // An answer that is no longer wanted is waited for, which is quicker than starting again.
        if self.owes_answer {
            self.answer(usual_patience, should_stop)?;
        }
        // From here on, a stray line would pass for the answer.
        let has_been_asked = !self.question.is_empty();
        if let Some(line) = has_been_asked.then(|| self.process.waiting_line()).flatten() {
            return Err(NoMove::Forfeit(advice::unasked(&line)));
        }
        (self.question, self.owes_answer) = (question(position), true);
        self.process.send(self.question.clone());
        self.answer(usual_patience, should_stop)
    }

    fn answer(
        &mut self,
        usual_patience: Duration,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Result<Answer, NoMove> {
        let mut waited = Stopwatch::start();
        let fault = loop {
            match self.process.receive(&mut waited, self.patience, should_stop) {
                Ok(line) if line.is_empty() && waited.elapsed() <= self.patience => {}
                Ok(line) if line.is_empty() => break advice::hung(self.patience),
                Ok(line) => {
                    (self.owes_answer, self.patience) = (false, usual_patience);
                    match Answer::read(&line) {
                        Some(answer) => return Ok(answer),
                        None => break advice::no_move(&line),
                    }
                }
                Err(Silence::Stopped) => return Err(NoMove::Stopped),
                Err(Silence::Overdue) => match self.process.last_line() {
                    Some(line) => break advice::unflushed(&line),
                    None => break advice::hung(self.patience),
                },
                Err(Silence::Broken(fate)) if self.process.has_quit() => break advice::quit(fate),
                Err(Silence::Broken(fate)) => break fate,
            }
        };
        Err(NoMove::Forfeit(fault))
    }
}
