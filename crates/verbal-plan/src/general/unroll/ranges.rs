//! The range and residue of an operation, from those of its arguments.

use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive, Zero};
use verbal_core::steps::{Integer, gcd};

use super::known::{Argument, Known};
use super::writer::Writer;
use crate::Big;
use crate::general::arithmetic::Arithmetic::{self, FloorDiv, Max, Min, Mul, Passes, Sub};
use crate::general::arithmetic::Test;
use crate::general::budget::Result;
use crate::general::graph::{Operation, Predicate};
use crate::general::program::Operand;

pub(super) fn combine(how: Operation, a: &Argument, b: &Argument, writer: &mut Writer) -> Result<Known> {
    let modulus = gcd(a.known.modulus, b.known.modulus);
    if modulus == 0 || how == Operation::FloorRem && settles(a.known, b.known, writer) {
        return writer.compute(how.into(), a.known.value, b.known.value).map(Known::exactly);
    }
    let (low, high) = range(how, a, b, writer)?;
    let modulus = match how {
        Operation::Mul => modulus,
        Operation::FloorRem => kept_modulus(a.known, b.known, writer),
        _ => 1,
    };
    let has_residue = how == Operation::Mul || modulus > 1;
    let value =
        if has_residue { writer.compute(how.into(), a.known.value, b.known.value) } else { writer.constant(0) }?;
    Ok(Known { low, high, value, modulus })
}

pub(super) fn pow_rem(base: Known, exponent: Known, divisor: Known, writer: &mut Writer) -> Result<Known> {
    if exponent.modulus == 0 && (base.modulus == 0 && divisor.modulus == 0 || settles(base, divisor, writer)) {
        return writer.pow_rem([base.value, exponent.value, divisor.value]).map(Known::exactly);
    }
    let (low, high) = remainders(divisor, writer)?;
    let modulus = if exponent.modulus == 0 { kept_modulus(base, divisor, writer) } else { 1 };
    let value =
        if modulus > 1 { writer.pow_rem([base.value, exponent.value, divisor.value]) } else { writer.constant(0) }?;
    Ok(Known { low, high, value, modulus })
}

/// The modulus by which a remainder is known: what that of the `dividend` has in common with a constant `divisor`.
fn kept_modulus(dividend: Known, divisor: Known, writer: &Writer) -> u64 {
    let divisor =
        writer.value_of(divisor.value).filter(|by| divisor.modulus == 0 && dividend.modulus != 0 && !by.is_zero());
    divisor.map_or(1, |divisor| gcd(Big(divisor.clone()).remainder(dividend.modulus), dividend.modulus))
}

/// Whether the open digits only add multiples of `divisor` to `dividend`, and so leave its remainder alone.
fn settles(dividend: Known, divisor: Known, writer: &Writer) -> bool {
    let divisor = writer.value_of(divisor.value).filter(|_| divisor.modulus == 0);
    divisor.and_then(|divisor| divisor.magnitude().to_u64()).is_some_and(|by| dividend.modulus.is_multiple_of(by))
}

/// A remainder lies between 0 and its divisor.
fn remainders(divisor: Known, writer: &mut Writer) -> Result<(Operand, Operand)> {
    let zero = writer.constant(0)?;
    Ok((writer.compute(Min, divisor.low, zero)?, writer.compute(Max, divisor.high, zero)?))
}

