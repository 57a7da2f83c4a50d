//! Interprets a plan by columns.

use alloc::{boxed::Box, vec, vec::Vec};

use verbal_core::{DigitSet, DigitSetIter, Flow, Run};
use verbal_plan::columns::{Column, ColumnPlan, ColumnStep, Level, Summand};

use crate::loaded::LoadedPlan;
use crate::scalar::{Checks, LoadedProgram};

/// Readies `plan`.
pub fn load(plan: ColumnPlan) -> Box<dyn LoadedPlan> {
    let order = plan.order();
    let step_cost = plan.size() as u64 + plan.others.as_ref().map_or(0, |others| others.step_cost);
    let (ops, slots) = assemble(&plan);
    Box::new(Columns { base: plan.base, order, ops, slots, step_cost, others: plan.others.map(LoadedProgram::new) })
}

/// An op for each step of `plan`, and the number of slots that they use.
pub(crate) fn assemble(plan: &ColumnPlan) -> (Vec<Op>, usize) {
    let order = plan.order();
    let mut slots = Slots { of_variable: vec![0; order.len()], of_carry: vec![None; plan.equations.len()], used: 0 };
    for (level, &variable) in order.iter().enumerate() {
        slots.of_variable[usize::from(variable)] = level;
    }
    slots.used = order.len();
    (plan.steps.iter().map(|step| slots.op(step)).collect(), slots.used)
}

struct Columns {
    base: u8,
    order: Vec<u16>,
    ops: Vec<Op>,
    /// The numbers that a search keeps: the digit of each level, and then each carry.
    slots: usize,
    step_cost: u64,
    others: Option<LoadedProgram>,
}

/// A [`ColumnStep`], with slots for its numbers.
pub(crate) enum Op {
    Try(Level),
    /// The variable is added if the sign is 1, and taken away if it is -1. It is not in the total.
    Force(Level, i32, Total),
    Check(Total),
}

/// A column, with the carry into it as one more term.
pub(crate) struct Total {
    constant: i32,
    singles: Vec<(i32, usize)>,
    products: Vec<(i32, Vec<usize>)>,
    /// The slot of the carry out of it; none for the last column.
    carry: Option<usize>,
}

impl Total {
    #[inline]
    pub fn value(&self, numbers: &[i32]) -> i32 {
        let singles = self.singles.iter().map(|&(factor, slot)| factor * numbers[slot]);
        let products = self.products.iter().map(|(factor, slots)| slots.iter().fold(*factor, |n, &at| n * numbers[at]));
        self.constant + singles.sum::<i32>() + products.sum::<i32>()
    }

    /// The digit that balances the column, if it has this `sign` there and the others come to `rest`. In the last
    /// column, it may be no digit of the base.
    #[inline(always)]
    pub fn forced_digit(&self, rest: i32, sign: i32, base: i32) -> i32 {
        if self.carry.is_some() { (-sign * rest).rem_euclid(base) } else { -sign * rest }
    }

    /// Whether the column adds up, if all of it comes to `value`.
    #[inline(always)]
    pub fn balances(&self, value: i32, base: i32) -> bool {
        value == 0 || self.carry.is_some() && value % base == 0
    }

    /// Sets the carry out of a column that adds up.
    #[inline(always)]
    pub fn carry_out(&self, value: i32, base: i32, numbers: &mut [i32]) {
        self.carry.into_iter().for_each(|slot| numbers[slot] = value / base);
    }
}

struct Slots {
    of_variable: Vec<usize>,
    /// The latest carry of each equation.
    of_carry: Vec<Option<usize>>,
    used: usize,
}

impl Slots {
    fn op(&mut self, step: &ColumnStep) -> Op {
        match step {
            ColumnStep::Try(level) => Op::Try(*level),
            ColumnStep::Force(level, column) => {
                let sign = column.sign_of(level.variable).expect("a forced variable has a sign");
                Op::Force(*level, sign, self.total(column, column.without(level.variable)))
            }
            ColumnStep::Check(column) => Op::Check(self.total(column, column.terms.iter())),
        }
    }

