//! Steps through a general program, statement by statement.

use alloc::{collections::BTreeSet, vec, vec::Vec};

use num_traits::ToPrimitive;
use verbal_core::steps::{Integer, Residue, has_between};
use verbal_core::{DigitSet, Run};
use verbal_plan::Big;
use verbal_plan::general::{Operand, Program, Statement, Test, Width};

use crate::stats::check::{Check, DeadEnd};
use crate::stats::walk::{Loop, Outcome, Sieve, Stepper};

/// A program's statements with the numbers that they work on.
pub(super) struct Statements<'a> {
    program: &'a Program,
    counts_of_claims: BTreeSet<Operand>,
    numbers: Numbers,
    /// The checks that the latest statements made of the next variable's digits, in order.
    pub sieves: Vec<Sieve>,
}

/// The registers, and then the constants.
enum Numbers {
    Small(Vec<i128>),
    Big(Vec<Big>),
}

impl<'a> Statements<'a> {
    pub fn new(program: &'a Program) -> Self {
        let all = || core::iter::repeat_n(0.into(), program.registers).chain(program.constants.iter().cloned());
        let numbers = match program.width {
            Width::Big => Numbers::Big(all().map(Big).collect()),
            // The planner has bounded every constant that is read.
            _ => Numbers::Small(all().map(|number| number.to_i128().unwrap_or_default()).collect()),
        };
        Self { program, counts_of_claims: program.counts_of_claims(), numbers, sieves: Vec::new() }
    }

    /// Runs the statements that follow the last of `digits`, which are by level, until none of `open` is left.
    pub fn run(&mut self, digits: &[i32], open: DigitSet) -> Result<(), DeadEnd> {
        self.sieves.clear();
        match &mut self.numbers {
            _ if self.program.is_impossible => Err(DeadEnd::Impossible),
            Numbers::Small(numbers) => {
                run(self.program, &self.counts_of_claims, digits, numbers, open, &mut self.sieves)
            }
            Numbers::Big(numbers) => run(self.program, &self.counts_of_claims, digits, numbers, open, &mut self.sieves),
        }
    }
}

fn run<N: Integer>(
    program: &Program,
    counts_of_claims: &BTreeSet<Operand>,
    digits: &[i32],
    numbers: &mut [N],
    mut open: DigitSet,
    sieves: &mut Vec<Sieve>,
) -> Result<(), DeadEnd> {
    let mut statements = &program.opening;
    if let Some((level, &digit)) = program.levels[..digits.len()].last().zip(digits.last()) {
        numbers[level.digit as usize] = N::from(digit as u8);
        statements = &level.steps;
    }
    for &statement in statements {
        let at = |operand| match operand {
            Operand::Register(at) => &numbers[at as usize],
            Operand::Constant(at) => &numbers[program.registers + at as usize],
        };
        let (check, left) = match statement {
            Statement::Set { register, arithmetic, a, b } => {
                numbers[register as usize] = arithmetic.apply(at(a), at(if arithmetic.is_unary() { a } else { b }));
                continue;
            }
            Statement::PowRem { register, base, exponent, divisor } => {
                numbers[register as usize] = at(base).pow_rem(at(exponent), at(divisor));
                continue;
            }
            Statement::Require { value, test } if test.passes(at(value)) => continue,
            Statement::Require { value, .. } if counts_of_claims.contains(&value) => {
                return Err(DeadEnd::Fails(Check::Condition));
            }
            Statement::Require { test, .. } => return Err(DeadEnd::Fails(check_of(test))),
            Statement::Lookup { table, low, high } => {
                if has_between(&program.tables[table as usize], at(low), at(high)) {
                    continue;
                }
                return Err(DeadEnd::Fails(Check::Table));
            }
            Statement::AtLeast { weight, least } => (Check::Bound, open.at_least(at(weight), at(least))),
            Statement::Below { weight, limit } => (Check::Bound, open.below(at(weight), at(limit))),
            Statement::Solve { weight, product } => (Check::Equation, open.solving(at(weight), at(product))),
            Statement::NearMultiple { top, weight, modulus, width } => {
                (Check::Remainder, open.near_multiple(at(top), at(weight), at(modulus), at(width)))
            }
            Statement::Cancel { total, weight, period } => {
                (Check::Remainder, open.cancelling(at(total), Residue::new(weight.into(), period)))
            }
        };
        sieves.push((check, left));
        open = left;
        if open.is_empty() {
            return Err(DeadEnd::NoDigit(check, program.levels[digits.len()].variable));
        }
    }
    Ok(())
}

fn check_of(test: Test) -> Check {
    match test {
        Test::Zero => Check::Equation,
        Test::NotNegative | Test::NotPositive => Check::Bound,
        Test::MultipleOf(_) | Test::Leaves { .. } => Check::Remainder,
        _ => Check::Condition,
    }
}

pub(super) struct ByProgram<'a> {
    statements: Statements<'a>,
    /// Before each loop, the digits that letters have, and those that unknown digits have.
    taken: Vec<[DigitSet; 2]>,
}

impl<'a> ByProgram<'a> {
    pub fn new(program: &'a Program) -> Self {
        Self { statements: Statements::new(program), taken: vec![[DigitSet::NONE; 2]; program.levels.len() + 1] }
    }
}

impl Stepper for ByProgram<'_> {
    fn loops(&self) -> Vec<Loop> {
        let levels = self.statements.program.levels.iter();
        levels.map(|level| Loop::Digits { variable: level.variable, computed: Vec::new() }).collect()
    }

    fn visit(&mut self, path: &[i32], run: &Run<'_>, outcome: &mut Outcome) -> Result<(), DeadEnd> {
        let levels = &self.statements.program.levels;
        let depth = path.len();
        if let Some(&digit) = path.last() {
            self.taken[depth] = self.taken[depth - 1];
            self.taken[depth][usize::from(!levels[depth - 1].is_letter)] |= DigitSet::only(digit as u8);
        }
        let Some(next) = levels.get(depth) else {
            return self.statements.run(path, DigitSet::ALL).map(|()| outcome.complete(path));
        };
        let avoided = self.taken[depth].into_iter().zip([next.avoids_letters, next.avoids_unknowns]);
        let free = avoided.fold(DigitSet::ALL, |free, (taken, avoids)| if avoids { free - taken } else { free });
        let open = DigitSet::of(run.allowed(depth)) & free;
        self.statements.sieves.clear();
        if !open.is_empty() {
            self.statements.run(path, open)?;
        }
        self.statements.sieves.insert(0, (Check::Taken, free));
        outcome.open_loop(next.variable, run.allowed(depth), &self.statements.sieves)
    }
}
