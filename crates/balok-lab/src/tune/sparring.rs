//! How well a striker does, measured cheaply: rows sent a piece, half the time under fire.

use balok_bots::Bot;
use balok_core::{Rules, Size};
use rand::{Rng, RngExt};

use crate::chance::{Purpose, derived, stream};
use crate::versus::Solo;

/// The attacks of a strong opponent, and how often one comes: 0.8 rows a piece in all.
const ATTACKS: [u32; 10] = [1, 1, 2, 4, 5, 5, 5, 5, 7, 10];
const CHANCE_OF_AN_ATTACK: f64 = 0.18;

/// Calm and fire take turns, for so many pieces each.
const SPELL: u64 = 100;

/// What a top-out costs, in rows.
const TOP_OUT: f64 = 30.0;

/// The rows that a bot sends a piece, less the cost of its top-outs. `None` if it was stopped.
pub(super) fn fitness(
    bot: &Bot,
    pieces: u64,
    seed: u64,
    round: u64,
    should_stop: &impl Fn() -> bool,
) -> Option<f64> {
    let new_game =
        |game| Solo::seeded(Rules::VERSUS, derived(seed, Purpose::TuningGames, round), game);
    let (mut solo, mut chance) = (new_game(0), stream(seed, Purpose::Sparring, round));
    let (mut total, mut pending) = (0.0, 0_u32);
    for piece in 0..pieces {
        if should_stop() {
            return None;
        }
        solo.fill_queue();
        let clear = bot
            .decide_in(&solo.position)
            .landing()
            .and_then(|landing| solo.position.play(landing).ok());
        let attack = clear.map_or(0, |clear| clear.attack());
        total += f64::from(attack);
        let holes = holes(pending.saturating_sub(attack), &mut chance);
        match clear.and(solo.position.with_garbage(holes)) {
            Some(position) => solo.position = position,
            None => (solo, total) = (new_game(piece + 1), total - TOP_OUT),
        }
        let is_hit = piece / SPELL % 2 == 1 && chance.random_bool(CHANCE_OF_AN_ATTACK);
        pending = if is_hit { ATTACKS[chance.random_range(0..ATTACKS.len())] } else { 0 };
    }
    Some(total / pieces as f64)
}

fn holes(rows: u32, chance: &mut impl Rng) -> Vec<usize> {
    let (width, mut hole) = (Size::MODERN.width(), 0);
    let row = |row| {
        if row == 0 || chance.random_bool(0.3) {
            hole = chance.random_range(0..width);
        }
        hole
    };
    (0..rows).map(row).collect()
}
