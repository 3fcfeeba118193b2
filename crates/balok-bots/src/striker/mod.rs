//! The `striker` bot: it plans through the previews and the hold, for the goal of the game.
//!
//! A beam search (`search`, `beam`) finds the best plan that starts with each move. A plan's worth is
//! a weighted sum of the aspects of its moves (`state`) and of its last board (`shape`, `slot`, `burial`),
//! which is measured for many moves at once (`boards`).
//! With time left, the best few play on past the previews (`rollouts`).

mod aspect;
mod beam;
mod boards;
mod burial;
mod goal;
mod rollouts;
mod search;
mod shape;
mod slot;
mod state;
mod tuned;
mod weight_set;

use balok_core::{Landing, Position, Rules, Size};

pub use self::aspect::Aspect;
pub(crate) use self::aspect::Counts;
use self::beam::{Beam, Node};
pub use self::goal::Goal;
use self::rollouts::contest;
use self::search::{Search, Tree};
pub(crate) use self::weight_set::WeightSet;

/// Weights are whole thousandths, so that every machine makes the same moves.
pub(crate) const STEPS: f64 = 1000.0;

/// With this limit no plan's worth can overflow.
const LIMIT: f64 = 100.0;

/// About how many placements a line has for its next piece and its reserve that are worth a look.
const BRANCHES: u64 = 30;

/// From this budget on, the beam gets a third of it and the rollouts the rest.
const ENOUGH_FOR_ROLLOUTS: u64 = 40_000;

/// From this budget on, the exact search for a perfect clear is a small part of the work.
const ENOUGH_FOR_PERFECT_CLEARS: u64 = 20_000;

/// These bound the memory and the time, however large the budget.
const WIDEST: usize = 8000;
const MOST_ROLLOUTS: u64 = 1000;

/// When the time is not known, ever larger searches follow each other: each a width, and its rollouts.
const LADDER: [(usize, u64); 5] =
    [(24, 0), (120, 3), (600, 40), (3000, 200), (WIDEST, MOST_ROLLOUTS)];

/// The weights of a bot that plans ahead, and how many placements it looks at for a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Striker {
    /// Boxed, since every `Bot` would otherwise be as large.
    weights: Box<Counts>,
    /// What takes their place on some occasions.
    others: Vec<(WeightSet, Box<Counts>)>,
    nodes: u64,
}

/// A weight that is not a finite number of a usable size.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("the weight of `{}` is {weight:?}; it must be a number from -100 to 100", aspect.name())]
pub struct AspectWeightError {
    aspect: Aspect,
    weight: f64,
}

/// The best plan found that starts with one move.
#[derive(Clone, Debug)]
pub(crate) struct AttackPlan {
    pub(crate) line: Vec<Landing>,
    pub(crate) counts: Counts,
    /// The weighted sum of the counts, in thousandths.
    pub(crate) value: i32,
    /// For a finalist, its mean worth at the end of the rollouts.
    pub(crate) future: Option<i32>,
    pub(crate) tops_out: bool,
    /// Whether its last move ends a race.
    pub(crate) finishes: bool,
}

impl AttackPlan {
    /// One that finishes beats any other, and then one that was followed further.
    fn merit(&self) -> (usize, i32) {
        (if self.finishes { usize::MAX } else { self.line.len() }, self.value)
    }
}

impl Default for Striker {
    /// All weights are zero, and the budget is 50,000 placements.
    fn default() -> Self {
        Self { weights: Box::new([0; _]), others: Vec::new(), nodes: 50_000 }
    }
}

impl Striker {
    /// Sets one weight, from -100 to 100. It is kept to three decimal places. The striker then has these
    /// weights [under](Self::under) all rules.
    pub fn set(&mut self, aspect: Aspect, weight: f64) -> Result<(), AspectWeightError> {
        if !(-LIMIT..=LIMIT).contains(&weight) {
            return Err(AspectWeightError { aspect, weight });
        }
        self.weights[aspect as usize] = (weight * STEPS).round() as i32;
        self.others.clear();
        Ok(())
    }

    /// The striker with the weights that it uses under some rules. The built-in one has a set for
    /// each [goal](crate::Goal), and another for attack under TETR.IO's rules.
    pub fn under(&self, rules: Rules) -> Self {
        let other =
            self.others.iter().find(|it| Some(it.0) == WeightSet::of(rules)).map(|it| &it.1);
        Self {
            weights: other.unwrap_or(&self.weights).clone(),
            others: Vec::new(),
            nodes: self.nodes,
        }
    }

    /// The same striker, with another's weights for one goal or one set of rules.
    pub(crate) fn with_other(mut self, weight_set: WeightSet, other: &Self) -> Self {
        self.others.push((weight_set, other.weights.clone()));
        self
    }

    pub(crate) fn others(&self) -> impl Iterator<Item = (WeightSet, Self)> {
        self.others.iter().map(|(weight_set, weights)| {
            (*weight_set, Self { weights: weights.clone(), ..Self::default() })
        })
    }

    /// Whether it has any use for the end of a race. One that has none plays and judges for attack there too.
    pub fn knows_races(&self) -> bool {
        self.get(Aspect::Finish) != 0.0
    }

