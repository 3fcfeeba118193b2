//! Any chooser in the shape of a bot, for work that takes an engine.

use std::sync::{Arc, OnceLock};

use balok_bots::{Afterstate, Bot, Method, Scorer};
use balok_core::{Message, Position};

use crate::Contender;
use crate::pool::Pool;
use crate::versus::ask;

/// Lets a program or a function be [estimated](crate::Estimator) or
/// [solved](crate::Solution::of_bot), with no preview.
///
/// They can crash, but a [`Scorer`] cannot return an error. After a failure every move scores 0, so
/// check for a [forfeit](Self::forfeit) before you use a result.
#[derive(Clone)]
pub struct Proxy(Arc<Shared>);

struct Shared {
    contender: Contender,
    pool: Pool,
    forfeit: OnceLock<Message>,
}

impl Proxy {
    /// A program is started when first needed, once for each thread.
    pub fn new(contender: Contender) -> Self {
        Self(Arc::new(Shared { contender, pool: Pool::default(), forfeit: OnceLock::new() }))
    }

    /// A bot that makes its moves. A bot needs no proxy, and is given as it is.
    pub fn bot(&self) -> Bot {
        let contender = &self.0.contender;
        let by_asking = || Bot::new(contender.name(), Method::custom(self.clone()));
        contender.bot().cloned().unwrap_or_else(by_asking)
    }

    /// How it has failed, if it has.
    pub fn forfeit(&self) -> Option<&Message> {
        self.0.forfeit.get()
    }
}

/// Scores 1 for the move that it is told, and 0 for the rest.
impl Scorer for Proxy {
    fn score(&self, position: &Position, moves: &[Afterstate]) -> Vec<f64> {
        let Shared { contender, pool, forfeit } = &*self.0;
        let answer = forfeit
            .get()
            .is_none()
            .then(|| pool.lend(contender, |player| ask(player, position, &mut || false)));
        let answer = answer.and_then(|it| it.map_err(|cause| forfeit.set(cause.into())).ok());
        let chosen = answer.map(|(landing, _)| landing);
        moves.iter().map(|it| f64::from(Some(it.landing) == chosen)).collect()
    }
}
