//! Steps through a plan by columns.

use alloc::{vec, vec::Vec};

use verbal_core::{DigitSet, Run};
use verbal_plan::columns::{Column, ColumnPlan, ColumnStep, Level};

use super::program::Statements;
use crate::columns::{Op, assemble};
use crate::stats::check::{Check, DeadEnd};
use crate::stats::walk::{Loop, Outcome, Sieve, Stepper};

pub(super) struct ByColumns<'a> {
    plan: &'a ColumnPlan,
    /// One for each of the plan's steps.
    ops: Vec<Op>,
    /// The digit of each level, and then each carry.
    numbers: Vec<i32>,
    others: Option<Statements<'a>>,
    /// Where each loop stands, and the level that it tries.
    open_loops: Vec<(Position, Level)>,
}

#[derive(Clone, Copy)]
struct Position {
    op: usize,
    level: usize,
    /// The digits that are free, by pool.
    free: [DigitSet; 2],
}

impl<'a> ByColumns<'a> {
    pub fn new(plan: &'a ColumnPlan) -> Self {
        let (ops, numbers) = assemble(plan);
        let others = plan.others.as_ref().map(Statements::new);
        Self { plan, ops, numbers: vec![0; numbers], others, open_loops: Vec::new() }
    }

    /// Goes past an op that gives `level` a digit.
    fn take(&mut self, at: &mut Position, level: Level, digit: i32) -> Result<(), DeadEnd> {
        self.numbers[at.level] = digit;
        at.free = [0, 1].map(|pool| if level.takes[pool] { at.free[pool].without(digit) } else { at.free[pool] });
        at.op += 1;
        at.level += 1;
        self.check_others(at.level)
    }

    fn check_others(&mut self, levels: usize) -> Result<(), DeadEnd> {
        self.others.as_mut().map_or(Ok(()), |others| others.run(&self.numbers[..levels], DigitSet::ALL))
    }

    fn sieves(&self, at: Position, level: Level) -> impl Iterator<Item = Sieve> {
        let of_others = self.others.iter().flat_map(|others| others.sieves.iter().copied());
        [(Check::Taken, at.free[level.pool as usize])].into_iter().chain(of_others)
    }

    fn unbalanced(&self, &Column { position, equation, .. }: &Column) -> DeadEnd {
        DeadEnd::Column { position, equation: (self.plan.equations.len() > 1).then_some(equation) }
    }
}

impl Stepper for ByColumns<'_> {
    fn loops(&self) -> Vec<Loop> {
        let mut loops = Vec::new();
        for step in &self.plan.steps {
            match (step, loops.last_mut()) {
                (ColumnStep::Try(level), _) => {
                    loops.push(Loop::Digits { variable: level.variable, computed: Vec::new() });
                }
                (ColumnStep::Force(level, _), Some(Loop::Digits { computed, .. })) => computed.push(level.variable),
                _ => {}
            }
        }
        loops
    }

    fn visit(&mut self, path: &[i32], run: &Run<'_>, outcome: &mut Outcome) -> Result<(), DeadEnd> {
        self.open_loops.truncate(path.len());
        let mut at = Position { op: 0, level: 0, free: [DigitSet::ALL; 2] };
        match self.open_loops.last().copied().zip(path.last()) {
            Some(((start, level), &digit)) => {
                at = start;
                self.take(&mut at, level, digit)?;
            }
            None => self.check_others(0)?,
        }
        let plan = self.plan;
        let base = i32::from(plan.base);
        while let Some(step) = plan.steps.get(at.op) {
            match (&self.ops[at.op], step.column()) {
                (&Op::Force(level, sign, ref total), Some(column)) => {
                    let rest = total.value(&self.numbers);
                    let digit = total.forced_digit(rest, sign, base);
                    if !(0..base).contains(&digit) {
                        return Err(self.unbalanced(column));
                    }
                    let rule = (Check::Rule, DigitSet::of(run.allowed(at.level)));
                    let failed = self.sieves(at, level).chain([rule]).find(|(_, left)| !left.has(digit));
                    outcome.computed.push((level.variable, digit));
                    if let Some((check, _)) = failed {
                        return Err(DeadEnd::Barred(check, level.variable, digit));
                    }
                    total.carry_out(rest + sign * digit, base, &mut self.numbers);
                    self.take(&mut at, level, digit)?;
                }
                (Op::Check(total), Some(column)) => {
                    let value = total.value(&self.numbers);
                    if !total.balances(value, base) {
                        return Err(self.unbalanced(column));
                    }
                    total.carry_out(value, base, &mut self.numbers);
                    at.op += 1;
                }
                (&Op::Try(level), _) => {
                    self.open_loops.push((at, level));
                    let sieves: Vec<Sieve> = self.sieves(at, level).collect();
                    return outcome.open_loop(level.variable, run.allowed(at.level), &sieves);
                }
                (_, None) => unreachable!("only a loop has no column"),
            }
        }
        outcome.complete(&self.numbers[..at.level]);
        Ok(())
    }
}
