//! Every order of a bot's priorities.

use itertools::Itertools;

use crate::{Bot, Formulas, Method, Priorities};

impl Bot {
    /// The bot with its priorities in every order, its own first, and each named by its order. Four
    /// priorities have 24 orders, and five have 120. A bot with no priorities has none.
    ///
    /// ```
    /// let orders: Vec<_> = balok_bots::Bot::default().in_every_order().collect();
    /// assert_eq!((orders.len(), orders[1].name()), (24, "lines,near_full,depth,new_holes"));
    /// ```
    pub fn in_every_order(&self) -> impl Iterator<Item = Self> {
        let count = self.method().criteria().len();
        (0..count).permutations(count).map_while(|order| {
            let method = match self.method() {
                Method::Priorities(own) => {
                    Method::Priorities(Priorities::new(&picked(own.as_slice(), &order)).ok()?)
                }
                Method::Formulas(own) if !own.is_weighted() => {
                    Method::Formulas(Formulas { aims: picked(&own.aims, &order), ..own.clone() })
                }
                _ => return None,
            };
            let name = method.criteria().into_iter().map(|it| it.as_priority()).join(",");
            Some(Self::new(name, method))
        })
    }
}

fn picked<T: Clone>(items: &[T], order: &[usize]) -> Vec<T> {
    order.iter().map(|&at| items[at].clone()).collect()
}
