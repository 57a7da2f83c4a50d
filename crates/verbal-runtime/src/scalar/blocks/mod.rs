//! Interprets a long general search on many partial assignments at once.
//!
//! Each loop has a *block* of up to 256 *rows*. A row is a partial assignment: a row of the block before, which is its
//! *parent*, and one more digit. Each instruction is run on a whole block before the next, in a loop with no branch
//! that the compiler turns into vector instructions. The rows that still have digits open then fill the next block,
//! as often as it takes. So solutions come in the same order as they do one assignment at a time.

mod block;
mod instructions;
mod layout;
mod reals;

use alloc::{boxed::Box, vec, vec::Vec};

use verbal_core::{Flow, Run, with_bit_instructions};
use verbal_plan::general::{Program, Width};

use self::block::{Block, ROWS};
use self::instructions::{Element, Workspace};
use self::layout::{BlockLoop, Layout};
use crate::loaded::LoadedPlan;

/// A search that is forecast to try fewer digits is over before its blocks are set up. A rough guess, not fitted.
const MIN_DIGITS: f64 = 2000.0;
/// Blocks start small and gain a row for so many that have been tried, so that a search which stops early has not
/// looked far ahead. A rough guess, not fitted.
const TRIES_PER_ROW: usize = 16;
/// These keep the blocks under 4 MiB, and the columns under 16.
const MAX_LOOPS: usize = 512;
const MAX_SLOTS: usize = 1 << 16;

/// A program that is ready to be run by blocks.
pub(super) struct BlockProgram {
    layout: Layout,
    tables: Vec<Vec<i64>>,
    width: Width,
    order: Vec<u16>,
    step_cost: u64,
}

impl BlockProgram {
    /// `program` by blocks, if it is long enough and its numbers fit. It then loses its tables.
    pub fn new(program: &mut Program) -> Option<Self> {
        let is_long = program.estimate.is_some_and(|digits| digits >= MIN_DIGITS) && !program.is_impossible;
        let fits = program.width != Width::Big && (1..=MAX_LOOPS).contains(&program.levels.len());
        let layout = (is_long && fits).then(|| Layout::new(program))?.filter(|layout| layout.slots <= MAX_SLOTS)?;
        Some(Self {
            layout,
            tables: core::mem::take(&mut program.tables),
            width: program.width,
            order: program.levels.iter().map(|level| level.variable).collect(),
            step_cost: program.step_cost,
        })
    }
}

impl LoadedPlan for BlockProgram {
    fn order(&self) -> Vec<u16> {
        self.order.clone()
    }

    fn search(&self, run: &mut Run<'_>) -> Flow {
        run.set_step_cost(self.step_cost);
        if self.width == Width::I64 {
            BlockSearch::<i64>::new(self).run(run)
        } else {
            BlockSearch::<i128>::new(self).run(run)
        }
    }
}

/// One search in progress.
struct BlockSearch<'a, N> {
    layout: &'a Layout,
    workspace: Workspace<'a, N>,
    /// The block of the opening, and then that of each loop that has been reached.
    #[allow(clippy::vec_box, reason = "they are too large to move as the list grows")]
    blocks: Vec<Box<Block>>,
    /// Whether any loop avoids the digits of the letters before it, and those of the unknown digits.
    is_avoided: [bool; 2],
    solution: Vec<u8>,
}

impl<'a, N: Element> BlockSearch<'a, N> {
    fn new(BlockProgram { layout, tables, .. }: &'a BlockProgram) -> Self {
        Self {
            layout,
            workspace: Workspace::new(layout, tables),
            blocks: vec![Block::new()],
            is_avoided: [0, 1].map(|kind| layout.loops.iter().any(|inner| inner.code.avoids[kind] != 0)),
            solution: vec![0; layout.loops.len()],
        }
    }

    fn run(mut self, run: &mut Run<'_>) -> Flow {
        let Layout { opening, loops, .. } = self.layout;
        let open = self.blocks[0].start(run.allowed(0));
        for &instruction in opening {
            self.workspace.row_by_row(instruction, 0, &mut open[0]);
        }
        self.blocks[0].list_survivors();
        let mut depth = 0;
        let mut tried = 0_usize;
        loop {
            if self.blocks[depth].is_used_up() {
                let Some(outer) = depth.checked_sub(1) else { return Flow::Continue(()) };
                depth = outer;
                continue;
            }
            if self.blocks.len() == depth + 1 {
                self.blocks.push(Block::new());
            }
            let is_last = depth + 1 == loops.len();
            let allowed = if is_last { 1 } else { run.allowed(depth + 1) };
            let rows = with_bit_instructions(
                #[inline(always)]
                || self.refill(depth, tried / TRIES_PER_ROW, allowed),
            );
            tried = tried.saturating_add(rows);
            run.spend(rows as u64)?;
            if is_last {
                self.report(run)?;
            } else {
                depth += 1;
            }
        }
    }

    /// Fills the block of the loop at `depth` and runs its body, which leaves some of the next loop's `allowed`
    /// digits open. Gives the number of rows.
    #[inline(always)]
    fn refill(&mut self, depth: usize, room: usize, allowed: u64) -> usize {
        let loops = &self.layout.loops;
        let BlockLoop { code, imports } = &loops[depth];
        let (outer, rest) = self.blocks.split_at_mut(depth + 1);
        let block = &mut *rest[0];
        block.fill_from(&mut outer[depth], room);
        block.open_up(allowed);
        for kind in (0..2).filter(|&kind| self.is_avoided[kind]) {
            let avoids = loops.get(depth + 1).map_or(0, |next| next.code.avoids[kind]);
            block.take_digits(&outer[depth], kind, code.counts_as[kind], avoids);
        }
        let mut ancestors = [0; ROWS];
        let ancestors = &mut ancestors[..block.parents().len()];
        ancestors.copy_from_slice(block.parents());
        // The block of the loop at a depth is the one after that depth, and `ancestors` are rows of `outer[reached]`.
        let mut reached = depth;
        for import in imports {
            while reached > import.depth + 1 {
                outer[reached].climb(ancestors);
                reached -= 1;
            }
            self.workspace.import(import.from, import.to, ancestors.as_chunks().0);
        }
        self.workspace.set_digits(code.digit, block.digits().as_chunks().0);
        self.workspace.execute(&code.body, block.open());
        block.list_survivors();
        block.rows()
    }

    /// Reports the survivors of the last loop.
    fn report(&mut self, run: &mut Run<'_>) -> Flow {
        let blocks = &self.blocks[1..];
        let Some(last) = blocks.last() else { return Flow::Continue(()) };
        // Neighbours share most of their ancestors, whose digits are then in place already.
        let mut latest_rows = [None; MAX_LOOPS];
        for &survivor in last.survivors() {
            let mut row = survivor;
            for (depth, block) in blocks.iter().enumerate().rev() {
                if latest_rows[depth].replace(row) == Some(row) {
                    break;
                }
                self.solution[depth] = block.digits()[usize::from(row)];
                row = block.parents()[usize::from(row)];
            }
            run.found(&self.solution)?;
        }
        Flow::Continue(())
    }
}
