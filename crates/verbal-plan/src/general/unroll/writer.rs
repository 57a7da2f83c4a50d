//! Writes steps. It folds constants, computes nothing twice, and at the end drops what no check reads.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::{vec, vec::Vec};

use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};
use verbal_core::steps::{Integer, has_between};

use crate::Big;
use crate::general::arithmetic::{Arithmetic, Test};
use crate::general::budget::{Budget, Result, words};
use crate::general::program::{Level, Operand, Program, Statement, Width};

/// Roughly the machine operations that any operation on big integers takes.
const BIG_OPERATION: u64 = 64;

pub(super) struct Writer<'a> {
    budget: &'a mut Budget,
    constants: Vec<Big>,
    known_constants: BTreeMap<Big, Operand>,
    known_results: BTreeMap<(Arithmetic, Operand, Operand), Operand>,
    /// The tests that values have passed already.
    required: BTreeSet<(Operand, Test)>,
    registers: Vec<Register>,
    tables: Vec<Vec<i64>>,
    levels: Vec<Level>,
    opening: Vec<Statement>,
    /// How often the end of each level is expected to be reached.
    passes: &'a [f64],
    is_impossible: bool,
    /// The machine words of the values at hand.
    value_words: u64,
    /// A bound on the bits of every value so far.
    bits: f64,
}

struct Register {
    level: usize,
    /// It is another register, perhaps negated, plus a constant.
    shift: Option<(Operand, bool, BigInt)>,
}

impl<'a> Writer<'a> {
    pub fn new(budget: &'a mut Budget, passes: &'a [f64]) -> Self {
        Self {
            budget,
            constants: Vec::new(),
            known_constants: BTreeMap::new(),
            known_results: BTreeMap::new(),
            required: BTreeSet::new(),
            registers: Vec::new(),
            tables: Vec::new(),
            levels: Vec::new(),
            opening: Vec::new(),
            passes,
            is_impossible: false,
            value_words: 1,
            bits: 0.0,
        }
    }

    /// Notes that the next values have at most so many bits. Gives their machine words.
    pub fn note_size(&mut self, bits: f64) -> u64 {
        (self.bits, self.value_words) = (self.bits.max(bits), bits as u64 / 64 + 1);
        self.value_words
    }

    pub fn constant(&mut self, value: impl Into<BigInt>) -> Result<Operand> {
        let value = Big(value.into());
        if let Some(&known) = self.known_constants.get(&value) {
            return Ok(known);
        }
        self.budget.store(2 * words(&value.0))?;
        let constant = Operand::Constant(self.constants.len() as u32);
        self.constants.push(value.clone());
        self.known_constants.insert(value, constant);
        Ok(constant)
    }

    pub fn value_of(&self, operand: Operand) -> Option<&BigInt> {
        if let Operand::Constant(at) = operand { Some(&self.constants[at as usize].0) } else { None }
    }

    pub fn compute(&mut self, arithmetic: Arithmetic, a: Operand, b: Operand) -> Result<Operand> {
        use Arithmetic::{Add, FloorDiv, Max, Min, Mul, Sub};
        match (arithmetic, self.value_of(a), self.value_of(b)) {
            (_, Some(_), Some(_)) => self.fold(arithmetic, a, b),
            (Add, _, Some(offset)) => self.shift(a, false, offset.clone()),
            (Sub, _, Some(offset)) => self.shift(a, false, -offset),
            (Add | Sub, Some(offset), _) => self.shift(b, arithmetic == Sub, offset.clone()),
            (Mul, None, Some(_)) => self.compute(Mul, b, a),
            (Mul, Some(zero), _) if zero.is_zero() => Ok(a),
            (Mul, Some(unit), _) if unit.magnitude().is_one() => self.shift(b, unit.is_negative(), BigInt::ZERO),
            (FloorDiv, _, Some(one)) if one.is_one() => Ok(a),
            (Min | Max, ..) if a == b => Ok(a),
            (Sub, ..) => match self.fixed_difference(a, b) {
                Some(difference) => self.constant(difference),
                None => self.set(Sub, a, b),
            },
            _ => self.set(arithmetic, a, b),
        }
    }

