//! `solve --search`, `solve --stats` and `trace`.

use std::fs;

use insta::assert_snapshot;
use serde_json::json;

use crate::{piped, verbal};

const MONEY: &str = "SEND + MORE = MONEY";

#[test]
fn the_table_says_where_the_steps_go() {
    assert_snapshot!(verbal(&["solve", "--count", "--search", "columns", "--stats", MONEY]).out);
}

#[test]
fn what_each_loop_tried_adds_up_to_the_steps() {
    for search in ["planned", "columns", "scalar", "generic"] {
        let line = &verbal(&["solve", "--search", search, "--stats", "--json", MONEY]).json()[0];
        let levels = line["stats"]["levels"].as_array().unwrap();
        let tried: u64 = levels.iter().map(|level| level["tried"].as_u64().unwrap()).sum();
        assert_eq!((&line["stats"]["search"], &line["stats"]["steps"]), (&json!(search), &json!(tried)));
        assert_eq!((&line["count"], &levels.last().unwrap()["kept"]), (&json!(1), &json!(1)));
        if search == "columns" {
            assert_eq!((tried, &levels[0]), (1226, &json!({"name": "D", "tried": 10, "kept": 10})));
        }
    }
}

#[test]
fn a_search_alone_changes_no_answer() {
    let arguments = ["solve", "--count", "TWO + TWO = FOUR", "SEND + MOST = MONEY; maximize MONEY"];
    assert_eq!(verbal(&[&arguments[..], &["--search", "columns"]].concat()), verbal(&arguments));
}

#[test]
fn the_counts_are_the_same_on_any_number_of_threads() {
    let puzzles = "TO + GO = OUT\nABCD * EF = GHIJAB\nABC + DEF = GHIJ [base = 14]\nA + B = C\n".repeat(3);
    let on = |threads| piped(&puzzles, &["--count", "--json", "--search", "columns", "--stats", "--threads", threads]);
    let alone = on("1");
    assert_eq!(alone.json().iter().filter(|line| line["stats"]["steps"].as_u64() > Some(0)).count(), 12);
    assert_eq!(alone, on("3"));
}

#[test]
fn what_cannot_be_counted_is_refused_or_given_up() {
    let best = verbal(&["--stats", "A + B = C; maximize A"]);
    assert!(best.status == 2 && best.err.contains("leave out `maximize`"), "{best:?}");
    assert_eq!(verbal(&["--stats", "--limit", "1", MONEY]).status, 2);
    let endless = "ABCDEFG + HIJKLMN = OPQRSTU [base = 30]";
    let late = verbal(&["--stats", "--count", "--json", "--timeout", "0.2", endless]);
    assert!(late.status == 3 && late.json()[0]["stats"].is_null(), "{late:?}");
    assert_eq!(verbal(&["trace", "--timeout", "0.2", endless]).status, 3);
    assert_eq!(verbal(&["trace", "--given", "Z=1", MONEY]).status, 2);
}

#[test]
fn a_tree_names_each_dead_end_and_folds_the_rest() {
    assert_snapshot!(verbal(&["trace", "--search", "columns", "--size", "20", "TO + GO = OUT"]).out);
}

#[test]
fn a_picture_has_every_node_and_keeps_the_text_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("tree.svg");
    let arguments = ["trace", "--search", "columns", "A + B = C; A < B; C > 8"];
    assert_eq!(verbal(&[&arguments[..], &["-o", path.to_str().unwrap()]].concat()).status, 0);
    let picture = fs::read_to_string(&path).unwrap();
    assert!(picture.starts_with("<svg") && picture.contains(">A + B = C; A &lt; B; C &gt; 8</text>"), "{picture}");
    let text = verbal(&arguments).out;
    assert!(text.contains('✗') && text.matches('✓').count() == 4, "{text}");
    for mark in ["✗", "✓", "B="] {
        assert_eq!(picture.matches(mark).count(), text.matches(mark).count(), "{mark}");
    }
    assert_eq!(verbal(&["trace", MONEY, "-o", folder.path().join("tree.png").to_str().unwrap()]).status, 2);
}

#[test]
fn each_loop_is_found_in_the_listing() {
    for (search, puzzle, heads) in [
        ("columns", "TO + GO = OUT", &["for o in", "for g in"][..]),
        ("scalar", "TO + GO = OUT", &["Try O.", "for digit_t in", "for digit_u in", "run.found"]),
        ("planned", "AB * CD = EFGH", &["letter_"; 8]),
        ("planned", "SATURN + URANUS + NEPTUNE + PLUTO = PLANETS", &["while block_1", "while block_2"]),
    ] {
        let listing = verbal(&["expand", "--search", search, puzzle]).out;
        let lines: Vec<&str> = listing.lines().collect();
        let loops = verbal_codegen::loop_lines(&listing);
        assert!(loops.len() >= heads.len() && loops.is_sorted_by(|a, b| a.end <= b.start), "{puzzle}: {loops:?}");
        for (range, head) in loops.into_iter().zip(heads) {
            let code = lines[range].join("\n");
            assert!(code.contains(head) && code.matches(" {\n").count() < 5, "{puzzle}: {code}");
        }
    }
}

/// In that page, a block of `text` that starts with `$ verbal` goes on with some lines in a row of what that prints.
#[test]
fn the_lesson_shows_what_the_program_prints() {
    let lesson = fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/search-at-work.md")).unwrap();
    let blocks: Vec<&str> = lesson.split("```text\n$ verbal ").skip(1).collect();
    assert!(blocks.len() >= 5);
    let unindented = |text: &str| text.lines().map(str::trim).collect::<Vec<_>>().join("\n");
    for block in blocks {
        let (command, shown) = block.split("```").next().unwrap().split_once('\n').unwrap();
        let (flags, puzzle) = command.trim_end().trim_end_matches('"').split_once('"').unwrap();
        let printed = verbal(&flags.split_whitespace().chain([puzzle]).collect::<Vec<_>>()).out;
        assert!(unindented(&printed).contains(&unindented(shown)), "verbal {command} prints:\n{printed}");
    }
}

#[test]
fn a_dead_end_blames_no_bound_that_is_not_there() {
    for (puzzle, reason) in [("A + A = 7", "no digits can work"), ("A + 2 = 7 or A * 2 = 8", "a condition fails")] {
        let tree = verbal(&["trace", puzzle]).out;
        assert!(tree.contains(reason) && !tree.contains("out of range"), "{tree}");
    }
}
