//! The macro, on the puzzle folder and on random puzzles. `build.rs` writes the calls.

use verbal::{Compiled, verbal};
use verbal_oracle::random;

use crate::engines::{solutions_on_all_lanes, solutions_under_all_plans};
use crate::parse;

static FOLDER: &[(&str, Compiled)] = include!(concat!(env!("OUT_DIR"), "/folder.rs"));
static RANDOM: &[(&str, Compiled)] = include!(concat!(env!("OUT_DIR"), "/random.rs"));

#[test]
fn every_engine_finds_the_stated_count_of_each_puzzle_in_the_folder() {
    assert!(FOLDER.len() >= 40);
    for (text, compiled) in FOLDER {
        let puzzle = parse(text);
        let solutions = solutions_under_all_plans(&puzzle);
        assert_eq!(Some(solutions.len() as u64), puzzle.expected_count(), "{text}");
        assert_eq!(solutions_on_all_lanes(compiled), solutions, "{text}");
        assert_eq!(compiled.to_string(), puzzle.to_string());
    }
}

#[test]
fn random_compiled_puzzles_agree_with_the_oracle() {
    for (case, (text, compiled)) in random::sample(&random::any_kind(), RANDOM.len()).iter().zip(RANDOM) {
        assert_eq!(case.to_string(), *text);
        assert_eq!(solutions_on_all_lanes(compiled), case.solutions(), "{text}");
    }
    assert!(RANDOM.iter().filter(|(_, compiled)| compiled.is_specialized()).count() > RANDOM.len() / 2);
}

#[test]
fn givens_reach_the_compiled_search() {
    for (text, compiled) in FOLDER {
        let all: Vec<_> = compiled.solutions().collect();
        for (letter, digit) in compiled.letters().zip((0..compiled.base() as u8).rev().cycle()) {
            let expected = all.iter().filter(|solution| solution[letter] == digit).count() as u64;
            assert_eq!(compiled.search().given(letter, digit).count(), Ok(expected), "{text} with {letter}={digit}");
        }
    }
}

#[test]
fn a_puzzle_past_the_budget_falls_back() {
    let huge =
        verbal!("ABABABABABABABABABABABABABABABABABABABABABABAB * C = DEDEDEDEDEDEDEDEDEDEDEDEDEDEDEDEDEDEDEDEDEDEDE");
    assert!(!huge.is_specialized());
    assert_eq!(huge.count(), verbal!("AB * C = DE").count());
}

#[test]
fn each_mistake_is_one_compile_error() {
    trybuild::TestCases::new().compile_fail("mistakes/*.rs");
}
