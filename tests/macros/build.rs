//! Writes `verbal!` calls, under each search, for the puzzles of `puzzles/` and for some random puzzles.

use std::{env, error::Error, fmt::Write, fs, path::Path};

#[path = "src/compiled/cases.rs"]
mod cases;

const PUZZLES: &str = "../../puzzles";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={PUZZLES}");
    let listings = verbal_folder::read(Path::new(PUZZLES))?.into_iter();
    write_calls("folder.rs", listings.map(|listing| (listing.typed, listing.figure.to_string())))?;
    write_calls("random.rs", cases::cases().iter().map(|case| (case.to_string(), case.to_string())))
}

/// Each puzzle comes as it was typed, and without its stated count, which only one call need verify.
fn write_calls(name: &str, puzzles: impl Iterator<Item = (String, String)>) -> Result<(), Box<dyn Error>> {
    let mut rows = String::new();
    for (at, (typed, uncounted)) in puzzles.enumerate() {
        // Vector loops take far the longest to build, so the planned search has every other puzzle.
        let first = if at % 2 == 0 { "planned" } else { "scalar" };
        let call = |search| format!("verbal::verbal!({uncounted:?}, search = {search})");
        let others = ["columns", "generic"].into_iter().chain((first != "scalar").then_some("scalar")).map(call);
        let others = others.collect::<Vec<_>>().join(", ");
        writeln!(rows, "({typed:?}, &[verbal::verbal!({typed:?}, search = {first}), {others}]),")?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join(name), format!("&[{rows}]"))?)
}
