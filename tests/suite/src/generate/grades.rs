//! Puzzles of one grade: steering changes only their order, and a grade that is out of reach is given up.

use verbal::Puzzle;
use verbal::explain::Grade;
use verbal::generate::{Generator, Kind, WordList};

use super::{BIRDS, sorted, texts};

/// Every word of two or three different letters from the first six. In base 6, their thousands of sums are all short.
fn short_words() -> Generator {
    let letters = || 'A'..='F';
    let pairs = || letters().flat_map(|a| letters().filter(move |&b| b != a).map(move |b| format!("{a}{b}")));
    let triples = pairs()
        .flat_map(|pair| letters().filter(|&c| !pair.contains(c)).map(|c| format!("{pair}{c}")).collect::<Vec<_>>());
    Generator::new(pairs().chain(triples).collect()).rules(Puzzle::builder().base(6))
}

#[test]
fn steering_loses_no_puzzle() {
    for grade in [Grade::Easy, Grade::Medium] {
        let generator = Generator::new(WordList::parse(BIRDS)).difficulty(grade);
        let listed = sorted(texts(&generator));
        assert!(!listed.is_empty(), "{grade}");
        assert_eq!(sorted(texts(&generator.shuffle(1))), listed);
    }
}

#[test]
fn steering_is_the_same_on_any_number_of_threads() {
    for kind in [Kind::Sum, Kind::Difference, Kind::Product] {
        let first = |threads: usize| -> Vec<String> {
            let generator = short_words().kind(kind).difficulty(Grade::Easy).shuffle(5).threads(threads);
            generator.puzzles().unwrap().take(60).map(|puzzle| puzzle.to_string()).collect()
        };
        let alone = first(1);
        assert_eq!((alone.len(), &alone), (60, &first(3)));
    }
}

#[test]
fn a_puzzle_remembers_the_difficulty_of_its_explanation() {
    for (kind, grade) in [(Kind::Sum, Grade::Medium), (Kind::LongDivision, Grade::Easy)] {
        let words = WordList::parse(&format!("{BIRDS} owl emu hen tit auk"));
        let generator = Generator::new(words).kind(kind).difficulty(grade).shuffle(2);
        let puzzles: Vec<Puzzle> = generator.puzzles().unwrap().take(2).collect();
        assert_eq!(puzzles.len(), 2);
        for puzzle in puzzles {
            let afresh: Puzzle = puzzle.to_string().parse().unwrap();
            assert_eq!([puzzle.difficulty(), afresh.difficulty()], [afresh.explain().difficulty(); 2], "{puzzle}");
            assert_eq!(puzzle.difficulty().grade(), grade);
        }
    }
}

#[test]
fn only_a_shuffle_gives_up_on_a_grade() {
    let why_none = |generator: Generator| {
        let mut puzzles = generator.difficulty(Grade::Fiendish).puzzles().unwrap();
        assert!(puzzles.next().is_none());
        puzzles.why_none().unwrap()
    };
    let why = why_none(short_words().shuffle(1).threads(3));
    assert!(why.contains("out of reach: 500 puzzles in a row were easier; try an easier grade"), "{why}");
    let part = short_words().shard(1, 301);
    let count = texts(&part).len();
    assert!(count > 500, "{count}");
    assert!(why_none(part).starts_with(&format!("no puzzle is fiendish: all {count} were easier")));
}

#[test]
fn larger_products_are_only_put_off() {
    let generator = short_words().kind(Kind::Product).result("CDE").length(2..=2).difficulty(Grade::Easy);
    let listed = sorted(texts(&generator));
    assert!(listed.len() > 2, "{listed:?}");
    assert_eq!(sorted(texts(&generator.shuffle(1))), listed);
}
