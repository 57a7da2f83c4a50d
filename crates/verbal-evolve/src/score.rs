//! How far an assignment is from being a solution. For `A + B = C` with the digits 1, 2 and 7, the error is 4.

use num_bigint::BigInt;
use verbal_core::{Run, Sealed};
use verbal_figure::Relation;
use verbal_figure::conditions::{Conditions, Linear};
use verbal_figure::evaluate::{Assignment, Failure, Whole};
use verbal_figure::requirements::{Requirement, Requirements};
use verbal_runtime::{Puzzle, figure_of};

pub(super) struct Scorer<'a> {
    puzzle: &'a Puzzle,
    /// The puzzle as one linear equation, if it is that and no total overflows.
    linear: Option<Linear>,
    requirements: Requirements<'a>,
}

impl<'a> Scorer<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let figure = figure_of(puzzle);
        let Conditions { mut linear, products, residue, .. } = Conditions::of(figure);
        let is_small =
            |linear: &Linear| linear.weights.iter().chain([&linear.constant]).all(|n| n.unsigned_abs() < 1 << 51);
        let only = linear.pop().filter(|_| linear.is_empty() && products.is_empty() && residue.list.is_empty());
        Self {
            puzzle,
            linear: only.filter(is_small),
            requirements: Requirements::of(&figure.expressions, &figure.parts),
        }
    }

    /// The total violation of the conditions, which is 0 only for a solution; `None` if one has no value.
    #[inline]
    pub fn error(&self, assignment: &[u8]) -> Option<f64> {
        let Some(Linear { constant, weights }) = &self.linear else { return self.general_error(assignment) };
        let total: i64 = assignment.iter().zip(weights).map(|(&digit, weight)| weight * i64::from(digit)).sum();
        Some((total + constant).abs() as f64)
    }

    fn general_error(&self, assignment: &[u8]) -> Option<f64> {
        let base = figure_of(self.puzzle).rules.base;
        let list = &self.requirements.list;
        let digits = Assignment { expressions: &self.requirements.expressions, base, digits: assignment };
        let mut error = violation::<i128>(list, digits);
        if error == Err(Failure::TooLarge) {
            error = violation::<BigInt>(list, digits);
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

fn violation<N: Whole>(requirements: &[Requirement], assignment: Assignment<'_>) -> Result<f64, Failure> {
    let mut total = 0.0;
    for requirement in requirements {
        total += match *requirement {
            Requirement::Compare(left, relation, right) => {
                miss(relation, assignment.value::<N>(left)?.minus(&assignment.value(right)?)?.approximately())
            }
            // Nothing says how near a number is to being prime.
            Requirement::Is(value, property, wanted) => {
                (assignment.value::<N>(value)?.is(property, assignment.base)? != wanted).into()
            }
            Requirement::Any(ref alternatives) => {
                let violations = alternatives.iter().map(|all| violation::<N>(all, assignment));
                let defined = violations.filter(|&violation| violation != Err(Failure::Undefined));
                defined.reduce(|a, b| Ok(a?.min(b?))).unwrap_or(Err(Failure::Undefined))?
            }
        };
    }
    Ok(f64::min(total, f64::MAX))
}

/// How far a comparison is from holding, given its left side less its right.
fn miss(relation: Relation, gap: f64) -> f64 {
    // A strict comparison that fails by nothing must still cost something.
    match relation {
        Relation::Equal => gap.abs(),
        Relation::NotEqual if gap == 0.0 => 1.0,
        Relation::Less if gap >= 0.0 => gap + 1.0,
        Relation::Greater if gap <= 0.0 => 1.0 - gap,
        Relation::AtMost => gap.max(0.0),
        Relation::AtLeast => (-gap).max(0.0),
        Relation::NotEqual | Relation::Less | Relation::Greater => 0.0,
    }
}
