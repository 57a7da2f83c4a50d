//! Large puzzles work, and larger ones are refused by name.

use verbal::Puzzle;

use crate::parse;

#[test]
fn a_hundred_thousand_terms_in_a_mebibyte() {
    let text = format!("{} = ABCDEFGH00000", vec!["ABCDEFGH"; 100_000].join(" + "));
    assert!(text.len() > 1 << 20);
    assert_eq!(parse(&format!("{text} [digits = \"1-8\"]")).count(), 40_320);
}

#[test]
fn words_of_a_thousand_places() {
    let [a, b, c] = ["AB", "CD", "EF"].map(|word| word.repeat(500));
    let puzzle = parse(&format!("{a} + {b} = {c}"));
    assert_eq!(puzzle.count(), parse("AB + CD = EF").count());
    let solution = puzzle.solve().unwrap();
    assert_eq!((solution.value(&a), solution.digits(&a).unwrap().count()), (None, 1000));
}

#[test]
fn brackets_256_deep() {
    assert_eq!(parse(&format!("{}A{} = 258", "(1 + ".repeat(255), ")".repeat(255))).solve().unwrap()['A'], 3);
}

#[test]
fn values_of_65536_bits() {
    assert_eq!(parse("2 ^ 65535 + A = 2 ^ 65535 + 7").solve().unwrap()['A'], 7);
}

#[test]
fn a_huge_power_is_not_computed_when_it_cannot_matter() {
    assert_eq!(parse("ABC ^ DEFGH = IJ").count(), 0);
}

#[test]
fn a_sum_can_use_every_digit_of_base_32() {
    let word: String = ('A'..='Z').chain('Б'..='Ж').collect();
    let puzzle = parse(&format!("{word} = {word} [base = 32]"));
    let solution = puzzle.solve().unwrap();
    assert_eq!(solution.iter().fold(0, |digits, (_, digit)| digits | 1 << digit), u32::MAX);
}

#[test]
fn past_a_limit_the_refusal_names_it() {
    let too_large = [
        (format!("{}A = B", "A + ".repeat(1 << 20)), "4 MiB"),
        (format!("{}A{} = B", "(".repeat(100_000), ")".repeat(100_000)), "256"),
        (format!("{}A = B", "-".repeat(100_000)), "256"),
        (format!("{} = A", "?".repeat(5000)), "4096"),
        ("A ^ 9999999 = B ^ 9999999 + C ^ 9999999".into(), "131072 bits"),
        ("prime(2 ^ 9000 + A)".into(), "prime"),
    ];
    for (text, limit) in too_large {
        let error = text.parse::<Puzzle>().unwrap_err();
        assert!(error.message().contains(limit), "{error}");
    }
}
