//! Each bound of the generator, where it is tightest.

use std::collections::BTreeSet;

use proptest::prelude::*;
use verbal::generate::{Generator, Kind, WordList};
use verbal::text::Splitter;
use verbal::{Puzzle, Zeros};
use verbal_oracle::{Rules, random};

use super::{Words, generated, naive, texts};

fn generator(list: &str, base: u32) -> Generator {
    Generator::new(WordList::parse(list)).rules(Puzzle::builder().base(base))
}

#[test]
fn sizes_and_letters_that_only_just_fit_lose_no_puzzle() {
    let cases = [
        // The most that the terms can be is the least that the result can be.
        ("A AB", "+", 2, ["A", "A"], "AB"),
        ("A B BC", "+", 3, ["A", "A"], "B"),
        // The least that the terms can be is the most that the result can be.
        ("A AB AA", "+", 2, ["A", "AB"], "AA"),
        ("A0 A00 A", "*", 2, ["A0", "A0"], "A00"),
        // A factor of 0 brings down a product that is too long already.
        ("AB0 A1A 0B B", "*", 2, ["0B", "A1A"], "B"),
        // There are as many letters as digits.
        ("AB C CB AD", "+", 3, ["AB", "AB"], "CB"),
    ];
    for (list, operator, base, terms, result) in cases {
        let words = list.split(' ').map(String::from).collect();
        let expected = naive(&words, operator, true, &Rules::in_base(base));
        assert!(expected.contains(&(terms.map(String::from).into(), result.into())), "{list}: {expected:?}");
        let generator = generator(list, base.into()).terms(2..=3).repeat(true).product(operator == "*");
        assert_eq!(generated(&generator), expected, "{list}");
        assert_eq!(generated(&generator.shuffle(1)), expected, "{list}");
    }
}

#[test]
fn more_terms_are_tried_until_they_reach_the_result() {
    // Eleven nines fall short of three places, and twelve reach them.
    let found = generated(&generator("A BCD", 10).terms(2..=12).repeat(true));
    assert_eq!(found, [(vec!["A".into(); 12], "BCD".into())]);
}

#[test]
fn a_dividend_is_allowed_its_remainder() {
    // 29 × 29 has three places, so these words make no product, but a dividend may be up to twice as much.
    let tried = |kind: Kind| {
        let mut puzzles = generator("ABCD 2A 2B", 10).kind(kind).puzzles().unwrap();
        puzzles.by_ref().for_each(drop);
        puzzles.tried()
    };
    assert_eq!([tried(Kind::LongMultiplication), tried(Kind::LongDivision)], [0, 2]);
}

#[test]
fn awkward_words_make_puzzles_that_read_back() {
    for (list, case_sensitive) in [("AxB A B BA xA x X BxA Ax", true), ("and or is where find a x no on odd", false)] {
        for kind in [Kind::Sum, Kind::Difference, Kind::Product] {
            let rules = Puzzle::builder().base(6).case_sensitive(case_sensitive).zeros(Zeros::Any);
            let texts = texts(&generator(list, 6).rules(rules).kind(kind).terms(2..=3).repeat(true));
            let mut splitter = Splitter::default();
            let mut entries = Vec::new();
            splitter.push(&texts.join("\n"), &mut entries);
            splitter.finish(&mut entries);
            let read: Vec<Puzzle> = entries.iter().map(|entry| entry.text().parse().unwrap()).collect();
            assert!(!texts.is_empty() && read.iter().all(|puzzle| puzzle.count() == 1 && puzzle.warnings().is_empty()));
            assert_eq!(read.iter().map(Puzzle::to_string).collect::<Vec<_>>(), texts);
        }
    }
}

/// The solutions of `rows[0] + rows[1] = rows[2]` from one place on, up to two, by trying every digit of `allowed`.
fn count(rows: [&[u8]; 3], place: usize, carry: u8, digits: &mut [Option<u8>; 10], allowed: &str) -> usize {
    let column = place / 3;
    let letter = |row: usize| rows[row].iter().rev().nth(column).map(|letter| usize::from(letter - b'A'));
    if column == rows.iter().map(|row| row.len()).max().unwrap() {
        return usize::from(carry == 0 && rows.iter().all(|row| digits[usize::from(row[0] - b'A')] != Some(0)));
    }
    if let Some(open) = letter(place % 3).filter(|&letter| digits[letter].is_none()) {
        let mut total = 0;
        for digit in allowed.bytes().map(|numeral| numeral - b'0') {
            if total < 2 && !digits.contains(&Some(digit)) {
                digits[open] = Some(digit);
                total += count(rows, place, carry, digits, allowed);
                digits[open] = None;
            }
        }
        return total;
    }
    let [a, b, whole] = [0, 1, 2].map(|row| letter(row).and_then(|letter| digits[letter]).unwrap_or(0));
    match place % 3 {
        2 if (a + b + carry) % 10 != whole => 0,
        2 => count(rows, place + 1, (a + b + carry) / 10, digits, allowed),
        _ => count(rows, place + 1, carry, digits, allowed),
    }
}

proptest! {
    #![proptest_config(random::seeded(150))]

    /// Runs of 9 and 0 fill a column's balance to the brim, and ten places are just too many for one machine word.
    #[test]
    fn sums_of_two_terms_agree_with_a_search_by_columns(
        terms in prop::collection::vec("[1-9][0-9]{1,9}|[1-9][0-9]{4,7}|[189][0189]{1,8}", 2),
        allowed in prop::sample::select(&["0123456789", "0123456789", "123456789", "012356789"][..]),
    ) {
        let [a, b] = [&terms[0], &terms[1]].map(|term| term.parse::<u64>().unwrap());
        let spell = |number: u64| number.to_string().bytes().map(|digit| char::from(digit - b'0' + b'A')).collect();
        let list: BTreeSet<String> = [a, b, a + b, a + b + 11].map(spell).into();
        let mut expected: Vec<Words> = Vec::new();
        for (first, second) in list.iter().flat_map(|first| list.range(first.clone()..).map(move |second| (first, second))) {
            for whole in list.iter().filter(|&whole| whole != first && whole != second) {
                if count([first, second, whole].map(String::as_bytes), 0, 0, &mut [None; 10], allowed) == 1 {
                    expected.push((vec![first.clone(), second.clone()], whole.clone()));
                }
            }
        }
        let words = WordList::parse(&Vec::from_iter(list).join(" "));
        prop_assert_eq!(generated(&Generator::new(words).rules(Puzzle::builder().digits(allowed)).repeat(true)), expected);
    }
}
