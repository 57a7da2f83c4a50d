//! Long multiplication, long division and roots against the school method, tried on every number.

use proptest::prelude::*;
use verbal_oracle::random;
use verbal_runtime::figure_of;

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

/// The root, the radicand, and each step's product and rest, with the shift of each step's digit.
/// A digit of 0 has a step only if `writes_zeros`.
fn root(radicand: u32, degree: u32, writes_zeros: bool) -> (Vec<u32>, Vec<u32>) {
    let group = 10_u32.pow(degree);
    let mut rows = vec![0, radicand];
    let mut shifts = Vec::new();
    let mut root = 0_u32;
    let mut rest = 0;
    for shift in (0..=radicand.ilog(group)).rev() {
        rest = rest * group + radicand / group.pow(shift) % group;
        let product = |digit: u32| (10 * root + digit).pow(degree) - (10 * root).pow(degree);
        let digit = (0..10).rfind(|&digit| product(digit) <= rest).unwrap();
        if digit > 0 || writes_zeros {
            rows.extend((!shifts.is_empty()).then_some(rest).into_iter().chain([product(digit)]));
            shifts.push(shift);
        }
        (rest, root) = (rest - product(digit), 10 * root + digit);
    }
    rows[0] = root;
    rows.push(rest);
    (rows, shifts)
}

/// Checks a skeleton of the worked root of `radicand`, in each form, against all the numbers of its length.
fn check_root(radicand: u32, degree: u32, writes_zeros: bool, hidden: u64) {
    let (rows, shifts) = root(radicand, degree, writes_zeros);
    let rows = skeleton(&rows, hidden);
    let has_every_step = shifts.len() == rows[0].chars().count();
    let least = 10_u32.pow(radicand.ilog10());
    let candidates = (least..10 * least).map(|candidate| root(candidate, degree, has_every_step));
    let expected = candidates.filter(|(candidate, own)| *own == shifts && fits(candidate, &rows)).count();

    let sign = if degree == 2 { '√' } else { '∛' };
    let ends = shifts.iter().flat_map(|&shift| [shift; 2]).skip(1).chain([0]);
    let working = rows[2..].iter().zip(ends).map(|(row, end)| format!("{row:>0$}\n", 8 - (degree * end) as usize));
    let head = format!("{:>8}\n{:>8}\n", rows[0], format!("{sign}{}", rows[1]));
    let mut texts = vec![head + &working.collect::<String>()];
    if has_every_step {
        let steps: Vec<_> = rows[2..].chunks(2).map(|step| format!("-{}={}", step[0], step[1])).collect();
        texts.push(format!("{sign}{}={}{}", rows[1], rows[0], steps.concat()));
    }
    for text in texts {
        let puzzle = parse(&text);
        assert_eq!(solutions_under_all_plans(&puzzle).len(), expected, "{text}");
        assert_eq!(figure_of(&parse(&puzzle.to_string())), figure_of(&puzzle), "{text}");
    }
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
    fn roots(radicand in 1..100_000_u32, shorter in 0..4_u32, degree in 2..4_u32, zeros: bool, hidden in mostly_ones()) {
        check_root((radicand / 10_u32.pow(shorter)).max(1), degree, zeros, hidden);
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
fn roots_with_zeros_and_with_the_largest_remainder() {
    for (radicand, degree) in [(10_201, 2), (10_403, 2), (14_420, 2), (10_000, 2), (9_999, 2), (8_100, 3), (9_260, 3)] {
        for writes_zeros in [false, true] {
            check_root(radicand, degree, writes_zeros, u64::MAX);
            check_root(radicand, degree, writes_zeros, 0);
        }
    }
    assert_eq!(parse("√1'21=10-1=21-0=21").count(), 0);
}

#[test]
fn the_letters_brought_down_show_where_a_zero_is() {
    assert_eq!(parse("A'BC'BA gives root ABA; - A = CBA; - CBA = B").solve().unwrap()['C'], 2);
    assert_eq!(
        parse("ABCD / E = FGH; - AB = CD; - CD = G").count(),
        parse("ABCD / E = F0H; - AB = CD; - CD = 0; G = 0").count()
    );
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
fn other_schools_set_out_the_same_multiplication() {
    for rows in ["36\n 48", " 48\n360"] {
        assert_eq!(parse(&format!(" 12\n×34\n---\n{rows}\n---\n408")).count(), 1, "{rows}");
    }
    assert_eq!(parse(" 12\n×34\n---\n48\n 36\n---\n408").count(), 0);
}

#[test]
fn a_root_is_drawn_over_its_groups() {
    let solution = parse("1A'AB gives root 35; - 9 = 3AB; - 325 = 0").solve().unwrap();
    assert_eq!(solution.drawing().to_string(), "  3 5\n ----\n√1225\n  9\n --\n  325\n  325\n  ---\n    0");
}

#[test]
fn a_grid_is_six_equations() {
    let grid = parse("AB * C = CD\n -   +    :\n E : B =  F\n = = =\n F + G =  H");
    let line = parse("AB * C = CD; E / B = F; F + G = H; AB - E = F; C + B = G; CD / F = H");
    assert_eq!((solutions_under_all_plans(&grid), grid.count()), (solutions_under_all_plans(&line), 1));
    assert_eq!(grid.to_string(), "AB × C = CD\n -   +    ÷\n E ÷ B =  F\n-----------\n F + G =  H");
}

#[test]
fn wide_letters_line_up() {
    assert_eq!(parse("三羊 + 1 = 羊三").drawing().to_string(), "  三羊\n＋  １\n------\n  羊三");
    assert_eq!(parse("三羊 + 9 = 羊三").solve().unwrap().drawing().to_string().lines().nth(1), Some("+ 9"));
}

#[test]
fn a_division_with_one_unknown_digit_reads_back() {
    let puzzle = parse("   A\n  --\nB)CD\n  C□\n  --");
    assert_eq!(parse(&puzzle.to_string()).count(), 40);
}
