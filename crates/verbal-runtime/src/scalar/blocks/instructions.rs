//! Runs each instruction on all the rows of a block, a group of rows at a time.
//!
//! A row that has failed a check is still computed with the rest, unless that is slow. It cannot overflow, since no
//! assignment does.

use alloc::vec::Vec;

use verbal_core::DigitSet;
use verbal_core::steps::Integer;
use verbal_plan::general::{Arithmetic, Test};

use super::block::{GROUP, GROUPS, Masks, ROWS, each};
use super::layout::Layout;
use super::reals::{self, Reals};
use crate::scalar::code::{Effect, Instruction, Slot};

/// An integer that a column can hold.
pub(super) trait Element: Integer + Copy + Default + From<i64> {
    /// The same number, which must fit.
    fn narrowed(number: i128) -> Self;
    /// Its low 64 bits.
    fn low_bits(self) -> i64;
    /// 0 if it is from `-reals::LIMIT` to just under that limit.
    fn excess(self) -> u64;
}

impl Element for i64 {
    fn narrowed(number: i128) -> Self {
        number as Self
    }

    fn low_bits(self) -> i64 {
        self
    }

    fn excess(self) -> u64 {
        (self.wrapping_add(reals::LIMIT) & -(2 * reals::LIMIT)) as u64
    }
}

impl Element for i128 {
    fn narrowed(number: i128) -> Self {
        number
    }

    fn low_bits(self) -> i64 {
        self as i64
    }

    fn excess(self) -> u64 {
        self.low_bits().excess() | ((self >> 64) as i64 ^ self.low_bits() >> 63) as u64
    }
}

/// The numbers of all the blocks.
pub(super) struct Workspace<'a, N> {
    groups: Vec<[N; GROUP]>,
    constants: usize,
    tables: &'a [Vec<i64>],
}

impl<'a, N: Element> Workspace<'a, N> {
    pub fn new(layout: &Layout, tables: &'a [Vec<i64>]) -> Self {
        let mut groups = alloc::vec![[N::default(); GROUP]; layout.slots];
        groups.iter_mut().zip(&layout.constants).for_each(|(group, &value)| *group = [N::narrowed(value); GROUP]);
        Self { groups, constants: layout.constants.len(), tables }
    }

    #[inline(always)]
    pub fn set_digits(&mut self, column: Slot, digits: &[[u8; GROUP]]) {
        for (group, digits) in self.groups[column as usize..].iter_mut().zip(digits) {
            *group = each(|row| digits[row].into());
        }
    }

    /// Copies to each row of the column `to` the value that its ancestor has in `from`.
    #[inline(always)]
    pub fn import(&mut self, from: Slot, to: Slot, ancestors: &[[u8; GROUP]]) {
        let Ok([from, to]) = self.groups.get_disjoint_mut([from, to].map(|at| at as usize..at as usize + GROUPS))
        else {
            unreachable!("columns do not overlap")
        };
        let from = &from.as_flattened()[..ROWS];
        for (group, ancestors) in to.iter_mut().zip(ancestors) {
            *group = each(|row| from[usize::from(ancestors[row])]);
        }
    }

