//! Random puzzles that are small enough to solve naively. Most have a solution planted, since few would by chance.

mod conditions;

use num_rational::BigRational;
use num_traits::Signed;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::strategy::ValueTree;
use proptest::test_runner::{RngSeed, TestRunner};

pub use self::conditions::{conditions, objectives, questions};
use crate::{Case, Chain, Expression, Rules};

const LETTERS: [char; 7] = ['A', 'B', 'C', 'D', 'E', 'F', 'G'];
/// The most assignments that a puzzle may have.
const MAX_ASSIGNMENTS: usize = 6000;

/// Settings for a repeatable property test. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` override them.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1924), failure_persistence: None, ..ProptestConfig::default() }
}

/// The same `count` cases every time.
///
/// # Panics
///
/// If the strategy rejects too many.
pub fn sample(strategy: &impl Strategy<Value = Case>, count: usize) -> Vec<Case> {
    let mut runner = TestRunner::deterministic();
    (0..count).map(|_| strategy.new_tree(&mut runner).expect("a case").current()).collect()
}

/// Short words that are added and subtracted.
pub fn sums() -> impl Strategy<Value = Case> {
    planted(|rules| joined(word(rules, 1..=5), 1..=6, &["+", "+", "-"]))
}

/// Sums whose values lie close to the edge of one of the integer widths.
pub fn wide_sums() -> impl Strategy<Value = Case> {
    select(&[24, 30, 31, 32, 50, 57, 63, 64, 124, 128, 200]).prop_flat_map(|bits| {
        planted(move |rules| {
            let places = places(rules, bits);
            joined(word(rules, places - 1..=places + 1), 1..=3, &["+", "+", "-"])
        })
    })
}

/// Short words that are multiplied.
pub fn products() -> impl Strategy<Value = Case> {
    planted(|rules| joined(word(rules, 1..=3), 2..=4, &["*"]))
}

/// Products whose factors lie close to the edge of one of the integer widths.
pub fn wide_products() -> impl Strategy<Value = Case> {
    select(&[12, 15, 16, 31, 32, 62]).prop_flat_map(|bits| {
        planted(move |rules| joined(word(rules, places(rules, bits) - 1..=places(rules, bits) + 1), 2..=2, &["*"]))
    })
}

/// One equation, with any operators.
pub fn equations() -> impl Strategy<Value = Case> {
    planted(|rules| expression(word(rules, 1..=3).boxed()))
}

/// The whole grammar: chains of comparisons, several conditions, unknown digits and every rule.
pub fn systems() -> impl Strategy<Value = Case> {
    let with_chains = |rules: Rules| {
        let place = prop_oneof![12 => place(&rules, 3), 1 => Just('?')];
        let side = expression(prop::collection::vec(place, 1..=2).prop_map(spelled).boxed());
        let link = (select(&["=", "=", "!=", "<", "<=", ">", ">="][..]), side.clone());
        let chain = (side, prop::collection::vec(link, 1..=2)).prop_map(|(first, links)| Chain { first, links });
        prop::collection::vec(chain, 1..=2).prop_map(move |chains| Case::new(chains, rules.clone()))
    };
    rules(2..=10_u8).prop_flat_map(with_chains).prop_filter("too many assignments", is_small)
}

/// A mix of all the kinds above, which have only comparisons.
pub fn any_kind() -> impl Strategy<Value = Case> {
    prop_oneof![sums(), wide_sums(), products(), wide_products(), equations(), systems()]
}

fn is_small(case: &Case) -> bool {
    let digits = choices(&case.rules);
    let letters = case.letters().len();
    (letters <= digits || !case.rules.distinct)
        && digits.saturating_pow((letters + case.unknowns()) as u32) <= MAX_ASSIGNMENTS
}

fn choices(rules: &Rules) -> usize {
    usize::from(rules.digits.1 - rules.digits.0) + 1
}

fn places(rules: &Rules, bits: u32) -> usize {
    (f64::from(bits) / f64::from(rules.base).log2()).round() as usize
}

fn rules(bases: impl Strategy<Value = u8>) -> impl Strategy<Value = Rules> {
    let zeros = select(&["single", "single", "none", "any"][..]);
    let rarely = || prop::bool::weighted(0.15);
    (bases, zeros, rarely(), rarely(), rarely(), any::<[Index; 2]>()).prop_map(
        |(base, zeros, repeats, exclusive, is_narrowed, ends)| {
            let [a, b] = ends.map(|end| end.index(base.min(10).into()) as u8);
            let digits = if is_narrowed { (a.min(b), a.max(b)) } else { (0, base - 1) };
            Rules { zeros, distinct: !repeats, exclusive, digits, ..Rules::in_base(base) }
        },
    )
}

