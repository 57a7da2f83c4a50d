//! A program's statements in the form that is quickest to interpret: constants and registers are alike, and common
//! statements have instructions of their own.

use alloc::{vec, vec::Vec};

use verbal_core::DigitSet;
use verbal_core::steps::{Integer, Residue, has_between};
use verbal_plan::general::{Arithmetic, Level, Operand, Program, Statement, Test};

/// Where a constant or a register is kept.
pub(super) type Slot = u32;

/// A [`Statement`]. The slot for its result, if it has one, comes first.
#[derive(Clone, Copy)]
#[repr(u8)]
pub(super) enum Instruction {
    Add([Slot; 3]),
    Sub([Slot; 3]),
    Mul([Slot; 3]),
    /// `a + b × c`
    AddProduct([Slot; 4]),
    /// `a - b × c`
    SubProduct([Slot; 4]),
    FloorDiv([Slot; 3]),
    Apply([Slot; 3], Arithmetic),
    PowRem([Slot; 4]),
    NotNegative(Slot),
    NotPositive(Slot),
    Require(Slot, Test),
    Lookup([Slot; 2], u32),
    AtLeast([Slot; 2]),
    Below([Slot; 2]),
    Solve([Slot; 2]),
    NearMultiple([Slot; 4]),
    Cancel(Slot, Residue),
}

/// What an instruction does for one assignment.
pub(super) enum Effect<N> {
    Set(Slot, N),
    /// It leaves these digits open for the next loop.
    Keep(DigitSet),
}

impl Instruction {
    /// What it does, given the number `at` each slot, a way to `apply` the rarer operations, and the digits
    /// that are `open` so far.
    #[inline(always)]
    pub fn run<'a, N: Integer + 'a>(
        &self,
        at: impl Fn(Slot) -> &'a N,
        apply: impl FnOnce(Arithmetic, &N, &N) -> N,
        tables: &[Vec<i64>],
        open: DigitSet,
    ) -> Effect<N> {
        use Effect::{Keep, Set};
        let copy = |slot| at(slot).clone();
        let keep_if = |passes| Keep(if passes { open } else { DigitSet::of(0) });
        match *self {
            Self::Add([to, a, b]) => Set(to, copy(a) + copy(b)),
            Self::Sub([to, a, b]) => Set(to, copy(a) - copy(b)),
            Self::Mul([to, a, b]) => Set(to, copy(a) * copy(b)),
            Self::AddProduct([to, a, b, c]) => Set(to, copy(a) + copy(b) * copy(c)),
            Self::SubProduct([to, a, b, c]) => Set(to, copy(a) - copy(b) * copy(c)),
            Self::FloorDiv([to, a, b]) => Set(to, at(a).floor_div(at(b))),
            Self::Apply([to, a, b], arithmetic) => Set(to, apply(arithmetic, at(a), at(b))),
            Self::PowRem([to, base, exponent, by]) => Set(to, at(base).pow_rem(at(exponent), at(by))),
            Self::NotNegative(value) => keep_if(*at(value) >= N::from(0)),
            Self::NotPositive(value) => keep_if(*at(value) <= N::from(0)),
            Self::Require(value, test) => keep_if(test.passes(at(value))),
            Self::Lookup([low, high], table) => keep_if(has_between(&tables[table as usize], at(low), at(high))),
            Self::AtLeast([weight, least]) => Keep(open.at_least(at(weight), at(least))),
            Self::Below([weight, limit]) => Keep(open.below(at(weight), at(limit))),
            Self::Solve([weight, product]) => Keep(open.solving(at(weight), at(product))),
            Self::NearMultiple([top, weight, by, width]) => {
                Keep(open.near_multiple(at(top), at(weight), at(by), at(width)))
            }
            Self::Cancel(total, residue) => Keep(open.cancelling(at(total), residue)),
        }
    }

    /// The slot that it sets.
    pub fn result(&self) -> Option<Slot> {
        match *self {
            Self::Add([to, ..])
            | Self::Sub([to, ..])
            | Self::Mul([to, ..])
            | Self::AddProduct([to, ..])
            | Self::SubProduct([to, ..])
            | Self::FloorDiv([to, ..])
            | Self::Apply([to, ..], _)
            | Self::PowRem([to, ..]) => Some(to),
            _ => None,
        }
    }
}

