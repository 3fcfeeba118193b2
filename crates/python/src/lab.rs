//! Simulations and matches.

use std::num::NonZeroUsize;

use balok_bots::Kernel;
use balok_core::{Piece, Randomizer, Rules};
use balok_lab::{Ending, Event, Lineup, Match, Outcome, Report, Simulation, Tally};
use balok_requests::{Games, Simulate};
use numpy::{IntoPyArray, PyArray1, PyArray2, PyArrayMethods, PyReadonlyArray2, PyReadonlyArray3};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};

use crate::bot::Player;
use crate::features::{Wanted, table_of};
use crate::values::{self, forfeit, invalid};
use crate::watch::Watch;

/// The rules' text, the size, and the next pieces that bots see.
pub(crate) type Conditions = (String, String, usize);

/// The seed, the first game, the number of games, and the pieces at which one is stopped.
pub(crate) type Plan = (u64, u64, u64, Option<u64>);

/// An outcome's pieces, lines, attack, and whether it was stopped before it ended.
const FIELDS: usize = 4;

const MOST_PIECES: usize = 1 << 28;

pub(crate) fn rules_of((rules, size, _): &Conditions) -> PyResult<Rules> {
    values::rules(rules, Some(size.parse().map_err(invalid)?))
}

/// Checks the fields of a request to simulate. It gives the conditions, whether all moves are straight
/// drops, the plan, and whether just those games are wanted.
#[pyfunction]
pub(crate) fn check_games(fields: &Bound<'_, PyDict>) -> PyResult<(Conditions, bool, Plan, bool)> {
    let Games { rules, previews, simulation: it, are_particular } =
        values::request::<Simulate>(fields)?.check().map_err(invalid)?;
    let conditions = (rules.rule_set().to_string(), rules.size().to_string(), previews[0]);
    let plan = (it.seed, it.first_game, it.games, it.max_pieces);
    Ok((conditions, rules.drops_only(), plan, are_particular))
}

#[pyfunction]
pub(crate) fn pieces(seed: u64, game: u64, count: usize, rules: &str) -> PyResult<String> {
    if count > MOST_PIECES {
        return Err(invalid(format!("`count` is at most {MOST_PIECES}")));
    }
    let pieces = Randomizer::under(values::rules(rules, None)?, seed, game);
    Ok(pieces.take(count).map(Piece::letter).collect())
}

/// Each game's outcome.
#[pyfunction]
pub(crate) fn play<'py>(
    py: Python<'py>,
    player: &Player,
    conditions: Conditions,
    plan: Plan,
    threads: Option<usize>,
    progress: Option<Py<PyAny>>,
) -> PyResult<Bound<'py, PyArray2<u64>>> {
    let (rules, preview, watch) = (rules_of(&conditions)?, conditions.2, Watch::new());
    let simulation = simulation_of(plan, threads.or(player.is_a_function().then_some(1)));
    let mut outcomes: Vec<[u64; FIELDS]> = Vec::new();
    if player.wants_a_mover(rules) {
        let mover = player.mover(py, rules, &watch)?;
        outcomes = watch.over(py, progress.as_ref(), || {
            mover.play(rules, &simulation, &watch).into_iter().map(fields).collect()
        })?;
    } else {
        let contender = player.ready(py, rules, &watch)?;
        let report = watch.over(py, progress.as_ref(), || {
            let lineup = Lineup::new(rules, preview, Kernel::Auto, &[contender]);
            simulation.run_lineup(&lineup, |event| {
                match event {
                    Event::Game { outcome: it, .. } => outcomes.push(fields(it)),
                    Event::Progress { games, .. } => watch.set_done(games),
                    _ => {}
                }
                watch.flow()
            })
        })?;
        report.forfeits.iter().flatten().try_for_each(|it| Err(forfeit(&player.name, it)))?;
    }
    outcomes.into_flattened().into_pyarray(py).reshape([simulation.games as usize, FIELDS])
}

fn fields(it: Outcome) -> [u64; FIELDS] {
    [it.pieces, it.lines, it.attack, it.capped.into()]
}

pub(crate) fn simulation_of(
    (seed, first_game, games, max_pieces): Plan,
    threads: Option<usize>,
) -> Simulation {
    let mut simulation = Simulation::default();
    (simulation.seed, simulation.first_game) = (seed, first_game);
    (simulation.games, simulation.max_pieces) = (games, max_pieces);
    simulation.threads = threads.and_then(NonZeroUsize::new);
    simulation
}

/// The names of the columns that these features have.
#[pyfunction]
pub(crate) fn feature_names(features: Wanted, conditions: Conditions) -> PyResult<Vec<String>> {
    Ok(table_of(&features, rules_of(&conditions)?)?.names().map(str::to_owned).collect())
}

