//! Makes a sum's table of endings once its search has shown itself long enough to repay that.

use verbal_core::Run;
use verbal_core::steps::Endings;
use verbal_plan::sum::{SumPlan, Tail};

/// Making so many entries takes as long as searching on from one row of the level before the table's.
const ENTRIES_PER_ROW: usize = 24;

#[derive(Default)]
pub(super) struct LazyEndings {
    rows_met: usize,
    table: Option<Endings>,
}

impl LazyEndings {
    /// The table, if it is worth having for those rows that have come so far and for so many more.
    #[inline(always)]
    pub fn get(&mut self, plan: &SumPlan, tail: &Tail, rows: usize, run: &Run<'_>) -> Option<&Endings> {
        if self.table.is_none() {
            self.rows_met += rows;
            let entries: u32 = tail.last.iter().map(|&level| run.allowed(level).count_ones()).product();
            if self.rows_met >= entries as usize / ENTRIES_PER_ROW {
                let weight = |level: usize| plan.steps()[level].weights[0];
                let table = self.table.insert(Endings::new(weight(tail.level)));
                table.fill(tail.last.map(|level| (weight(level), run.allowed(level))));
            }
        }
        self.table.as_ref()
    }
}
