//! Every kind of figure, from words and in cipher.

use std::collections::BTreeSet;

use verbal::explain::Grade;
use verbal::generate::{Generator, Kind, WordList};
use verbal::{Puzzle, Solution};
use verbal_figure::{Operator, Part, Place, Word};

use super::{BIRDS, texts};

pub const WORDS: &str = "sun sea sky ore ion air star mars moon rock nova dust ring tail void beam comet orbit solar earth \
    lunar titan venus rover planet rocket meteor saturn crater nebula cosmos launch station eclipse neptune asteroid";

pub fn first(generator: &Generator, count: usize) -> Vec<Puzzle> {
    let puzzles: Vec<Puzzle> = generator.puzzles().unwrap().take(count).collect();
    assert_eq!(puzzles.iter().map(Puzzle::to_string).collect::<BTreeSet<_>>().len(), count, "{generator:?}");
    puzzles
}

/// The only solution of the puzzle's printed text.
pub fn solved_afresh(puzzle: &Puzzle) -> Solution {
    let read: Puzzle = puzzle.to_string().parse().unwrap();
    assert_eq!((read.to_string(), read.count(), read.warnings()), (puzzle.to_string(), 1, &[][..]));
    read.solve().unwrap()
}

/// The kind of a puzzle, and its operands and result.
pub fn words_of(puzzle: &Puzzle) -> (Kind, Vec<String>) {
    let figure = verbal_runtime::figure_of(puzzle);
    let (kind, words) = match &figure.parts[..] {
        [Part::Calculation(plain)] => {
            let (operator, second) = plain.later[0];
            let kinds = [(Operator::Add, Kind::Sum), (Operator::Sub, Kind::Difference), (Operator::Mul, Kind::Product)];
            (kinds.iter().find(|(known, _)| *known == operator).unwrap().1, vec![plain.first, second, plain.result])
        }
        [Part::Multiplication(long)] => {
            (Kind::LongMultiplication, vec![long.multiplicand, long.multiplier, long.total])
        }
        [Part::Division(long)] => (Kind::LongDivision, vec![long.dividend, long.divisor, long.quotient]),
        [Part::Root(root)] => (Kind::Root, vec![root.radicand, root.root]),
        [Part::Grid(grid)] => (Kind::Grid, grid.cells[0].into()),
        other => panic!("{other:?}"),
    };
    let sign = |place: &Place| if let Place::Variable(letter) = *place { figure.sign(letter) } else { '#' };
    (kind, words.into_iter().map(|word: Word| figure.expressions.places(word).iter().map(sign).collect()).collect())
}

#[test]
fn each_kind_is_made_of_the_given_words_and_their_letters() {
    for &kind in Kind::ALL {
        for puzzle in first(&Generator::new(WordList::parse(WORDS)).kind(kind).shuffle(1), 4) {
            let (found, words) = words_of(&puzzle);
            assert_eq!(found, kind);
            assert!(words.iter().all(|word| WORDS.split(' ').any(|given| given == word)), "{puzzle}");
            assert!(solved_afresh(&puzzle).iter().all(|(letter, _)| words.concat().contains(letter)), "{puzzle}");
        }
        assert_eq!(kind.to_string().parse(), Ok(kind));
    }
}

#[test]
fn each_kind_spells_its_key_and_its_secret_in_cipher() {
    for &kind in Kind::ALL {
        let generator = Generator::new(WordList::default()).kind(kind).key("Black horse").secret("a shore");
        for puzzle in first(&generator, 3) {
            let solution = solved_afresh(&puzzle);
            assert_eq!(words_of(&puzzle).0, kind);
            assert_eq!(solution.key().unwrap().to_string(), "BLACKHORSE");
            assert_eq!(solution.decoded().unwrap().to_string(), "A SHORE");
        }
    }
}

#[test]
fn a_result_is_the_quotient_or_the_root() {
    for kind in [Kind::LongDivision, Kind::Root] {
        for puzzle in first(&Generator::new(WordList::parse(WORDS)).kind(kind).result("dust"), 2) {
            assert_eq!(words_of(&puzzle).1.last().unwrap(), "dust");
        }
    }
}