    /// Runs `instructions`, which narrow the digits that each row has `open`.
    #[inline(always)]
    pub fn execute(&mut self, instructions: &[Instruction], open: &mut [Masks]) {
        let zero = N::default();
        for &instruction in instructions {
            match instruction {
                Instruction::Add([to, a, b]) => self.set(to, [a, b, b], open, |a, b, _| a + b),
                Instruction::Sub([to, a, b]) => self.set(to, [a, b, b], open, |a, b, _| a - b),
                Instruction::Mul([to, a, b]) => self.set(to, [a, b, b], open, |a, b, _| a * b),
                Instruction::AddProduct([to, slots @ ..]) => self.set(to, slots, open, |a, b, c| a + b * c),
                Instruction::SubProduct([to, slots @ ..]) => self.set(to, slots, open, |a, b, c| a - b * c),
                Instruction::Apply([to, a, b], Arithmetic::Min) => self.set(to, [a, b, b], open, |a, b, _| a.min(b)),
                Instruction::Apply([to, a, b], Arithmetic::Max) => self.set(to, [a, b, b], open, |a, b, _| a.max(b)),
                Instruction::NotNegative(value) => self.require(value, open, |value| value >= zero),
                Instruction::NotPositive(value) => self.require(value, open, |value| value <= zero),
                Instruction::Require(value, Test::Zero) => self.require(value, open, |value| value == zero),
                Instruction::Require(value, Test::NotZero) => self.require(value, open, |value| value != zero),
                _ => {
                    for (group, open) in open.iter_mut().enumerate() {
                        if open.iter().fold(0, |any, open| any | open) == 0
                            || self.in_reals(instruction, group, open).is_none()
                        {
                            self.row_by_row(instruction, group, open);
                        }
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn read(&self, slot: Slot, group: usize) -> &[N; GROUP] {
        let slot = slot as usize;
        &self.groups[if slot < self.constants { slot } else { slot + group }]
    }

    /// Computes a column for every row.
    #[inline(always)]
    fn set(&mut self, to: Slot, [a, b, c]: [Slot; 3], open: &[Masks], value: impl Fn(N, N, N) -> N) {
        for group in 0..open.len() {
            let [a, b, c] = [self.read(a, group), self.read(b, group), self.read(c, group)];
            self.groups[to as usize + group] = each(|row| value(a[row], b[row], c[row]));
        }
    }

    /// Rules out the rows whose value does not pass.
    #[inline(always)]
    fn require(&self, slot: Slot, open: &mut [Masks], passes: impl Fn(N) -> bool) {
        for (group, open) in open.iter_mut().enumerate() {
            let values = self.read(slot, group);
            *open = each(|row| open[row] & u64::from(passes(values[row])).wrapping_neg());
        }
    }

    /// Runs an instruction that divides on one group, unless its numbers are too large for reals.
    #[inline(always)]
    fn in_reals(&mut self, instruction: Instruction, group: usize, open: &mut Masks) -> Option<()> {
        let (to, values) = match instruction {
            Instruction::FloorDiv([to, a, b]) => {
                (to, reals::floor_div(&self.reals(a, group)?, &self.reals(b, group)?)?)
            }
            Instruction::Apply([to, a, b], Arithmetic::FloorRem) => {
                (to, reals::floor_rem(&self.reals(a, group)?, &self.reals(b, group)?)?)
            }
            Instruction::Apply([to, a, _], Arithmetic::DigitSum { base }) => {
                (to, reals::digit_sum(&self.reals(a, group)?, base))
            }
            Instruction::PowRem([to, base, exponent, by]) => {
                (to, reals::pow_rem(&self.reals(base, group)?, &self.reals(exponent, group)?, &self.reals(by, group)?)?)
            }
            _ => {
                let kept = self.kept_in_reals(instruction, group, open)?;
                *open = each(|row| open[row] & kept[row]);
                return Some(());
            }
        };
        self.groups[to as usize + group] = each(|row| reals::to_integer(values[row]).into());
        Some(())
    }

    /// The digits that an instruction keeps.
    #[inline(always)]
    fn kept_in_reals(&self, instruction: Instruction, group: usize, open: &Masks) -> Option<Masks> {
        match instruction {
            Instruction::AtLeast([weight, bound])
            | Instruction::Below([weight, bound])
            | Instruction::Solve([weight, bound]) => {
                let weights = self.reals(weight, group)?;
                let bounds = self.reals(bound, group)?;
                let at_least = reals::at_least(&weights, &bounds);
                Some(match instruction {
                    Instruction::AtLeast(_) => at_least,
                    Instruction::Below(_) => each(|row| !at_least[row]),
                    _ => {
                        let above = reals::at_least(&weights, &each(|row| bounds[row] + 1.0));
                        each(|row| at_least[row] & !above[row])
                    }
                })
            }
            Instruction::NearMultiple([top, weight, modulus, width]) => reals::near_multiple(
                &self.reals(top, group)?,
                &self.reals(weight, group)?,
                &self.reals(modulus, group)?,
                &self.reals(width, group)?,
                u64::BITS - open.iter().fold(0, |any, open| any | open).leading_zeros(),
            ),
            _ => None,
        }
    }

    /// The numbers of one group as reals, if they all fit.
    #[inline(always)]
    fn reals(&self, slot: Slot, group: usize) -> Option<Reals> {
        let values = self.read(slot, group);
        let fit = values.iter().fold(0, |any, value| any | value.excess()) == 0;
        if fit { Some(each(|row| reals::from_integer(values[row].low_bits()))) } else { None }
    }

    /// Runs any instruction on those rows of one group that have a digit open.
    ///
    /// The other rows get a result of 0, which is within every bound on size.
    #[inline(never)]
    pub fn row_by_row(&mut self, instruction: Instruction, group: usize, open: &mut Masks) {
        let mut results = [N::default(); GROUP];
        let mut rows = open.iter().rev().fold(0_u32, |rows, &open| rows << 1 | u32::from(open != 0));
        while rows != 0 {
            let row = rows.trailing_zeros() as usize % GROUP;
            rows &= rows - 1;
            match instruction.run(
                |slot| &self.read(slot, group)[row],
                Arithmetic::apply,
                self.tables,
                DigitSet::of(open[row]),
            ) {
                Effect::Set(_, value) => results[row] = value,
                Effect::Keep(digits) => open[row] = digits.mask(),
            }
        }
        if let Some(to) = instruction.result() {
            self.groups[to as usize + group] = results;
        }
    }
}
