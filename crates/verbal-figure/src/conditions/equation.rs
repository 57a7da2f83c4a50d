//! Sees a linear equation or a product through its spelling, by giving each letter of each factor its weight.
//!
//! Each function gives `None` where the equation is neither, or an `i128` would overflow.

use alloc::vec::Vec;

use num_integer::Integer;

use super::Variables;
use super::linear::Linear;
use crate::algebra::{Factor, Product};
use crate::sort;

/// The most linear factors on one side of a product.
const MAX_FACTORS: usize = 8;

/// A number times some linear factors. They are sorted; none is constant, has a common divisor or starts negative.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub struct Factored<N = i64> {
    pub factors: Vec<Linear<N>>,
    pub coefficient: N,
}

impl Factored<i128> {
    fn of(product: &Product<'_>, variables: Variables<'_>) -> Option<Self> {
        let mut term = Self { factors: Vec::new(), coefficient: product.coefficient };
        for factor in &product.factors {
            let mut linear = Linear::zero(variables.domains.len());
            match factor {
                Factor::Word(places) => linear.add_word(places, variables.base, 1)?,
                Factor::Bracket(sum) => sum.iter().try_for_each(|it| Self::of(it, variables)?.add_to(&mut linear))?,
                Factor::Remainder(..) => return None,
            }
            term.multiply(linear)?;
        }
        if term.coefficient == 0 {
            term.factors.clear();
        }
        sort::by(&mut term.factors, Ord::cmp);
        (term.factors.len() <= MAX_FACTORS).then_some(term)
    }

    fn multiply(&mut self, mut factor: Linear<i128>) -> Option<()> {
        self.coefficient = self.coefficient.checked_mul(factor.take_out_factor()?)?;
        if factor.as_constant().is_none() {
            self.factors.push(factor);
        }
        Some(())
    }

    /// Adds it to `sum`, if it is linear.
    fn add_to(&self, sum: &mut Linear<i128>) -> Option<()> {
        match &self.factors[..] {
            [] => sum.constant = sum.constant.checked_add(self.coefficient)?,
            [factor] => sum.add_scaled(factor, self.coefficient)?,
            _ => return None,
        }
        Some(())
    }

    /// The same, divided by a divisor of its coefficient, if it then fits 64 bits.
    fn narrowed(&self, divisor: i128) -> Option<Factored> {
        let factors = self.factors.iter().map(Linear::narrowed).collect::<Option<_>>()?;
        Some(Factored { factors, coefficient: self.coefficient.checked_div(divisor)?.try_into().ok()? })
    }
}

/// What it takes for a sum of products to be 0.
pub(super) enum NormalForm {
    /// This is 0. It has no common divisor, and a positive first weight.
    Linear(Linear<i128>),
    /// These are equal. The first has a positive coefficient and no fewer factors.
    Product([Factored; 2]),
}

impl NormalForm {
    pub fn of(sum: &[Product<'_>], variables: Variables<'_>) -> Option<Self> {
        let mut linear = Linear::zero(variables.domains.len());
        let mut terms = Vec::new();
        for product in sum {
            let term = Factored::of(product, variables)?;
            match (term.factors.len(), terms.len()) {
                (0 | 1, _) => term.add_to(&mut linear)?,
                (_, 0 | 1) => terms.push(term),
                _ => return None,
            }
        }
        if terms.is_empty() {
            linear.take_out_factor()?;
            return Some(Self::Linear(linear));
        }
        let mut rest = Factored { factors: Vec::new(), coefficient: 1 };
        rest.multiply(linear)?;
        terms.extend(Some(rest).filter(|rest| rest.coefficient != 0));
        sort::by(&mut terms, |a, b| b.factors.len().cmp(&a.factors.len()).then_with(|| a.factors.cmp(&b.factors)));
        let [left, right] = &terms[..] else { return None };
        let common = left.coefficient.checked_abs()?.gcd(&right.coefficient.checked_abs()?) * left.coefficient.signum();
        Some(Self::Product([left.narrowed(common)?, right.narrowed(-common)?]))
    }
}

/// Whether the ranges of its factors show that `product` is not 0.
pub(super) fn is_never_zero(product: &Product<'_>, variables: Variables<'_>) -> bool {
    let has_one_sign = |factor: &Linear<i128>| {
        factor.narrowed().is_some_and(|factor| matches!(factor.range(variables.domains), (1.., _) | (_, ..0)))
    };
    Factored::of(product, variables).is_some_and(|term| term.coefficient != 0 && term.factors.iter().all(has_one_sign))
}
