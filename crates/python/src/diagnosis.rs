//! `balok.diagnose`.

use std::sync::Arc;

use balok_core::{Position, Rules};
use balok_lab::{Example, Gain, Summary};
use balok_requests::{Account, Diagnose, html};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::bot::Player;
use crate::placement::Placement;
use crate::values::{self, invalid};
use crate::watch::Watch;

/// The fields of a `balok.Diagnosis`, from those of the request.
#[pyfunction]
pub(crate) fn diagnose<'py>(
    player: &Player,
    fields: &Bound<'py, PyDict>,
    language: &str,
    progress: Option<Py<PyAny>>,
) -> PyResult<Bound<'py, PyDict>> {
    let (py, request, watch) = (fields.py(), values::request::<Diagnose>(fields)?, Watch::new());
    let language = language.parse().map_err(invalid)?;
    let rules = request.rules.classic_rules("diagnose").map_err(invalid)?;
    let bot = player.ready(py, rules, &watch)?;
    let examination = request.check(&bot).map_err(invalid)?;
    let diagnosis = watch.over(py, progress.as_ref(), || {
        examination.run(&bot, &|done| {
            watch.set_done((1000.0 * done) as u64);
            !watch.has_failed()
        })
    })?;
    let diagnosis =
        diagnosis.map_err(invalid)?.expect("only a failure stops it, and that is raised");
    let account = Account::new(&bot, examination, &diagnosis, language);

    let habits = diagnosis.findings.iter().map(|it| {
        let habit = figures(py, account.finding(it), &it.games, Some(&it.gain))?;
        habit.set_item("habit", it.habit.name())?;
        habit.set_item("is_cause", it.gain.is_real)?;
        habit.set_item("share_of_moves", it.share_of_moves)?;
        habit.set_item("example", it.example.as_ref().map(moves))?;
        Ok(habit)
    });
    let suggestion = diagnosis.suggestion.as_ref().map(|it| {
        let suggestion = figures(py, account.advice(), &it.games, Some(&it.gain))?;
        suggestion.set_item("bot_file", account.bot_file()).map(|()| suggestion)
    });
    let ending = diagnosis.downfall.as_ref().map(|it| {
        let heights = Vec::from_iter(it.boards.iter().map(|board| board.stack_height()));
        (account.downfall(it), it.game, it.turning_point, moves(&it.example), heights)
    });
    let all = figures(py, account.answer(), &diagnosis.games, None)?;
    all.set_item("size", diagnosis.size.to_string())?;
    all.set_item("randomizer", rules.dealing().to_string())?;
    all.set_item("habits", habits.collect::<PyResult<Vec<_>>>()?)?;
    all.set_item("ending", ending)?;
    all.set_item("suggestion", suggestion.transpose()?)?;
    all.set_item("advice", account.advice())?;
    all.set_item("html", html::fragment(&account.parts()))?;
    Ok(all)
}

fn figures<'py>(
    py: Python<'py>,
    text: String,
    games: &Summary,
    gain: Option<&Gain>,
) -> PyResult<Bound<'py, PyDict>> {
    let figures = PyDict::new(py);
    figures.set_item("text", text)?;
    figures.set_item("games", games.games())?;
    figures.set_item("capped", games.capped())?;
    figures.set_item("mean_lines", games.lines().mean())?;
    figures.set_item("interval", games.lines().interval().map(|ends| ends.into_inner()))?;
    if let Some(gain) = gain {
        figures.set_item("gain", gain.lines)?;
        figures.set_item("gain_interval", gain.interval.clone().into_inner())?;
    }
    Ok(figures)
}

/// The position, the bot's move and the better one.
fn moves(
    Example { board, played, better, .. }: &Example,
) -> (crate::position::Position, Placement, Placement) {
    let position = Arc::new(Position::new(Rules::classic(board.size()), board, &[played.piece()]));
    let placement = |it: &balok_core::Placement| Placement::new(&position, (*it).into());
    (crate::position::Position(Arc::clone(&position)), placement(played), placement(better))
}
