//! The range and residue of a product, quotient, remainder or power, from those of its arguments.

use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive};
use verbal_core::steps::gcd;

use super::Arithmetic::{self, Add, DigitSum, Factorial, FloorDiv, FloorRem, Max, Min, Mul, Passes, Pow, Root, Sub};
use super::budget::Result;
use super::running_sum::Known;
use super::writer::Writer;
use super::{Operand, Test};

pub(super) struct Argument {
    pub known: Known,
    /// No assignment takes it below this.
    pub floor: BigInt,
    /// No assignment takes it above this.
    pub ceiling: BigInt,
}

pub(super) fn combine(how: Arithmetic, a: &Argument, b: &Argument, writer: &mut Writer) -> Result<Known> {
    let modulus = gcd(a.known.modulus, b.known.modulus);
    if modulus == 0 {
        return writer.compute(how, a.known.value, b.known.value).map(Known::exactly);
    }
    // A remainder differs from its dividend by a multiple of the divisor, so the last digits may settle it.
    let divisor = writer.value_of(b.known.value).filter(|_| how == FloorRem && b.known.modulus == 0);
    let divisor = divisor.and_then(|divisor| divisor.magnitude().to_u64()).filter(|&divisor| divisor != 0);
    if divisor.is_some_and(|divisor| modulus.is_multiple_of(divisor)) {
        return writer.compute(how, a.known.value, b.known.value).map(Known::exactly);
    }
    let (low, high) = range(how, a, b, writer)?;
    if how == Mul {
        Ok(Known { low, high, value: writer.compute(Mul, a.known.value, b.known.value)?, modulus })
    } else {
        Ok(Known { low, high, value: writer.constant(0)?, modulus: 1 })
    }
}

fn range(how: Arithmetic, first: &Argument, second: &Argument, writer: &mut Writer) -> Result<(Operand, Operand)> {
    let (a, b, zero) = (first.known, second.known, writer.constant(0)?);
    let has_no_sign = !first.floor.is_negative() && !second.floor.is_negative();
    Ok(match how {
        FloorRem => (writer.compute(Min, b.low, zero)?, writer.compute(Max, b.high, zero)?),
        FloorDiv if has_no_sign && second.floor.is_positive() => {
            (writer.compute(how, a.low, b.high)?, writer.compute(how, a.high, b.low)?)
        }
        FloorDiv if has_no_sign => (zero, a.high),
        FloorDiv => {
            let high = magnitude(a, writer)?;
            (writer.compute(Sub, zero, high)?, high)
        }
        Pow { .. } if first.floor.is_positive() => {
            (writer.compute(how, a.low, b.low)?, writer.compute(how, a.high, b.high)?)
        }
        Pow { .. } => {
            let (base, one) = (magnitude(a, writer)?, writer.constant(1)?);
            let base = writer.compute(Max, base, one)?;
            let high = writer.compute(how, base, b.high)?;
            (if first.floor.is_negative() { writer.compute(Sub, zero, high)? } else { zero }, high)
        }
        Factorial { .. } => (writer.compute(how, a.low, a.low)?, writer.compute(how, a.high, a.high)?),
        DigitSum { base } => {
            let places = first.floor.bits().max(first.ceiling.bits()) / u64::from(base.ilog2()) + 1;
            (zero, writer.constant(places * u64::from(base - 1))?)
        }
        Root { .. } => (zero, magnitude(a, writer)?),
        Passes(test) => outcomes(test, a, writer)?,
        Add | Sub | Min | Max => unreachable!("these are steps, and never nodes"),
        Mul if has_no_sign => (writer.compute(Mul, a.low, b.low)?, writer.compute(Mul, a.high, b.high)?),
        Mul => {
            let corner = writer.compute(Mul, a.low, b.low)?;
            let (mut low, mut high) = (corner, corner);
            for (x, y) in [(a.low, b.high), (a.high, b.low), (a.high, b.high)] {
                let corner = writer.compute(Mul, x, y)?;
                (low, high) = (writer.compute(Min, low, corner)?, writer.compute(Max, high, corner)?);
            }
            (low, high)
        }
    })
}

/// Whether every value in a range passes `test`, and whether any may.
fn outcomes(test: Test, Known { low, high, .. }: Known, writer: &mut Writer) -> Result<(Operand, Operand)> {
    let (zero, one) = (writer.constant(0)?, writer.constant(1)?);
    let mut passes = |test, value| writer.compute(Passes(test), value, value);
    Ok(match test {
        Test::NotNegative => (passes(test, low)?, passes(test, high)?),
        Test::NotPositive => (passes(test, high)?, passes(test, low)?),
        Test::Zero => {
            let (from_below, from_above) = (passes(Test::NotPositive, low)?, passes(Test::NotNegative, high)?);
            (zero, writer.compute(Mul, from_below, from_above)?)
        }
        Test::NotZero | Test::MultipleOf(_) | Test::Leaves { .. } | Test::Prime | Test::Power { .. } => (zero, one),
    })
}

fn magnitude(known: Known, writer: &mut Writer) -> Result<Operand> {
    let zero = writer.constant(0)?;
    let below = writer.compute(Sub, zero, known.low)?;
    writer.compute(Max, below, known.high)
}
