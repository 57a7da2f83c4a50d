//! Follows one sum through the search: what is known of it, and what its open terms can still add.

use alloc::vec::Vec;

use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive};
use verbal_core::steps::{Integer, gcd};

use super::budget::Result;
use super::graph::NodeId;
use super::polynomial::Term;
use super::writer::Writer;
use super::{Arithmetic, Operand};
use crate::Big;

/// What is known of a node at some level.
#[derive(Clone, Copy)]
pub(super) struct Known {
    pub low: Operand,
    pub high: Operand,
    /// The node differs from this by a multiple of `modulus`.
    pub value: Operand,
    /// It is 0 once the node is known exactly.
    pub modulus: u64,
}

impl Known {
    pub fn exactly(value: Operand) -> Self {
        Self { low: value, high: value, value, modulus: 0 }
    }
}

/// A term that counts for its widest range until the level at which it is known.
pub(super) struct Waiting<'a> {
    pub level: usize,
    pub term: Term,
    pub weight: &'a BigInt,
    pub range: (BigInt, BigInt),
}

pub(super) struct RunningSum<'a> {
    /// The terms that are known, added up.
    total: Operand,
    /// The next to be known comes last. With each is what divides its weight and all those before it.
    waiting: Vec<(Waiting<'a>, u64)>,
    least: BigInt,
    most: BigInt,
    /// The parts whose ranges are followed as they narrow.
    pub followed: Vec<(NodeId, &'a BigInt)>,
    base: u8,
}

/// A bound as a register and a constant, so that a caller can fold in a constant of its own.
pub(super) struct Bound(Operand, BigInt);

impl Bound {
    /// The bound plus `extra`.
    pub fn plus(&self, extra: u8, writer: &mut Writer) -> Result<Operand> {
        writer.offset(self.0, &(&self.1 + extra))
    }

    /// `extra` less the bound.
    pub fn taken_from(&self, extra: u8, writer: &mut Writer) -> Result<Operand> {
        let constant = writer.constant(extra - &self.1)?;
        writer.compute(Arithmetic::Sub, constant, self.0)
    }
}

/// A sum's bounds and residue.
pub(super) struct Outlook {
    pub low: Bound,
    pub high: Bound,
    pub value: Operand,
    pub modulus: u64,
}

impl<'a> RunningSum<'a> {
    pub fn new(total: Operand, mut waiting: Vec<Waiting<'a>>, followed: Vec<(NodeId, &'a BigInt)>, base: u8) -> Self {
        waiting.sort_by_key(|term| core::cmp::Reverse((term.level, term.term)));
        let (least, most) = (BigInt::ZERO, BigInt::ZERO);
        let (mut running_sum, mut divisor) = (Self { total, waiting: Vec::new(), least, most, followed, base }, 0);
        for term in waiting {
            let (least, most) = term.contribution();
            running_sum.least += least;
            running_sum.most += most;
            divisor = gcd(divisor, small_divisor(term.weight, base));
            running_sum.waiting.push((term, divisor));
        }
        running_sum
    }

    /// Stops waiting for the next term, if it is known at `level` and `wanted`. The caller then [`add`](Self::add)s it.
    pub fn take(&mut self, level: usize, wanted: impl Fn(Term) -> bool) -> Option<(Term, &'a BigInt)> {
        let (term, _) = self.waiting.pop_if(|(term, _)| term.level == level && wanted(term.term))?;
        let (least, most) = term.contribution();
        self.least -= least;
        self.most -= most;
        Some((term.term, term.weight))
    }

    pub fn add(&mut self, weight: &BigInt, value: Operand, writer: &mut Writer) -> Result<()> {
        self.total = writer.add_scaled(self.total, weight, value)?;
        Ok(())
    }

    pub fn outlook(&self, known: impl Fn(NodeId) -> Known, writer: &mut Writer) -> Result<Outlook> {
        let [mut low, mut high, mut value] = [self.total; 3];
        let mut modulus = self.waiting.last().map_or(0, |&(_, divisor)| divisor);
        for &(node, weight) in &self.followed {
            let part = known(node);
            let (least, most) = if weight.is_negative() { (part.high, part.low) } else { (part.low, part.high) };
            low = writer.add_scaled(low, weight, least)?;
            high = writer.add_scaled(high, weight, most)?;
            value = writer.add_scaled(value, weight, part.value)?;
            modulus = gcd(modulus, small_divisor(weight, self.base) * part.modulus);
        }
        let modulus = small_divisor(&modulus.into(), self.base);
        Ok(Outlook { low: Bound(low, self.least.clone()), high: Bound(high, self.most.clone()), value, modulus })
    }
}

impl Waiting<'_> {
    fn contribution(&self) -> (BigInt, BigInt) {
        let (a, b) = (self.weight * &self.range.0, self.weight * &self.range.1);
        if self.weight.is_negative() { (b, a) } else { (a, b) }
    }
}

/// The largest power of `base` that a residue is taken by.
pub(super) fn largest_modulus(base: u8) -> u64 {
    u64::from(base).pow(i32::MAX.ilog(base.into()))
}

/// A divisor of `number` below 2³¹: its magnitude if that is small, and otherwise its trailing zeros.
fn small_divisor(number: &BigInt, base: u8) -> u64 {
    let small = number.to_i32().map(i32::unsigned_abs).filter(|&magnitude| magnitude < 1 << 31);
    small.map_or_else(|| gcd(Big(number.clone()).remainder(largest_modulus(base)), largest_modulus(base)), u64::from)
}
