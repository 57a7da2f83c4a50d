//! The range and residue of a product, quotient, remainder or power, from those of its arguments.

use num_bigint::BigInt;
use num_traits::Signed;
use verbal_core::steps::gcd;

use super::Arithmetic::{self, FloorDiv, FloorRem, Max, Min, Mul, Pow, Sub};
use super::Operand;
use super::budget::Result;
use super::running_sum::Known;
use super::writer::Writer;

pub(super) struct Argument {
    pub known: Known,
    /// No assignment takes it below this.
    pub floor: BigInt,
}

pub(super) fn combine(how: Arithmetic, a: &Argument, b: &Argument, writer: &mut Writer) -> Result<Known> {
    let modulus = gcd(a.known.modulus, b.known.modulus);
    if modulus == 0 {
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
        _ if has_no_sign => (writer.compute(Mul, a.low, b.low)?, writer.compute(Mul, a.high, b.high)?),
        _ => {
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

fn magnitude(known: Known, writer: &mut Writer) -> Result<Operand> {
    let zero = writer.constant(0)?;
    let below = writer.compute(Sub, zero, known.low)?;
    writer.compute(Max, below, known.high)
}
