//! Every order of a bot's priorities.

use itertools::Itertools;

use super::Bot;
use crate::method::Method;

impl Bot {
    /// The bot with its priorities in every order, its own first, and each named by its order. Four
    /// priorities have 24 orders, and five have 120. A bot with no priorities has none.
    ///
    /// ```
    /// let orders: Vec<_> = balok_bots::Bot::default().in_every_order().collect();
    /// assert_eq!((orders.len(), orders[1].name()), (24, "lines,near_full,depth,new_holes"));
    /// ```
    pub fn in_every_order(&self) -> impl Iterator<Item = Self> {
        let ordered = self.evaluator().filter(|it| !it.is_weighted());
        ordered.into_iter().flat_map(|own| {
            own.terms().iter().cloned().permutations(own.terms().len()).map(|terms| {
                let method = Method::Evaluator(own.with_terms(terms));
                let name = method.criteria().into_iter().map(|it| it.as_priority()).join(",");
                Self::new(name, method)
            })
        })
    }
}
