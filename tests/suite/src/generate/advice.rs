//! What a job says when it ends with nothing.

use verbal::explain::Grade;
use verbal::generate::{Generator, Kind, WordList};

fn why_none(generator: &Generator) -> String {
    let mut puzzles = generator.puzzles().unwrap();
    assert_eq!(puzzles.next(), None);
    puzzles.why_none().unwrap()
}

fn of(words: &str) -> Generator {
    Generator::new(WordList::parse(words))
}

#[test]
fn a_secret_that_no_choice_of_words_holds_is_named_as_the_cause() {
    let why = why_none(&of("owl eel dog hen yak emu cat bat").secret("well done you"));
    assert!(why.contains("the secret's 8 different letters") && why.contains("try a secret with fewer"), "{why}");
}

#[test]
fn it_suggests_only_what_is_not_so_already() {
    let words = || of("cat dog hen pig");
    assert!(why_none(&words()).ends_with("exactly one solution; try more words or three terms"));
    assert!(why_none(&words().terms(2..=3)).ends_with("; try more words"));
    assert!(why_none(&words().kind(Kind::Product)).ends_with("; try more words of other lengths or sums"));
    assert!(why_none(&words().beginner(true)).contains("for beginners; try a theme"));
    assert!(!why_none(&words().difficulty(Grade::Hard)).contains("grade"));
}

#[test]
fn sums_with_blanks_are_never_hard() {
    let why = why_none(&of("").blanks(true).length(2..=3).difficulty(Grade::Hard));
    assert!(why.starts_with("hard seems out of reach") && why.ends_with("long multiplications"), "{why}");
}

#[test]
fn too_many_random_factors_are_named() {
    assert!(why_none(&of("").blanks(true).kind(Kind::Product).terms(60..=60)).contains("fewer terms"));
}
