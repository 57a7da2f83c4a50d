//! The general search's shortcuts lose no solution, even at their edges, and keep hard kinds of puzzle short.

mod large;

use std::collections::BTreeSet;

use proptest::prelude::*;
use verbal::Puzzle;
use verbal_figure::conditions::Conditions;
use verbal_oracle::random;
use verbal_plan::general::{Program, Statement};
use verbal_plan::{Effort, Plan};
use verbal_runtime::{figure_of, follow, load};

use crate::engines::digits;
use crate::parse;

fn following(puzzle: &Puzzle, program: Program) -> Puzzle {
    follow(figure_of(puzzle).clone(), load(Plan::General(program)))
}

/// The puzzle under a general plan with its variables in this order: one assignment at a time, and by blocks.
pub fn in_order(puzzle: &Puzzle, order: &[u16]) -> [Puzzle; 2] {
    let program = Program::in_order(&Conditions::of(figure_of(puzzle)), order).unwrap();
    // The interpreter takes to blocks when it expects a long search.
    [None, Some(f64::MAX)].map(|estimate| following(puzzle, Program { estimate, ..program.clone() }))
}

fn planned(puzzle: &Puzzle, effort: Effort) -> Program {
    Program::new(&Conditions::of(figure_of(puzzle)), effort).unwrap()
}

fn solutions(puzzle: &Puzzle) -> BTreeSet<Vec<u8>> {
    puzzle.solutions().map(|solution| digits(&solution)).collect()
}

#[track_caller]
fn assert_count(text: &str, count: usize) {
    let puzzle = parse(text);
    for effort in [Effort::OneShot, Effort::Compiled] {
        assert_eq!(following(&puzzle, planned(&puzzle, effort)).count(), count as u64, "{text}");
    }
}

/// Checks a puzzle in the letters of `ABCDE`, which may be any digits, against a test of that number.
#[track_caller]
fn assert_agrees(text: &str, holds: impl Fn(i64) -> bool) {
    assert_count(&format!("{text} [distinct = false, zeros = any]"), (0..100_000).filter(|&n| holds(n)).count());
}

fn has_step(text: &str, wanted: impl Fn(&Statement) -> bool) -> bool {
    planned(&parse(text), Effort::OneShot).levels.iter().flat_map(|level| &level.steps).any(wanted)
}

fn is_prime(number: i64) -> bool {
    number > 1 && (2..=number.isqrt()).all(|divisor| number % divisor != 0)
}

fn is_square(number: i64) -> bool {
    number >= 0 && number.isqrt().pow(2) == number
}

/// A number with each place hidden as `?`, shown, or given the letter of its digit, as the bits of `choices` say.
fn masked(number: u32, mut choices: u64) -> String {
    let mask = |digit: u8| {
        choices = choices.rotate_right(2);
        char::from([b'?', b'?', digit, digit - b'0' + b'A'][choices as usize & 3])
    };
    number.to_string().bytes().map(mask).collect()
}

/// Whether `number` fits `word`, given the digits that letters have so far.
fn fits(word: &str, mut number: u32, letters: &mut [Option<u32>; 10]) -> bool {
    number.ilog10() as usize + 1 == word.len()
        && word.bytes().rev().all(|place| {
            let digit = number % 10;
            number /= 10;
            match place {
                b'?' => true,
                b'0'..=b'9' => digit == u32::from(place - b'0'),
                _ => *letters[usize::from(place - b'A')].get_or_insert(digit) == digit,
            }
        })
}

/// Numbers of so many digits, most of which are 0 or 9, so that carries are at their extremes.
fn extreme(places: usize) -> impl Strategy<Value = u32> {
    let later = prop::collection::vec(prop_oneof![Just(0), Just(9), 0..10_u32], places - 1);
    (1..10_u32, later).prop_map(|(first, later)| later.iter().fold(first, |number, digit| number * 10 + digit))
}

