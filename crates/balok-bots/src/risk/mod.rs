//! The `survivor` bot: it plays the placement with the least learned risk of topping out.
//!
//! A board's risk is the mean, over the seven pieces, of 1 if the piece fits nowhere, and else of
//! the discount times the least risk among its placements. A small network estimates its logarithm.

pub(crate) mod inputs;
mod model;
pub(crate) mod network;
pub(crate) mod search;

use std::sync::{Arc, LazyLock};

use balok_core::Size;

pub use self::model::{Model, ModelError};

static BUILT_IN: LazyLock<Vec<Arc<Model>>> = LazyLock::new(|| {
    let files: [&[u8]; 3] = [
        include_bytes!("../../models/10x10.model"),
        include_bytes!("../../models/10x20.model"),
        include_bytes!("../../models/15x20.model"),
    ];
    files
        .map(|file| Arc::new(Model::from_bytes(file).expect("the built-in models are valid")))
        .into()
});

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
        self.model_for(size).map(|model| model.size())
    }

    pub(crate) fn model_for(&self, size: Size) -> Option<&Model> {
        let models = self.model.as_ref().map_or_else(|| &BUILT_IN[..], std::slice::from_ref);
        let mut as_wide = models.iter().filter(|model| model.size().width() == size.width());
        // Up to two rows above a model's top, knowing that top is worth more than a taller model.
        let tall_enough = as_wide.clone().find(|model| model.size().height() + 2 >= size.height());
        tall_enough.or_else(|| as_wide.next_back()).map(|model| &**model)
    }
}
