//! A stable sort for lists of a few dozen items, such as a piece's moves.
//!
//! The standard sort is compiled afresh for each place that calls it, which adds about 3 KB to the
//! web page each time. So WebAssembly gets an insertion sort, which gives the same order.

use std::cmp::Ordering;

pub(crate) trait ShortSort<T> {
    fn short_sort_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn short_sort_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.short_sort_by(|a, b| key(a).cmp(&key(b)));
    }
}

impl<T> ShortSort<T> for [T] {
    fn short_sort_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        if cfg!(target_family = "wasm") {
            insertion_sort(self, compare);
        } else {
            self.sort_by(compare);
        }
    }
}

fn insertion_sort<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    for mut at in 1..items.len() {
        while at > 0 && compare(&items[at], &items[at - 1]).is_lt() {
            items.swap(at, at - 1);
            at -= 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    proptest! {
        #[test]
        fn insertion_gives_the_standard_order(mut items: Vec<(bool, u8)>) {
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0);
            super::insertion_sort(&mut items, |a, b| a.0.cmp(&b.0));
            prop_assert_eq!(items, expected);
        }
    }
}
