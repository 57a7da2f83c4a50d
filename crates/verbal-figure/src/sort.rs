//! A stable sort that is compiled once, for lists that are not sorted in an inner loop.
//!
//! The standard sort is compiled anew for each type and comparison, and each copy adds about 1.5 kB to the playground's
//! download. These sort the items' places instead, which is the same code for every caller.

use alloc::vec::Vec;
use core::cmp::Ordering;

/// As [`slice::sort_by`].
pub fn by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    if items.is_sorted_by(|a, b| compare(a, b).is_le()) {
        return;
    }
    for (a, b) in swaps_to_sort(items.len(), &|a, b| compare(&items[a], &items[b])) {
        items.swap(a, b);
    }
}

/// As [`slice::sort_by_key`].
pub fn by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    by(items, |a, b| key(a).cmp(&key(b)));
}

fn swaps_to_sort(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    // The item at `sources[place]` belongs at `place`.
    let mut sources: Vec<usize> = (0..len).collect();
    sources.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    let mut swaps = Vec::new();
    for start in 0..len {
        // Each swap settles one place, and passes the item from `start` on round its cycle.
        let mut place = start;
        while sources[place] != start {
            let source = core::mem::replace(&mut sources[place], place);
            swaps.push((place, source));
            place = source;
        }
        sources[place] = place;
    }
    swaps
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_short_list_is_sorted_as_the_standard_stable_sort_does() {
        for len in 0..=6 {
            for keys in 0..4_u32.pow(len) {
                let mut items: Vec<_> = (0..len).map(|place| (keys >> (2 * place) & 3, place)).collect();
                let mut expected = items.clone();
                expected.sort_by_key(|&(key, _)| key);
                by_key(&mut items, |&(key, _)| key);
                assert_eq!(items, expected);
            }
        }
    }
}
