//! What a teacher asks for: themes, puzzles for beginners, blanks, and turns.

use std::collections::BTreeSet;

use verbal::Puzzle;
use verbal::explain::{Grade, Rule};
use verbal::generate::{Generator, Kind, Theme, WordList};

use super::kinds::{WORDS, first, solved_afresh, words_of};
use super::{BIRDS, texts};

const WITH_BLANKS: [Kind; 5] =
    [Kind::Sum, Kind::Difference, Kind::Product, Kind::LongMultiplication, Kind::LongDivision];

fn without_words() -> Generator {
    Generator::new(WordList::default())
}

fn assert_suits_beginners(puzzle: &Puzzle) {
    let explanation = puzzle.to_string().parse::<Puzzle>().unwrap().explain();
    let barred = [Rule::Cases, Rule::TwoColumns, Rule::Nines, Rule::Range, Rule::OnlyPlace, Rule::Taken];
    assert!(explanation.steps().iter().all(|step| !barred.contains(&step.rule())), "{puzzle}\n{explanation}");
    assert!(explanation.is_complete() && explanation.difficulty().grade() == Grade::Easy, "{puzzle}");
}

#[test]
fn a_theme_has_different_words_in_capitals() {
    for &theme in Theme::ALL {
        assert_eq!(theme.to_string().to_uppercase().parse(), Ok(theme));
        assert!(theme.words().all(|word| word.bytes().all(|byte| byte.is_ascii_uppercase())));
        assert_eq!(without_words().theme(theme).puzzles().unwrap().words_in_use(), theme.words().count());
    }
}

#[test]
fn with_no_words_the_themes_are_named() {
    assert!(without_words().puzzles().unwrap_err().to_string().ends_with("animals, food, space, school"));
}

#[test]
fn each_theme_gives_beginners_a_varied_dozen_of_its_own_words() {
    for &theme in Theme::ALL {
        let mut earlier: Vec<Vec<String>> = Vec::new();
        for puzzle in first(&without_words().theme(theme).beginner(true).shuffle(1), 12) {
            assert_suits_beginners(&puzzle);
            let (_, words) = words_of(&puzzle);
            assert!(words.iter().all(|word| theme.words().any(|own| own == word)), "{puzzle}");
            assert!(earlier.iter().all(|other| words.iter().filter(|word| other.contains(word)).count() < 2));
            earlier.push(words);
        }
    }
}

#[test]
fn asking_for_easy_does_not_make_it_harder_for_beginners() {
    for generator in [without_words().theme(Theme::Animals), without_words().blanks(true).kind(Kind::Product)] {
        for puzzle in first(&generator.beginner(true).difficulty(Grade::Easy).shuffle(1), 6) {
            assert!(puzzle.difficulty().score() <= 10, "{puzzle}");
        }
    }
}

#[test]
fn puzzles_in_cipher_make_up_a_dozen_or_the_limit() {
    let short_of_words = without_words().theme(Theme::Space).length(3..=3).beginner(true).shuffle(1);
    let mut puzzles = short_of_words.puzzles().unwrap();
    let dozen: Vec<Puzzle> = puzzles.by_ref().collect();
    dozen.iter().for_each(assert_suits_beginners);
    assert_eq!(dozen.len(), 12);
    assert!(puzzles.notes()[0].ends_with("are in cipher"), "{:?}", puzzles.notes());
    let fifteen = short_of_words.limit(15);
    assert_eq!(texts(&fifteen).len(), 15);
    assert_eq!(texts(&fifteen), texts(&fifteen.clone().threads(3)));
}

#[test]
fn a_list_of_ones_own_is_sifted_but_never_padded() {
    let generator = Generator::new(WordList::parse("to go out send more money"));
    assert!(texts(&generator).contains(&"send + more = money".into()));
    assert_eq!(texts(&generator.beginner(true).limit(12)), ["to + go = out"]);
}

