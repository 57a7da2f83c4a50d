//! Division for a group of rows, in `f64`. Processors have vectors that divide reals, and none that divide integers.
//!
//! Every number that comes in is whole and at most [`LIMIT`] in magnitude, and every result is exact. A function that
//! gives `None` has met numbers that it cannot take, and its caller uses integers instead.

use super::block::{GROUP, Masks, each};

/// One number for each row.
pub(super) type Reals = [f64; GROUP];

/// An `f64` has 53 bits. Three are kept spare, for the errors of quotients.
pub(super) const LIMIT: i64 = 1 << 50;
/// The largest divisor of a power. The product of two reduced numbers is then under [`LIMIT`].
const MAX_POWER_DIVISOR: f64 = (1 << 25) as f64;
/// Up to this divisor so is the product of three, `(¾ × 2¹⁷)³`.
const SMALL_POWER_DIVISOR: f64 = (1 << 17) as f64;
/// One whole turn, in the fractions of [`near_multiple`].
const TURN: f64 = (1_u64 << 32) as f64;

/// Reals this large are whole, so adding it rounds a number of up to 2⁵¹, and leaves the result in the low bits.
const ROUNDER: f64 = (3_u64 << 51) as f64;

#[inline(always)]
pub(super) fn from_integer(number: i64) -> f64 {
    f64::from_bits(ROUNDER.to_bits().wrapping_add_signed(number)) - ROUNDER
}

/// The nearest integer.
#[inline(always)]
pub(super) fn to_integer(number: f64) -> i64 {
    (number + ROUNDER).to_bits().wrapping_sub(ROUNDER.to_bits()) as i64
}

#[inline(always)]
fn round(number: f64) -> f64 {
    number + ROUNDER - ROUNDER
}