/// As many letters as leave few enough assignments.
fn letters(rules: &Rules) -> &'static [char] {
    let choices = choices(rules);
    let ways = |count| (0..count).map(|taken| choices - if rules.distinct { taken } else { 0 }).product::<usize>();
    &LETTERS[..(1..=choices.min(LETTERS.len())).take_while(|&count| ways(count) <= MAX_ASSIGNMENTS).count()]
}

fn place(rules: &Rules, most_letters: usize) -> BoxedStrategy<char> {
    let letters = letters(rules);
    let digit = (0..rules.base.min(10)).prop_map(|digit| char::from(b'0' + digit));
    prop_oneof![10 => select(&letters[..letters.len().min(most_letters)]), 1 => digit].boxed()
}

fn spelled(places: Vec<char>) -> Expression {
    Expression::Word(places.into_iter().collect())
}

fn word(rules: &Rules, places: std::ops::RangeInclusive<usize>) -> BoxedStrategy<Expression> {
    prop::collection::vec(place(rules, LETTERS.len()), places).prop_map(spelled).boxed()
}

fn joined(
    word: BoxedStrategy<Expression>,
    words: std::ops::RangeInclusive<usize>,
    operators: &'static [&'static str],
) -> BoxedStrategy<Expression> {
    let later = prop::collection::vec((select(operators), word.clone()), words.start() - 1..*words.end());
    let join = |(first, later): (Expression, Vec<_>)| {
        later.into_iter().fold(first, |left, (operator, right)| left.apply(operator, right))
    };
    (word, later).prop_map(join).boxed()
}

fn expression(word: BoxedStrategy<Expression>) -> BoxedStrategy<Expression> {
    let small = || select(&["A", "A", "1", "10"][..]).prop_map(|word| Expression::Word(word.into()));
    let exponent = prop_oneof![
        3 => small(),
        1 => small().prop_map(|word| Expression::Negated(Box::new(word))),
        1 => (small(), select(&["+", "-", "%"][..]), small()).prop_map(|(a, operator, b)| a.apply(operator, b)),
    ]
    .boxed();
    let leaf = prop_oneof![10 => word, 1 => (0..200_u32).prop_map(|number| Expression::Quoted(number.to_string()))];
    let branch = move |inner: BoxedStrategy<Expression>| {
        let operator = select(&["+", "-", "*", "*", "/", "//", "%"][..]);
        prop_oneof![
            7 => (inner.clone(), operator, inner.clone()).prop_map(|(a, operator, b)| a.apply(operator, b)),
            1 => (inner.clone(), exponent.clone()).prop_map(|(base, exponent)| base.apply("^", exponent)),
            1 => inner.prop_map(|inner| Expression::Negated(Box::new(inner))),
        ]
    };
    leaf.prop_recursive(2, 5, 2, branch).boxed()
}

/// An equation whose right side spells what the left comes to under one random assignment.
fn planted(left: impl Fn(&Rules) -> BoxedStrategy<Expression>) -> impl Strategy<Value = Case> {
    let bases = prop_oneof![4 => 2..=7_u8, 2 => Just(10), 1 => 8..=36_u8, 1 => select(&[16, 31, 32, 33][..])];
    rules(bases).prop_flat_map(move |rules| {
        let digits = Just((rules.digits.0..=rules.digits.1).collect::<Vec<u8>>()).prop_shuffle();
        (left(&rules), digits).prop_map(move |(left, digits)| {
            let letters = letters(&rules);
            let value = left.value(letters, &digits, rules.base);
            let right = spell(&value.unwrap_or_default(), letters, &digits, rules.base);
            Case::equation(left, right, rules.clone())
        })
    })
}

fn spell(value: &BigRational, letters: &[char], digits: &[u8], base: u8) -> Expression {
    if value.is_negative() {
        return Expression::Negated(Box::new(spell(&-value, letters, digits, base)));
    }
    if !value.is_integer() {
        let [above, below] =
            [value.numer(), value.denom()].map(|part| spell(&part.clone().into(), letters, digits, base));
        return above.apply("/", below);
    }
    let place = |digit: u8| {
        let letter = letters.iter().zip(digits).find(|&(_, &known)| known == digit).map(|(&letter, _)| letter);
        letter.or(char::from_digit(digit.into(), 10))
    };
    let word: Option<String> = value.numer().to_radix_be(base.into()).1.into_iter().map(place).collect();
    word.map_or_else(|| Expression::Quoted(value.to_string()), Expression::Word)
}
