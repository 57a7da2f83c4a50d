//! How far an assignment is from being a solution.

use num_bigint::BigInt;
use verbal_core::{Run, Sealed};
use verbal_plan::sum::Linear;
use verbal_syntax::{Op, Place, Relation, Statement};

use super::fraction::{Failure, Fraction, Whole};
use crate::Puzzle;

pub(super) struct Scorer<'a> {
    puzzle: &'a Puzzle,
    linear: Option<Linear>,
}

impl<'a> Scorer<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, linear: Linear::of(puzzle.__statement()) }
    }

    /// The total violation of the conditions, which is 0 only for a solution; `None` if one has no value.
    #[inline]
    pub fn error(&self, assignment: &[u8]) -> Option<f64> {
        let Some(Linear { constant, weights }) = &self.linear else { return self.general_error(assignment) };
        let total: i64 = assignment.iter().zip(weights).map(|(&digit, weight)| weight * i64::from(digit)).sum();
        Some((total + constant).abs() as f64)
    }

    fn general_error(&self, assignment: &[u8]) -> Option<f64> {
        let statement = self.puzzle.__statement();
        let mut error = violation::<i128>(statement, assignment);
        if error == Err(Failure::TooLarge) {
            error = violation::<BigInt>(statement, assignment);
        }
        match error {
            Ok(error) => Some(error),
            Err(Failure::Undefined) => None,
            Err(Failure::TooLarge) => Some(if self.is_solution(assignment) { 0.0 } else { f64::MAX }),
        }
    }

    /// The search can settle a puzzle whose powers are too large to write down.
    fn is_solution(&self, assignment: &[u8]) -> bool {
        let engine = self.puzzle.__engine();
        let masks: Vec<u64> = engine.order().iter().map(|&variable| 1 << assignment[usize::from(variable)]).collect();
        let mut run = Run::counting(&masks, 1);
        let _ = engine.search(&mut run);
        run.solutions() == 1
    }
}

fn violation<N: Whole>(statement: &Statement, assignment: &[u8]) -> Result<f64, Failure> {
    let (mut total, mut stack) = (0.0, Vec::new());
    for condition in &statement.conditions {
        let left = evaluate::<N>(statement, &statement.ops[condition.left.clone()], assignment, &mut stack)?;
        let right = evaluate(statement, &statement.ops[condition.right.clone()], assignment, &mut stack)?;
        let gap = left.minus(&right)?.approximately();
        // A strict comparison that fails by nothing must still cost something.
        total += match condition.relation {
            Relation::Equal => gap.abs(),
            Relation::NotEqual if gap == 0.0 => 1.0,
            Relation::Less if gap >= 0.0 => gap + 1.0,
            Relation::Greater if gap <= 0.0 => 1.0 - gap,
            Relation::AtMost => gap.max(0.0),
            Relation::AtLeast => (-gap).max(0.0),
            _ => 0.0,
        };
    }
    Ok(f64::min(total, f64::MAX))
}

fn evaluate<N: Whole>(
    statement: &Statement,
    ops: &[Op],
    assignment: &[u8],
    stack: &mut Vec<Fraction<N>>,
) -> Result<Fraction<N>, Failure> {
    let digit = |place: &Place| match *place {
        Place::Digit(digit) => digit,
        Place::Variable(variable) => assignment[usize::from(variable)],
    };
    let word = |places: &std::ops::Range<usize>, base| {
        Fraction::read(statement.places[places.clone()].iter().map(digit), base)
    };
    for op in ops {
        let mut pop = || stack.pop().ok_or(Failure::Undefined);
        let value = match op {
            Op::Word(places) => word(places, statement.rules.base),
            Op::Decimal(places) => word(places, 10),
            Op::Negate => word(&(0..0), 10)?.minus(&pop()?),
            Op::Apply(operator) => {
                let right = pop()?;
                pop()?.apply(*operator, &right)
            }
        };
        stack.push(value?);
    }
    stack.pop().ok_or(Failure::Undefined)
}
