use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::{command, piped, verbal};

#[test]
fn input_that_never_ends_is_refused() {
    for flags in [&["--json"][..], &["--system"]] {
        let mut child = command(flags).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        std::thread::spawn(move || std::io::copy(&mut std::io::repeat(b'A'), &mut stdin));
        let output = child.wait_with_output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(output.status.code() == Some(2) && said.contains("4 MiB") && said.len() < 1000, "{said}");
    }
}

#[test]
fn only_a_screenful_of_faults_is_shown() {
    let input = "A + = B\n".repeat(3000) + "TO + GO = OUT\n";
    let ending = piped(&input, &["--threads", "3"]);
    assert!(ending.err.lines().count() < 50 && ending.err.contains("2990 more"), "{ending:?}");
    assert!(ending.out.lines().count() < 30 && ending.out.contains("Unique"), "{ending:?}");
    assert_eq!(piped(&input, &["--json"]).json().len(), 3001);
}

#[test]
#[cfg(target_os = "linux")]
fn help_that_cannot_be_written_is_a_failure() {
    let full = std::fs::OpenOptions::new().write(true).open("/dev/full").unwrap();
    assert_eq!(command(&["--help"]).stdout(full).output().unwrap().status.code(), Some(2));
}

#[test]
fn only_the_first_puzzles_of_a_batch_get_hints_on_any_number_of_threads() {
    let batch = "TWO + TWO = FOUR\n".repeat(400) + &"A + B = AB\n".repeat(600);
    let ending = piped(&batch, &["--count", "--threads", "3"]);
    assert_eq!(ending.out.matches("zeros = any").count(), 20);
    assert_eq!(ending, piped(&batch, &["--count", "--threads", "1"]));
}

#[test]
fn a_timeout_covers_planning() {
    let slow = format!("{} = A", vec!["ABC * (BCA + 1) * CAB"; 5000].join(" - "));
    let ending = piped(slow, &["--json", "--timeout", "0.000001"]);
    assert_eq!((ending.status, &ending.json()[0]["stopped"]), (3, &json!("timeout")));
}

#[test]
fn the_classics_time_out() {
    let endless = ["evolve", "A = B", "--runs", "1000000", "--generations", "1000000000", "--timeout", "0.05"];
    let ending = verbal(&endless);
    assert!(ending.status == 3 && ending.out.contains("timed out"), "{ending:?}");
    assert_eq!(verbal(&["words", "send more", "+", "money", "--timeout", "0.000000001"]).status, 3);
}

#[test]
fn a_puzzle_is_answered_while_its_pipe_stays_open() {
    let mut child = command(&["--count"]).spawn().unwrap();
    child.stdin.as_ref().unwrap().write_all(b"TO + GO = OUT\n").unwrap();
    let answer = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(answer.contains("Unique") && child.wait().unwrap().success());
}
