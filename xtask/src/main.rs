//! The project's automation: `cargo xtask`.

mod bench;
mod build_cost;
mod crypt;
mod harness;
mod progress;
mod report;
mod web;

use std::{path::Path, process::ExitCode};

use anyhow::{Context, Result};
use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Compare compiled with interpreted solvers on a folder of puzzles
    Bench(bench::Options),
    /// Build the playground into target/web, and serve it
    Web(web::Options),
}

fn main() -> ExitCode {
    match run(&Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(task: &Task) -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("xtask is not in a workspace")?;
    match task {
        Task::Bench(options) => bench::run(root, options),
        Task::Web(options) => web::run(root, options),
    }
}
