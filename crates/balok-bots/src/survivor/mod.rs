//! The `survivor` bot: it plays the placement with the least learned risk of topping out.
//!
//! A board's risk is the mean, over the seven pieces, of 1 if the piece fits nowhere, and else of
//! the discount times the least risk among its placements. A small network estimates its logarithm.

pub(crate) mod inputs;
pub(crate) mod model;
pub(crate) mod network;
pub(crate) mod search;
mod vector;

use std::sync::{Arc, OnceLock};

use balok_core::Size;

pub use self::model::{Model, ModelError};
pub(crate) use self::search::{Guide, Scratch};

/// The models that come with Balok, from the lowest of each width up. Each is read when first used.
static BUILT_IN: [(&str, OnceLock<Model>); 3] =
    [("10x10", OnceLock::new()), ("10x20", OnceLock::new()), ("15x20", OnceLock::new())];

#[cfg(not(supplied_models))]
const FILES: &[&[u8]] = &[
    include_bytes!("../../models/10x10.model"),
    include_bytes!("../../models/10x20.model"),
    include_bytes!("../../models/15x20.model"),
];

/// The web page is too small for them, and supplies one when it needs it.
#[cfg(supplied_models)]
const FILES: &[&[u8]] = &[];

/// The index and size of the best built-in model for a board.
fn built_in_for(size: Size) -> Option<(usize, Size)> {
    let sizes = BUILT_IN.iter().map(|(name, _)| name.parse::<Size>().expect("it is a size"));
    let as_wide = sizes.enumerate().filter(|(_, model)| model.width() == size.width());
    // Up to two rows above a model's top, knowing that top is worth more than a taller model.
    as_wide
        .clone()
        .find(|(_, model)| model.height() + 2 >= size.height())
        .or_else(|| as_wide.last())
}

/// The models of a bot that plays by learned risk, and how hard it thinks.
#[derive(Clone, Debug, PartialEq)]
pub struct Survivor {
    /// Without one, it picks among the models that come with Balok.
    model: Option<Arc<Model>>,
    pub(crate) is_deep: bool,
}

impl Survivor {
    pub(crate) fn built_in(is_deep: bool) -> Self {
        Self { model: None, is_deep }
    }

    /// A survivor with one model, such as `balok train` makes.
    pub fn new(model: Model) -> Self {
        Self { model: Some(Arc::new(model)), is_deep: false }
    }

    /// The size that its own model was trained on. The built-in bot has several, and gives `None`.
    pub fn trained_size(&self) -> Option<Size> {
        self.model.as_ref().map(|model| model.size())
    }

    /// The size of the model that it plays with on a board: the best one of that width.
    /// With no such model it plays by the weights of `dt20`.
    pub fn model_size_for(&self, size: Size) -> Option<Size> {
        match &self.model {
            Some(_) => self.model_for(size).map(Model::size),
            None => built_in_for(size).map(|(_, model)| model),
        }
    }

    pub(crate) fn model_for(&self, size: Size) -> Option<&Model> {
        if let Some(own) = &self.model {
            return (own.size().width() == size.width()).then_some(own);
        }
        let (at, _) = built_in_for(size)?;
        let read = |file| Model::from_bytes(file).expect("the built-in models are valid");
        let slot = &BUILT_IN[at].1;
        FILES.get(at).map_or_else(|| slot.get(), |file| Some(slot.get_or_init(|| read(file))))
    }

    /// The size of the built-in model for a board, if that is neither compiled in nor supplied.
    pub fn missing_model(size: Size) -> Option<Size> {
        let (_, model) = built_in_for(size)?;
        Self::built_in(false).model_for(size).is_none().then_some(model)
    }

    /// Takes a model for the built-in one of its size, in a build that has none compiled in: one
    /// with `--cfg supplied_models`, as for a web page. In any other it does nothing.
    pub fn supply(model: Model) {
        if let Some((at, _)) =
            built_in_for(model.size()).filter(|&(_, size)| size == model.size() && FILES.is_empty())
        {
            BUILT_IN[at].1.get_or_init(|| model);
        }
    }
}