    /// `a - b`, if both are the same register plus a constant.
    fn fixed_difference(&self, a: Operand, b: Operand) -> Option<BigInt> {
        let [a, b] = [a, b].map(|operand| match operand {
            Operand::Register(at) => {
                self.registers[at as usize].shift.clone().unwrap_or((operand, false, BigInt::ZERO))
            }
            Operand::Constant(_) => (operand, false, BigInt::ZERO),
        });
        (a.0 == b.0 && a.1 == b.1).then(|| a.2 - b.2)
    }

    /// `offset + value`, or `offset - value`.
    pub fn shift(&mut self, value: Operand, is_negated: bool, offset: impl Into<BigInt>) -> Result<Operand> {
        let with = |inner: &BigInt, offset: BigInt| if is_negated { offset - inner } else { offset + inner };
        let (value, is_negated, offset) = match value {
            Operand::Constant(at) => return self.constant(with(&self.constants[at as usize].0, offset.into())),
            Operand::Register(at) => match &self.registers[at as usize].shift {
                Some((inner, was_negated, by)) => (*inner, is_negated != *was_negated, with(by, offset.into())),
                None => (value, is_negated, offset.into()),
            },
        };
        if !is_negated && offset.is_zero() {
            return Ok(value);
        }
        let constant = self.constant(if is_negated { offset.clone() } else { offset.abs() })?;
        let result = match (is_negated, offset.is_negative()) {
            (true, _) => self.set(Arithmetic::Sub, constant, value),
            (false, true) => self.set(Arithmetic::Sub, value, constant),
            (false, false) => self.set(Arithmetic::Add, value, constant),
        }?;
        if let Operand::Register(at) = result {
            self.registers[at as usize].shift = Some((value, is_negated, offset));
        }
        Ok(result)
    }

    /// `total + weight × value`
    pub fn add_scaled(&mut self, total: Operand, weight: &BigInt, value: Operand) -> Result<Operand> {
        let magnitude = self.constant(weight.abs())?;
        let scaled = self.compute(Arithmetic::Mul, magnitude, value)?;
        self.compute(if weight.is_negative() { Arithmetic::Sub } else { Arithmetic::Add }, total, scaled)
    }

    pub fn pow_rem(&mut self, operands @ [base, exponent, divisor]: [Operand; 3]) -> Result<Operand> {
        let [Some(base), Some(exponent), Some(divisor)] = operands.map(|at| self.value_of(at).cloned()) else {
            return self.place(|register| Statement::PowRem { register, base, exponent, divisor });
        };
        self.budget.work(exponent.bits() * words(&divisor).pow(2))?;
        self.constant(Big(base).pow_rem(&Big(exponent), &Big(divisor)).0)
    }

    pub fn require(&mut self, value: Operand, test: Test) {
        match value {
            Operand::Constant(at) => self.is_impossible |= !test.passes(&self.constants[at as usize]),
            Operand::Register(_) if self.required.insert((value, test)) => {
                self.push(Statement::Require { value, test });
            }
            Operand::Register(_) => {}
        }
    }

    /// Requires that `table` has a number from `low` to `high`.
    pub fn look_up(&mut self, table: &[i64], low: Operand, high: Operand) {
        if let (Operand::Constant(low), Operand::Constant(high)) = (low, high) {
            self.is_impossible |= !has_between(table, &self.constants[low as usize], &self.constants[high as usize]);
            return;
        }
        let at = self.tables.iter().position(|known| known == table).unwrap_or_else(|| {
            self.tables.push(table.to_vec());
            self.tables.len() - 1
        });
        self.push(Statement::Lookup { table: at as u32, low, high });
    }

    pub fn push(&mut self, step: Statement) {
        self.levels.last_mut().map_or(&mut self.opening, |level| &mut level.steps).push(step);
    }

    /// Opens a loop, given the register for its digit. Later steps go inside it.
    pub fn open(&mut self, level: impl FnOnce(u32) -> Level) -> Operand {
        let digit = self.registers.len() as u32;
        self.registers.push(Register { level: self.levels.len(), shift: None });
        self.levels.push(level(digit));
        Operand::Register(digit)
    }

