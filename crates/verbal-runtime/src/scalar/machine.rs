//! Runs the loops of a program.

use alloc::{vec, vec::Vec};

use verbal_core::steps::{Integer, has_between};
use verbal_core::{DigitSet, DigitSetIter, Flow, Run};

use super::code::{Code, Instruction, Slot};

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
        if self.code.is_impossible { 0 } else { execute(&self.code.opening, &mut self.slots, &self.code.tables, open) }
    }

    #[inline(always)]
    fn step(&mut self, depth: usize, digit: u8, open: u64) -> u64 {
        let level = &self.code.loops[depth];
        self.slots[level.digit as usize] = digit.into();
        execute(&level.body, &mut self.slots, &self.code.tables, open)
    }
}

impl<'a, N: Integer> Machine<'a, N> {
    pub fn new(code: &'a Code, slots: &[N]) -> Self {
        Self { code, slots: slots.to_vec() }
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
}

/// Goes on to the next instruction with fewer digits open, unless none is left.
macro_rules! keep {
    ($open:ident = $digits:expr) => {{
        $open = $digits.mask();
        if $open == 0 {
            break;
        }
        continue;
    }};
}

/// Those of the `open` digits of the next loop that the instructions leave.
#[inline(always)]
fn execute<N: Integer>(instructions: &[Instruction], slots: &mut [N], tables: &[Vec<i64>], mut open: u64) -> u64 {
    for instruction in instructions {
        let at = |slot: Slot| &slots[slot as usize];
        let digits = DigitSet::of(open);
        let copy = |slot| at(slot).clone();
        let keep_if = |passes| DigitSet::of(if passes { open } else { 0 });
        let (result, value) = match *instruction {
            Instruction::Add([result, a, b]) => (result, copy(a) + copy(b)),
            Instruction::Sub([result, a, b]) => (result, copy(a) - copy(b)),
            Instruction::Mul([result, a, b]) => (result, copy(a) * copy(b)),
            Instruction::AddProduct([result, a, b, c]) => (result, copy(a) + copy(b) * copy(c)),
            Instruction::SubProduct([result, a, b, c]) => (result, copy(a) - copy(b) * copy(c)),
            Instruction::FloorDiv([result, a, b]) => (result, at(a).floor_div(at(b))),
            Instruction::Apply([result, a, b], arithmetic) => (result, arithmetic.apply(at(a), at(b))),
            Instruction::PowRem([result, base, exponent, by]) => (result, at(base).pow_rem(at(exponent), at(by))),
            Instruction::NotNegative(value) => keep!(open = keep_if(*at(value) >= N::from(0))),
            Instruction::NotPositive(value) => keep!(open = keep_if(*at(value) <= N::from(0))),
            Instruction::Require(value, test) => keep!(open = keep_if(test.passes(at(value)))),
            Instruction::Lookup([low, high], table) => {
                keep!(open = keep_if(has_between(&tables[table as usize], at(low), at(high))))
            }
            Instruction::AtLeast([weight, least]) => keep!(open = digits.at_least(at(weight), at(least))),
            Instruction::Below([weight, limit]) => keep!(open = digits.below(at(weight), at(limit))),
            Instruction::Solve([weight, product]) => keep!(open = digits.solving(at(weight), at(product))),
            Instruction::NearMultiple([top, weight, by, width]) => {
                keep!(open = digits.near_multiple(at(top), at(weight), at(by), at(width)))
            }
            Instruction::Cancel(total, residue) => keep!(open = digits.cancelling(at(total), residue)),
        };
        slots[result as usize] = value;
    }
    open
}
