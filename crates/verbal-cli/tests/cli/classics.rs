//! `verbal words` and `verbal evolve`

use crate::verbal;

/// The numbers that `words` spell under the mapping that is printed for them.
fn mapped<const N: usize>(words: [&str; N], operator: &str, base: i64) -> [i64; N] {
    let out = verbal(&["words", &words[..N - 1].join(" "), operator, words[N - 1], &base.to_string()]).out;
    let lines = out.strip_prefix("Found mapping:\n").unwrap();
    let digit =
        |letter| lines.lines().find_map(|line| line.strip_prefix(&format!("  {letter}: "))?.parse::<i64>().ok());
    words.map(|word| word.chars().fold(0, |value, letter| value * base + digit(letter).unwrap()))
}

#[test]
fn words_prints_valid_mappings() {
    assert_eq!(mapped(["send", "more", "money"], "+", 10), [9567, 1085, 10652]);
    assert_eq!(mapped(["forty", "ten", "ten", "sixty"], "+", 10), [29786, 850, 850, 31486]);
    let [first, second, third, rest] = mapped(["abc", "de", "Ab", "fg"], "-", 16);
    assert_eq!(first - second - third, rest);
    let [left, right, product] = mapped(["fo", "ba", "wag"], "*", 10);
    assert_eq!(left * right, product);
}

#[test]
fn words_without_a_mapping_is_no_failure() {
    for [words, result] in [["a b", "a"], ["abcdef ghijk", "abcdel"]] {
        let ending = verbal(&["words", words, "+", result]);
        assert_eq!((ending.status, ending.out.as_str()), (0, "No mapping could be found.\n"));
    }
}

#[test]
fn words_refuses_signs() {
    assert_eq!(verbal(&["words", "a b", "/", "c"]).status, 1);
    assert_eq!(verbal(&["words", "a b", "+", "c[base=5]"]).status, 2);
}

#[test]
fn evolve_tallies_its_runs() {
    let ending = verbal(&["evolve", "--seed", "1", "--runs", "10"]);
    assert_eq!(ending.out, "found '9567 + 1085 = 10652' (SENDMORY => 95671082), 10 times\n");
}

#[test]
fn evolve_never_claims_that_there_is_no_solution() {
    let ending = verbal(&["evolve", "A = B", "4", "30", "0"]);
    assert_eq!((ending.status, ending.out.as_str()), (3, "No solution found after 30 iterations! (4 runs)\n"));
}

#[test]
fn evolve_can_be_repeated_from_its_json() {
    let first = verbal(&["evolve", "TWO + TWO = FOUR", "--json"]);
    assert_eq!(
        verbal(&["evolve", "TWO + TWO = FOUR", "--json", "--seed", &first.json()[0]["seed"].to_string()]),
        first
    );
}

#[test]
fn the_plot_marks_cataclysms_and_escapes_the_puzzle() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for (generations, has_cataclysm) in [("1", false), ("25", true)] {
        verbal(&[
            "evolve",
            "A < B < A",
            "2",
            generations,
            "--cataclysm",
            "10",
            "--plot",
            file.path().to_str().unwrap(),
        ]);
        let svg = std::fs::read_to_string(&file).unwrap();
        assert!(svg.contains("A &lt; B &lt; A"));
        assert_eq!(svg.contains("cataclysm"), has_cataclysm);
    }
}
