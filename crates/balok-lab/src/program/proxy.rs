//! A program in the shape of a bot, for work that takes an engine.

use std::sync::{Arc, OnceLock};

use balok_bots::{Afterstate, Bot, Method, Scorer};
use balok_core::{Message, Position};

use super::Program;
use crate::pool::Pool;
use crate::versus::ask;

/// Lets a program be [estimated](crate::Estimator) or [solved](crate::Solution::of_bot), with no preview.
///
/// A bot cannot fail, and a program can. Once it has, the bot plays on without it, so look for a
/// [forfeit](Self::forfeit) before you trust a result.
#[derive(Clone)]
pub struct Proxy(Arc<Shared>);

struct Shared {
    program: Program,
    pool: Pool,
    forfeit: OnceLock<Message>,
}

impl Proxy {
    /// The program is started when first needed, once for each thread.
    pub fn new(program: Program) -> Self {
        Self(Arc::new(Shared { program, pool: Pool::default(), forfeit: OnceLock::new() }))
    }

    /// A bot that makes the program's moves.
    pub fn bot(&self) -> Bot {
        Bot::new(self.0.program.name(), Method::custom(Asker(self.clone())))
    }

    /// How the program broke the protocol, if it has.
    pub fn forfeit(&self) -> Option<&Message> {
        self.0.forfeit.get()
    }
}

/// Scores 1 for the program's move, and 0 for the rest.
struct Asker(Proxy);

impl Scorer for Asker {
    fn score(&self, position: &Position, moves: &[Afterstate]) -> Vec<f64> {
        let Shared { program, pool, forfeit } = &*self.0.0;
        let answer = forfeit.get().is_none().then(|| {
            let start = || program.player(position.rules());
            pool.lend(start, |player| ask(player, position, &mut || false))
        });
        let answer = answer.and_then(|it| it.map_err(|cause| forfeit.set(cause.into())).ok());
        let chosen = answer.map(|(landing, _)| landing);
        moves.iter().map(|it| f64::from(Some(it.landing) == chosen)).collect()
    }
}
