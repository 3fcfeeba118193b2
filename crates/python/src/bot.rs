//! What stands behind a `balok.Bot`.

use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Mutex};

use balok_bots::{Bot, Engine, Kernel, Method, Model, ModelError, Survivor};
use balok_coach::{Language, Narrator};
use balok_core::{Rules, decode_text};
use pyo3::prelude::*;

use crate::features::{Columns, Wanted};
use crate::function_bots::{ArrayScorer, Picker, PickerAsScorer};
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
    mind: Mind,
}

enum Mind {
    Own(Bot),
    Picker(Arc<Py<PyAny>>),
    /// With no features, it scores boards.
    Scorer(Arc<Py<PyAny>>, Option<Wanted>),
}

/// A bot made ready for some rules.
#[derive(Clone)]
pub(crate) enum Entrant {
    Bot(Bot),
    Picker(Picker),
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
        let bot = match Model::from_bytes(contents) {
            Ok(model) => Bot::new(name, Method::Risk(Survivor::new(model))),
            Err(ModelError::Foreign) => {
                Bot::from_toml(&decode_text(contents), name).map_err(invalid)?
            }
            Err(cause) => return Err(invalid(cause)),
        };
        Ok(Self::own(bot, nodes))
    }

    #[staticmethod]
    fn picking(function: Py<PyAny>, name: String) -> Self {
        Self { name, mind: Mind::Picker(Arc::new(function)) }
    }

    #[staticmethod]
    fn scoring(function: Py<PyAny>, name: String, features: Option<Wanted>) -> Self {
        Self { name, mind: Mind::Scorer(Arc::new(function), features) }
    }

    fn to_toml(&self) -> Option<String> {
        if let Mind::Own(bot) = &self.mind { bot.to_toml() } else { None }
    }

    /// Whether it calls Python, which only one thread can do at a time.
    #[getter]
    pub(crate) fn is_a_function(&self) -> bool {
        !matches!(self.mind, Mind::Own(_))
    }
}

impl Player {
    fn own(bot: Bot, nodes: Option<u64>) -> Self {
        let bot = nodes.into_iter().fold(bot, Bot::with_nodes);
        Self { name: bot.name().to_owned(), mind: Mind::Own(bot) }
    }

    pub(crate) fn ready(
        &self,
        py: Python<'_>,
        rules: Rules,
        watch: &Arc<Watch>,
    ) -> PyResult<Entrant> {
        let entrant = self.ready_in_silence(rules, watch)?;
        if let Mind::Own(bot) = &self.mind {
            let notes = Narrator::new(Language::English).notes_on(bot, rules);
            notes.iter().try_for_each(|note| warn(py, note))?;
        }
        Ok(entrant)
    }

    /// The same with no warnings, for a trial before the real work.
    pub(crate) fn ready_in_silence(&self, rules: Rules, watch: &Arc<Watch>) -> PyResult<Entrant> {
        let (name, watch) = (self.name.clone(), Arc::clone(watch));
        Ok(match &self.mind {
            Mind::Own(bot) => {
                bot.check_size(rules.size()).map_err(invalid)?;
                bot.check_model(rules.size()).map_err(invalid)?;
                Entrant::Bot(bot.clone())
            }
            Mind::Picker(function) => {
                Entrant::Picker(Picker { name, function: Arc::clone(function), watch })
            }
            Mind::Scorer(function, wanted) => {
                let columns =
                    wanted.as_ref().map(|wanted| Columns::new(wanted, rules)).transpose()?;
                let scorer = ArrayScorer {
                    function: AssertUnwindSafe(Arc::clone(function)),
                    watch: AssertUnwindSafe(watch),
                    rules,
                    columns: columns.map(Mutex::new),
                };
                Entrant::Bot(Bot::new(name, Method::custom(scorer)))
            }
        })
    }
}

impl Entrant {
    pub(crate) fn player(&self) -> Box<dyn balok_bots::Player> {
        match self.clone() {
            Self::Bot(bot) => Box::new(bot),
            Self::Picker(picker) => Box::new(picker),
        }
    }

    /// What plays its whole games. A function that picks is better asked for each move.
    pub(crate) fn own_engine(&self, rules: Rules, preview: usize) -> Option<Engine> {
        self.engine(rules, preview).filter(|_| matches!(self, Self::Bot(_)))
    }

    /// For rules of straight drops, unless it has to be asked for each move.
    pub(crate) fn engine(&self, rules: Rules, preview: usize) -> Option<Engine> {
        let bot = match self {
            _ if !rules.drops_only() => return None,
            Self::Bot(bot) => bot.clone(),
            Self::Picker(_) if preview > 0 => return None,
            Self::Picker(picker) => Bot::new(
                &picker.name,
                Method::custom(PickerAsScorer(AssertUnwindSafe(picker.clone()))),
            ),
        };
        Some(Engine::new(&bot, rules.size(), Kernel::Auto).with_preview(preview))
    }
}
