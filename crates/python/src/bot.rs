//! What stands behind a `balok.Bot`.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use balok_bots::{Bot, Method};
use balok_coach::{Language, Narrator};
use balok_core::Rules;
use balok_lab::{Chooser, Contender, Program};
use balok_requests::{check_fit, read_bot};
use pyo3::prelude::*;

use crate::features::{Wanted, table_of};
use crate::function_bots::{ArrayScorer, Picker};
use crate::lab::{Conditions, rules_of};
use crate::mover::Mover;
use crate::values::{invalid, warn};
use crate::watch::Watch;

#[pyfunction]
pub(crate) fn built_in_bots() -> Vec<&'static str> {
    Bot::built_in_names().collect()
}

#[pyfunction]
pub(crate) fn usual_bot(conditions: Conditions) -> PyResult<String> {
    Ok(Bot::usual(rules_of(&conditions)?).name().to_owned())
}

/// Whether `--bot` would run this name as a command.
#[pyfunction]
pub(crate) fn is_a_program(name: &str) -> PyResult<bool> {
    Ok(balok::program_named(name).map_err(invalid)?.is_some())
}

#[pyclass(frozen, module = "balok._native")]
pub(crate) struct Player {
    #[pyo3(get)]
    pub(crate) name: String,
    recipe: Recipe,
}

enum Recipe {
    Own(Bot),
    Program(Program),
    Picker(Arc<Py<PyAny>>),
    /// With no features, it scores boards.
    Scorer(Arc<Py<PyAny>>, Option<Wanted>),
}

#[pymethods]
impl Player {
    #[staticmethod]
    fn built_in(name: &str, nodes: Option<u64>) -> PyResult<Self> {
        Ok(Self::own(Bot::built_in(name).map_err(invalid)?, nodes))
    }

    /// A bot file or a model. The contents say which.
    #[staticmethod]
    fn of_file(contents: &[u8], name: &str, nodes: Option<u64>) -> PyResult<Self> {
        Ok(Self::own(read_bot(contents, name).map_err(invalid)?, nodes))
    }

    #[staticmethod]
    fn of_command(command: &str, think_ms: Option<u64>, timeout_ms: Option<u64>) -> PyResult<Self> {
        let program = balok::program_named(command).map_err(invalid)?;
        let program = program.ok_or_else(|| invalid(format!("there is no program `{command}`")))?;
        let [think, timeout] = [think_ms, timeout_ms].map(|it| it.map(Duration::from_millis));
        let program = think.into_iter().fold(program, Program::with_time_to_think);
        let program = timeout.into_iter().fold(program, Program::with_time_to_answer);
        Ok(Self { name: program.name(), recipe: Recipe::Program(program) })
    }

    #[staticmethod]
    fn picking(function: Py<PyAny>, name: String) -> Self {
        Self { name, recipe: Recipe::Picker(Arc::new(function)) }
    }

    #[staticmethod]
    fn scoring(function: Py<PyAny>, name: String, features: Option<Wanted>) -> Self {
        Self { name, recipe: Recipe::Scorer(Arc::new(function), features) }
    }

    fn to_toml(&self) -> Option<String> {
        if let Recipe::Own(bot) = &self.recipe { bot.to_toml() } else { None }
    }
}

impl Player {
    /// Whether it calls Python, which only one thread can do at a time.
    pub(crate) fn is_a_function(&self) -> bool {
        matches!(self.recipe, Recipe::Picker(_) | Recipe::Scorer(..))
    }

    fn own(bot: Bot, nodes: Option<u64>) -> Self {
        let bot = nodes.into_iter().fold(bot, Bot::with_nodes);
        Self { name: bot.name().to_owned(), recipe: Recipe::Own(bot) }
    }

    pub(crate) fn ready(
        &self,
        py: Python<'_>,
        rules: Rules,
        watch: &Arc<Watch>,
    ) -> PyResult<Contender> {
        let contender = self.ready_in_silence(rules, watch)?;
        if let Recipe::Own(bot) = &self.recipe {
            let notes = Narrator::new(Language::English).notes_on(bot, rules);
            notes.iter().try_for_each(|note| warn(py, note))?;
        }
        Ok(contender)
    }

    /// The same with no warnings, for a trial before the real work.
    pub(crate) fn ready_in_silence(&self, rules: Rules, watch: &Arc<Watch>) -> PyResult<Contender> {
        let name = self.name.clone();
        Ok(match &self.recipe {
            Recipe::Own(bot) => {
                check_fit(bot, rules).map_err(invalid)?;
                bot.clone().into()
            }
            Recipe::Program(program) => program.clone().under(rules).map_err(invalid)?.into(),
            Recipe::Picker(function) => {
                Picker { name, function: Arc::clone(function), watch: Arc::clone(watch) }.into()
            }
            Recipe::Scorer(function, wanted) => {
                Bot::new(name, Method::custom(scorer(function, wanted.as_ref(), rules, watch)?))
                    .into()
            }
        })
    }

    /// Whether many games under these rules are quicker by a [`Mover`] than by a simulation.
    pub(crate) fn wants_a_mover(&self, rules: Rules) -> bool {
        matches!(self.recipe, Recipe::Scorer(..)) && !rules.drops_only()
    }

    pub(crate) fn mover(
        &self,
        py: Python<'_>,
        rules: Rules,
        watch: &Arc<Watch>,
    ) -> PyResult<Mover> {
        if let Recipe::Scorer(function, wanted) = &self.recipe
            && self.wants_a_mover(rules)
        {
            return scorer(function, wanted.as_ref(), rules, watch).map(Mover::Scorer);
        }
        let player = Mutex::new(self.ready(py, rules, watch)?.player());
        Ok(Mover::Player(self.name.clone(), player, Arc::clone(watch)))
    }
}

fn scorer(
    function: &Arc<Py<PyAny>>,
    wanted: Option<&Wanted>,
    rules: Rules,
    watch: &Arc<Watch>,
) -> PyResult<ArrayScorer> {
    let table = wanted.map(|wanted| table_of(wanted, rules)).transpose()?.map(Mutex::new);
    Ok(ArrayScorer { function: Arc::clone(function), watch: Arc::clone(watch), rules, table })
}
