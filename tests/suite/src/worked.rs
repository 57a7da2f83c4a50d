//! Long multiplication and division against the school method, tried on every pair of numbers.

use proptest::prelude::*;
use verbal_oracle::random;

use crate::engines::solutions_under_all_plans;
use crate::parse;

/// The rows from the top, or none where the multiplier has a 0.
fn multiplication(a: u32, b: u32) -> Vec<u32> {
    if b.is_multiple_of(10) { vec![] } else { vec![a, b, a * (b % 10), a * (b / 10), a * b] }
}

/// The rows from the top, or none where the quotient has a 0.
fn division(dividend: u32, divisor: u32) -> Vec<u32> {
    let quotient = dividend / divisor;
    if !(10..100).contains(&quotient) || quotient.is_multiple_of(10) {
        return vec![];
    }
    let (first, second) = (divisor * (quotient / 10), divisor * (quotient % 10));
    let rest = (dividend / 10 - first) * 10 + dividend % 10;
    vec![quotient, divisor, dividend, first, rest, second, rest - second]
}

/// The rows, with a digit hidden for each bit of `hidden`.
fn skeleton(rows: &[u32], mut hidden: u64) -> Vec<String> {
    let mut hide = |digit: char| {
        hidden = hidden.rotate_right(1);
        if hidden & 1 == 1 { '□' } else { digit }
    };
    rows.iter().map(|row| row.to_string().chars().map(&mut hide).collect()).collect()
}

fn fits(rows: &[u32], skeleton: &[String]) -> bool {
    let row_fits = |(row, pattern): (&u32, &String)| {
        let row = row.to_string();
        row.len() == pattern.chars().count() && row.chars().zip(pattern.chars()).all(|(a, b)| b == '□' || a == b)
    };
    rows.len() == skeleton.len() && rows.iter().zip(skeleton).all(row_fits)
}

fn mostly_ones() -> impl Strategy<Value = u64> {
    any::<(u64, u64)>().prop_map(|(a, b)| a | b)
}

proptest! {
    #![proptest_config(random::seeded(24))]

    #[test]
    fn long_multiplication(a in 100..1000_u32, tens in 1..10_u32, units in 1..10_u32, hidden in mostly_ones()) {
        let rows = skeleton(&multiplication(a, 10 * tens + units), hidden);
        let pairs = (100..1000).flat_map(|a| (10..100).map(move |b| multiplication(a, b)));
        let expected = pairs.filter(|candidate| fits(candidate, &rows)).count();
        let [a, b, first, second, total] = &rows[..] else { unreachable!() };
        let in_columns = format!("{a:>6}\n×{b:>5}\n------\n{first:>6}\n{second:>5}\n------\n{total:>6}");
        for text in [in_columns, format!("{a} * {b} = {first}; + {second} = {total}")] {
            prop_assert_eq!(solutions_under_all_plans(&parse(&text)).len(), expected, "{}", text);
        }
    }

    #[test]
    fn long_division(divisor in 10..100_u32, dividend in 100..1000_u32, hidden in mostly_ones()) {
        prop_assume!(!division(dividend, divisor).is_empty());
        let rows = skeleton(&division(dividend, divisor), hidden);
        let pairs = (100..1000).flat_map(|a| (10..100).map(move |b| division(a, b)));
        let expected = pairs.filter(|candidate| fits(candidate, &rows)).count();
        let [quotient, divisor, dividend, first, rest, second, left] = &rows[..] else { unreachable!() };
        let in_columns =
            format!("{quotient:>6}\n  ----\n{divisor}){dividend}\n{first:>5}\n  ---\n{rest:>6}\n{second:>6}\n  ----\n{left:>6}");
        for text in [in_columns, format!("{dividend} / {divisor} = {quotient}; - {first} = {rest}; - {second} = {left}")] {
            prop_assert_eq!(solutions_under_all_plans(&parse(&text)).len(), expected, "{}", text);
        }
    }
}

#[test]
fn a_solution_keeps_the_layout() {
    let solution = parse("  MU\n× MU\n----\n  NU\n MU\n----\n TAU").solve().unwrap();
    assert_eq!(solution.to_string(), "  16\n× 16\n----\n  96\n 16\n----\n 256");
}

#[test]
fn a_long_multiplication_may_follow_another_step() {
    assert_eq!(parse("  1\n+11\n---\n 12\n×34\n---\n 48\n36\n---\n408").count(), 1);
}

#[test]
fn another_school_method_is_refused_and_not_misread() {
    for (rows, cause) in [("36\n 48", "units"), (" 48\n360", "padding")] {
        let error = format!(" 12\n×34\n---\n{rows}\n---\n408").parse::<verbal::Puzzle>().unwrap_err();
        assert!(error.message().contains(cause), "{error}");
    }
}

#[test]
fn a_division_with_one_unknown_digit_reads_back() {
    let puzzle = parse("   A\n  --\nB)CD\n  C□\n  --");
    assert_eq!(parse(&puzzle.to_string()).count(), 40);
}
