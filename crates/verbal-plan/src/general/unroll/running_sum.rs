//! Follows one sum through the search: the total of its terms that are known, and what its open digits can still add.

use alloc::vec::Vec;
use core::cmp::Reverse;

use num_bigint::BigInt;
use verbal_core::steps::gcd;
use verbal_figure::conditions::Variables;
use verbal_figure::sort;

use super::known::{Known, small_divisor};
use super::writer::Writer;
use crate::general::budget::Result;
use crate::general::graph::{NodeId, Polynomial, weighted_range};
use crate::general::program::Operand;

struct OpenDigit<'a> {
    level: usize,
    weight: &'a BigInt,
    domain: u64,
    /// What divides its weight and those of all later digits.
    divisor: u64,
}

pub(super) struct RunningSum<'a> {
    constant: &'a BigInt,
    /// The terms that have been taken in, added up.
    total: Option<Operand>,
    /// The next to be known comes last.
    digits: Vec<OpenDigit<'a>>,
    /// Likewise, each with the number of levels after which it is exact.
    parts: Vec<(usize, NodeId, &'a BigInt)>,
    /// The least and the most that the constant and the open digits add.
    range: (BigInt, BigInt),
}

impl<'a> RunningSum<'a> {
    pub fn new(sum: &'a Polynomial, variables: Variables<'_>, level_of: &[usize], exact_after: &[usize]) -> Self {
        let open = |(variable, weight)| {
            let at = usize::from(variable);
            OpenDigit { level: level_of[at], weight, domain: variables.domains[at], divisor: 0 }
        };
        let mut digits: Vec<_> = sum.digits().map(open).collect();
        let mut parts: Vec<_> = sum.parts().map(|(part, weight)| (exact_after[part], part, weight)).collect();
        sort::by_key(&mut digits, |digit| Reverse(digit.level));
        sort::by_key(&mut parts, |&(levels, part, _)| Reverse((levels, part)));
        let mut range = (sum.constant.clone(), sum.constant.clone());
        let mut divisor = 0;
        for digit in &mut digits {
            let (least, most) = weighted_range(digit.weight, digit.domain);
            range = (range.0 + least, range.1 + most);
            divisor = gcd(divisor, small_divisor(digit.weight, variables.base));
            digit.divisor = divisor;
        }
        Self { constant: &sum.constant, total: None, digits, parts, range }
    }

    /// The parts that have not been taken in.
    pub fn parts(&self) -> impl Iterator<Item = (NodeId, &'a BigInt)> {
        self.parts.iter().rev().map(|&(_, part, weight)| (part, weight))
    }

    /// Takes in the terms that `digits` settle, level by level, so that each can be added outside the later loops.
    pub fn catch_up(
        &mut self,
        digits: &[Operand],
        value_of: impl Fn(NodeId) -> Operand,
        writer: &mut Writer,
    ) -> Result<()> {
        loop {
            let parts_until = self.digits.last().map_or(digits.len(), |digit| digit.level.min(digits.len()));
            let (weight, value) = if let Some((_, part, weight)) = self.parts.pop_if(|part| part.0 <= parts_until) {
                (weight, value_of(part))
            } else if let Some(digit) = self.digits.pop_if(|digit| digit.level < digits.len()) {
                let (least, most) = weighted_range(digit.weight, digit.domain);
                self.range.0 -= least;
                self.range.1 -= most;
                (digit.weight, digits[digit.level])
            } else {
                return Ok(());
            };
            let total = self.total.map_or_else(|| writer.constant(0), Ok)?;
            self.total = Some(writer.add_scaled(total, weight, value)?);
        }
    }

    /// The weight of the digit of `level`, which no open digit comes before.
    pub fn weight_at(&self, level: usize) -> Option<&'a BigInt> {
        self.digits.last().filter(|digit| digit.level == level).map(|digit| digit.weight)
    }

    /// What is known of the sum, given that of its parts. The next open digit may be left out.
    pub fn known(
        &self,
        skips_digit: bool,
        known: impl Fn(NodeId) -> Known,
        base: u8,
        writer: &mut Writer,
    ) -> Result<Known> {
        let (open, skipped) = self.digits.split_at(self.digits.len() - usize::from(skips_digit));
        let (least, most) = skipped.first().map(|digit| weighted_range(digit.weight, digit.domain)).unwrap_or_default();
        let total = self.total.map_or_else(|| writer.constant(0), Ok)?;
        let total = Known { modulus: open.last().map_or(0, |digit| digit.divisor), ..Known::exactly(total) };
        let total =
            self.parts().try_fold(total, |total, (part, weight)| total.plus(weight, known(part), base, writer))?;
        Ok(Known {
            low: writer.shift(total.low, false, &self.range.0 - least)?,
            high: writer.shift(total.high, false, &self.range.1 - most)?,
            value: writer.shift(total.value, false, self.constant.clone())?,
            modulus: total.modulus,
        })
    }
}