proptest! {
    #![proptest_config(random::seeded(300))]

    #[test]
    fn any_order_agrees_with_the_oracle(
        case in prop_oneof![random::equations(), random::products(), random::systems(), random::conditions()],
        ranks: [u8; 16],
    ) {
        let puzzle = parse(&case.to_string());
        let mut order: Vec<u16> = (0..figure_of(&puzzle).domains.len() as u16).collect();
        order.sort_by_key(|&variable| ranks[usize::from(variable) % ranks.len()]);
        let [singly, by_blocks] = in_order(&puzzle, &order);
        prop_assert_eq!(solutions(&singly), case.solutions());
        prop_assert!(by_blocks.solutions().map(|it| digits(&it)).eq(singly.solutions().map(|it| digits(&it))));
    }
}

proptest! {
    #![proptest_config(random::seeded(24))]

    #[test]
    fn a_skeleton_keeps_every_solution(a in extreme(4), b in 1..10_u32, c in 1..10_u32, choices: [u64; 3]) {
        let rows = |a, b, c| [a * c, a * b, a * (10 * b + c)];
        let words: Vec<_> = rows(a, b, c).into_iter().zip(choices).map(|(row, choices)| masked(row, choices)).collect();
        let all = (1000..10_000).flat_map(|a| (0..81).map(move |digits| rows(a, digits / 9 + 1, digits % 9 + 1)));
        let count = all.filter(|rows| {
            let mut letters = [None; 10];
            words.iter().zip(rows).all(|(word, &row)| fits(word, row, &mut letters))
        });
        let text = format!("WXYZ * V = {}; WXYZ * U = {}; {} = WXYZ * UV", words[0], words[1], words[2]);
        assert_count(&format!("{text} [distinct = false, zeros = none]"), count.count());
    }

    #[test]
    fn columns_keep_every_solution(a in extreme(9), b in extreme(9), subtracts: bool) {
        let spell = |number: u32| masked(number, u64::MAX);
        let [a, b, sum] = [a, b, a + b].map(spell);
        let text = if subtracts { format!("{sum} - {a} = {b}") } else { format!("{a} + {b} = {sum}") };
        let puzzle = parse(&format!("{text} [distinct = false]"));
        let plain = solutions(&in_order(&puzzle, &(0..figure_of(&puzzle).domains.len() as u16).collect::<Vec<_>>())[0]);
        prop_assert!(!plain.is_empty());
        prop_assert_eq!(solutions(&following(&puzzle, planned(&puzzle, Effort::OneShot))), plain);
    }
}

#[test]
fn a_column_may_carry_nothing_or_its_most() {
    // In the planted solution, A to P are 0 to 15.
    let [a, b] = [0x31e2_9c4b_50d7_u64, 0x4a65_8f17_23a9];
    let spell = |number: u64| -> String {
        (0..12).rev().map(|place| char::from(b'A' + (number >> (4 * place) & 15) as u8)).collect()
    };
    let text = format!("{} + {} = {} [base = 16]", spell(a), spell(b), spell(a + b));
    assert!(has_step(&text, |step| matches!(step, Statement::NearMultiple { .. })));
    let puzzle = parse(&text);
    let found = following(&puzzle, planned(&puzzle, Effort::OneShot));
    assert!(found.solutions().any(|solution| solution.value(&spell(a)) == Some(a.into())));
    assert_eq!(solutions(&found), solutions(&puzzle));
}

#[test]
fn remainders_from_nothing_to_nearly_the_divisor() {
    assert_agrees("ABCDE % 9973 = 0", |n| n % 9973 == 0);
    assert_agrees("ABCDE % 9973 = 9972", |n| n % 9973 == 9972);
    assert_agrees("ABCDE % 9973 = 9973", |_| false);
    assert_agrees("ABCDE % 1200 = 1199", |n| n % 1200 == 1199);
    assert_agrees("ABC % DE = E + 9", |n| n % 100 != 0 && n / 100 % (n % 100) == n % 10 + 9);
    assert_agrees("(AB - CD) % 37 = E - 3", |n| (n / 1000 - n / 10 % 100).rem_euclid(37) == n % 10 - 3);
    assert_agrees("(ABC * DE) % 1000 = ABC", |n| n / 100 * (n % 100) % 1000 == n / 100);
}

#[test]
fn a_quotient_whose_divisor_may_be_zero() {
    assert_agrees("ABC // DE = 999", |n| n == 99_901);
    assert_agrees("ABC // DE = 0", |n| n / 100 < n % 100);
    assert_agrees("ABC // DE > 9 or DE = 0", |n| n % 100 == 0 || n / 100 / (n % 100) > 9);
}

