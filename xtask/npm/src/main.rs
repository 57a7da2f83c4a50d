//! `cargo xtask npm`

use std::fs;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;

/// Build the JavaScript package into target/npm, from where `npm install` takes it
#[derive(Parser)]
#[command(bin_name = "cargo xtask npm")]
struct Options {}

fn main() -> ExitCode {
    Options::parse();
    let Err(error) = run() else { return ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}

fn run() -> Result<()> {
    let root = xtask_web::root()?;
    let folder = root.join("target").join("npm");
    xtask_web::build(&root.join("web").join("npm"), &["tutor"], &folder)?;
    for license in ["LICENSE-APACHE", "LICENSE-MIT"] {
        fs::copy(root.join(license), folder.join(license)).with_context(|| format!("cannot copy {license}"))?;
    }
    println!("Built the package. In your project, run: npm install {}", folder.display());
    Ok(())
}