#[test]
fn blanks_hide_digits_of_every_kind_for_beginners() {
    for &kind in Kind::ALL {
        for puzzle in first(&without_words().blanks(true).beginner(true).kind(kind).shuffle(1), 3) {
            solved_afresh(&puzzle);
            assert_suits_beginners(&puzzle);
            assert!(words_of(&puzzle).0 == kind && puzzle.letters().count() == 0 && puzzle.unknown_count() > 1);
        }
    }
}

#[test]
fn no_further_digit_can_be_hidden() {
    for grade in [None, Some(Grade::Easy)] {
        let generator = without_words().blanks(true).kinds(WITH_BLANKS).shuffle(2);
        for puzzle in first(&grade.into_iter().fold(generator, Generator::difficulty), 5) {
            let text = puzzle.to_string();
            for (at, _) in text.match_indices(|c: char| c.is_ascii_digit()) {
                let harder: Puzzle = format!("{}?{}", &text[..at], &text[at + 1..]).parse().unwrap();
                let is_too_hard = || grade.is_some_and(|grade| harder.difficulty().grade() > grade);
                assert!(harder.solutions().nth(1).is_some() || is_too_hard(), "{harder}");
            }
        }
    }
}

#[test]
fn blanks_refuse_what_needs_letters() {
    let blanks = || without_words().blanks(true);
    let by_rule = blanks().rules(Puzzle::builder().decode("12"));
    for generator in [blanks().key("blackhorse"), blanks().secret("rose"), blanks().include("rose"), by_rule] {
        assert!(generator.puzzles().unwrap_err().to_string().contains("with blanks"));
    }
}

#[test]
fn kinds_take_turns() {
    let kinds = [Kind::Sum, Kind::LongDivision, Kind::Difference];
    let generator = Generator::new(WordList::parse(WORDS)).kinds(kinds).terms(2..=3).shuffle(1).limit(6);
    let found: Vec<Kind> = generator.puzzles().unwrap().map(|puzzle| words_of(&puzzle).0).collect();
    assert_eq!(found, kinds.repeat(2));
    assert_eq!(texts(&generator), texts(&generator.clone().threads(3)));
}

#[test]
fn keys_and_secrets_take_turns() {
    let keys = ["BLACKHORSE", "PLAYGROUND"];
    let secrets = ["ORAL", "OAR", "ALL"];
    let puzzles = first(&without_words().kind(Kind::LongDivision).keys(keys).secrets(secrets), 7);
    for (at, solution) in puzzles.iter().map(solved_afresh).enumerate() {
        assert_eq!(solution.key().unwrap().to_string(), keys[at % 2]);
        assert_eq!(solution.decoded().unwrap().to_string(), secrets[at % 3]);
    }
    let refusal = without_words().keys(["BLACKHORSE", "SHORT"]).puzzles().unwrap_err().to_string();
    assert!(refusal.starts_with("for the key `SHORT`: "), "{refusal}");
}

#[test]
fn two_secrets_never_share_a_puzzle_and_one_that_cannot_be_held_is_named() {
    let mut puzzles = Generator::new(WordList::parse(BIRDS)).secrets(["ore", "quiz", "roe"]).puzzles().unwrap();
    let found: Vec<String> = puzzles.by_ref().map(|puzzle| puzzle.text().into()).collect();
    assert!(found.len() > 2 && found.iter().collect::<BTreeSet<_>>().len() == found.len(), "{found:?}");
    assert!(puzzles.notes().iter().any(|note| note.contains("`quiz`") && note.contains("no word has")));
}

#[test]
fn a_puzzle_with_known_words_is_left_out() {
    let generator = Generator::new(WordList::parse("SEND MORE MONEY")).kinds([Kind::Sum, Kind::Difference]);
    assert_eq!(generator.puzzles().unwrap().count(), 3);
    assert_eq!(generator.clone().unlike(["TO + GO = OUT"]).puzzles().unwrap().count(), 1);
    for known in ["more + send = money", "MONEY - SEND = MORE [decode = 105]"] {
        let mut puzzles = generator.clone().unlike([known]).puzzles().unwrap();
        assert!(puzzles.next().is_none());
        assert!(puzzles.why_none().unwrap().contains("one that you have"));
    }
}