#[test]
fn a_power_under_a_remainder_is_never_computed_whole() {
    let found = solutions(&parse("3 ^ ABCDE % 100000 = ABCDE [distinct = false]"));
    assert_eq!(found, [vec![9, 5, 3, 8, 7]].into());
    let power =
        |base: i64, times: i64, modulus: i64| (0..times).fold(1 % modulus, |n, _| (n * base).rem_euclid(modulus));
    assert_agrees("(A - 4) ^ BC % DE = 1", |n| n % 100 != 0 && power(n / 10_000 - 4, n / 100 % 100, n % 100) == 1);
    assert_agrees("AB ^ CD % -7 = -E", |n| (7 - power(n / 1000, n / 10 % 100, 7)) % 7 == n % 10);
    assert_agrees("(ABCD ^ 8 * 2 ^ 70 + E) % 11 = 0", |n| (power(n / 10, 8, 11) + n % 10) % 11 == 0);
    // Fermat's little theorem, for primes at the edge of each width.
    for prime in ["4294967291", "4294967311", "(2 ^ 61 - 1)", "(2 ^ 89 - 1)", "(2 ^ 127 - 1)"] {
        assert_count(&format!("AB ^ ({prime} - 1) % {prime} = 1"), 81);
    }
}

#[test]
fn a_capped_power_keeps_its_sign_and_its_lead() {
    let check = |text: &str, holds: &dyn Fn([i128; 4]) -> bool| {
        let count = (0..10_000).filter(|n| holds([1000, 100, 10, 1].map(|unit| n / unit % 10))).count();
        assert_count(&format!("{text} [distinct = false, zeros = any]"), count);
    };
    let power = |base: i128, times: i128| base.saturating_pow(times as u32);
    let factorial = |number: i128| (1..=number.min(30)).product::<i128>();
    check("A ^ (B ^ C) > D", &|[a, b, c, d]| power(a, power(b, c)) > d);
    check("A ^ (B ^ C) = 64 * D", &|[a, b, c, d]| power(a, power(b, c)) == 64 * d);
    check("(A - 5) ^ (B ^ C) < D", &|[a, b, c, d]| power(a - 5, power(b, c)) < d);
    check("(A!)! > BCD", &|[a, b, c, d]| factorial(factorial(a)) > 100 * b + 10 * c + d);
    check("A ^ B - C ^ D > 0", &|[a, b, c, d]| power(a, b) > power(c, d));
    check("A ^ B - C ^ D < 3", &|[a, b, c, d]| power(a, b) - power(c, d) < 3);
    check("A ^ B + (C - 5) ^ D = 0", &|[a, b, c, d]| power(a, b) + power(c - 5, d) == 0);
    check("2 ^ ((-A) ^ (B % 3)) > CD", &|[a, b, c, d]| {
        if b % 3 == 1 { c + d == 0 } else { power(2, power(a, b % 3)) > 10 * c + d }
    });
    check("AB % 7 = A ^ (C ^ D)", &|[a, b, c, d]| (10 * a + b) % 7 == power(a, power(c, d)));
    check("2 ^ (A * B) > digitsum(CD * 10 ^ 30 + (10 ^ 30 - 1))", &|[a, b, c, d]| power(2, a * b) > c + d + 270);
    for bound in 0..70 {
        assert_count(&format!("(A!)! > {bound}"), (0..10).filter(|&a| factorial(factorial(a)) > bound).count());
    }
    check("prime((A + B) ^ C + D)", &|[a, b, c, d]| is_prime((power(a + b, c) + d) as i64));
    assert_agrees("square(A ^ B * CDE)", |n| is_square((n / 10_000).pow((n / 1000 % 10) as u32) * (n % 1000)));
}

#[test]
fn a_condition_is_checked_even_when_its_parts_are_too_dear_to_follow() {
    // Each term comes to `ABCD × at + at²`, so only `ABCD = 0` leaves the sum of the squares.
    let term = |at| format!("(ABCD + '{at}') * (EFGH + '{at}') - (ABCD + '{at}') * EFGH");
    let terms = (1..=3000).map(term).collect::<Vec<_>>().join(" + ");
    let squares = 3000 * 3001_i64 * 6001 / 6;
    assert_eq!(parse(&format!("{terms} = '{squares}' [base = 2, distinct = false, zeros = any]")).count(), 16);
}

