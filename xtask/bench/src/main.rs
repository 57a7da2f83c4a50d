//! `cargo xtask bench`

mod build_cost;
mod cargo;
mod crypt;
mod harness;
mod progress;
mod report;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use verbal_folder::Listing;

use self::crypt::Crypt;
use self::harness::Harness;
use self::report::{Baseline, Report, Row};

/// Compare compiled with interpreted solvers on a folder of puzzles
#[derive(Parser)]
#[command(bin_name = "cargo xtask bench")]
struct Options {
    /// Every *.txt under this folder is read [default: puzzles]
    #[arg(long, value_name = "DIR")]
    puzzles: Option<PathBuf>,
    /// Only the puzzles that have this in their text or their file's name, in any case, and no chart of growth
    #[arg(long, value_name = "TEXT")]
    filter: Option<String>,
    /// Where the JSON, the HTML page and the charts go [default: target/bench]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Take short measurements, and the build costs of at most 16 puzzles
    #[arg(long)]
    quick: bool,
    /// Compare with this earlier results.json, and name what moved by more than the noise
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Also time this build of Crypt 1.4, on the sums that it can read
    #[arg(long, value_name = "PROGRAM")]
    crypt: Option<PathBuf>,
}

fn main() -> ExitCode {
    let Err(error) = run(&Options::parse()) else { return ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}

fn run(options: &Options) -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).context("this task is in no workspace")?;
    let listings = choose(&options.puzzles.clone().unwrap_or_else(|| root.join("puzzles")), options.filter.as_deref())?;
    let crypt = options.crypt.as_deref().map(Crypt::new).transpose()?;
    // This run may be about to replace that file.
    let baseline = options.baseline.as_deref().map(Baseline::read).transpose()?;
    let out = options.out.clone().unwrap_or_else(|| root.join("target/bench"));
    fs::create_dir_all(&out).with_context(|| format!("cannot make {}", out.display()))?;

    let growing =
        if options.filter.is_some() { Vec::new() } else { verbal_folder::read(&root.join("benches/growth"))? };
    let harness = Harness::build(root, &listings, &growing)?;
    let mut measured = harness.run(listings.len(), options.quick)?;
    let costs = build_cost::measure(root, &harness, &listings, options.quick)?;
    let mut puzzles = Vec::new();
    for ((record, build), listing) in measured.puzzles.drain(..).zip(costs).zip(&listings) {
        let crypt = crypt.as_ref().map(|crypt| crypt.time(listing, record.solutions)).transpose()?.flatten();
        puzzles.push(Row::new(record, build, crypt));
    }
    Report::new(measured, puzzles, build_cost::compiler()?, options.quick).publish(&out, baseline.as_ref())
}

fn choose(folder: &Path, filter: Option<&str>) -> Result<Vec<Listing>> {
    let mut listings = verbal_folder::read(folder)?;
    ensure!(!listings.is_empty(), "there is no puzzle in any *.txt under {}", folder.display());
    let filter = filter.unwrap_or_default().to_lowercase();
    listings.retain(|listing| {
        [&listing.file, &listing.typed, &listing.figure.text()].iter().any(|text| text.to_lowercase().contains(&filter))
    });
    ensure!(!listings.is_empty(), "no puzzle and no file's name has {filter:?} in it");
    Ok(listings)
}
