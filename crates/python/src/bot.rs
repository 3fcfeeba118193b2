//! What stands behind a `balok.Bot`.

use std::sync::{Arc, Mutex};

use balok_bots::{Bot, Engine, Kernel, Method};
use balok_coach::{Language, Narrator};
use balok_core::Rules;
use balok_lab::{Contender, Proxy};
use balok_requests::{check_fit, read_bot};
use pyo3::prelude::*;

use crate::features::{Columns, Wanted};
use crate::function_bots::{ArrayScorer, Picker};
use crate::lab::{Conditions, rules_of};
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

#[pyclass(frozen, module = "balok._native")]
pub(crate) struct Player {
    #[pyo3(get)]
    name: String,
    recipe: Recipe,
}

enum Recipe {
    Own(Bot),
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

    /// Whether it calls Python, which only one thread can do at a time.
    #[getter]
    pub(crate) fn is_a_function(&self) -> bool {
        !matches!(self.recipe, Recipe::Own(_))
    }
}

impl Player {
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
        let (name, watch) = (self.name.clone(), Arc::clone(watch));
        Ok(match &self.recipe {
            Recipe::Own(bot) => {
                check_fit(bot, rules).map_err(invalid)?;
                bot.clone().into()
            }
            Recipe::Picker(function) => {
                Picker { name, function: Arc::clone(function), watch }.into()
            }
            Recipe::Scorer(function, wanted) => {
                let columns =
                    wanted.as_ref().map(|wanted| Columns::new(wanted, rules)).transpose()?;
                let scorer = ArrayScorer {
                    function: Arc::clone(function),
                    watch,
                    rules,
                    columns: columns.map(Mutex::new),
                };
                Bot::new(name, Method::custom(scorer)).into()
            }
        })
    }
}

/// Under classic rules. A function that picks can be shown no next pieces through one.
pub(crate) fn engine_for(contender: &Contender, rules: Rules, preview: usize) -> Option<Engine> {
    let has_one = rules.drops_only() && (contender.bot().is_some() || preview == 0);
    let bot = has_one.then(|| Proxy::new(contender.clone()).bot())?;
    Some(Engine::new(&bot, rules.size(), Kernel::Auto).with_preview(preview))
}
