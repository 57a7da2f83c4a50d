use crate::{piped, verbal};

const BIRDS: &str = "tern, goose, egret, rook, lark, grebe, stork, eagle, loon, hawk's";

#[test]
fn its_output_passes_the_check() {
    let generated = piped(BIRDS, &["generate", "--terms", "2..3", "--base", "9", "--zeros", "none"]);
    assert!(generated.err.contains("skipped 1 entry"), "{generated:?}");
    assert_eq!(piped(&generated.out, &["check", "-"]).status, 0, "{generated:?}");
}

#[test]
fn a_word_that_looks_like_a_sign_reads_back_as_a_word() {
    let generated =
        piped("x and Ax AB A BA xA 1x", &["generate", "--terms", "2..3", "--case-sensitive", "--base", "4"]);
    assert_eq!(piped(&generated.out, &["check", "-"]).status, 0, "{generated:?}");
}

#[test]
fn its_json_is_that_of_solve() {
    let text = piped(BIRDS, &["generate", "--limit", "3"]).out;
    assert_eq!(text.lines().count(), 3);
    assert_eq!(piped(BIRDS, &["generate", "--limit", "3", "--json"]).out, piped(text, &["solve", "--json"]).out);
}

#[test]
fn it_knows_the_english_numbers() {
    let ending = verbal(&["generate", "--english", "1..60", "--doubly-true", "--repeat", "--terms", "3"]);
    assert!(ending.out.lines().any(|line| line == "ten + ten + forty = sixty"), "{ending:?}");
}

#[test]
fn senseless_options_are_bad_input() {
    for option in [["--terms", "1"], ["--terms", "4..2"], ["--shard", "3/2"], ["--result", "a+b"], ["--base", "99"]] {
        assert_eq!(piped(BIRDS, &[&["generate"], &option[..]].concat()).status, 2, "{option:?}");
    }
}
