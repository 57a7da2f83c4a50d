use insta::assert_snapshot;
use serde_json::json;

use crate::{piped, verbal};

#[test]
fn goals_are_answered_after_the_verdict() {
    assert_snapshot!(verbal(&["SEND + MOST = MONEY", "--maximize", "MONEY", "--find", "D / T"]).out, @"
    SEND + MOST = MONEY; maximize MONEY; find D / T
    9782 + 1094 = 10876; maximize 10876; find 2 / 4    S=9 E=7 N=8 D=2 M=1 O=0 T=4 Y=6
    9784 + 1092 = 10876; maximize 10876; find 4 / 2    S=9 E=7 N=8 D=4 M=1 O=0 T=2 Y=6
    2 solutions.
    At best, MONEY = 10876.
    D / T has 2 values: 1/2, 2.
    ");
}

#[test]
fn json_has_the_values_under_count_too() {
    let line = &verbal(&["--json", "--count", "AB is square", "--minimize", "-B", "--find", "A - 10"]).json()[0];
    assert_eq!((&line["count"], &line["best"], &line["values"]), (&json!(1), &json!("-9"), &json!(["-6"])));
    assert_eq!(verbal(&["--json", "A = B; find A"]).json()[0]["values"], json!([]));
    assert!(verbal(&["A < B", "--find", "Z"]).err.contains("--find Z: the letter `Z`"));
}

#[test]
fn a_key_and_a_decoded_text_are_printed() {
    let arguments = ["SEND + MORE = MONEY", "--key", "0-9", "--decode", "9015"];
    assert!(verbal(&arguments).out.contains("Key: OMY__ENDRS\nDecoded: SOME\n"));
    let solution = &verbal(&[&arguments[..], &["--json"]].concat()).json()[0]["solutions"][0];
    assert_eq!((&solution["key"], &solution["decoded"]), (&json!("OMY__ENDRS"), &json!("SOME")));
}

#[test]
fn a_word_is_given_as_a_solution_prints_it() {
    let given = |given| verbal(&["--count", "AB + C = DE [base = 16]", "--given", given]);
    assert!(given("AB=1F,DE=23").out.contains("Unique solution with AB=1F, DE=23."));
    assert_eq!(["AB=F", "AB=123", "AB=1G", "AZ=12"].map(|text| given(text).status), [1, 2, 2, 2]);
}

#[test]
fn lines_that_are_far_from_unique_may_be_a_system() {
    let lines = "RE + MI = FA\nDO + SI = MI\nLA + SI = SOL\n";
    assert!(piped(lines, &["--count"]).err.contains("--system"));
    assert_eq!(piped("TO + GO = OUT\nA < B\n", &["--count"]).err, "");
    let system = piped(lines, &["--count", "--system"]);
    assert!(system.out.contains("Unique") && system.err.is_empty(), "{system:?}");
    assert_eq!(verbal(&["--count", "--system", "A < B", "B < 2"]).out, "A < B; B < 2    Unique solution.\n");
}

#[test]
fn a_doubt_is_reported_with_the_likelier_answer() {
    let doubtful = "5▢▢-178=364";
    let ending = verbal(&[doubtful]);
    assert!(ending.status == 1 && ending.err.contains("warning") && ending.out.contains("542 - 178"), "{ending:?}");
    let line = &verbal(&["--json", doubtful]).json()[0];
    assert_eq!(verbal(&[line["warnings"][0]["reading"].as_str().unwrap()]).status, 0);
}

#[test]
fn a_final_exclamation_mark_may_have_been_punctuation() {
    assert!(verbal(&["TO + GO = OUT!"]).out.contains("no factorial: 21 + 81 = 102"));
}

#[test]
fn a_property_may_start_with_a_minus() {
    assert_eq!(verbal(&["--count", "-A is square"]).out, "-A is square    Unique solution.\n");
}
