//! Lends a search's givens and limits to a stand-in for its engine.

use super::Search;
use crate::run::Stop;
use crate::{Flow, Run, SearchError};

/// Runs `work` once, on one thread, with the givens, the deadline and the cap on steps of `search`.
///
/// `order` has the variable of each of its levels. `masks` has the digits that the rules allow there, and is narrowed.
///
/// # Errors
///
/// If a given was impossible to apply, or `work` gave up.
pub fn stand_in(
    search: &Search<'_>,
    order: &[u16],
    masks: &mut [u64],
    work: impl FnOnce(&mut Run<'_>) -> Flow,
) -> Result<(), SearchError> {
    if let Some(reason) = search.mistake.or_else(|| search.watch.alarm()) {
        return Err(SearchError::new(reason, 0));
    }
    for (mask, &variable) in masks.iter_mut().zip(order) {
        *mask &= search.givens.get(usize::from(variable)).map_or(u64::MAX, |given| given.mask());
    }
    let mut run = Run::counting(masks, u64::MAX).with_max_steps(search.max_steps).watching(&search.watch);
    let _ = work(&mut run);
    match run.stop() {
        Some(Stop::GaveUp(reason)) => Err(SearchError::new(reason, run.solutions())),
        _ => Ok(()),
    }
}
