//! Finds the given digits that are at fault.

use alloc::vec::Vec;

use crate::board::Variable;
use crate::evidence::Evidence;
use crate::explainer::Explainer;

/// The most sets of one size that are tried, and the most that are returned.
const MOST_SETS: usize = 300;
const RIVALS: usize = 4;

type Givens = Vec<(Variable, u8)>;

/// Some of the smallest sets of the givens that no solution has. All of them together must be such a set.
///
/// Where there are too many sets to try, it gives one from which no digit can be left out.
pub(crate) fn smallest_faults(explainer: &Explainer<'_>, evidence: &Evidence<'_>) -> Vec<Givens> {
    let givens = &explainer.givens;
    let is_fault = |set: &Givens| matches!(explainer.search(evidence, set).limit(1).count(), Ok(0));
    // Each set, with the index of the first given that may still be added to it.
    let mut sets: Vec<(Givens, usize)> = [(Vec::new(), 0)].into();
    while (1..=MOST_SETS).contains(&sets.len()) {
        let faults: Vec<Givens> = sets.iter().map(|(set, _)| set.clone()).filter(is_fault).take(RIVALS).collect();
        if !faults.is_empty() {
            return faults;
        }
        let larger = |(set, next): (Givens, usize)| {
            (next..givens.len()).map(move |at| ([&set[..], &givens[at..=at]].concat(), at + 1))
        };
        sets = sets.into_iter().flat_map(larger).take(MOST_SETS + 1).collect();
    }
    let needed = (0..givens.len()).rev().fold(givens.clone(), |set, at| {
        let fewer = [&set[..at], &set[at + 1..]].concat();
        if is_fault(&fewer) { fewer } else { set }
    });
    [needed].into()
}
