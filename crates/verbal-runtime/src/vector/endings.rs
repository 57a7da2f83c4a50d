//! Makes a sum's table of endings once its search has shown itself long enough to repay that.

use verbal_core::Run;
use verbal_core::steps::Endings;
use verbal_plan::sum::{SumPlan, Tail};

/// Making so many entries takes as long as searching on from one row of the level before the table's.
const ENTRIES_PER_ROW: usize = 24;
/// Unless a search is hasty, a block on any lanes waits for at least so many rows, or for all that there are. So if no
/// more are asked for, the table is made for the first of them or never, and the steps do not depend on the lanes.
const MOST_ROWS_TO_ASK: usize = 16;

#[derive(Default)]
pub(super) struct LazyEndings(Option<Endings>);

impl LazyEndings {
    /// The table, if it has been made or is worth making for so many rows.
    #[inline(always)]
    pub fn get(&mut self, plan: &SumPlan, tail: &Tail, rows: usize, run: &Run<'_>) -> Option<&Endings> {
        if self.0.is_none() && rows >= rows_that_repay(tail, run) {
            make(&mut self.0, plan, tail, run);
        }
        self.0.as_ref()
    }
}

/// How many rows must wait at the level before the table's for it to be made.
#[inline(always)]
pub(crate) fn rows_that_repay(tail: &Tail, run: &Run<'_>) -> usize {
    let entries: u32 = tail.last.iter().map(|&level| run.allowed(level).count_ones()).product();
    (entries as usize / ENTRIES_PER_ROW).min(MOST_ROWS_TO_ASK)
}

/// Makes the table in its `place`, since it is too large to move.
#[inline(always)]
pub(crate) fn make(place: &mut Option<Endings>, plan: &SumPlan, tail: &Tail, run: &Run<'_>) {
    let weight = |level: usize| plan.steps()[level].weights[0];
    let table = place.insert(Endings::new(weight(tail.level)));
    table.fill(tail.last.map(|level| (weight(level), run.allowed(level))));
}
