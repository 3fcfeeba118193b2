//! How well a striker does, measured cheaply: what it gains a piece. For attack, it is under fire
//! half the time.

use balok_bots::{Bot, Goal};
use balok_core::{Randomizer, Rules, UntimedGame};
use rand::RngExt;

use crate::chance::{Purpose, derived, stream};

/// The attacks of a strong opponent, and how often one comes: 0.8 rows a piece in all.
const ATTACKS: [u32; 10] = [1, 1, 2, 4, 5, 5, 5, 5, 7, 10];
const CHANCE_OF_AN_ATTACK: f64 = 0.18;

/// Calm and fire take turns, for so many pieces each.
const SPELL: u64 = 100;

/// What a top-out costs, in rows.
const TOP_OUT: f64 = 30.0;

/// What a bot gains a piece, less the cost of its top-outs. `None` if it was stopped.
pub(super) fn fitness(
    bot: &Bot,
    rules: Rules,
    pieces: u64,
    seed: u64,
    round: u64,
    should_stop: &impl Fn() -> bool,
) -> Option<f64> {
    let deal = |game| Randomizer::under(rules, derived(seed, Purpose::TuningGames, round), game);
    let (mut game, mut chance) =
        (UntimedGame::new(rules, deal(0)), stream(seed, Purpose::Sparring, round));
    let (goal, mut total) = (Goal::of(rules), 0.0);
    for piece in 0..pieces {
        if should_stop() {
            return None;
        }
        let landing = bot.decide_in(game.position()).landing().expect("the game is not over");
        let to_go = |game: &UntimedGame| game.position().rows_to_go().unwrap_or(0) as f64;
        let before = to_go(&game);
        let lock = game.step(landing).expect("a bot's move is legal");
        total += match goal {
            Some(Goal::Sprint | Goal::Dig) => before - to_go(&game),
            Some(Goal::Points) => rules.base_points(lock.clear) as f64 / 100.0,
            _ => f64::from(rules.attack(lock.clear)),
        };
        if game.is_over() {
            total -= if game.is_topped_out() { TOP_OUT } else { 0.0 };
            game.reset(deal(piece + 1));
        }
        let is_under_fire = goal == Some(Goal::Attack) && piece / SPELL % 2 == 1;
        if is_under_fire && chance.random_bool(CHANCE_OF_AN_ATTACK) {
            game.receive(ATTACKS[chance.random_range(0..ATTACKS.len())]);
        }
    }
    Some(total / pieces as f64)
}