    fn total<'a>(&mut self, column: &Column, terms: impl Iterator<Item = &'a Summand>) -> Total {
        let carry = (!column.is_last).then_some(self.used);
        self.used += usize::from(carry.is_some());
        let carry_in = core::mem::replace(&mut self.of_carry[column.equation], carry).map(|slot| (1, slot));
        let mut total = Total { constant: 0, singles: carry_in.into_iter().collect(), products: Vec::new(), carry };
        for Summand { factor, variables } in terms {
            let slots: Vec<_> = variables.iter().map(|&variable| self.of_variable[usize::from(variable)]).collect();
            match slots[..] {
                [] => total.constant += factor,
                [slot] => total.singles.push((*factor, slot)),
                _ => total.products.push((*factor, slots)),
            }
        }
        total
    }
}

/// Where a search stands between two ops.
#[derive(Clone, Copy)]
struct Position {
    op: usize,
    level: usize,
    /// The digits that are free, by pool.
    free: [DigitSet; 2],
    /// The digits that the other conditions leave the next level.
    left: DigitSet,
}

impl Position {
    #[inline]
    fn choices(&self, level: Level, run: &Run<'_>) -> DigitSet {
        self.free[level.pool as usize] & self.left & DigitSet::of(run.allowed(self.level))
    }

    /// Goes past an op that gives `level` a digit.
    #[inline]
    fn take(&mut self, level: Level, digit: i32, numbers: &mut [i32], others: &mut Option<Box<dyn Checks + '_>>) {
        numbers[self.level] = digit;
        self.free = [0, 1].map(|pool| DigitSet::of(self.free[pool].mask() & !(u64::from(level.takes[pool]) << digit)));
        if let Some(others) = others {
            self.left = DigitSet::of(others.step(self.level, digit as u8, u64::MAX));
        }
        self.op += 1;
        self.level += 1;
    }
}

impl LoadedPlan for Columns {
    fn order(&self) -> Vec<u16> {
        self.order.clone()
    }

    fn search(&self, run: &mut Run<'_>) -> Flow {
        run.set_step_cost(self.step_cost);
        // Division by a constant is a multiplication, for the interpreter as much as for emitted code.
        if self.base == 10 { self.search_in(10, run) } else { self.search_in(self.base.into(), run) }
    }
}

impl Columns {
    #[inline(always)]
    fn search_in(&self, base: i32, run: &mut Run<'_>) -> Flow {
        let mut numbers = vec![0; self.slots];
        let mut digits = vec![0; self.order.len()];
        let mut others = self.others.as_ref().map(LoadedProgram::checks);
        let mut loops: Vec<(Position, Level, DigitSetIter)> = Vec::with_capacity(self.order.len());
        let left = DigitSet::of(others.as_mut().map_or(u64::MAX, |others| others.start(u64::MAX)));
        let mut at = Position { op: 0, level: 0, free: [DigitSet::ALL; 2], left };
        loop {
            // Inwards, until a check fails, a loop opens or a solution is found.
            while !at.left.is_empty() {
                match self.ops.get(at.op) {
                    Some(&Op::Try(level)) => loops.push((at, level, at.choices(level, run).iter())),
                    Some(&Op::Force(level, sign, ref total)) => {
                        let rest = total.value(&numbers);
                        let digit = total.forced_digit(rest, sign, base);
                        if at.choices(level, run).has(digit) {
                            total.carry_out(rest + sign * digit, base, &mut numbers);
                            at.take(level, digit, &mut numbers, &mut others);
                            continue;
                        }
                    }
                    Some(Op::Check(total)) => {
                        let value = total.value(&numbers);
                        if total.balances(value, base) {
                            total.carry_out(value, base, &mut numbers);
                            at.op += 1;
                            continue;
                        }
                    }
                    None => {
                        digits.iter_mut().zip(&numbers).for_each(|(digit, &number)| *digit = number as u8);
                        run.found(&digits)?;
                    }
                }
                break;
            }
            // On to the next digit of the innermost loop that has one.
            loop {
                let Some((start, level, untried)) = loops.last_mut() else { return Flow::Continue(()) };
                if let Some(digit) = untried.next() {
                    run.spend(1)?;
                    at = *start;
                    at.take(*level, digit.into(), &mut numbers, &mut others);
                    break;
                }
                loops.pop();
            }
        }
    }
}
