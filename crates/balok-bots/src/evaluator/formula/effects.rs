//! What a move does in its game, which the board does not show.

use balok_core::{Landing, Position};

/// What a move has done, for formulas. Under classic rules it has no attack, and never holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effects {
    /// The rows of garbage that it earns.
    pub attack: u32,
    /// Whether it uses the hold.
    pub holds: bool,
    /// Its points.
    pub score: u64,
    /// Whether the game ends with it.
    pub game_over: bool,
    /// Whether the opponent tops out, and the player does not.
    pub won: bool,
}

/// The names of the effects, by number.
pub(crate) const EFFECTS: [&str; 5] = ["attack", "holds", "score", "game_over", "won"];

impl Effects {
    /// The names of those that a bot knows before it moves, which only modern rules have.
    pub const FORESEEN: &[&str] = EFFECTS.split_at(2).0;

    /// The attack and the hold of a legal move.
    pub fn foreseen(position: &Position, landing: Landing) -> Self {
        if position.rules().drops_only() {
            return Self::default();
        }
        let attack = { *position }.play(landing).map_or(0, |clear| position.attack(clear));
        Self {
            attack,
            holds: position.queue().first() != Some(&landing.piece()),
            ..Self::default()
        }
    }

    pub(super) fn get(self, number: usize) -> f64 {
        let Self { attack, holds, score, game_over, won } = self;
        [attack.into(), holds.into(), score as f64, game_over.into(), won.into()][number]
    }
}
