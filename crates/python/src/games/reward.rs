//! What a learner gets for a move.

use balok_bots::Effects;
use balok_core::{Board, Landing, Piece, Rules};
use pyo3::prelude::*;

use super::game::{Earned, Game};
use crate::values::invalid;

pub(super) enum Reward {
    /// These need no features, and so cost nothing.
    Count(Count),
    Formula(balok_bots::Reward),
}

type Count = fn(Earned) -> u64;

const COUNTS: [(&str, Count); 4] = [
    ("lines", |earned| earned.lines),
    ("score", |earned| earned.score),
    ("attack", |earned| earned.attack),
    ("survival", |_| 1),
];

/// 1 for a win, -1 for any other end, and 0 on the way.
const WIN: &str = "2 * won - game_over";

impl Reward {
    pub(super) fn new(text: &str, rules: Rules, has_opponent: bool) -> PyResult<Self> {
        let formula = match COUNTS.iter().find(|it| it.0 == text) {
            Some(&(_, count)) if text != "attack" || rules.has_garbage() => {
                return Ok(Self::Count(count));
            }
            _ => balok_bots::Reward::new(if text == "win" { WIN } else { text }, rules.size()),
        };
        let formula = formula.map_err(|fault| {
            let names = COUNTS.map(|(name, _)| format!("{name:?}")).join(", ");
            let cause = fault.cause();
            invalid(format!("there is no reward {text:?}; choose from {names}, \"win\", or mend it as a formula: {cause}"))
        })?;
        if formula.mentions("attack") && !rules.has_garbage() {
            return Err(invalid("attack needs rules with garbage, as `balok/Modern-v0` has"));
        }
        if formula.mentions("won") && !has_opponent {
            return Err(invalid(format!("the reward {text:?} needs an `opponent`")));
        }
        Ok(Self::Formula(formula))
    }

    /// Has `act` change a game, by a move unless the action is illegal, and gives what that is worth.
    #[inline]
    pub(super) fn of(
        &self,
        game: &mut Game,
        landing: Option<Landing>,
        act: impl FnOnce(&mut Game) -> Option<Earned>,
    ) -> f64 {
        let formula = match self {
            Self::Count(count) => return act(game).map_or(0.0, |earned| count(earned) as f64),
            Self::Formula(formula) => formula,
        };
        let (board, in_play): (Board, Piece) = (*game.board(), game.queue()[0]);
        let earned = act(game).unwrap_or_default();
        let mut effects = Effects::default();
        (effects.attack, effects.score) = (earned.attack as u32, earned.score);
        effects.holds = landing.is_some_and(|it| it.piece() != in_play);
        (effects.game_over, effects.won) = (game.is_over, game.has_won());
        // An illegal action that ends the game is no way round a penalty for the end.
        match landing.is_some() || game.is_over {
            true => formula.of(&board, landing.map(|it| it.placement), effects),
            false => 0.0,
        }
    }
}
