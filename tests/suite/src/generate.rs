//! The generator, against one that tries every choice of words on the oracle.

mod advice;
mod edges;
mod grades;
mod kinds;
mod setting;
mod shapes;

use std::collections::BTreeSet;

use proptest::prelude::*;
use verbal::Puzzle;
use verbal::generate::{Generator, Kind, WordList};
use verbal_oracle::{Case, Expression, Rules, random};

const BIRDS: &str = "heron crane raven robin tern stork eagle egret goose grebe rook lark teal loon parrot osprey";

/// A puzzle's sorted terms, and its result.
type Words = (Vec<String>, String);

fn texts(generator: &Generator) -> Vec<String> {
    generator.puzzles().unwrap().map(|puzzle| puzzle.to_string()).collect()
}

fn sorted(mut texts: Vec<String>) -> Vec<String> {
    texts.sort();
    texts
}

fn generated(generator: &Generator) -> Vec<Words> {
    let words = |text: &String| {
        let (terms, result) = text.split(" [").next().unwrap().split_once(" = ").unwrap();
        let mut terms: Vec<String> = terms.split(' ').step_by(2).map(String::from).collect();
        terms.sort();
        (terms, result.into())
    };
    let mut puzzles: Vec<Words> = texts(generator).iter().map(words).collect();
    puzzles.sort();
    puzzles
}

fn naive(list: &BTreeSet<String>, operator: &'static str, repeat: bool, rules: &Rules) -> Vec<Words> {
    let longer = |choices: &[Vec<String>]| -> Vec<Vec<String>> {
        let all =
            choices.iter().flat_map(|terms| list.iter().map(|word| [&terms[..], std::slice::from_ref(word)].concat()));
        all.filter(|terms| terms.is_sorted_by(|a, b| a < b || repeat && a == b)).collect()
    };
    let pairs = longer(&longer(&[vec![]]));
    let is_unique = |(terms, result): &Words| {
        let left = terms.iter().cloned().map(Expression::Word).reduce(|left, right| left.apply(operator, right));
        !terms.contains(result)
            && Case::equation(left.unwrap(), Expression::Word(result.clone()), rules.clone()).solutions().len() == 1
    };
    let choices = [longer(&pairs), pairs].concat();
    let candidates = choices.iter().flat_map(|terms| list.iter().map(|result| (terms.clone(), result.clone())));
    candidates.filter(is_unique).collect::<BTreeSet<_>>().into_iter().collect()
}

proptest! {
    #![proptest_config(random::seeded(60))]

    #[test]
    fn it_agrees_with_a_naive_generator(
        list in prop::collection::btree_set("[A-D]{1,3}|[A-E1]{0,3}[A-E]", 3..7),
        base in 3..=5_u8,
        zeros in prop::sample::select(&["single", "none", "any"][..]),
        (product, repeat) in any::<(bool, bool)>(),
    ) {
        let builder = Puzzle::builder().base(base.into()).zeros(match zeros {
            "single" => verbal::Zeros::Single,
            "none" => verbal::Zeros::None,
            _ => verbal::Zeros::Any,
        });
        let words = WordList::parse(&Vec::from_iter(list.clone()).join(" "));
        let generator = Generator::new(words).rules(builder).terms(2..=3).product(product).repeat(repeat);
        let expected = naive(&list, if product { "*" } else { "+" }, repeat, &Rules { zeros, ..Rules::in_base(base) });
        prop_assert_eq!(generated(&generator), expected);
    }
}

#[test]
fn a_shuffle_has_the_same_puzzles_in_any_shards() {
    for kind in [Kind::Sum, Kind::Difference] {
        let generator = Generator::new(WordList::parse(BIRDS)).kind(kind).terms(2..=3);
        let listed = texts(&generator);
        let shuffled = texts(&generator.clone().shuffle(1));
        assert_ne!(shuffled, listed);
        assert_ne!(shuffled, texts(&generator.clone().shuffle(2)));
        assert_eq!(shuffled, texts(&generator.clone().shuffle(1).threads(3)));
        let parts = (1..=3).flat_map(|part| texts(&generator.clone().shuffle(part).shard(part, 3))).collect();
        assert_eq!([sorted(shuffled), sorted(parts)], [sorted(listed.clone()), sorted(listed)]);
    }
}

