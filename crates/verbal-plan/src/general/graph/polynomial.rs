//! A weighted sum of digits and of nodes, which is how expressions are gathered before they become nodes.

use alloc::collections::BTreeMap;

use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};
use verbal_figure::Place;
use verbal_figure::conditions::Linear;

use crate::extremes;
use crate::general::budget::{Budget, Result, words};

pub type NodeId = usize;

/// What a weight multiplies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Summand {
    /// The digit of a variable.
    Digit(u16),
    /// The value of another node.
    Part(NodeId),
}

/// `constant + Σ weight × term`. No weight is 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Polynomial {
    pub terms: BTreeMap<Summand, BigInt>,
    pub constant: BigInt,
}

impl From<&Linear> for Polynomial {
    fn from(linear: &Linear) -> Self {
        let weights = (0..).zip(&linear.weights).filter(|&(_, &weight)| weight != 0);
        let terms = weights.map(|(variable, &weight)| (Summand::Digit(variable), weight.into())).collect();
        Self { terms, constant: linear.constant.into() }
    }
}

impl Polynomial {
    pub fn constant(value: impl Into<BigInt>) -> Self {
        Self { terms: BTreeMap::new(), constant: value.into() }
    }

    pub fn part(node: NodeId) -> Self {
        Self { terms: [(Summand::Part(node), BigInt::one())].into(), constant: BigInt::zero() }
    }

    pub fn digit(variable: u16, weight: BigInt) -> Self {
        let term = (!weight.is_zero()).then_some((Summand::Digit(variable), weight));
        Self { terms: term.into_iter().collect(), constant: BigInt::zero() }
    }

    pub fn word(places: &[Place], base: u8, budget: &mut Budget) -> Result<Self> {
        let mut word = Self::default();
        let mut value = BigInt::one();
        for &place in places.iter().rev() {
            match place {
                Place::Digit(digit) => word.constant += &value * digit,
                Place::Variable(variable) => *word.terms.entry(Summand::Digit(variable)).or_default() += &value,
            }
            value *= base;
        }
        budget.work(places.len() as u64 * words(&value))?;
        Ok(word)
    }

    pub fn as_constant(&self) -> Option<&BigInt> {
        self.terms.is_empty().then_some(&self.constant)
    }

    /// The node that this is, with nothing added or multiplied.
    pub fn as_part(&self) -> Option<NodeId> {
        match self.terms.first_key_value()? {
            (&Summand::Part(node), weight) if self.terms.len() == 1 && weight.is_one() && self.constant.is_zero() => {
                Some(node)
            }
            _ => None,
        }
    }

    pub fn parts(&self) -> impl Iterator<Item = (NodeId, &BigInt)> + Clone {
        self.terms
            .iter()
            .filter_map(|(term, weight)| if let Summand::Part(node) = term { Some((*node, weight)) } else { None })
    }

    pub fn digits(&self) -> impl Iterator<Item = (u16, &BigInt)> + Clone {
        self.terms
            .iter()
            .map_while(|(term, weight)| if let Summand::Digit(at) = term { Some((*at, weight)) } else { None })
    }

    pub fn numbers(&self) -> impl Iterator<Item = &BigInt> {
        self.terms.values().chain([&self.constant])
    }

    pub fn add(&mut self, mut other: Self) {
        if other.terms.len() > self.terms.len() {
            core::mem::swap(self, &mut other);
        }
        self.constant += other.constant;
        for (term, weight) in other.terms {
            let sum = self.terms.entry(term).or_default();
            *sum += weight;
            if sum.is_zero() {
                self.terms.remove(&term);
            }
        }
    }

    #[must_use]
    pub fn minus(mut self, mut other: Self) -> Self {
        other.negate();
        self.add(other);
        self
    }

    pub fn negate(&mut self) {
        for number in self.terms.values_mut().chain([&mut self.constant]) {
            *number = -core::mem::take(number);
        }
    }

    pub fn scale(&mut self, factor: &BigInt) {
        self.constant *= factor;
        self.terms.values_mut().for_each(|weight| *weight *= factor);
        self.terms.retain(|_, weight| !weight.is_zero());
    }
}

/// The least and the most of `weight` times a digit of `domain`.
pub fn weighted_range(weight: &BigInt, domain: u64) -> (BigInt, BigInt) {
    let (lowest, highest) = extremes(domain);
    if weight.is_negative() { (weight * highest, weight * lowest) } else { (weight * lowest, weight * highest) }
}
