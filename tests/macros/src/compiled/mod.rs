//! The macro, on the puzzle folder and on random puzzles. `build.rs` writes the calls.

mod cases;

use verbal::{Compiled, Strategy, verbal};

use crate::engines::{solutions_on_all_lanes, solutions_under_all_plans};
use crate::parse;

/// A text, with a call for each of several searches. The first has it as typed, and the second works by columns.
type Calls = (&'static str, &'static [Compiled]);

// Some puzzles are doubtful on purpose.
#[allow(deprecated)]
static FOLDER: &[Calls] = include!(concat!(env!("OUT_DIR"), "/folder.rs"));
#[allow(deprecated)]
static RANDOM: &[Calls] = include!(concat!(env!("OUT_DIR"), "/random.rs"));

/// The school method is hopeless on a few puzzles of the folder, which take it more steps than this.
const PATIENCE: u64 = 3_000_000;

fn quick(calls: &[Compiled]) -> impl Iterator<Item = &Compiled> {
    let is_quick = |at: usize| at != 1 || calls[at].search().max_steps(PATIENCE).count().is_ok();
    (0..calls.len()).filter(move |&at| is_quick(at)).map(|at| &calls[at])
}

#[test]
fn every_engine_finds_the_stated_count_of_each_puzzle_in_the_folder() {
    assert!(FOLDER.len() >= 40);
    for (text, calls) in FOLDER {
        let puzzle = parse(text);
        let solutions = solutions_under_all_plans(&puzzle);
        assert_eq!(Some(solutions.len() as u64), puzzle.expected_count(), "{text}");
        assert_eq!(calls[0].to_string(), puzzle.to_string());
        quick(calls).for_each(|compiled| assert_eq!(solutions_on_all_lanes(compiled), solutions, "{text}"));
    }
    assert!(FOLDER.iter().filter(|(_, calls)| quick(calls).count() < calls.len()).count() < FOLDER.len() / 10);
}

#[test]
fn random_compiled_puzzles_agree_with_the_oracle() {
    for (case, (text, calls)) in cases::cases().iter().zip(RANDOM) {
        let solutions = case.solutions();
        assert_eq!(case.to_string(), *text);
        calls.iter().for_each(|compiled| assert_eq!(solutions_on_all_lanes(compiled), solutions, "{text}"));
    }
    for search in [0, 1] {
        assert!(RANDOM.iter().filter(|(_, calls)| calls[search].is_specialized()).count() > RANDOM.len() / 2);
    }
}

#[test]
fn the_interpreter_takes_the_same_steps_under_each_search() {
    for (text, calls) in FOLDER.iter().chain(RANDOM) {
        // Only a row that has the planned search has a fourth call.
        let first = if calls.len() == 4 { Strategy::Planned } else { Strategy::Scalar };
        let searches = calls.iter().zip([first, Strategy::Columns, Strategy::Generic, Strategy::Scalar]);
        for (compiled, strategy) in searches.filter(|(compiled, _)| compiled.is_specialized()) {
            let interpreted = parse(text).with_strategy(strategy).unwrap();
            let [compiled, interpreted] =
                [compiled.search(), interpreted.search()].map(|it| it.max_steps(PATIENCE).measure().ok());
            assert_eq!(compiled, interpreted, "{text}, {strategy}");
        }
    }
}

#[test]
fn givens_reach_the_compiled_search() {
    for compiled in FOLDER.iter().flat_map(|(_, calls)| quick(calls)) {
        let all: Vec<_> = compiled.solutions().collect();
        for (letter, digit) in compiled.letters().zip((0..compiled.base() as u8).rev().cycle()) {
            let expected = all.iter().filter(|solution| solution[letter] == digit).count() as u64;
            assert_eq!(
                compiled.search().given(letter, digit).count(),
                Ok(expected),
                "{compiled} with {letter}={digit}"
            );
        }
    }
}

#[test]
fn other_conditions_are_compiled_among_the_columns() {
    for compiled in [
        verbal!("AB + BA = CDC; AB is prime", search = columns),
        verbal!("AB + C = DE; C = 4 or square(AB)", search = columns),
        verbal!("A! + digitsum(BC) = DE", search = columns),
        verbal!("?A + ?B = C?; A < B", search = columns, exclusive = true, distinct_unknowns = true),
        verbal!("AB + CD = EF + GH; A < C < 5; E < G; B < D; F < H", search = columns),
        verbal!("12 + 3 = 1A", search = columns),
        verbal!("1 + 1 = 2", search = columns),
    ] {
        assert!(compiled.is_specialized() && compiled.count() > 0, "{compiled}");
        assert_eq!(solutions_on_all_lanes(&compiled), solutions_on_all_lanes(&parse(&compiled.to_string())));
    }
}

#[test]
fn worded_conditions_are_compiled() {
    for compiled in [
        verbal!("A679B is divisible by 8 and 9, find A and B"),
        verbal!("AB, BA and CD are prime; AB ≡ CD (mod 6)", search = columns),
        verbal!("IGMAEN = 1.2 * ENIGMA"),
        verbal!("lcm(AB, C) = DE; gcd(AB, DE) > max(C, |A - B|)", search = scalar),
        verbal!("reverse(AB * C) = DE; count(AB * C is a palindrome, min(A, B) is odd) = 1"),
    ] {
        assert!(compiled.is_specialized() && compiled.count() > 0, "{compiled}");
        assert_eq!(solutions_on_all_lanes(&compiled), solutions_on_all_lanes(&parse(&compiled.to_string())));
    }
}

#[test]
fn arguments_mean_what_they_spell() {
    macro_rules! passed_on {
        ($($name:ident = $value:expr),*) => { verbal!("A + B = CD", search = scalar, $($name = $value),*) };
    }
    for (compiled, rules) in [
        (passed_on!(digits = 0123456789), ""),
        (passed_on!(digits = 1..=9), "[digits = 1-9]"),
        (passed_on!(zeros = verbal::Zeros::Any, base = 0x10), "[zeros = any, base = 16]"),
        (verbal!("A + B = CD", search = scalar, base = 16, digits = 1235a), "[base = 16, digits = 1235a]"),
        (verbal!("A + B = CD", search = Strategy::Scalar, key = 0 - 9, decode = 0123), "[key = 0-9, decode = 0123]"),
    ] {
        let expected = parse(&format!("A + B = CD {rules}"));
        assert_eq!((compiled.to_string(), compiled.count()), (expected.to_string(), expected.count()));
    }
    assert_eq!(verbal!("O + O = E", classes = "O=13579 E=02468", search = scalar).count(), 10);
    assert_eq!(verbal!("ABC*DE=FEC+DEC=HGBC", worked = true, search = scalar).count(), 1);
}

#[test]
fn a_best_value_is_left_to_the_interpreter() {
    let best = verbal!("AB + CD = EF; maximize AB", search = columns, solutions = 1);
    assert!(!best.is_specialized());
    assert_eq!(best.solve(), parse("AB + CD = EF; maximize AB").solve());
}

#[test]
fn a_puzzle_past_the_budget_falls_back() {
    let huge =
        verbal!("ABABABABABABABABABABABABABABABABABABABABABABAB * C = DEDEDEDEDEDEDEDEDEDEDEDEDEDEDEDEDEDEDEDEDEDEDE");
    assert!(!huge.is_specialized());
    assert_eq!(huge.count(), verbal!("AB * C = DE").count());
}
