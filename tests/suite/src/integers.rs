//! The three widths of the scalar search do the same arithmetic.

use std::fmt::Debug;

use verbal_core::steps::Integer;
use verbal_plan::Big;

/// Small numbers, and those about some powers of two, with both signs.
fn numbers(bits: &[u32]) -> Vec<i128> {
    let edges = bits.iter().flat_map(|bits| [-1, 0, 1].map(|off| (1 << bits) + off));
    (0..=10).chain([27, 63, 64, 65, 129]).chain(edges).flat_map(|number| [number, -number]).collect()
}

fn agrees_with_big<N: Integer + Debug + Into<i128> + TryFrom<i128, Error: Debug>>(bits: &[u32]) {
    let both = |number: i128| (N::try_from(number).unwrap(), Big(number.into()));
    let same = |narrow: N, big: Big, what: &str| assert_eq!(Big(narrow.into().into()), big, "{what}");
    let caps = [1, 6, bits[bits.len() - 1]];
    for (a, big_a) in numbers(bits).into_iter().map(both) {
        let what = format!("{a:?}");
        for cap in caps {
            same(a.capped_factorial(cap), big_a.capped_factorial(cap), &what);
        }
        for degree in [2, 3, 5] {
            same(a.floor_root(degree), big_a.floor_root(degree), &what);
            same(a.digit_sum(degree as u8), big_a.digit_sum(degree as u8), &what);
            assert_eq!(a.remainder(degree.into()), big_a.remainder(degree.into()), "{what}");
        }
        same(a.reversed(2), big_a.reversed(2), &what);
        same(a.reversed(3), big_a.reversed(3), &what);
        assert_eq!((a.is_prime(), a.saturated()), (big_a.is_prime(), big_a.saturated()), "{what}");
        for (b, big_b) in numbers(bits).into_iter().map(both) {
            let what = format!("{a:?} and {b:?}");
            same(a.floor_div(&b), big_a.floor_div(&big_b), &what);
            same(a.common_divisor(&b), big_a.common_divisor(&big_b), &what);
            same(a.floor_rem(&b), big_a.floor_rem(&big_b), &what);
            if a.saturated() < 200 || b.saturated().unsigned_abs() < 200 {
                same(a.factorial_rem(&b), big_a.factorial_rem(&big_b), &what);
            }
            for cap in caps {
                same(a.capped_pow(&b, cap), big_a.capped_pow(&big_b, cap), &what);
            }
            for (exponent, big_exponent) in [-1, 0, 1, 5, 1 << 33].map(both) {
                same(a.pow_rem(&exponent, &b), big_a.pow_rem(&big_exponent, &big_b), &what);
            }
            assert!(b <= 0.into() || a.ceiling_digit(&b) == big_a.ceiling_digit(&big_b), "{what}");
        }
    }
}

#[test]
fn machine_integers_agree_with_big_ones() {
    agrees_with_big::<i64>(&[31, 32, 60]);
    agrees_with_big::<i128>(&[32, 63, 64, 89, 124]);
}
