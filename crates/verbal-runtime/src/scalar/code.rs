//! A program in the form that is quickest to interpret: constants and registers are alike, and common steps have
//! instructions of their own.

use alloc::{vec, vec::Vec};
use core::mem::take;

use num_bigint::BigInt;
use verbal_core::steps::Residue;
use verbal_plan::general::{Arithmetic, Operand, Program, Statement, Test};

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

pub(super) struct Code {
    pub is_impossible: bool,
    pub opening: Vec<Instruction>,
    pub loops: Vec<Loop>,
    pub tables: Vec<Vec<i64>>,
}

pub(super) struct Loop {
    pub digit: Slot,
    pub body: Vec<Instruction>,
    /// All ones or all zeros, for letters and for unknown digits: whether it is one.
    pub counts_as: [u64; 2],
    /// Likewise, whether its digit differs from those before it.
    pub avoids: [u64; 2],
}

impl Code {
    /// Also gives what each slot holds at the start. The program loses its constants and tables.
    pub fn new(program: &mut Program) -> (Self, Vec<BigInt>) {
        let mut reads = vec![0_u32; program.registers];
        for operand in program.levels.iter().flat_map(|level| &level.steps).flat_map(Statement::operands) {
            if let Operand::Register(at) = operand {
                reads[at as usize] += 1;
            }
        }
        let constants = take(&mut program.constants);
        let slots = vec![None; constants.len() + program.registers];
        let mut assembler = Assembler { constants, reads, slots, values: Vec::new() };
        let opening = assembler.assemble(&program.opening);
        let all_if = |holds: bool| if holds { u64::MAX } else { 0 };
        let loops = program.levels.iter().map(|level| Loop {
            digit: assembler.slot(Operand::Register(level.digit)),
            body: assembler.assemble(&level.steps),
            counts_as: [level.is_letter, !level.is_letter].map(all_if),
            avoids: [level.avoids_letters, level.avoids_unknowns].map(all_if),
        });
        let loops = loops.collect();
        let tables = take(&mut program.tables);
        (Self { is_impossible: program.is_impossible, opening, loops, tables }, assembler.values)
    }
}

struct Assembler {
    constants: Vec<BigInt>,
    /// How often each register is read.
    reads: Vec<u32>,
    /// The slots given so far to the constants, and then to the registers.
    slots: Vec<Option<Slot>>,
    values: Vec<BigInt>,
}

impl Assembler {
    fn slot(&mut self, operand: Operand) -> Slot {
        let at = match operand {
            Operand::Constant(at) => at as usize,
            Operand::Register(at) => self.constants.len() + at as usize,
        };
        *self.slots[at].get_or_insert_with(|| {
            self.values.push(self.constants.get_mut(at).map(take).unwrap_or_default());
            self.values.len() as Slot - 1
        })
    }

    fn slots<const N: usize>(&mut self, operands: [Operand; N]) -> [Slot; N] {
        operands.map(|operand| self.slot(operand))
    }

    fn assemble(&mut self, mut steps: &[Statement]) -> Vec<Instruction> {
        let mut instructions = Vec::with_capacity(steps.len());
        while let Some(&step) = steps.split_off_first() {
            let fused = steps.first().and_then(|&next| self.fused(step, next));
            steps = &steps[usize::from(fused.is_some())..];
            instructions.push(fused.unwrap_or_else(|| self.instruction(step)));
        }
        instructions
    }

    /// One instruction for a product and the sum that alone reads it.
    fn fused(&mut self, first: Statement, second: Statement) -> Option<Instruction> {
        let Statement::Set { register: product, arithmetic: Arithmetic::Mul, a, b } = first else { return None };
        let Statement::Set { register, arithmetic: how @ (Arithmetic::Add | Arithmetic::Sub), a: total, b: term } =
            second
        else {
            return None;
        };
        (term == Operand::Register(product) && self.reads[product as usize] == 1).then(|| {
            let slots = self.slots([Operand::Register(register), total, a, b]);
            if how == Arithmetic::Add { Instruction::AddProduct(slots) } else { Instruction::SubProduct(slots) }
        })
    }

    fn instruction(&mut self, step: Statement) -> Instruction {
        match step {
            Statement::Set { register, arithmetic, a, b } => {
                let slots = self.slots([Operand::Register(register), a, if arithmetic.is_unary() { a } else { b }]);
                match arithmetic {
                    Arithmetic::Add => Instruction::Add(slots),
                    Arithmetic::Sub => Instruction::Sub(slots),
                    Arithmetic::Mul => Instruction::Mul(slots),
                    Arithmetic::FloorDiv => Instruction::FloorDiv(slots),
                    any => Instruction::Apply(slots, any),
                }
            }
            Statement::PowRem { register, base, exponent, divisor } => {
                Instruction::PowRem(self.slots([Operand::Register(register), base, exponent, divisor]))
            }
            Statement::Require { value, test: Test::NotNegative } => Instruction::NotNegative(self.slot(value)),
            Statement::Require { value, test: Test::NotPositive } => Instruction::NotPositive(self.slot(value)),
            Statement::Require { value, test } => Instruction::Require(self.slot(value), test),
            Statement::Lookup { table, low, high } => Instruction::Lookup(self.slots([low, high]), table),
            Statement::AtLeast { weight, least } => Instruction::AtLeast(self.slots([weight, least])),
            Statement::Below { weight, limit } => Instruction::Below(self.slots([weight, limit])),
            Statement::Solve { weight, product } => Instruction::Solve(self.slots([weight, product])),
            Statement::NearMultiple { top, weight, modulus, width } => {
                Instruction::NearMultiple(self.slots([top, weight, modulus, width]))
            }
            Statement::Cancel { total, weight, period } => {
                Instruction::Cancel(self.slot(total), Residue::new(weight.into(), period))
            }
        }
    }
}
