//! A player's digits, and what `check` says of them.

use proptest::prelude::*;
use verbal::explain::HintKind;
use verbal::{Digits, Name, Puzzle, Reason, SearchErrorKind, verbal};
use verbal_oracle::{Case, random};

use crate::parse;

/// Digits from a text such as `S=9 ?1=0`.
fn digits(text: &str) -> Digits {
    let pairs = text.split_whitespace().map(|pair| pair.split_once('=').unwrap());
    pairs.map(|(name, digit)| (name.parse::<Name>().unwrap(), digit.parse().unwrap())).collect()
}

#[test]
fn each_reason_is_a_sentence() {
    for (text, answer, sentence) in [
        ("TO + GO = OUT", "G=0", "G cannot be 0, because it starts a number."),
        ("TO + GO = OUT [digits = 1-9]", "U=0", "U cannot be 0, by the rules of this puzzle."),
        ("TO + GO = OUT", "U=1 O=1", "O and U cannot both be 1."),
        ("?A + 1 = B [exclusive = true]", "A=2 ?=2", "A and ?1 cannot both be 2."),
        ("TO + GO = OUT", "T=3", "No solution has all of these digits."),
        ("TO + GO = OUT", "T=2 t=3 O=1 G=8 U=0", "No solution has all of these digits."),
        ("TO + GO = OUT", "T=2 O=1 G=7 U=0", "The puzzle does not hold with these digits."),
        ("A < B; maximize A", "A=1 B=2", "The puzzle holds with these digits, but others give a better value."),
    ] {
        let check = parse(text).check(&digits(answer)).unwrap();
        assert_eq!(check.reason().unwrap().to_string(), sentence, "{text} with {answer}");
        assert!(!check.is_right());
    }
}

#[test]
fn what_the_puzzle_lacks_is_an_error() {
    for (answer, kind) in [
        ("X=1", SearchErrorKind::NoSuchLetter('X')),
        ("?1=1", SearchErrorKind::NoSuchUnknown(0)),
        ("T=255", SearchErrorKind::NoSuchDigit(255)),
        ("carry1=1", SearchErrorKind::GivenCarry),
    ] {
        let puzzle = parse("TO + GO = OUT");
        assert_eq!(puzzle.check(&digits(answer)).unwrap_err().kind(), kind);
        assert_eq!(puzzle.explainer().givens(&digits(answer)).hint().unwrap_err().kind(), kind);
    }
}

#[test]
fn a_check_that_gives_up_is_an_error() {
    let search = parse("SEND + MORE = MONEY").search().givens(&digits("M=1")).max_steps(1);
    assert_eq!(search.check().unwrap_err().kind(), SearchErrorKind::StepLimit);
}

#[test]
fn a_compiled_puzzle_is_checked_as_a_parsed_one_is() {
    for compiled in [
        verbal!("AB + B = ?C", search = scalar, base = 4),
        verbal!("AB + B = ?C", search = columns, base = 4, exclusive = true),
        verbal!("AB + B = ?C", search = generic, base = 4, distinct = false),
    ] {
        let parsed = Puzzle::from(compiled);
        for code in 0..5_u32.pow(4) {
            let choices = names(&parsed).into_iter().zip((0..).map(|at| (code / 5_u32.pow(at) % 5) as u8));
            let answer = choices.filter(|&(_, digit)| digit < 4).collect();
            assert_eq!(compiled.check(&answer), parsed.check(&answer), "{compiled} with {answer:?}");
        }
    }
}

#[test]
fn following_the_hints_solves_a_puzzle() {
    let puzzle = parse("S?ND + MORE = MONEY; E = 5; D = 7; N = 6");
    let mut answer = Digits::new();
    while !puzzle.check(&answer).unwrap().is_solved() {
        let hint = puzzle.explainer().givens(&answer).hint().unwrap();
        assert_ne!(hint.kind(), HintKind::Mistake);
        let next = hint.digits()[0];
        assert_eq!(answer.insert(next.name(), next.digit().unwrap()), None);
    }
    assert_eq!(Digits::from(&puzzle.search().givens(&answer).solve().unwrap().unwrap()), answer);
}