/// A [`Level`], with instructions for its statements.
pub(super) struct Loop {
    pub digit: Slot,
    pub body: Vec<Instruction>,
    /// All ones or all zeros, for letters and for unknown digits: whether it is one.
    pub counts_as: [u64; 2],
    /// Likewise, whether its digit differs from those before it.
    pub avoids: [u64; 2],
}

/// Gives an operand its slot. A register is first asked for where it is set.
pub(super) type SlotOf<'a> = &'a mut dyn FnMut(Operand) -> Slot;

/// Turns the statements of one program into instructions.
pub(super) struct Assembler {
    /// How often each register is read.
    reads: Vec<u32>,
}

impl Assembler {
    pub fn new(program: &Program) -> Self {
        let mut reads = vec![0; program.registers];
        for operand in program.levels.iter().flat_map(|level| &level.steps).flat_map(Statement::operands) {
            if let Operand::Register(at) = operand {
                reads[at as usize] += 1;
            }
        }
        Self { reads }
    }

    pub fn level(&self, level: &Level, slot_of: SlotOf) -> Loop {
        let all_if = |holds: bool| if holds { u64::MAX } else { 0 };
        Loop {
            digit: slot_of(Operand::Register(level.digit)),
            body: self.statements(&level.steps, slot_of),
            counts_as: [level.is_letter, !level.is_letter].map(all_if),
            avoids: [level.avoids_letters, level.avoids_unknowns].map(all_if),
        }
    }

    pub fn statements(&self, mut statements: &[Statement], slot_of: SlotOf) -> Vec<Instruction> {
        let mut instructions = Vec::with_capacity(statements.len());
        while let Some(&statement) = statements.split_off_first() {
            let fused = statements.first().and_then(|&next| self.fused(statement, next, slot_of));
            statements = &statements[usize::from(fused.is_some())..];
            instructions.push(fused.unwrap_or_else(|| instruction(statement, slot_of)));
        }
        instructions
    }

    /// One instruction for a product and the sum that alone reads it.
    fn fused(&self, first: Statement, second: Statement, slot_of: SlotOf) -> Option<Instruction> {
        let Statement::Set { register: product, arithmetic: Arithmetic::Mul, a, b } = first else { return None };
        let Statement::Set { register, arithmetic: how @ (Arithmetic::Add | Arithmetic::Sub), a: total, b: term } =
            second
        else {
            return None;
        };
        (term == Operand::Register(product) && self.reads[product as usize] == 1).then(|| {
            let slots = [Operand::Register(register), total, a, b].map(slot_of);
            if how == Arithmetic::Add { Instruction::AddProduct(slots) } else { Instruction::SubProduct(slots) }
        })
    }
}

fn instruction(statement: Statement, slot_of: SlotOf) -> Instruction {
    match statement {
        Statement::Set { register, arithmetic, a, b } => {
            let slots = [Operand::Register(register), a, if arithmetic.is_unary() { a } else { b }].map(slot_of);
            match arithmetic {
                Arithmetic::Add => Instruction::Add(slots),
                Arithmetic::Sub => Instruction::Sub(slots),
                Arithmetic::Mul => Instruction::Mul(slots),
                Arithmetic::FloorDiv => Instruction::FloorDiv(slots),
                any => Instruction::Apply(slots, any),
            }
        }
        Statement::PowRem { register, base, exponent, divisor } => {
            Instruction::PowRem([Operand::Register(register), base, exponent, divisor].map(slot_of))
        }
        Statement::Require { value, test: Test::NotNegative } => Instruction::NotNegative(slot_of(value)),
        Statement::Require { value, test: Test::NotPositive } => Instruction::NotPositive(slot_of(value)),
        Statement::Require { value, test } => Instruction::Require(slot_of(value), test),
        Statement::Lookup { table, low, high } => Instruction::Lookup([low, high].map(slot_of), table),
        Statement::AtLeast { weight, least } => Instruction::AtLeast([weight, least].map(slot_of)),
        Statement::Below { weight, limit } => Instruction::Below([weight, limit].map(slot_of)),
        Statement::Solve { weight, product } => Instruction::Solve([weight, product].map(slot_of)),
        Statement::NearMultiple { top, weight, modulus, width } => {
            Instruction::NearMultiple([top, weight, modulus, width].map(slot_of))
        }
        Statement::Cancel { total, weight, period } => {
            Instruction::Cancel(slot_of(total), Residue::new(weight.into(), period))
        }
    }
}
