//! Builds crates that use `verbal`. They stand outside the workspace, so that features do not unify.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{env, fs};

use serde_json::Value;

pub const HERE: &str = env!("CARGO_MANIFEST_DIR");
const TEMPORARY: &str = env!("CARGO_TARGET_TMPDIR");

/// What the command prints, on standard output and then on standard error, whether it succeeds or fails.
pub fn cargo(folder: &Path, command: &str) -> Result<String, String> {
    // The workspace's versions are already downloaded.
    fs::copy(Path::new(HERE).join("../../Cargo.lock"), folder.join("Cargo.lock")).unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(command.split(' ')).args(["--quiet", "--color=never"]).current_dir(folder).env_remove("RUSTFLAGS");
    cargo.env("CARGO_PROFILE_DEV_DEBUG", "false").env("CARGO_INCREMENTAL", "0");
    printed(cargo.env("CARGO_TARGET_DIR", Path::new(TEMPORARY).join("consumers")).output().unwrap())
}

/// A crate of its own for a test that changes files. It has only the feature `macros`, and `body` as its `main`.
pub fn scratch(name: &str, body: &str) -> PathBuf {
    scratch_in_edition(2024, name, &format!("fn main() {{ {body} }}"))
}

pub fn scratch_in_edition(edition: u16, name: &str, source: &str) -> PathBuf {
    let folder = Path::new(TEMPORARY).join(name);
    let library = format!("{HERE}/../../crates/verbal");
    let manifest = format!(
        "[package]\nname = {name:?}\nedition = \"{edition}\"\nresolver = \"2\"\n[workspace]\n[dependencies]\n\
         verbal = {{ path = {library:?}, default-features = false, features = [\"macros\"] }}"
    );
    fs::create_dir_all(folder.join("src")).unwrap();
    fs::write(folder.join("Cargo.toml"), manifest).unwrap();
    fs::write(folder.join("src/main.rs"), source).unwrap();
    folder
}

/// The compiler without Cargo, for checking single files against the library that a crate was built with.
pub struct Compiler {
    library: PathBuf,
}

impl Compiler {
    pub fn of_crate(folder: &Path) -> Self {
        let messages = cargo(folder, "build --message-format=json").unwrap();
        let mut artifacts = messages.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        let library = artifacts.find(|artifact| artifact["target"]["name"] == "verbal").unwrap();
        Self { library: library["filenames"][0].as_str().unwrap().into() }
    }

    /// What it prints about `file`, when run in `folder`, which it is told of as `.`.
    pub fn check(&self, folder: &Path, file: &str) -> Result<String, String> {
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.args([file, "--edition=2024", "--emit=metadata", "--color=never", "--out-dir", TEMPORARY]);
        rustc.arg("--extern").arg(format!("verbal={}", self.library.display()));
        rustc.arg("-L").arg(self.library.parent().unwrap());
        printed(rustc.current_dir(folder).env("CARGO_MANIFEST_DIR", ".").output().unwrap())
    }
}

fn printed(output: Output) -> Result<String, String> {
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    if output.status.success() { Ok(printed) } else { Err(printed) }
}
