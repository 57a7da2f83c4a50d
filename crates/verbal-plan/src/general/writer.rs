//! Writes steps. It folds constants, computes nothing twice, and at the end drops what no check reads.

use alloc::{collections::BTreeMap, vec, vec::Vec};

use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};

use super::budget::{Budget, Result, words};
use super::{Arithmetic, Level, Operand, Program, Step, Test, Width};
use crate::Big;

pub(super) struct Writer<'a> {
    budget: &'a mut Budget,
    constants: Vec<Big>,
    known_constants: BTreeMap<Big, Operand>,
    known_results: BTreeMap<(Arithmetic, Operand, Operand), Operand>,
    registers: u32,
    opening: Vec<Step>,
    levels: Vec<Level>,
    is_impossible: bool,
    /// The machine words of the values at hand.
    pub value_words: u64,
}

impl<'a> Writer<'a> {
    pub fn new(budget: &'a mut Budget) -> Self {
        Self {
            budget,
            constants: Vec::new(),
            known_constants: BTreeMap::new(),
            known_results: BTreeMap::new(),
            registers: 0,
            opening: Vec::new(),
            levels: Vec::new(),
            is_impossible: false,
            value_words: 1,
        }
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
        use Arithmetic::{Add, Factorial, FloorDiv, Max, Min, Mul, Pow, Sub};
        if let Some(&known) = self.known_results.get(&(arithmetic, a, b)) {
            return Ok(known);
        }
        let result = match (arithmetic, self.value_of(a), self.value_of(b)) {
            (_, Some(a), Some(b)) => {
                let work = if let Pow { .. } | Factorial { .. } = arithmetic {
                    self.value_words.pow(2)
                } else {
                    words(a) * words(b)
                };
                let result = arithmetic.apply(&Big(a.clone()), &Big(b.clone()));
                self.budget.work(if matches!(arithmetic, Add | Sub | Min | Max) { self.value_words } else { work })?;
                return self.constant(result.0);
            }
            (Add | Sub, _, Some(zero)) | (Mul, Some(zero), _) if zero.is_zero() => return Ok(a),
            (Add, Some(zero), _) | (Mul, _, Some(zero)) if zero.is_zero() => return Ok(b),
            (Mul | FloorDiv, _, Some(one)) if one.is_one() => return Ok(a),
            (Mul, Some(one), _) if one.is_one() => return Ok(b),
            (Min | Max, ..) if a == b => return Ok(a),
            (Sub, ..) if a == b => return self.constant(0),
            _ => self.new_register(),
        };
        self.budget.store(self.value_words)?;
        self.push(Step::Set { register: result, arithmetic, a, b });
        self.known_results.insert((arithmetic, a, b), Operand::Register(result));
        Ok(Operand::Register(result))
    }

    /// `total + weight × value`
    pub fn add_scaled(&mut self, total: Operand, weight: &BigInt, value: Operand) -> Result<Operand> {
        let magnitude = self.constant(weight.abs())?;
        let scaled = self.compute(Arithmetic::Mul, magnitude, value)?;
        self.compute(if weight.is_negative() { Arithmetic::Sub } else { Arithmetic::Add }, total, scaled)
    }

    /// `total + offset`
    pub fn offset(&mut self, total: Operand, offset: &BigInt) -> Result<Operand> {
        let one = self.constant(1)?;
        self.add_scaled(total, offset, one)
    }

    pub fn require(&mut self, value: Operand, test: Test) {
        match value {
            Operand::Constant(at) => self.is_impossible |= !test.passes(&self.constants[at as usize]),
            Operand::Register(_) => self.push(Step::Require { value, test }),
        }
    }

    pub fn push(&mut self, step: Step) {
        self.levels.last_mut().map_or(&mut self.opening, |level| &mut level.steps).push(step);
    }

    /// Opens a loop, given the register for its digit. Later steps go inside it.
    pub fn open(&mut self, level: impl FnOnce(u32) -> Level) -> Operand {
        let digit = self.new_register();
        self.levels.push(level(digit));
        Operand::Register(digit)
    }

    /// The program, given a bound on the bits of any value.
    pub fn finish(mut self, bits: f64) -> Program {
        let mut is_read = vec![false; self.registers as usize];
        let mut is_constant_read = vec![false; self.constants.len()];
        let mut longest = 0;
        for steps in self.levels.iter_mut().rev().map(|level| &mut level.steps).chain([&mut self.opening]) {
            steps.reverse();
            steps.retain(|step| {
                let is_needed = !matches!(*step, Step::Set { register, .. } if !is_read[register as usize]);
                step.operands().filter(|_| is_needed).for_each(|operand| match operand {
                    Operand::Register(at) => is_read[at as usize] = true,
                    Operand::Constant(at) => is_constant_read[at as usize] = true,
                });
                is_needed
            });
            steps.reverse();
            longest = longest.max(steps.len() as u64);
        }
        // A range check adds 1 to a bound, and then a weight to round up.
        let (width, cost) = match bits + 2.0 {
            ..63.0 => (Width::I64, 2),
            ..127.0 => (Width::I128, 8),
            _ => (Width::Big, 64 + (bits as u64 / 64).pow(2)),
        };
        let constants = self.constants.into_iter().zip(is_constant_read);
        Program {
            width,
            constants: constants.map(|(value, is_read)| if is_read { value.0 } else { BigInt::ZERO }).collect(),
            registers: self.registers as usize,
            opening: self.opening,
            levels: self.levels,
            is_impossible: self.is_impossible,
            step_cost: longest * cost,
            estimate: None,
        }
    }

    fn new_register(&mut self) -> u32 {
        self.registers += 1;
        self.registers - 1
    }
}
