use std::io::{BufRead, BufReader, Write};

use insta::assert_snapshot;
use serde_json::json;

use crate::{command, piped, verbal};

const ENDLESS: &str = "ABCDEFG + HIJKLMN = OPQRSTU [base = 30]";

#[test]
fn a_unique_solution_stands_beside_its_puzzle() {
    assert_snapshot!(verbal(&["SEND+MORE=MONEY"]).out, @"
    SEND + MORE = MONEY

        SEND        9567
      + MORE      + 1085
      ------      ------
       MONEY       10652

    S=9 E=5 N=6 D=7 M=1 O=0 R=8 Y=2
    Unique solution.
    ");
}

#[test]
fn several_solutions_are_listed() {
    assert_snapshot!(verbal(&["solve", "TWO + TWO = FOUR", "--given", "T=7"]).out, @"
    TWO + TWO = FOUR
    734 + 734 = 1468    T=7 W=3 O=4 F=1 U=6 R=8
    765 + 765 = 1530    T=7 W=6 O=5 F=1 U=3 R=0
    2 solutions with T=7.
    ");
}

#[test]
fn no_solution_comes_with_the_rule_that_is_in_the_way() {
    let ending = verbal(&["A + B = AB"]);
    assert_eq!(ending.status, 1);
    assert!(ending.out.contains("No solution.") && ending.out.contains("zeros = any"), "{ending:?}");
}

#[test]
fn json_has_the_documented_fields() {
    let solution = json!({"text": "2 * 4 = 8", "digits": {"A": 4}, "unknowns": [8]});
    assert_eq!(
        verbal(&["--json", "2*A=□", "--base", "9", "--given", "A=4"]).json(),
        [json!({"puzzle": "2 * A = □ [base = 9]", "solutions": [solution], "count": 1, "complete": true})]
    );
    assert_eq!(
        verbal(&["--json", "--count", "--limit", "2", "TWO + TWO = FOUR"]).json(),
        [json!({"puzzle": "TWO + TWO = FOUR", "count": 2, "complete": false, "stopped": "limit"})]
    );
}

#[test]
fn the_exit_status_is_the_first_that_applies() {
    let puzzles = ["TO + GO = OUT", "A = B", ENDLESS, "A +"];
    let status = |count| verbal(&[&["--count", "--timeout", "0.5"], &puzzles[..count]].concat()).status;
    assert_eq!([1, 2, 3, 4].map(status), [0, 1, 3, 2]);
}

#[test]
fn a_timeout_is_never_taken_for_a_verdict() {
    let line = &verbal(&["--json", "--count", "--timeout", "0.01", ENDLESS]).json()[0];
    assert_eq!((&line["complete"], &line["stopped"]), (&json!(false), &json!("timeout")));
}

#[test]
fn a_faulty_puzzle_is_placed_and_the_others_are_solved() {
    let ending = piped("TO + GO = OUT\n\nA + = B\nA = 1\n", &["--count"]);
    assert_eq!((ending.status, ending.out.matches("Unique").count()), (2, 2));
    assert_snapshot!(ending.err, @"
    error: a word is missing after `+`
      --> <stdin>:3:5
        A + = B
            ^
    ");
}

#[test]
fn a_file_gives_the_same_in_any_encoding_with_a_mark() {
    let text = "ТОРГ × Г = ГРОТ\r\n";
    let arguments = ["--json"];
    let marked = format!("\u{feff}{text}");
    let utf_16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect::<Vec<_>>();
    for bytes in [marked.clone().into_bytes(), utf_16(u16::to_le_bytes), utf_16(u16::to_be_bytes)] {
        assert_eq!(piped(bytes, &arguments), piped(text, &arguments));
    }
    assert!(piped(b"CAF\xc9 + TH\xc9 = EAU", &[]).err.contains("UTF-8"));
    assert_eq!(piped("# nothing\n", &[]).status, 2);
}

#[test]
fn brackets_win_over_flags_with_a_warning() {
    let ending = verbal(&["--count", "--base", "16", "SEND + MORE = MONEY [base = 10]"]);
    assert!(ending.out.contains("Unique") && ending.err.contains("--base"), "{ending:?}");
}

#[test]
fn a_puzzle_may_start_with_a_minus() {
    assert_eq!(verbal(&["-TO - GO = -OUT", "--count"]).out, "-TO - GO = -OUT    Unique solution.\n");
}

#[test]
fn a_batch_is_the_same_on_any_number_of_threads() {
    let batch = "TWO + TWO = FOUR\nA +\nABCD * EFG = HIJKLAB [base = 13]\nFO * BA = WAG\n".repeat(20);
    assert_eq!(piped(&batch, &["--threads", "3"]), piped(&batch, &["--threads", "1"]));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = command(&[ENDLESS]).spawn().unwrap();
    assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap(), ENDLESS);
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn slips_on_the_command_line_are_named() {
    assert!(verbal(&["--base", "6", "generate", "to", "go"]).err.contains("command goes before"));
    assert!(verbal(&["solve", "-"]).err.contains("--file -"));
    assert!(verbal(&["TO", "+", "GO", "=", "OUT"]).err.contains("quotes"));
    assert_eq!(verbal(&["--exclusive", "false", "--count", "1A > 0"]).out, "1A > 0    10 solutions.\n");
}

#[test]
fn a_pipe_that_stays_open_gets_each_answer() {
    let mut child = command(&["--count"]).spawn().unwrap();
    let mut questions = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for puzzle in ["TO + GO = OUT", "A = 1"] {
        writeln!(questions, "{puzzle}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), format!("{puzzle}    Unique solution."));
    }
    drop(questions);
    assert!(child.wait().unwrap().success());
}

#[test]
fn json_keeps_its_order_and_spacing() {
    assert_snapshot!(verbal(&["--json", "A + ? = 1; maximize A; find A", "A > 9"]).out, @r#"
    {"puzzle": "A + ? = 1; maximize A; find A", "solutions": [{"text": "1 + 0 = 1; maximize 1; find 1", "digits": {"A": 1}, "unknowns": [0]}], "best": "1", "values": ["1"], "count": 1, "complete": true}
    {"puzzle": "A > 9", "solutions": [], "count": 0, "complete": true}
    "#);
}

#[test]
fn colour_is_written_only_where_it_is_wanted() {
    let arguments = ["--count", "TO + GO = OUT", "A +"];
    let plain = verbal(&arguments);
    assert!(!plain.out.contains('\x1b') && !plain.err.contains('\x1b'), "{plain:?}");
    let forced = command(&arguments).env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR").output().unwrap();
    assert!(forced.stdout.contains(&0x1b) && forced.stderr.contains(&0x1b), "{forced:?}");
}

/// A command's options are only built when it is chosen, and their doc comments could then replace its summary.
#[test]
fn each_command_has_one_summary() {
    let help = verbal(&["--help"]).out;
    let rows =
        help.lines().skip_while(|&line| line != "Commands:").skip(1).take_while(|line| !line.starts_with("  help"));
    let commands: Vec<_> =
        rows.filter_map(|row| row.strip_prefix("  ")?.split_once(' ')).filter(|(name, _)| !name.is_empty()).collect();
    assert!(commands.len() >= 9, "{help}");
    for (name, summary) in commands {
        assert!(verbal(&[name, "--help"]).out.starts_with(summary.trim()), "{name}");
    }
}
