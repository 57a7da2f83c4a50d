//! Builds crates that use `verbal`. They stand outside the workspace, so that features do not unify.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const SUITE: &str = env!("CARGO_MANIFEST_DIR");
const TEMPORARY: &str = env!("CARGO_TARGET_TMPDIR");

/// What the command prints, on standard output and then on standard error, whether it succeeds or fails.
fn cargo(folder: &Path, command: &str) -> Result<String, String> {
    // The workspace's versions are already downloaded.
    fs::copy(Path::new(SUITE).join("../../Cargo.lock"), folder.join("Cargo.lock")).unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(command.split(' ')).args(["--quiet", "--color=never"]).current_dir(folder).env_remove("RUSTFLAGS");
    let output = cargo.env("CARGO_TARGET_DIR", Path::new(TEMPORARY).join("consumers")).output().unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    if output.status.success() { Ok(printed) } else { Err(printed) }
}

/// Runs `command` in one of the crates of `tests/consumers`.
#[track_caller]
fn consumer(name: &str, command: &str) -> String {
    cargo(&Path::new(SUITE).join("../consumers").join(name), command).unwrap_or_else(|printed| panic!("{printed}"))
}

/// A crate of its own for a test that changes files, with `body` as its `main`.
fn scratch(name: &str, features: &str, body: &str) -> PathBuf {
    scratch_in_edition(2024, name, features, &format!("fn main() {{ {body} }}"))
}

fn scratch_in_edition(edition: u16, name: &str, features: &str, source: &str) -> PathBuf {
    let folder = Path::new(TEMPORARY).join(name);
    let library = format!("{SUITE}/../../crates/verbal");
    let verbal = format!("{{ path = {library:?}, default-features = false, features = [{features:?}] }}");
    let manifest = format!(
        "[package]\nname = {name:?}\nedition = \"{edition}\"\nresolver = \"2\"\n[dependencies]\nverbal = {verbal}\n[workspace]"
    );
    fs::create_dir_all(folder.join("src")).unwrap();
    fs::write(folder.join("Cargo.toml"), manifest).unwrap();
    fs::write(folder.join("src/main.rs"), source).unwrap();
    folder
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
    let folder = scratch("included", "macros", body);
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
    let printed =
        cargo(&scratch("doubtful", "macros", r#"print!("{}", verbal::verbal!("A!=BC").base());"#), "run").unwrap();
    assert!(printed.starts_with("10warning: ") && printed.contains("A! = BC"), "{printed}");
}

#[test]
fn the_generic_search_names_the_feature_that_it_needs() {
    let folder = scratch("unallocated", "macros", r#"verbal::verbal!("A = 1", search = generic);"#);
    let printed = cargo(&folder, "build").unwrap_err();
    assert!(printed.contains("`search = generic` asks for it; enable the feature `alloc`"), "{printed}");
}

#[test]
fn edition_2015_gets_searches_and_the_puzzle_s_own_messages() {
    let run = |call: &str| {
        let source = format!("#[macro_use] extern crate verbal; fn main() {{ print!(\"{{}}\", {call}.count()); }}");
        cargo(&scratch_in_edition(2015, "elderly", "macros", &source), "run")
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
    let folder = scratch("relative", "macros", r#"assert_eq!(verbal::include_puzzles!("levels.txt").len(), 1);"#);
    fs::write(folder.join("levels.txt"), "A < 3").unwrap();
    let built = cargo(&folder, "build --message-format=json").unwrap();
    let mut artifacts = built.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let library = artifacts.find(|artifact| artifact["target"]["name"] == "verbal").unwrap()["filenames"][0].take();

    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc
        .args(["src/main.rs", "--edition=2024", "--emit=metadata"])
        .current_dir(&folder)
        .env("CARGO_MANIFEST_DIR", ".");
    rustc.arg("--extern").arg(format!("verbal={}", library.as_str().unwrap()));
    let output = rustc.arg("-L").arg(Path::new(TEMPORARY).join("consumers/debug/deps")).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}
