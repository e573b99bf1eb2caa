//! Stable sorting that is compiled once.
//!
//! Each use of std's `sort_by` compiles the whole algorithm anew, which was an eighth of spar's code.

use std::cmp::Ordering;

pub trait Sorting<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// Each key is worked out once.
    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);

    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }
}

impl<T> Sorting<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let swaps = swaps(self.len(), &|a, b| compare(&self[a], &self[b]));
        apply(self, &swaps);
    }

    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        let mut keys = Vec::with_capacity(self.len());
        for item in &*self {
            keys.push(key(item));
        }
        apply(self, &swaps(keys.len(), &|a, b| keys[a].cmp(&keys[b])));
    }
}

/// For each position in turn, the one to swap it with.
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources = Vec::from_iter(0..count);
    sources.sort_by(|a, b| compare(*a, *b));
    for at in 0..count {
        // What stood at an earlier position has been swapped away by now.
        while sources[at] < at {
            sources[at] = sources[sources[at]];
        }
    }
    sources
}

fn apply<T>(items: &mut [T], swaps: &[usize]) {
    for (at, other) in swaps.iter().enumerate() {
        items.swap(at, *other);
    }
}

#[cfg(test)]
mod tests {
    use super::Sorting;
    use crate::rng::Rng;

    #[test]
    fn it_gives_the_order_of_a_stable_sort() {
        for seed in 0..300 {
            let mut rng = Rng::new(seed);
            let items = Vec::from_iter((0..seed % 60).map(|at| (rng.below(9), at)));
            let [mut expected, mut by_key, mut compared] = [(); 3].map(|()| items.clone());
            expected.sort_by_key(|item| item.0);
            by_key.order_by_key(|item| item.0);
            compared.order_by(|a, b| a.0.cmp(&b.0));
            assert_eq!((&by_key, &compared), (&expected, &expected), "seed {seed}");
        }
    }
}