    pub fn finish(mut self) -> Program {
        let mut is_read = vec![false; self.registers.len()];
        let mut is_constant_read = vec![false; self.constants.len()];
        let mut longest = 0;
        // A check computes at most four times the bound on a value. The costs are rough guesses, and only decide how
        // often the clock is read.
        let (width, cost) = match self.bits + 2.0 {
            ..63.0 => (Width::I64, 2),
            ..127.0 => (Width::I128, 8),
            _ => (Width::Big, BIG_OPERATION + (self.bits as u64 / 64).pow(2)),
        };
        for steps in self.levels.iter_mut().rev().map(|level| &mut level.steps).chain([&mut self.opening]) {
            steps.reverse();
            steps.retain(|step| {
                let is_needed = step.result().is_none_or(|register| is_read[register as usize]);
                step.operands().filter(|_| is_needed).for_each(|operand| match operand {
                    Operand::Register(at) => is_read[at as usize] = true,
                    Operand::Constant(at) => is_constant_read[at as usize] = true,
                });
                is_needed
            });
            steps.reverse();
            longest = longest.max(steps.iter().map(|step| operations(step, self.bits as u64)).sum());
        }
        let constants = self.constants.into_iter().zip(is_constant_read);
        Program {
            width,
            constants: constants.map(|(value, is_read)| if is_read { value.0 } else { BigInt::ZERO }).collect(),
            tables: self.tables,
            registers: self.registers.len(),
            opening: self.opening,
            levels: self.levels,
            is_impossible: self.is_impossible,
            step_cost: longest * cost,
            estimate: None,
        }
    }

    fn fold(&mut self, arithmetic: Arithmetic, a: Operand, b: Operand) -> Result<Operand> {
        use Arithmetic::{Add, Max, Min, Mul, Sub};
        // Only what is slow to compute is worth remembering.
        let is_slow = self.value_words > 1 || !matches!(arithmetic, Add | Sub | Mul | Min | Max);
        if is_slow && let Some(&known) = self.known_results.get(&(arithmetic, a, b)) {
            return Ok(known);
        }
        let [left, right] = [a, b].map(|operand| Big(self.value_of(operand).cloned().unwrap_or_default()));
        if arithmetic == Arithmetic::FactorialRem && left.0 < right.0.abs() {
            self.budget.work(BIG_OPERATION * left.saturated().max(0) as u64)?;
        }
        let result = arithmetic.apply(&left, &right).0;
        self.budget.work(if matches!(arithmetic, Add | Sub | Min | Max) {
            self.value_words
        } else if matches!(arithmetic, Arithmetic::Pow { .. } | Arithmetic::Factorial { .. }) {
            self.value_words.pow(2)
        } else {
            words(&left.0) * words(&right.0)
        })?;
        let result = self.constant(result)?;
        if is_slow {
            self.known_results.insert((arithmetic, a, b), result);
        }
        Ok(result)
    }

    fn set(&mut self, arithmetic: Arithmetic, a: Operand, b: Operand) -> Result<Operand> {
        if let Some(&known) = self.known_results.get(&(arithmetic, a, b)) {
            return Ok(known);
        }
        let result = self.place(|register| Statement::Set { register, arithmetic, a, b })?;
        self.known_results.insert((arithmetic, a, b), result);
        Ok(result)
    }

    /// Puts a step where it is expected to run least often, from the level that has its operands to the present one.
    fn place(&mut self, step: impl FnOnce(u32) -> Statement) -> Result<Operand> {
        self.budget.store(self.value_words)?;
        let register = self.registers.len() as u32;
        let step = step(register);
        let level_of =
            |operand| if let Operand::Register(at) = operand { self.registers[at as usize].level } else { 0 };
        let earliest = step.operands().map(level_of).max().unwrap_or_default();
        let level = (earliest..self.levels.len()).min_by(|&a, &b| self.passes[a].total_cmp(&self.passes[b]));
        let level = level.unwrap_or(earliest);
        self.levels[level].steps.push(step);
        self.registers.push(Register { level, shift: None });
        Ok(Operand::Register(register))
    }
}

/// Roughly the multiplications that `step` takes, on values of so many bits.
fn operations(step: &Statement, bits: u64) -> u64 {
    let tests_prime = matches!(
        step,
        Statement::Require { test: Test::Prime, .. }
            | Statement::Set { arithmetic: Arithmetic::Passes(Test::Prime), .. }
    );
    match step {
        Statement::Set { arithmetic: Arithmetic::FactorialRem, .. } => 1 << bits.min(17),
        Statement::PowRem { .. } => 2 * bits,
        _ if tests_prime => 2 * bits,
        _ => 1,
    }
}