/// Where no argument is negative, each operation is monotonic in each, so it is extreme at two corners.
fn range(how: Operation, first: &Argument, second: &Argument, writer: &mut Writer) -> Result<(Operand, Operand)> {
    let a = first.known;
    let b = second.known;
    let zero = writer.constant(0)?;
    let one = writer.constant(1)?;
    let step = Arithmetic::from(how);
    let has_no_sign = !first.floor.is_negative() && !second.floor.is_negative();
    let mut at_both_ends = || Ok((writer.compute(step, a.low, b.low)?, writer.compute(step, a.high, b.high)?));
    Ok(match how {
        Operation::Factorial { .. } | Operation::Min | Operation::Max => at_both_ends()?,
        Operation::Mul if has_no_sign => at_both_ends()?,
        Operation::Pow { .. } if first.floor.is_positive() => at_both_ends()?,
        Operation::Mul => {
            let corner = writer.compute(Mul, a.low, b.low)?;
            let mut low = corner;
            let mut high = corner;
            for (x, y) in [(a.low, b.high), (a.high, b.low), (a.high, b.high)] {
                let corner = writer.compute(Mul, x, y)?;
                (low, high) = (writer.compute(Min, low, corner)?, writer.compute(Max, high, corner)?);
            }
            (low, high)
        }
        Operation::Pow { .. } => {
            let base = magnitude(a, writer)?;
            let base = writer.compute(Max, base, one)?;
            let high = writer.compute(step, base, b.high)?;
            (if first.floor.is_negative() { writer.compute(Sub, zero, high)? } else { zero }, high)
        }
        Operation::FloorRem | Operation::FactorialRem => remainders(b, writer)?,
        Operation::FloorDiv if has_no_sign && second.floor.is_positive() => {
            (writer.compute(FloorDiv, a.low, b.high)?, writer.compute(FloorDiv, a.high, b.low)?)
        }
        Operation::FloorDiv if has_no_sign => {
            // While the divisor may be 0, so may the quotient.
            let least = writer.compute(FloorDiv, a.low, b.high)?;
            let is_defined = writer.compute(Min, b.low, one)?;
            let divisor = writer.compute(Max, b.low, one)?;
            (writer.compute(Mul, least, is_defined)?, writer.compute(FloorDiv, a.high, divisor)?)
        }
        Operation::FloorDiv => {
            let high = magnitude(a, writer)?;
            (writer.compute(Sub, zero, high)?, high)
        }
        Operation::DigitSum { base } => (zero, writer.constant(most_places(first, base) * usize::from(base - 1))?),
        Operation::Reverse { base } => {
            (zero, writer.constant(BigInt::from(base).pow(most_places(first, base) as u32) - 1)?)
        }
        // A divisor is no larger than any of its multiples but 0.
        Operation::Gcd if first.floor.is_positive() && second.floor.is_positive() => {
            (one, writer.compute(Min, a.high, b.high)?)
        }
        Operation::Gcd => {
            let [a, b] = [magnitude(a, writer)?, magnitude(b, writer)?];
            (zero, writer.compute(Max, a, b)?)
        }
        Operation::Passes(predicate) => outcomes(predicate, a, writer)?,
    })
}

/// Whether every value in a range surely has `predicate`, and whether any may.
fn outcomes(predicate: Predicate, Known { low, high, .. }: Known, writer: &mut Writer) -> Result<(Operand, Operand)> {
    let zero = writer.constant(0)?;
    let one = writer.constant(1)?;
    let mut passes = |test, value| writer.compute(Passes(test), value, value);
    Ok(match predicate {
        Predicate::NotNegative => (passes(Test::NotNegative, low)?, passes(Test::NotNegative, high)?),
        Predicate::Zero => {
            let from_below = passes(Test::NotPositive, low)?;
            let from_above = passes(Test::NotNegative, high)?;
            (zero, writer.compute(Mul, from_below, from_above)?)
        }
        Predicate::NotZero | Predicate::Prime | Predicate::Power { .. } => (zero, one),
    })
}

fn most_places(argument: &Argument, base: u8) -> usize {
    argument.floor.abs().max(argument.ceiling.abs()).to_radix_le(base.into()).1.len()
}

fn magnitude(known: Known, writer: &mut Writer) -> Result<Operand> {
    let zero = writer.constant(0)?;
    let below = writer.compute(Sub, zero, known.low)?;
    writer.compute(Max, below, known.high)
}
