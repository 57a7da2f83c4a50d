//! A puzzle's conditions in normal form: linear equations, products, and a residue. The planner reads nothing else.
//!
//! Spellings of one equation come out the same, but for the numbering of the letters: `TO + GO = OUT` and
//! `2 * (OUT - GO) = TO * 2` both give `9 T - 98 O + 10 G - 10 U = 0`. The *residue* is whatever has no such form.

mod equation;
mod linear;

use alloc::vec::Vec;
use core::mem;

pub use self::equation::Factored;
use self::equation::{NormalForm, is_never_zero};
pub use self::linear::{Linear, Weight};
use crate::algebra::{Expander, Quotient};
use crate::expression::{Expression, Operator};
use crate::figure::Figure;
use crate::part::{Part, Relation};
use crate::requirements::{Requirement, Requirements};
use crate::sort;

/// Each linear form has a weight for every variable, so a larger puzzle is all residue.
const MAX_VARIABLES: usize = 64;

/// What the digits of a solution must satisfy.
#[derive(Clone, Debug)]
pub struct Conditions<'a> {
    /// The digits to choose from.
    pub variables: Variables<'a>,
    /// Each of these is 0. None is there twice, and each has no common divisor and a positive first weight.
    pub linear: Vec<Linear>,
    /// The two sides of each of these are equal. The first has a positive coefficient and no fewer factors.
    pub products: Vec<[Factored; 2]>,
    /// Whatever else must hold.
    pub residue: Requirements<'a>,
}

/// The variables, letters first, and the rules between their digits.
#[derive(Clone, Copy, Debug)]
pub struct Variables<'a> {
    /// From 2 to 36.
    pub base: u8,
    /// The digits that the rule `digits` allows, as a mask.
    pub digits: u64,
    /// The digits that each variable may take.
    pub domains: &'a [u64],
    /// How many of them are letters.
    pub letters: usize,
    /// Letters differ from each other.
    pub distinct: bool,
    /// Unknown digits differ from each other.
    pub distinct_unknowns: bool,
    /// Letters differ from unknown digits.
    pub exclusive: bool,
}

impl<'a> Conditions<'a> {
    /// Lowers `figure`.
    pub fn of(figure: &'a Figure) -> Self {
        let rules = &figure.rules;
        let variables = Variables {
            base: rules.base,
            digits: rules.digits,
            domains: &figure.domains,
            letters: figure.letters.len(),
            distinct: rules.distinct,
            distinct_unknowns: rules.distinct_unknowns,
            exclusive: rules.exclusive,
        };
        let residue = Requirements::of(&figure.expressions, []);
        let mut conditions = Self { variables, linear: Vec::new(), products: Vec::new(), residue };
        for part in &figure.parts {
            if conditions.weigh(part).is_none() {
                conditions.residue.add(part);
            }
        }
        for requirement in mem::take(&mut conditions.residue.list) {
            conditions.require(requirement);
        }
        sort::by(&mut conditions.linear, Ord::cmp);
        conditions.linear.dedup();
        sort::by(&mut conditions.products, Ord::cmp);
        conditions.products.dedup();
        conditions
    }

    /// Adds a requirement on the residue's expressions, in its normal form if it has one.
    pub fn require(&mut self, requirement: Requirement) {
        if self.equate(&requirement).is_none() {
            self.residue.list.push(requirement);
        }
    }

    /// Adds a plain sum straight from its words, which is most of what is ever solved, with no tree between.
    fn weigh(&mut self, part: &Part) -> Option<()> {
        let Part::Calculation(sum) = part else { return None };
        let mut linear = self.zero().filter(|_| sum.is_sum())?;
        let later = sum.later.iter().map(|&(operator, word)| (if operator == Operator::Add { 1 } else { -1 }, word));
        for (sign, word) in [(1, sum.first), (-1, sum.result)].into_iter().chain(later) {
            linear.add_word(self.residue.expressions.places(word), self.variables.base, sign)?;
        }
        linear.take_out_factor()?;
        self.add_linear(linear);
        Some(())
    }

    /// The linear equation that `requirement` is, if that says all of it. One in the residue is too wide for 64 bits.
    pub fn as_wide_linear(&self, requirement: &Requirement) -> Option<Linear<i128>> {
        match self.normal_form(requirement)? {
            (NormalForm::Linear(linear), divisors) if divisors.is_empty() => Some(linear),
            _ => None,
        }
    }

    /// What expands the residue's expressions.
    pub fn expander(&self) -> Expander<'_> {
        Expander { expressions: &self.residue.expressions, base: self.variables.base, domains: self.variables.domains }
    }

    fn equate(&mut self, requirement: &Requirement) -> Option<()> {
        let (form, divisors) = self.normal_form(requirement)?;
        match form {
            NormalForm::Linear(linear) => self.add_linear(linear.narrowed()?),
            NormalForm::Product(sides) => self.products.push(sides),
        }
        // Multiplying out has forgotten that these may not be 0.
        for divisor in divisors {
            let zero = self.residue.expressions.to_mut().small_number(0);
            self.residue.list.push(Requirement::Compare(divisor, Relation::NotEqual, zero));
        }
        Some(())
    }

    /// The normal form of an equation, with all that it divides by and that could be 0.
    fn normal_form(&self, requirement: &Requirement) -> Option<(NormalForm, Vec<Expression>)> {
        let Requirement::Compare(left, Relation::Equal, right) = *requirement else { return None };
        if self.variables.domains.len() > MAX_VARIABLES {
            return None;
        }
        let Quotient { numerator, divisors, .. } = self.expander().difference(left, right)?;
        let form = NormalForm::of(&numerator, self.variables)?;
        let doubtful = divisors.iter().filter(|divisor| !is_never_zero(&divisor.numerator, self.variables));
        Some((form, doubtful.map(|divisor| divisor.expression).collect()))
    }

    /// `0 = 0` says nothing, and is left out.
    fn add_linear(&mut self, linear: Linear) {
        if linear.as_constant() != Some(0) {
            self.linear.push(linear);
        }
    }

    fn zero(&self) -> Option<Linear> {
        let variables = self.variables.domains.len();
        (variables <= MAX_VARIABLES).then(|| Linear::zero(variables))
    }
}
