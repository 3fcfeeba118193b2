//! What stands behind a `balok.Game`: a replay, as moves, as arrays and with grades.

use std::sync::{Arc, Mutex, PoisonError};

use balok_bots::Kernel;
use balok_coach::{Judgement, Mark, Narrator, Summary, usual_coach};
use balok_core::{Move, Replay, TetrioFile, decode_text};
use balok_lab::{Event, Lineup};
use balok_requests::preview_under;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::chunk::Chunk;
use super::game::{Setup, numbered, top_out};
use super::observer::{Observer, Sight};
use crate::board::Board;
use crate::bot::Player;
use crate::lab::{Conditions, Plan, rules_of, simulation_of};
use crate::placement::Placement;
use crate::values::{forfeit, invalid, warn};
use crate::watch::Watch;

#[pyclass(frozen, module = "balok._native")]
pub(crate) struct Recording(pub(super) Box<Replay>);

/// In a file of TETR.IO's: the player, the round from 1, and whether they won it.
type Seat = (String, usize, bool);

/// A move's grade, loss, habit, reason, and the coach's own move if that is better.
type Verdict = (&'static str, Option<f64>, Option<&'static str>, String, Option<Placement>);

/// The verdict on each move, the indices of the costliest, their habit, and those two in words.
type Review = (Vec<Verdict>, Vec<usize>, Option<&'static str>, String);

/// The games of a file. One that cannot be played as it was is left out, with a warning.
#[pyfunction]
pub(crate) fn read_replay(
    py: Python<'_>,
    contents: &[u8],
) -> PyResult<Vec<(Recording, Option<Seat>)>> {
    let text = decode_text(contents);
    if !TetrioFile::is_one(&text) {
        return Ok(vec![(py.detach(|| Recording::new(&text))?, None)]);
    }
    let (file, mut games) = (py.detach(|| TetrioFile::read(&text)).map_err(invalid)?, Vec::new());
    for (round, seats) in (1..).zip(file.rounds()) {
        for game in seats {
            let seat = (game.player().to_owned(), round, game.has_won());
            match game.replay() {
                Ok(replay) => games.push((Recording(Box::new(replay.clone())), Some(seat))),
                Err(cause) => {
                    warn(py, &format!("round {round} of {:?} is left out: {cause}", seat.0))?
                }
            }
        }
    }
    Ok(games)
}

/// The plan's one game, as a simulation plays it.
#[pyfunction]
pub(crate) fn play_and_record(
    py: Python<'_>,
    player: &Player,
    conditions: Conditions,
    plan: Plan,
) -> PyResult<Recording> {
    let (rules, watch) = (rules_of(&conditions)?, Watch::new());
    let contender = player.ready(py, rules, &watch)?;
    let (replay, mut has_ended) =
        (Mutex::new(Setup::new(rules, 0).replay((plan.0, plan.1))), false);
    let report = watch.over(py, None, || {
        let mut lineup = Lineup::new(rules, conditions.2, Kernel::Auto, &[contender]);
        lineup.trace(|played| {
            replay.lock().unwrap_or_else(PoisonError::into_inner).turn(Some(played.lock.landing()));
        });
        simulation_of(plan, Some(1)).run_lineup(&lineup, |event| {
            has_ended |= matches!(event, Event::Game { outcome, .. } if !outcome.capped);
            watch.flow()
        })
    })?;
    report.forfeits.iter().flatten().try_for_each(|it| Err(forfeit(&player.name, it)))?;
    let mut replay = replay.into_inner().unwrap_or_else(PoisonError::into_inner);
    if has_ended {
        top_out(&mut replay);
    }
    Ok(Recording(Box::new(replay)))
}

impl Recording {
    /// All but a last move whose piece did not fit.
    fn placed(&self) -> &[Move] {
        let fits = |it: &Move| { it.position }.play(it.lock.landing()).is_ok();
        match self.0.moves() {
            [earlier @ .., last] if !fits(last) => earlier,
            all => all,
        }
    }
}

#[pymethods]
impl Recording {
    #[new]
    fn new(text: &str) -> PyResult<Self> {
        Ok(Self(Box::new(Replay::from_json(text).map_err(invalid)?)))
    }

    fn to_json(&self) -> String {
        self.0.to_json()
    }

    /// The fields of a `Game` that tell how it went.
    fn totals<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let (game, totals) = (self.0.game(), PyDict::new(py));
        totals.set_item("rules", game.rules().rule_set().to_string())?;
        totals.set_item("size", game.rules().size().to_string())?;
        totals.set_item("pieces", game.pieces())?;
        totals.set_item("lines", game.lines())?;
        totals.set_item("attack", game.attack())?;
        totals.set_item("score", game.score())?;
        totals.set_item("seconds", game.time() as f64 / 1000.0)?;
        totals.set_item("topped_out", game.is_topped_out())?;
        totals.set_item("board", Board::in_view(game.board(), game.rules().size()))?;
        Ok(totals)
    }

    /// Each with the second at which it locked.
    fn moves(&self) -> Vec<(Placement, f64)> {
        let placement = |it: &Move| Placement::new(&Arc::new(it.position), it.lock.landing());
        self.placed().iter().map(|it| (placement(it), it.time as f64 / 1000.0)).collect()
    }

    fn arrays<'py>(
        &self,
        py: Python<'py>,
        sight: Sight,
        preview: Option<usize>,
        game: u64,
    ) -> PyResult<Bound<'py, PyDict>> {
        let (rules, moves) = (self.0.game().rules(), self.placed());
        let preview = preview_under(rules, preview).map_err(invalid)?;
        if preview > rules.previews() {
            return Err(invalid(format!("a replay shows {} next piece", rules.previews())));
        }
        let observer = Observer::new(rules, preview, &sight)?;
        let mut chunk = Chunk::new(&observer, moves.len())?;
        py.detach(|| {
            for (number, Move { position, lock, .. }) in (0..).zip(moves) {
                let legal = numbered(position, &position.moves());
                let action = legal.iter().find(|it| it.1 == lock.landing()).map(|it| it.0);
                let is_last = number + 1 == moves.len() as u64 && self.0.game().is_over();
                observer.add_position(position, &legal, &mut chunk.seen);
                chunk.add((game, number), action, lock.lines as u64, is_last);
            }
        });
        chunk.finish(py, &observer)
    }

    fn review(
        &self,
        py: Python<'_>,
        language: &str,
        player: Option<&str>,
        progress: Option<Py<PyAny>>,
    ) -> PyResult<Review> {
        let (language, watch) = (language.parse().map_err(invalid)?, Watch::new());
        watch.over(py, progress.as_ref(), || {
            let narrator = Narrator::new(language).speaking_of(player);
            let (coach, moves) = (usual_coach(self.0.game().rules()), self.0.moves());
            let judge = |index: usize| {
                let judgement = Judgement::in_hindsight(&coach, &moves[index..]);
                let better =
                    judgement.better().map(|at| judgement.decision.candidates()[at].landing());
                let better = better.map(|it| Placement::new(&Arc::new(moves[index].position), it));
                let (mark, reason) = (Mark::from(&judgement), narrator.verdict(&judgement).text);
                watch.set_done(index as u64 + 1);
                (
                    (
                        mark.grade.name(),
                        judgement.loss,
                        mark.habit.map(|it| it.name()),
                        reason,
                        better,
                    ),
                    mark,
                )
            };
            let indices = (0..self.placed().len()).take_while(|_| !watch.has_failed());
            let (verdicts, marks): (Vec<Verdict>, Vec<Mark>) = indices.map(judge).unzip();
            let summary = Summary::of(&marks);
            let text = narrator.summary(&summary);
            (verdicts, summary.costliest, summary.habit.map(|it| it.name()), text)
        })
    }
}