#[test]
fn digits_are_a_map_of_any_size() {
    let mut many: Digits = (0..100).rev().map(|index| (Name::Unknown(index), index as u8)).collect();
    assert_eq!(many.insert(Name::Unknown(70), 1), Some(70));
    assert!((2..100).all(|index| many.remove(Name::Unknown(index)).is_some()));
    assert_eq!(many, digits("?2=1 ?1=0"));

    let mut few = Digits::from([('C', 3), ('A', 1), ('B', 2)]);
    assert_eq!([few.remove('B'), few.remove('B'), few.get('C')], [Some(2), None, Some(3)]);
    assert_eq!(format!("{few:?}"), "{A: 1, C: 3}");
}

#[test]
fn digits_are_stored_as_a_solution_is() {
    let json = r#"{"A":4,"é":0,"?1":1,"carry2.3":1}"#;
    assert_eq!(serde_json::to_string(&serde_json::from_str::<Digits>(json).unwrap()).unwrap(), json);

    let solution = parse("?A + 7 = 21").solve().unwrap();
    let stored = serde_json::to_vec(&solution).unwrap();
    assert_eq!(serde_json::from_reader::<_, Digits>(&stored[..]).unwrap(), Digits::from(&solution));

    for faulty in [r#"{"AB":1}"#, r#"{"?0":1}"#, r#"{"":1}"#, r#"{"A":256}"#, r#"{"A":1,"A":2}"#, "[]"] {
        assert!(serde_json::from_str::<Digits>(faulty).is_err(), "{faulty}");
    }
}

fn names(puzzle: &Puzzle) -> Vec<Name> {
    puzzle.letters().map(Name::Letter).chain((0..puzzle.unknown_count()).map(Name::Unknown)).collect()
}

/// Holds what is said of `answer`, which has a digit or none for each variable, to the oracle's `solutions`.
fn compare(case: &Case, puzzle: &Puzzle, solutions: &[Vec<u8>], answer: &[Option<u8>]) {
    let names = names(puzzle);
    let given: Digits = names.iter().zip(answer).filter_map(|(&name, &digit)| Some((name, digit?))).collect();
    let fits =
        |solution: &Vec<u8>| answer.iter().zip(solution).all(|(given, &digit)| given.is_none_or(|it| it == digit));
    let is_right = solutions.iter().any(fits);
    let is_complete = given.len() == names.len();

    let check = puzzle.check(&given).unwrap();
    let expected = [is_right, is_complete, is_right && is_complete];
    assert_eq!([check.is_right(), check.is_complete(), check.is_solved()], expected, "{given:?}");

    let at = |name| names.iter().position(|&other| other == name).unwrap();
    let is_true = match check.reason() {
        Some(Reason::LeadingZero(Name::Letter(letter))) => {
            given.get(letter) == Some(0) && case.words().iter().any(|word| word.starts_with(letter))
        }
        Some(Reason::Forbidden(name, digit)) => {
            given.get(name) == Some(digit) && solutions.iter().all(|solution| solution[at(name)] != digit)
        }
        Some(Reason::Repeated(first, second, digit)) => {
            [given.get(first), given.get(second)] == [Some(digit); 2]
                && solutions.iter().all(|solution| solution[at(first)] != solution[at(second)])
        }
        Some(Reason::Untrue) => is_complete,
        Some(Reason::NotBest) => is_complete && case.goal.is_some(),
        _ => true,
    };
    assert!(is_true, "{check:?} of {given:?}");
}

proptest! {
    #![proptest_config(random::seeded(150))]

    /// Each answer is a solution, if there is one, with some digits changed and some left out.
    #[test]
    fn a_check_agrees_with_the_oracle(case in random::any_kind(), noise in any::<[[u8; 16]; 12]>()) {
        let puzzle = parse(&case.to_string());
        let solutions = Vec::from_iter(case.solutions());
        let zeros = vec![0; names(&puzzle).len()];
        for (round, noise) in noise.iter().enumerate() {
            let start = solutions.get(round % solutions.len().max(1)).unwrap_or(&zeros);
            let disturb = |(&digit, &noise): (&u8, &u8)| match noise % 6 {
                0 => None,
                1 => Some(noise / 6 % case.rules.base),
                _ => Some(digit),
            };
            let answer: Vec<_> = start.iter().zip(noise.iter().cycle()).map(disturb).collect();
            compare(&case, &puzzle, &solutions, &answer);
        }
    }
}
