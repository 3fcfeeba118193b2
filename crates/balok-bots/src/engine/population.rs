//! Many bots that differ only in their weights, as a tuner makes them.

use std::sync::OnceLock;

use balok_core::{Rules, Size};

use super::{Engine, assert_of_size, count_first_moves};
use crate::bot::Bot;
use crate::evaluator::{Evaluator, Term};
use crate::fast::{Batch, Kernel, LanesKernel, is_bounded};

/// With so many games of its own, a bot is quicker on an engine that is made for its weights, unless
/// the others have more, with which it can fill the lanes better.
const ENOUGH_ALONE: usize = 32;

/// So is one whose weights have a bound, if it has pieces enough to be worth making that engine.
const ENOUGH_PIECES: usize = 256;

/// With fewer games than this left among all the bots, it is faster to play them one by one.
const FEWEST_TOGETHER: usize = 12;

/// Some bots made ready to play many games with no preview, under classic rules. Threads can share it.
///
/// Weighted bots play side by side, each game with its own weights, if they have no formulas or all
/// have the same. Any others play as they would on an [`Engine`] each. The moves are the same either way.
///
/// ```
/// use balok_bots::{Batch, Bot, Kernel, Population};
/// use balok_core::{Board, Piece, Size};
///
/// let size = Size::new(4, 8)?;
/// let population = Population::new(&[Bot::built_in("dt10")?, Bot::built_in("bcts")?], size, Kernel::Auto);
/// let [mut a, mut b] = [Board::empty(size); 2];
/// let mut batches = [Batch::new(&mut a, &[Piece::I], 1), Batch::new(&mut b, &[Piece::O; 2], 2).played_by(1)];
/// population.play_each(&mut batches);
/// assert_eq!(batches.map(|batch| batch.run().lines), [1, 2]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Population {
    size: Size,
    kernel: Kernel,
    shared: Option<LanesKernel>,
    /// An engine takes as long to make as a short game does to play, so each is made when it is needed.
    members: Vec<(Bot, OnceLock<Engine>)>,
    are_bounded: Vec<bool>,
}

impl Population {
    /// Prepares some bots for one size.
    pub fn new(bots: &[Bot], size: Size, kernel: Kernel) -> Self {
        let members = Vec::from_iter(
            bots.iter().map(|bot| (bot.as_played_under(Rules::classic(size)), OnceLock::new())),
        );
        let evaluators: Option<Vec<_>> = members.iter().map(|(bot, _)| bot.evaluator()).collect();
        let shared = evaluators.as_deref().and_then(in_common).and_then(|(pattern, weights)| {
            LanesKernel::of_population(&pattern.rater(size).ok()?, &weights, kernel)
        });
        let are_bounded = bots.iter().map(|bot| bot.evaluator().is_some_and(is_bounded)).collect();
        Self { size, kernel, shared, members, are_bounded }
    }

    /// Like [`Engine::play_each`], with each batch [played by](Batch::played_by) its own bot. It is fastest
    /// with a few hundred batches, of which those of one bot stand together.
    ///
    /// # Panics
    /// If a board is of another size, or there is no bot of a batch's number.
    pub fn play_each(&self, batches: &mut [Batch<'_>]) {
        assert_of_size(batches, self.size);
        assert!(batches.iter().all(|it| it.member < self.members.len()), "no bot has that number");
        let enough =
            if self.shared.is_some() { ENOUGH_ALONE.max(batches.len() / 2) } else { ENOUGH_ALONE };
        for own in batches.chunk_by_mut(|a, b| a.member == b.member) {
            let pieces: usize = own.iter().map(|batch| batch.rest().len()).sum();
            let member = own[0].member;
            let is_worth_an_engine =
                pieces >= ENOUGH_PIECES || self.members[member].1.get().is_some();
            if own.len() >= enough || is_worth_an_engine && self.are_bounded[member] {
                self.play_alone(own);
            }
        }
        self.shared.iter().for_each(|lanes| lanes.play(batches, FEWEST_TOGETHER));
        for batch in batches.iter_mut().filter(|batch| !batch.rest().is_empty()) {
            self.play_alone(std::slice::from_mut(batch));
        }
        count_first_moves(batches);
    }

    fn play_alone(&self, batches: &mut [Batch<'_>]) {
        let (bot, engine) = &self.members[batches[0].member];
        engine.get_or_init(|| Engine::new(bot, self.size, self.kernel)).play_on(batches);
    }
}

/// An evaluator with every term that any of these has, and each one's weights for those terms.
fn in_common(evaluators: &[&Evaluator]) -> Option<(Evaluator, Vec<Vec<f64>>)> {
    let first = evaluators.first()?;
    let mut terms: Vec<Term> = Vec::new();
    for term in evaluators.iter().flat_map(|it| it.terms()) {
        terms.extend(terms.iter().all(|it| it.subject != term.subject).then(|| term.clone()));
    }
    let pattern = first.with_terms(terms);
    let weights = |own: &&Evaluator| {
        // A sum is rounded as it goes, so its terms must keep their order. A weight of 0 adds nothing.
        let mut own_terms = own.terms().iter().peekable();
        let weight = |term: &Term| {
            own_terms.next_if(|it| it.subject == term.subject).map_or(0.0, Term::factor)
        };
        let weights = pattern.terms().iter().map(weight).collect();
        let is_alike = own.is_weighted()
            && own.formulas().eq(first.formulas())
            && own.measures_before_clearing() == first.measures_before_clearing();
        (is_alike && own_terms.next().is_none()).then_some(weights)
    };
    let weights = evaluators.iter().map(weights).collect::<Option<_>>()?;
    Some((pattern, weights))
}
