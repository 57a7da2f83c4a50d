//! The exact value of an expression, in terms of a graph's integers.

use alloc::collections::BTreeMap;

use crate::general::graph::{NodeId, Polynomial};

/// A sum of fractions, kept apart by denominator so that a long one stays small.
#[derive(Default)]
pub(super) struct FractionSum {
    pub whole: Polynomial,
    pub over: BTreeMap<NodeId, Polynomial>,
}

impl From<Polynomial> for FractionSum {
    fn from(whole: Polynomial) -> Self {
        Self { whole, over: BTreeMap::new() }
    }
}

impl FractionSum {
    pub fn plus(mut self, other: Self) -> Self {
        self.whole.add(other.whole);
        for (denominator, numerator) in other.over {
            self.over.entry(denominator).or_default().add(numerator);
        }
        self
    }

    pub fn negated(mut self) -> Self {
        self.over.values_mut().chain([&mut self.whole]).for_each(Polynomial::negate);
        self
    }
}

/// A numerator and a denominator. The denominator is small enough to copy, and never 0 in a solution.
pub(super) type Fraction = (Polynomial, Polynomial);
