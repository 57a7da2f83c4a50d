//! Just enough algebra to see a linear equation or a product through its spelling.
//!
//! Each operation gives `None` where the result would be too long or an `i64` would overflow. The equation then stays
//! in the residue, as it was written.

use alloc::{vec, vec::Vec};

use verbal_core::steps::gcd;

use super::linear::Linear;

const MAX_PRODUCTS: usize = 2;
const MAX_FACTORS: usize = 8;

/// A number times some linear factors. They are sorted; none is constant, has a common divisor or starts negative.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs)]
pub struct Term {
    pub factors: Vec<Linear>,
    pub coefficient: i64,
}

impl Term {
    const ONE: Self = Self { factors: Vec::new(), coefficient: 1 };

    fn of(mut linear: Linear) -> Option<Self> {
        let coefficient = linear.take_out_factor()?;
        Some(Self { factors: if linear.as_constant().is_some() { Vec::new() } else { vec![linear] }, coefficient })
    }

    fn times(&self, other: &Self) -> Option<Self> {
        let mut factors = [&self.factors[..], &other.factors].concat();
        factors.sort_unstable();
        let coefficient = self.coefficient.checked_mul(other.coefficient)?;
        (factors.len() <= MAX_FACTORS).then_some(Self { factors, coefficient })
    }
}

pub(super) enum Equation {
    Linear(Linear),
    Product([Term; 2]),
}

/// `(linear + Σ products) / denominator`, where each of the products has two or more factors.
#[derive(Clone)]
pub(super) struct Ratio {
    linear: Linear,
    products: Vec<Term>,
    denominator: Term,
}

impl From<Linear> for Ratio {
    fn from(linear: Linear) -> Self {
        Self { linear, products: Vec::new(), denominator: Term::ONE }
    }
}

impl Ratio {
    pub fn negated(self) -> Option<Self> {
        self.scaled(&Term { coefficient: -1, ..Term::ONE })
    }

    pub fn plus(mut self, mut other: Self) -> Option<Self> {
        if self.denominator != other.denominator {
            let (own, others) = (self.denominator.clone(), other.denominator.clone());
            (self, other) = (self.scaled(&others)?, other.scaled(&own)?);
            self.denominator = own.times(&others)?;
        }
        self.linear.add_scaled(&other.linear, 1)?;
        other.products.into_iter().try_for_each(|product| self.add(product))?;
        Some(self)
    }

    pub fn times(self, other: Self) -> Option<Self> {
        let denominator = self.denominator.times(&other.denominator)?;
        let product = match other.only_term() {
            Some(term) => self.scaled(&term),
            None => other.scaled(&self.only_term()?),
        };
        Some(Self { denominator, ..product? })
    }

    pub fn inverse(&self) -> Option<Self> {
        let denominator = self.only_term().filter(|term| term.coefficient != 0)?;
        let mut inverse = Self { denominator, ..self.zero() };
        inverse.add(self.denominator.clone()).map(|()| inverse)
    }

    pub fn power(&self, exponent: &Self) -> Option<Self> {
        let is_whole = exponent.products.is_empty() && exponent.denominator == Term::ONE;
        let times =
            exponent.linear.as_constant().filter(|times| is_whole && (1..=MAX_FACTORS as i64).contains(times))?;
        (1..times).try_fold(self.clone(), |power, _| power.times(self.clone()))
    }

    /// Whether the ranges of its factors show that it is not 0.
    pub fn is_never_zero(&self, domains: &[u64]) -> bool {
        let has_one_sign = |factor: &Linear| matches!(factor.range(domains), (1.., _) | (_, ..0));
        self.only_term().is_some_and(|term| term.coefficient != 0 && term.factors.iter().all(has_one_sign))
    }

    /// The equation in which its numerator is 0.
    pub fn into_equation(self) -> Option<Equation> {
        if self.products.is_empty() {
            return Some(Equation::Linear(self.linear));
        }
        let mut sides: [Term; 2] = self.terms()?.try_into().ok()?;
        sides.sort_unstable_by(|a, b| b.factors.len().cmp(&a.factors.len()).then_with(|| a.factors.cmp(&b.factors)));
        let [left, right] = [0, 1].map(|side| sides[side].coefficient);
        let common = i64::try_from(gcd(left.unsigned_abs(), right.unsigned_abs())).ok()? * left.signum();
        (sides[0].coefficient, sides[1].coefficient) = (left.checked_div(common)?, right.checked_div(-common)?);
        Some(Equation::Product(sides))
    }

    /// With its numerator multiplied by `factor`.
    fn scaled(self, factor: &Term) -> Option<Self> {
        let mut scaled = Self { denominator: self.denominator.clone(), ..self.zero() };
        self.terms()?.iter().try_for_each(|term| scaled.add(term.times(factor)?))?;
        Some(scaled)
    }

    /// Adds to the numerator.
    fn add(&mut self, term: Term) -> Option<()> {
        match &term.factors[..] {
            [] => self.linear.constant = self.linear.constant.checked_add(term.coefficient)?,
            [factor] => self.linear.add_scaled(factor, term.coefficient)?,
            _ if term.coefficient == 0 => {}
            _ => self.products.push(term),
        }
        (self.products.len() <= MAX_PRODUCTS).then_some(())
    }

    /// The terms of the numerator. Only a numerator of 0 has a term that is 0.
    fn terms(&self) -> Option<Vec<Term>> {
        let linear =
            Some(Term::of(self.linear.clone())?).filter(|term| term.coefficient != 0 || self.products.is_empty());
        Some(self.products.iter().cloned().chain(linear).collect())
    }

    fn only_term(&self) -> Option<Term> {
        <[Term; 1]>::try_from(self.terms()?).ok().map(|[term]| term)
    }

    fn zero(&self) -> Self {
        Linear::zero(self.linear.weights.len()).into()
    }
}
