//! Hints, mistakes and slips.

use verbal::Puzzle;
use verbal::explain::{Explainer, Hint, HintKind, Name, Outcome, Strength};

use crate::parse;

fn from<'a>(puzzle: &'a Puzzle, givens: &[(char, u8)]) -> Explainer<'a> {
    givens.iter().fold(puzzle.explainer(), |explainer, &(letter, digit)| explainer.given(letter, digit))
}

fn digits(hint: &Hint) -> Vec<(Name, u8)> {
    hint.digits().iter().map(|one| (one.name(), one.digit().unwrap())).collect()
}

#[test]
fn hints_lead_to_a_solution_one_digit_at_a_time() {
    for text in ["SEND + MORE = MONEY", "CROSS + ROADS = DANGER", "TWO + TWO = FOUR", "ABCD * 4 = DCBA", "?7 * ? = 1?1"]
    {
        let puzzle = parse(text);
        let mut explainer = puzzle.explainer();
        for _ in 0..puzzle.letters().len() + puzzle.unknown_count() {
            let hint = explainer.hint().unwrap();
            assert!(matches!(hint.kind(), HintKind::Next | HintKind::Guess), "{text}: {hint}");
            assert!(hint.kind() == HintKind::Guess || !hint.steps().is_empty());
            explainer = match digits(&hint)[..] {
                [(Name::Letter(letter), digit)] => explainer.given(letter, digit),
                [(Name::Unknown(index), digit)] => explainer.given_unknown(index, digit),
                _ => panic!("{hint:?}"),
            };
        }
        assert_eq!(explainer.hint().unwrap().kind(), HintKind::Solved);
    }
}

#[test]
fn only_the_strongest_hint_gives_the_digit() {
    let hint = from(&parse("SEND + MORE = MONEY"), &[('M', 1)]).hint().unwrap();
    assert_eq!(hint.text(Strength::Look), "Look at column 4.");
    assert!(hint.text(Strength::Notice).contains("S + 1") && !hint.text(Strength::Notice).contains("O = 0"));
    assert_eq!((hint.text(Strength::Digit), hint.columns()), ("O = 0.", &[4][..]));
}

#[test]
fn all_three_strengths_are_about_one_digit() {
    let puzzle = parse("SEND + MORE = MONEY");
    let columns = ["DEY", "NRE", "EON", "SMO", "M"];
    let mut givens = Vec::new();
    while let [(Name::Letter(letter), digit)] = digits(&from(&puzzle, &givens).hint().unwrap())[..] {
        let hint = from(&puzzle, &givens).hint().unwrap();
        assert!(hint.columns().iter().any(|column| columns[column - 1].contains(letter)), "{hint:?}");
        assert!(!hint.text(Strength::Notice).contains(&format!("{letter} = {digit}.")), "{hint:?}");
        givens.push((letter, digit));
    }
    assert_eq!(givens.len(), 8);
}

#[test]
fn a_mistake_says_which_digits_its_reason_sets_aside() {
    let hint = from(&parse("SEND + MORE = MONEY"), &[('M', 1), ('S', 8), ('O', 0)]).hint().unwrap();
    assert!(hint.text(Strength::Digit).ends_with("sets aside your other digits: M = 1 and O = 0."), "{hint}");
}

#[test]
fn a_mistake_is_a_smallest_set_with_its_contradiction() {
    for (text, givens, at_fault) in [
        ("SEND + MORE = MONEY", &[('M', 1), ('S', 8), ('O', 0)][..], &[('S', 8)][..]),
        ("SEND + MORE = MONEY", &[('M', 0)], &[('M', 0)]),
        ("SEND + MORE = MONEY", &[('M', 1), ('E', 1)], &[('E', 1)]),
        ("ODD + ODD = EVEN", &[('D', 5), ('O', 6), ('V', 7)], &[('O', 6), ('V', 7)]),
    ] {
        let hint = from(&parse(text), givens).hint().unwrap();
        let at_fault: Vec<_> = at_fault.iter().map(|&(letter, digit)| (Name::Letter(letter), digit)).collect();
        assert_eq!((hint.kind(), digits(&hint)), (HintKind::Mistake, at_fault));
        assert_eq!(hint.steps().last().unwrap().outcome(), &Outcome::Contradiction);
    }
}

#[test]
fn a_puzzle_with_no_solution_is_not_the_players_fault() {
    assert_eq!(from(&parse("LEET + CODE = POINT"), &[('P', 1)]).hint().unwrap().kind(), HintKind::NoSolution);
}

#[test]
fn slips_are_only_what_is_plain_to_see() {
    let slips = |text, givens: &[(char, u8)]| -> Vec<(Vec<usize>, String)> {
        let slips = from(&parse(text), givens).slips().unwrap();
        slips.iter().map(|slip| (slip.columns().to_vec(), slip.names().iter().map(Name::to_string).collect())).collect()
    };
    let sum = "SEND + MORE = MONEY";
    assert_eq!(slips(sum, &[('S', 3), ('D', 2), ('E', 4), ('Y', 6)]), []);
    assert_eq!(slips(sum, &[('M', 0), ('D', 2), ('N', 2)]), [(vec![], "M".into()), (vec![], "DN".into())]);
    assert_eq!(slips(sum, &[('D', 2), ('E', 4), ('Y', 7)]), [(vec![1], "DEY".into())]);
    // Column 2 would be right with a carry, until column 1 shows that there is none.
    assert_eq!(slips(sum, &[('N', 0), ('R', 3), ('E', 4)]), []);
    assert_eq!(slips(sum, &[('N', 0), ('R', 3), ('E', 4), ('D', 2), ('Y', 6)]), [(vec![2], "NRE".into())]);
    assert_eq!(slips("AB * C = DE; odd(C)", &[('C', 4)]), [(vec![], "C".into())]);
}
