//! Which digits bring a value near a multiple. Each way gives a mask that is right for the digits in question.

use core::hint::select_unpredictable;

use super::Integer;
use crate::DigitSet;

impl DigitSet {
    /// Keeps the digits for which `top + weight × digit` is at most `width` above a multiple of `modulus`.
    #[inline]
    pub fn near_multiple<N: Integer>(self, top: &N, weight: &N, modulus: &N, width: &N) -> Self {
        let places = u64::BITS - self.0.leading_zeros();
        let narrow = [top, weight, modulus, width].map(N::saturated);
        let kept = in_column(places, narrow).or_else(|| by_fractions(places, narrow)).unwrap_or_else(|| {
            let rest = top.floor_rem(modulus);
            let step = weight.floor_rem(modulus);
            match narrow {
                [_, _, i64::MAX, _] => by_remainders(places, rest, &step, modulus, width),
                [_, _, modulus, width] => by_remainders(places, rest.saturated(), &step.saturated(), &modulus, &width),
            }
        });
        Self(self.0 & kept)
    }
}

/// In a column of a sum the weight is mostly 1 or -1, and then the digits are a run that may wrap round.
#[inline]
fn in_column(places: u32, [top, weight, modulus, width]: [i64; 4]) -> Option<u64> {
    let is_column = matches!(weight, -1 | 1) && (places.into()..64).contains(&modulus) && (0..modulus).contains(&width);
    let rest = i64::from(i32::try_from(top).ok().filter(|_| is_column)?.rem_euclid(modulus as i32));
    let run = (2 << width) - 1;
    let start = if weight == 1 { -rest } else { rest - width };
    let start = start + select_unpredictable(start < 0, modulus, 0);
    Some(run << start | run >> (modulus - start))
}

/// Let `unit` be 2⁶⁴ over the modulus, rounded up. A value times `unit` wraps to its remainder times `unit`, plus an
/// error below the value's magnitude plus the modulus. Where that is at most a quarter of a `unit`, no remainder need
/// be taken.
#[inline]
fn by_fractions(places: u32, [top, weight, modulus, width]: [i64; 4]) -> Option<u64> {
    let size = |number: i64| u128::from(number.unsigned_abs());
    let modulus = u32::try_from(modulus).ok()?;
    let error = size(top) + 64 * size(weight) + u128::from(modulus);
    (error * u128::from(modulus) <= 1 << 62 && (0..i64::from(modulus) - 1).contains(&width)).then(|| {
        let unit = u64::MAX / u64::from(modulus) + 1;
        let step = unit.wrapping_mul(weight as u64);
        let limit = unit * (width as u64 + 1);
        let mut fraction = unit.wrapping_mul((top + weight * i64::from(places)) as u64).wrapping_add(unit / 2);
        (0..places).fold(0, |kept, _| {
            fraction = fraction.wrapping_sub(step);
            2 * kept + u64::from(fraction < limit)
        })
    })
}

/// Follows `(rest + step × digit) % modulus` from one digit to the next.
#[inline]
fn by_remainders<N: Integer>(places: u32, mut rest: N, step: &N, modulus: &N, width: &N) -> u64 {
    let room = modulus.clone() - step.clone();
    let back = step.clone() - modulus.clone();
    let mut kept = 0;
    for digit in (0..places).map(|digit| 1 << digit) {
        kept |= select_unpredictable(rest <= *width, digit, 0);
        let wraps = rest >= room;
        rest = rest + select_unpredictable(wraps, back.clone(), step.clone());
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(digits: u64, numbers @ [top, weight, modulus, width]: [i128; 4]) {
        let is_near = |&digit: &u8| (top + weight * i128::from(digit)).rem_euclid(modulus) <= width;
        let near = DigitSet::of(digits).iter().filter(is_near).fold(0, |mask, digit| mask | 1 << digit);
        assert_eq!(DigitSet::of(digits).near_multiple(&top, &weight, &modulus, &width).mask(), near, "{numbers:?}");
        if numbers.iter().all(|number| number.abs() < 1 << 61) {
            let [top, weight, modulus, width] = numbers.map(|number| number as i64);
            assert_eq!(DigitSet::of(digits).near_multiple(&top, &weight, &modulus, &width).mask(), near, "{numbers:?}");
        }
    }

    #[test]
    fn small_numbers_and_their_wide_multiples_agree_with_trying_each_digit() {
        for (weight, top) in (-14..=14).flat_map(|weight| (-90..=90).map(move |top| (weight, top))) {
            for (modulus, width) in [(1, 0), (7, 0), (7, 2), (7, 6), (7, 7), (35, 1), (36, 1), (63, 62), (64, 3)] {
                for (digits, scale) in
                    [0x7f, 1 << 35, (1 << 36) - 1].into_iter().flat_map(|it| [(it, 0), (it, 40), (it, 70)])
                {
                    check(digits, [top, weight, modulus, width].map(|number| number << scale));
                }
            }
        }
    }

    #[test]
    fn remainders_are_exact_on_both_sides_of_the_limit_for_fractions() {
        // Most of these divide 2⁶⁴ − 1, and so have the largest error for their size.
        for modulus in [3, 641, 65_537, 160_000, 6_700_417, 42_009_217, 1 << 30, (1 << 32) - 1] {
            for most in (-3..=3).map(|bits| (1 << (62 + bits)) / modulus - modulus).flat_map(|most| [most, -most]) {
                let multiple = most / modulus * modulus;
                for (off, width) in (-3..=3).flat_map(|off| [0, 1, modulus - 2].map(|width| (off, width))) {
                    check((1 << 36) - 1, [multiple + off, 1, modulus, width]);
                    check((1 << 36) - 1, [off, most / 64 / modulus * modulus - 1, modulus, width]);
                    check((1 << 36) - 1, [off, multiple + 1, modulus, width]);
                }
            }
        }
    }
}
