//! Builds the crates of `tests/consumers`. They stand outside the workspace, so that features do not unify.

use std::path::Path;
use std::process::Command;

#[track_caller]
fn cargo(consumer: &str, arguments: &[&str]) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../consumers").join(consumer);
    // The workspace's versions are already downloaded.
    std::fs::copy(folder.join("../../../Cargo.lock"), folder.join("Cargo.lock")).unwrap();
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("consumers");
    let output =
        Command::new(env!("CARGO")).args(arguments).current_dir(folder).env("CARGO_TARGET_DIR", target).output();
    let output = output.unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn a_library_needs_neither_std_nor_an_allocator() {
    cargo("bare", &["build"]);
}

#[test]
fn the_macro_survives_renaming_and_rival_names() {
    cargo("renamed", &["run"]);
}

#[test]
fn emitted_code_is_safe_and_pedantic() {
    cargo("strict", &["clippy"]);
}
