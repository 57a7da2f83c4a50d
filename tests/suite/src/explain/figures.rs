//! Worked sums and grids, made by the school method from random numbers.

use std::fmt::Write;

use proptest::prelude::*;
use verbal::explain::Rule;
use verbal_oracle::random;

use super::{all_steps, check, solutions};
use crate::parse;

pub fn lettered(number: u32) -> String {
    number.to_string().bytes().map(|digit| char::from(b"KBXDMFGHTJ"[usize::from(digit - b'0')])).collect()
}

#[track_caller]
fn check_fully(text: &str) {
    let puzzle = parse(text);
    let solutions = solutions(&puzzle);
    assert!(!solutions.is_empty(), "{text}");
    assert!(check(&puzzle, &solutions).is_complete() || solutions.len() > 24, "{text}");
}

/// Turns about half the letters into unknown digits and most others into their digits, as `boxes` has it.
fn skeleton(text: &str, boxes: u64) -> String {
    let mut letters = 0;
    let mut hide = |sign: char| {
        let Some(digit) = "KBXDMFGHTJ".find(sign) else { return sign };
        letters += 1;
        match boxes.rotate_right(3 * letters) & 7 {
            0..=2 => char::from(b'0' + digit as u8),
            3 => sign,
            _ => '?',
        }
    };
    text.chars().map(&mut hide).collect()
}

fn without_zeros(numbers: std::ops::Range<u32>) -> impl Strategy<Value = u32> {
    numbers.prop_filter("a digit is 0", |number| !number.to_string().contains('0'))
}

/// The rows that take `taken(digits so far)` from `top`, with `group` digits brought down for each digit of `answer`.
fn subtractions(top: u32, answer: u32, group: u32, taken: impl Fn(u32) -> u32) -> String {
    (0..=answer.ilog10()).rev().fold(String::new(), |mut rows, shift| {
        let so_far = answer / 10_u32.pow(shift);
        let rest = (top - taken(so_far) * 10_u32.pow(shift * group)) / 10_u32.pow(shift.saturating_sub(1) * group);
        write!(rows, "; - {} = {}", lettered(taken(so_far) - taken(so_far / 10 * 10)), lettered(rest)).unwrap();
        rows
    })
}

proptest! {
    #![proptest_config(random::seeded(25))]

    #[test]
    fn long_multiplications(factor in 100..10_000_u32, multiplier in without_zeros(11..100)) {
        let [a, b, units, tens, total] =
            [factor, multiplier, factor * (multiplier % 10), factor * (multiplier / 10), factor * multiplier].map(lettered);
        check_fully(&format!("{a} * {b} = {units}; + {tens} = {total}"));
    }

    #[test]
    fn long_divisions(divisor in 12..1000_u32, quotient in without_zeros(111..1000), remainder in 0..12_u32) {
        let dividend = divisor * quotient + remainder;
        let rows = subtractions(dividend, quotient, 1, |so_far| so_far * divisor);
        check_fully(&format!("{} / {} = {}{rows}", lettered(dividend), lettered(divisor), lettered(quotient)));
    }

    #[test]
    fn skeleton_multiplications(factor in 10..1000_u32, multiplier in without_zeros(11..100), boxes: u64) {
        let [a, b, units, tens, total] =
            [factor, multiplier, factor * (multiplier % 10), factor * (multiplier / 10), factor * multiplier].map(lettered);
        check_fully(&skeleton(&format!("{a} * {b} = {units}; + {tens} = {total}"), boxes));
    }

    #[test]
    fn skeleton_divisions(divisor in 12..1000_u32, quotient in without_zeros(11..1000), boxes: u64) {
        let rows = subtractions(divisor * quotient, quotient, 1, |so_far| so_far * divisor);
        let [dividend, divisor, quotient] = [divisor * quotient, divisor, quotient].map(lettered);
        check_fully(&skeleton(&format!("{dividend} / {divisor} = {quotient}{rows}"), boxes));
    }

    #[test]
    fn square_roots(root in without_zeros(111..1000), remainder in 0..200_u32) {
        let radicand = root * root + remainder;
        let rows = subtractions(radicand, root, 2, |so_far| so_far * so_far);
        check_fully(&format!("{} gives root {}{rows}", lettered(radicand), lettered(root)));
    }

    #[test]
    fn grids([a, b, c, d] in prop::array::uniform4(2..40_u32)) {
        let row = |x, y| format!("{} * {} = {}", lettered(x), lettered(y), lettered(x * y));
        check_fully(&format!("{}\n*    *    *\n{}\n-----------\n{}", row(a, b), row(c, d), row(a * c, b * d)));
    }
}

#[test]
fn a_skeleton_division_argues_from_its_missing_rows() {
    let file = include_str!("../../../../puzzles/worked.txt").lines().collect::<Vec<_>>().join("\n");
    let puzzle = parse(file.split("\n\n").find(|entry| entry.contains("lonely eight")).unwrap());
    let explanation = check(&puzzle, &solutions(&puzzle));
    assert!(explanation.is_complete());
    assert!(all_steps(explanation.steps()).iter().any(|step| step.rule() == Rule::RowShape));
    let text = explanation.to_string();
    assert!(text.contains("the divisor is at most 124") && !text.contains("?1"), "{text}");
}

#[test]
fn side_conditions_are_used() {
    for text in
        ["AB + BA = CDC; prime(AB); A < B", "A! + B! + C! = ABC", "AB * C = DE; DE + FG = HI [digits = \"1-9\"]"]
    {
        check_fully(text);
    }
}
