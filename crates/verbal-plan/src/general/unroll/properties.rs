//! What the range and the last digits of a value say about its being a prime or a power.

use num_traits::Signed;
use verbal_core::steps::gcd;

use super::known::{Argument, Known};
use super::writer::Writer;
use crate::general::arithmetic::{Arithmetic, Test};
use crate::general::budget::Result;

/// The highest power of each prime, up to the largest base, whose remainders fit in a mask.
const PRIME_POWERS: [(u64, u64); 11] =
    [(2, 64), (3, 27), (5, 25), (7, 49), (11, 11), (13, 13), (17, 17), (19, 19), (23, 23), (29, 29), (31, 31)];

/// A prime is a multiple of no prime below it. The remainders by `checked` have been looked at already.
pub(super) fn check_prime(value: &Argument, checked: u64, writer: &mut Writer) {
    for (prime, _) in PRIME_POWERS {
        if value.known.modulus.is_multiple_of(prime) && !checked.is_multiple_of(prime) && *value.floor > prime.into() {
            writer.require(value.known.value, Test::Leaves { modulus: prime as u8, remainders: (1 << prime) - 2 });
        }
    }
}

/// A power leaves the remainder of a power.
pub(super) fn check_power_residue(known: Known, degree: u32, checked: u64, writer: &mut Writer) {
    for (_, prime_power) in PRIME_POWERS {
        let modulus = gcd(known.modulus, prime_power);
        let remainders = (0..modulus).fold(0_u64, |set, root| set | 1 << (root.pow(degree) % modulus));
        if !checked.is_multiple_of(modulus) && u64::from(remainders.count_ones()) < modulus {
            writer.require(known.value, Test::Leaves { modulus: modulus as u8, remainders });
        }
    }
}

/// If a range holds a power, it holds the last one up to its top. That is only sought where the top is not negative.
pub(super) fn check_power_range(value: &Argument, degree: u32, writer: &mut Writer) -> Result<()> {
    let known = value.known;
    if degree == 2 && value.floor.is_negative() {
        writer.require(known.high, Test::NotNegative);
    }
    if degree == 2 || !value.floor.is_negative() {
        let root = writer.compute(Arithmetic::Root { degree }, known.high, known.high)?;
        let power = (1..degree).try_fold(root, |power, _| writer.compute(Arithmetic::Mul, power, root))?;
        let margin = writer.compute(Arithmetic::Sub, power, known.low)?;
        writer.require(margin, Test::NotNegative);
    }
    Ok(())
}
