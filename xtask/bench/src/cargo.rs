//! Runs `cargo build`, with a display of its progress.

use std::collections::HashMap;
use std::env;
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::progress;

/// The file that a build made for each crate.
pub struct Artifacts(HashMap<String, PathBuf>);

impl Artifacts {
    pub fn file_of(&self, name: &str) -> Result<PathBuf> {
        self.0.get(name).cloned().with_context(|| format!("cargo did not build {name}"))
    }
}

/// Builds the package in `folder`. `stage` says what is being built.
pub fn build(folder: &Path, stage: &str, arguments: &[&str]) -> Result<Artifacts> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["build", "--quiet", "--message-format=json-render-diagnostics"]);
    cargo.args(arguments).current_dir(folder).stdout(Stdio::piped());
    let mut cargo = cargo.spawn().context("cannot run cargo")?;
    let output = BufReader::new(cargo.stdout.take().context("no output")?);
    let mut files = HashMap::new();
    progress::building(stage, |crate_done| {
        let messages = serde_json::Deserializer::from_reader(output).into_iter::<Value>().map_while(Result::ok);
        for artifact in messages.filter(|message| message["reason"] == "compiler-artifact") {
            crate_done();
            if let (Some(name), Some(file)) = (artifact["target"]["name"].as_str(), artifact["filenames"][0].as_str()) {
                files.insert(name.into(), file.into());
            }
        }
    });
    ensure!(cargo.wait()?.success(), "the package in {} does not build", folder.display());
    Ok(Artifacts(files))
}