/// Unlike `f64::max`, it is one instruction, since it need not look for a NaN.
#[inline(always)]
fn larger(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

#[inline(always)]
fn smaller(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

/// Whether every number is from 0 to `most`.
#[inline(always)]
fn are_up_to(numbers: &Reals, most: f64) -> bool {
    // Read as unsigned, the bits of reals that are not negative are in their order, and below all the others.
    numbers.iter().fold(0, |any, number| any | number.to_bits() | most.to_bits().wrapping_sub(number.to_bits())) >> 63
        == 0
}

/// `number`, less a multiple of `modulus` that leaves at most ¾ of it either way.
///
/// The quotient is up to 2⁵⁰, so its two roundings err by at most ¼ in all. The multiple is under 2⁵², and so exact.
#[inline(always)]
fn reduce(number: f64, modulus: f64, reciprocal: f64) -> f64 {
    number - round(number * reciprocal) * modulus
}

/// The quotient by the positive divisor that has this `reciprocal`, rounded down.
///
/// Half more than the dividend gives the same, and a quotient that is at least ½ ÷ divisor from any whole number. That
/// is about 2⁻⁵¹ of the quotient or more, and at least 2⁻⁵¹. Three roundings of 2⁻⁵³ cannot undo it.
#[inline(always)]
fn floor_quotient(dividend: f64, reciprocal: f64) -> f64 {
    round((dividend + 0.5) * reciprocal - 0.5)
}

/// The quotients rounded down, and 0 for a divisor of 0.
#[inline(always)]
pub(super) fn floor_div(dividends: &Reals, divisors: &Reals) -> Option<Reals> {
    let quotients = each(|row| floor_quotient(dividends[row], 1.0 / larger(divisors[row], 1.0)));
    are_up_to(divisors, f64::MAX).then_some(each(|row| if divisors[row] == 0.0 { 0.0 } else { quotients[row] }))
}

/// What [`floor_div`] leaves, and 0 for a divisor of 0.
#[inline(always)]
pub(super) fn floor_rem(dividends: &Reals, divisors: &Reals) -> Option<Reals> {
    are_up_to(divisors, f64::MAX).then_some(each(|row| {
        let divisor = larger(divisors[row], 1.0);
        dividends[row] - floor_quotient(dividends[row], 1.0 / divisor) * divisor
    }))
}

/// The sum of each magnitude's digits: the magnitude, less `base - 1` times its quotient by each power of the base.
#[inline(always)]
pub(super) fn digit_sum(numbers: &Reals, base: u8) -> Reals {
    let base = f64::from(base);
    let magnitudes = each(|row| numbers[row].abs());
    let ceiling = magnitudes.iter().fold(0, |any, &magnitude| any | to_integer(magnitude)) as f64;
    let mut quotients = [0.0; GROUP];
    let mut power = base;
    while power <= ceiling {
        let reciprocal = 1.0 / power;
        quotients = each(|row| quotients[row] + floor_quotient(magnitudes[row], reciprocal));
        power *= base;
    }
    each(|row| magnitudes[row] - (base - 1.0) * quotients[row])
}

/// The remainders of the powers, with a negative exponent read as 0, and 0 for a divisor of 0.
#[inline(always)]
pub(super) fn pow_rem(bases: &Reals, exponents: &Reals, divisors: &Reals) -> Option<Reals> {
    if !are_up_to(divisors, MAX_POWER_DIVISOR) {
        return None;
    }
    let is_small = are_up_to(divisors, SMALL_POWER_DIVISOR);
    let divisors = each(|row| larger(divisors[row], 1.0));
    let reciprocals = each(|row| 1.0 / divisors[row]);
    let times = each(|row| to_integer(larger(exponents[row], 0.0)));
    let bases = each(|row| reduce(bases[row], divisors[row], reciprocals[row]));
    let mut powers = [1.0; GROUP];
    for bit in (0..i64::BITS - times.iter().fold(0, |any, times| any | times).leading_zeros()).rev() {
        powers = each(|row| {
            let factor = if times[row] << (63 - bit) < 0 { bases[row] } else { 1.0 };
            let power = if is_small {
                powers[row] * factor
            } else {
                reduce(powers[row] * factor, divisors[row], reciprocals[row])
            };
            reduce(power * powers[row], divisors[row], reciprocals[row])
        });
    }
    Some(each(|row| powers[row] - floor_quotient(powers[row], reciprocals[row]) * divisors[row]))
}

/// The digits for which `weight × digit >= least`.
#[inline(always)]
pub(super) fn at_least(weights: &Reals, leasts: &Reals) -> Masks {
    each(|row| {
        // Where the two sides cross, kept from whole numbers as in `floor_quotient`. Under a weight of 0 it is infinite.
        let crossing = (leasts[row] - 0.5) / weights[row];
        let after = u64::MAX << (to_integer(smaller(larger(crossing + 0.5, 0.0), 63.0)) & 63);
        after ^ u64::from(weights[row] < 0.0).wrapping_neg()
    })
}

/// The digits below `places` for which `top + weight × digit` is at most `width` above a multiple of `modulus`.
///
/// Each remainder becomes a fraction of the modulus in 32 bits, which wraps as the remainder does. It starts half a
/// unit up, so it is always 2³¹ ÷ `modulus` or more from both ends of the passing range. The start, the end and each
/// digit's step are rounded by ½, which in all is half of that for the largest modulus that is taken.
#[inline(always)]
pub(super) fn near_multiple(
    tops: &Reals,
    weights: &Reals,
    moduli: &Reals,
    widths: &Reals,
    places: u32,
) -> Option<Masks> {
    if places > u32::BITS || !are_up_to(moduli, TURN / 2.0 / f64::from(places + 1)) {
        return None;
    }
    // Like a modulus of 1, one of 0 leaves no remainder.
    let moduli = each(|row| larger(moduli[row], 1.0));
    let reciprocals = each(|row| 1.0 / moduli[row]);
    let units = each(|row| TURN * reciprocals[row]);
    let steps = each(|row| to_integer(reduce(weights[row], moduli[row], reciprocals[row]) * units[row]) as i32);
    // Both are counted from the lowest `i32`, since vectors compare with signs.
    let ends =
        each(|row| to_integer(smaller(larger(widths[row] + 1.0, 0.0) * units[row], TURN - 1.0)) as i32 ^ i32::MIN);
    let mut fractions =
        each(|row| to_integer((reduce(tops[row], moduli[row], reciprocals[row]) + 0.5) * units[row]) as i32 ^ i32::MIN);
    let mut kept = [0_u32; GROUP];
    for digit in 0..places {
        kept = each(|row| kept[row] | u32::from(fractions[row] < ends[row]).wrapping_neg() & 1 << digit);
        fractions = each(|row| fractions[row].wrapping_add(steps[row]));
    }
    Some(each(|row| kept[row].into()))
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use verbal_core::DigitSet;
    use verbal_core::steps::Integer;

    use super::*;

    const DIVISORS: [i64; 12] = [0, 1, 2, 3, 7, 10, 49, 641, 999_999_937, LIMIT / 63, LIMIT / 2 + 1, LIMIT - 1];

    fn all(number: i64) -> Reals {
        [from_integer(number); GROUP]
    }

    fn first(results: Reals) -> i64 {
        to_integer(results[0])
    }

    /// The numbers beside the smallest and the largest multiples of `divisor` that fit, with both signs.
    fn near_multiples(divisor: i64) -> Vec<i64> {
        let most = LIMIT / divisor.max(1);
        let quotients = (0..40).chain(most - 40..=most).filter(|&quotient| (0..=most).contains(&quotient));
        let numbers = quotients.flat_map(|quotient| [-1, 0, 1, divisor / 2].map(|off| quotient * divisor + off));
        numbers.flat_map(|number| [number, -number]).filter(|number| number.abs() <= LIMIT).collect()
    }

    #[test]
    fn quotients_are_exact_up_to_the_limit() {
        for divisor in DIVISORS {
            for number in near_multiples(divisor) {
                assert_eq!(floor_div(&all(number), &all(divisor)).map(first), Some(number.floor_div(&divisor)));
                assert_eq!(floor_rem(&all(number), &all(divisor)).map(first), Some(number.floor_rem(&divisor)));
                for weight in [divisor, -divisor] {
                    let digits = DigitSet::of((1 << 36) - 1);
                    let kept = at_least(&all(weight), &all(number))[0] & digits.mask();
                    assert_eq!(kept, digits.at_least(&weight, &number).mask(), "{weight} and {number}");
                }
            }
        }
        assert_eq!([floor_div(&all(1), &all(-1)), floor_rem(&all(1), &all(-1))], [None; 2]);
    }

    #[test]
    fn digit_sums_are_exact_beside_each_power() {
        for base in [2, 3, 10, 36] {
            for power in (0..=LIMIT.ilog(base)).map(|places| base.pow(places)) {
                for number in near_multiples(power) {
                    assert_eq!(first(digit_sum(&all(number), base as u8)), number.digit_sum(base as u8), "{number}");
                }
            }
        }
    }

    #[test]
    fn powers_are_exact_up_to_the_largest_divisor() {
        for divisor in [0, 1, 2, 9973, (1 << 17) - 1, 1 << 17, (1 << 17) + 1, (1 << 19) - 1, (1 << 25) - 39, 1 << 25] {
            for base in near_multiples(divisor).into_iter().step_by(3) {
                for exponent in [-1, 0, 1, 3, 1009, LIMIT - 1] {
                    let found = pow_rem(&all(base), &all(exponent), &all(divisor)).map(first);
                    assert_eq!(found, Some(base.pow_rem(&exponent, &divisor)), "{base} ^ {exponent} % {divisor}");
                }
            }
        }
        assert_eq!(pow_rem(&all(2), &all(2), &all((1 << 25) + 1)), None);
    }

    #[test]
    fn fractions_are_exact_up_to_the_largest_modulus() {
        for places in [2, 10, 32] {
            let largest = (1 << 31) / (i64::from(places) + 1);
            let last = i64::from(places) - 1;
            let digits = DigitSet::of((1 << places) - 1);
            for modulus in [0, 1, 2, 10].into_iter().chain(largest - 20..=largest) {
                for weight in [0, -1, 1_234_567, 7_654_321_987, LIMIT / 64] {
                    for width in [0, 1, modulus / 3, (modulus - 2).max(0), (modulus - 1).max(0), LIMIT] {
                        // The last digit, whose error is the greatest, lands on each side of each end of the range.
                        for top in [-1, 0, width, width + 1].map(|end| end % modulus.max(1) - weight * last) {
                            let kept = near_multiple(&all(top), &all(weight), &all(modulus), &all(width), places);
                            let expected = digits.near_multiple(&top, &weight, &modulus, &width).mask();
                            assert_eq!(kept.map(|kept| kept[0]), Some(expected), "{top} {weight} {modulus} {width}");
                        }
                    }
                }
            }
            assert_eq!(near_multiple(&all(0), &all(1), &all(largest + 1), &all(0), places), None);
        }
    }
}
