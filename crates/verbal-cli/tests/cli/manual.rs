//! What the README and the manual show is what the program prints.

use std::io::Write;

use crate::{command, verbal};

const README: &str = include_str!("../../../../README.md");
const EMBEDDING: &str = include_str!("../../../../docs/embedding.md");
const SETTING: &str = include_str!("../../../../docs/setting.md");

/// The lines of the block of code in `page` whose first line starts with `start`, without their indentation.
fn block<'a>(page: &'a str, start: &str) -> Vec<&'a str> {
    let lines = page.lines().skip_while(|line| !line.starts_with(start));
    lines.take_while(|&line| line != "```").map(str::trim).collect()
}

#[test]
fn the_loops_are_those_that_the_macro_emits() {
    let listing = verbal(&["expand", "--search", "columns", "SEND + MORE = MONEY"]).out;
    let emitted: Vec<&str> = listing.lines().map(str::trim).collect();
    for page in [README, EMBEDDING] {
        let shown = block(page, "for d in");
        assert!(shown.len() > 10 && emitted.windows(shown.len()).any(|lines| lines == shown), "{listing}");
    }
}

#[test]
fn the_explanation_is_the_one_that_is_given() {
    let explanation = verbal(&["explain", "TO + GO = OUT"]).out;
    let given: Vec<&str> = explanation.lines().map(str::trim).collect();
    assert_eq!(block(README, "$ verbal explain \"TO + GO = OUT\"")[1..], given);
}

/// The arguments of a command line, which may have phrases in double quotes.
fn arguments(line: &str) -> Vec<&str> {
    let pieces = line.split('"').zip([false, true].into_iter().cycle());
    pieces
        .flat_map(|(piece, is_quoted)| if is_quoted { vec![piece] } else { piece.split_whitespace().collect() })
        .collect()
}

#[test]
fn the_examples_that_set_puzzles_need_no_file() {
    let [generate, sheet] = ["generate", "sheet"].map(|name| verbal(&[name, "--help"]).out);
    let lines = [README, SETTING, &generate, &sheet].into_iter().flat_map(str::lines).map(str::trim);
    let folder = tempfile::tempdir().unwrap();
    for line in lines.filter(|line| line.starts_with("verbal generate ") || line.starts_with("verbal sheet ")) {
        // Only their arguments are on trial, so a search has no time, and a sheet gets a puzzle of its own.
        for stage in line.split(" | ") {
            let mut program = command(&arguments(stage)[1..]);
            if stage.starts_with("verbal generate") {
                program.args(["--timeout", "0.001"]);
            }
            let mut child = program.current_dir(&folder).spawn().unwrap();
            // One that reads no input may have ended already.
            let _ = child.stdin.take().unwrap().write_all(b"TO + GO = OUT");
            let ending = child.wait_with_output().unwrap();
            assert!(matches!(ending.status.code(), Some(0 | 3)), "{stage}: {ending:?}");
        }
    }
}
