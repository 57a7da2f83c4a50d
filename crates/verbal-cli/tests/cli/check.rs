use std::io::Write;

use insta::assert_snapshot;
use serde_json::json;

use crate::{command, piped, verbal};

const FILE: &str = "TO + GO = OUT\nTWO + TWO = FOUR [solutions = 7]\nONE + ONE = TWO\n";

#[test]
fn a_wrong_count_is_named_with_its_line() {
    let ending = piped(FILE, &["check", "-"]);
    assert_eq!(ending.status, 1);
    assert_snapshot!(ending.out, @"
    <stdin>:3: expected 1 solution, found 16
        ONE + ONE = TWO
    3 puzzles: 2 right, 1 wrong.
    ");
}

#[test]
fn json_names_the_file_and_the_line() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, FILE).unwrap();
    let path = file.path().to_str().unwrap();
    assert_eq!(
        verbal(&["check", "--json", path]).json()[2],
        json!({"puzzle": "ONE + ONE = TWO", "file": path, "line": 3, "count": 16, "complete": true, "expected": 1, "ok": false})
    );
}

#[test]
fn a_missing_file_is_bad_input() {
    let ending = verbal(&["check", "no-such-file.txt"]);
    assert!(ending.status == 2 && ending.err.contains("no-such-file.txt"), "{ending:?}");
}

#[test]
fn a_closed_pipe_does_not_hide_a_wrong_count() {
    let mut child = command(&["check", "-"]).spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(FILE.lines().last().unwrap().as_bytes()).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(1));
}
