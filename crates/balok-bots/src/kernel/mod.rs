//! Three ways to find a bot's move, from the plainest to the fastest.

pub(crate) mod portable;
pub(crate) mod reference;
#[cfg(test)]
mod tests;
pub(crate) mod vector;

/// The first of the items with the greatest key. `max_by_key` would give the last.
#[inline]
fn first_best<T, K: Ord>(items: impl Iterator<Item = T>, key: impl Fn(&T) -> K) -> Option<T> {
    items.min_by_key(|item| std::cmp::Reverse(key(item)))
}