#[test]
fn each_sum_gives_a_difference_for_each_term() {
    let generator = Generator::new(WordList::parse("send more money")).kind(Kind::Difference);
    assert_eq!(texts(&generator), ["money - send = more", "money - more = send"]);
    assert_eq!(texts(&generator.result("send")), ["money - more = send"]);
}

#[test]
fn choosing_words_is_the_same_as_filtering_the_whole() {
    let generator = Generator::new(WordList::parse(BIRDS)).terms(2..=3);
    let whole = generated(&generator);
    let check = |narrowed: Generator, keeps: &dyn Fn(&Words) -> bool| {
        let expected: Vec<Words> = whole.iter().filter(|words| keeps(words)).cloned().collect();
        assert!((1..whole.len()).contains(&expected.len()));
        assert_eq!(generated(&narrowed), expected);
    };
    let has = |(terms, result): &Words, word: &str| result == word || terms.iter().any(|term| term == word);
    check(generator.clone().result("EGRET"), &|(_, result)| result == "egret");
    check(generator.clone().include("goose").include("tern"), &|words| has(words, "goose") && has(words, "tern"));
    check(generator.clone().exclude("goose"), &|words| !has(words, "goose"));
    check(generator.clone().length(5..=6), &|(terms, result)| terms.iter().chain([result]).all(|word| word.len() > 4));
    check(generator.clone().secret("Oak"), &|(terms, result)| {
        "oak".chars().all(|c| (terms.concat() + result).contains(c))
    });
}

#[test]
fn shards_are_disjoint_and_make_up_the_whole() {
    let generator = Generator::new(WordList::parse(BIRDS)).terms(2..=4);
    let mut parts: Vec<Words> = (1..=3).flat_map(|part| generated(&generator.clone().shard(part, 3))).collect();
    parts.sort();
    assert_eq!(parts, generated(&generator));
}

#[test]
fn the_order_is_the_same_on_any_number_of_threads() {
    let generator = Generator::new(WordList::parse(BIRDS)).terms(2..=5);
    assert_eq!(texts(&generator.clone().threads(3)), texts(&generator));
}

#[test]
fn doubly_true_puzzles_are_those_that_hold_as_spoken() {
    let list = "un=1 deux=2 trois=3 quatre=4 cinq=5 six=6 sept=7 huit=8 neuf=9 dix=10 onze=11 douze=12 treize=13";
    let value = |word: &String| list.split(' ').position(|entry| entry.starts_with(&format!("{word}="))).unwrap() + 1;
    let generator = Generator::new(WordList::parse(list)).terms(2..=4).repeat(true);
    let mut expected = generated(&generator);
    expected.retain(|(terms, result)| terms.iter().map(value).sum::<usize>() == value(result));
    assert!(expected.iter().any(|(terms, _)| terms == &["neuf", "un", "un"]));
    assert_eq!(generated(&generator.doubly_true(true)), expected);
}

#[test]
fn a_list_may_be_untidy() {
    let untidy = WordList::parse("\u{feff}# Birds\r\nTern, goose;EGRET\tegret  don't\r\n42 \"tern\"");
    assert_eq!(untidy.skipped().collect::<Vec<_>>(), ["don't", "42"]);
    assert_eq!(texts(&Generator::new(untidy)), ["tern + goose = egret"]);
}

#[test]
fn a_value_in_thousands_is_not_cut_short() {
    let list = WordList::parse("'un'  mille=1,000, cent=100, 'dix=10' deux=2 500");
    assert_eq!(list.skipped().collect::<Vec<_>>(), ["mille=1,000", "deux=2,500"]);
}

#[test]
fn a_final_sigma_does_not_make_another_word() {
    assert_eq!(
        texts(&Generator::new(WordList::parse("send more moneς MONEΣ")).result("moneς")),
        ["send + more = moneς"]
    );
}