    /// One weight.
    pub fn get(&self, aspect: Aspect) -> f64 {
        shown(self.weights[aspect as usize])
    }

    /// About how many placements it looks at for a move.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The same bot with another budget of placements. The same budget makes the same moves.
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// Whether it can play by some rules: those with kicks, spins and chains, on 10x20.
    pub fn plays(rules: Rules) -> bool {
        let has_modern_moves = rules.turns_both_ways() && rules.has_spins() && rules.has_chains();
        has_modern_moves && rules.size() == Size::MODERN && rules.field() == Rules::VERSUS.field()
    }

    /// A plan for each move, and the placements looked at. It ends at its budget, unless told to
    /// ignore that, or when `may_go_on` says no. The move that is `asked` about, by its number and any
    /// moves that are to follow it, gets a search of its own as well.
    pub(crate) fn plans(
        &self,
        position: &Position,
        moves: &[Landing],
        asked: Option<(usize, &[Landing])>,
        ignores_budget: bool,
        may_go_on: &mut dyn FnMut() -> bool,
    ) -> (Vec<AttackPlan>, u64) {
        if moves.is_empty() {
            return (Vec::new(), 0);
        }
        let search = Search::new(position, moves);
        let (mut beam, roots) =
            (Beam::new(&self.weights, position.rules(), moves.len()), search.roots(&self.weights));
        let for_beam = if self.nodes < ENOUGH_FOR_ROLLOUTS { self.nodes } else { self.nodes / 3 };
        let per_line = BRANCHES * search.known.len().max(1) as u64;
        let width = (for_beam / per_line).clamp(1, WIDEST as u64) as usize;
        let (tree, futures) = match ignores_budget {
            true => climb(&search, &mut beam, &roots, may_go_on),
            false => {
                let tree = search.tree(&mut beam, &roots, width, &mut |_| may_go_on());
                let tree = tree.unwrap_or_else(|| search.whole_tree(&mut beam, &roots, 1));
                let rollouts = if self.nodes < ENOUGH_FOR_ROLLOUTS { 0 } else { MOST_ROLLOUTS };
                let is_within_budget = &mut |nodes| nodes < self.nodes && may_go_on();
                let futures = contest(&search, &tree, &mut beam, rollouts, is_within_budget);
                (tree, futures)
            }
        };
        let plan = |tree: &Tree, root: usize| {
            let end = tree.ends[root].expect("it was among the roots");
            let line = tree.plan(end);
            let future =
                futures.iter().find(|&&(finalist, _)| finalist == root).map(|&(_, mean)| mean);
            let tops_out = line.len() <= search.known.len() && !tree.was_pruned[root];
            AttackPlan { future, tops_out, ..search.plan_of(line, &self.weights) }
        };
        let mut plans: Vec<AttackPlan> = (0..moves.len()).map(|root| plan(&tree, root)).collect();
        if let Some((at, sequel @ [_, ..])) = asked {
            let line = search.legal_part([moves[at]].iter().chain(sequel));
            plans[at] = search.carried_on(line, &mut beam).unwrap_or(plans[at].clone());
            return (plans, beam.nodes + moves.len() as u64);
        }
        let asked = asked.map(|(at, _)| at);
        if let Some(&root) = roots.iter().find(|root| Some(usize::from(root.root)) == asked) {
            let at = usize::from(root.root);
            let own = plan(&search.whole_tree(&mut beam, &[root], width.div_ceil(2)), at);
            if own.merit() >= plans[at].merit() {
                plans[at] = own;
            }
        }
        if !ignores_budget
            && self.nodes >= ENOUGH_FOR_PERFECT_CLEARS
            && let Some((root, perfect)) = search.by_perfect_clear(&mut beam)
            && perfect.merit() > plans[root].merit()
        {
            // The finalists were picked without it, so their rollouts cannot speak against it.
            if plans.iter().all(|plan| perfect.merit() > plan.merit()) {
                plans.iter_mut().for_each(|plan| plan.future = None);
            }
            plans[root] = AttackPlan { future: plans[root].future, ..perfect };
        }
        (plans, beam.nodes + moves.len() as u64)
    }
}

/// The best search of the ladder that there is time for, with its finalists' means.
fn climb(
    search: &Search<'_>,
    beam: &mut Beam<'_>,
    roots: &[Node],
    may_go_on: &mut dyn FnMut() -> bool,
) -> (Tree, Vec<(usize, i32)>) {
    let mut best = (search.whole_tree(beam, roots, LADDER[0].0), Vec::new());
    for rungs in LADDER.windows(2) {
        let ((_, rollouts_before), (width, rollouts)) = (rungs[0], rungs[1]);
        let Some(tree) = search.tree(beam, roots, width, &mut |_| may_go_on()) else { break };
        let futures = contest(search, &tree, beam, rollouts, &mut |_| may_go_on());
        // Many rollouts tell more than a wider beam that had no time for any.
        if futures.is_empty() && rollouts_before > LADDER[1].1 && !may_go_on() {
            break;
        }
        best = (tree, futures);
    }
    best
}

/// An exact worth as the number that people see.
pub(crate) fn shown(thousandths: i32) -> f64 {
    f64::from(thousandths) / STEPS
}