#[test]
fn a_key_picks_the_words_that_fit_it() {
    let generator = |key| Generator::new(WordList::parse("send more money rose dozen")).key(key);
    assert_eq!(texts(&generator("omyab endrs")), ["send + more = money [key = \"0-9\"]"]);
    assert_eq!(texts(&generator("moyab endrs")), [""; 0]);
}

#[test]
fn grids_need_no_words_and_do_not_depend_on_threads() {
    let generator = Generator::new(WordList::default()).kind(Kind::Grid).secret("moon").shuffle(7);
    let puzzles = first(&generator, 8);
    assert!(puzzles.iter().all(|puzzle| solved_afresh(puzzle).decoded().unwrap().to_string() == "MOON"));
    let text = |puzzles: Vec<Puzzle>| puzzles.iter().map(Puzzle::to_string).collect::<Vec<_>>();
    assert_eq!(text(first(&generator.threads(3), 8)), text(puzzles));
}

#[test]
fn a_cipher_ends_when_it_has_nothing_new() {
    let generator = Generator::new(WordList::default()).rules(Puzzle::builder().base(3)).key("one").length(1..=2);
    let whole = super::sorted(texts(&generator));
    assert!(whole.contains(&"e + n = no [base = 3, key = \"0-9\"]".into()), "{whole:?}");
    assert_eq!(super::sorted([1, 2].map(|part| texts(&generator.clone().shard(part, 2))).concat()), whole);
}

#[test]
fn the_grades_divide_the_puzzles_as_their_explanations_do() {
    let generator = Generator::new(WordList::parse(BIRDS));
    let all: Vec<_> =
        generator.puzzles().unwrap().map(|puzzle| (puzzle.explain().difficulty().grade(), puzzle)).collect();
    assert!(all.iter().any(|(grade, _)| *grade != all[0].0));
    for wanted in Grade::ALL {
        let expected = all.iter().filter(|(grade, _)| *grade == wanted).map(|(_, puzzle)| puzzle.to_string());
        assert_eq!(texts(&generator.clone().difficulty(wanted)), expected.collect::<Vec<_>>());
    }
}

#[test]
fn a_plain_cause_of_finding_nothing_is_named() {
    let birds = || Generator::new(WordList::parse(BIRDS));
    let cases = [
        (birds().include("mockingbirds"), "`mockingbirds` has 11 different letters"),
        (birds().include("kingfishers").include("owl"), "together"),
        (birds().include("tattletale"), "`tattletale` is longer than any result"),
        (birds().include("parrot").result("tern"), "`parrot` is longer than the result"),
        (birds().secret("quiet"), "letter `q`, which no word has"),
        (birds().key("black horse").include("tern"), "letter `t`, which the key lacks"),
        (Generator::new(WordList::default()).kind(Kind::Grid).length(20..=30), "try other lengths"),
        (birds().terms(20..=20), "needs 21 different words"),
    ];
    for (generator, cause) in cases {
        let mut puzzles = generator.puzzles().unwrap();
        assert!(puzzles.next().is_none());
        assert!(puzzles.why_none().is_some_and(|why| why.contains(cause)), "{cause}: {:?}", puzzles.why_none());
    }
    assert_eq!(birds().include("egret").puzzles().unwrap().why_none(), None);
}

#[test]
fn senseless_settings_are_refused_with_their_cause() {
    let birds = || Generator::new(WordList::parse(BIRDS));
    let cases = [
        (birds().key("black sheep"), "repeats the letter `e`"),
        (birds().key("black"), "has 5 letters"),
        (birds().key("black horse").secret("moon"), "`m`, which the key lacks"),
        (birds().secret("r2d2"), "made of letters"),
        (birds().length(9..=12), "no word has a length"),
        (birds().kind(Kind::Root).terms(2..=3), "more terms"),
    ];
    for (generator, cause) in cases {
        let error = generator.puzzles().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
