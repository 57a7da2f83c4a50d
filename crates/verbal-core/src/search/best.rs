//! Searches of a puzzle that has an objective.

use super::Search;
use crate::Sampler;

impl Search<'_> {
    /// If the puzzle has an objective, this search among only the best assignments, and the steps that it took to find
    /// their value. That value is the whole puzzle's, whatever the givens. A search that gave up on it has a mistake.
    #[inline]
    pub(super) fn among_the_best(&self) -> Option<(Self, u64)> {
        if self.mistake.is_some() || self.limit == 0 {
            return None;
        }
        let mut sampler = Sampler::new(&self.watch, self.max_steps);
        let best = self.engine.best(&mut sampler).transpose()?;
        let mut search = self.clone();
        match best {
            Ok(engine) => search.engine = engine,
            Err(reason) => search.mistake = Some(reason),
        }
        if self.max_steps != u64::MAX {
            search.max_steps = self.max_steps.saturating_sub(sampler.steps());
        }
        Some((search, sampler.steps()))
    }
}
