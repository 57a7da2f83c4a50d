//! Sums and products, letter by letter.

use verbal_core::lanes::Lanes;
use verbal_core::steps::{Balanced, Bounds, Endings, Factors, Gate, Goal, Sides, Storage};
use verbal_core::{Flow, Kernel, Run, dispatch};
use verbal_plan::product::ProductPlan;
use verbal_plan::sum::SumPlan;

use super::SAVES_STACK;
use super::endings::LazyEndings;

/// Reports the solutions of a sum to `run`, whose masks are in the order of the plan's steps.
pub fn search_sum(plan: &SumPlan, run: &mut Run<'_>) -> Flow {
    fn with<const TOTALS: usize>(plan: &SumPlan, run: &mut Run<'_>) -> Flow {
        match plan.steps().len() {
            ..=10 if SAVES_STACK => dispatch(&Walk::<_, TOTALS, 2, 10>(plan), run),
            ..=16 if SAVES_STACK => dispatch(&Walk::<_, TOTALS, 3, 16>(plan), run),
            _ => dispatch(&Walk::<_, TOTALS, 6, 32>(plan), run),
        }
    }
    match plan.scales().len() {
        1 => with::<1>(plan, run),
        2 => with::<2>(plan, run),
        _ => with::<3>(plan, run),
    }
}

pub(crate) fn search_product(plan: &ProductPlan, run: &mut Run<'_>) -> Flow {
    match plan.factors {
        3 => dispatch(&Walk::<_, 3, 3, 16>(plan), run),
        4 => dispatch(&Walk::<_, 4, 3, 16>(plan), run),
        5 => dispatch(&Walk::<_, 5, 3, 16>(plan), run),
        _ => dispatch(&Walk::<_, 6, 3, 16>(plan), run),
    }
}

/// A plan with exactly `TOTALS` running totals.
trait Levels<const TOTALS: usize> {
    type Gate<'a>: Gate<TOTALS>;
    type Goal: Goal<TOTALS>;
    /// What its checks work out in the planned of a search.
    type Memory: Default;

    fn last(&self) -> usize;
    fn constants(&self) -> [i32; TOTALS];
    fn weights(&self, level: usize) -> [i32; TOTALS];
    /// The check of the letter at `level`, which so many `rows` are about to meet.
    fn gate<'a>(&self, level: usize, rows: usize, memory: &'a mut Self::Memory, run: &Run<'_>) -> Self::Gate<'a>;
    fn goal(&self) -> Self::Goal;
}

/// A search with room for up to `LETTERS` levels.
struct Walk<'a, Plan, const TOTALS: usize, const TRAIL: usize, const LETTERS: usize>(&'a Plan);

impl<Plan: Levels<TOTALS>, const TOTALS: usize, const TRAIL: usize, const LETTERS: usize> Kernel
    for Walk<'_, Plan, TOTALS, TRAIL, LETTERS>
{
    #[inline(always)]
    fn search<L: Lanes>(&self, lanes: L, run: &mut Run<'_>) -> Flow {
        let plan = self.0;
        let mut storage = Storage::<L, TOTALS, TRAIL, LETTERS>::new(lanes);
        let blocks = &mut storage.blocks(lanes, run)[..=plan.last()];
        let (mut memory, mut level) = (Plan::Memory::default(), 0);
        blocks[0].start(plan.constants(), &plan.gate(0, 0, &mut memory, run));
        loop {
            match &mut blocks[level..] {
                [block, next, ..] => {
                    if let Some(rows) = block.due(next) {
                        let gate = plan.gate(level + 1, rows, &mut memory, run);
                        block.feed(next, run, plan.weights(level), &gate)?;
                        level += 1;
                        continue;
                    }
                }
                [block] => block.finish(run, plan.weights(level), &plan.goal())?,
                [] => {}
            }
            let Some(outer) = level.checked_sub(1) else { return Flow::Continue(()) };
            level = outer;
        }
    }
}

#[inline(always)]
fn first<const N: usize>(values: &[i32]) -> [i32; N] {
    core::array::from_fn(|at| values[at])
}

impl<const TOTALS: usize> Levels<TOTALS> for SumPlan {
    type Gate<'a> = (Bounds, Option<&'a Endings>);
    type Goal = Balanced;
    type Memory = LazyEndings;

    fn last(&self) -> usize {
        self.steps().len() - 1
    }

    fn constants(&self) -> [i32; TOTALS] {
        first(&self.constants())
    }

    fn weights(&self, level: usize) -> [i32; TOTALS] {
        first(&self.steps()[level].weights)
    }

    #[inline(always)]
    fn gate<'a>(&self, level: usize, rows: usize, endings: &'a mut LazyEndings, run: &Run<'_>) -> Self::Gate<'a> {
        let table = match self.tail() {
            Some(tail) if tail.level == level => endings.get(self, tail, rows, run),
            _ => None,
        };
        (self.steps()[level].bounds, table)
    }

    fn goal(&self) -> Balanced {
        Balanced
    }
}

impl<const FACTORS: usize> Levels<FACTORS> for ProductPlan {
    type Gate<'a> = Factors<FACTORS>;
    type Goal = Sides;
    type Memory = ();

    fn last(&self) -> usize {
        self.steps.len() - 1
    }

    fn constants(&self) -> [i32; FACTORS] {
        first(&self.constants)
    }

    fn weights(&self, level: usize) -> [i32; FACTORS] {
        first(&self.steps[level].weights)
    }

    fn gate(&self, level: usize, _: usize, (): &mut (), _: &Run<'_>) -> Factors<FACTORS> {
        self.steps[level].gate(self.sides)
    }

    fn goal(&self) -> Sides {
        self.sides
    }
}
