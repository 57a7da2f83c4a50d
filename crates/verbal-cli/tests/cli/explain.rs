//! `verbal explain` and `verbal hint`

use serde_json::json;

use crate::{piped, verbal};

const SUM: &str = "SEND + MORE = MONEY";

#[test]
fn explain_numbers_the_columns_and_the_steps() {
    let ending = verbal(&["explain", SUM]);
    assert_eq!((ending.status, ending.err.as_str()), (0, ""));
    for part in ["easy", "5 4 3 2 1", "M O N E Y", "1. Column 5", "9567 + 1085 = 10652", "the only solution"] {
        assert!(ending.out.contains(part), "{part}: {}", ending.out);
    }
    assert!(ending.out.lines().all(|line| line.chars().count() <= 80));
}

#[test]
fn explain_prints_a_line_of_json_for_each_puzzle() {
    let ending = piped("TO + GO = OUT\nODD + ODD = EVEN\nLEET + CODE = POINT\n", &["explain", "--json"]);
    let [one, two, none] = &ending.json()[..] else { panic!("{ending:?}") };
    let last = |line: &serde_json::Value| line["steps"].as_array().unwrap().last().unwrap().clone();
    assert_eq!((&one["difficulty"]["grade"], &one["complete"]), (&json!("easy"), &json!(true)));
    assert_eq!(one["steps"][0]["columns"], json!([3]));
    assert_eq!(one["steps"][0]["leaves"], json!({"O": [1], "carry2": [1]}));
    assert_eq!(last(one)["solution"], json!({"T": 2, "O": 1, "G": 8, "U": 0}));
    let cases = last(two)["cases"].as_array().unwrap().clone();
    assert_eq!(cases.iter().filter(|case| last(case)["solution"].is_object()).count(), 2);
    assert_eq!((&last(none)["contradiction"], &none["verdict"], ending.status), (&json!(true), &json!("none"), 1));
}

#[test]
fn explain_gives_the_solution_where_its_steps_stop_short() {
    let ending = verbal(&["explain", "TWO + TWO = FOUR; maximize FOUR / 2"]);
    assert!(ending.out.contains("938 + 938 = 1876"), "{}", ending.out);
}

#[test]
fn a_timeout_covers_the_argument() {
    for command in [&["explain"][..], &["hint"], &["sheet", "--explain"]] {
        let ending = verbal(&[command, &["--timeout", "0.000000001", SUM]].concat());
        assert_eq!(ending.status, 3, "{ending:?}");
    }
}

#[test]
fn explain_grades_a_batch() {
    let ending = verbal(&["explain", "--grade", SUM, "NEVER + LEAVE + ME = ALONE"]);
    assert!(ending.out.lines().filter_map(|line| line.split(' ').next()).eq(["easy", "hard"]), "{}", ending.out);
}

#[test]
fn a_hint_gives_away_only_what_is_asked_for() {
    let hint = |strength| verbal(&["hint", SUM, "--given", "M=1", "--strength", strength]).out;
    assert!(hint("look").contains("Look at column 4.") && !hint("look").contains("S + 1"));
    assert!(hint("2").contains("S + 1") && !hint("2").contains("O = 0"));
    assert!(hint("digit").contains("O = 0"));
}

#[test]
fn a_hint_finds_a_mistake() {
    let ending = verbal(&["hint", SUM, "--given", "MORE=1085,S=7", "--json"]);
    let line = &ending.json()[0];
    assert_eq!((ending.status, &line["kind"], &line["digits"]), (1, &json!("mistake"), &json!({"S": 7})));
}

#[test]
fn bad_input_is_refused_as_by_solve() {
    for command in ["explain", "hint"] {
        for arguments in [&["SEND + = MONEY"][..], &[SUM, "--given", "Q=1"]] {
            let [ours, solves] = [command, "solve"].map(|command| verbal(&[&[command], arguments].concat()));
            assert_eq!((ours.status, ours.err), (2, solves.err));
        }
    }
}
