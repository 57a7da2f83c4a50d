//! Solves a check for the next digit, so that its loop tries only the digits that would pass.

use num_bigint::BigInt;
use num_traits::{Signed, Zero};
use verbal_core::steps::{Integer, gcd};

use super::known::Known;
use super::writer::Writer;
use crate::Big;
use crate::general::arithmetic::{Arithmetic, Test};
use crate::general::budget::Result;
use crate::general::program::{Operand, Statement};

/// A value that is `rest + slope × digit`, in each of its bounds and in its residue.
#[derive(Clone, Copy)]
pub(super) struct Progression {
    pub rest: Known,
    pub slope: Known,
}

impl Progression {
    /// The value, which is exact, is 0.
    pub fn is_zero(self, writer: &mut Writer) -> Result<()> {
        let is_falling = is_negative(self.slope.value, writer);
        let weight = writer.shift(self.slope.value, is_falling, 0)?;
        let product = writer.shift(self.rest.value, !is_falling, 0)?;
        writer.push(Statement::Solve { weight, product });
        Ok(())
    }

    /// Its upper bound is 0 or more.
    pub fn reaches_zero_from_above(self, writer: &mut Writer) -> Result<()> {
        let least = writer.shift(self.rest.high, true, 0)?;
        compare(self.slope.high, least, true, writer)
    }

    /// Its lower bound is 0 or less.
    pub fn reaches_zero_from_below(self, writer: &mut Writer) -> Result<()> {
        let limit = writer.shift(self.rest.low, true, 1)?;
        compare(self.slope.low, limit, false, writer)
    }

    /// It is a multiple of `modulus`, which divides its own. It is known to be one of `checked`, as far as it is known.
    pub fn is_multiple(self, modulus: u64, checked: u64, writer: &mut Writer) -> Result<()> {
        let Some(weight) = writer.value_of(self.slope.value).map(|weight| Big(weight.clone()).remainder(modulus))
        else {
            let modulus = writer.constant(modulus)?;
            let width = writer.constant(0)?;
            writer.push(Statement::NearMultiple { top: self.rest.value, weight: self.slope.value, modulus, width });
            return Ok(());
        };
        // No digit can help unless `common` divides the rest, so what the quotient does otherwise loses nothing.
        let common = gcd(weight, modulus);
        if !checked.is_multiple_of(common) {
            writer.require(self.rest.value, Test::MultipleOf(common as u32));
        }
        if common < modulus {
            let divisor = writer.constant(common)?;
            let total = writer.compute(Arithmetic::FloorDiv, self.rest.value, divisor)?;
            writer.push(Statement::Cancel {
                total,
                weight: (weight / common) as u32,
                period: (modulus / common) as u32,
            });
        }
        Ok(())
    }

    /// Its range, with `slack` more at the top, holds a multiple of `modulus`. Both bounds have the same slope.
    pub fn spans_multiple(self, modulus: Operand, slack: &BigInt, writer: &mut Writer) -> Result<()> {
        let top = writer.shift(self.rest.high, false, slack.clone())?;
        let width = width(self.rest, slack, writer)?;
        writer.push(Statement::NearMultiple { top, weight: self.slope.high, modulus, width });
        Ok(())
    }
}

/// How far a range reaches, with `slack` more.
pub(super) fn width(known: Known, slack: &BigInt, writer: &mut Writer) -> Result<Operand> {
    let width = writer.compute(Arithmetic::Sub, known.high, known.low)?;
    writer.shift(width, false, slack.clone())
}

/// Keeps the digits with `weight × digit >= bound`, or else all the others.
fn compare(weight: Operand, bound: Operand, keeps_above: bool, writer: &mut Writer) -> Result<()> {
    if is_negative(weight, writer) {
        let weight = writer.shift(weight, true, 0)?;
        let bound = writer.shift(bound, true, 1)?;
        return compare(weight, bound, !keeps_above, writer);
    }
    let is_always_above = writer.value_of(weight).is_some()
        && writer.value_of(bound).is_some_and(|bound| bound.is_negative() || bound.is_zero());
    if !keeps_above {
        writer.push(Statement::Below { weight, limit: bound });
    } else if !is_always_above {
        writer.push(Statement::AtLeast { weight, least: bound });
    }
    Ok(())
}

fn is_negative(operand: Operand, writer: &Writer) -> bool {
    writer.value_of(operand).is_some_and(Signed::is_negative)
}
