//! The short searches by which an engine finds the best value of an objective.

use crate::holding::HeldSolutions;
use crate::run::{Batch, Stop, Watch};
use crate::{Flow, Run, SearchErrorKind};

/// The solutions after which a search stops. A rough guess, not fitted.
const SAMPLE: u64 = 5;

/// Takes a few solutions from one search after another, all within one deadline and one cap on steps.
pub struct Sampler<'a> {
    watch: &'a Watch<'a>,
    max_steps: u64,
    steps: u64,
}

impl<'a> Sampler<'a> {
    pub(crate) fn new(watch: &'a Watch<'a>, max_steps: u64) -> Self {
        Self { watch, max_steps, steps: 0 }
    }

    /// Runs `search` within `masks`, and gives `take` some of its solutions, by level. There is at least one unless
    /// there are none. Says whether those were all.
    ///
    /// # Errors
    ///
    /// If it gave up.
    pub fn sample(
        &mut self,
        masks: &[u64],
        search: impl FnOnce(&mut Run<'_>) -> Flow,
        mut take: impl FnMut(&[u8]),
    ) -> Result<bool, SearchErrorKind> {
        self.watch.alarm().map_or(Ok(()), Err)?;
        let mut held = HeldSolutions::new(masks.len());
        let run = Run::counting(masks, SAMPLE).with_max_steps(self.max_steps.saturating_sub(self.steps));
        // A sample need not have the best value, and is then no solution of the puzzle.
        let watch = Watch { found_before: None, ..*self.watch };
        let mut run = run.watching(&watch).collecting(&mut held, Batch::UNBOUNDED);
        let _ = search(&mut run);
        self.steps += run.steps();
        let stop = run.stop();
        if let Some(Stop::GaveUp(reason)) = stop {
            return Err(reason);
        }
        while let Some(digits) = held.take() {
            take(digits);
        }
        Ok(stop.is_none())
    }

    pub(crate) fn steps(&self) -> u64 {
        self.steps
    }
}
