//! How fast and how cleanly a game is played.

use balok_core::Replay;
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Pace {
    pieces_per_second: f64,
    /// These two are absent under rules that have no attack, or no finesse.
    #[tsify(type = "number | null")]
    attack_per_minute: Option<f64>,
    #[tsify(type = "number | null")]
    finesse_faults: Option<f64>,
}

impl Pace {
    pub(crate) fn of(replay: &Replay) -> Self {
        let has_attack = replay.game().rules().has_garbage();
        Self {
            pieces_per_second: replay.pieces_per_second(),
            attack_per_minute: has_attack.then(|| replay.attack_per_minute()),
            finesse_faults: replay.finesse_faults().map(|faults| faults as f64),
        }
    }
}
