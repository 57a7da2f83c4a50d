//! Powers, factorials and digit sums whose numbers, or whose searches, would be too large to take as they are written.

use verbal_plan::general::{Arithmetic, Statement};

use super::{assert_agrees, assert_count, has_step};
use crate::parse;

fn factorial(last: i64, modulus: i64) -> i64 {
    (1..=last).fold(1 % modulus, |product, factor| product * factor % modulus)
}

fn power(base: i64, times: i64, modulus: i64) -> i64 {
    (0..times).fold(1 % modulus, |product, _| (product * base).rem_euclid(modulus))
}

fn digit_sum(number: i64) -> i64 {
    number.abs().to_string().bytes().map(|digit| i64::from(digit - b'0')).sum()
}

#[test]
fn a_factorial_under_a_remainder_is_never_computed_whole() {
    let is_short = |step: &Statement| matches!(step, Statement::Set { arithmetic: Arithmetic::FactorialRem, .. });
    assert!(has_step("ABC! % DEFG = HI", is_short));
    assert_agrees("AB! % CDE = B", |n| n % 1000 != 0 && factorial(n / 1000, n % 1000) == n / 1000 % 10);
    assert_agrees("(AB! * C) % -DE = -1", |n| {
        n % 100 > 1 && (factorial(n / 1000, n % 100) * (n / 100 % 10) + 1) % (n % 100) == 0
    });
    // Wilson's theorem, where the factorial stops just short of the divisor: 168 primes, and 1.
    assert_count("((ABC - 1)! + 1) % ABC = 0 [distinct = false, zeros = any]", 169);
    assert_count("(AB ^ 9)! % CD = 0 [distinct = false]", 8100);
    assert_count("(131070 - A)! % 131071 = 131070", 1);
}

#[test]
fn a_remainder_ends_in_the_digits_of_its_dividend() {
    assert_agrees("ABCDE ^ 5 % 100000 = ABCDE", |n| power(n, 5, 100_000) == n);
    assert_agrees("ABCDE ^ 17 % 100000 = 45677", |n| power(n, 17, 100_000) == 45_677);
    assert_agrees("(ABC - 500) ^ 11 % 600 + 3 = DE", |n| power(n / 100 - 500, 11, 600) + 3 == n % 100);
    assert_agrees("2 * (ABCD % -400) + E = -398", |n| -2 * (-n / 10).rem_euclid(400) + n % 10 == -398);
    assert_agrees("square(ABCDE % 2400)", |n| (n % 2400).isqrt().pow(2) == n % 2400);
}

#[test]
fn a_side_with_few_values_may_have_its_least_and_its_greatest() {
    let text = "(A + B + C + D + E) ^ 3 + 8874 = ABCDE";
    assert!(has_step(&format!("{text} [distinct = false]"), |step| matches!(step, Statement::Lookup { .. })));
    // 45³ + 8874 is 99999.
    assert_agrees(text, |n| digit_sum(n).pow(3) + 8874 == n);
    assert_agrees("(A + B + C + D + E) ^ 3 = ABCDE", |n| digit_sum(n).pow(3) == n);
    assert_agrees("(AB - CDE) * 3 * (AB - CDE) = ABCDE", |n| 3 * (n / 1000 - n % 1000).pow(2) == n);
    assert_agrees("digitsum(ABCDE * 7) ^ 3 = ABCDE", |n| digit_sum(7 * n).pow(3) == n);
    assert_agrees("(ABCDE % -31) ^ 3 + ABCDE = 27001", |n| n - (-n).rem_euclid(31).pow(3) == 27_001);
    assert_agrees("(A * B + C - D * E) ^ 2 * 7 = ABCDE", |n| {
        7 * (n / 10_000 * (n / 1000 % 10) + n / 100 % 10 - n / 10 % 10 * (n % 10)).pow(2) == n
    });
}

#[test]
fn a_cap_is_above_a_bound_at_any_power_of_two() {
    for bits in [1, 2, 3, 4, 7, 8, 15, 16, 31, 32, 57, 58, 59, 60, 61, 62, 63, 64, 121, 122, 123, 124, 125, 126] {
        for bound in [-1, 0, 1].map(|off| (1_i128 << bits) + off) {
            let above = |value: fn(u32) -> i128| (0..1000).filter(|&n| value(n) > bound).count();
            let rules = "[distinct = false, zeros = any]";
            assert_count(&format!("2 ^ ABC > {bound} {rules}"), above(|n| 2_i128.saturating_pow(n)));
            assert_count(&format!("ABC! > {bound} {rules}"), above(|n| (1..=n.into()).fold(1, i128::saturating_mul)));
        }
    }
}

#[test]
fn remembered_powers_are_told_apart() {
    // There are more pairs than the first tables have places, and each is met many times.
    let logarithm = |n: u32| f64::from(n % 100) * f64::from(n / 100).ln();
    let pairs = || (200..1000).filter(|n| n % 100 >= 70);
    let count = pairs().flat_map(|a| pairs().filter(move |&b| logarithm(a) > logarithm(b) + 1e-9)).count();
    assert_count("A ^ BC > D ^ EF; A > 1; D > 1; B > 6; E > 6 [distinct = false]", count);
    assert_count("AB! = AB ^ 2 * CD! or AB! = CD! * AB [distinct = false]", 89);
}

#[test]
fn a_bound_that_is_too_large_to_plan_for_still_has_an_answer() {
    let padding = [" + 0 * 2 ^ 130000".repeat(1039), " + 0 * 2 ^ 4000".repeat(618)].concat();
    let puzzle = parse(&format!("minimize A / B ^ 2400 + C / D ^ 2400; A != 0{padding} [digits = \"01789\"]"));
    let best: Vec<_> = puzzle.solutions().map(|solution| ['A', 'B', 'C', 'D'].map(|letter| solution[letter])).collect();
    assert_eq!(best, [[1, 9, 0, 7], [1, 9, 0, 8]]);
}

#[test]
fn they_take_few_steps() {
    for (text, count, steps) in [
        ("ABCDEFGHIJ ^ 2 % 10 ^ 10 = ABCDEFGHIJ", 2, 1000),
        ("(A + B + C + D + E + F + G + H) ^ 5 = ABCDEFGH", 3, 10_000),
        ("(ABCD + EFGH) ^ 2 = ABCDEFGH", 4, 100_000),
    ] {
        assert_eq!(parse(&format!("{text} [distinct = false]")).search().max_steps(steps).count(), Ok(count), "{text}");
    }
}