/// The mean lines of each row of weights.
#[pyfunction]
pub(crate) fn evaluate<'py>(
    weights: PyReadonlyArray2<'py, f64>,
    features: Wanted,
    conditions: Conditions,
    plan: Plan,
    threads: Option<usize>,
    progress: Option<Py<PyAny>>,
) -> PyResult<Bound<'py, PyArray1<f64>>> {
    let (py, rules, watch) = (weights.py(), rules_of(&conditions)?, Watch::new());
    let (table, weights) = (table_of(&features, rules)?, weights.as_array());
    let bots = weights.rows().into_iter().map(|row| table.weighted(&row.to_vec()));
    let bots =
        bots.collect::<Option<Vec<_>>>().ok_or_else(|| invalid("a weight is out of range"))?;
    let means = watch.over(py, progress.as_ref(), || {
        simulation_of(plan, threads).mean_lines(&bots, (rules, conditions.2), &|games| {
            watch.set_done(games);
            watch.flow()
        })
    })?;
    Ok(means.into_pyarray(py))
}

fn report_of(outcomes: &PyReadonlyArray3<'_, u64>) -> Report {
    let outcomes = outcomes.as_array();
    let (games, bots, _) = outcomes.dim();
    let outcome = |game: usize, bot: usize| {
        let (mut outcome, field) = (Outcome::default(), |at: usize| outcomes[[game, bot, at]]);
        (outcome.pieces, outcome.lines, outcome.attack, outcome.capped) =
            (field(0), field(1), field(2), field(3) == 1);
        outcome
    };
    Report::of_games(bots, (0..games).map(|game| (0..bots).map(move |bot| outcome(game, bot))))
}

type Figures<'py> = Vec<Bound<'py, PyDict>>;

/// The figures of each bot, and of each against the next best.
#[pyfunction]
pub(crate) fn summarise<'py>(
    py: Python<'py>,
    outcomes: PyReadonlyArray3<'py, u64>,
) -> PyResult<(Figures<'py>, Figures<'py>)> {
    let report = report_of(&outcomes);
    let summaries = report.summaries.iter().map(|summary| {
        let (lines, figures) = (summary.lines(), PyDict::new(py));
        figures.set_item("mean_lines", lines.mean())?;
        figures.set_item("std_error", lines.std_error())?;
        figures.set_item("interval", summary.lines_interval().map(|ends| ends.into_inner()))?;
        figures.set_item("median_lines", summary.median())?;
        figures.set_item("attack_per_piece", summary.attack_per_piece())?;
        figures
            .set_item("attack_interval", summary.attack_interval().map(|ends| ends.into_inner()))?;
        Ok(figures)
    });
    let differences = report.differences().into_iter().map(|gap| {
        let figures = [("better", gap.better), ("worse", gap.worse)].into_py_dict(py)?;
        figures.set_item("mean_lines", gap.lines.mean())?;
        figures.set_item("interval", gap.interval.clone().into_inner())?;
        figures.set_item("p_value", gap.p_value)?;
        figures.set_item("significant", gap.is_significant())?;
        Ok(figures)
    });
    Ok((summaries.collect::<PyResult<_>>()?, differences.collect::<PyResult<_>>()?))
}

#[pyfunction]
pub(crate) fn survival_svg(
    title: &str,
    names: Vec<String>,
    outcomes: PyReadonlyArray3<'_, u64>,
) -> String {
    let report = report_of(&outcomes);
    let bots: Vec<_> = names.iter().map(String::as_str).zip(&report.summaries).collect();
    balok_lab::survival_svg(title, ["Lines", "Games still going (%)"], &bots)
}

#[pyfunction]
pub(crate) fn play_match<'py>(
    py: Python<'py>,
    players: [Py<Player>; 2],
    conditions: Conditions,
    seed: u64,
    games: u64,
    max_pieces: u64,
    progress: Option<Py<PyAny>>,
) -> PyResult<Bound<'py, PyDict>> {
    let (rules, watch, mut referee) = (rules_of(&conditions)?, Watch::new(), Match::default());
    if !rules.has_garbage() {
        return Err(invalid(
            "a match needs rules with garbage; to compare classic bots, use `simulate`",
        ));
    }
    (referee.rules, referee.seed, referee.max_pieces) = (rules, seed, max_pieces);
    let [first, second] = players.each_ref().map(|it| it.get().ready(py, rules, &watch));
    let (mut first, mut second) = (first?.player(), second?.player());
    let (mut tally, mut rows) = (Tally::default(), Vec::new());
    watch.over(py, progress.as_ref(), || {
        for game in 0..games {
            let Some(bout) = referee.play(game, [&mut *first, &mut *second], || watch.has_failed())
            else {
                break;
            };
            for (player, ending) in players.iter().zip(&bout.endings) {
                if let Some(Ending::Forfeit(cause)) = ending {
                    watch.fail(forfeit(&player.get().name, cause));
                }
            }
            tally.add(&bout);
            let sides = bout.replays.each_ref().map(|replay| replay.game());
            let topped_out = bout.endings.each_ref().map(|it| *it == Some(Ending::TopOut));
            rows.push((
                bout.winner(),
                topped_out,
                sides.map(|it| it.pieces()),
                sides.map(|it| it.attack()),
            ));
            watch.set_done(game + 1);
        }
    })?;
    let figures = [("games", rows)].into_py_dict(py)?;
    figures.set_item("wins", <(u64, u64)>::from(tally.wins))?;
    figures.set_item("draws", tally.draws)?;
    figures.set_item("win_rate", tally.win_rate())?;
    figures.set_item("interval", tally.interval().map(|ends| ends.into_inner()))?;
    Ok(figures)
}
