//! Sums and products, letter by letter.

use verbal_core::lanes::Lanes;
use verbal_core::steps::{Balanced, Block, Bounds, Endings, Factors, Gate, Goal, Sides, Storage};
use verbal_core::{Flow, Kernel, Run, dispatch};
use verbal_plan::product::ProductPlan;
use verbal_plan::sum::SumPlan;

use super::SAVES_STACK;
use super::endings::LazyEndings;

/// Reports the solutions of a sum to `run`, whose masks are in the order of the plan's steps.
pub fn search_sum(plan: &SumPlan, run: &mut Run<'_>) -> Flow {
    dispatch(&ByLetters(plan), run)
}

pub(crate) fn search_product(plan: &ProductPlan, run: &mut Run<'_>) -> Flow {
    dispatch(&ByLetters(plan), run)
}

/// Picks the smallest search that has room for a plan.
///
/// The steps are compiled for each instruction set, number of totals and length of trail, and every user of the crate
/// waits for that. So there are few lengths, and lanes that are seldom used have only the commonest size and the largest.
struct ByLetters<'a, Plan>(&'a Plan);

impl Kernel for ByLetters<'_, SumPlan> {
    #[inline(always)]
    fn search<L: Lanes>(&self, lanes: L, run: &mut Run<'_>) -> Flow {
        #[inline(always)]
        fn with<L: Lanes, const TOTALS: usize, const TRAIL: usize>(
            plan: &SumPlan,
            lanes: L,
            run: &mut Run<'_>,
        ) -> Flow {
            match plan.steps().len() {
                ..=10 if SAVES_STACK => walk::<L, _, TOTALS, TRAIL, 10>(plan, lanes, run),
                ..=16 if SAVES_STACK => walk::<L, _, TOTALS, 6, 16>(plan, lanes, run),
                _ => walk::<L, _, TOTALS, 6, 32>(plan, lanes, run),
            }
        }
        let plan = self.0;
        if const { L::IS_SELDOM_USED } {
            return if SAVES_STACK && plan.scales().len() == 1 && plan.steps().len() <= 10 {
                walk::<L, _, 1, 2, 10>(plan, lanes, run)
            } else {
                with::<L, 3, 6>(plan, lanes, run)
            };
        }
        match plan.scales().len() {
            1 => with::<L, 1, 2>(plan, lanes, run),
            2 => with::<L, 2, 2>(plan, lanes, run),
            _ => with::<L, 3, 2>(plan, lanes, run),
        }
    }
}

impl Kernel for ByLetters<'_, ProductPlan> {
    #[inline(always)]
    fn search<L: Lanes>(&self, lanes: L, run: &mut Run<'_>) -> Flow {
        let plan = self.0;
        if plan.factors == 3 {
            return walk::<L, _, 3, 3, 16>(plan, lanes, run);
        }
        if const { !L::IS_SELDOM_USED } {
            match plan.factors {
                4 => return walk::<L, _, 4, 3, 16>(plan, lanes, run),
                5 => return walk::<L, _, 5, 3, 16>(plan, lanes, run),
                _ => {}
            }
        }
        walk::<L, _, 6, 3, 16>(plan, lanes, run)
    }
}

/// A plan with at most `TOTALS` running totals.
trait Levels<const TOTALS: usize> {
    type Gate<'a>: Gate<TOTALS>;
    type Goal: Goal<TOTALS>;
    /// What its checks work out in the course of a search.
    type Memory: Default;

    fn last(&self) -> usize;
    fn constants(&self) -> [i32; TOTALS];
    fn weights(&self, level: usize) -> [i32; TOTALS];
    /// The check of the letter at `level`, which so many `rows` are about to meet.
    fn gate<'a>(&self, level: usize, rows: usize, memory: &'a mut Self::Memory, run: &Run<'_>) -> Self::Gate<'a>;
    fn goal(&self) -> Self::Goal;
}

/// Searches with room for up to `LETTERS` levels. Out of line, so that the stack holds that room and no other.
#[inline(never)]
fn walk<L: Lanes, Plan: Levels<TOTALS>, const TOTALS: usize, const TRAIL: usize, const LETTERS: usize>(
    plan: &Plan,
    lanes: L,
    run: &mut Run<'_>,
) -> Flow {
    let mut storage = Storage::<L, TOTALS, TRAIL, LETTERS>::new(lanes);
    run_loops_out_of_line(plan, lanes, &mut storage.blocks(lanes, run)[..=plan.last()], run)
}

/// One copy of the loops serves every size of storage.
#[inline(always)]
fn run_loops_out_of_line<L: Lanes, const TOTALS: usize, const TRAIL: usize>(
    plan: &impl Levels<TOTALS>,
    lanes: L,
    blocks: &mut [Block<L, TOTALS, TRAIL>],
    run: &mut Run<'_>,
) -> Flow {
    lanes.out_of_line(
        #[inline(always)]
        move || run_loops(plan, blocks, run),
    )
}

#[inline(always)]
fn run_loops<L: Lanes, Plan: Levels<TOTALS>, const TOTALS: usize, const TRAIL: usize>(
    plan: &Plan,
    blocks: &mut [Block<L, TOTALS, TRAIL>],
    run: &mut Run<'_>,
) -> Flow {
    let mut memory = Plan::Memory::default();
    let mut level = 0;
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
