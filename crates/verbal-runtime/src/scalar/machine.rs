//! Runs the loops of a program, one assignment at a time.

use alloc::{vec, vec::Vec};
use core::mem::take;

use num_bigint::BigInt;
use verbal_core::steps::Integer;
use verbal_core::{DigitSet, DigitSetIter, Flow, Run};
use verbal_plan::general::{Operand, Program};

use super::code::{Assembler, Effect, Instruction, Loop, Slot};
use super::memo::Memo;

/// A program, with one slot for each of its numbers.
pub(super) struct Code {
    is_impossible: bool,
    opening: Vec<Instruction>,
    loops: Vec<Loop>,
    tables: Vec<Vec<i64>>,
}

impl Code {
    /// Also gives what each slot holds at the start. The program loses its constants and tables.
    pub fn new(program: &mut Program) -> (Self, Vec<BigInt>) {
        let assembler = Assembler::new(program);
        let mut constants = take(&mut program.constants);
        let mut slots = vec![None; constants.len() + program.registers];
        let mut values = Vec::new();
        let slot_of = &mut |operand| {
            let at = match operand {
                Operand::Constant(at) => at as usize,
                Operand::Register(at) => constants.len() + at as usize,
            };
            *slots[at].get_or_insert_with(|| {
                values.push(constants.get_mut(at).map(take).unwrap_or_default());
                values.len() as Slot - 1
            })
        };
        let opening = assembler.statements(&program.opening, slot_of);
        let loops = program.levels.iter().map(|level| assembler.level(level, slot_of)).collect();
        (Self { is_impossible: program.is_impossible, opening, loops, tables: take(&mut program.tables) }, values)
    }
}

/// A program's steps, for whoever runs the loops.
pub(crate) trait Checks {
    /// Those of the first level's `open` digits that the opening leaves.
    fn start(&mut self, open: u64) -> u64;
    /// Sets the digit at `depth`, and gives those of the next level's `open` digits that are left.
    fn step(&mut self, depth: usize, digit: u8, open: u64) -> u64;
}

pub(super) struct Machine<'a, N> {
    code: &'a Code,
    slots: Vec<N>,
    memo: Memo<N>,
}

/// One loop in progress.
#[derive(Clone)]
struct Frame {
    untried: DigitSetIter,
    /// The digits of the letters outside it, and those of the unknown digits.
    taken: [u64; 2],
}

impl<N: Integer> Checks for Machine<'_, N> {
    fn start(&mut self, open: u64) -> u64 {
        if self.code.is_impossible { 0 } else { self.execute(&self.code.opening, open) }
    }

    #[inline(always)]
    fn step(&mut self, depth: usize, digit: u8, open: u64) -> u64 {
        let level = &self.code.loops[depth];
        self.slots[level.digit as usize] = digit.into();
        self.execute(&level.body, open)
    }
}

impl<'a, N: Integer> Machine<'a, N> {
    pub fn new(code: &'a Code, slots: Vec<N>) -> Self {
        Self { code, slots, memo: Memo::new() }
    }

    pub fn search(mut self, run: &mut Run<'_>) -> Flow {
        let loops = &self.code.loops[..];
        let mut frame = match self.start(if loops.is_empty() { 1 } else { run.allowed(0) }) {
            0 => return Flow::Continue(()),
            _ if loops.is_empty() => return run.found(&[]),
            open => Frame { untried: DigitSet::of(open).iter(), taken: [0; 2] },
        };
        let mut outer = vec![frame.clone(); loops.len()];
        let mut digits = vec![0; loops.len()];
        let mut depth = 0_usize;
        loop {
            let Some(digit) = frame.untried.next() else {
                let Some(level) = depth.checked_sub(1) else { return Flow::Continue(()) };
                (depth, frame) = (level, outer[level].clone());
                continue;
            };
            run.spend(1)?;
            digits[depth] = digit;
            let bit = 1 << digit;
            let [is_letter, is_unknown] = loops[depth].counts_as;
            let taken = [frame.taken[0] | bit & is_letter, frame.taken[1] | bit & is_unknown];
            let open = loops
                .get(depth + 1)
                .map_or(1, |next| run.allowed(depth + 1) & !(taken[0] & next.avoids[0] | taken[1] & next.avoids[1]));
            match self.step(depth, digit, open) {
                0 => {}
                _ if depth + 1 == loops.len() => run.found(&digits)?,
                open => {
                    outer[depth] = core::mem::replace(&mut frame, Frame { untried: DigitSet::of(open).iter(), taken });
                    depth += 1;
                }
            }
        }
    }

    /// Those of the `open` digits of the next loop that the instructions leave.
    #[inline(always)]
    fn execute(&mut self, instructions: &[Instruction], open: u64) -> u64 {
        let Self { code, slots, memo } = self;
        let slots = &mut slots[..];
        let mut open = DigitSet::of(open);
        for instruction in instructions {
            let apply = |arithmetic, a: &N, b: &N| memo.apply(arithmetic, a, b);
            match instruction.run(|slot| &slots[slot as usize], apply, &code.tables, open) {
                Effect::Set(slot, value) => slots[slot as usize] = value,
                Effect::Keep(digits) if digits.is_empty() => return 0,
                Effect::Keep(digits) => open = digits,
            }
        }
        open.mask()
    }
}