#[test]
fn a_table_holds_its_least_and_greatest_sums() {
    let powers = "A ^ 5 + B ^ 5 + C ^ 5 + D ^ 5 + E ^ 5";
    let sum = |n: i64| (0..5).map(|place| (n / 10_i64.pow(place) % 10).pow(5)).sum::<i64>();
    assert!(has_step(&format!("{powers} = ABCDE [distinct = false]"), |step| matches!(step, Statement::Lookup { .. })));
    assert_agrees(&format!("{powers} = ABCDE"), |n| sum(n) == n);
    for total in [0, 1, 59_049, 5 * 59_049] {
        assert_agrees(&format!("{powers} = {total}"), |n| sum(n) == total);
    }
    let pairs = "(AB + 1) ^ 3 + (CD + 2) ^ 3 = E ^ 6 + 1728; AB ^ 2 + CD ^ 2 != 5";
    assert_agrees(pairs, |n| (n / 1000 + 1).pow(3) + (n / 10 % 100 + 2).pow(3) == (n % 10).pow(6) + 1728);
    assert_count("AB ^ 3 + CD ^ 3 + EF ^ 3 = GH ^ 3; AB < CD < EF; GH = 99 [distinct = false]", 1);
    assert_count(&format!("{powers} = ABCDE; 2 ^ 3 = 9 [distinct = false]"), 0);
    assert_count("A! + B! + C! + D! + E! = ABCDE [distinct = false]", 1);
}

#[test]
fn factors_at_both_ends_of_their_range() {
    for product in [1000 * 1000, 9999 * 9999, 1000 * 9999, 9973 * 9967, 9973 * 9973, 21_621_600, 99_999_989] {
        let count = (1000..10_000).filter(|a| product % a == 0 && (1000..10_000).contains(&(product / a))).count();
        assert_count(&format!("???? * ???? = {product}"), count);
    }
    let pairs = (-9000..9000_i64)
        .filter(|&a| a != 0 && 720_720 % a == 0)
        .filter(|a| [a, &(720_720 / a)].iter().all(|&factor| (1000..10_000).contains(&(factor + 5000))));
    assert_count("(???? - 5000) * (???? - 5000) = 720720", pairs.count());
    // The first factor is too wide for a table.
    assert_count("???????????????????? * ?????? = 2 ^ 83", 3);
}

#[test]
fn primes_and_powers_at_the_ends_of_their_ranges() {
    assert_agrees("prime(ABCDE)", is_prime);
    assert_agrees("prime(ABC - DE)", |n| is_prime(n / 100 - n % 100));
    assert_agrees("prime(ABCDE + 2)", |n| is_prime(n + 2));
    assert_agrees("prime(ABCDE + 5)", |n| is_prime(n + 5));
    assert_agrees("square(ABCDE)", is_square);
    assert_agrees("square(ABCDE + 490)", |n| is_square(n + 490));
    assert_agrees("square(ABC - DE)", |n| is_square(n / 100 - n % 100));
    assert_agrees("cube(ABCDE - 27000)", |n| (-30..42_i64).any(|root| root.pow(3) == n - 27_000));
    assert_agrees("cube(ABCDE + 3824)", |n| (15..=47_i64).any(|root| root.pow(3) == n + 3824));
    assert_count("prime(2 ^ ABC - 1); ABC < 610 [distinct = false, zeros = any]", 14);
}

#[test]
fn hard_kinds_take_few_steps() {
    for (text, count, steps) in [
        ("ABCDEFGHIJ % 9699690 = 0", 0, 50_000),
        ("???????? * ???????? = 9999996000000319", 2, 1000),
        (
            "A ^ 9 + B ^ 9 + C ^ 9 + D ^ 9 + E ^ 9 + F ^ 9 + G ^ 9 + H ^ 9 + I ^ 9 = ABCDEFGHI [distinct = false]",
            4,
            200_000,
        ),
        ("square(ABCDEFGHIJ)", 87, 500_000),
    ] {
        assert_eq!(parse(text).search().max_steps(steps).count(), Ok(count), "{text}");
    }
}
