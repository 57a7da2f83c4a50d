//! Gives each register of a program a *column*: room for its value in every row of a block.
//!
//! A register that was set in an outer loop has one value for each row of that loop's block. Before an inner loop
//! reads it, it is copied to a column of that loop's own, from the nearest loop that has it.
//!
//! A slot counts groups of rows. The constants come first, and take one group each, which serves for all the rows.

use alloc::{vec, vec::Vec};
use core::cmp::Reverse;

use num_traits::ToPrimitive;
use verbal_figure::sort;
use verbal_plan::general::{Operand, Program, Statement};

use super::block::GROUPS;
use crate::scalar::code::{Assembler, Instruction, Loop, Slot};

/// A program, laid out in columns.
pub(super) struct Layout {
    pub constants: Vec<i128>,
    /// The statements before the first loop, which are run on a block of one row.
    pub opening: Vec<Instruction>,
    pub loops: Vec<BlockLoop>,
    pub slots: usize,
}

/// A loop, and what must be copied before its body is run.
pub(super) struct BlockLoop {
    pub code: Loop,
    /// Those from the nearest loop come first.
    pub imports: Vec<Import>,
}

/// A register that is copied from an outer loop.
pub(super) struct Import {
    /// The depth of that loop.
    pub depth: usize,
    pub from: Slot,
    pub to: Slot,
}

impl Layout {
    /// `None` if a constant is too large.
    pub fn new(program: &Program) -> Option<Self> {
        let mut constants = Vec::new();
        let mut columns = Columns {
            constants: vec![None; program.constants.len()],
            last_read: vec![0; program.registers],
            latest: vec![None; program.registers],
            ..Columns::default()
        };
        let levels = program.levels.iter().map(|level| &level.steps).enumerate();
        for (depth, statements) in levels.chain([(0, &program.opening)]) {
            for operand in statements.iter().flat_map(Statement::operands) {
                match operand {
                    Operand::Register(at) => columns.last_read[at as usize] = depth,
                    Operand::Constant(at) if columns.constants[at as usize].is_none() => {
                        columns.constants[at as usize] = Some(constants.len() as Slot);
                        constants.push(program.constants[at as usize].to_i128()?);
                    }
                    Operand::Constant(_) => {}
                }
            }
        }
        columns.next = constants.len() as Slot;
        let assembler = Assembler::new(program);
        let opening = assembler.statements(&program.opening, &mut |operand| columns.of(operand, 0));
        let loops = program.levels.iter().enumerate().map(|(depth, level)| BlockLoop {
            code: assembler.level(level, &mut |operand| columns.of(operand, depth)),
            imports: columns.end_loop(),
        });
        Some(Self { constants, opening, loops: loops.collect(), slots: columns.next as usize })
    }
}

/// The slots that have been given out so far.
#[derive(Default)]
struct Columns {
    /// The first slot that is free.
    next: Slot,
    /// The slot of each constant that is read.
    constants: Vec<Option<Slot>>,
    /// For each register, the depth of the last loop that reads it.
    last_read: Vec<usize>,
    /// For each register, the depth and the column of its latest copy.
    latest: Vec<Option<(usize, Slot)>>,
    /// The columns that no inner loop reads. Every loop uses the same ones, so that they stay in the cache.
    shared: Vec<Slot>,
    /// How many of those the loop at hand has taken.
    shared_taken: usize,
    imports: Vec<Import>,
}

impl Columns {
    /// The slot at which the loop at `depth` has `operand`.
    fn of(&mut self, operand: Operand, depth: usize) -> Slot {
        let register = match operand {
            Operand::Constant(at) => return self.constants[at as usize].expect("each that is read has a slot"),
            Operand::Register(at) => at as usize,
        };
        let latest = self.latest[register];
        if let Some((_, column)) = latest.filter(|&(copied_at, _)| copied_at == depth) {
            return column;
        }
        let column = if self.last_read[register] > depth { self.take_new() } else { self.take_shared() };
        self.imports.extend(latest.map(|(depth, from)| Import { depth, from, to: column }));
        self.latest[register] = Some((depth, column));
        column
    }

    fn take_new(&mut self) -> Slot {
        let column = self.next;
        self.next += GROUPS as Slot;
        column
    }

    fn take_shared(&mut self) -> Slot {
        if self.shared_taken == self.shared.len() {
            let column = self.take_new();
            self.shared.push(column);
        }
        self.shared_taken += 1;
        self.shared[self.shared_taken - 1]
    }

    /// Gives the imports of the loop at hand.
    fn end_loop(&mut self) -> Vec<Import> {
        self.shared_taken = 0;
        sort::by_key(&mut self.imports, |import| Reverse(import.depth));
        core::mem::take(&mut self.imports)
    }
}
