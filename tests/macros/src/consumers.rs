//! The macros in other people's crates.

use std::fs;
use std::path::Path;

use crate::cargo::{Compiler, HERE, cargo, scratch, scratch_in_edition};

/// Runs `command` in one of the crates of `tests/consumers`.
#[track_caller]
fn consumer(name: &str, command: &str) -> String {
    cargo(&Path::new(HERE).join("../consumers").join(name), command).unwrap_or_else(|printed| panic!("{printed}"))
}

#[test]
fn a_library_needs_neither_std_nor_an_allocator() {
    consumer("bare", "build");
}

#[test]
fn the_macros_survive_renaming_rival_names_and_no_prelude() {
    consumer("renamed", "run");
}

#[test]
fn emitted_code_is_safe_and_pedantic() {
    consumer("strict", "clippy");
}

#[test]
fn a_game_embeds_draws_and_explains_its_levels() {
    assert!(consumer("game", "run").contains("+ MORE\n"));
}

#[test]
fn a_file_is_included_as_it_was_last_saved() {
    let body = r#"for level in verbal::include_puzzles!("levels.txt", zeros = any) { print!("{} ", level.count()); }"#;
    let folder = scratch("included", body);
    let run = |bytes: &[u8]| {
        fs::write(folder.join("levels.txt"), bytes).unwrap();
        cargo(&folder, "run")
    };
    assert_eq!(run(b"A + 1 = 3"), Ok("1 ".into()));
    assert_eq!(run("\u{feff}# Two\r\nA < 3\r\n\r\n  A\r\n+ A\r\n---\r\n  4\r\n".as_bytes()), Ok("3 1 ".into()));
    assert_eq!(
        run(&"\u{feff}Ж < 4\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()),
        Ok("4 ".into())
    );

    let faults = run(b"A = 1\r\n\r\nA + = B\nA < 3 [solutions = 2]\nA = 1 [zeros = none]").unwrap_err();
    for fault in
        ["levels.txt:3:5: ", "levels.txt:4: this puzzle has 3 solutions", "levels.txt:5: the puzzle's brackets"]
    {
        assert!(faults.contains(fault), "{faults}");
    }
    assert!(run(b"# Nothing yet").unwrap_err().contains("there is no puzzle in levels.txt"));
    fs::remove_file(folder.join("levels.txt")).unwrap();
    assert!(cargo(&folder, "run").unwrap_err().contains("cannot read"));
}

#[test]
fn a_doubt_is_a_warning_that_shows_the_likelier_reading() {
    let printed = cargo(&scratch("doubtful", r#"print!("{}", verbal::verbal!("A!=BC").base());"#), "run").unwrap();
    assert!(printed.starts_with("10warning: ") && printed.contains("A! = BC"), "{printed}");
}

#[test]
fn the_generic_search_names_the_feature_that_it_needs() {
    let folder = scratch("unallocated", r#"verbal::verbal!("A = 1", search = generic);"#);
    let printed = cargo(&folder, "build").unwrap_err();
    assert!(printed.contains("`search = generic` asks for it; enable the feature `alloc`"), "{printed}");
}

#[test]
fn edition_2015_gets_searches_and_the_puzzle_s_own_messages() {
    let run = |call: &str| {
        let source = format!("#[macro_use] extern crate verbal; fn main() {{ print!(\"{{}}\", {call}.count()); }}");
        cargo(&scratch_in_edition(2015, "elderly", &source), "run")
    };
    assert_eq!(run(r#"verbal!("TWO + TWO = FOUR")"#), Ok("7".into()));
    for (call, message) in [
        (r#"verbal!("TWO + TWO = FOUR", solutions = 1)"#, "this puzzle has 7 solutions"),
        (r#"verbal!("A = 1", search = generic)"#, "enable the feature `alloc`"),
        (r#"include_puzzles!("missing.txt")[0]"#, "cannot read"),
    ] {
        let printed = run(call).unwrap_err();
        assert!(printed.contains(message) && !printed.contains("`core`"), "{printed}");
    }
}

/// Build systems other than Cargo give the folder as a relative path.
#[test]
fn a_file_is_found_from_a_relative_manifest_folder() {
    let folder = scratch("relative", r#"assert_eq!(verbal::include_puzzles!("levels.txt").len(), 1);"#);
    fs::write(folder.join("levels.txt"), "A < 3").unwrap();
    assert_eq!(Compiler::of_crate(&folder).check(&folder, "src/main.rs"), Ok(String::new()));
}

#[test]
fn each_mistake_is_one_compile_error() {
    let compiler = Compiler::of_crate(&scratch("mistaken", ""));
    let files = fs::read_dir(Path::new(HERE).join("mistakes")).unwrap().map(|entry| entry.unwrap().path());
    let sources: Vec<_> = files.filter(|path| path.extension().is_some_and(|extension| extension == "rs")).collect();
    assert!(sources.len() > 10);
    for source in sources {
        let name = format!("mistakes/{}", source.file_name().unwrap().display());
        let printed = compiler.check(Path::new(HERE), &name).unwrap_err();
        let (error, ending) = printed.split_once("\nerror: aborting").unwrap();
        let expected = fs::read_to_string(source.with_extension("stderr")).unwrap();
        assert!(error.lines().eq(expected.lines()) && ending.contains("1 previous error"), "{printed}");
    }
}
