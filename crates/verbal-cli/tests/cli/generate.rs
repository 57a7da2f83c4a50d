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

#[test]
fn its_layouts_pass_the_check() {
    let generated = verbal(&["generate", "--kind", "grid", "--seed", "3", "--limit", "4"]);
    assert!(piped(&generated.out, &["check", "-"]).out.contains("4 puzzles: 4 right"), "{generated:?}");
}

#[test]
fn json_has_the_grade_when_one_is_asked_for() {
    let graded = |grade| {
        piped(BIRDS, &["generate", "--difficulty", grade, "--json"]).json().into_iter().map(move |line| (grade, line))
    };
    let lines: Vec<_> = ["easy", "medium", "hard", "fiendish"].into_iter().flat_map(graded).collect();
    assert_eq!(lines.len(), piped(BIRDS, &["generate"]).out.lines().count());
    assert!(lines.iter().all(|(grade, line)| line["difficulty"]["grade"] == *grade));
}

#[test]
fn a_shuffle_names_the_seed_that_repeats_it() {
    let first = piped(BIRDS, &["generate", "--shuffle", "--terms", "3"]);
    let seed = first.err.split_once("--seed ").unwrap().1.split_once(';').unwrap().0;
    assert_eq!(piped(BIRDS, &["generate", "--seed", seed, "--terms", "3"]).out, first.out);
}

#[test]
fn a_timeout_has_its_own_status() {
    let ending = verbal(&["generate", "--english", "1..2000", "--terms", "2..9", "--timeout", "0.01"]);
    assert!(ending.status == 3 && ending.err.contains("Timed out"), "{ending:?}");
    assert_eq!(piped(BIRDS, &["generate", "--timeout", "600"]).out, piped(BIRDS, &["generate"]).out);
}

#[test]
fn finding_nothing_is_explained_but_is_no_failure() {
    let ending = piped(BIRDS, &["generate", "--include", "mockingbirds"]);
    assert!(ending.status == 0 && ending.err.contains("11 different letters"), "{ending:?}");
}

#[test]
fn with_no_words_it_names_the_themes() {
    let ending = verbal(&["generate"]);
    assert!(ending.status == 2 && ending.err.contains("animals, food, space, school"), "{ending:?}");
}

#[test]
fn a_kind_that_lacks_words_is_refused_in_any_turn() {
    for kinds in ["sum,grid", "grid,sum"] {
        let ending = verbal(&["generate", "--kind", kinds, "--limit", "2"]);
        assert!(ending.status == 2 && ending.out.is_empty() && ending.err.contains("no words"), "{ending:?}");
    }
}

#[test]
fn a_mistyped_word_does_not_turn_a_theme_into_cipher() {
    let ending = verbal(&["generate", "--theme", "animals", "--beginner", "--exclude", "guinea pig", "--limit", "2"]);
    assert!(ending.status == 2 && ending.err.contains("`guinea pig` is not a word"), "{ending:?}");
}

#[test]
fn blanks_need_no_words_and_kinds_take_turns() {
    let generated = verbal(&["generate", "--blanks", "--beginner", "--kind", "sum,product", "--limit", "4"]);
    let are_sums: Vec<bool> = generated.out.lines().map(|line| line.contains('+')).collect();
    assert_eq!(are_sums, [true, false, true, false]);
    assert_eq!(piped(&generated.out, &["check", "-"]).status, 0, "{generated:?}");
}

#[test]
fn json_can_have_the_steps_that_explain_gives() {
    let line = &piped(BIRDS, &["generate", "--limit", "1", "--json", "--explain"]).json()[0];
    let explained = &verbal(&["explain", "--json", line["puzzle"].as_str().unwrap()]).json()[0];
    assert_eq!((&line["difficulty"], &line["steps"]), (&explained["difficulty"], &explained["steps"]));
    assert!(line["steps"].is_array() && line["count"] == 1);
}
